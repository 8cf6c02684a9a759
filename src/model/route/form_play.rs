//! The play form as the server answers it, which is how a game plays without its wasm.

use unshuffle_engine::{Play, Puzzle, Verdict, verify};

use super::Fields;
use crate::model::attempt::{Attempt, Bump, Event, Setup};
use crate::model::command::{Command, Outcome, Situation};
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::hash::hash;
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
    // The same address gives the same marks, so reloading it charges its help once.
    let id = hash(&fields.to_string()) as u32;
    let mut attempt = Attempt::new(id, setup, play);
    attempt.selection = fields.get("selected").and_then(|piece| piece.parse().ok());
    attempt.note_day(today);

    let command = fields.get("do").and_then(Command::parse);
    let situation =
        Situation { attempt: &attempt, open_sheet: None, has_lives: false, has_solver: false };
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
                if let Some(news) = Message::after(&attempt.play, &next.play, &events) {
                    status = news.into();
                }
                if events.contains(&Event::Restarted) {
                    arrival = Arrival::Fresh;
                }
                bump = Bump::among(&events);
                attempt = next;
            }
            Outcome::Start(setup, puzzle, news) => {
                attempt = Attempt::new(id, setup, Play::new(puzzle));
                status = news;
                arrival = Arrival::Fresh;
            }
            Outcome::Say(news) => status = news,
            // A link is stored by a POST, which leads to the link's own page.
            Outcome::Open(Sheet::Link) | Outcome::CloseSheet | Outcome::Ask(_) => {}
            Outcome::Open(opened) => sheet = Some(opened),
        }
    }
    let puzzle = attempt.play.puzzle();
    let server_verdict = (sheet == Some(Sheet::Proof))
        .then(|| Verdict::from(verify(puzzle.board(), puzzle.solution())));
    if let Some(verdict) = &server_verdict {
        status = Message::Verdict(verdict).into();
    }
    let Attempt { setup, play, selection, help, .. } = attempt;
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
        help: help.to_string(),
        status,
        bump,
        server_verdict,
        sheet,
        link: None,
        arrival,
    })
}
