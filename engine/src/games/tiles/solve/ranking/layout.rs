//! A position as a row of bytes, from which a ranking reads its features quickly.
//!
//! The row has a grid of marks for each [`Pairing`], and then the tile in each cell. The first grid
//! has a tile's mark in its cell, and the second in its home. Walls surround both, so that every cell
//! has all its [`NEAR`] cells.

use super::features::{self, BLANK, Mark, NEAR, PAIRINGS, Pairing, REACH, WALL};
use crate::tiles::Board;
use crate::util::hash::scramble;

/// All that follows from a tile lying in a cell. The blank is tile 0.
#[derive(Clone, Copy)]
pub struct Placement {
    pub key: u64,
    pub single: u16,
    pub mark: Mark,
    pub distance: u8,
}

pub struct Layout {
    pub cells: usize,
    /// Of one grid, with its walls.
    grid_bytes: usize,
    /// Where each cell is in a grid.
    in_grid: Vec<usize>,
    /// The steps in a grid to the cells of [`NEAR`].
    near_steps: [isize; NEAR.len()],
    /// By tile, then by cell.
    placements: Vec<Placement>,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let (width, cells) = (board.width(), board.cells().len());
        // The wall at the end of a row also serves as that before the next.
        let stride = width + REACH;
        let placement = |index: usize| {
            let (tile, cell) = (index / cells, index % cells);
            let home = (tile + cells - 1) % cells;
            let rows = (home / width) as isize - (cell / width) as isize;
            let columns = (home % width) as isize - (cell % width) as isize;
            Placement {
                key: scramble(index as u64),
                single: features::single(tile == 0, (rows, columns)) as u16,
                mark: if tile == 0 { BLANK } else { features::mark((rows, columns)) },
                distance: board.distance_home(tile, cell) as u8,
            }
        };
        let in_grid = |cell: usize| (REACH + cell / width) * stride + REACH + cell % width;
        Self {
            cells,
            grid_bytes: (board.height() + 2 * REACH) * stride + REACH,
            in_grid: (0..cells).map(in_grid).collect(),
            near_steps: NEAR.map(|(rows, columns)| rows * stride as isize + columns),
            placements: (0..cells * cells).map(placement).collect(),
        }
    }

    /// Of one position.
    pub fn bytes(&self) -> usize {
        self.tiles_start() + self.cells
    }

    #[inline(always)]
    fn tiles_start(&self) -> usize {
        PAIRINGS.len() * self.grid_bytes
    }

    #[inline(always)]
    fn place(&self, pairing: Pairing, cell: usize) -> usize {
        pairing as usize * self.grid_bytes + self.in_grid[cell]
    }

    #[inline(always)]
    pub fn placement(&self, tile: usize, cell: usize) -> Placement {
        self.placements[tile * self.cells + cell]
    }

    pub fn position(&self, board: &Board) -> Vec<u8> {
        let mut position = vec![WALL; self.bytes()];
        for (cell, &tile) in board.cells().iter().enumerate() {
            self.put(&mut position, tile.into(), cell);
        }
        position
    }

    #[inline(always)]
    fn put(&self, position: &mut [u8], tile: usize, cell: usize) {
        let home = tile.checked_sub(1).unwrap_or(self.cells - 1);
        let mark = self.placement(tile, cell).mark;
        position[self.place(Pairing::Cells, cell)] = mark;
        position[self.place(Pairing::Homes, home)] = mark;
        position[self.tiles_start() + cell] = tile as u8;
    }

    /// Slides the tile `from` a cell `to` the blank's.
    #[inline(always)]
    pub fn slide(&self, position: &mut [u8], from: usize, to: usize) {
        self.put(position, self.tile(position, from), to);
        self.put(position, 0, from);
    }

    #[inline(always)]
    pub fn tile(&self, position: &[u8], cell: usize) -> usize {
        position[self.tiles_start() + cell].into()
    }

    /// The marks near a cell, in the order of [`NEAR`].
    #[inline(always)]
    pub fn near(&self, position: &[u8], pairing: Pairing, cell: usize) -> [Mark; NEAR.len()] {
        let place = self.place(pairing, cell);
        std::array::from_fn(|near| position[place.wrapping_add_signed(self.near_steps[near])])
    }

    pub fn singles(&self, position: &[u8]) -> impl Iterator<Item = usize> {
        (0..self.cells).map(|cell| self.placement(self.tile(position, cell), cell).single.into())
    }

    /// Calls `visit` once with each pair of the position, those with a wall included.
    pub fn visit_pairs(&self, position: &[u8], mut visit: impl FnMut(usize)) {
        for pairing in PAIRINGS {
            for cell in 0..self.cells {
                let mark = position[self.place(pairing, cell)];
                for (near, other) in self.near(position, pairing, cell).into_iter().enumerate() {
                    if self.near_steps[near] > 0 || other == WALL {
                        visit(features::pair(pairing, mark, near, other));
                    }
                }
            }
        }
    }
}
