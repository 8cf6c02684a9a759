//! The levels of a game or of a shared pack in chapters, with the stars that each has earned.

use leptos::prelude::*;
use unshuffle_engine::GameKind;

use super::gallery::cover;
use crate::model::day::Day;
use crate::model::games::{Controls, Game, GamePage};
use crate::model::layouts;
use crate::model::levels::{CHAPTER_LENGTH, Series, SharedPack, Standing};
use crate::model::messages::names;
use crate::model::messages::results::{ending, star_marks};
use crate::model::messages::words::counted;
use crate::model::score::MOST_STARS;
use crate::storage::{LOCAL, packs, played};
use crate::ui::icons::{ONWARD, icon};
use crate::ui::stored::Stored;

/// The path through a chapter turns after this many levels.
const ROW_LENGTH: usize = 5;

pub fn standing(stored: Stored, game: GameKind) -> Memo<Standing> {
    stored.follow(move |may_read| {
        Standing::of(&if may_read { played::log(LOCAL, game) } else { Vec::new() })
    })
}

/// Only the server draws it, so offline it leaves a gap.
pub fn picture(series: &Series, level: usize) -> AnyView {
    let is_missing = RwSignal::new(false);
    view! {
        <img
            src=series.picture_path(level)
            alt=""
            loading="lazy"
            width="200"
            height="200"
            hidden=is_missing
            on:error=move |_| is_missing.set(true)
        />
    }
    .into_any()
}

/// What stands above the chapters.
struct Intro {
    cover: AnyView,
    title: String,
    line: String,
    /// Other ways to play.
    links: AnyView,
}

pub fn of_game(kind: GameKind, day: Day) -> AnyView {
    let game = Game::of(kind);
    let stored = Stored::new(day);
    let links = view! {
        <a class="button" href=GamePage::Game(kind).path()>"Free play"</a>
        <a class="button" href=move || format!("/daily/{}/{kind}", stored.today.get())>"Today’s"</a>
        {layouts::GAMES.contains(&kind).then(|| view! { <a class="button" href=layouts::gallery_path(kind)>"Layouts"</a> })}
        {(game.controls == Controls::Tiles).then(|| view! { <a class="button" href="/speed">"Speed-solving"</a> })}
    };
    let (title, line) = (game.title.into(), game.rules[0].into());
    let intro = Intro { cover: cover(game), title, line, links: links.into_any() };
    view(Series::BuiltIn(kind), standing(stored, kind), intro)
}

pub fn of_pack(pack: SharedPack, day: Day) -> AnyView {
    let series = Series::Pack(pack.clone());
    let intro = Intro {
        cover: picture(&series, pack.count),
        title: pack.name.clone(),
        line: format!("A pack of {}.", counted(pack.count, "level")),
        links: ().into_any(),
    };
    let standing = Stored::new(day).follow(move |may_read| match may_read {
        true => packs::standing(LOCAL, &pack),
        false => Standing::of_pack(&pack, &[], &|_| false),
    });
    view(series, standing, intro)
}

fn view(series: Series, standing: Memo<Standing>, intro: Intro) -> AnyView {
    let count = series.count();
    let next = Memo::new(move |_| {
        let standing = standing.read();
        let lacks_stars = standing.stars.iter().position(|&stars| stars < MOST_STARS);
        standing.next().or(lacks_stars.map(|index| index + 1)).unwrap_or(1)
    });
    let totals = move || {
        let standing = standing.read();
        format!("{} of {count} solved · ★ {}", standing.solved(), standing.total_stars())
    };
    let chapters =
        (0..count.div_ceil(CHAPTER_LENGTH)).map(|it| chapter(series.clone(), standing, it));
    let chapters = chapters.collect_view();
    view! {
        <main class="sheet level-map">
            <div class="intro">
                <span class="preview">{intro.cover}</span>
                <h1>{intro.title}</h1>
                <p>{intro.line}</p>
                <p id="standing" class="aside scripted">{totals}</p>
                <div class="chips">
                    <a class="button primary" href=move || series.level_path(next.get())>
                        {move || format!("Play level {}", next.get())}
                        {icon(ONWARD)}
                    </a>
                    {intro.links}
                </div>
            </div>
            {move || standing.with(|it| it.next().is_none().then(|| ending_card(it)))}
            <div class="chapters">{chapters}</div>
        </main>
    }
    .into_any()
}

fn ending_card(standing: &Standing) -> AnyView {
    let least = standing.stars.iter().copied().min().unwrap_or(0);
    let stars =
        (0..MOST_STARS).map(|nth| view! { <i class:earned={nth < least}></i> }).collect_view();
    view! {
        <section id="ending" aria-label="The end">
            <span aria-hidden="true">{stars}</span>
            <h2>"You made it to the end!"</h2>
            <p>{ending(standing)}</p>
            <div class="chips">
                <a class="button" href="/games">"More puzzles"</a>
                <a class="button" href="/studio">"Make a pack of your own"</a>
            </div>
        </section>
    }
    .into_any()
}

fn chapter(series: Series, standing: Memo<Standing>, index: usize) -> AnyView {
    let first = index * CHAPTER_LENGTH + 1;
    let length = CHAPTER_LENGTH.min(series.count() + 1 - first);
    let numbers = move || first..first + length;
    let (name, note) = names::chapter(&series, index);
    let preview = picture(&series, first);
    let stars = move || {
        let earned: usize = numbers().map(|level| standing.read().stars[level - 1]).sum();
        format!("★ {earned} / {}", length * MOST_STARS)
    };
    // One string, since hundreds of links as views would slow the page. A pack's id is hexadecimal.
    let stops = move || {
        let standing = standing.read();
        let next = standing.next();
        numbers()
            .map(|it| stop(&series, it, standing.stars[it - 1], next == Some(it)))
            .collect::<String>()
    };
    let label = name.clone();
    view! {
        <section class="card chapter" style=format!("--nth:{index}") aria-label=label>
            <header>
                <span class="preview">{preview}</span>
                <h2>{name}</h2>
                <p class="aside">{note}</p>
                <p class="star-count scripted">{stars}</p>
            </header>
            <ol inner_html=stops></ol>
        </section>
    }
    .into_any()
}

/// A level's place on the path, which runs to the right and back by turns.
fn stop(series: &Series, level: usize, stars: usize, is_next: bool) -> String {
    let place = (level - 1) % CHAPTER_LENGTH;
    let (row, along) = (place / ROW_LENGTH, place % ROW_LENGTH);
    let column = if row % 2 == 0 { along + 1 } else { ROW_LENGTH - along };
    let way_on = match (along + 1 == ROW_LENGTH, row % 2) {
        (true, _) => "down",
        (false, 0) => "right",
        (false, _) => "left",
    };
    let (state, earned) = match stars {
        0 => ("", String::new()),
        _ => (" solved", format!(", {}", counted(stars, "star"))),
    };
    let current = if is_next { r#" aria-current="step""# } else { "" };
    let marks = if stars > 0 { star_marks(stars) } else { String::new() };
    format!(
        r#"<li class="{way_on}{state}" style="grid-area:{}/{column}"><a href="{}" aria-label="Level {level}{earned}"{current}>{level}</a><span aria-hidden="true">{marks}</span></li>"#,
        row + 1,
        series.level_path(level),
    )
}
