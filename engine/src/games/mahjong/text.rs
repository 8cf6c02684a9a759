//! A board drawn layer by layer, and a Turtle deal read as a line of group numbers.

use std::fmt;

use super::{Board, Tile, built_in};
use crate::TextError;
use crate::formats::text::{LineKind, table};
use crate::pairs::{Face, GROUPS};
use crate::util::bits::BitSet;

/// More numbers than this on a line are not a part of a deal, but meant as a whole one.
const LONGEST_PART: usize = 72;

pub(super) fn line_kind(line: &str) -> LineKind {
    let is_heading = table::words(line).eq(["winnable", "groups"]);
    match table::words(line).count() {
        _ if is_heading || table::is_comment(line) => LineKind::Remark,
        count if count > LONGEST_PART => LineKind::Board,
        count => LineKind::Row(count),
    }
}

/// A group from 0 to 35 for each of the Turtle's places. A verdict before them is passed over.
pub(super) fn read(lines: &[&str]) -> Result<Board, TextError> {
    let lines = lines.iter().filter(|line| line_kind(line) != LineKind::Remark);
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
    Ok(Board { tiles: tiles.collect(), gone: BitSet::default() })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tiles: Vec<_> = self.tiles().map(|(_, tile)| tile).collect();
        tiles.sort_by_key(|tile| (tile.at.layer, tile.at.row, tile.at.column));
        for layer in tiles.chunk_by(|a, b| a.at.layer == b.at.layer) {
            write!(f, "L{:<2}", layer[0].at.layer)?;
            (0..self.width() - 1).step_by(2).try_for_each(|column| write!(f, "{column:4}"))?;
            for row in layer.chunk_by(|a, b| a.at.row == b.at.row) {
                write!(f, "\n{:3}", row[0].at.row)?;
                let mut written = 0;
                for tile in row {
                    let end = 2 * usize::from(tile.at.column) + 4;
                    write!(f, "{:>1$}", tile.face.symbol(), end - written)?;
                    written = end;
                }
            }
            f.write_str("\n\n")?;
        }
        writeln!(f, "d dots, b bamboo, c characters, W wind, D dragon, F flower, S season")
    }
}
