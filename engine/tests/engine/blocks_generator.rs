use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::json;
use unshuffle_engine::{Board, GameKind, Puzzle, Recipe, Solver, blocks, generate};

use crate::blocks_oracle::Oracle;
use crate::formats::assert_sound;
use crate::support::{cases, made};

pub fn blocks(puzzle: &Puzzle) -> &blocks::Board {
    if let Board::Blocks(board) = puzzle.board() { board } else { unreachable!() }
}

#[test]
fn stars_are_bands_of_par() {
    for (game, starts) in
        [("gridlock", [1, 5, 9, 14, 20, 999]), ("klotski", [1, 11, 26, 46, 71, 999])]
    {
        for stars in 1..=5 {
            let puzzle = made(json!({"game": game, "seed": "band", "stars": stars}));
            let par = puzzle.solution().len();
            assert!((starts[stars - 1]..starts[stars]).contains(&par), "{game}: {par}");
            assert_eq!(puzzle.report().stars, Some(stars as u32));
        }
    }
}

#[test]
fn a_request_for_60_moves_gives_60() {
    let puzzle = made(json!({"game": "klotski", "seed": "1", "min_moves": 60, "max_moves": 60}));
    assert_eq!(Solver::default().solve(puzzle.board()).report.par, Some(60));
}

#[test]
fn from_three_stars_klotskis_hero_starts_three_cells_or_more_from_home() {
    for seed in 0..20 {
        let puzzle = made(json!({"game": "klotski", "seed": seed, "stars": 3}));
        let hero = blocks(&puzzle).pieces()[0].at;
        let target = blocks(&puzzle).target();
        assert!(hero.row.abs_diff(target.row) + hero.column.abs_diff(target.column) >= 3, "{seed}");
    }
}

#[test]
fn a_missed_window_is_a_marked_fallback() {
    let recipe = json!({"game": "gridlock", "seed": "1", "min_moves": 200, "max_attempts": 20});
    let puzzle = made(recipe);
    assert_sound(&puzzle);
    assert!(puzzle.report().fallback);
    assert!(puzzle.report().fallback_reason.as_ref().unwrap().contains("200 or more"));
}

#[test]
fn a_unique_board_has_one_shortest_solution() {
    for seed in 1..=5 {
        let puzzle = made(json!({"game": "gridlock", "seed": seed, "stars": 2, "unique": true}));
        assert_eq!(Oracle::new(puzzle.board()).solve().unwrap().1, 1);
    }
}

#[test]
fn a_unique_klotski_of_five_stars_is_met_at_the_traditional_size() {
    let puzzle = made(json!({"game": "klotski", "seed": 2, "stars": 5, "unique": true}));
    let (par, solutions) = Oracle::new(puzzle.board()).solve().unwrap();
    assert!(par >= 71 && solutions == 1, "{par}, {solutions}");
    assert_eq!((puzzle.board().size(), blocks(&puzzle).pieces()[0].size), ((4, 5), [2, 2]));
}

#[test]
fn plates_raise_par() {
    for (game, seed) in [("gridlock", 1), ("gridlock", 2), ("klotski", 1), ("klotski", 2)] {
        let puzzle = made(json!({"game": game, "seed": seed, "stars": 3, "plates": 2}));
        assert_eq!(blocks(&puzzle).plates().len(), 2);
        let mut bare = serde_json::to_value(puzzle.board()).unwrap();
        bare["plates"] = json!([]);
        let bare = Solver::default().solve(&Board::from_json(puzzle.game(), &bare).unwrap());
        assert!(bare.report.par.unwrap() < puzzle.report().par.unwrap());
    }
}

#[test]
fn different_seeds_give_different_monsters() {
    let monster = |seed| made(json!({"game": "klotski", "seed": seed, "min_moves": 90}));
    let boards: HashSet<_> = (0..10).map(|seed| monster(seed).board().to_string()).collect();
    assert!(boards.len() >= 8);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn any_dials_give_a_proven_board_or_a_reason(
        game in prop::sample::select(vec!["gridlock", "klotski"]),
        metric in prop::sample::select(vec!["path", "slide", "step"]),
        (width, height, stars, seed) in (3..=8, 3..=8, 0..=5_u32, 0..1_000),
        (pieces, obstacles, plates, hero) in (prop_oneof![Just(0), 2..14_usize], 0..4_usize, 0..3_usize, 1..=2),
    ) {
        let recipe: Recipe = serde_json::from_value(json!({
            "game": game, "seed": seed, "width": width, "height": height, "stars": stars,
            "metric": metric, "pieces": pieces, "obstacles": obstacles, "plates": plates,
            "hero": hero, "max_attempts": 10,
        })).unwrap();
        let puzzle = match generate(&recipe) {
            Ok(puzzle) => puzzle,
            Err(error) => {
                prop_assert!(pieces > 0 || width * height < 20, "{error}");
                return Ok(());
            }
        };
        assert_sound(&puzzle);
        let (board, report) = (blocks(&puzzle), puzzle.report());
        prop_assert_eq!(Solver::default().solve(puzzle.board()).report.par, report.par);
        if !report.fallback {
            prop_assert!(stars == 0 || report.stars == Some(stars));
            prop_assert!(pieces == 0 || board.pieces().len() == pieces);
            prop_assert_eq!((board.walls().len(), board.plates().len()), (obstacles, plates));
        }
        if puzzle.game() == GameKind::Gridlock {
            prop_assert!(board.walls().iter().all(|wall| wall.row != board.target().row));
        }
    }
}
