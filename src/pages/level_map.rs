//! A game's levels in chapters, with the stars that each has earned.

use leptos::prelude::*;
use unshuffle_engine::GameKind;

use super::gallery::cover;
use crate::model::day::Day;
use crate::model::games::{Controls, Game, GamePage};
use crate::model::layouts;
use crate::model::levels::{self, CHAPTER_LENGTH, LEVEL_COUNT, Standing};
use crate::model::messages::names::CHAPTERS;
use crate::model::messages::results::star_marks;
use crate::model::messages::words::counted;
use crate::model::score::MOST_STARS;
use crate::storage::{LOCAL, played};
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
pub fn picture(game: GameKind, level: usize) -> AnyView {
    let is_missing = RwSignal::new(false);
    view! {
        <img
            src=format!("/pictures/levels/{game}/{level}.svg")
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

pub fn view(kind: GameKind, day: Day) -> AnyView {
    let game = Game::of(kind);
    let stored = Stored::new(day);
    let standing = standing(stored, kind);
    let next = Memo::new(move |_| standing.read().next().unwrap_or(LEVEL_COUNT));
    let totals = move || {
        let standing = standing.read();
        format!("{} of {LEVEL_COUNT} solved · ★ {}", standing.solved(), standing.total_stars())
    };
    let chapters =
        CHAPTERS.iter().enumerate().map(|(index, name)| chapter(kind, standing, index, name));
    view! {
        <main class="sheet level-map">
            <div class="intro">
                <span class="preview">{cover(game)}</span>
                <h1>{game.title}</h1>
                <p>{game.rules[0]}</p>
                <p id="standing" class="aside scripted">{totals}</p>
                <div class="chips">
                    <a class="button primary" href=move || levels::path(kind, next.get())>
                        {move || format!("Play level {}", next.get())}
                        {icon(ONWARD)}
                    </a>
                    <a class="button" href=GamePage::Game(kind).path()>"Free play"</a>
                    <a class="button" href=move || format!("/daily/{}/{kind}", stored.today.get())>"Today’s"</a>
                    {layouts::GAMES.contains(&kind).then(|| view! { <a class="button" href=layouts::gallery_path(kind)>"Layouts"</a> })}
                    {(game.controls == Controls::Tiles).then(|| view! { <a class="button" href="/speed">"Speed-solving"</a> })}
                </div>
            </div>
            <div class="chapters">{chapters.collect_view()}</div>
        </main>
    }
    .into_any()
}

fn chapter(game: GameKind, standing: Memo<Standing>, index: usize, name: &'static str) -> AnyView {
    let first = index * CHAPTER_LENGTH + 1;
    let numbers = move || first..first + CHAPTER_LENGTH;
    let stars = move || {
        let earned: usize = numbers().map(|level| standing.read().stars[level - 1]).sum();
        format!("★ {earned} / {}", CHAPTER_LENGTH * MOST_STARS)
    };
    // One string, since 200 links as views would slow the page. No text of a user's is in it.
    let stops = move || {
        let standing = standing.read();
        let next = standing.next();
        numbers()
            .map(|it| stop(game, it, standing.stars[it - 1], next == Some(it)))
            .collect::<String>()
    };
    view! {
        <section class="card chapter" style=format!("--nth:{index}") aria-label=name>
            <header>
                <span class="preview">{picture(game, first)}</span>
                <h2>{name}</h2>
                <p class="aside">{format!("Grade {}", levels::grade(first))}</p>
                <p class="star-count scripted">{stars}</p>
            </header>
            <ol inner_html=stops></ol>
        </section>
    }
    .into_any()
}

/// A level's place on the path, which runs to the right and back by turns.
fn stop(game: GameKind, level: usize, stars: usize, is_next: bool) -> String {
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
        levels::path(game, level),
    )
}
