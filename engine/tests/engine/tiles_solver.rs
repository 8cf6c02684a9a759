use std::collections::{HashMap, VecDeque};
use std::io::ErrorKind;
use std::ops::ControlFlow;

use proptest::prelude::*;
use serde_json::json;
use unshuffle_engine::{
    Answer, Board, Cancelled, GameKind, Outcome, Progress, Report, Solver, tiles, verify,
};

use crate::formats::assert_sound;
use crate::support::{cases, made};

/// Every solvable board of a size with its distance, by plain breadth-first search.
fn distances(width: usize, height: usize) -> HashMap<Vec<usize>, u32> {
    distances_to(width, (1..width * height).chain([0]).collect())
}

/// Every board that can reach `goal`, with its distance.
pub fn distances_to(width: usize, goal: Vec<usize>) -> HashMap<Vec<usize>, u32> {
    let (mut found, mut queue) = (HashMap::from([(goal.clone(), 0)]), VecDeque::from([goal]));
    while let Some(cells) = queue.pop_front() {
        let (blank, distance) = (cells.iter().position(|&tile| tile == 0).unwrap(), found[&cells]);
        let apart = |cell: usize| {
            (cell / width).abs_diff(blank / width) + (cell % width).abs_diff(blank % width)
        };
        for cell in (0..cells.len()).filter(|&cell| apart(cell) == 1) {
            let mut next = cells.clone();
            next.swap(blank, cell);
            found.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                distance + 1
            });
        }
    }
    found
}

/// Solves every board of a size, and gives how many there are at each distance.
fn solve_all(width: usize, height: usize) -> Vec<u32> {
    let mut counts = Vec::new();
    for (cells, distance) in distances(width, height) {
        let board = Board::from(tiles::Board::new(width, height, &cells).unwrap());
        let answer = Solver::default().solve(&board);
        assert_eq!(answer.report.par, Some(distance), "\n{board}");
        assert_eq!(verify(&board, &answer.solution.unwrap()), Ok(distance as usize));
        counts.resize(counts.len().max(distance as usize + 1), 0);
        counts[distance as usize] += 1;
    }
    counts
}

#[test]
fn every_2x3_board_is_solved_in_its_distance() {
    let published =
        [1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1];
    assert_eq!(solve_all(2, 3), published);
    assert_eq!(solve_all(3, 2), published);
}

#[test]
fn every_3x3_board_is_solved_in_its_distance() {
    let counts = solve_all(3, 3);
    assert_eq!((counts.iter().sum::<u32>(), counts.len() - 1), (181_440, 31));
    assert_eq!(counts[24..], [24_047, 15_578, 14_560, 6_274, 3_910, 760, 221, 2]);
}

#[test]
fn exactly_the_unreachable_boards_are_unsolvable_and_the_swap_mends_them() {
    for (width, height) in [(2, 3), (3, 2), (2, 2)] {
        let (reachable, count) = (distances(width, height), width * height);
        for number in 0..count.pow(count as u32) {
            let cells: Vec<_> =
                (0..count as u32).map(|digit| number / count.pow(digit) % count).collect();
            let Ok(board) = tiles::Board::new(width, height, &cells) else { continue };
            assert_eq!(board.wrong_parity().is_none(), reachable.contains_key(&cells), "\n{board}");
            assert!(
                board.wrong_parity().is_none_or(|parity| parity.mended.wrong_parity().is_none())
            );
        }
    }
}

#[test]
fn an_unsolvable_board_is_explained_for_odd_and_even_widths() {
    let reason = |text| {
        let answer = Solver::default().solve(&Board::parse(GameKind::Tiles, text).unwrap());
        assert_eq!(answer.status, Outcome::Unsolvable);
        answer.reason.unwrap()
    };
    let even = reason("1 2 3 4/5 6 7 8/9 10 11 0/13 15 14 12");
    assert!(even.contains("4 inversions") && even.contains("1 row below"), "{even}");
    assert!(even.contains("Swapping 14 and 15 would mend it. "), "{even}");
    let odd = reason("2 1 3/4 5 6/7 8 0");
    assert!(odd.contains("1 inversion ") && odd.contains("odd width"), "{odd}");
}

pub fn uniform(width: u32, height: u32, seed: u64) -> Board {
    let recipe = json!({"game": "tiles", "seed": seed, "shuffle": "uniform", "width": width, "height": height});
    made(recipe).board().clone()
}

/// The moves that eight uniform boards take in all.
fn moves_with(budget: u64, (width, height): (u32, u32)) -> usize {
    let mut solver = Solver::default();
    solver.budget = Some(budget);
    let moves = |seed| {
        let answer = solver.solve(&uniform(width, height, seed));
        assert!(answer.report.par.is_none() && !answer.report.budget_spent);
        answer.puzzle().unwrap().solution().len()
    };
    (1..=8).map(moves).sum()
}

#[test]
fn a_larger_budget_gives_shorter_solutions_on_large_boards_and_no_par() {
    for size in [(3, 9), (5, 5), (7, 6)] {
        assert!(moves_with(400_000, size) < moves_with(20_000, size), "{size:?}");
    }
}

/// Korf and Felner's uniform 5×5 boards have shortest solutions of 100.78 moves on average. The exact
/// sum shows that every machine finds the same.
#[test]
fn uniform_5x5_boards_are_solved_in_about_as_many_moves_as_the_shortest_solutions_take() {
    let moves = moves_with(400_000, (5, 5));
    assert!(moves / 8 < 110, "{moves}");
    assert_eq!(moves, 790);
}

#[test]
fn a_spent_budget_still_gives_a_solution_but_no_par() {
    let mut solver = Solver::default();
    solver.budget = Some(1);
    let board = Board::parse(GameKind::Tiles, "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1").unwrap();
    let answer = solver.solve(&board);
    assert!(answer.report.budget_spent && answer.puzzle().is_some());
    assert_eq!((answer.report.par, answer.report.par_proven), (None, false));
    assert_eq!(Solver::default().solve_with(&board, |_| ControlFlow::Break(())), Err(Cancelled));
}

fn with_no_budget(board: &Board) -> Answer {
    let mut solver = Solver::default();
    solver.budget = Some(1);
    solver.solve(board)
}

#[test]
fn a_hard_board_gets_a_nearly_shortest_solution_and_a_lower_bound() {
    let transposed =
        Board::parse(GameKind::Tiles, "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0").unwrap();
    let answer = with_no_budget(&transposed);
    let moves = answer.puzzle().unwrap().solution().len();
    assert!((72..=74).contains(&moves), "{moves}");
    let Report { lower_bound, grade, .. } = answer.report;
    assert!(lower_bound.is_some_and(|bound| (50..72).contains(&bound)), "{lower_bound:?}");
    assert_eq!(grade, Some(7));
}

#[test]
fn a_par_lies_between_the_bounds_and_is_proven_where_they_meet() {
    for (width, height, seed) in [(4, 4, 1), (4, 4, 2), (4, 4, 3), (5, 3, 1), (2, 6, 1)] {
        let board = uniform(width, height, seed);
        let (hasty, full) = (with_no_budget(&board), Solver::default().solve(&board).report);
        let moves = hasty.puzzle().unwrap().solution().len() as u32;
        match hasty.report.lower_bound {
            Some(bound) => assert!(bound < moves && (bound..=moves).contains(&full.par.unwrap())),
            None => assert_eq!((&hasty.report, hasty.reason), (&full, None)),
        }
        assert_eq!(hasty.report.grade, full.grade);
    }
}

#[test]
fn the_search_for_a_good_solution_can_be_cancelled() {
    let mut solver = Solver::default();
    solver.budget = Some(1);
    let board = Board::parse(GameKind::Tiles, "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1").unwrap();
    let answer = solver.solve_with(&board, |progress| match progress {
        Progress::Improving => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    });
    assert_eq!(answer, Err(Cancelled));
}

#[test]
fn a_large_board_near_its_goal_gets_a_proven_par() {
    let puzzle = made(json!({"game": "tiles", "seed": 1, "width": 10, "height": 9, "steps": 20}));
    let report = Solver::default().solve(puzzle.board()).report;
    assert!(report.par_proven && report.par.is_some_and(|par| par <= 20), "{report:?}");
}

#[test]
fn large_tables_that_are_cut_short_or_foreign_are_refused() {
    let fault = |file: &[u8]| tiles::LargeTables::read(file).err().map(|error| error.kind());
    assert_eq!(fault(b"unshuffle 4x4 tables, format 1\n1234"), Some(ErrorKind::UnexpectedEof));
    assert_eq!(fault(b"unshuffle 4x4 tables, format 2\n1234"), Some(ErrorKind::InvalidData));
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn a_board_of_any_size_gets_a_solution(seed: u64, width in 2..=10_u32, height in 2..=10_u32) {
        let mut solver = Solver::default();
        solver.budget = Some(200_000);
        assert_sound(&solver.solve(&uniform(width, height, seed)).puzzle().unwrap());
    }
}
