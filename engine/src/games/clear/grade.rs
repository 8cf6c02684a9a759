//! The grade of an arrow board.
//!
//! No order of taps loses, so the work lies in finding a free piece. That grows with the number of
//! pieces, and with how few of them are free at a time, which is measured on games of random taps.

use super::Board;
use super::variant::Variant;
use crate::recipes::grade::{self, GRADES, Scale};
use crate::util::random::Random;

/// Of [`grade::looks`].
pub(super) const SCALE: Scale = Scale([12, 35, 75, 150, 280, 500, 850, 1_400, 2_200]);
/// The top grade also needs this many pieces, and in Snakes no more than this many free.
pub(super) const TOP_GRADE_PIECES: usize = 120;
pub(super) const TOP_GRADE_FREE_ROPES: f64 = 4.0;
/// The games to average over have about this many taps together. Every generated board is measured,
/// so more would slow batches down; and a long game is nearly its own average.
const MEASURED_TAPS: usize = 180;
const LEAST_GAMES: usize = 2;
const MOST_GAMES: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub pieces: usize,
    pub mean_free: f64,
    pub grade: u32,
}

impl Measure {
    /// Of a board that can be cleared.
    pub fn of(board: &Board) -> Self {
        let waits = Waits::of(board);
        let pieces = waits.counts.len();
        let mut random = Random::new("free pieces");
        let games = (MEASURED_TAPS / pieces.max(1)).clamp(LEAST_GAMES, MOST_GAMES);
        let free = (0..games).map(|_| waits.free_along_a_game(&mut random)).sum();
        let mean_free = grade::mean(free, games * pieces);
        let is_tight_enough = match Variant::of(board.fixed.game) {
            Variant::Snakes => mean_free <= TOP_GRADE_FREE_ROPES,
            Variant::Flat | Variant::Cubes => true,
        };
        let may_be_top = pieces >= TOP_GRADE_PIECES && is_tight_enough;
        let highest = GRADES.end() - u32::from(!may_be_top);
        let grade = SCALE.grade(grade::looks(pieces, pieces, mean_free) as usize).min(highest);
        Self { pieces, mean_free, grade }
    }
}

/// Who waits for whom. Pieces are numbered by the cells of their heads, so that the order in which
/// a board lists them does not change its measure.
struct Waits {
    /// For each piece, the covered cells in its lane.
    counts: Vec<u8>,
    /// Those that wait for piece `i` are `waiting[first[i]..first[i + 1]]`, once for each cell.
    first: Vec<usize>,
    waiting: Vec<u16>,
}

impl Waits {
    fn of(board: &Board) -> Self {
        let mut pieces: Vec<_> = board.pieces().collect();
        pieces.sort_unstable_by_key(|(_, piece)| board.fixed.lattice.index(piece.head()));
        let mut numbers = vec![0; board.fixed.pieces.len()];
        pieces.iter().enumerate().for_each(|(number, &(index, _))| numbers[index] = number);

        let mut counts = vec![0; pieces.len()];
        let mut first = vec![0; pieces.len() + 1];
        let mut edges = Vec::new();
        for (number, (_, piece)) in pieces.iter().enumerate() {
            for blocker in board.blockers(piece) {
                counts[number] += 1;
                first[numbers[blocker]] += 1;
                edges.push((numbers[blocker] as u16, number as u16));
            }
        }
        // Each entry becomes the end of its piece's run, and is then counted down to its start.
        for number in 1..first.len() {
            first[number] += first[number - 1];
        }
        let mut waiting = vec![0; edges.len()];
        for (blocker, number) in edges {
            first[usize::from(blocker)] -= 1;
            waiting[first[usize::from(blocker)]] = number;
        }
        Self { counts, first, waiting }
    }

    /// The free pieces before each tap, summed.
    fn free_along_a_game(&self, random: &mut Random) -> usize {
        let mut counts = self.counts.clone();
        let mut free: Vec<_> = (0..counts.len()).filter(|&piece| counts[piece] == 0).collect();
        let mut sum = 0;
        while !free.is_empty() {
            sum += free.len();
            let piece = free.swap_remove(random.below(free.len()));
            for &other in &self.waiting[self.first[piece]..self.first[piece + 1]] {
                let other = usize::from(other);
                counts[other] -= 1;
                if counts[other] == 0 {
                    free.push(other);
                }
            }
        }
        sum
    }
}
