use std::ops::ControlFlow;
use std::path::Path;

use serde_json::json;
use unshuffle_engine::tiles::LargeTables;
use unshuffle_engine::{Board, GameKind, Solver};

use crate::measure::{check, generated, show, spread, table, timed};

fn solve_file(name: &str, solver: &Solver, data: &Path, file: &str) {
    let rows = table(data, file);
    let ((), time) = timed(|| {
        for row in &rows {
            let board = Board::parse(GameKind::Tiles, &row[1]).unwrap();
            check(&board, &solver.solve(&board), row[2].parse().ok());
        }
    });
    show(name, format!("{time:.2?} for {} boards", rows.len()));
}

pub fn korf(data: &Path) {
    solve_file("Korf 100, cold", &Solver::default(), data, "korf100.tsv");
    solve_file("Korf 100, tables built", &Solver::default(), data, "korf100.tsv");
}

pub fn large_tables(data: &Path) {
    let (tables, time) = timed(|| LargeTables::build(|_| ControlFlow::Continue(())).unwrap());
    show("building", format!("{time:.2?}"));
    let mut solver = Solver::default();
    solver.large_tables = Some(tables.into());
    solve_file("Korf 100", &solver, data, "korf100.tsv");
    solve_file("80-move boards", &solver, data, "tiles-80-moves.tsv");
}

pub fn generate_and_solve(_: &Path) {
    for (width, height, count) in [(4, 4, 200), (3, 5, 20), (2, 8, 5), (5, 5, 50), (10, 10, 20)] {
        let recipe =
            json!({"game": "tiles", "shuffle": "uniform", "width": width, "height": height});
        let puzzles = generated(&format!("generate uniform {width}×{height}"), recipe, count);
        let (answers, times): (Vec<_>, _) =
            puzzles.iter().map(|puzzle| timed(|| Solver::default().solve(puzzle.board()))).unzip();
        let moves = answers.iter().map(|answer| answer.puzzle().unwrap().solution().len());
        let proven = answers.iter().filter(|answer| answer.report.par_proven).count();
        let mean = moves.sum::<usize>() / count;
        show(
            "  solve them",
            format!("{}; {mean} moves on average, {proven} proven", spread(times)),
        );
    }
}

/// The highest par that each size promises.
pub fn pars(_: &Path) {
    let narrow = [(2, 3, 21), (2, 4, 36), (2, 5, 55), (2, 6, 80), (2, 7, 95), (2, 8, 95)];
    for (width, height, par) in
        narrow.into_iter().chain([(3, 3, 31), (3, 4, 53), (3, 5, 60), (4, 4, 60)])
    {
        let recipe = json!({"game": "tiles", "width": width, "height": height, "min_moves": par, "max_moves": par});
        generated(&format!("{width}×{height}, par {par}"), recipe, 20);
    }
}
