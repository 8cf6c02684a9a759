use proptest::prelude::*;
use unshuffle_engine::tiles::{self, Goal};
use unshuffle_engine::{Answer, Board, GameKind, Outcome, Solver};

use crate::support::{Dice, cases};
use crate::tiles_solver::{distances_to, uniform};

fn solver(goal: Goal) -> Solver {
    let mut solver = Solver::default();
    solver.goal = goal;
    solver
}

fn solve(board: &str, goal: &str) -> Answer {
    solver(goal.parse().unwrap()).solve(&Board::parse(GameKind::Tiles, board).unwrap())
}

/// The length of a solution, which must lead to the goal by the plain rules.
fn moves_to_goal(answer: &Answer) -> u32 {
    let moves = answer.solution.as_ref().unwrap();
    let end = moves.iter().fold(answer.board.clone(), |board, &step| board.apply(step).unwrap().0);
    assert_eq!(end, answer.goal.clone().unwrap().into(), "\n{}", answer.board);
    moves.len() as u32
}

fn random_cells(count: usize, blank: usize, dice: &mut Dice) -> Vec<usize> {
    let mut cells = Vec::new();
    for tile in 1..count {
        cells.insert(dice.pick(&Vec::from_iter(0..tile)), tile);
    }
    cells.insert(blank, 0);
    cells
}

#[test]
fn any_goal_is_reached_in_its_distance_wherever_its_blank_is() {
    let mut dice = Dice(1);
    for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        for blank in 0..width * height {
            let board = |cells: &[usize]| tiles::Board::new(width, height, cells).unwrap();
            let goal = random_cells(width * height, blank, &mut dice);
            let solver = solver(Goal::Board(board(&goal)));
            let distances = distances_to(width, goal.clone());
            let random = |at| random_cells(width * height, at % (width * height), &mut dice);
            for cells in (0..200).map(random).chain([goal]) {
                let answer = solver.solve(&board(&cells).into());
                let distance = distances.get(&cells).copied();
                assert_eq!(answer.report.par, distance, "{cells:?} to {}", solver.goal);
                assert_eq!(answer.solution.is_some().then(|| moves_to_goal(&answer)), distance);
            }
        }
    }
}

#[test]
fn named_goals_get_their_published_lengths() {
    for (board, goal, par) in [
        ("7 2 4/5 0 6/8 3 1", "blank-first", 26),
        ("2 8 3/1 6 4/7 0 5", "snail", 5),
        ("5 6 7/4 0 8/3 2 1", "snail", 30),
        ("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", "blank-first", 57),
    ] {
        let answer = solve(board, goal);
        assert_eq!((answer.report.par, moves_to_goal(&answer)), (Some(par), par));
        assert!(answer.report.par_proven && answer.puzzle().is_none());
    }
}

#[test]
fn only_the_usual_goal_makes_a_puzzle_however_it_is_named() {
    for goal in ["blank-last", "1 2 3/4 5 6/7 8 0"] {
        let answer = solve("8 6 7/2 5 4/3 0 1", goal);
        assert_eq!(moves_to_goal(&answer), 31);
        assert!(answer.puzzle().is_some());
    }
    assert!(solve("1 2 3/4 5 6/7 8 0", "blank-first").puzzle().is_none());
}

#[test]
fn a_goal_out_of_reach_is_explained_with_those_in_reach_nearest_first() {
    let reason = |board, goal| {
        let answer = solve(board, goal);
        assert!(answer.status == Outcome::Unsolvable && answer.goal.is_some());
        answer.reason.unwrap()
    };
    let ends = |board, goal, end| {
        let reason = reason(board, goal);
        assert!(reason.ends_with(end), "{reason}");
    };
    ends(
        "1 2 3/8 0 4/7 6 5",
        "blank-last",
        "mend it. It can reach another usual goal: --goal snail",
    );
    ends("1 0 2/3 4 5/6 7 8", "snail", "goals: --goal blank-first or --goal blank-last");
    ends("1 2 3/4 5 6/7 0 8", "snail", "goals: --goal blank-last or --goal blank-first");
    assert!(reason("1 2 3/4 5 6/7 0 8", "snail").starts_with("its parity differs from the goal's"));
    assert_eq!(reason("1 2/3 0", "1 2 3/4 5 0"), "it is 2×2, and the goal is 3×2");
}

#[test]
fn a_large_board_near_another_goal_gets_a_proven_par() {
    let board = "1 2 3 4 5/16 17 0 19 6/15 24 18 20 7/14 23 22 21 8/13 12 11 10 9";
    let answer = solve(board, "snail");
    assert_eq!((answer.report.par, moves_to_goal(&answer)), (Some(1), 1));
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn any_board_gets_a_way_to_any_goal_on_a_small_budget(seed: u32, width in 2..=6_u32, height in 2..=6_u32) {
        let Board::Tiles(goal) = uniform(width, height, seed.into()) else { unreachable!() };
        let mut solver = solver(Goal::Board(goal));
        solver.budget = Some(1);
        let answer = solver.solve(&uniform(width, height, u64::from(seed) + 1));
        let moves = moves_to_goal(&answer);
        match answer.report.lower_bound {
            Some(bound) => assert!(bound < moves && bound % 2 == moves % 2 && answer.report.par.is_none()),
            None => assert_eq!(answer.report.par, Some(moves)),
        }
    }
}
