//! What the speed-solving page says.

use unshuffle_words::t;

use super::Status;
use super::words::sentences;
use crate::model::speed::{Discipline, Drill, time_reading};

pub enum SpeedMessage {
    Scrambling,
    Ready(Drill),
    /// With the board in play and the number of all, which only a relay has several of.
    Running(usize, usize),
    Solved {
        millis: u32,
        moves: u32,
        is_best: bool,
    },
}

impl From<SpeedMessage> for Status {
    fn from(message: SpeedMessage) -> Self {
        Self::plain(match message {
            SpeedMessage::Scrambling => t!("Scrambling…").into(),
            SpeedMessage::Ready(Drill::FirstRow) => {
                t!("The clock starts at your first move, and stops with the top row.").into()
            }
            SpeedMessage::Ready(_) => t!("The clock starts at your first move.").into(),
            SpeedMessage::Running(_, 1) => String::new(),
            SpeedMessage::Running(board, count) => {
                t!("Board {board} of {last}.", board, last = count)
            }
            SpeedMessage::Solved { millis, moves, is_best } => sentences(&[
                &t!(
                    "Solved in {time}, with {count} move."
                        | "Solved in {time}, with {count} moves.",
                    moves,
                    time = time_reading(millis)
                ),
                if is_best { t!("A new best!") } else { "" },
            ]),
        })
    }
}

pub fn drill_name(drill: Drill) -> &'static str {
    match drill {
        Drill::Whole => t!("Whole"),
        Drill::FirstRow => t!("First row"),
        Drill::LastTwoRows => t!("Last two rows"),
        Drill::Relay => t!("Relay"),
    }
}

pub fn discipline_name(Discipline { width, height, drill }: Discipline) -> String {
    let size = format!("{width}×{height}");
    match drill {
        Drill::Whole => size,
        Drill::FirstRow => t!("{size} first row", size),
        Drill::LastTwoRows => t!("{size} last two rows", size),
        Drill::Relay => t!("2×2 to {size} relay", size),
    }
}

pub fn verified(moves: usize) -> String {
    t!(
        "Verified: a replay of its {count} move reaches the goal. The times are by the solver’s own clock."
            | "Verified: a replay of its {count} moves reaches the goal. The times are by the solver’s own clock.",
        moves
    )
}
