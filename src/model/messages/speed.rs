//! What the speed-solving page says.

use super::Status;
use super::words::counted;
use crate::model::speed::time_reading;

pub enum SpeedMessage {
    Scrambling,
    Ready,
    Running,
    Solved { millis: u32, moves: u32, is_best: bool },
}

impl From<SpeedMessage> for Status {
    fn from(message: SpeedMessage) -> Self {
        Self::plain(match message {
            SpeedMessage::Scrambling => "Scrambling…".into(),
            SpeedMessage::Ready => "The clock starts at your first move.".into(),
            SpeedMessage::Running => String::new(),
            SpeedMessage::Solved { millis, moves, is_best } => format!(
                "Solved in {}, with {}.{}",
                time_reading(millis),
                counted(moves as usize, "move"),
                if is_best { " A new best!" } else { "" }
            ),
        })
    }
}
