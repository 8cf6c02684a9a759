//! The grade of a Connect board.
//!
//! Random play nearly always wins, so the work lies in spotting a pair. That grows with the number
//! of tiles, and with how few pairs are on offer, which is measured on games of random play.

use super::grid::Grid;
use super::{Board, Slide};
use crate::Report;
use crate::recipes::grade::{self, Scale};
use crate::util::random::Random;

/// Of [`looks`].
pub(super) const SCALE: Scale = Scale([20, 40, 70, 115, 180, 290, 460, 740, 1_200]);
/// Tiles that slide undo what a player has already seen.
const SLIDING_FACTOR: f64 = 1.25;
/// Games to average over. Every generated board is measured, and a game costs as much as a deal.
const GAMES: usize = 6;

pub(super) fn looks(tiles: usize, slide: Slide, mean_on_offer: f64) -> f64 {
    let factor = if slide == Slide::None { 1.0 } else { SLIDING_FACTOR };
    factor * grade::looks(tiles, tiles / 2, mean_on_offer)
}

/// `report` with the board's pairs on offer and its grade.
pub(super) fn measured(board: &Board, report: Report) -> Report {
    let mean_on_offer = mean_on_offer(board);
    let grade = SCALE.grade(looks(board.tiles().count(), board.slide, mean_on_offer) as usize);
    Report { mean_on_offer: Some(mean_on_offer), grade: Some(grade), ..report }
}

/// Over every move of the games, each of which ends at a win or a dead end.
fn mean_on_offer(board: &Board) -> f64 {
    let mut random = Random::new("pairs on offer");
    let mut pairs = Vec::new();
    let mut offered = 0;
    let mut moves = 0;
    for _ in 0..GAMES {
        let mut grid = Grid::of(board);
        loop {
            pairs.clear();
            grid.each_match(|pair, _| pairs.extend(grid.joins(pair).then_some(pair)));
            if pairs.is_empty() {
                break;
            }
            offered += pairs.len();
            moves += 1;
            grid.remove(random.pick(&pairs));
        }
    }
    grade::mean(offered, moves)
}
