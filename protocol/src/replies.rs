//! What a worker sends back.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Direction, Progress};

use crate::Dealt;

/// What a worker tells before its reply.
#[derive(Debug, Serialize, Deserialize)]
pub enum News {
    Progress(Progress),
    /// The next level of a campaign.
    Level(Box<Dealt>),
}

/// What a search found for a player who is stuck.
#[derive(Debug, Serialize, Deserialize)]
pub enum Advice {
    /// The position, with moves that win it.
    Solved(Box<Dealt>),
    /// The search gave up. These packed steps end with a move that looks good.
    Guess(String),
    /// The position is proved lost.
    Lost,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Layouts {
    /// There is at least one.
    pub usable: Vec<UsableLayout>,
    /// A sentence on each layout that cannot be used.
    pub faults: String,
}

/// A layout that was dealt once, which shows that it can be won.
#[derive(Debug, Serialize, Deserialize)]
pub struct UsableLayout {
    pub name: String,
    pub text: String,
    pub grade: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct OpenedPack {
    pub name: String,
    /// Those that verified.
    pub puzzles: Vec<Dealt>,
    /// A sentence on each that did not.
    pub failures: Vec<String>,
    /// What was guessed in reading bare boards.
    pub notes: Vec<String>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Review {
    /// In the order of the game.
    pub slips: Vec<Slip>,
    /// The moves of which nothing was proved, since a search ran out.
    pub undecided: usize,
}

/// A move that is proved worse than another.
#[derive(Debug, Serialize, Deserialize)]
pub struct Slip {
    /// Among the game's steps, from 0.
    pub step: usize,
    /// The moves that it added to the shortest game; none if it lost the game.
    pub cost: Option<usize>,
    /// The code of the position before it, with a solution that begins with a better move.
    pub better: String,
}

/// The ways that the blank goes to a goal.
#[derive(Debug, Serialize, Deserialize)]
pub struct Slides {
    pub ways: Vec<Direction>,
    pub is_shortest: bool,
}
