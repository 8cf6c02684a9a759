//! The player's record in each game.

mod calendar;
mod plot;
mod table;

use calendar::Calendar;
use leptos::prelude::*;
use plot::Plot;
pub use table::Table;

use super::daily::use_records;
use super::gallery::Cover;
use crate::model::games::Game;
use crate::model::levels::{self, LEVEL_COUNT};
use crate::model::messages::words::{clock_reading, counted};
use crate::model::record::streaks;
use crate::model::statistics::{Statistics, Times};
use crate::storage::{LOCAL, played, results};
use crate::ui::safekeeping::KeepACopy;
use crate::ui::stored::use_stored;

#[component]
pub fn StatsPage() -> impl IntoView {
    let stored = use_stored();
    let records = use_records();
    let statistics_of = |game: &'static Game| {
        stored.follow(move |may_read| {
            let log = if may_read { played::whole_log(LOCAL, game.kind) } else { Vec::new() };
            let dailies =
                records.read().iter().filter(|it| it.game == game.kind).cloned().collect();
            Statistics::new(log, dailies)
        })
    };
    let all = StoredValue::new(Game::all().map(statistics_of).collect::<Vec<_>>());
    let sum = move |figure: fn(&Statistics) -> usize| {
        Signal::derive(move || all.read_value().iter().map(|it| it.with(figure)).sum::<usize>())
    };
    let played = sum(|it| it.played);
    let pack_levels = stored
        .follow(|may_read| if may_read { results::solved_pack_level_count(LOCAL) } else { 0 });
    let games = Game::all().zip(all.get_value());
    view! {
        <main class="sheet stats">
            <h1>"Your record"</h1>
            <noscript>"Your record is kept in this browser, and showing it needs scripts."</noscript>
            <div class="records scripted">
                <section id="totals" class="card" aria-label="All games">
                    <dl class="tally">
                        <Figure label="Played" value=played />
                        <Figure label="Won" value=sum(|it| it.wins.len()) />
                        <Figure label="Levels" value=sum(|it| it.levels.solved()) />
                        <Figure label="Stars" value=sum(Statistics::stars) />
                    </dl>
                    <Show when=move || pack_levels.get() != 0>
                        <p class="aside">
                            {move || format!("And {} from packs.", counted(pack_levels.get(), "level"))}
                        </p>
                    </Show>
                </section>
                <Calendar records />
                {games.map(|(game, statistics)| view! { <GameRecord game statistics /> }).collect_view()}
                <KeepACopy has_work=Signal::derive(move || played.get() != 0) />
            </div>
        </main>
    }
}

#[component]
fn Figure(label: &'static str, value: Signal<usize>) -> impl IntoView {
    view! { <div><dt>{label}</dt><dd>{value}</dd></div> }
}

#[component]
fn GameRecord(game: &'static Game, statistics: Memo<Statistics>) -> impl IntoView {
    let today = use_stored().today;
    let figure = move |of: fn(&Statistics) -> usize| Signal::derive(move || statistics.with(of));
    let streak = Signal::derive(move || streaks(&statistics.read().dailies, today.get()).current);
    let solved = move || format!("{} of {LEVEL_COUNT} levels", statistics.read().levels.solved());
    let rows = Signal::derive(move || statistics.read().times.iter().map(row).collect());
    let invitation = move || {
        view! { <a class="more" href=levels::path(game.kind, 1)>"Not played yet. Try level 1"</a> }
    };
    view! {
        <section class="card record" aria-label=game.title>
            <header>
                <Cover game=game.kind />
                <h2>{game.title}</h2>
                <p class="aside">{solved}</p>
            </header>
            <Show when=move || statistics.read().played != 0 fallback=invitation>
                <dl class="tally">
                    <Figure label="Played" value=figure(|it| it.played) />
                    <Figure label="Won" value=figure(|it| it.wins.len()) />
                    <Figure label="Stars" value=figure(Statistics::stars) />
                    <Figure label="Streak" value=streak />
                </dl>
                {move || view! { <Plot wins=statistics.read().wins.clone() /> }}
                <Show when=move || !statistics.read().times.is_empty()>
                    <Table headings=&["Grade", "Won", "Best", "Median"] rows />
                </Show>
            </Show>
        </section>
    }
}

fn row(&Times { grade, wins, best, median }: &Times) -> Vec<String> {
    let reading = |seconds: Option<u32>| seconds.map_or("–".into(), clock_reading);
    let grade = grade.map_or("Other".into(), |grade| grade.to_string());
    vec![grade, wins.to_string(), reading(best), reading(median)]
}
