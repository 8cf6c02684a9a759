use std::collections::HashMap;

use proptest::prelude::*;
use serde_json::json;
use unshuffle_engine::{Board, Direction, Move, Puzzle, Solver, verify};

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
    let puzzle = made(json!({"game": "tiles", "seed": "1", "steps": 10_000}));
    let blank = |board: &Board| rows(board).split(['/', ' ']).position(|cell| cell == ".").unwrap();
    // For each cell, how often the walk went on to each other. The solution is the walk backward.
    let mut exits = vec![HashMap::new(); 16];
    let mut board = puzzle.board().clone();
    for &step in puzzle.solution() {
        let earlier = board.apply(step).unwrap().0;
        *exits[blank(&earlier)].entry(blank(&board)).or_insert(0.0) += 1.0;
        board = earlier;
    }
    assert_eq!(exits.iter().map(HashMap::len).sum::<usize>(), 48);
    let mut chi_square = 0.0;
    for counts in &exits {
        let even = counts.values().sum::<f64>() / counts.len() as f64;
        chi_square += counts.values().map(|count| (count - even).powi(2) / even).sum::<f64>();
    }
    assert!(chi_square < 62.5, "{chi_square} is beyond the 99.9% point for 32 degrees of freedom");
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

#[test]
fn every_solvable_2x3_board_is_equally_likely_in_a_uniform_shuffle() {
    let mut counts = HashMap::new();
    for seed in 0..59 * 400 {
        let recipe =
            json!({"game": "tiles", "seed": seed, "width": 2, "height": 3, "shuffle": "uniform"});
        *counts.entry(rows(made(recipe).board())).or_insert(0.0) += 1.0;
    }
    // 60 boards have the blank last, and one of them is the goal.
    assert_eq!(counts.len(), 59);
    assert!(counts.keys().all(|board| board.ends_with('.')));
    let chi_square: f64 = counts.values().map(|count: &f64| (count - 400.0).powi(2) / 400.0).sum();
    assert!(chi_square < 97.0, "{chi_square} is beyond the 99.9% point for 58 degrees of freedom");
}

#[test]
fn a_uniform_shuffle_carries_a_solution_at_every_size() {
    for (width, height, seed) in
        (2..=10).flat_map(|w| (2..=10).flat_map(move |h| (0..25).map(move |seed| (w, h, seed))))
    {
        let recipe = json!({"game": "tiles", "seed": seed, "width": width, "height": height, "shuffle": "uniform"});
        crate::formats::assert_sound(&made(recipe));
    }
}

fn with_par(width: u32, height: u32, par: u32) -> Puzzle {
    made(
        json!({"game": "tiles", "seed": par, "width": width, "height": height, "min_moves": par, "max_moves": par}),
    )
}

#[test]
fn an_exact_par_is_met_and_proven() {
    let sizes = [(2, 2, 6), (3, 2, 21), (3, 3, 31), (4, 4, 60)];
    for (width, height, par) in
        sizes.into_iter().flat_map(|(w, h, most)| (1..=most).map(move |par| (w, h, par)))
    {
        let puzzle = with_par(width, height, par);
        let report = puzzle.report();
        assert_eq!((report.par, report.par_proven, report.fallback), (Some(par), true, false));
        assert_eq!(verify(puzzle.board(), puzzle.solution()), Ok(par as usize));
        assert_eq!(Solver::default().solve(puzzle.board()).report.par, Some(par));
    }
}

#[test]
fn a_par_that_the_size_lacks_is_a_marked_fallback() {
    let report = with_par(2, 3, 22).report().clone();
    assert_eq!((report.fallback, report.par), (true, Some(21)));
    assert!(report.fallback_reason.unwrap().contains("more than 21 moves"));
}

#[test]
fn stars_are_fifths_of_sixty_moves_on_4x4() {
    for stars in 1..=5 {
        let report = made(json!({"game": "tiles", "seed": 7, "stars": stars})).report().clone();
        assert_eq!((report.stars, report.par.unwrap().div_ceil(12)), (Some(stars), stars));
    }
}
