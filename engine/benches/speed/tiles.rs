use std::ops::ControlFlow;
use std::path::Path;

use serde_json::json;
use unshuffle_engine::tiles::{self, Goal, LargeTables};
use unshuffle_engine::{Board, GameKind, Solver, verify};

use crate::measure::{check, generated, show, spread, table, timed};

/// Enough for an early answer.
const HASTY_BUDGET: u64 = 5_000_000;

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

/// Korf's boards as he published them: turned half round and renumbered, with the blank first.
fn korf_as_published(mut solver: Solver, data: &Path) {
    solver.goal = Goal::BlankFirst;
    let rows = table(data, "korf100.tsv");
    let ((), time) = timed(|| {
        for row in &rows {
            let renumbered = |tile: &str| (16 - tile.parse::<usize>().unwrap()) % 16;
            let cells: Vec<_> = row[1].split(' ').rev().map(renumbered).collect();
            let board = Board::from(tiles::Board::new(4, 4, &cells).unwrap());
            let answer = solver.solve(&board);
            let moves = answer.solution.unwrap();
            assert_eq!(answer.report.par, row[2].parse().ok(), "\n{board}");
            assert_eq!(answer.report.par, Some(moves.len() as u32), "\n{board}");
            let end = moves.iter().fold(board, |board, &step| board.apply(step).unwrap().0);
            assert_eq!(end, tiles::Board::new(4, 4, &Vec::from_iter(0..16)).unwrap().into());
        }
    });
    show("Korf 100, blank first", format!("{time:.2?} for {} boards", rows.len()));
}

/// What the hardest boards get when there is no time for a proof.
fn in_haste(data: &Path) {
    let mut solver = Solver::default();
    solver.budget = Some(HASTY_BUDGET);
    let solve = |row: &Vec<String>| {
        let board = Board::parse(GameKind::Tiles, &row[1]).unwrap();
        let (answer, time) = timed(|| solver.solve(&board));
        let (par, moves) = (row[2].parse().unwrap(), answer.puzzle().unwrap().solution().len());
        assert!(answer.report.lower_bound.unwrap() as usize <= par, "\n{board}");
        (moves - par, time)
    };
    let (excess, times): (Vec<_>, _) = table(data, "tiles-80-moves.tsv").iter().map(solve).unzip();
    let shortest = excess.iter().filter(|&&moves| moves == 0).count();
    let most = excess.iter().max().unwrap();
    show(
        "80-move boards, without a proof",
        format!("{}; {shortest} of {} shortest, at most {most} over", spread(times), excess.len()),
    );
}

pub fn korf(data: &Path) {
    solve_file("Korf 100, cold", &Solver::default(), data, "korf100.tsv");
    solve_file("Korf 100, tables built", &Solver::default(), data, "korf100.tsv");
    korf_as_published(Solver::default(), data);
}

pub fn large_tables(data: &Path) {
    let (tables, time) = timed(|| LargeTables::build(|_| ControlFlow::Continue(())).unwrap());
    show("building", format!("{time:.2?}"));
    let mut solver = Solver::default();
    solver.large_tables = Some(tables.into());
    solve_file("Korf 100", &solver, data, "korf100.tsv");
    korf_as_published(solver.clone(), data);
    solve_file("80-move boards", &solver, data, "tiles-80-moves.tsv");
    in_haste(data);
}

/// Boards too large for a proof, against the fewest moves that others have published.
pub fn large_boards(data: &Path) {
    const KORF_FELNER_OPTIMAL_MOVES: usize = 5_039;
    let korf_felner = table(data, "korf-felner50.tsv");
    against("Korf and Felner's 5×5, optimal", &korf_felner, KORF_FELNER_OPTIMAL_MOVES);
    let rows = table(data, "tiles-large.tsv");
    for rows in rows.chunk_by(|one, other| one[0] == other[0]) {
        let theirs = rows.iter().map(|row| row[2].parse::<usize>().unwrap()).sum();
        against(&format!("{0}×{0}, DeepCubeA", rows[0][0]), rows, theirs);
    }
}

fn against(name: &str, rows: &[Vec<String>], their_moves: usize) {
    let solver = Solver::default();
    let solve = |row: &Vec<String>| {
        let board = Board::parse(GameKind::Tiles, &row[1]).unwrap();
        let (answer, time) = timed(|| solver.solve(&board));
        (verify(&board, &answer.solution.unwrap()).unwrap(), time)
    };
    let (moves, times): (Vec<_>, _) = rows.iter().map(solve).unzip();
    let mean = |moves: usize| moves as f64 / rows.len() as f64;
    let (ours, theirs) = (mean(moves.iter().sum()), mean(their_moves));
    let excess = 100.0 * (ours / theirs - 1.0);
    show(name, format!("{ours:.2} moves against {theirs:.2}, {excess:+.1}%; {}", spread(times)));
}

pub fn generate_and_solve(_: &Path) {
    for (width, height, count) in [(4, 4, 200), (3, 5, 20), (2, 8, 5), (5, 5, 20), (10, 10, 5)] {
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
