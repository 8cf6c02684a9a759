//! The front door: the game to go on with, today's puzzles, and every game with its progress.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::GameKind;
use unshuffle_worker::Position;

use super::gallery::cover;
use super::{daily, level_map};
use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::levels::{self, LEVEL_COUNT, Standing};
use crate::model::messages::names;
use crate::model::messages::words::counted;
use crate::model::record::streaks;
use crate::storage::{LOCAL, latest_under_way};
use crate::ui::icons::{ONWARD, icon};
use crate::ui::stored::Stored;

/// Where a newcomer begins: its rule takes one tap to learn.
const FIRST_GAME: GameKind = GameKind::ClearSnakes;

/// The one obvious next step.
#[derive(Clone, PartialEq)]
struct Step {
    verb: &'static str,
    game: GameKind,
    detail: String,
    path: String,
    picture: StepPicture,
}

#[derive(Clone, PartialEq)]
enum StepPicture {
    Level(usize),
    /// A code, and the steps taken in it.
    UnderWay(String, String),
}

pub fn view(day: Day) -> AnyView {
    let stored = Stored::new(day);
    let records = daily::records(stored);
    let standings: Vec<_> =
        Game::all().map(|it| (it, level_map::standing(stored, it.kind))).collect();
    let cards = standings.iter().map(|&(game, standing)| card(game, standing)).collect_view();
    let step = stored.follow(move |may_read| next_step(&standings, may_read));
    let streak = move || {
        let days = streaks(&records.read(), stored.today.get()).current;
        if days > 0 { format!("Streak: {}", counted(days, "day")) } else { "More days".into() }
    };
    view! {
        <main class="sheet front-door">
            <h1 class="unseen">"All games"</h1>
            <div class="lead">
                {move || continue_card(step.get())}
                <section class="today" aria-label="Today’s puzzles">
                    <header>
                        <h2>"Today’s puzzles"</h2>
                        <a class="more" href="/daily">{streak}</a>
                    </header>
                    <ul class="dailies">{daily::cards(stored.today, records)}</ul>
                </section>
            </div>
            <h2>"All eight games"</h2>
            <ul class="gallery games">{cards}</ul>
            <p class="aside">"Every board is built together with its solution, so every one can be won."</p>
        </main>
    }
    .into_any()
}

fn next_step(standings: &[(&'static Game, Memo<Standing>)], may_read: bool) -> Step {
    let next_levels = standings.iter().filter_map(|(game, standing)| {
        let standing = standing.read();
        Some((standing.latest?.0, game.kind, standing.next()?))
    });
    let next_level = next_levels.max_by_key(|&(at, ..)| at);
    let under_way = may_read.then(|| latest_under_way(LOCAL)).flatten();
    if let Some((_, attempt)) = under_way.filter(|(at, _)| next_level.is_none_or(|it| it.0 <= *at))
    {
        let Position { code, steps } = Position::of(&attempt.play);
        return Step {
            verb: "Continue",
            game: attempt.setup.page.game().kind,
            detail: names::saved_game(&attempt),
            path: attempt.address(),
            picture: StepPicture::UnderWay(code, steps),
        };
    }
    let (verb, game, level) = next_level
        .map_or(("Start here", FIRST_GAME, 1), |(_, game, level)| ("Continue", game, level));
    let detail = format!("Level {level}");
    Step { verb, game, detail, path: levels::path(game, level), picture: StepPicture::Level(level) }
}

fn continue_card(Step { verb, game, detail, path, picture }: Step) -> AnyView {
    let picture = match picture {
        StepPicture::Level(level) => level_map::picture(game, level),
        StepPicture::UnderWay(code, steps) => {
            let svg = RwSignal::new(String::new());
            spawn_local(async move {
                svg.try_set(daily::thumbnail(Position { code, steps }).await.unwrap_or_default());
            });
            view! { <span aria-hidden="true" inner_html=svg></span> }.into_any()
        }
    };
    view! {
        <a id="continue" href=path>
            <span class="preview">{picture}</span>
            <strong>{Game::of(game).title}</strong>
            <span class="detail">{detail}</span>
            <span class="button">{verb} {icon(ONWARD)}</span>
        </a>
    }
    .into_any()
}

fn card(game: &'static Game, standing: Memo<Standing>) -> AnyView {
    let solved = move || standing.read().solved();
    view! {
        <li>
            <a href=levels::map_path(game.kind)>
                <span class="preview">{cover(game)}</span>
                <strong>{game.title}</strong>
                <span class="aside">{game.rules[0]}</span>
                <span class="progress">
                    <span class="meter" style=move || format!("--part:calc({}/{LEVEL_COUNT})", solved())></span>
                    <span>{move || format!("{} / {LEVEL_COUNT}", solved())}</span>
                    <span class="star-count">{move || format!("★ {}", standing.read().total_stars())}</span>
                </span>
            </a>
        </li>
    }
    .into_any()
}
