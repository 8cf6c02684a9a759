use std::collections::HashSet;
use std::ops::ControlFlow;

use proptest::prelude::*;
use serde_json::{Value, json};
use unshuffle_engine::pairs::{RedealError, redeal};
use unshuffle_engine::{
    Board, Dial, GameKind, Input, Move, Outcome, Play, Progress, Puzzle, Refusal, Solver, verify,
};

use crate::formats::assert_sound;
use crate::support::{Dice, after, cases, made};

fn mahjong(tiles: &[([u8; 3], &str)]) -> Board {
    let tiles: Vec<_> = tiles.iter().map(|(at, face)| json!({"at": at, "face": face})).collect();
    Board::from_json(GameKind::Mahjong, &json!({"tiles": tiles})).unwrap()
}

fn row(faces: &str) -> Board {
    let faces: Vec<_> = faces.chars().map(|rank| format!("dots-{rank}")).collect();
    mahjong(&faces.iter().zip(0..).map(|(face, at)| ([0, 2 * at, 0], &**face)).collect::<Vec<_>>())
}

/// Rows of digits, which are dots, and of `.` for empty cells.
fn connect(picture: &str, slide: &str) -> Board {
    let face = |cell: char| cell.is_ascii_digit().then(|| format!("dots-{cell}"));
    let cells: Vec<_> = picture.chars().filter(|&cell| cell != '/').map(face).collect();
    let height = picture.split('/').count();
    let json =
        json!({"width": cells.len() / height, "height": height, "slide": slide, "cells": cells});
    Board::from_json(GameKind::Connect, &json).unwrap()
}

fn cells(from: [u8; 2], to: [u8; 2]) -> Move {
    Move::Connect([from.into(), to.into()])
}

/// Tries every order of moves by the plain rules.
fn is_winnable(board: &Board, seen: &mut HashSet<String>) -> bool {
    let mut moves = board.pairs_on_offer().unwrap().into_iter();
    board.is_won()
        || seen.insert(json!(board).to_string())
            && moves.any(|step| is_winnable(&board.apply(step).unwrap().0, seen))
}

fn assert_solved_as_by_brute_force(board: &Board) {
    let answer = Solver::default().solve(board);
    let expected =
        if is_winnable(board, &mut HashSet::new()) { Outcome::Solved } else { Outcome::Unsolvable };
    assert_eq!(answer.status, expected, "\n{board}");
    answer.solution.inspect(|moves| _ = verify(board, moves).unwrap());
}

#[test]
fn a_row_is_won_from_its_ends() {
    assert_eq!(Solver::default().solve(&row("123321")).status, Outcome::Solved);
    assert_eq!(Solver::default().solve(&row("132132")).status, Outcome::Unsolvable);
    assert!(row("132132").is_stuck() && !row("123321").is_stuck());
}

#[test]
fn any_overlap_from_any_higher_layer_covers_and_half_a_neighbour_blocks() {
    let board = mahjong(&[
        ([0, 0, 0], "flower-1"),
        ([1, 1, 2], "flower-3"),
        ([5, 0, 0], "season-1"),
        ([6, 2, 0], "dots-1"),
        ([7, 4, 0], "season-2"),
        ([9, 9, 0], "dots-1"),
    ]);
    let refusal = |pair| board.apply(Move::Mahjong(pair)).unwrap_err().to_string();
    assert_eq!(refusal([0, 1]), "flower 1 is under another tile");
    assert_eq!(refusal([3, 5]), "1 dot is held on both sides");
    assert_eq!(refusal([1, 2]), "flower 3 does not match season 1");
    assert_eq!(refusal([5, 5]), "a tile cannot pair with itself");
    assert_eq!(board.pairs_on_offer().unwrap(), [Move::Mahjong([2, 4])]);
}

#[test]
fn a_path_has_two_turns_at_most_and_may_use_the_margin() {
    assert!(connect("121/333", "none").apply(cells([0, 0], [0, 2])).is_ok());
    assert!(connect("1.22/2.22/2..1", "none").apply(cells([0, 0], [2, 3])).is_ok());
    assert_eq!(connect("12/21", "none").apply(cells([0, 0], [1, 1])), Err(Refusal::NoPath(3)));
    assert!(connect("2222/1.22/2..2/22.1/2222", "none").apply(cells([1, 0], [3, 3])).is_err());
}

#[test]
fn each_sliding_rule_closes_up_once_after_a_pair() {
    for (slide, across, expected) in [
        ("none", true, "1..2.3."),
        ("left", true, "123...."),
        ("right", true, "....123"),
        ("in-horizontal", true, "..123.."),
        ("out-horizontal", true, "1....23"),
        ("up", false, "123...."),
        ("down", false, "....123"),
        ("in-vertical", false, "..123.."),
        ("out-vertical", false, "1....23"),
    ] {
        let line = |cells: &str| {
            let parts: Vec<_> = cells.chars().map(String::from).collect();
            connect(&parts.join(if across { "" } else { "/" }), slide)
        };
        let pair = if across { cells([0, 1], [0, 2]) } else { cells([1, 0], [2, 0]) };
        assert_eq!(line("1992.3.").apply(pair).unwrap().0, line(expected), "{slide}");
    }
}

#[test]
fn no_shuffle_helps_two_stacked_tiles() {
    let stack = mahjong(&[([0, 0, 0], "dots-1"), ([0, 0, 1], "dots-1")]);
    assert_eq!(redeal(&stack, "1"), Err(RedealError::Hopeless));
}

#[test]
fn a_press_selects_lets_go_moves_the_selection_or_pairs() {
    let moves = [[0, 3], [1, 2]].map(Move::Mahjong).to_vec();
    let play = Play::new(Puzzle::new(row("1221"), moves).unwrap());
    let press = |selected, tile| {
        play.press(selected, Input::Piece(tile)).map(|it| (it.selection, it.play.count()))
    };
    assert_eq!(
        [press(None, 0), press(Some(0), 0), press(Some(0), 3)],
        [(Some(0), 0), (None, 0), (None, 1)].map(Ok)
    );
    assert_eq!(press(Some(0), 1).unwrap_err().piece(), Some(1));
    assert_eq!(play.redeal(&row("1331")), Err(Refusal::NotARedeal));
    assert_eq!(after(play, "piece-0 piece-3").press(Some(1), Input::Undo).unwrap().selection, None);

    let apart = mahjong(&[
        ([0, 0, 0], "dots-1"),
        ([2, 0, 0], "dots-1"),
        ([4, 0, 0], "dots-2"),
        ([6, 0, 0], "dots-2"),
    ]);
    let play = Play::new(Solver::default().solve(&apart).puzzle().unwrap());
    let other_face = play.press(Some(0), Input::Piece(2)).unwrap();
    assert_eq!((other_face.selection, other_face.play.count()), (Some(2), 0));
}

#[test]
fn the_turtle_holds_the_whole_set_and_harder_deals_offer_less() {
    let deal = |difficulty, seed: u32| {
        made(json!({"game": "mahjong", "seed": seed, "difficulty": difficulty}))
    };
    let tiles = json!(deal("hard", 1).board())["tiles"].as_array().unwrap().clone();
    for face in unshuffle_engine::pairs::Face::all().map(|face| face.to_string()) {
        let expected = if face.starts_with(['f', 's']) { 1 } else { 4 };
        assert_eq!(tiles.iter().filter(|tile| tile["face"] == face).count(), expected, "{face}");
    }
    let sum =
        |level| (0..30).map(|seed| deal(level, seed).report().mean_choices.unwrap()).sum::<f64>();
    assert!(sum("easy") > sum("normal") && sum("normal") > sum("hard"));
}

#[test]
fn on_normal_at_most_a_quarter_of_the_pairs_start_side_by_side() {
    for (slide, (width, height)) in
        Dial::Slide.choices().iter().zip([(4, 4), (5, 4), (18, 10)].repeat(3))
    {
        let puzzle = made(
            json!({"game": "connect", "seed": "1", "width": width, "height": height, "slide": slide}),
        );
        let mut board = puzzle.board().clone();
        let side_by_side = puzzle.solution().iter().filter(|&&step| {
            let (next, moved) = board.apply(step).unwrap();
            board = next;
            let (a, b) = (moved.piece, moved.partner.unwrap());
            (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1
        });
        assert!(4 * side_by_side.count() <= puzzle.solution().len());
    }
}

/// Deals, strays by `picks`, shuffles, and wins from there.
fn deal_stray_and_shuffle(recipe: Value, picks: &[usize]) {
    let puzzle = made(recipe);
    assert_sound(&puzzle);
    let whole = Play::new(puzzle.clone()).make(puzzle.solution()).unwrap().play;
    let offered: usize =
        whole.positions().iter().map(|it| it.pairs_on_offer().unwrap().len()).sum();
    assert!(
        (puzzle.report().mean_choices.unwrap() - offered as f64 / whole.count() as f64).abs()
            < 0.011
    );

    let mut play = Play::new(puzzle.clone());
    for pick in picks.iter().take(puzzle.solution().len() - 1) {
        let pairs = play.board().pairs_on_offer().unwrap();
        let Some(&step) = pairs.get(pick % pairs.len().max(1)) else { break };
        play = play.make(&[step]).unwrap().play;
    }
    let answer = Solver::default().solve(play.board());
    answer.solution.inspect(|moves| assert!(play.make(moves).unwrap().play.is_won()));
    let Ok(dealt) = redeal(play.board(), "again") else {
        return assert_eq!(
            (puzzle.game(), answer.status),
            (GameKind::Mahjong, Outcome::Unsolvable)
        );
    };
    assert_sound(&dealt);
    let shuffled = play.redeal(dealt.board()).unwrap();
    assert_eq!((shuffled.count(), shuffled.redeals()), (play.count(), 1));
    assert_eq!(after(shuffled.clone(), "undo").board(), play.board());
    let won = shuffled.make(dealt.solution()).unwrap().play;
    assert!(won.is_won());
    assert_eq!(Play::restore(puzzle, &won.packed_steps()), Ok(won));
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn every_deal_and_every_shuffle_verifies(
        seed: u32,
        difficulty in proptest::sample::select(Dial::Difficulty.choices()),
        (width, height) in (2..=9, 4..=10),
        picks in proptest::collection::vec(0..1_000_usize, 0..60),
    ) {
        // Each case takes a third of the layouts, which keeps it quick.
        let layouts = Dial::Layout.choices().iter().skip(seed as usize % 3).step_by(3);
        for layout in layouts.chain(&["random"]) {
            deal_stray_and_shuffle(json!({"game": "mahjong", "seed": seed, "layout": layout, "difficulty": difficulty}), &picks);
        }
        for slide in Dial::Slide.choices() {
            let recipe = json!({"game": "connect", "seed": seed, "slide": slide, "width": 2 * width, "height": height, "difficulty": difficulty});
            deal_stray_and_shuffle(recipe, &picks);
        }
    }
}

/// How far a search gets before it gives up.
fn searched_in_vain(board: &Board, budget: u64) -> u64 {
    let mut solver = Solver::default();
    solver.budget = Some(budget);
    let mut searched = 0;
    let answer = solver.solve_with(board, |progress| {
        if let Progress::Searching { states, .. } = progress {
            searched = states;
        }
        ControlFlow::Continue(())
    });
    assert_eq!(answer.unwrap().status, Outcome::GaveUp);
    searched
}

#[test]
fn a_budget_buys_fewer_scans_of_a_layout_whose_scans_are_dear() {
    let names: Vec<_> = unshuffle_engine::pairs::Face::all().map(|it| it.to_string()).collect();
    let mut faces: Vec<_> = (0..400).map(|at| names[at / 2 % 27].as_str()).collect();
    let mut dice = Dice(1);
    let mut tiles = Vec::new();
    for at in 0..400_u16 {
        let face = faces.swap_remove(dice.pick(&(0..faces.len()).collect::<Vec<_>>()));
        tiles.push(([2 * (at % 5), 2 * (at / 5 % 5), at / 25].map(|it| it as u8), face));
    }
    let scans = searched_in_vain(&mahjong(&tiles), 20_000);
    assert!((5_000..18_000).contains(&scans), "{scans}");
}

#[test]
fn a_budget_buys_fewer_positions_of_a_board_with_many_equal_tiles() {
    // Tiles that slide down leave the four in the bottom corner crossed for ever.
    let ones = |count| "1".repeat(count);
    let picture = format!("{}32{1}/23{1}", format!("{}/", ones(12)).repeat(8), ones(10));
    let positions = searched_in_vain(&connect(&picture, "down"), 5_000);
    assert!((100..4_000).contains(&positions), "{positions}");
}

/// Eight pairs of up to five faces, so that groups have any even size.
fn sixteen_faces() -> impl Strategy<Value = Vec<u8>> {
    proptest::collection::vec(1..=5_u8, 8).prop_map(|pairs| pairs.repeat(2)).prop_shuffle()
}

proptest! {
    #![proptest_config(cases(1_500))]

    #[test]
    fn mahjong_verdicts_agree_with_brute_force(faces in sixteen_faces(), long in 2..=8_u8, tall in 1..=3_u8) {
        let names: Vec<_> = faces.iter().map(|rank| format!("dots-{rank}")).collect();
        let place = |at: u8| [2 * (at / long / tall), 2 * (at % long) + at / long % tall % 2, at / long % tall];
        assert_solved_as_by_brute_force(&mahjong(&(0..).map(place).zip(names.iter().map(String::as_str)).collect::<Vec<_>>()));
    }

    #[test]
    fn connect_verdicts_agree_with_brute_force(faces in sixteen_faces(), slide in proptest::sample::select(Dial::Slide.choices())) {
        let rows: Vec<String> = faces.chunks(4).map(|row| row.iter().map(u8::to_string).collect()).collect();
        assert_solved_as_by_brute_force(&connect(&rows.join("/"), slide));
    }
}
