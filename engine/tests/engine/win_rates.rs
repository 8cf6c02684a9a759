//! Mahjong's win rates against a naive player that knows only the tiles' places and faces.

use serde_json::json;
use unshuffle_engine::mahjong::Tile;
use unshuffle_engine::{Board, GRADES, Puzzle, Spot};

use crate::formats::assert_sound;
use crate::support::{Dice, made};

const GAMES: usize = 300;

/// For one tile, those above it, to its left and to its right.
fn neighbours(tiles: &[Tile], of: Spot) -> [Vec<usize>; 3] {
    let such = |is_there: &dyn Fn(i32, Spot) -> bool| {
        let is_there = |at: Spot| {
            at.row.abs_diff(of.row) < 2 && is_there(i32::from(at.column) - i32::from(of.column), at)
        };
        (0..tiles.len()).filter(|&other| is_there(tiles[other].at)).collect()
    };
    [
        such(&|right, at| right.abs() < 2 && at.layer > of.layer),
        such(&|right, at| right == -2 && at.layer == of.layer),
        such(&|right, at| right == 2 && at.layer == of.layer),
    ]
}

fn naive_win_rate(puzzle: &Puzzle) -> f64 {
    let Board::Mahjong(board) = puzzle.board() else { panic!() };
    let tiles: Vec<_> = board.tiles().map(|(_, tile)| tile).collect();
    let around: Vec<_> = tiles.iter().map(|tile| neighbours(&tiles, tile.at)).collect();
    let kind = |tile: &Tile| match tile.face.suit_and_rank() {
        (suit @ ("flower" | "season"), _) => (suit, 0),
        other => other,
    };
    let kinds: Vec<_> = tiles.iter().map(kind).collect();
    let mut dice = Dice(7);
    let mut wins = || {
        let mut is_gone = vec![false; tiles.len()];
        loop {
            let is_free = |&tile: &usize| {
                let is_open = |side: usize| around[tile][side].iter().all(|&it| is_gone[it]);
                !is_gone[tile] && is_open(0) && (is_open(1) || is_open(2))
            };
            let free: Vec<_> = (0..tiles.len()).filter(is_free).collect();
            let pairs = free.iter().flat_map(|&a| free.iter().map(move |&b| [a, b]));
            let pairs: Vec<_> = pairs.filter(|&[a, b]| a < b && kinds[a] == kinds[b]).collect();
            if pairs.is_empty() {
                return free.is_empty();
            }
            dice.pick(&pairs).into_iter().for_each(|tile| is_gone[tile] = true);
        }
    };
    (0..GAMES).filter(|_| wins()).count() as f64 / GAMES as f64
}

#[test]
fn a_win_rate_on_the_turtle_is_met_within_a_tenth() {
    for (rate, seed) in [0.05, 0.15, 0.3, 0.5, 0.7, 0.85].into_iter().zip(1..) {
        let puzzle = made(json!({"game": "mahjong", "win_rate": rate, "seed": seed}));
        assert_sound(&puzzle);
        let (reported, naive) = (puzzle.report().win_rate.unwrap(), naive_win_rate(&puzzle));
        assert_eq!((puzzle.solution().len(), puzzle.report().fallback), (72, false));
        assert!((naive - rate).abs() <= 0.1 && (naive - reported).abs() <= 0.1, "{rate} {naive}");
    }
}

#[test]
fn the_reported_rate_of_any_deal_is_the_naive_players() {
    for (layout, seed) in ["pebble", "lantern", "hill", "garden"].into_iter().zip(1..) {
        let puzzle = made(json!({"game": "mahjong", "layout": layout, "seed": seed}));
        let (reported, naive) = (puzzle.report().win_rate.unwrap(), naive_win_rate(&puzzle));
        assert!((naive - reported).abs() <= 0.1, "{layout}: {reported} and {naive}");
    }
}

#[test]
fn a_grade_follows_from_the_tiles_over_the_win_rate() {
    let greatest = [22., 44., 75., 120., 200., 330., 560., 1_000., 2_000.];
    for grade in GRADES {
        let puzzle = made(json!({"game": "mahjong", "grade": grade, "seed": 5}));
        let rate = puzzle.report().win_rate.unwrap();
        let measure = (2.0 * puzzle.solution().len() as f64 / rate).floor();
        assert_eq!(1 + greatest.iter().filter(|&&it| it < measure).count() as u32, grade);
        assert!(grade > 1 || naive_win_rate(&puzzle) > 0.98);
    }
}

#[test]
fn a_rate_that_the_layout_cannot_have_gives_a_fallback_that_says_so() {
    let puzzle = made(json!({"game": "mahjong", "layout": "seed", "win_rate": 0.05, "seed": 1}));
    assert_sound(&puzzle);
    let report = puzzle.report();
    let closest = format!("the closest has {}", report.win_rate.unwrap());
    assert!(report.fallback && report.fallback_reason.as_ref().unwrap().contains(&closest));
}
