//! What the speed-solving page says.

use super::Status;
use super::words::counted;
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
            SpeedMessage::Scrambling => "Scrambling…".into(),
            SpeedMessage::Ready(Drill::FirstRow) => {
                "The clock starts at your first move, and stops with the top row.".into()
            }
            SpeedMessage::Ready(_) => "The clock starts at your first move.".into(),
            SpeedMessage::Running(_, 1) => String::new(),
            SpeedMessage::Running(board, count) => format!("Board {board} of {count}."),
            SpeedMessage::Solved { millis, moves, is_best } => format!(
                "Solved in {}, with {}.{}",
                time_reading(millis),
                counted(moves as usize, "move"),
                if is_best { " A new best!" } else { "" }
            ),
        })
    }
}

pub fn drill_name(drill: Drill) -> &'static str {
    match drill {
        Drill::Whole => "Whole",
        Drill::FirstRow => "First row",
        Drill::LastTwoRows => "Last two rows",
        Drill::Relay => "Relay",
    }
}

pub fn discipline_name(Discipline { width, height, drill }: Discipline) -> String {
    match drill {
        Drill::Whole => format!("{width}×{height}"),
        Drill::FirstRow => format!("{width}×{height} first row"),
        Drill::LastTwoRows => format!("{width}×{height} last two rows"),
        Drill::Relay => format!("2×2 to {width}×{height} relay"),
    }
}

pub fn verified(moves: usize) -> String {
    format!(
        "Verified: a replay of its {} reaches the goal. The times are by the solver’s own clock.",
        counted(moves, "move")
    )
}
