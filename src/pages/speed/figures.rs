//! The clock, the bests, and the last solves.

use leptos::prelude::*;
use unshuffle_engine::{Board, Play};
use unshuffle_words::t;

use super::replay::Splits;
use super::session::use_session;
use crate::browser;
use crate::model::messages::speed::discipline_name;
use crate::model::speed::{
    self, Mean, Run, Solve, Standing, VerifiedSolve, hundredths, time_reading,
};
use crate::pages::stats::Table;
use crate::ui::fields::CopyField;

const NONE: &str = "–";
/// “Did not finish”, as speed-solvers write it.
const GIVEN_UP: &str = "DNF";

fn or_none(figure: Option<u32>, reading: fn(u32) -> String) -> String {
    figure.map_or(NONE.into(), reading)
}

/// Its time, its moves and its pace.
pub fn readings(solve: &Solve) -> [String; 3] {
    [
        solve.millis.map_or(GIVEN_UP.into(), time_reading),
        or_none(solve.millis.and(Some(solve.moves)), |moves| moves.to_string()),
        or_none(solve.pace(), hundredths),
    ]
}

#[component]
pub fn Clock() -> impl IntoView {
    let session = use_session();
    let pace = move || or_none(speed::pace(session.moves(), session.millis.get()), hundredths);
    view! {
        <div class="clock">
            <p class="figure">{t!("Moves")} " " <strong id="count">{move || session.moves()}</strong></p>
            <p id="time" role="timer">{move || time_reading(session.millis.get())}</p>
            <p class="figure">{t!("moves in each" => "A second")} " " <strong id="pace">{pace}</strong></p>
        </div>
    }
}

#[component]
pub fn Bests() -> impl IntoView {
    let session = use_session();
    let title = move || {
        let kind = discipline_name(session.discipline.get());
        if session.began_at.get() == 0 {
            t!("Your {kind}", kind)
        } else {
            t!("Your {kind}, this session", kind)
        }
    };
    let rows = Signal::derive(move || {
        let solves = session.solves.read();
        let Standing { best_time, fewest_moves, best_pace, means } = Standing::of(&solves);
        let last = solves.last().map_or([NONE; 3].map(String::from), readings);
        let bests = [
            (t!("Time"), or_none(best_time, time_reading)),
            (t!("Moves"), or_none(fewest_moves, |moves| moves.to_string())),
            (t!("Moves a second"), or_none(best_pace, hundredths)),
        ];
        let singles =
            bests.into_iter().zip(last).map(|((name, best), last)| vec![name.into(), last, best]);
        let means = means.map(|Mean { of, is_due, latest, best }| {
            let latest = latest.map_or(if is_due { GIVEN_UP } else { NONE }.into(), time_reading);
            vec![t!("Mean of {of}", of), latest, or_none(best, time_reading)]
        });
        singles.chain(means).collect()
    });
    view! {
        <section class="card" aria-label=title>
            <h2>{title}</h2>
            <Table headings=vec![t!("a table's column of measures" => "Figure"), t!("Latest"), t!("Best")] rows />
        </section>
    }
}

#[component]
pub fn SolveCard(run: Run) -> impl IntoView {
    let code = run.recording().code();
    let splits = VerifiedSolve::open(&code).ok()?.splits();
    let path = format!("/speed/{code}");
    Some(view! {
        <section class="card" aria-label=t!("This solve")>
            <h2>{t!("This solve")}</h2>
            <Splits splits />
            <a class="button" href=path.clone()>{t!("Watch the replay")}</a>
            <CopyField id="link" label=t!("Link to this solve") text=browser::absolute(&path) />
            {(run.leg == 0).then(|| view! { <Notation play=run.play /> })}
        </section>
    })
}

#[component]
fn Notation(play: Play) -> impl IntoView {
    let Board::Tiles(start) = play.puzzle().board() else { return None };
    let path = format!("/tiles?code={}", play.puzzle().code());
    Some(view! {
        <CopyField id="scramble" label=t!("Scramble") text=speed::scramble(start) />
        <CopyField id="solution" label=t!("Solution, as the tiles moved") text=speed::notation(&play) />
        <a class="more" href=path>{t!("Play this board with hints")}</a>
    })
}
