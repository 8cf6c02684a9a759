use std::collections::HashSet;
use std::path::Path;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde_json::{Value, json};
use unshuffle_engine::blocks::Metric;
use unshuffle_engine::{Board, GameKind, Outcome, Solver};

use crate::measure::{check, generated, show, spread, table, timed};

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

/// An 8×8 lot with cars dropped at random, until from 10 to 18 cells are free.
fn crowded_lot(below: &mut impl FnMut(usize) -> usize) -> Board {
    const TRIES: usize = 3_000;
    const SIZES: [[usize; 2]; 8] = [[1, 2], [1, 2], [1, 2], [1, 3], [2, 1], [2, 1], [2, 1], [3, 1]];
    let hero = json!({"at": [3, below(3)], "size": [1, 2]});
    let lot = |pieces: &[Value]| {
        Board::from_json(GameKind::Gridlock, &json!({"width": 8, "height": 8, "pieces": pieces}))
    };
    let (mut pieces, mut free) = (vec![hero], 62);
    let gaps = 10 + below(9);
    for _ in 0..TRIES {
        let at = [below(8), below(8)];
        let size = SIZES[below(SIZES.len())];
        if free <= gaps || at[0] == 3 && size[0] == 1 {
            continue;
        }
        pieces.push(json!({"at": at, "size": size}));
        match lot(&pieces) {
            Ok(_) => free -= size[0] * size[1],
            Err(_) => _ = pieces.pop(),
        }
    }
    lot(&pieces).unwrap()
}

pub fn crowded_lots(_: &Path) {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |count: usize| random.next_u32() as usize % count;
    let lots: Vec<_> = (0..300).map(|_| crowded_lot(&mut below)).collect();
    let (answers, times): (Vec<_>, _) =
        lots.iter().map(|lot| timed(|| Solver::default().solve(lot))).unzip();
    let count = |status| answers.iter().filter(|answer| answer.status == status).count();
    let (lost, open) = (count(Outcome::Unsolvable), count(Outcome::GaveUp));
    show("300 lots of 8×8", format!("{}; {lost} lost, {open} given up", spread(times)));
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

/// The boards that take longest to find, and requests that none meets.
pub fn generate_rare(_: &Path) {
    for par in [35, 40, 44, 46, 48, 50] {
        let recipe = json!({"game": "gridlock", "min_moves": par});
        generated(&format!("Gridlock, par {par} or more"), recipe, 20);
    }
    generated(
        "Klotski, 5 stars, unique",
        json!({"game": "klotski", "stars": 5, "unique": true}),
        20,
    );
    let few_pieces = json!({"game": "klotski", "min_moves": 42, "max_moves": 43, "plates": 2,
        "unique": true, "pieces": 5});
    generated("Klotski, par 42 or 43 with 5 pieces", few_pieces, 5);
}

pub fn generate_klotski(_: &Path) {
    let monsters =
        generated("4×5, par 90 or more", json!({"game": "klotski", "min_moves": 90}), 100);
    let distinct: HashSet<_> = monsters.iter().map(|puzzle| puzzle.board().to_string()).collect();
    show("  distinct boards", distinct.len());
    generated("8×8, 3 stars", json!({"game": "klotski", "stars": 3, "width": 8, "height": 8}), 100);
}
