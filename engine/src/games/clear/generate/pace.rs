//! Choosing lanes so that depth grows at an even pace. About as many pieces are then free at a time
//! as are placed at each level of depth, from the first tap to the last.

use super::grid::Lane;
use super::peel::Peeler;
use crate::util::hash::scramble;
use crate::util::random::SALT_BITS;

/// What a lane loses for each level that it is off the pace. More holds the pace better, and
/// leaves more ropes of a single cell.
const OFF_PACE_PENALTY: f64 = 2.0;
/// What it loses for pointing the way that the last piece did, and for each piece beside its head
/// that points that way: a queue or a flock is too easy to see through.
const QUEUE_PENALTY: i32 = 8;
const FLOCK_PENALTY: i32 = 7;
/// Chance adds less than this to its score.
const JITTER: u64 = 8;

impl Peeler<'_> {
    /// The best of all open lanes, when `pace` pieces are placed at each level.
    pub(super) fn paced(&mut self, pace: f64) -> Option<Lane> {
        let due = self.peeled.pieces.len() as f64 / pace;
        let last_arrow = self.peeled.pieces.last().map(|piece| piece.arrow);
        // Ropes have no colour of their arrow, and so form no flocks.
        let flock_penalty = if self.request.ropes == 0 { FLOCK_PENALTY } else { 0 };
        let salt = self.random.below(1 << SALT_BITS) as u64;
        let score = |index: u16| {
            let lane = self.grid.lane(index);
            let off_pace = (f64::from(lane.depth) - due).abs();
            let jitter = scramble(salt + u64::from(index)) % JITTER;
            self.score(lane) - (OFF_PACE_PENALTY * off_pace) as i32 + jitter as i32
                - QUEUE_PENALTY * i32::from(last_arrow == Some(lane.arrow))
                - flock_penalty * self.like_neighbours(lane)
        };
        let best = self.grid.open.iter().max_by_key(|&&index| score(index))?;
        Some(self.grid.lane(*best))
    }

    fn like_neighbours(&self, lane: Lane) -> i32 {
        let neighbours = self.grid.info(lane.head).next.into_iter();
        let is_like = |&cell: &u16| self.arrows.get(usize::from(cell)) == Some(&Some(lane.arrow));
        neighbours.filter(is_like).count() as i32
    }
}
