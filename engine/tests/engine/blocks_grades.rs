//! Grades, `minimal`, `spread` and heroes of any shape, against the plain search of the oracle.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use proptest::prelude::*;
use serde_json::{Value, json};
use unshuffle_engine::{
    Board, GameKind, GenerateError, Progress, Puzzle, Recipe, RecipeError, Solver, generate,
    generate_with,
};

use crate::blocks_generator::blocks;
use crate::blocks_oracle::Oracle;
use crate::formats::assert_sound;
use crate::support::{cases, made};

/// The least par of each grade.
const GRIDLOCK_STARTS: [u32; 10] = [0, 5, 8, 11, 14, 18, 22, 26, 31, 37];
const KLOTSKI_STARTS: [u32; 10] = [0, 6, 11, 17, 25, 34, 45, 58, 73, 91];

fn grade_of(game: GameKind, par: u32) -> u32 {
    let starts = if game == GameKind::Gridlock { GRIDLOCK_STARTS } else { KLOTSKI_STARTS };
    starts.iter().filter(|&&start| start <= par).count() as u32
}

fn recipe(json: Value) -> Recipe {
    serde_json::from_value(json).unwrap()
}

/// The puzzles of the first `count` seeds, none of which may be a fallback.
fn met(mut json: Value, count: usize) -> Vec<Puzzle> {
    let with_seed = |seed| {
        json["seed"] = json!(seed);
        let puzzle = made(json.clone());
        assert_eq!(puzzle.report().fallback_reason, None, "{json}");
        puzzle
    };
    (1..=count).map(with_seed).collect()
}

fn plain_par(board: &Board) -> Option<u32> {
    Oracle::new(board).solve().map(|(par, _)| par)
}

fn solver_par(board: &Board) -> Option<u32> {
    Solver::default().solve(board).report.par
}

/// How many pieces can be taken away, each by itself, without a change of par.
fn idle_pieces(puzzle: &Puzzle, par_of: fn(&Board) -> Option<u32>) -> usize {
    let is_idle = |&piece: &usize| {
        let mut json = serde_json::to_value(puzzle.board()).unwrap();
        json["pieces"].as_array_mut().unwrap().remove(piece);
        par_of(&Board::from_json(puzzle.game(), &json).unwrap()) == puzzle.report().par
    };
    (1..blocks(puzzle).pieces().len()).filter(is_idle).count()
}

fn counts_by_par(puzzles: &[Puzzle]) -> BTreeMap<usize, usize> {
    let mut counts = BTreeMap::new();
    for puzzle in puzzles {
        *counts.entry(puzzle.solution().len()).or_default() += 1;
    }
    counts
}

#[test]
fn a_grade_gives_a_par_of_its_band() {
    for game in [GameKind::Gridlock, GameKind::Klotski] {
        for grade in 1..=10 {
            let puzzle = &met(json!({"game": game, "grade": grade}), 1)[0];
            let par = plain_par(puzzle.board()).unwrap();
            assert_eq!(puzzle.report().par, Some(par));
            assert_eq!((grade_of(game, par), puzzle.report().grade), (grade, Some(grade)));
        }
    }
}

#[test]
fn every_position_along_a_solution_is_graded_by_its_par() {
    for game in [GameKind::Gridlock, GameKind::Klotski] {
        let puzzle = &met(json!({"game": game, "grade": 10}), 1)[0];
        let mut board = puzzle.board().clone();
        for &step in puzzle.solution() {
            let report = Solver::default().solve(&board).report;
            assert_eq!(report.grade, Some(grade_of(game, report.par.unwrap())));
            board = board.apply(step).unwrap().0;
        }
    }
}

#[test]
fn the_traditional_klotski_is_of_grade_9() {
    let board = Board::parse(GameKind::Klotski, "BAAC/BAAC/DEEF/DGHF/I..J").unwrap();
    let report = Solver::default().solve(&board).report;
    assert_eq!((report.par, report.grade), (Some(81), Some(9)));
}

#[test]
fn every_piece_of_a_minimal_board_matters() {
    for json in [
        json!({"game": "gridlock", "grade": 2}),
        json!({"game": "gridlock", "grade": 3, "obstacles": 2}),
        json!({"game": "gridlock", "grade": 2, "plates": 2}),
        json!({"game": "gridlock", "grade": 2, "pieces": 6}),
        json!({"game": "gridlock", "grade": 2, "metric": "step"}),
        json!({"game": "gridlock", "stars": 2, "minimal": true}),
        json!({"game": "klotski", "grade": 1, "minimal": true}),
        json!({"game": "klotski", "grade": 1, "minimal": true, "plates": 1}),
    ] {
        for puzzle in met(json.clone(), 6) {
            assert_eq!(idle_pieces(&puzzle, plain_par), 0, "{json}\n{}", puzzle.board());
        }
    }
}

/// The oracle is too slow for so many. Its own test holds the solver to it.
#[test]
fn harder_boards_are_minimal_too() {
    for json in [
        json!({"game": "gridlock", "grade": 6}),
        json!({"game": "gridlock", "grade": 3, "plates": 3}),
    ] {
        for puzzle in met(json.clone(), 40) {
            assert_eq!(idle_pieces(&puzzle, solver_par), 0, "{json}\n{}", puzzle.board());
        }
    }
}

#[test]
fn minimal_can_be_turned_off() {
    let puzzles = met(json!({"game": "gridlock", "grade": 1, "minimal": false}), 5);
    assert!(puzzles.iter().all(|puzzle| idle_pieces(puzzle, solver_par) > 0));
}

#[test]
fn spread_makes_each_par_about_as_likely() {
    for (json, pars) in [
        (json!({"game": "gridlock", "grade": 1}), 2..=4),
        (json!({"game": "gridlock", "grade": 3, "min_moves": 9}), 9..=10),
        (json!({"game": "gridlock", "stars": 2}), 5..=8),
        (json!({"game": "gridlock", "min_moves": 4}), 4..=9),
        (json!({"game": "klotski", "min_moves": 12, "max_moves": 15}), 12..=15),
        (json!({"game": "klotski", "grade": 2}), 6..=10),
    ] {
        let counts = counts_by_par(&met(json.clone(), 50 * pars.clone().count()));
        assert!(counts.keys().copied().eq(pars), "{json}: {counts:?}");
        assert!(counts.values().all(|count| (30..=70).contains(count)), "{json}: {counts:?}");
    }
}

#[test]
fn sixty_five_star_boards_have_five_pars_or_more_and_none_on_over_40_percent() {
    for game in ["gridlock", "klotski"] {
        let counts = counts_by_par(&met(json!({"game": game, "stars": 5}), 60));
        assert!(counts.len() >= 5, "{game}: {counts:?}");
        assert!(counts.values().all(|&count| count <= 24), "{game}: {counts:?}");
    }
}

#[test]
fn without_spread_the_first_par_of_the_window_to_turn_up_will_do() {
    let json = json!({"game": "gridlock", "min_moves": 10, "max_moves": 40, "spread": false});
    let counts = counts_by_par(&met(json, 20));
    assert!(counts.keys().all(|par| (10..20).contains(par)), "{counts:?}");
}

#[test]
fn a_hero_has_the_width_and_height_asked_for() {
    for (mut json, size) in [
        (json!({"hero_width": 1}), [2, 1]),
        (json!({"hero_height": 1, "stars": 2}), [1, 2]),
        (json!({"hero": 1, "hero_height": 2}), [2, 1]),
        (json!({"hero_width": 2, "hero_height": 1, "grade": 3}), [1, 2]),
        (json!({"hero": 1, "grade": 2}), [1, 1]),
    ] {
        json["game"] = json!("klotski");
        for puzzle in met(json, 4) {
            assert_eq!(blocks(&puzzle).pieces()[0].size, size);
            assert_eq!(plain_par(puzzle.board()), puzzle.report().par);
        }
    }
}

#[test]
fn a_grade_of_klotski_varies_size_hero_blocks_and_a_target_on_the_edge() {
    let puzzles = met(json!({"game": "klotski", "grade": 3}), 60);
    let boards = || puzzles.iter().map(blocks);
    let sizes: BTreeSet<_> = boards().map(|it| (it.width(), it.height())).collect();
    let heroes: BTreeSet<_> = boards().map(|it| it.pieces()[0].size).collect();
    let others: BTreeSet<_> = boards().flat_map(|it| &it.pieces()[1..]).map(|it| it.size).collect();
    assert_eq!((sizes.len(), heroes.len(), others.len()), (3, 4, 6));
    let edges = boards().map(|board| {
        let (row, column) = (usize::from(board.target().row), usize::from(board.target().column));
        let [rows, columns] = board.pieces()[0].size.map(usize::from);
        [row == 0, row + rows == board.height(), column == 0, column + columns == board.width()]
    });
    let edges: BTreeSet<_> = edges.collect();
    assert_eq!(edges.len(), 8);
    assert!(!edges.contains(&[false; 4]));
}

#[test]
fn an_impossible_grade_is_refused_with_its_cause() {
    for (json, cause) in [
        (json!({"game": "gridlock", "grade": 10, "width": 3, "height": 3}), "a 3×3 board"),
        (json!({"game": "gridlock", "grade": 9, "pieces": 3}), "3 pieces"),
        (json!({"game": "gridlock", "grade": 1, "max_moves": 1}), "clear lane"),
        (json!({"game": "gridlock", "grade": 2, "min_moves": 9}), "5 to 7"),
        (json!({"game": "gridlock", "grade": 2, "pieces": 60, "obstacles": 9}), "no room"),
        (json!({"game": "klotski", "grade": 5, "width": 3, "height": 3}), "at most 24"),
        (json!({"game": "klotski", "grade": 4, "pieces": 3}), "3 pieces"),
    ] {
        let mut recipe = recipe(json);
        recipe.seed = "1".into();
        let Err(RecipeError::Conflict(reason)) = recipe.foresee() else { panic!("{recipe:?}") };
        assert!(reason.contains(cause), "{reason}");
        assert!(generate(&recipe).is_err());
    }
}

#[test]
fn impossible_stars_are_foreseen_and_give_a_marked_fallback() {
    let json = json!({"game": "gridlock", "seed": 1, "stars": 5, "width": 3, "height": 3});
    let warning = recipe(json.clone()).foresee().unwrap().unwrap();
    assert!(warning.contains("at most 4"), "{warning}");
    assert!(made(json).report().fallback);
}

#[test]
fn the_greatest_par_of_a_tiny_board_is_not_refused() {
    met(json!({"game": "gridlock", "grade": 1, "min_moves": 3, "pieces": 3}), 1);
    met(json!({"game": "gridlock", "grade": 10, "width": 4, "height": 4}), 1);
}

#[test]
fn a_hopeless_request_soon_gives_a_marked_fallback() {
    let json = json!({"game": "gridlock", "seed": 1, "grade": 10, "min_moves": 500});
    let mut attempts = 0;
    let puzzle = generate_with(&recipe(json), |progress| {
        attempts += usize::from(matches!(progress, Progress::Attempt(_)));
        ControlFlow::Continue(())
    });
    let reason = puzzle.unwrap().report().fallback_reason.clone().unwrap();
    assert!(reason.starts_with("No board"), "{reason}");
    assert!(attempts < 40_000, "{attempts}");
}

#[test]
fn a_graded_search_can_be_cancelled() {
    let json = json!({"game": "klotski", "seed": 1, "grade": 10});
    let made = generate_with(&recipe(json), |progress| match progress {
        Progress::Attempt(5) => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    });
    assert!(matches!(made, Err(GenerateError::Cancelled(_))));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn any_dials_with_a_grade_give_a_proven_board_or_a_reason(
        game in prop::sample::select(vec!["gridlock", "klotski"]),
        metric in prop::sample::select(vec!["path", "slide", "step"]),
        (width, height) in (prop::option::of(3..=8_usize), prop::option::of(3..=8_usize)),
        (grade, seed, hero) in (1..=10_u32, 0..1_000, prop::option::of(1..=2)),
        (pieces, obstacles, plates) in (prop_oneof![Just(0), 1..24_usize], 0..4_usize, 0..3_usize),
        (minimal, unique) in (any::<bool>(), prop::bool::weighted(0.2)),
    ) {
        let recipe = recipe(json!({
            "game": game, "seed": seed, "width": width, "height": height, "grade": grade,
            "metric": metric, "pieces": pieces, "obstacles": obstacles, "plates": plates,
            "hero": hero, "minimal": minimal, "unique": unique, "max_attempts": 40,
        }));
        let puzzle = match generate(&recipe) {
            Ok(puzzle) => puzzle,
            Err(error) => {
                prop_assert!(pieces > 0 || width == Some(3) || height == Some(3), "{error}");
                return Ok(());
            }
        };
        assert_sound(&puzzle);
        let (board, report) = (blocks(&puzzle), puzzle.report());
        prop_assert_eq!(solver_par(puzzle.board()), report.par);
        prop_assert!(game == "klotski" || report.par > Some(1));
        prop_assert!(width.is_none_or(|width| width == board.width()));
        prop_assert!(height.is_none_or(|height| height == board.height()));
        prop_assert!(pieces == 0 || board.pieces().len() == pieces);
        prop_assert_eq!((board.walls().len(), board.plates().len()), (obstacles, plates));
        if !report.fallback {
            prop_assert_eq!(report.grade, Some(grade));
            prop_assert!(!unique || report.unique == Some(true));
            prop_assert!(!minimal || idle_pieces(&puzzle, solver_par) == 0);
        }
    }
}
