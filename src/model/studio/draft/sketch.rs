//! A Mahjong layout or the shape of an arrow board, as it is drawn: places in layers.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use unshuffle_art::shaped;
use unshuffle_engine::clear::Shape;
use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{Board, Dial, GameKind, Spot};

use super::Fault;
use crate::model::games::Game;

/// The rows, columns and layers of a layout, in tiles. mah takes no more columns or layers.
const LAYOUT_SIDES: [RangeInclusive<u8>; 3] = [1..=12, 2..=19, 1..=7];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    pub game: GameKind,
    /// Rows, columns and layers, in tiles or cells.
    pub sides: [u8; 3],
    /// A layout's are in half tiles.
    pub spots: Vec<Spot>,
    #[serde(default)]
    pub name: String,
}

impl Sketch {
    /// None for a game that has neither layouts nor shapes.
    pub fn empty(game: GameKind) -> Option<Self> {
        let has = |dial| Game::of(game).has_dial(dial);
        let sides = match (has(Dial::Layout), has(Dial::Shape), has(Dial::Depth)) {
            (true, ..) => [8, 8, 5],
            (_, true, true) => [6, 6, 4],
            (_, true, false) => [12, 12, 1],
            (false, false, _) => return None,
        };
        Some(Self { game, sides, spots: Vec::new(), name: String::new() })
    }

    pub fn of(board: &Board) -> Option<Self> {
        let mut sketch = Self::empty(board.game())?;
        let (width, height) = board.size();
        let sides = match board {
            Board::Mahjong(board) => {
                sketch.spots = Layout::of(board)?.places().into();
                let layers = sketch.spots.iter().map(|it| usize::from(it.layer) + 1).max()?;
                [height.div_ceil(2), width.div_ceil(2), layers.max(sketch.sides[2].into())]
            }
            Board::Clear(board) => {
                sketch.spots = shaped::cells(board).collect();
                [height, width, board.depth()]
            }
            Board::Tiles(_) | Board::Blocks(_) | Board::Connect(_) => return None,
        };
        for (axis, side) in sides.into_iter().enumerate() {
            sketch.sides[axis] =
                side.try_into().ok().filter(|it| sketch.range(axis).contains(it))?;
        }
        Some(sketch)
    }

    pub fn is_layout(&self) -> bool {
        Game::of(self.game).has_dial(Dial::Layout)
    }

    /// The places that a tile or a cell covers along a row or a column.
    pub fn span(&self) -> u8 {
        if self.is_layout() { 2 } else { 1 }
    }

    /// What one of its sides may be.
    pub fn range(&self, axis: usize) -> RangeInclusive<u8> {
        if self.is_layout() {
            return LAYOUT_SIDES[axis].clone();
        }
        let dial = [Dial::Height, Dial::Width, Dial::Depth][axis];
        let bounds = self.game.dials().iter().find(|it| it.dial == dial).and_then(|it| it.bounds);
        bounds.map_or(1..=1, |(least, most)| least as u8..=most as u8)
    }

    /// The last row and column at which something can lie.
    pub fn last_place(&self) -> [u8; 2] {
        [0, 1].map(|axis| self.sides[axis].saturating_sub(1) * self.span())
    }

    fn overlaps(&self) -> impl Fn(Spot, Spot) -> bool + use<> {
        let span = self.span();
        move |a, b| {
            a.layer == b.layer && a.row.abs_diff(b.row) < span && a.column.abs_diff(b.column) < span
        }
    }

    pub fn is_taken(&self, spot: Spot) -> bool {
        let overlaps = self.overlaps();
        self.spots.iter().any(|&other| overlaps(spot, other))
    }

    /// Fills a place if it is free, or clears it.
    pub fn paint(&mut self, spot: Spot, is_filling: bool) {
        let overlaps = self.overlaps();
        if !is_filling {
            self.spots.retain(|&other| !overlaps(spot, other));
        } else if !self.is_taken(spot) {
            self.spots.push(spot);
        }
    }

    /// The place that faces this one across the middle.
    pub fn mirrored(&self, spot: Spot) -> Spot {
        Spot { column: self.last_place()[1].saturating_sub(spot.column), ..spot }
    }

    /// What no longer fits is removed.
    pub fn resize(&mut self, sides: [u8; 3]) {
        self.sides = sides;
        let [row, column] = self.last_place();
        self.spots.retain(|it| it.row <= row && it.column <= column && it.layer < sides[2]);
    }

    /// As a shape file has it.
    pub fn shape_text(&self) -> String {
        let [rows, columns, layers] = self.sides.map(usize::from);
        let mut cells = vec![vec![vec!['.'; columns]; rows]; layers];
        for spot in &self.spots {
            let row = cells
                .get_mut(usize::from(spot.layer))
                .and_then(|it| it.get_mut(usize::from(spot.row)));
            if let Some(cell) = row.and_then(|row| row.get_mut(usize::from(spot.column))) {
                *cell = '#';
            }
        }
        let layer = |rows: Vec<Vec<char>>| {
            rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect()
        };
        cells.into_iter().map(layer).collect::<Vec<String>>().join("\n")
    }

    /// What is still missing, if anything is.
    pub fn check(&self) -> Result<(), Fault> {
        match self.spots.len() {
            0 => Err(Fault::NothingDrawn),
            count if self.is_layout() && count % 2 == 1 => Err(Fault::OddTiles(count)),
            _ => Ok(()),
        }
    }

    /// The dial that asks for boards of this form and its value, or the engine's clause on why not.
    pub fn setting(&self) -> Result<(Dial, String), String> {
        match self.is_layout() {
            true => Layout::new(self.spots.clone())
                .map(|it| (Dial::Layout, it.into()))
                .map_err(|it| it.to_string()),
            false => Shape::read_file(&self.shape_text())
                .map(|it| (Dial::Shape, it.into()))
                .map_err(|it| it.to_string()),
        }
    }
}
