//! The levels of a game or of a shared pack in chapters, with the stars that each has earned.

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use super::chapter::Chapter;
use super::gallery::Cover;
use super::header::OtherPages;
use crate::browser;
use crate::model::album;
use crate::model::games::{Game, GamePage};
use crate::model::levels::{CHAPTER_LENGTH, Series, SharedPack, Standing};
use crate::model::messages::results::ending;
use crate::model::score::MOST_STARS;
use crate::ui::icons::{Icon, ONWARD};
use crate::ui::stored::{use_record, use_today};

/// Up to this level, the map's first screen shows the one to play.
const LEVELS_IN_VIEW: usize = 4;

pub fn use_standing(game: GameKind) -> Memo<Standing> {
    use_record().follow(move |record| Standing::of(&record.log(game)))
}

#[component]
pub fn GameMap(game: GameKind) -> impl IntoView {
    let today = use_today();
    view! {
        <LevelMap series=Series::BuiltIn(game) standing=use_standing(game)>
            <a class="button" href=GamePage::Game(game).path()>{t!("Free play")}</a>
            <a class="button" href=move || format!("/daily/{}/{game}", today.get())>{t!("Today’s")}</a>
            {album::of_levels(game).next().map(|_| view! { <a class="button" href="/album">{t!("Album")}</a> })}
            <OtherPages game layouts_label=t!("Layouts") />
        </LevelMap>
    }
}

#[component]
pub fn PackMap(pack: SharedPack) -> impl IntoView {
    let series = Series::Pack(pack.clone());
    let standing = use_record().follow(move |record| record.pack_standing(&pack));
    view! { <LevelMap series standing /> }
}

#[component]
fn LevelMap(
    series: Series,
    standing: Memo<Standing>,
    /// Links to other ways to play.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let count = series.count();
    let (cover, title, line) = match &series {
        &Series::BuiltIn(game) => (
            view! { <Cover game /> }.into_any(),
            Game::of(game).title.to_string(),
            Game::of(game).rules[0].to_string(),
        ),
        Series::Pack(pack) => (
            view! { <LevelPicture series=series.clone() level=count /> }.into_any(),
            pack.name.clone(),
            t!("A pack of {count} level." | "A pack of {count} levels.", count),
        ),
    };
    let next = Memo::new(move |_| {
        let standing = standing.read();
        let lacks_stars = standing.stars.iter().position(|&stars| stars < MOST_STARS);
        standing.next().or(lacks_stars.map(|index| index + 1)).unwrap_or(1)
    });
    // Once, when the record has come, and not where the browser has put a scrolled page back.
    Effect::new(move |has_opened: Option<bool>| {
        let is_due = has_opened != Some(true)
            && standing.read().next().is_some_and(|it| it > LEVELS_IN_VIEW);
        if is_due {
            browser::centre_if_unscrolled(".chapter [aria-current]");
        }
        is_due || has_opened == Some(true)
    });
    let totals = move || {
        let standing = standing.read();
        format!(
            "{} · ★ {}",
            t!("{solved} of {all} solved", solved = standing.solved(), all = count),
            standing.total_stars()
        )
    };
    let chapters = (0..count.div_ceil(CHAPTER_LENGTH))
        .map(|index| view! { <Chapter series=series.clone() standing index /> })
        .collect_view();
    view! {
        <main class="sheet level-map">
            <div class="intro">
                {cover}
                <h1>{title}</h1>
                <p>{line}</p>
                <p id="standing" class="aside scripted">{totals}</p>
                <div class="chips">
                    <a class="button primary" href=move || series.level_path(next.get())>
                        {move || t!("Play level {level}", level = next.get())}
                        <Icon path=ONWARD />
                    </a>
                    {children.map(|children| children())}
                </div>
            </div>
            <Show when=move || standing.read().next().is_none()>
                <EndingCard standing />
            </Show>
            <div class="chapters">{chapters}</div>
        </main>
    }
}

/// Only the server draws it, so offline it leaves a gap.
#[component]
pub fn LevelPicture(series: Series, level: usize) -> impl IntoView {
    let is_missing = RwSignal::new(false);
    view! {
        <span class="preview">
            <img
                src=series.picture_path(level)
                alt=""
                loading="lazy"
                width="200"
                height="200"
                hidden=is_missing
                on:error=move |_| is_missing.set(true)
            />
        </span>
    }
}

#[component]
fn EndingCard(standing: Memo<Standing>) -> impl IntoView {
    let stars = (0..MOST_STARS).map(|nth| {
        let is_earned = move || standing.read().stars.iter().all(|&stars| nth < stars);
        view! { <i class:earned=is_earned></i> }
    });
    view! {
        <section id="ending" aria-label=t!("The end")>
            <span aria-hidden="true">{stars.collect_view()}</span>
            <h2>{t!("You made it to the end!")}</h2>
            <p>{move || ending(&standing.read())}</p>
            <div class="chips">
                <a class="button" href="/games">{t!("More puzzles")}</a>
                <a class="button" href="/studio">{t!("Make a pack of your own")}</a>
            </div>
        </section>
    }
}
