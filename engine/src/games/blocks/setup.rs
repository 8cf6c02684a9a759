//! The one way from loose parts, whether text, JSON or a code, to a valid board.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{FixedParts, NAMES, is_name};
use super::variant::Variant;
use super::{Board, Metric, Piece, grid};
use crate::util::bits::members;
use crate::{Cell, GameKind};

pub(super) const SIDES: RangeInclusive<usize> = 3..=grid::SIDE;
/// The longest side of Klotski's hero.
pub(super) const MAX_HERO_SIDE: usize = 2;

/// Why some blocks are not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The width and height, one of which is out of range.
    #[error("a board has 3 to 8 cells a side, not {0}×{1}")]
    Size(usize, usize),
    /// There is no piece 0, or none named `A`.
    #[error(
        "there is no hero: call it A, or name its letter with --hero; in JSON it is the first piece"
    )]
    NoHero,
    /// Something, named in words, is not wholly on the board.
    #[error("{0} is not on the board")]
    Outside(String),
    /// Something, named in words, stands on a cell that is taken.
    #[error("{0} overlaps another piece or a wall at {1}")]
    Overlap(String, Cell),
    /// The cells with this name are not one rectangle.
    #[error("piece {0} is bent: a piece must be a rectangle")]
    Bent(char),
    /// The cells with this name do not touch.
    #[error("piece {0} is split: each piece needs a name of its own")]
    Split(char),
    /// Klotski's hero is too large.
    #[error("Klotski's hero has 1 or 2 cells a side; --hero names another piece")]
    HeroSize,
    /// Gridlock's target is not where the hero's lane meets the edge.
    #[error(
        "Gridlock's exit must be at an end of the hero's lane, and the hero must lie in a row \
         unless --target says where it goes; --hero names another piece"
    )]
    Exit,
    /// The names are not one distinct letter or digit for each piece.
    #[error("the names must be one distinct letter or digit for each piece, other than o and x")]
    Names,
}

/// A board's parts before they are checked.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub(super) struct Setup {
    pub width: usize,
    pub height: usize,
    pub metric: Option<Metric>,
    pub pieces: Vec<Piece>,
    pub walls: Option<Vec<Cell>>,
    pub plates: Option<Vec<Cell>>,
    pub target: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<String>,
}

impl Setup {
    pub fn check(self, game: GameKind) -> Result<Board, BoardError> {
        let Self { width, height, pieces, .. } = self;
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(BoardError::Size(width, height));
        }
        let hero = *pieces.first().ok_or(BoardError::NoHero)?;
        let place = |taken: u64, piece: Piece, name: &dyn Fn() -> String| {
            if !piece.fits(width, height) {
                return Err(BoardError::Outside(name()));
            }
            match members(piece.cells() & taken).next() {
                Some(cell) => Err(BoardError::Overlap(name(), grid::cell(cell))),
                None => Ok(piece.cells()),
            }
        };
        let marks = |cells: Option<Vec<Cell>>, taken, kind: &str| {
            cells.iter().flatten().try_fold(0, |set, &at| {
                Ok(set
                    | place(taken, Piece { at, size: [1, 1] }, &|| format!("the {kind} at {at}"))?)
            })
        };
        let walls = marks(self.walls, 0, "wall")?;
        let plates = marks(self.plates, walls, "plate")?;
        pieces.iter().enumerate().try_fold(walls, |taken, (index, &piece)| {
            Ok(taken | place(taken, piece, &|| format!("piece {index}"))?)
        })?;

        let variant = Variant::of(game);
        let target = self.target.unwrap_or_else(|| usual_target(variant, width, height, hero));
        // A wall on the target makes a board unsolvable, not wrong.
        place(0, Piece { at: target, ..hero }, &|| "the target".into())?;
        let metric = self.metric.unwrap_or(Metric::usual(variant));
        let names = checked_names(self.names, pieces.len())?;
        let fixed = FixedParts { variant, width, height, metric, walls, plates, target, names };
        check_hero(&fixed, hero)?;
        Ok(Board { pieces, fixed: Arc::new(fixed) })
    }
}

/// The right end of the hero's row in Gridlock; the bottom centre, rounded left, in Klotski.
pub(super) fn usual_target(variant: Variant, width: usize, height: usize, hero: Piece) -> Cell {
    let (row, column) = ((height - hero.rows()) as u8, (width - hero.columns()) as u8);
    match variant {
        Variant::Gridlock => Cell { row: hero.at.row, column },
        Variant::Klotski => Cell { row, column: column / 2 },
    }
}

fn check_hero(fixed: &FixedParts, hero: Piece) -> Result<(), BoardError> {
    let Cell { row, column } = fixed.target;
    let (sideways, upright) = fixed.axes(hero.size);
    let at_side = column == 0 || usize::from(column) + hero.columns() == fixed.width;
    let at_end = row == 0 || usize::from(row) + hero.rows() == fixed.height;
    // A square hero has no lane of its own, so any edge will do.
    let is_exit = sideways && at_side && (upright || row == hero.at.row)
        || upright && at_end && (sideways || column == hero.at.column);
    match fixed.variant {
        Variant::Gridlock if !is_exit => Err(BoardError::Exit),
        Variant::Klotski if hero.rows().max(hero.columns()) > MAX_HERO_SIDE => {
            Err(BoardError::HeroSize)
        }
        Variant::Gridlock | Variant::Klotski => Ok(()),
    }
}

fn checked_names(names: Option<String>, count: usize) -> Result<Vec<char>, BoardError> {
    let Some(names) = names.filter(|names| !names.chars().eq(NAMES.chars().take(count))) else {
        return Ok(Vec::new());
    };
    let names: Vec<_> = names.chars().collect();
    let is_good = |at: usize| is_name(names[at]) && !names[..at].contains(&names[at]);
    if names.len() == count && (0..count).all(is_good) { Ok(names) } else { Err(BoardError::Names) }
}

impl Board {
    pub(super) fn setup(&self) -> Setup {
        let names = &self.fixed.names;
        Setup {
            width: self.width(),
            height: self.height(),
            metric: Some(self.metric()),
            pieces: self.pieces.clone(),
            walls: Some(self.walls()),
            plates: Some(self.plates()),
            target: Some(self.target()),
            names: (!names.is_empty()).then(|| names.iter().collect()),
        }
    }
}

impl Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.setup().serialize(to)
    }
}
