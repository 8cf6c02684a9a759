//! Why a puzzle is being played. Every mode but free play has an address of its own.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Play, Puzzle};

use super::day::Day;
use super::games::GamePage;
use super::levels::{self, Series, SharedPack};
use super::nickname;

/// Stability: saved games hold this.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Free,
    Level(Level),
    Daily(Day),
    Challenge(Challenge),
    /// A level that ships with the site, from 1.
    Campaign(usize),
}

/// A puzzle of a stored pack. Stability: the log of games holds this too.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub pack: String,
    pub name: String,
    /// From 1.
    pub number: usize,
    pub count: usize,
}

impl Level {
    pub fn pack(&self) -> SharedPack {
        SharedPack { id: self.pack.clone(), name: self.name.clone(), count: self.count }
    }

    pub fn series(&self) -> Series {
        Series::Pack(self.pack())
    }
}

/// A won game. A replay proves its steps; the other figures are the player's word.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub steps: String,
    pub seconds: u32,
    /// All help that neither the steps nor the bumps show.
    pub hints: u32,
    pub bumps: u32,
    /// The sender's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

impl Challenge {
    /// `figures` are the seconds, the hints, the bumps and any name, with a hyphen between each two.
    pub fn parse(steps: &str, figures: &str) -> Option<Self> {
        let mut parts = figures.splitn(4, '-');
        let mut number = || parts.next()?.parse().ok();
        let (seconds, hints, bumps) = (number()?, number()?, number()?);
        let name = parts.next().and_then(|name| form_urlencoded::parse(name.as_bytes()).next());
        let name = name.and_then(|(name, _)| nickname::checked(&name).ok());
        Some(Self { steps: steps.into(), seconds, hints, bumps, name })
    }

    /// The sender's game, if it wins the puzzle that `play` is of.
    pub fn replay(&self, play: &Play) -> Option<Play> {
        Play::restore(play.puzzle().clone(), &self.steps).ok().filter(Play::is_won)
    }
}

impl Mode {
    pub fn is_challenge(&self) -> bool {
        matches!(self, Self::Challenge(_))
    }

    pub fn campaign_level(&self) -> Option<usize> {
        if let Self::Campaign(level) = *self { Some(level) } else { None }
    }

    /// Its number among the levels of a game or of a pack.
    pub fn level(&self) -> Option<usize> {
        self.campaign_level().or(self.pack_level().map(|level| level.number))
    }

    pub fn pack_level(&self) -> Option<&Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    /// The address that opens `puzzle` in this mode.
    pub fn address(&self, page: GamePage, puzzle: &Puzzle) -> String {
        match self {
            Self::Free => page.address(puzzle),
            Self::Level(level) => level.series().level_path(level.number),
            Self::Campaign(level) => levels::path(puzzle.game(), *level),
            Self::Daily(day) => format!("/daily/{day}/{}", puzzle.game()),
            Self::Challenge(Challenge { steps, seconds, hints, bumps, name }) => {
                let mut address =
                    format!("/challenge/{}/{steps}/{seconds}-{hints}-{bumps}", puzzle.code());
                if let Some(name) = name {
                    address.push('-');
                    address.extend(form_urlencoded::byte_serialize(name.as_bytes()));
                }
                address
            }
        }
    }
}
