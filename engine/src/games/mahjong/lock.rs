//! Tiles that lock each other.
//!
//! A set of tiles is a lock if each of them is held by others of the set, or else all its matches are.
//! None of them can then be the first to leave. The largest lock is what remains when tiles that
//! break this rule are dropped, again and again. A position without a lock may still be lost.

use super::Board;
use super::board::{Contact, contact};
use crate::pairs::GROUPS;

/// A tile that is left.
struct Held {
    index: usize,
    group: usize,
    /// The tiles that touch it, by their places in the list of all.
    by: Vec<(usize, Contact)>,
}

impl Board {
    /// Tiles that lock each other, so that the game is lost, and of which none can be spared. It is empty
    /// if there are none.
    pub fn lock(&self) -> Vec<usize> {
        let tiles = self.held_tiles();
        let mut lock = largest_lock(&tiles, vec![true; tiles.len()]);
        for spared in 0..tiles.len() {
            let mut others = lock.clone();
            if std::mem::take(&mut others[spared]) {
                let smaller = largest_lock(&tiles, others);
                if smaller.contains(&true) {
                    lock = smaller;
                }
            }
        }
        tiles.iter().zip(lock).filter(|(_, is_in)| *is_in).map(|(tile, _)| tile.index).collect()
    }

    pub(super) fn has_a_lock(&self) -> bool {
        let tiles = self.held_tiles();
        largest_lock(&tiles, vec![true; tiles.len()]).contains(&true)
    }

    fn held_tiles(&self) -> Vec<Held> {
        let places: Vec<_> = self.tiles().map(|(_, tile)| tile.at).collect();
        let held = self.tiles().map(|(index, tile)| {
            let others = places.iter().enumerate();
            let by = others.filter_map(|(other, &at)| Some((other, contact(tile.at, at)?)));
            Held { index, group: tile.face.group(), by: by.collect() }
        });
        held.collect()
    }
}

/// `set` says of each tile whether it may be in the lock, and the answer whether it is.
fn largest_lock(tiles: &[Held], mut set: Vec<bool>) -> Vec<bool> {
    loop {
        let is_loose = |(tile, &is_in): (&Held, &bool)| {
            let touches = |side| tile.by.iter().any(|&(other, it)| it == side && set[other]);
            !is_in
                || !(touches(Contact::Above) || touches(Contact::Left) && touches(Contact::Right))
        };
        let loose: Vec<_> = tiles.iter().zip(&set).map(is_loose).collect();
        let mut loose_in_group = [0_usize; GROUPS];
        for (tile, &is_loose) in tiles.iter().zip(&loose) {
            loose_in_group[tile.group] += usize::from(is_loose);
        }
        let mut has_shrunk = false;
        for (place, tile) in tiles.iter().enumerate() {
            if loose[place] && loose_in_group[tile.group] > 1 {
                has_shrunk |= std::mem::take(&mut set[place]);
            }
        }
        if !has_shrunk {
            return set;
        }
    }
}
