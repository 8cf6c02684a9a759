//! What a sprint says.

use unshuffle_engine::GameKind;
use unshuffle_words::t;

use super::Status;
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
            SprintMessage::Go(game) => Game::of(game).greeting.text(),
            SprintMessage::Cleared => t!("Solved! On to the next."),
            SprintMessage::Stuck => t!("No pair was left. On to the next."),
            SprintMessage::Skipped => t!("Skipped, for ten seconds."),
        })
    }
}

pub fn rules(game: GameKind) -> &'static str {
    match Game::of(game).controls {
        Controls::Tiles | Controls::Blocks => {
            t!("Solve as many boards as you can. They grow harder, and are worth more.")
        }
        Controls::Arrows | Controls::Cubes => {
            t!("Every piece and every board scores. The boards grow, and a bump costs two seconds.")
        }
        Controls::Pairs => {
            t!("Match quickly to build a combo of up to ×5. Each quick match wins a second.")
        }
    }
}

/// The heading and the line for a sprint that is over. `to_beat` is the best score before it.
pub fn outcome(sprint: Sprint, to_beat: u32) -> (&'static str, String) {
    let heading = if sprint.score > to_beat { t!("New best!") } else { t!("Time is up") };
    (heading, t!("You solved {count} board." | "You solved {count} boards.", sprint.cleared))
}
