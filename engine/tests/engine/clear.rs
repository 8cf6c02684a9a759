use proptest::prelude::*;
use serde_json::{Value, json};
use unshuffle_engine::{Board, GameKind, Move, Outcome, Puzzle, Solver, clear, generate};

use crate::formats::assert_sound;
use crate::support::{cases, made};

fn arrows(board: &Board) -> &clear::Board {
    let Board::Clear(board) = board else { panic!("{board}") };
    board
}

/// The pieces in each piece's lane, found cell by cell.
fn blockers(board: &clear::Board) -> Vec<Vec<usize>> {
    let lane = |piece: &clear::Piece| {
        let arrow = piece.arrow;
        std::iter::successors(Some(piece.head()), move |&at| Some(arrow.beside(at)))
            .skip(1)
            .take(16)
    };
    let owner = |cell| board.pieces().position(|(_, other)| other.cells.contains(&cell));
    board.pieces().map(|(_, piece)| lane(piece).filter_map(owner).collect()).collect()
}

fn chain_depth(board: &clear::Board) -> usize {
    let blockers = blockers(board);
    let mut depths = vec![0; blockers.len()];
    loop {
        let deeper = |them: &Vec<usize>| them.iter().map(|&it| depths[it] + 1).max().unwrap_or(0);
        let next: Vec<_> = blockers.iter().map(deeper).collect();
        if std::mem::replace(&mut depths, next) == depths {
            return depths.into_iter().max().unwrap();
        }
    }
}

fn after_each_free_piece(board: &Board) -> Vec<Board> {
    let moves = arrows(board).pieces().map(|(index, _)| Move::Clear(index));
    moves.filter_map(|step| Some(board.apply(step).ok()?.0)).collect()
}

fn orders(board: &Board) -> u64 {
    if board.is_won() { 1 } else { after_each_free_piece(board).iter().map(orders).sum() }
}

fn recipes() -> impl Strategy<Value = Value> {
    use proptest::option::of;
    let share = || of((0..=10).prop_map(|tenths| f64::from(tenths) / 10.0));
    let flat = (any::<bool>(), 3..=16, 3..=16, of(0..=4), share(), of(0.0..2.0), share()).prop_map(
        |(snakes, width, height, obstacles, ratio, length, bendiness)| {
            json!({"game": if snakes { "clear-snakes" } else { "clear" }, "width": width,
                "height": height, "obstacles": obstacles, "snake_ratio": ratio,
                "snake_length": length, "bendiness": bendiness})
        },
    );
    let solid = (3..=8, 3..=8, 1..=8).prop_map(|(width, height, depth)| {
        json!({"game": "clear-3d", "width": width, "height": height, "depth": depth})
    });
    let shared = (any::<u32>(), 0..=5, of(0.1..=1.0), of(0..40), of(1..=8), of(any::<bool>()));
    (prop_oneof![flat, solid], shared).prop_map(|(mut recipe, dials)| {
        let (seed, stars, fill, pieces, max_length, unique) = dials;
        let more = json!({"seed": seed, "stars": stars, "fill": fill, "pieces": pieces,
            "max_length": max_length, "unique": unique, "max_attempts": 20});
        recipe.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        recipe
    })
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_dials_give_a_lawful_board_that_meets_them_or_says_why_not(recipe in recipes()) {
        let puzzle = made(recipe.clone());
        assert_sound(&puzzle);
        let (board, report) = (arrows(puzzle.board()), puzzle.report());
        let (count, depth) = (board.pieces().count(), chain_depth(board));
        prop_assert_eq!(report.chain_depth, Some(depth as u32));
        prop_assert_eq!(report.stars, Some([1, 1, 1, 2, 3, 3, 4, 4, 5][depth.min(8)]));
        if let Some(reason) = &report.fallback_reason {
            prop_assert!(report.fallback && reason.contains("Cells left empty"));
            return Ok(());
        }
        prop_assert!(recipe["stars"] == 0 || recipe["stars"] == report.stars.unwrap());
        prop_assert!(recipe["unique"] != true || report.unique == Some(true));
        prop_assert_eq!(board.walls().len() as u64, recipe["obstacles"].as_u64().unwrap_or(0));
        match (recipe["pieces"].as_u64(), recipe["fill"].as_f64()) {
            (Some(pieces @ 1..), _) => prop_assert_eq!(count as u64, pieces),
            (_, Some(fill)) => {
                let floor = board.width() * board.height() * board.depth() - board.walls().len();
                let covered: usize = board.pieces().map(|(_, piece)| piece.cells.len()).sum();
                prop_assert!((covered as f64 - fill * floor as f64).abs() <= 1.0);
            }
            _ => {}
        }
    }

    #[test]
    fn no_order_of_taps_gets_stuck(recipe in recipes(), picks in any::<[usize; 7]>()) {
        let puzzle = made(recipe);
        let (mut board, mut always_one) = (puzzle.board().clone(), true);
        for pick in picks.iter().cycle().take(puzzle.solution().len()) {
            let mut free = after_each_free_piece(&board);
            prop_assert!(!free.is_empty(), "\n{}", board);
            always_one &= free.len() == 1;
            board = free.swap_remove(pick % free.len());
        }
        prop_assert!(board.is_won());
        prop_assert_eq!(puzzle.report().unique, Some(always_one));
    }

    #[test]
    fn removal_orders_are_counted_as_brute_force_counts_them(seed: u32, pieces in 1..=8) {
        let puzzle = made(json!({"game": "clear", "seed": seed, "width": 4, "height": 4, "pieces": pieces}));
        let expected = Some(orders(puzzle.board()).to_string());
        prop_assert_eq!(&puzzle.report().shortest_solutions, &expected);
        prop_assert_eq!(Solver::default().solve(puzzle.board()).report.shortest_solutions, expected);
    }
}

fn singles(side: usize, pieces: impl Iterator<Item = (u8, u8, [i8; 3])>) -> Board {
    let piece = |(row, column, arrow)| json!({"cells": [[row, column, 0]], "arrow": arrow});
    let pieces: Vec<_> = pieces.map(piece).collect();
    let json = json!({"width": side, "height": side, "depth": 1, "pieces": pieces});
    Board::from_json(GameKind::Clear, &json).unwrap()
}

#[test]
fn sixteen_free_pieces_have_sixteen_factorial_orders_and_a_full_board_is_not_counted() {
    let free = singles(16, (0..16).map(|column| (0, column, [-1, 0, 0])));
    let orders = Solver::default().solve(&free).report.shortest_solutions;
    assert_eq!(orders.as_deref(), Some("20922789888000"));
    let full =
        json!({"game": "clear-3d", "seed": "1", "width": 8, "height": 8, "depth": 8, "fill": 1});
    let full = made(full);
    assert_eq!((full.solution().len(), full.report().unique), (512, Some(false)));
    assert_eq!(full.report().shortest_solutions, None);
}

#[test]
fn a_deadlock_names_its_cycle_and_nothing_that_merely_waits_for_it() {
    let board = singles(3, [(2, 0, [-1, 0, 0]), (0, 0, [0, 1, 0]), (0, 2, [0, -1, 0])].into_iter());
    let answer = Solver::default().solve(&board);
    assert_eq!(answer.status, Outcome::Unsolvable);
    assert!(
        answer.reason.unwrap().ends_with(
            ": piece 1 (A1) is blocked by piece 2 (C1), which is blocked by piece 1 (A1)"
        )
    );
}

#[test]
fn no_arrow_points_at_a_wall_or_at_its_own_body() {
    let hook = json!([[1, 1, 0], [1, 0, 0], [0, 0, 0], [0, 1, 0], [0, 2, 0], [1, 2, 0]]);
    for (cells, walls, fault) in
        [(hook, json!([]), "its own body"), (json!([[1, 1, 0]]), json!([[1, 2, 0]]), "a wall")]
    {
        let pieces = json!([{"cells": cells, "arrow": [0, 1, 0]}]);
        let json = json!({"width": 3, "height": 3, "pieces": pieces, "walls": walls});
        let error = Board::from_json(GameKind::ClearSnakes, &json).unwrap_err().to_string();
        assert!(error.contains(&format!("piece 0 points at {fault}")), "{error}");
    }
}

#[test]
fn a_solid_board_below_its_least_depth_is_explained() {
    let recipe = json!({"game": "clear", "seed": "1", "width": 9, "height": 9, "fill": 1, "max_length": 1, "stars": 1});
    assert!(made(recipe).report().fallback_reason.as_ref().unwrap().contains("at least 4 deep"));
}

fn inward_share(puzzle: &Puzzle) -> f64 {
    let board = arrows(puzzle.board());
    let inward = board.pieces().filter(|(_, piece)| {
        let (row, column) = (usize::from(piece.head().row), usize::from(piece.head().column));
        let room = [row, board.height() - 1 - row, column, board.width() - 1 - column];
        room.iter().any(|&other| other < room[piece.arrow as usize])
    });
    inward.count() as f64 / board.pieces().count() as f64
}

#[test]
fn five_star_boards_do_not_merely_peel_from_the_outside() {
    for game in ["clear", "clear-snakes"] {
        let recipe = serde_json::from_value(json!({"game": game, "seed": "1", "stars": 5}));
        let recipe: unshuffle_engine::Recipe = recipe.unwrap();
        assert!((0..50).all(|at| inward_share(&generate(&recipe.nth(at)).unwrap()) >= 0.4));
    }
}
