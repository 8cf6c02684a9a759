//! Layouts that are built from a seed.
//!
//! The ground is a column of centred rows, whose widths wander and some of which have gaps. Each
//! layer above it takes the places that are wholly supported and lie deepest inside the one below,
//! together with their mirror images, so the heap rises to ridges that follow its outline. A heap
//! that misses the number of tiles, falls apart or is dull is thrown away, and another is drawn.
//!
//! Stability: recipes depend on every draw and every constant here.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::Layout;
use super::deal::Dealer;
use super::layout::tidied;
use crate::Spot;
use crate::util::random::{CERTAIN, Random};

/// The sizes that can be built, if they are even.
pub(super) const TILES: RangeInclusive<usize> = 8..=160;
/// The most rows and columns of whole tiles, and the most layers, that an upright phone has room for.
pub(super) const MAX_SIDE: usize = 8;
const MAX_LAYERS: u8 = 5;
/// The tiles on the ground: a few, and one for every so many of the heap, give or take the slack.
/// More ground is easier to play, but leaves less room for gaps in the outline.
const LEAST_GROUND: usize = 8;
const TILES_PER_GROUND: usize = 4;
const GROUND_SLACK: usize = 3;
/// The most of the outline's box that the ground fills, out of [`CERTAIN`]. Any fuller is a slab.
const MAX_FILL: usize = 800;
/// So many rows of one tile, one after the other, make a stalk, which is dull to play.
const STALK_ROWS: usize = 3;
/// How a row's width differs from the last, and the weight of that. An odd step shifts the row by
/// half a tile, and a long one makes wings or a waist.
const WIDTH_STEPS: [(isize, usize); 9] =
    [(-4, 1), (-3, 1), (-2, 3), (-1, 3), (0, 3), (1, 3), (2, 3), (3, 1), (4, 1)];
/// Chances, out of [`CERTAIN`]: that the bottom mirrors the top, that a row has a gap on each side
/// of the middle or one across it, and that a layer may straddle the tiles below.
const FLIP_CHANCE: usize = 350;
const GAP_CHANCE: usize = 400;
const STRADDLE_CHANCE: usize = 500;
/// The widest half of a gap, in tiles.
const MAX_GAP: usize = 2;
/// The share of the tiles still to be laid that a layer takes at most, out of [`CERTAIN`], from the
/// second layer up. It leaves each layer smaller than the last, so the heap has terraces.
const LAYER_SHARES: [usize; MAX_LAYERS as usize - 1] = [450, 600, 750, CERTAIN];
/// A layer may always take this many, so that a small heap does not end in a spire.
const LEAST_LAYER: usize = 6;
/// From this layer up, a tile with no neighbour is a spire. More than a few look ragged.
const SPIRE_LAYER: u8 = 3;
const MAX_SPIRES: usize = 2;
/// Tiles within this many half tiles count towards how deep inside a layer a place lies.
const REACH: u8 = 3;

/// A symmetric, connected heap of exactly `tiles`, an even number in [`TILES`], that can be emptied.
pub(super) fn build(tiles: usize, random: &mut Random) -> Layout {
    // Chosen once, since mirrored heaps are thrown away more often than others.
    let is_flipped = random.below(CERTAIN) < FLIP_CHANCE;
    loop {
        if let Some(layout) = draw(tiles, is_flipped, random) {
            return layout;
        }
    }
}

fn draw(tiles: usize, is_flipped: bool, random: &mut Random) -> Option<Layout> {
    let mut heap = Heap::ground(tiles, is_flipped, random)?;
    for layer in 1..MAX_LAYERS {
        heap.add_layer(layer, tiles, random);
    }
    let is_good = heap.places.len() == tiles
        && heap.is_terraced()
        && Dealer::new(&heap.places).record(random).is_ok();
    is_good.then(|| Layout(tidied(heap.places)))
}

struct Heap {
    places: Vec<Spot>,
    /// In half tiles. The first row and column are 0.
    last_row: u8,
    last_column: u8,
    /// Whether its bottom mirrors its top.
    is_flipped: bool,
}

impl Heap {
    /// The lowest layer of a heap of `tiles`, unless this draw is of no use.
    fn ground(tiles: usize, is_flipped: bool, random: &mut Random) -> Option<Self> {
        let wanted = LEAST_GROUND + tiles / TILES_PER_GROUND;
        let height = (wanted.isqrt() + 1 + random.below(3)).min(MAX_SIDE);
        let mut rows = rows(height, random);
        if is_flipped {
            for row in 0..height / 2 {
                rows[height - 1 - row] = rows[row].clone();
            }
        }
        let width = rows.iter().map(Vec::len).max()?;
        let mut places = Vec::new();
        for (row, cells) in rows.iter().enumerate() {
            let columns = (width - cells.len()..).step_by(2);
            for (column, _) in columns.zip(cells).filter(|(_, is_laid)| **is_laid) {
                places.push(Spot { row: 2 * row as u8, column: column as u8, layer: 0 });
            }
        }
        let is_good = places.len().abs_diff(wanted) <= GROUND_SLACK
            && places.len() < tiles
            && places.len() * CERTAIN <= MAX_FILL * width * height
            && 2 * width > height
            && !rows.windows(STALK_ROWS).any(|rows| rows.iter().all(|row| row.len() == 1))
            && is_connected(&places);
        let last_row = 2 * (height as u8 - 1);
        let last_column = 2 * (width as u8 - 1);
        is_good.then_some(Self { places, last_row, last_column, is_flipped })
    }

    fn add_layer(&mut self, layer: u8, tiles: usize, random: &mut Random) {
        let left = tiles - self.places.len();
        let share = left * LAYER_SHARES[usize::from(layer) - 1] / CERTAIN;
        let mut room = share.max(LEAST_LAYER).min(left);
        let below: Vec<_> =
            self.places.iter().copied().filter(|it| it.layer + 1 == layer).collect();
        let may_straddle = random.below(CERTAIN) < STRADDLE_CHANCE;
        let mut offered = if may_straddle { self.supported(&below) } else { below.clone() };
        random.shuffle(&mut offered);
        offered.sort_by_cached_key(|&place| {
            Reverse(below.iter().filter(|&&other| is_within(REACH, place, other)).count())
        });
        for place in offered {
            let images = self.images(Spot { layer, ..place });
            let mut others = self.places.iter().chain(&images[1..]);
            let is_taken = others.any(|&it| it.layer == layer && is_within(1, it, images[0]));
            if !is_taken && images.len() <= room {
                room -= images.len();
                self.places.extend(images);
            }
        }
    }

    /// Whether each layer is smaller than the one below, and few spires stand out of them.
    fn is_terraced(&self) -> bool {
        let layers: Vec<_> = self.places.chunk_by(|a, b| a.layer == b.layer).collect();
        let mut spires = 0;
        for layer in layers.iter().skip(SPIRE_LAYER.into()) {
            let is_lone = |tile: &&Spot| !layer.iter().any(|other| touch(**tile, *other));
            spires += layer.iter().filter(is_lone).count();
        }
        spires <= MAX_SPIRES && layers.is_sorted_by(|below, above| below.len() > above.len())
    }

    /// The places whose four quarters all lie on tiles of `below`.
    fn supported(&self, below: &[Spot]) -> Vec<Spot> {
        let is_covered = |row: u8, column: u8| {
            let spans = |start: u8, at: u8| (start..start + 2).contains(&at);
            below.iter().any(|tile| spans(tile.row, row) && spans(tile.column, column))
        };
        let mut places = Vec::new();
        for row in 0..=self.last_row {
            for column in 0..=self.last_column {
                let quarters = [(0, 0), (0, 1), (1, 0), (1, 1)];
                if quarters.iter().all(|(down, along)| is_covered(row + down, column + along)) {
                    places.push(Spot { row, column, layer: 0 });
                }
            }
        }
        places
    }

    /// A place, and then its mirror images that differ from it.
    fn images(&self, place: Spot) -> Vec<Spot> {
        let mut rows = vec![place.row];
        if self.is_flipped {
            rows.push(self.last_row - place.row);
        }
        let mut images = Vec::new();
        for row in rows {
            for column in [place.column, self.last_column - place.column] {
                let image = Spot { row, column, ..place };
                if !images.contains(&image) {
                    images.push(image);
                }
            }
        }
        images
    }
}

/// For each row of the ground, which of its cells hold a tile. None is wider than they are many.
fn rows(height: usize, random: &mut Random) -> Vec<Vec<bool>> {
    let mut width = 1 + random.below(height);
    let mut rows = Vec::new();
    for _ in 0..height {
        let mut cells = vec![true; width];
        // A gap leaves the ends of its row.
        let inner_half = (width - 1) / 2;
        if inner_half > 0 && random.below(CERTAIN) < GAP_CHANCE {
            let first = 1 + random.below(inner_half);
            let last = (first + random.below(MAX_GAP)).min(inner_half);
            for cell in first..=last {
                cells[cell] = false;
                cells[width - 1 - cell] = false;
            }
        }
        rows.push(cells);
        width = width.saturating_add_signed(random.weighted(&WIDTH_STEPS)).clamp(1, height);
    }
    rows
}

fn is_within(half_tiles: u8, a: Spot, b: Spot) -> bool {
    a.row.abs_diff(b.row) <= half_tiles && a.column.abs_diff(b.column) <= half_tiles
}

/// Whether two tiles of a layer share some of an edge. A corner is not enough.
fn touch(a: Spot, b: Spot) -> bool {
    let apart = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
    matches!(apart, (2, 0 | 1) | (0 | 1, 2))
}

fn is_connected(ground: &[Spot]) -> bool {
    let mut apart = ground.to_vec();
    let mut reached = Vec::from_iter(apart.pop());
    while let Some(tile) = reached.pop() {
        reached.extend(apart.extract_if(.., |other| touch(tile, *other)));
    }
    apart.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The search has no bound, so a rule that leaves a size without a heap would hang it.
    #[test]
    fn every_size_turns_up_soon_flipped_or_not() {
        let mut random = Random::new("sizes");
        for tiles in TILES.step_by(2) {
            for is_flipped in [false, true] {
                let found = (0..20_000).any(|_| draw(tiles, is_flipped, &mut random).is_some());
                assert!(found, "{tiles} tiles, flipped: {is_flipped}");
            }
        }
    }
}
