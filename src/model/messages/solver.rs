//! What a solver's page says.

use unshuffle_engine::tiles::Goal;
use unshuffle_engine::{Board, Move, Note};

use super::words::{counted, sentence};
use super::{Status, StudioMessage};
use crate::model::solver::{Solution, Standing};
use crate::model::studio::draft::Fault;

pub enum SolverMessage<'a> {
    Standing(&'a Standing),
    Found(&'a Solution),
    /// The engine's clause on why there is no solution.
    NotFound(&'a str),
    /// The same on why a text is no board.
    Unread(&'a str),
    Read(&'a [Note]),
    /// The move to make on a board, if one is left.
    Next(&'a Board, Option<Move>),
}

impl From<SolverMessage<'_>> for Status {
    fn from(message: SolverMessage<'_>) -> Self {
        match message {
            SolverMessage::Standing(standing) => match standing {
                Standing::Unfinished(Fault::HeroMissing) => Self::plain(
                    "Draw each piece by dragging across its cells. The red one is still missing.",
                ),
                Standing::Unfinished(fault) => {
                    Self::plain(Self::from(StudioMessage::Draft(*fault)).text)
                }
                Standing::Wrong(reason) => Self::problem(reason),
                Standing::Solved => Self::plain("This board is solved already."),
                Standing::WrongParity { .. } => Self::problem(
                    "no moves solve this: two tiles have changed places. Swap, or pick a goal",
                ),
                Standing::Open(..) => Self::plain("Solving…"),
            },
            SolverMessage::Found(Solution { moves, is_shortest, .. }) => {
                let proof = if *is_shortest { "and in no fewer" } else { "and perhaps in fewer" };
                Self::plain(format!(
                    "It can be solved in {}, {proof}.",
                    counted(moves.len(), "move")
                ))
            }
            SolverMessage::NotFound(reason) => Self::problem(reason),
            SolverMessage::Unread(reason) => {
                // A page has no flags, so what follows from the first on is left out.
                let clauses =
                    reason.split_inclusive([';', ',']).take_while(|it| !it.contains("--"));
                let reason = clauses.collect::<String>();
                Self::problem(reason.trim_end_matches([';', ',']))
                    .and(Self::plain("You can tap the board in above instead."))
            }
            SolverMessage::Read(notes) => {
                // A lone small letter is a piece's name, and keeps its case.
                let told = |Note { guess, .. }: &Note| match guess.get(1..2) {
                    Some(" ") => format!("{guess}."),
                    _ => sentence(guess),
                };
                Self::plain(notes.iter().map(told).collect::<Vec<_>>().join(" "))
            }
            SolverMessage::Next(_, None) => Self::plain("Solved!"),
            SolverMessage::Next(board, Some(step @ Move::Tiles(blank_goes))) => {
                let tile = board.apply(step).map_or(0, |(_, moved)| moved.piece);
                Self::plain(format!("Slide {tile} {}.", blank_goes.opposite().word()))
            }
            SolverMessage::Next(board, Some(step)) => {
                Self::plain(format!("Move {}.", board.describe(&[step]).concat()))
            }
        }
    }
}

pub fn goal_name(goal: &Goal) -> &'static str {
    match goal {
        Goal::BlankLast => "Gap last",
        Goal::BlankFirst => "Gap first",
        Goal::Snail => "Snail",
        _ => "As it was typed",
    }
}
