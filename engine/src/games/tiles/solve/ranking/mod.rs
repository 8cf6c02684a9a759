//! Which of two positions is likelier to lie on a short solution, by a sum of learned weights.
//!
//! This is an n-tuple network (Lucas, "Learning to play Othello with n-tuple systems", 2008): each of
//! the `features` has a weight, and a move changes few of them. What matters changes as the tiles come
//! home, so each of five stages has its own weights. `train` learns them, and writes `weights.bin`.

mod features;
mod layout;
#[cfg(feature = "train")]
pub mod train;

use std::sync::LazyLock;

use features::{BLANK, MARKS, Mark, NEAR, Pairing, ROW, SINGLES};
pub use layout::Layout;

/// The tiles' mean distance from home at which each stage after the first begins, in tenths.
const STAGE_STARTS: [usize; 4] = [6, 12, 20, 30];
const STAGES: usize = STAGE_STARTS.len() + 1;

/// Stage after stage, each weight as two bytes, the low one first.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// The stage of a position with this Manhattan distance. The goal lies in stage 0.
pub fn stage(distance: usize, cells: usize) -> usize {
    STAGE_STARTS.partition_point(|&tenths| tenths * cells <= 10 * distance)
}

/// The weights of one stage, by feature. A lower score is better.
pub struct Ranking {
    singles: Vec<i16>,
    pairs: Vec<i16>,
}

/// A position with its blank taken out, which is what the moves from it have in common.
pub struct Lifted<'a> {
    position: &'a [u8],
    blank: usize,
    near_blank: [Mark; NEAR.len()],
    score: i32,
}

impl Ranking {
    /// One for each stage.
    pub fn trained() -> &'static [Self] {
        static ALL: LazyLock<Vec<Ranking>> = LazyLock::new(|| {
            let (bytes, _) = WEIGHTS.as_chunks();
            let weights: Vec<_> = bytes.iter().copied().map(i16::from_le_bytes).collect();
            Ranking::stages(&weights, &features::weight_numbers().0)
        });
        &ALL
    }

    fn stages(weights: &[i16], numbers: &[Option<u16>]) -> Vec<Self> {
        let stage = |weights: &[i16]| Self {
            singles: weights[..SINGLES].to_vec(),
            pairs: numbers.iter().map(|it| it.map_or(0, |it| weights[usize::from(it)])).collect(),
        };
        weights.chunks(weights.len() / STAGES).map(stage).collect()
    }

    pub fn score(&self, layout: &Layout, position: &[u8]) -> i32 {
        let mut score = layout.singles(position).map(|it| i32::from(self.singles[it])).sum();
        layout.visit_pairs(position, |pair| score += i32::from(self.pairs[pair]));
        score
    }

    /// `score` is that of the position.
    #[inline(always)]
    pub fn lift<'a>(
        &self,
        layout: &Layout,
        position: &'a [u8],
        blank: usize,
        score: i32,
    ) -> Lifted<'a> {
        let near_blank = layout.near(position, Pairing::Cells, blank);
        let score = score - self.in_cell(layout, 0, blank, &near_blank);
        Lifted { position, blank, near_blank, score }
    }

    /// The score once the tile in `from` has slid. `way` is the blank's, as a place in `Direction::ALL`.
    #[inline(always)]
    pub fn score_after(&self, layout: &Layout, lifted: &Lifted, from: usize, way: usize) -> i32 {
        let Lifted { position, blank: to, ref near_blank, mut score } = *lifted;
        let tile = layout.tile(position, from);
        let (old, new) = (layout.placement(tile, from).mark, layout.placement(tile, to).mark);

        let near_from = layout.near(position, Pairing::Cells, from);
        score += self.in_cell(layout, tile, to, near_blank);
        score += self.in_cell(layout, 0, from, &near_from);
        score -= self.in_cell(layout, tile, from, &near_from);
        // Those sums saw the old marks in the two cells, which are themselves a pair.
        let both = |in_to, in_from| {
            i32::from(self.pairs[features::pair(Pairing::Cells, in_to, way, in_from)])
        };
        score += both(new, BLANK) + both(BLANK, old) - both(new, old) - both(BLANK, BLANK);

        let near_home = layout.near(position, Pairing::Homes, tile - 1);
        score + self.beside(Pairing::Homes, new, &near_home)
            - self.beside(Pairing::Homes, old, &near_home)
    }

    /// What a tile in a cell adds, but for the pairs of its home.
    #[inline(always)]
    fn in_cell(&self, layout: &Layout, tile: usize, cell: usize, near: &[Mark; NEAR.len()]) -> i32 {
        let placement = layout.placement(tile, cell);
        i32::from(self.singles[usize::from(placement.single)])
            + self.beside(Pairing::Cells, placement.mark, near)
    }

    #[inline(always)]
    fn beside(&self, pairing: Pairing, mark: Mark, near: &[Mark; NEAR.len()]) -> i32 {
        let row = &self.pairs[features::pair(pairing, mark, 0, 0)..][..ROW];
        let mut sum = 0;
        for (place, &other) in near.iter().enumerate() {
            sum += i32::from(row[place * MARKS + usize::from(other) % MARKS]);
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction;
    use crate::tiles::{Board, shuffle};
    use crate::util::random::Random;

    #[test]
    fn the_file_has_a_weight_for_every_feature_of_every_stage() {
        assert_eq!(WEIGHTS.len(), STAGES * features::weight_numbers().1 * size_of::<i16>());
    }

    #[test]
    fn a_score_kept_move_by_move_is_that_of_the_whole_position_and_of_its_mirror_image() {
        let mut random = Random::new("scores");
        for (width, height) in [(2, 9), (5, 5), (7, 4), (10, 10)] {
            let mut board = shuffle::uniform(&Board::goal(width, height), &mut random);
            let layout = Layout::new(&board);
            let mut position = layout.position(&board);
            for ranking in Ranking::trained().iter().cycle().take(300) {
                let (way, to) = (random.pick(Direction::ALL), board.blank());
                let Some(from) = board.neighbour(to, way) else { continue };
                let lifted =
                    ranking.lift(&layout, &position, to, ranking.score(&layout, &position));
                let score = ranking.score_after(&layout, &lifted, from, way as usize);
                layout.slide(&mut position, from, to);
                board = board.after(&[way]);
                assert_eq!(position, layout.position(&board));
                for seen in [board.clone(), board.transposed()] {
                    let layout = Layout::new(&seen);
                    assert_eq!(score, ranking.score(&layout, &layout.position(&seen)));
                }
            }
        }
    }
}
