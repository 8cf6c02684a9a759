//! Placing walls so that they do not clump.

use crate::util::random::Random;

/// What a wall adds to the crowding of a cell beside it, diagonal to it, and two cells away.
const CROWDING_BESIDE: usize = 100;
const CROWDING_DIAGONAL: usize = 20;
const CROWDING_NEAR: usize = 4;
/// Chance adds less than this to a cell's crowding: enough to outweigh a wall two cells away, and
/// never one that touches.
const JITTER: usize = 8;

/// Up to `count` cells of `open`, on a grid numbered by rows. Each is the one with the fewest walls
/// nearby, give or take some chance, among those that `allowed` accepts beside the walls so far. Of
/// equals it takes the first in `open`.
pub(crate) fn spread_among(
    mut open: Vec<usize>,
    (width, height): (usize, usize),
    count: usize,
    random: &mut Random,
    allowed: impl Fn(usize, &[usize]) -> bool,
) -> Vec<usize> {
    let mut walls = Vec::new();
    let mut crowding = vec![0; width * height];
    while walls.len() < count {
        let mut scored: Vec<_> =
            open.iter().map(|&cell| (crowding[cell] + random.below(JITTER), cell)).collect();
        scored.sort_by_key(|&(score, _)| score);
        let Some(&(_, wall)) = scored.iter().find(|(_, cell)| allowed(*cell, &walls)) else {
            break;
        };
        walls.push(wall);
        open.retain(|&cell| cell != wall);
        for (cell, crowding) in crowding.iter_mut().enumerate() {
            let apart =
                ((cell / width).abs_diff(wall / width), (cell % width).abs_diff(wall % width));
            *crowding += match apart {
                (0, 1) | (1, 0) => CROWDING_BESIDE,
                (1, 1) => CROWDING_DIAGONAL,
                (..=2, ..=2) => CROWDING_NEAR,
                _ => 0,
            };
        }
    }
    walls
}
