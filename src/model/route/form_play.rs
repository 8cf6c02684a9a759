//! The play form as the server answers it, which is how a game plays without its wasm.

use unshuffle_art::faces::usual_set;
use unshuffle_engine::{Play, Puzzle, Verdict, verify};

use super::Fields;
use crate::model::attempt::{Attempt, Bump, Event, Setup};
use crate::model::command::{Command, Outcome, Situation};
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::messages::{Message, Status};
use crate::model::page::{Arrival, InitialGame, Sheet};

/// `puzzle` after the steps `taken`, and then after the command `do`.
pub fn answer(
    setup: Setup,
    puzzle: Puzzle,
    fields: &Fields,
    today: Day,
) -> Result<InitialGame, ApiError> {
    let page = setup.page;
    let taken = fields.get("taken");
    let play = Play::restore(puzzle, taken.unwrap_or_default())?;
    let command = fields.get("do").and_then(Command::parse);
    let mut attempt = Attempt::new(0, setup, play);
    attempt.selection = fields.get("selected").and_then(|piece| piece.parse().ok());
    attempt.bumps = fields.get("bumps").and_then(|count| count.parse().ok()).unwrap_or(0);
    // The form always sends a command. Where a link does too, `start.js` adds `borrowed`.
    attempt.is_borrowed = command.is_none() || fields.get("borrowed").is_some();

    let situation = Situation {
        attempt: &attempt,
        open_sheet: None,
        has_lives: false,
        has_left_a_game: false,
        has_solver: false,
    };
    let outcomes = command.map(|command| command.outcomes(&situation)).unwrap_or_default();

    let mut status = Status::from(Message::Greeting(&attempt));
    let mut arrival =
        if taken.is_some() || command.is_some() { Arrival::Played } else { Arrival::Puzzle };
    let mut bump = None;
    let mut sheet = None;
    for outcome in outcomes {
        match outcome {
            Outcome::Act(action) => {
                let (next, events) = attempt.act(action, today);
                let tile_set = usual_set(page.game().kind);
                if let Some(news) = Message::after(&attempt.play, &next.play, &events, tile_set) {
                    status = news.into();
                }
                if events.contains(&Event::Restarted) {
                    arrival = Arrival::Fresh;
                }
                bump = Bump::among(&events);
                attempt = next;
            }
            Outcome::Start(setup, puzzle, news) => {
                attempt = Attempt::new(0, setup, Play::new(puzzle));
                status = news;
                arrival = Arrival::Fresh;
            }
            Outcome::Say(news) => status = news,
            // A link is stored by a POST, which leads to the link's own page.
            Outcome::Open(Sheet::Link)
            | Outcome::CloseSheet
            | Outcome::Resume
            | Outcome::Ask(_) => {}
            Outcome::Open(opened) => sheet = Some(opened),
        }
    }
    let puzzle = attempt.play.puzzle();
    let server_verdict = (sheet == Some(Sheet::Proof))
        .then(|| Verdict::from(verify(puzzle.board(), puzzle.solution())));
    if let Some(verdict) = &server_verdict {
        status = Message::Verdict(verdict).into();
    }
    let is_borrowed = attempt.is_borrowed && attempt.is_begun();
    let Attempt { setup, play, selection, help, bumps, .. } = attempt;
    Ok(InitialGame {
        page,
        mode: setup.mode,
        daily: setup.daily,
        dials: setup.dials,
        seed: setup.seed,
        grade: setup.grade,
        name: setup.name,
        code: play.puzzle().code(),
        steps: play.packed_steps(),
        play: Some(play),
        selection,
        help,
        bumps,
        is_borrowed,
        status,
        bump,
        server_verdict,
        sheet,
        link: None,
        arrival,
    })
}
