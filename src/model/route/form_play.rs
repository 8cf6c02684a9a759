//! The play form as the server answers it, which is how a game plays without its wasm.

use unshuffle_engine::{Input, Play, Puzzle, Verdict, tiles, verify};

use super::Fields;
use crate::model::attempt::{Action, Attempt, Setup};
use crate::model::command::Command;
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::games::GamePage;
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

    let mut status = Status::from(Message::Greeting(&attempt));
    let mut arrival = if taken.is_some() { Arrival::Played } else { Arrival::Puzzle };
    let mut server_verdict = None;
    let command = fields.get("do").and_then(Command::parse);
    if command.is_some() {
        arrival = Arrival::Played;
    }
    match command {
        Some(Command::Press(input)) => {
            let (next, events) = attempt.act(Action::Press(input), today);
            status =
                Message::after(&attempt.play, &next.play, &events).map_or(status, Status::from);
            attempt = next;
            if input == Input::Restart {
                arrival = Arrival::Fresh;
            }
        }
        Some(Command::Reset) if page == GamePage::Classic => {
            let opening = tiles::opening();
            attempt = Attempt::new(id, Setup::free(page, &opening), Play::new(opening));
            status = Message::Reset.into();
            arrival = Arrival::Fresh;
        }
        Some(Command::Hint | Command::Shuffle | Command::Rewind | Command::Review) => {
            status = Message::NeedsScripts.into();
        }
        Some(Command::Solution | Command::Steps) => {
            let start = attempt.play.puzzle().board().clone();
            (attempt, _) = attempt.act(Action::WatchSolution(start), today);
        }
        Some(Command::Verify) => {
            let puzzle = attempt.play.puzzle();
            let verdict = Verdict::from(verify(puzzle.board(), puzzle.solution()));
            status = Message::Verdict(&verdict).into();
            server_verdict = Some(verdict);
        }
        Some(
            Command::Reset | Command::Share | Command::Challenge | Command::Menu | Command::Close,
        )
        | None => {}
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
        server_verdict,
        sheet: match command {
            Some(Command::Menu) => Some(Sheet::Menu),
            Some(Command::Verify) => Some(Sheet::Proof),
            Some(Command::Steps | Command::Solution) => Some(Sheet::Steps),
            _ => None,
        },
        link: None,
        arrival,
    })
}
