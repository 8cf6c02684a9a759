//! The way back through the layers of a beam search.

use crate::Direction;
use crate::tiles::Board;

/// A position of a layer: its parent's place in the layer before, and its blank.
#[derive(Clone, Copy)]
pub(super) struct Link(u32);

impl Link {
    /// The place is below 2²⁴.
    pub fn new(parent: u32, blank: u8) -> Self {
        Self(parent << u8::BITS | u32::from(blank))
    }
}

/// The moves to a place in the last layer.
pub(super) fn way_to(board: &Board, layers: &[Vec<Link>], mut place: usize) -> Vec<Direction> {
    let trail = layers.iter().rev().map(|layer| {
        let Link(link) = layer[place];
        place = (link >> u8::BITS) as usize;
        usize::from(link as u8)
    });
    board.moves_along(trail.collect::<Vec<_>>().into_iter().rev())
}
