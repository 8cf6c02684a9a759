//! A room, as its members see it.

mod race;
#[cfg(feature = "ssr")]
pub mod stored;
mod tables;

pub use race::{MOST_BOARDS, Progress, QUARTERS, Race, Racer};
use serde::{Deserialize, Serialize};
#[cfg(feature = "ssr")]
pub use tables::DailyLine;
pub use tables::{PackLine, Tables, WeekLine};
use unshuffle_engine::GameKind;

use super::levels::{CHAPTER_LENGTH, Series, SharedPack};

/// Tells a member from the others of the same room.
pub type MemberId = u32;

/// Stability: `name`, each member's `name`, and `race` are the API's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub name: String,
    /// In the order in which they joined.
    pub members: Vec<Member>,
    pub owner: MemberId,
    pub is_closed: bool,
    pub anyone_starts: bool,
    pub pack: Option<Pack>,
    pub race: Option<Race>,
    /// It rises with each change.
    pub version: u64,
    /// It changes when a member has a new result, and the tables with it.
    pub results_version: u64,
    /// By the server's clock, in milliseconds since 1970.
    pub now: u64,
    /// The caller. An event is the same for all, and leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<MemberId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
}

/// The levels that a room works through.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pack {
    /// From 0.
    Chapter(GameKind, usize),
    Shared(SharedPack),
}

/// A room in a player's list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub id: String,
    pub name: String,
    pub members: usize,
}

/// What the owner may do, but for leaving, which anyone may.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Rename(MemberId, String),
    Remove(MemberId),
    Close(bool),
    LetAnyoneStart(bool),
    /// The server puts in a shared pack's name and count.
    SetPack(Option<Pack>),
    EndRace,
    Leave,
    Delete,
}

pub fn path(id: &str) -> String {
    format!("/room/{id}")
}

impl Room {
    pub fn name_of(&self, member: MemberId) -> &str {
        self.members.iter().find(|it| it.id == member).map_or("", |it| &it.name)
    }
}

impl Pack {
    pub fn series(&self) -> Series {
        match self {
            Self::Chapter(game, _) => Series::BuiltIn(*game),
            Self::Shared(pack) => Series::Pack(pack.clone()),
        }
    }

    pub fn levels(&self) -> std::ops::RangeInclusive<usize> {
        match self {
            Self::Chapter(_, index) => index * CHAPTER_LENGTH + 1..=(index + 1) * CHAPTER_LENGTH,
            Self::Shared(pack) => 1..=pack.count,
        }
    }
}
