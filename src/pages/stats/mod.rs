//! The player's record in each game.

mod calendar;
mod copy_card;
mod plot;
mod table;

use calendar::Calendar;
use copy_card::CopyCard;
use leptos::prelude::*;
use plot::Plot;
pub use table::Table;
use unshuffle_words::t;

use super::album::AlbumCard;
use super::daily::use_dailies;
use super::gallery::Cover;
use crate::model::daily::streaks;
use crate::model::games::Game;
use crate::model::levels::{self, LEVEL_COUNT};
use crate::model::messages::words::clock_reading;
use crate::model::record::Part;
use crate::model::sprint;
use crate::model::statistics::{Statistics, Times};
use crate::ui::stored::{use_record, use_today};

#[component]
pub fn StatsPage() -> impl IntoView {
    let record = use_record();
    let dailies = use_dailies();
    let statistics_of = |game: &'static Game| {
        record.follow(move |record| {
            let mut dailies = record.dailies();
            dailies.retain(|result| result.game == game.kind);
            Statistics::new(&record.log(game.kind), dailies)
        })
    };
    let all = StoredValue::new(Game::all().map(statistics_of).collect::<Vec<_>>());
    let sum = move |figure: fn(&Statistics) -> usize| {
        Signal::derive(move || all.read_value().iter().map(|it| it.with(figure)).sum::<usize>())
    };
    let played = sum(|it| it.played);
    let pack_levels = record.follow(|record| record.entries_of(Part::PackLevels).count());
    let games = Game::all().zip(all.get_value());
    view! {
        <main class="sheet stats">
            <h1>{t!("Your record")}</h1>
            <noscript>{t!("Your record is kept in this browser, and showing it needs scripts.")}</noscript>
            <CopyCard has_work=Signal::derive(move || played.get() != 0) />
            <div class="records scripted">
                <section id="totals" class="card" aria-label=t!("All games")>
                    <dl class="tally">
                        <Figure label=t!("Played") value=played />
                        <Figure label=t!("Won") value=sum(|it| it.wins.len()) />
                        <Figure label=t!("Levels") value=sum(|it| it.levels.solved()) />
                        <Figure label=t!("Stars") value=sum(Statistics::stars) />
                    </dl>
                    <Show when=move || pack_levels.get() != 0>
                        <p class="aside">
                            {move || t!("And {count} level from packs." | "And {count} levels from packs.", pack_levels.get())}
                        </p>
                    </Show>
                </section>
                <AlbumCard />
                <Calendar dailies />
                {games.map(|(game, statistics)| view! { <GameRecord game statistics /> }).collect_view()}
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
    let today = use_today();
    let figure = move |of: fn(&Statistics) -> usize| Signal::derive(move || statistics.with(of));
    let streak = Signal::derive(move || streaks(&statistics.read().dailies, today.get()).current);
    let solved = move || {
        t!(
            "{part} of {count} level" | "{part} of {count} levels",
            LEVEL_COUNT,
            part = statistics.read().levels.solved()
        )
    };
    let rows = Signal::derive(move || statistics.read().times.iter().map(row).collect());
    let best_sprint =
        use_record().follow(|record| record.sprints(game.kind).map(|it| it.score).max());
    let invitation = move || {
        view! { <a class="more" href=levels::path(game.kind, 1)>{t!("Not played yet. Try level 1")}</a> }
    };
    view! {
        <section class="card record" aria-label=game.title.text()>
            <header>
                <Cover game=game.kind />
                <h2>{game.title.text()}</h2>
                <p class="aside">{solved}</p>
            </header>
            <Show when=move || statistics.read().played != 0 fallback=invitation>
                <dl class="tally">
                    <Figure label=t!("Played") value=figure(|it| it.played) />
                    <Figure label=t!("Won") value=figure(|it| it.wins.len()) />
                    <Figure label=t!("Stars") value=figure(Statistics::stars) />
                    <Figure label=t!("Streak") value=streak />
                </dl>
                {move || view! { <Plot wins=statistics.read().wins.clone() /> }}
                <Show when=move || !statistics.read().times.is_empty()>
                    <Table headings=vec![t!("Grade"), t!("Won"), t!("Best"), t!("Median")] rows />
                </Show>
            </Show>
            <ShowLet some=best_sprint let:score>
                <a class="more" href=sprint::path(game.kind)>{t!("Best sprint: {score}", score)}</a>
            </ShowLet>
        </section>
    }
}

fn row(&Times { grade, wins, best, median }: &Times) -> Vec<String> {
    let reading = |seconds: Option<u32>| seconds.map_or("–".into(), clock_reading);
    let grade = grade.map_or(t!("Other").into(), |grade| grade.to_string());
    vec![grade, wins.to_string(), reading(best), reading(median)]
}
