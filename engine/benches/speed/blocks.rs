use std::collections::HashSet;
use std::path::Path;

use serde_json::json;
use unshuffle_engine::blocks::Metric;
use unshuffle_engine::{Board, GameKind, Outcome, Solver};

use crate::measure::{check, generated, show, table, timed};

/// Solves the boards in column `text`, whose pars are in column `par`.
fn solve_rows(game: GameKind, metric: Metric, rows: &[Vec<String>], (text, par): (usize, usize)) {
    let read = |row: &Vec<String>| match Board::parse(game, &row[text]) {
        Ok(Board::Blocks(board)) => Board::from(board.with_metric(metric)),
        other => panic!("{other:?}"),
    };
    let solve_all =
        || rows.iter().map(|row| Solver::default().solve(&read(row))).collect::<Vec<_>>();
    let (answers, time) = (0..5).map(|_| timed(solve_all)).min_by_key(|run| run.1).unwrap();
    for (row, answer) in rows.iter().zip(&answers) {
        assert_ne!(answer.status, Outcome::GaveUp);
        check(&read(row), answer, row[par].parse().ok());
    }
    show(&format!("{game}, {metric}"), format!("{time:.2?} for {} boards, best of 5", rows.len()));
}

pub fn gridlock(data: &Path) {
    solve_rows(GameKind::Gridlock, Metric::Slide, &table(data, "gridlock.tsv"), (0, 1));
}

pub fn klotski(data: &Path) {
    let rows = table(data, "klotski.tsv");
    for (&metric, column) in Metric::ALL.iter().zip(2..) {
        solve_rows(GameKind::Klotski, metric, &rows, (1, column));
    }
}

pub fn generate_gridlock(_: &Path) {
    generated("6×6, 5 stars", json!({"game": "gridlock", "stars": 5}), 100);
    generated(
        "8×8, 5 stars",
        json!({"game": "gridlock", "stars": 5, "width": 8, "height": 8}),
        100,
    );
    generated("6×6, 2 stars, unique", json!({"game": "gridlock", "stars": 2, "unique": true}), 100);
    generated("6×6, 4 stars, 2 plates", json!({"game": "gridlock", "stars": 4, "plates": 2}), 100);
}

pub fn generate_klotski(_: &Path) {
    let monsters =
        generated("4×5, par 90 or more", json!({"game": "klotski", "min_moves": 90}), 100);
    let distinct: HashSet<_> = monsters.iter().map(|puzzle| puzzle.board().to_string()).collect();
    show("  distinct boards", distinct.len());
    generated("8×8, 3 stars", json!({"game": "klotski", "stars": 3, "width": 8, "height": 8}), 100);
}
