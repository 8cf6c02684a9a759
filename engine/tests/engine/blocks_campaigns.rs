//! Campaigns of Gridlock and Klotski.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, RangeInclusive};

use serde_json::{Value, json};
use unshuffle_engine::{Board, Campaign, Puzzle};

use crate::blocks_generator::blocks;

/// A position as rows of text, in which a cell tells its block's shape and its own place in it.
type Picture = Vec<Vec<String>>;

fn campaign(recipe: Value, count: usize, grades: RangeInclusive<u32>) -> Vec<Puzzle> {
    let campaign = Campaign::new(serde_json::from_value(recipe).unwrap(), count, grades).unwrap();
    let levels = campaign.generate(|_, _| ControlFlow::Continue(())).unwrap();
    assert!(levels.iter().all(|level| !level.report().fallback));
    levels
}

/// The position and its three mirror images.
fn pictures(board: &Board) -> [Picture; 4] {
    let Board::Blocks(board) = board else { unreachable!() };
    [(false, false), (false, true), (true, false), (true, true)].map(|(upside_down, reversed)| {
        let mut picture = vec![vec![String::new(); board.width()]; board.height()];
        for piece in board.pieces() {
            let [rows, columns] = piece.size.map(usize::from);
            for (down, across) in (0..rows * columns).map(|part| (part / columns, part % columns)) {
                let row = usize::from(piece.at.row) + down;
                let column = usize::from(piece.at.column) + across;
                let down = if upside_down { rows - 1 - down } else { down };
                let across = if reversed { columns - 1 - across } else { across };
                picture[row][column] = format!("{rows}{columns}{down}{across}");
            }
        }
        if upside_down {
            picture.reverse();
        }
        if reversed {
            picture.iter_mut().for_each(|row| row.reverse());
        }
        picture
    })
}

/// The positions along a level's solution, each as the least of its images.
fn positions(level: &Puzzle) -> BTreeSet<Picture> {
    let mut boards = vec![level.board().clone()];
    for &step in level.solution() {
        boards.push(boards.last().unwrap().apply(step).unwrap().0);
    }
    boards.iter().map(|board| pictures(board).into_iter().min().unwrap()).collect()
}

#[test]
fn no_level_shares_half_of_its_positions_with_another_or_its_mirror_image() {
    // Boards this small repeat often, so the campaign has to turn many away.
    for (recipe, count, grades) in [
        (json!({"game": "gridlock", "seed": "alike", "width": 5, "height": 5}), 60, 1..=2),
        (json!({"game": "klotski", "seed": "alike", "width": 3, "height": 4}), 90, 1..=3),
    ] {
        let levels: Vec<_> = campaign(recipe, count, grades).iter().map(positions).collect();
        for (index, level) in levels.iter().enumerate() {
            for (other_index, other) in levels[..index].iter().enumerate() {
                let shared = level.intersection(other).count();
                assert!(2 * shared < level.len().min(other.len()), "{other_index} and {index}");
            }
        }
    }
}

#[test]
fn par_rises_from_a_tiny_first_level_and_features_come_in_turn() {
    for (game, first_wall, first_plate) in [("gridlock", 3, 5), ("klotski", 4, 6)] {
        let levels = campaign(json!({"game": game, "seed": "rise"}), 36, 1..=6);
        assert!(levels.is_sorted_by_key(|level| level.report().grade));
        assert!(levels[..12].is_sorted_by_key(|level| level.solution().len()));
        let first = blocks(&levels[0]);
        assert!(first.width() * first.height() <= 16);
        assert_eq!(levels[0].solution().len(), 2);
        let walled = levels.iter().position(|level| !blocks(level).walls().is_empty());
        let plated = levels.iter().position(|level| !blocks(level).plates().is_empty());
        assert_eq!((walled, plated), (Some(6 * (first_wall - 1)), Some(6 * (first_plate - 1))));
    }
}

#[test]
fn the_last_of_200_gridlock_levels_takes_40_moves_or_more() {
    let recipe = serde_json::from_value(json!({"game": "gridlock", "seed": "end"})).unwrap();
    let campaign = Campaign::new(recipe, 200, 1..=10).unwrap();
    let last = campaign.draft(199, |_| ControlFlow::Continue(())).unwrap();
    assert!(last.solution().len() >= 40);
}

#[test]
fn levels_keep_to_the_dials_that_are_set() {
    let recipe = json!({
        "game": "gridlock", "seed": "set", "width": 6, "hero": 2, "min_moves": 3, "max_moves": 9,
    });
    for level in campaign(recipe, 30, 1..=3) {
        assert!((3..=9).contains(&level.solution().len()));
        assert_eq!((blocks(&level).width(), blocks(&level).pieces()[0].size), (6, [1, 2]));
    }
}
