//! The player's record in each game.

mod calendar;
mod plot;

use leptos::prelude::*;

use super::daily;
use super::gallery::cover;
use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::levels::{self, LEVEL_COUNT};
use crate::model::messages::words::{clock_reading, counted};
use crate::model::record::streaks;
use crate::model::statistics::{Statistics, Times};
use crate::storage::{LOCAL, played, results};
use crate::ui::safekeeping::transfer_section;
use crate::ui::stored::Stored;

pub fn view(day: Day) -> AnyView {
    let stored = Stored::new(day);
    let records = daily::records(stored);
    let all = stored.follow(move |may_read| {
        let of_game = |game: &Game| {
            let log = if may_read { played::whole_log(LOCAL, game.kind) } else { Vec::new() };
            let dailies =
                records.read().iter().filter(|it| it.game == game.kind).cloned().collect();
            Statistics::new(log, dailies)
        };
        Game::all().map(of_game).collect::<Vec<_>>()
    });
    let pack_levels =
        stored.follow(|may_read| may_read.then(|| results::solved_pack_level_count(LOCAL)));
    let sum = move |figure: fn(&Statistics) -> usize| all.read().iter().map(figure).sum::<usize>();
    let totals = move || {
        tally([
            ("Played", sum(|it| it.played).to_string()),
            ("Won", sum(|it| it.wins.len()).to_string()),
            ("Levels", sum(|it| it.levels.solved()).to_string()),
            ("Stars", sum(Statistics::stars).to_string()),
        ])
    };
    let packs = move || {
        let count = pack_levels.get().filter(|&count| count > 0)?;
        Some(
            view! { <p class="aside">{format!("And {} from packs.", counted(count, "level"))}</p> },
        )
    };
    let games = move || {
        let today = stored.today.get();
        Game::all().zip(all.read().iter()).map(|(game, it)| card(game, it, today)).collect_view()
    };
    view! {
        <main class="sheet stats">
            <h1>"Your record"</h1>
            <noscript>"Your record is kept in this browser, and showing it needs scripts."</noscript>
            <div class="records scripted">
                <section id="totals" class="card" aria-label="All games">{totals} {packs}</section>
                {calendar::view(stored.today, records)}
                {games}
                {transfer_section(stored, Signal::derive(move || sum(|it| it.played) > 0))}
            </div>
        </main>
    }
    .into_any()
}

fn tally(figures: [(&'static str, String); 4]) -> AnyView {
    let figures =
        figures.map(|(label, reading)| view! { <div><dt>{label}</dt><dd>{reading}</dd></div> });
    view! { <dl class="tally">{figures}</dl> }.into_any()
}

fn card(game: &'static Game, statistics: &Statistics, today: Day) -> AnyView {
    let content = if statistics.played == 0 {
        view! { <a class="more" href=levels::path(game.kind, 1)>"Not played yet. Try level 1"</a> }
            .into_any()
    } else {
        let figures = tally([
            ("Played", statistics.played.to_string()),
            ("Won", statistics.wins.len().to_string()),
            ("Stars", statistics.stars().to_string()),
            ("Streak", streaks(&statistics.dailies, today).current.to_string()),
        ]);
        (figures, plot::view(&statistics.wins), times(&statistics.times)).into_any()
    };
    view! {
        <section class="card record" aria-label=game.title>
            <header>
                <span class="preview">{cover(game)}</span>
                <h2>{game.title}</h2>
                <p class="aside">{format!("{} of {LEVEL_COUNT} levels", statistics.levels.solved())}</p>
            </header>
            {content}
        </section>
    }
    .into_any()
}

fn times(times: &[Times]) -> Option<AnyView> {
    let reading = |seconds: Option<u32>| seconds.map_or("–".into(), clock_reading);
    let rows = times.iter().map(|&Times { grade, wins, best, median }| {
        view! {
            <tr>
                <th scope="row">{grade.map_or("Other".into(), |grade| grade.to_string())}</th>
                <td>{wins}</td>
                <td>{reading(best)}</td>
                <td>{reading(median)}</td>
            </tr>
        }
    });
    let headings =
        ["Grade", "Won", "Best", "Median"].map(|name| view! { <th scope="col">{name}</th> });
    let table = view! {
        <table>
            <thead><tr>{headings}</tr></thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    };
    (!times.is_empty()).then(|| table.into_any())
}
