//! A game page as plain data.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Play, Verdict};

use crate::dials::Dials;
use crate::occasion::Occasion;
use crate::room::Room;
use crate::status::Status;

/// All that the first render of a game page shows. The server works it out from the URL and hands
/// it to the browser, so that both render the same.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Scene {
    pub room: Room,
    pub code: String,
    /// As `Play::packed_steps` writes them.
    pub steps: String,
    /// Those two opened, so that whoever worked the page out need not replay them again.
    #[serde(skip)]
    pub play: Option<Play>,
    pub selection: Option<usize>,
    /// Kept beside the code, which leaves a long seed out.
    pub seed: Option<String>,
    pub status: Status,
    pub server_verdict: Option<Verdict>,
    pub shows_steps: bool,
    pub link: Option<String>,
    pub occasion: Option<Occasion>,
    pub dials: Dials,
    pub arrival: Arrival,
}

/// How much the URL said, which decides whether a saved game may take over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    /// Only the room.
    Bare,
    /// A puzzle, and nothing done in it.
    Puzzle,
    /// Steps or an action, which win over any save.
    Played,
}
