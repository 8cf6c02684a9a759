//! What a solver's page says.

use unshuffle_engine::tiles::Goal;
use unshuffle_engine::{Board, Move, Note};
use unshuffle_words::t;

use super::pieces::{moves, way};
use super::reasons::reason_of_dials;
use super::words::sentence;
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
                Standing::Unfinished(Fault::HeroMissing) => Self::plain(t!(
                    "Draw each piece by dragging across its cells. The red one is still missing."
                )),
                Standing::Unfinished(fault) => {
                    Self::plain(Self::from(StudioMessage::Draft(*fault)).text)
                }
                Standing::Wrong(cause) => {
                    Self::problem(reason_of_dials(t!("This is not a board of this game."), cause))
                }
                Standing::Solved => Self::plain(t!("This board is solved already.")),
                Standing::WrongParity { .. } => Self::problem(t!(
                    "No moves solve this: two tiles have changed places. Swap, or pick a goal."
                )),
                Standing::Open(..) => Self::plain(t!("Solving…")),
            },
            SolverMessage::Found(Solution { moves, is_shortest: true, .. }) => Self::plain(t!(
                "It can be solved in {count} move, and in no fewer."
                    | "It can be solved in {count} moves, and in no fewer.",
                moves.len()
            )),
            SolverMessage::Found(Solution { moves, .. }) => Self::plain(t!(
                "It can be solved in {count} move, and perhaps in fewer."
                    | "It can be solved in {count} moves, and perhaps in fewer.",
                moves.len()
            )),
            SolverMessage::NotFound(cause) => {
                Self::problem(reason_of_dials(t!("No solution was found."), cause))
            }
            SolverMessage::Unread(cause) => {
                // A page has no flags, so what follows from the first on is left out.
                let clauses = cause.split_inclusive([';', ',']).take_while(|it| !it.contains("--"));
                let cause = clauses.collect::<String>();
                Self::problem(reason_of_dials(
                    t!("This text cannot be read as a board."),
                    cause.trim_end_matches([';', ',']),
                ))
                .and(Self::plain(t!("You can tap the board in above instead.")))
            }
            SolverMessage::Read(notes) => {
                // A lone small letter is a piece's name, and keeps its case.
                let told = |Note { guess, .. }: &Note| match guess.get(1..2) {
                    Some(" ") => format!("{guess}."),
                    _ => sentence(guess),
                };
                Self::plain(notes.iter().map(told).collect::<Vec<_>>().join(" "))
            }
            SolverMessage::Next(_, None) => Self::plain(t!("Solved!")),
            SolverMessage::Next(board, Some(step @ Move::Tiles(blank_goes))) => {
                let tile = board.apply(step).map_or(0, |(_, moved)| moved.piece);
                Self::plain(t!("Slide {tile} {way}.", tile, way = way(blank_goes.opposite())))
            }
            SolverMessage::Next(board, Some(step)) => Self::plain(
                t!("an order" => "Move {step}.", step = moves(board, &[step], "").concat()),
            ),
        }
    }
}

pub fn goal_name(goal: &Goal) -> &'static str {
    match goal {
        Goal::BlankLast => t!("Gap last"),
        Goal::BlankFirst => t!("Gap first"),
        Goal::Snail => t!("Snail"),
        _ => t!("As it was typed"),
    }
}
