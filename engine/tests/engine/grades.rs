//! Grades against plain players, and against the bands as the manual gives them.

use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;
use serde_json::{Value, json};
use unshuffle_engine::{Board, Direction, GRADES, GameKind, Move, Puzzle, Solver};

use crate::formats::assert_sound;
use crate::support::{Dice, cases, made, refusal};

const TILE_PARS: [u32; 6] = [5, 10, 16, 22, 30, 40];
const ARROW_LOOKS: [f64; 9] = [12., 35., 75., 150., 280., 500., 850., 1_400., 2_200.];
const CONNECT_LOOKS: [f64; 9] = [20., 40., 70., 115., 180., 290., 460., 740., 1_200.];
const ARROW_GAMES: [&str; 3] = ["clear", "clear-3d", "clear-snakes"];

fn graded(game: &str, grade: u32, seed: u64) -> Puzzle {
    made(json!({"game": game, "grade": grade, "seed": seed}))
}

fn band<T: PartialOrd>(greatest: &[T], measure: T) -> u32 {
    1 + greatest.iter().filter(|&it| *it < measure).count() as u32
}

fn moves_on_offer(board: &Board) -> Vec<Move> {
    let Board::Clear(arrows) = board else { return board.pairs_on_offer().unwrap() };
    let taps = arrows.pieces().map(|(index, _)| Move::Clear(index));
    taps.filter(|&tap| board.apply(tap).is_ok()).collect()
}

/// The moves on offer, averaged along games in which `choose` takes one of them.
fn mean_on_offer(start: &Board, games: usize, mut choose: impl FnMut(&[Move]) -> Move) -> f64 {
    let mut offers = Vec::new();
    for _ in 0..games {
        let mut board = start.clone();
        while let moves = moves_on_offer(&board)
            && !moves.is_empty()
        {
            offers.push(moves.len());
            board = board.apply(choose(&moves)).unwrap().0;
        }
    }
    offers.iter().sum::<usize>() as f64 / offers.len() as f64
}

fn random_play(board: &Board) -> f64 {
    let mut dice = Dice(1);
    mean_on_offer(board, 8, |moves| dice.pick(moves))
}

#[test]
fn every_game_meets_every_grade_and_the_solver_measures_the_same() {
    for game in GameKind::ALL {
        for grade in GRADES {
            let puzzle = graded(game.name(), grade, 1);
            assert_sound(&puzzle);
            let report = puzzle.report();
            assert_eq!((report.grade, report.fallback), (Some(grade), false), "{game}");
            let json = serde_json::to_value(puzzle.board()).unwrap();
            let typed = Board::from_json(*game, &json).unwrap();
            assert_eq!(Solver::default().solve(&typed).report.grade, Some(grade), "{game}");
        }
    }
}

#[test]
fn each_grade_keeps_its_puzzle() {
    // A code ends in its checksum, so its last characters stand for all of it.
    let line = |game: &GameKind| {
        let codes = GRADES.map(|grade| graded(game.name(), grade, 2).code());
        let ends: Vec<_> = codes.map(|code| code[code.len() - 7..].to_owned()).collect();
        format!("{game} {}\n", ends.join(" "))
    };
    let lines: String = GameKind::ALL.iter().map(line).collect();
    assert!(lines == include_str!("../samples/grades-1.txt"), "the puzzles are now\n{lines}");
}

#[test]
fn a_board_that_was_not_asked_for_by_grade_gets_one_too() {
    for game in GameKind::ALL {
        let puzzle = made(json!({"game": game, "seed": 3}));
        let solved = Solver::default().solve(puzzle.board()).report.grade;
        assert!(solved.is_some() && puzzle.report().grade == solved, "{game}");
    }
}

#[test]
fn small_tile_boards_are_graded_by_their_distance_from_the_goal() {
    let goal = Board::parse(GameKind::Tiles, "1 2 3 4/5 6 7 0").unwrap();
    let mut distances = HashMap::from([(goal.to_string(), 0)]);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for (next, _) in Direction::ALL.iter().flat_map(|&way| board.apply(way.into())) {
            distances.entry(next.to_string()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    let by_grade = (1..=6).map(|grade| json!({"grade": grade}));
    for mut recipe in by_grade.chain([json!({"steps": 60}), json!({"shuffle": "uniform"})]) {
        for seed in 0..20 {
            let rest = json!({"game": "tiles", "width": 4, "height": 2, "seed": seed});
            recipe.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
            let puzzle = made(recipe.clone());
            let grade = band(&TILE_PARS, distances[&puzzle.board().to_string()]);
            assert_eq!(puzzle.report().grade, Some(grade), "{recipe}");
            assert!(recipe["grade"].is_null() || recipe["grade"] == grade, "{recipe}");
        }
    }
}

#[test]
fn large_tile_boards_are_graded_by_size_unless_they_are_barely_shuffled() {
    let grade = |side: u32, mut recipe: Value| {
        (recipe["game"], recipe["seed"]) = ("tiles".into(), 1.into());
        (recipe["width"], recipe["height"]) = (side.into(), side.into());
        made(recipe).report().grade.unwrap()
    };
    assert_eq!(
        [5, 6, 7, 10].map(|side| grade(side, json!({"shuffle": "uniform"}))),
        [8, 9, 10, 10]
    );
    assert_eq!(grade(10, json!({"steps": 3})), 1);
    assert_eq!([1, 3, 6].map(|asked| grade(6, json!({"grade": asked}))), [1, 3, 6]);
}

proptest! {
    #![proptest_config(cases(45))]

    #[test]
    fn arrows_are_graded_by_their_pieces_and_how_few_are_free(
        game in prop::sample::select(&ARROW_GAMES[..]), grade in 1..=9_u32, seed: u64,
    ) {
        let puzzle = graded(game, grade, seed);
        let free = puzzle.report().mean_on_offer.unwrap();
        prop_assert!((free / random_play(puzzle.board()) - 1.0).abs() < 0.25);
        let pieces = puzzle.solution().len() as f64;
        prop_assert_eq!(band(&ARROW_LOOKS, (pieces * pieces / (2.0 * free)).floor()).min(9), grade);
    }

    #[test]
    fn connect_is_graded_by_size_sliding_and_pairs_on_offer(grade in GRADES, seed: u64) {
        let puzzle = graded("connect", grade, seed);
        let offered = puzzle.report().mean_on_offer.unwrap();
        prop_assert!((offered / random_play(puzzle.board()) - 1.0).abs() < 0.3);
        let slides = serde_json::to_value(puzzle.board()).unwrap()["slide"] != "none";
        let pairs = puzzle.solution().len() as f64;
        let looks = pairs * pairs / offered * if slides { 1.25 } else { 1.0 };
        prop_assert_eq!(band(&CONNECT_LOOKS, looks.floor()), grade);
    }
}

#[test]
fn snakes_of_grade_ten_have_120_pieces_and_at_most_four_free() {
    let dials = [json!({}), json!({"shape": "heart"}), json!({"width": 40, "height": 40})];
    for (mut recipe, seed) in dials.into_iter().cycle().zip(0..9) {
        (recipe["game"], recipe["grade"], recipe["seed"]) =
            ("clear-snakes".into(), 10.into(), seed.into());
        let puzzle = made(recipe);
        let mut solution = puzzle.solution().iter();
        let along_solution = mean_on_offer(puzzle.board(), 1, |_| *solution.next().unwrap());
        assert!(puzzle.solution().len() >= 120 && !puzzle.report().fallback);
        assert!(along_solution <= 4.0 && random_play(puzzle.board()) <= 4.0, "{along_solution}");
    }
}

#[test]
fn the_order_in_which_a_board_lists_its_arrows_does_not_change_its_measure() {
    let puzzle = graded("clear", 6, 1);
    let mut json = serde_json::to_value(puzzle.board()).unwrap();
    json["pieces"].as_array_mut().unwrap().reverse();
    let answer = Solver::default().solve(&Board::from_json(GameKind::Clear, &json).unwrap());
    assert_eq!(answer.report.mean_on_offer, puzzle.report().mean_on_offer);
}

#[test]
fn a_grade_keeps_the_dials_that_are_given() {
    for recipe in [
        json!({"game": "tiles", "grade": 5, "width": 5, "height": 3}),
        json!({"game": "clear", "grade": 4, "width": 12, "height": 7, "obstacles": 3}),
        json!({"game": "clear", "grade": 2, "width": 30, "height": 30}),
        json!({"game": "clear", "grade": 3, "width": 8, "height": 8, "unique": true}),
        json!({"game": "clear-3d", "grade": 5, "width": 8, "height": 4, "pieces": 60}),
        json!({"game": "clear-snakes", "grade": 6, "width": 24, "height": 24, "fill": 1}),
        json!({"game": "connect", "grade": 7, "width": 12, "height": 6, "slide": "left"}),
    ] {
        let mut seeded = recipe.clone();
        seeded["seed"] = 1.into();
        let puzzle = made(seeded);
        assert_sound(&puzzle);
        assert!(
            !puzzle.report().fallback && recipe["grade"] == json!(puzzle.report().grade),
            "{recipe}"
        );
        let mut found = serde_json::to_value(puzzle.board()).unwrap();
        found["obstacles"] = found["walls"].as_array().map(Vec::len).into();
        found["pieces"] = puzzle.solution().len().into();
        found["unique"] = puzzle.report().unique.into();
        for dial in ["width", "height", "obstacles", "pieces", "unique", "slide"] {
            assert!(recipe[dial].is_null() || recipe[dial] == found[dial], "{dial} of {recipe}");
        }
    }
}

#[test]
fn a_grade_that_the_other_dials_rule_out_is_refused_with_the_cause() {
    for (mut recipe, cause) in [
        (json!({"game": "tiles", "grade": 11}), "from 1 to 10"),
        (json!({"game": "tiles", "grade": 2, "stars": 2}), "not both"),
        (json!({"game": "tiles", "grade": 2, "shuffle": "walk"}), "not both"),
        (json!({"game": "tiles", "grade": 2, "min_moves": 20}), "has a par of 6 to 10"),
        (json!({"game": "tiles", "grade": 7, "width": 3, "height": 3}), "room for a par of 41"),
        (json!({"game": "tiles", "grade": 9, "width": 4, "height": 4}), "26 to 36 cells"),
        (json!({"game": "clear", "grade": 10, "width": 8, "height": 8}), "at least 120 pieces"),
        (json!({"game": "clear", "grade": 8, "pieces": 20}), "at most 20"),
        (json!({"game": "clear", "grade": 3, "max_moves": 2}), "chain depth"),
        (json!({"game": "clear-3d", "grade": 1, "pieces": 100}), "at least 100"),
        (json!({"game": "mahjong", "grade": 1, "layout": "turtle"}), "this layout has 144"),
        (json!({"game": "mahjong", "grade": 9, "layout": "pebble"}), "this layout has 36"),
        (json!({"game": "mahjong", "grade": 10, "win_rate": 0.8}), "not 10"),
        (json!({"game": "mahjong", "grade": 5, "difficulty": "easy"}), "not both"),
        (json!({"game": "connect", "grade": 9, "width": 4, "height": 4}), "too small"),
        (json!({"game": "connect", "grade": 1, "width": 18, "height": 10}), "too large"),
        (json!({"game": "connect", "grade": 3, "width": 5, "height": 5}), "even number"),
    ] {
        recipe["seed"] = 1.into();
        let reason = refusal(recipe);
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn a_grade_that_is_merely_missed_gives_a_fallback_with_its_true_grade() {
    for recipe in [
        json!({"game": "clear", "seed": 1, "grade": 4, "width": 20, "height": 20, "fill": 1, "max_length": 3}),
        json!({"game": "connect", "seed": 1, "grade": 3, "width": 18, "height": 10}),
    ] {
        let puzzle = made(recipe.clone());
        assert_sound(&puzzle);
        let grade = Solver::default().solve(puzzle.board()).report.grade.unwrap();
        let reason = puzzle.report().fallback_reason.clone().unwrap_or_default();
        assert!(
            recipe["grade"] != grade && reason.contains(&format!("has grade {grade}")),
            "{recipe}"
        );
    }
}
