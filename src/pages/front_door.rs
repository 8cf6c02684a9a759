//! The front door: the game to go on with, today's puzzles, and every game with its progress.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::GameKind;
use unshuffle_worker::Position;

use super::gallery::cover;
use super::{daily, level_map};
use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::levels::{self, Series, SharedPack, Standing};
use crate::model::messages::names;
use crate::model::messages::words::counted;
use crate::model::record::streaks;
use crate::storage::{LOCAL, latest_under_way, packs};
use crate::ui::icons::{ONWARD, icon};
use crate::ui::stored::Stored;

/// Where a newcomer begins: its rule takes one tap to learn.
const FIRST_GAME: GameKind = GameKind::ClearSnakes;

/// The one obvious next step.
#[derive(Clone, PartialEq)]
struct Step {
    verb: &'static str,
    title: String,
    detail: String,
    path: String,
    picture: StepPicture,
}

#[derive(Clone, PartialEq)]
enum StepPicture {
    Level(Series, usize),
    /// A code, and the steps taken in it.
    UnderWay(String, String),
}

pub fn view(day: Day) -> AnyView {
    let stored = Stored::new(day);
    let records = daily::records(stored);
    let standings: Vec<_> =
        Game::all().map(|it| (it, level_map::standing(stored, it.kind))).collect();
    let cards = standings.iter().map(|&(game, standing)| card(game, standing)).collect_view();
    let packs = stored.follow(|may_read| if may_read { packs::begun(LOCAL) } else { Vec::new() });
    let step = stored.follow(move |may_read| next_step(&standings, &packs.read(), may_read));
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
            {move || pack_list(packs.get())}
            <h2>"All eight games"</h2>
            <ul class="gallery games">{cards}</ul>
            <p class="aside">"Every board is built together with its solution, so every one can be won."</p>
        </main>
    }
    .into_any()
}

fn next_step(
    games: &[(&'static Game, Memo<Standing>)],
    packs: &[(SharedPack, Standing)],
    may_read: bool,
) -> Step {
    let games = games.iter().map(|(game, standing)| (Series::BuiltIn(game.kind), standing.get()));
    let packs = packs.iter().map(|(pack, standing)| (Series::Pack(pack.clone()), standing.clone()));
    let next_levels = games
        .chain(packs)
        .filter_map(|(series, standing)| Some((standing.latest?.0, series, standing.next()?)));
    let next_level = next_levels.max_by_key(|&(at, ..)| at);
    let under_way = may_read.then(|| latest_under_way(LOCAL)).flatten();
    if let Some((_, attempt)) =
        under_way.filter(|(at, _)| next_level.as_ref().is_none_or(|it| it.0 <= *at))
    {
        let Position { code, steps } = Position::of(&attempt.play);
        return Step {
            verb: "Continue",
            title: attempt.setup.page.game().title.into(),
            detail: names::saved_game(&attempt),
            path: attempt.address(),
            picture: StepPicture::UnderWay(code, steps),
        };
    }
    let (verb, series, level) = match next_level {
        Some((_, series, level)) => ("Continue", series, level),
        None => ("Start here", Series::BuiltIn(FIRST_GAME), 1),
    };
    let (title, detail) = match &series {
        Series::BuiltIn(game) => (Game::of(*game).title.into(), format!("Level {level}")),
        Series::Pack(pack) => (pack.name.clone(), format!("Level {level} of {}", pack.count)),
    };
    let path = series.level_path(level);
    Step { verb, title, detail, path, picture: StepPicture::Level(series, level) }
}

fn continue_card(Step { verb, title, detail, path, picture }: Step) -> AnyView {
    let picture = match picture {
        StepPicture::Level(series, level) => level_map::picture(&series, level),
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
            <strong>{title}</strong>
            <span class="detail">{detail}</span>
            <span class="button">{verb} {icon(ONWARD)}</span>
        </a>
    }
    .into_any()
}

fn pack_list(packs: Vec<(SharedPack, Standing)>) -> Option<AnyView> {
    let item = |(pack, standing): (SharedPack, Standing)| {
        let name = pack.name.clone();
        view! { <li><a class="card" href=Series::Pack(pack).map_path()><strong>{name}</strong>{progress(&standing)}</a></li> }
    };
    (!packs.is_empty()).then(|| {
        view! { <h2>"Your packs"</h2> <ul id="packs">{packs.into_iter().map(item).collect_view()}</ul> }.into_any()
    })
}

fn card(game: &'static Game, standing: Memo<Standing>) -> AnyView {
    view! {
        <li>
            <a href=levels::map_path(game.kind)>
                <span class="preview">{cover(game)}</span>
                <strong>{game.title}</strong>
                <span class="aside">{game.rules[0]}</span>
                {move || progress(&standing.read())}
            </a>
        </li>
    }
    .into_any()
}

fn progress(standing: &Standing) -> AnyView {
    let (solved, count) = (standing.solved(), standing.stars.len());
    view! {
        <span class="progress">
            <span class="meter" style=format!("--part:calc({solved}/{count})")></span>
            <span>{format!("{solved} / {count}")}</span>
            <span class="star-count">{format!("★ {}", standing.total_stars())}</span>
        </span>
    }
    .into_any()
}
