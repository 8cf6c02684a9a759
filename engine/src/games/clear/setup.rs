//! The one way from loose parts, whether JSON or a code, to a valid board.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{FixedParts, NOBODY};
use super::lattice::{Lattice, between};
use super::variant::Variant;
use super::{Board, Piece};
use crate::util::bits::BitSet;
use crate::{GameKind, Spot};

const WALL: u16 = NOBODY - 1;
pub(super) const MIN_SIDE: usize = 3;
/// The largest boards whose pieces can still be told apart on a desktop screen.
pub(super) const MAX_FLAT_SIDE: usize = 40;
pub(super) const MAX_CUBE_SIDE: usize = 12;
pub(super) const MAX_CELLS: usize = MAX_CUBE_SIDE.pow(3);
const _: () = assert!(MAX_FLAT_SIDE.pow(2) <= MAX_CELLS);

/// Why some pieces are not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The width, height and depth, one of which is out of range.
    #[error(
        "a flat board has 3 to 40 cells a side and depth 1, and one of clear-3d has 3 to 12 and a \
         depth up to 12, not {0}×{1}×{2}"
    )]
    Size(usize, usize, usize),
    /// There are more pieces than cells.
    #[error("there are more pieces than cells")]
    TooManyPieces,
    /// A wall is off the board, or the board has layers.
    #[error("the wall at {0} is off the board, or on a board with layers")]
    Wall(Spot),
    /// The piece with this index breaks the law, as the words say.
    #[error("piece {0} {1}")]
    Piece(usize, String),
}

/// A board's parts before they are checked. A piece that has left is `None`.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub(super) struct Setup {
    pub width: usize,
    pub height: usize,
    pub depth: Option<usize>,
    pub pieces: Vec<Option<Piece>>,
    pub walls: Option<Vec<Spot>>,
}

impl Setup {
    pub fn check(self, game: GameKind) -> Result<Board, BoardError> {
        let Self { width, height, pieces, .. } = &self;
        let depth = self.depth.unwrap_or(1);
        let largest = Variant::of(game).largest();
        let (sides, deepest) = (MIN_SIDE..=largest.width, largest.depth);
        if !sides.contains(width) || !sides.contains(height) || !(1..=deepest).contains(&depth) {
            return Err(BoardError::Size(*width, *height, depth));
        }
        let lattice = Lattice { width: *width, height: *height, depth };
        if pieces.len() > lattice.len() {
            return Err(BoardError::TooManyPieces);
        }
        let mut owners = vec![NOBODY; lattice.len()];
        for &wall in self.walls.iter().flatten() {
            if depth > 1 || !lattice.holds(wall) {
                return Err(BoardError::Wall(wall));
            }
            owners[lattice.index(wall)] = WALL;
        }
        for (index, piece) in pieces.iter().enumerate() {
            let Some(piece) = piece else { continue };
            place(lattice, &mut owners, index as u16, piece)
                .map_err(|fault| BoardError::Piece(index, fault))?;
        }
        let walls = (0..lattice.len()).filter(|&cell| owners[cell] == WALL);
        Ok(Board::new_unchecked(
            game,
            lattice,
            self.pieces,
            walls.map(|at| lattice.spot(at)).collect(),
        ))
    }
}

fn place(lattice: Lattice, owners: &mut [u16], index: u16, piece: &Piece) -> Result<(), String> {
    if piece.cells.is_empty() {
        return Err("has no cells".into());
    }
    for &spot in &piece.cells {
        if !lattice.holds(spot) {
            return Err(format!("is off the board at {spot}"));
        }
        match std::mem::replace(&mut owners[lattice.index(spot)], index) {
            NOBODY => {}
            WALL => return Err(format!("overlaps a wall at {spot}")),
            other => return Err(format!("overlaps piece {other} at {spot}")),
        }
    }
    let links: Vec<_> = piece.cells.windows(2).map(|pair| between(pair[1], pair[0])).collect();
    let meets = |owner| lattice.lane(piece.head(), piece.arrow).any(|cell| owners[cell] == owner);
    let is_line = !links.is_empty() && links.iter().all(|link| *link == links[0]);
    let faults = [
        (links.contains(&None), "is broken: each cell must touch the one before it"),
        (!lattice.arrows().contains(&piece.arrow), "points out of a flat board"),
        (meets(WALL), "points at a wall"),
        (meets(index), "points at its own body"),
        (is_line && !piece.is_straight(), "is straight, so it must point along its length"),
    ];
    faults.into_iter().find(|(applies, _)| *applies).map_or(Ok(()), |(_, fault)| Err(fault.into()))
}

impl Board {
    /// From parts that are known to keep the law.
    pub(super) fn new_unchecked(
        game: GameKind,
        lattice: Lattice,
        pieces: Vec<Option<Piece>>,
        walls: Vec<Spot>,
    ) -> Self {
        let mut owners = vec![NOBODY; lattice.len()];
        let mut gone = BitSet::default();
        for (index, piece) in pieces.iter().enumerate() {
            match piece {
                Some(it) => {
                    it.cells.iter().for_each(|&at| owners[lattice.index(at)] = index as u16)
                }
                None => gone.add(index),
            }
        }
        Self { fixed: Arc::new(FixedParts { game, lattice, pieces, walls, owners }), gone }
    }
}

impl Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let pieces = (0..self.fixed.pieces.len()).map(|at| self.piece(at).cloned()).collect();
        let depth = Some(self.depth());
        let walls = Some(self.walls().to_vec());
        Setup { width: self.width(), height: self.height(), depth, pieces, walls }.serialize(to)
    }
}
