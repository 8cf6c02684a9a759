//! The grade of a Mahjong board: its size, and how seldom random play wins it.

use super::Board;
use super::graph::Graph;
use super::random_play::RandomPlayer;
use crate::Report;
use crate::recipes::grade::{GRADE_COUNT, Scale};
use crate::util::random::Random;

/// Of the tiles over the win rate: about how many tiles a careless player clears before a win.
pub(super) const SCALE: Scale = Scale([22, 44, 75, 120, 200, 330, 560, 1_000, 2_000]);
/// The fewest tiles of each grade. A small board is soon tried again, however often it is lost.
pub(super) const LEAST_TILES: [usize; GRADE_COUNT] = [0, 0, 16, 24, 36, 48, 60, 72, 90, 110];
/// The games behind a reported rate, whose standard error is then at most 0.023.
const GAMES: usize = 500;

pub(super) fn of(tiles: usize, win_rate: f64) -> u32 {
    let by_size = LEAST_TILES.partition_point(|&least| least <= tiles) as u32;
    SCALE.grade((tiles as f64 / win_rate.max(1.0 / GAMES as f64)) as usize).min(by_size)
}

/// The win rate on games of its own, which no generator has seen.
pub(super) fn win_rate(player: &mut RandomPlayer, groups: &[usize]) -> f64 {
    player.win_rate(groups, GAMES, &mut Random::new("win rate"))
}

/// `report` with the board's win rate and grade.
pub(super) fn measured(board: &Board, report: Report) -> Report {
    let (places, groups): (Vec<_>, Vec<_>) =
        board.tiles().map(|(_, tile)| (tile.at, tile.face.group())).unzip();
    let win_rate = win_rate(&mut RandomPlayer::new(&Graph::new(&places)), &groups);
    Report { win_rate: Some(win_rate), grade: Some(of(places.len(), win_rate)), ..report }
}
