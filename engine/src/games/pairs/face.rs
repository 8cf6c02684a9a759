use std::fmt;

use serde::{Deserialize, Serialize};

use crate::CodeError;
use crate::formats::MAX_SHOWN;
use crate::formats::code::{BitReader, BitWriter};

/// Each suit's name, and its first face.
const SUITS: [(&str, u8); 7] = [
    ("dots", 0),
    ("bamboo", 9),
    ("characters", 18),
    ("wind", 27),
    ("dragon", 31),
    ("flower", 34),
    ("season", 38),
];
const COUNT: u8 = 42;
/// The faces of the three suits of nine. The winds and dragons follow them.
const NUMBERED: usize = 27;
/// The flowers are one group of this many faces, and so are the seasons.
const GROUP_SIZE: usize = 4;
/// In a code: room for every face, and the last value for no tile.
const FACE_BITS: u32 = 6;
const NO_TILE: u8 = (1 << FACE_BITS) - 1;
/// The faces that match only themselves.
pub(crate) const ORDINARY: usize = 34;
/// Those, the flowers and the seasons.
pub(crate) const GROUPS: usize = 36;

/// What a tile shows. `Display` and JSON give its name, such as `dots-3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Face(u8);

impl Face {
    /// All 42.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    /// Its suit's name, and its number in the suit from 1.
    pub fn suit_and_rank(self) -> (&'static str, u8) {
        let (suit, first) = SUITS[SUITS.partition_point(|&(_, first)| first <= self.0) - 1];
        (suit, self.0 - first + 1)
    }

    /// Its name in a sentence: "3 dots", "east wind".
    pub fn words(self) -> String {
        let (suit, rank) = self.suit_and_rank();
        let honours = ["east", "south", "west", "north", "red", "green", "white"];
        match usize::from(self.0) {
            0 => "1 dot".into(),
            1..NUMBERED => format!("{rank} {suit}"),
            honour @ NUMBERED..ORDINARY => format!("{} {suit}", honours[honour - NUMBERED]),
            _ => format!("{suit} {rank}"),
        }
    }

    /// Two characters for a diagram: `d3` is 3 dots, and `D3` the third dragon.
    pub(crate) fn symbol(self) -> String {
        let (suit, rank) = self.suit_and_rank();
        format!(
            "{}{rank}",
            if usize::from(self.0) < NUMBERED {
                suit[..1].into()
            } else {
                suit[..1].to_ascii_uppercase()
            }
        )
    }

    /// Faces match when their groups are equal.
    pub(crate) fn group(self) -> usize {
        let face = usize::from(self.0);
        if face < ORDINARY { face } else { ORDINARY + (face - ORDINARY) / GROUP_SIZE }
    }

    /// The face of a group's `nth` tile.
    pub(crate) fn of_group(group: usize, nth: usize) -> Self {
        let special =
            group.checked_sub(ORDINARY).map(|suit| ORDINARY + GROUP_SIZE * suit + nth % GROUP_SIZE);
        Self(special.unwrap_or(group) as u8)
    }

    pub(crate) fn write(face: Option<Self>, bits: &mut BitWriter) {
        bits.put(face.map_or(NO_TILE, |face| face.0).into(), FACE_BITS);
    }

    pub(crate) fn read(bits: &mut BitReader) -> Result<Option<Self>, CodeError> {
        match bits.take(FACE_BITS)? as u8 {
            face @ 0..COUNT => Ok(Some(Self(face))),
            NO_TILE => Ok(None),
            _ => Err(CodeError::NotCanonical),
        }
    }
}

/// Why these faces cannot all be paired, if they cannot.
pub(crate) fn odd_group(faces: &[Face]) -> Option<String> {
    let mut counts = [0; GROUPS];
    faces.iter().for_each(|face| counts[face.group()] += 1);
    let odd = faces.iter().find(|face| counts[face.group()] % 2 == 1)?;
    Some(format!("an odd number of tiles ({}) match {}", counts[odd.group()], odd.words()))
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (suit, rank) = self.suit_and_rank();
        write!(f, "{suit}-{rank}")
    }
}

impl From<Face> for String {
    fn from(face: Face) -> Self {
        face.to_string()
    }
}

impl TryFrom<String> for Face {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let parts = name.split_once('-').and_then(|(suit, rank)| Some((suit, rank.parse().ok()?)));
        let found = Self::all().find(|face| Some(face.suit_and_rank()) == parts);
        found.ok_or_else(|| {
            format!(
                "“{:.MAX_SHOWN$}” is not a face such as dots-3 or wind-1",
                name.escape_debug().to_string()
            )
        })
    }
}
