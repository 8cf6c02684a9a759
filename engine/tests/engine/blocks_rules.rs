use serde_json::json;
use unshuffle_engine::GameKind::{Gridlock, Klotski};
use unshuffle_engine::blocks::Metric;
use unshuffle_engine::{Board, GameKind, Input, Outcome, Play, Solver};

use crate::support::{after, rows};

const TRADITIONAL: &str = "BAAC/BAAC/DFFE/DGHE/I..J";
const LOT: &str = "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM";

fn board(game: GameKind, text: &str, metric: Metric) -> Board {
    let Ok(Board::Blocks(board)) = Board::parse(game, text) else { panic!("{text}") };
    board.with_metric(metric).into()
}

fn play(board: &Board) -> Play {
    Play::new(Solver::default().solve(board).puzzle().unwrap())
}

#[test]
fn the_traditional_layout_takes_81_90_and_116_moves() {
    let par = |&metric| Solver::default().solve(&board(Klotski, TRADITIONAL, metric)).report.par;
    assert_eq!(Metric::ALL.iter().flat_map(par).collect::<Vec<_>>(), [81, 90, 116]);
}

#[test]
fn moving_the_same_block_on_counts_as_the_metric_says() {
    for (&metric, count) in Metric::ALL.iter().zip([1, 2, 3]) {
        let start = play(&board(Klotski, "B..A/..../....", metric));
        for inputs in ["piece-1 right right down", "drag-1-1-2"] {
            let play = after(start.clone(), inputs);
            assert_eq!(play.count(), count, "{metric}: {inputs}");
            assert!(rows(play.board()).starts_with(". . . A/. . B ."));
        }
    }
    let there_and_back = "piece-1 right left";
    assert_eq!(
        after(play(&board(Klotski, "B.A/.../...", Metric::Path)), there_and_back).count(),
        0
    );
}

#[test]
fn a_refusal_names_what_is_in_the_way() {
    let play = play(&board(Gridlock, LOT, Metric::Slide));
    for (piece, input, cause) in [
        (0, "right", "block A is stopped by block L"),
        (0, "up", "block A only slides sideways"),
        (1, "right", "block B is stopped by a wall"),
        (2, "right", "block D is stopped by the edge"),
        (0, "drag-0-2-4", "block A is stopped by block L"),
    ] {
        let refusal = play.press(Some(piece), Input::parse(input).unwrap()).unwrap_err();
        assert_eq!(refusal.to_string(), cause);
    }
}

#[test]
fn with_plates_another_block_may_make_the_winning_move() {
    let pieces = json!([{"at": [1, 0], "size": [1, 2]}, {"at": [0, 0], "size": [1, 1]}]);
    let json = json!({"width": 4, "height": 3, "pieces": pieces, "plates": [[0, 3]]});
    let play = play(&Board::from_json(Gridlock, &json).unwrap());
    assert_eq!(play.puzzle().report().par, Some(2));
    assert!(!after(play.clone(), "drag-0-1-2").is_won());
    assert!(after(play, "drag-0-1-2 drag-1-0-3").is_won());
}

#[test]
fn a_spent_budget_is_no_verdict() {
    let mut solver = Solver::default();
    solver.budget = Some(100);
    assert_eq!(solver.solve(&board(Klotski, TRADITIONAL, Metric::Path)).status, Outcome::GaveUp);
}
