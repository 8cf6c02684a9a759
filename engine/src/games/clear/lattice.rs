//! A board's cells, numbered by layers and then by rows.

use super::Arrow;
use crate::Spot;

/// The arrows that lie in a layer, which come first.
const FLAT_ARROWS: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Lattice {
    pub width: usize,
    pub height: usize,
    pub depth: usize,
}

impl Lattice {
    pub fn len(self) -> usize {
        self.width * self.height * self.depth
    }

    pub fn sides(self) -> [usize; 3] {
        [self.width, self.height, self.depth]
    }

    pub fn fits_in(self, other: Self) -> bool {
        self.sides().into_iter().zip(other.sides()).all(|(own, other)| own <= other)
    }

    pub fn arrows(self) -> &'static [Arrow] {
        if self.depth == 1 { &Arrow::ALL[..FLAT_ARROWS] } else { &Arrow::ALL }
    }

    pub fn holds(self, Spot { row, column, layer }: Spot) -> bool {
        usize::from(row) < self.height
            && usize::from(column) < self.width
            && usize::from(layer) < self.depth
    }

    pub fn index(self, Spot { row, column, layer }: Spot) -> usize {
        (usize::from(layer) * self.height + usize::from(row)) * self.width + usize::from(column)
    }

    pub fn spot(self, index: usize) -> Spot {
        let line = index / self.width;
        [line % self.height, index % self.width, line / self.height].map(|at| at as u8).into()
    }

    /// Every cell, in the order of its index.
    pub fn spots(self) -> Vec<Spot> {
        let mut spots = Vec::with_capacity(self.len());
        for layer in 0..self.depth as u8 {
            for row in 0..self.height as u8 {
                spots.extend((0..self.width as u8).map(|column| Spot { row, column, layer }));
            }
        }
        spots
    }

    /// What one step adds to an index.
    pub fn stride(self, arrow: Arrow) -> isize {
        let (row, layer) = (self.width as isize, (self.width * self.height) as isize);
        [-row, row, -1, 1, -layer, layer][arrow as usize]
    }

    /// For each arrow, the cells between `spot` and the edge.
    pub fn room(self, spot: Spot) -> [usize; Arrow::ALL.len()] {
        let [row, column, layer] = <[u8; 3]>::from(spot).map(usize::from);
        [row, self.height - 1 - row, column, self.width - 1 - column, layer, self.depth - 1 - layer]
    }

    /// The indices of those cells, nearest first.
    pub fn lane(self, spot: Spot, arrow: Arrow) -> impl Iterator<Item = usize> {
        let start = self.index(spot);
        let stride = self.stride(arrow);
        (1..self.room(spot)[arrow as usize] as isize + 1)
            .map(move |steps| start.wrapping_add_signed(steps * stride))
    }
}

impl From<[usize; 3]> for Lattice {
    fn from([width, height, depth]: [usize; 3]) -> Self {
        Self { width, height, depth }
    }
}

/// As "7×5", or with layers "4×4×3".
impl std::fmt::Display for Lattice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}×{}", self.width, self.height)?;
        if self.depth > 1 { write!(f, "×{}", self.depth) } else { Ok(()) }
    }
}

/// The arrow from a cell to its neighbour.
pub(super) fn between(from: Spot, to: Spot) -> Option<Arrow> {
    Arrow::ALL.into_iter().find(|&arrow| arrow.beside(from) == to)
}
