//! Reading a board: as JSON, or a Turtle deal as a line of group numbers.

use serde::Deserialize;

use super::board::Setup;
use super::{Board, Tile, built_in};
use crate::formats::text::{Keys, LineKind, Notes, ReadJson, ReadText, table};
use crate::pairs::{Face, GROUPS};
use crate::util::bits::BitSet;
use crate::{GameKind, Reader, TextError};

/// More numbers than this on a line are not a part of a deal, but meant as a whole one.
const LONGEST_PART: usize = 72;

impl ReadJson for Board {
    const KEYS: Keys = Keys { of_board: &["tiles"], of_item: &["at", "face"] };

    fn from_json(_: GameKind, json: &serde_json::Value) -> Result<Self, serde_json::Error> {
        Self::new(Setup::deserialize(json)?.tiles).map_err(serde::de::Error::custom)
    }
}

impl ReadText for Board {
    fn line_kind(line: &str) -> LineKind {
        let is_heading = table::words(line).eq(["winnable", "groups"]);
        match table::words(line).count() {
            _ if is_heading || table::is_comment(line) => LineKind::Remark,
            count if count > LONGEST_PART => LineKind::Board,
            count => LineKind::Row(count),
        }
    }

    /// A group from 0 to 35 for each of the Turtle's places. A verdict before them is passed over.
    fn read_text(
        _: GameKind,
        lines: &[&str],
        _: &Reader,
        _: &mut Notes,
    ) -> Result<Self, TextError> {
        let lines = lines.iter().filter(|line| Self::line_kind(line) != LineKind::Remark);
        let mut words = lines.flat_map(|line| table::words(line)).peekable();
        words.peek().ok_or(TextError::Empty)?;
        let mut dealt = [0; GROUPS];
        let face = |word: &str| {
            let group = word.parse().ok().filter(|&group: &usize| group < GROUPS);
            let expected = "a group from 0 to 35; any board but a Turtle deal is written as JSON";
            let group = group.ok_or_else(|| TextError::unexpected(word, expected))?;
            dealt[group] += 1;
            Ok(Face::of_group(group, dealt[group] - 1))
        };
        let faces = words.skip_while(|word| ["yes", "no"].contains(word)).map(face);
        let (faces, places) =
            (faces.collect::<Result<Vec<_>, TextError>>()?, built_in::turtle().places());
        if faces.len() != places.len() {
            return Err(TextError::unexpected(
                &format!("{} numbers", faces.len()),
                "a Turtle deal of 144",
            ));
        }
        let tiles = places.iter().zip(faces).map(|(&at, face)| Some(Tile { at, face }));
        Ok(Self { tiles: tiles.collect(), gone: BitSet::default() })
    }
}
