//! A shape at one size.

use crate::CodeError;
use crate::clear::lattice::Lattice;
use crate::clear::variant::Variant;
use crate::formats::code;

/// In a code: a side of up to 64, less one.
const SIDE_BITS: u32 = 6;

/// For each cell of a lattice, whether it belongs to the shape. At least one does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::games::clear) struct Mask {
    pub lattice: Lattice,
    pub cells: Vec<bool>,
}

impl Mask {
    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&is_in| is_in).count()
    }

    fn at(&self, [column, row, layer]: [usize; 3]) -> bool {
        self.cells[(layer * self.lattice.height + row) * self.lattice.width + column]
    }

    fn from_fn(lattice: Lattice, is_in: impl Fn([usize; 3]) -> bool) -> Self {
        Self { lattice, cells: places(lattice).map(is_in).collect() }
    }

    /// Without empty rows, columns and layers round it.
    pub fn cropped(&self) -> Self {
        let along = |axis: usize| {
            places(self.lattice).filter(|&place| self.at(place)).map(move |place| place[axis])
        };
        let first = [0, 1, 2].map(|axis| along(axis).min().unwrap_or(0));
        let sides = [0, 1, 2].map(|axis| along(axis).max().unwrap_or(0) + 1 - first[axis]);
        Self::from_fn(sides.into(), |place| self.at([0, 1, 2].map(|it| place[it] + first[it])))
    }

    /// In the middle of a lattice that is at least as large.
    pub fn centred(&self, lattice: Lattice) -> Self {
        let (inner, outer) = (self.lattice.sides(), lattice.sides());
        Self::from_fn(lattice, |place| {
            let within = [0, 1, 2].map(|it| place[it].wrapping_sub((outer[it] - inner[it]) / 2));
            (0..3).all(|axis| within[axis] < inner[axis]) && self.at(within)
        })
    }

    /// At another size: a cell belongs to it if the shape covers at least half of that cell. If
    /// that leaves none, the fullest cells do.
    pub fn scaled(&self, lattice: Lattice) -> Self {
        let (old, new) = (self.lattice.sides(), lattice.sides());
        // An axis is cut into `old * new` parts, so that the cells of both sizes are whole parts.
        let overlaps = |axis: usize, at: usize| {
            let (from, to) = (at * old[axis], (at + 1) * old[axis]);
            (from / new[axis]..to.div_ceil(new[axis])).map(move |source| {
                (source, to.min((source + 1) * new[axis]) - from.max(source * new[axis]))
            })
        };
        let cover = |[column, row, layer]: [usize; 3]| {
            let mut parts = 0;
            for (layer, deep) in overlaps(2, layer) {
                for (row, high) in overlaps(1, row) {
                    for (column, wide) in overlaps(0, column) {
                        parts += usize::from(self.at([column, row, layer])) * wide * high * deep;
                    }
                }
            }
            parts
        };
        let covers: Vec<_> = places(lattice).map(cover).collect();
        let enough = self.lattice.len().div_ceil(2).min(covers.iter().copied().max().unwrap_or(0));
        Self { lattice, cells: covers.into_iter().map(|parts| parts >= enough).collect() }
    }

    /// Stability: see `crate::formats::code`.
    pub fn code(&self) -> String {
        let mut bits = code::begin();
        self.lattice.sides().iter().for_each(|side| bits.put(side - 1, SIDE_BITS));
        self.cells.iter().for_each(|&is_in| bits.put(is_in.into(), 1));
        bits.into_text()
    }

    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let mut bits = code::open(text)?;
        let mut side = || bits.take(SIDE_BITS).map(|side| side + 1);
        let lattice = Lattice { width: side()?, height: side()?, depth: side()? };
        let largest = if lattice.depth > 1 { Variant::Cubes } else { Variant::Flat }.largest();
        if !lattice.fits_in(largest) {
            return Err(CodeError::NotCanonical);
        }
        let cells = (0..lattice.len()).map(|_| Ok(bits.take(1)? == 1));
        let mask = Self { lattice, cells: cells.collect::<Result<_, CodeError>>()? };
        if mask.count() > 0 && mask.code() == text {
            Ok(mask)
        } else {
            Err(CodeError::NotCanonical)
        }
    }
}

/// The column, row and layer of every cell, in the order of its index.
fn places(lattice: Lattice) -> impl Iterator<Item = [usize; 3]> {
    let Lattice { width, height, .. } = lattice;
    (0..lattice.len()).map(move |at| [at % width, at / width % height, at / width / height])
}
