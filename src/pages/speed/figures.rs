//! The clock, the bests, and the last solves.

use leptos::prelude::*;
use unshuffle_engine::Board;

use super::session::Session;
use crate::model::speed::{self, Mean, Solve, Standing, hundredths, time_reading};
use crate::ui::widgets::copy_field;

const NONE: &str = "–";
/// “Did not finish”, as speed-solvers write it.
const GIVEN_UP: &str = "DNF";
const SOLVES_LISTED: usize = 12;

fn or_none(figure: Option<u32>, reading: fn(u32) -> String) -> String {
    figure.map_or(NONE.into(), reading)
}

pub fn clock(session: Session) -> AnyView {
    let pace = move || or_none(speed::pace(session.moves(), session.millis.get()), hundredths);
    view! {
        <div class="clock">
            <p class="figure">"Moves " <strong id="count">{move || session.moves()}</strong></p>
            <p id="time" role="timer">{move || time_reading(session.millis.get())}</p>
            <p class="figure">"A second " <strong id="pace">{pace}</strong></p>
        </div>
    }
    .into_any()
}

fn table(title: String, headings: &[&'static str], rows: Vec<Vec<String>>) -> AnyView {
    let headings = headings.iter().map(|&name| view! { <th scope="col">{name}</th> });
    let rows = rows.into_iter().map(|mut cells| {
        let name = cells.remove(0);
        let cells = cells.into_iter().map(|cell| view! { <td>{cell}</td> });
        view! { <tr><th scope="row">{name}</th>{cells.collect_view()}</tr> }
    });
    let label = title.clone();
    view! {
        <section class="card" aria-label=label>
            <h2>{title}</h2>
            <table>
                <thead><tr>{headings.collect_view()}</tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        </section>
    }
    .into_any()
}

pub fn bests(session: Session) -> AnyView {
    let card = move || {
        let (side, solves) = (session.side.get(), session.solves.read());
        let Standing { best_time, fewest_moves, best_pace, means } = Standing::of(&solves);
        let last = solves.last().map_or([NONE; 3].map(String::from), |solve| readings(*solve));
        let bests = [
            ("Time", or_none(best_time, time_reading)),
            ("Moves", or_none(fewest_moves, |moves| moves.to_string())),
            ("Moves a second", or_none(best_pace, hundredths)),
        ];
        let singles =
            bests.into_iter().zip(last).map(|((name, best), last)| vec![name.into(), last, best]);
        let means = means.map(|Mean { of, is_due, latest, best }| {
            let latest = latest.map_or(if is_due { GIVEN_UP } else { NONE }.into(), time_reading);
            vec![format!("Mean of {of}"), latest, or_none(best, time_reading)]
        });
        table(
            format!("Your {side}×{side}"),
            &["Figure", "Latest", "Best"],
            singles.chain(means).collect(),
        )
    };
    card.into_any()
}

/// Its time, its moves and its pace.
fn readings(solve: Solve) -> [String; 3] {
    [
        solve.millis.map_or(GIVEN_UP.into(), time_reading),
        or_none(solve.millis.and(Some(solve.moves)), |moves| moves.to_string()),
        or_none(solve.pace(), hundredths),
    ]
}

pub fn latest(session: Session) -> AnyView {
    let card = move || {
        let solves = session.solves.read();
        let numbered = solves.iter().enumerate().rev().take(SOLVES_LISTED);
        let rows = numbered.map(|(at, solve)| {
            [(at + 1).to_string()].into_iter().chain(readings(*solve)).collect()
        });
        let headings = ["Solve", "Time", "Moves", "A second"];
        (!solves.is_empty()).then(|| table("Last solves".into(), &headings, rows.collect()))
    };
    card.into_any()
}

pub fn solution(session: Session) -> AnyView {
    let is_won = Memo::new(move |_| session.is_won());
    let card = move || {
        let play = is_won.get().then(|| session.play.get_untracked())??;
        let Board::Tiles(start) = play.puzzle().board() else { return None };
        Some(view! {
            <section class="card" aria-label="This solve">
                <h2>"This solve"</h2>
                {copy_field("scramble", "Scramble", speed::scramble(start).into(), session.status)}
                {copy_field("solution", "Solution, as the tiles moved", speed::notation(&play).into(), session.status)}
                <a class="more" href=format!("/tiles?code={}", play.puzzle().code())>"Play this board with hints"</a>
            </section>
        })
    };
    card.into_any()
}
