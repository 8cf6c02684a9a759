use proptest::prelude::*;
use serde_json::json;
use unshuffle_engine::{Direction, Move, Puzzle, verify};

use crate::support::{cases, made, rows};

fn walk(seed: impl ToString) -> Puzzle {
    made(json!({"game": "tiles", "seed": seed.to_string()}))
}

#[test]
fn a_walk_that_ends_on_the_goal_gives_the_fallback() {
    let puzzle = walk(40430);
    assert_eq!(rows(puzzle.board()), "1 2 3 4/5 6 7 8/9 10 . 12/13 14 11 15");
    assert_eq!(puzzle.solution(), [Direction::Down, Direction::Right].map(Move::from));
    assert!(puzzle.report().fallback);
}

#[test]
fn about_half_of_all_walks_pass_through_the_goal_and_they_verify() {
    let passes_through = |puzzle: &Puzzle| {
        let mut board = puzzle.board().clone();
        puzzle.solution()[..99].iter().any(|&step| {
            board = board.apply(step).unwrap().0;
            board.is_won()
        })
    };
    let passing: Vec<_> = (0..1000).map(walk).filter(passes_through).collect();
    assert!((400..600).contains(&passing.len()), "{}", passing.len());
    assert!(passing.iter().all(|puzzle| verify(puzzle.board(), puzzle.solution()) == Ok(100)));
}

#[test]
fn each_step_is_drawn_evenly_from_the_blanks_neighbours() {
    // Such a walk visits a cell in proportion to its neighbours: 16 of 48 are the middle four's.
    let puzzle = made(json!({"game": "tiles", "seed": "1", "steps": 10_000}));
    let (mut board, mut in_the_middle) = (puzzle.board().clone(), 0);
    for &step in puzzle.solution() {
        board = board.apply(step).unwrap().0;
        let blank = rows(&board).split(['/', ' ']).position(|cell| cell == ".").unwrap();
        in_the_middle += usize::from([5, 6, 9, 10].contains(&blank));
    }
    assert!((3_150..3_520).contains(&in_the_middle), "{in_the_middle}");
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_classic_code_has_at_most_80_characters(seed in "[a-zé😀0-9]{1,40}|[0-9]{1,22}") {
        prop_assert!(walk(seed).code().len() <= 80);
    }

    #[test]
    fn every_walk_verifies_and_survives_its_code(
        seed: u64, width in 2..=10, height in 2..=10, steps in 1..300,
    ) {
        let recipe = json!({"game": "tiles", "seed": seed, "width": width, "height": height, "steps": steps});
        crate::formats::assert_sound(&made(recipe));
    }
}
