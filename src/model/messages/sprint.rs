//! What a sprint says.

use unshuffle_engine::GameKind;

use super::Status;
use super::words::counted;
use crate::model::games::{Controls, Game};
use crate::model::sprint::Sprint;

pub enum SprintMessage {
    Go(GameKind),
    Cleared,
    Stuck,
    Skipped,
}

impl From<SprintMessage> for Status {
    fn from(message: SprintMessage) -> Self {
        Self::plain(match message {
            SprintMessage::Go(game) => Game::of(game).greeting,
            SprintMessage::Cleared => "Solved! On to the next.",
            SprintMessage::Stuck => "No pair was left. On to the next.",
            SprintMessage::Skipped => "Skipped, for ten seconds.",
        })
    }
}

pub fn rules(game: GameKind) -> &'static str {
    match Game::of(game).controls {
        Controls::Tiles | Controls::Blocks => {
            "Solve as many boards as you can. They grow harder, and are worth more."
        }
        Controls::Arrows | Controls::Cubes => {
            "Every piece and every board scores. The boards grow, and a bump costs two seconds."
        }
        Controls::Pairs => {
            "Match quickly to build a combo of up to ×5. Each quick match wins a second."
        }
    }
}

/// The heading and the line for a sprint that is over. `to_beat` is the best score before it.
pub fn outcome(sprint: Sprint, to_beat: u32) -> (&'static str, String) {
    let heading = if sprint.score > to_beat { "New best!" } else { "Time is up" };
    (heading, format!("You solved {}.", counted(sprint.cleared as usize, "board")))
}
