//! Levels that are played in order, and have a map.

use serde::{Deserialize, Serialize};
use unshuffle_engine::GameKind;

use super::{LEVEL_COUNT, map_path, path};

#[derive(Debug, Clone, PartialEq)]
pub enum Series {
    BuiltIn(GameKind),
    Pack(SharedPack),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SharedPack {
    pub id: String,
    pub name: String,
    pub count: usize,
}

impl SharedPack {
    /// The address that is shared. It leads to the first level that is not won.
    pub fn path(&self) -> String {
        format!("/pack/{}", self.id)
    }
}

impl Series {
    pub fn count(&self) -> usize {
        match self {
            Self::BuiltIn(_) => LEVEL_COUNT,
            Self::Pack(pack) => pack.count,
        }
    }

    pub fn map_path(&self) -> String {
        match self {
            Self::BuiltIn(game) => map_path(*game),
            Self::Pack(pack) => format!("{}/map", pack.path()),
        }
    }

    pub fn level_path(&self, level: usize) -> String {
        match self {
            Self::BuiltIn(game) => path(*game, level),
            Self::Pack(pack) => format!("{}/{level}", pack.path()),
        }
    }

    pub fn picture_path(&self, level: usize) -> String {
        format!("/pictures{}.svg", self.level_path(level))
    }
}
