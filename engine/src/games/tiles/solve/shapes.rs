//! How a group of tiles can stand on a board of at most 16 cells, whichever tiles they are.
//!
//! A position of the group is a *shape* and an *order*. The shape is the set of cells that the
//! group covers, with the region of other cells that the blank is in. The order is the rank of the
//! permutation that the tiles read as, by rows. A sideways move keeps the order, and a vertical one
//! carries one tile past a few others, so both are table look-ups.

use crate::Direction;

/// The most tiles in a group: its 8! orders just fit in a `u16`.
pub(super) const MAX_GROUP: usize = 8;
/// Every set of 16 cells.
const COVERS: usize = 1 << u16::BITS;
/// A cover's entry is its first shape, and then a region for each of 16 cells, which fills a word.
/// So many cells part into at most eight regions.
const SHAPE_BITS: usize = 16;
const SHAPE_MASK: u64 = (1 << SHAPE_BITS) - 1;
const REGION_BITS: usize = 3;
const REGION_MASK: u64 = (1 << REGION_BITS) - 1;

pub(super) struct Shapes {
    width: usize,
    height: usize,
    /// For each set of cells: its first shape, then each cell's region.
    by_cover: Vec<u64>,
    /// Each shape's cover and region, as sets of cells.
    list: Vec<(u16, u16)>,
    pub orders: usize,
    /// For each pair of places in the reading order, the order after a tile goes between them.
    carries: Vec<u16>,
}

/// A move of one tile of the group, from a shape.
pub(super) struct Edge {
    pub shape: usize,
    /// Names the move's effect on the order; `None` if it has none.
    pub carry: Option<usize>,
}

impl Shapes {
    pub fn new(width: usize, height: usize, tiles: usize) -> Self {
        let cells = width * height;
        let mut shapes = Self {
            width,
            height,
            by_cover: vec![0; COVERS],
            list: Vec::new(),
            orders: (1..=tiles).product(),
            carries: carries(tiles, width),
        };
        let board = (u32::MAX >> (u32::BITS as usize - cells)) as u16;
        for cover in (0..=board).filter(|cover| cover.count_ones() as usize == tiles) {
            let mut entry = shapes.list.len() as u64;
            let mut open = board & !cover;
            let mut index = 0;
            while open != 0 {
                let region = shapes.region(open.trailing_zeros() as usize, open);
                entry |= members(region)
                    .map(|cell| index << (SHAPE_BITS + REGION_BITS * cell))
                    .sum::<u64>();
                shapes.list.push((cover, region));
                (open, index) = (open & !region, index + 1);
            }
            shapes.by_cover[usize::from(cover)] = entry;
        }
        shapes
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    pub fn index(&self) -> Index<'_> {
        let by_cover = self.by_cover[..].try_into().expect("there is an entry for each cover");
        Index { by_cover, orders: self.orders, carries: &self.carries }
    }

    /// What moving a tile between these cells does to the order.
    #[inline(always)]
    pub fn carry(cover: u16, from: usize, to: usize) -> usize {
        let others = cover ^ 1 << from;
        let place = |cell: usize| {
            let [low, high] = (others & ((1 << cell) - 1)).to_le_bytes();
            usize::from(BITS_SET[usize::from(low)] + BITS_SET[usize::from(high)])
        };
        place(from) * MAX_GROUP + place(to)
    }

    /// The order after `carry`, for each order before it.
    pub fn all_carried(&self, carry: usize) -> &[u16] {
        &self.carries[carry * self.orders..][..self.orders]
    }

    pub fn edges(&self, shape: usize) -> impl Iterator<Item = Edge> {
        let (before, region) = self.list[shape];
        members(region).flat_map(move |to| {
            self.neighbours(to).filter(move |from| before >> from & 1 == 1).map(move |from| {
                let cover = before ^ 1 << from ^ 1 << to;
                let carry = Self::carry(before, from, to);
                let carry = (carry / MAX_GROUP != carry % MAX_GROUP).then_some(carry);
                Edge { shape: self.index().shape(cover, from), carry }
            })
        })
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.iter().filter_map(move |way| way.step(cell, self.width, self.height))
    }

    fn region(&self, cell: usize, open: u16) -> u16 {
        let mut region = 0;
        let mut fresh = 1 << cell;
        while fresh != 0 {
            region |= fresh;
            let beside = members(fresh).flat_map(|cell| self.neighbours(cell));
            fresh = beside.fold(0, |set, cell| set | 1 << cell) & open & !region;
        }
        region
    }
}

/// The two look-ups that follow a group through a move.
#[derive(Clone, Copy)]
pub(super) struct Index<'a> {
    by_cover: &'a [u64; COVERS],
    orders: usize,
    carries: &'a [u16],
}

impl Index<'_> {
    #[inline(always)]
    pub fn shape(&self, cover: u16, blank: usize) -> usize {
        let entry = self.by_cover[usize::from(cover)];
        (entry & SHAPE_MASK) as usize
            + (entry >> (SHAPE_BITS + REGION_BITS * blank) & REGION_MASK) as usize
    }

    #[inline(always)]
    pub fn carried(&self, carry: usize, order: usize) -> usize {
        self.carries[carry * self.orders + order].into()
    }
}

/// Baseline x86-64 has no instruction that counts bits.
const BITS_SET: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

fn members(set: u16) -> impl Iterator<Item = usize> {
    crate::util::bits::members(set.into())
}

/// The rank of a sequence of distinct numbers among its permutations, ascending order first.
pub(super) fn order_of(tiles: &[u8]) -> usize {
    (0..tiles.len()).fold(0, |rank, place| {
        let smaller_after = tiles[place..].iter().filter(|&&tile| tile < tiles[place]).count();
        rank * (tiles.len() - place) + smaller_after
    })
}

fn carries(tiles: usize, width: usize) -> Vec<u16> {
    let factorial = |n: usize| (1..=n).product::<usize>();
    let orders = factorial(tiles);
    // Swapping two neighbours changes only their two digits of the rank, in factorial base.
    let swap = |place: usize| -> Vec<u16> {
        let (high, low) = (factorial(tiles - place - 1), factorial(tiles - place - 2));
        let swapped = |order: usize| {
            let (a, b) = (order / high % (tiles - place), order % high / low);
            let (c, d) = if a > b { (b, a - 1) } else { (b + 1, a) };
            (order - a * high - b * low + c * high + d * low) as u16
        };
        (0..orders).map(swapped).collect()
    };
    let swaps: Vec<_> = (0..tiles - 1).map(swap).collect();
    let mut carries = vec![0; MAX_GROUP * MAX_GROUP * orders];
    for from in 0..tiles {
        for to in (0..tiles).filter(|to| to.abs_diff(from) < width) {
            let row = &mut carries[(from * MAX_GROUP + to) * orders..][..orders];
            row.iter_mut().zip(0..).for_each(|(order, same)| *order = same);
            for place in (from..to).chain((to..from).rev()) {
                row.iter_mut().for_each(|order| *order = swaps[place][usize::from(*order)]);
            }
        }
    }
    carries
}
