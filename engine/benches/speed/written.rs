//! Boards as people write them, and boards that are hard to answer.

use std::fs;
use std::path::Path;

use unshuffle_engine::{Cell, GameKind, Outcome, Reader, Solver, verify};

use crate::measure::{show, table, timed};

/// The budget that a page gives sliding tiles.
const TILES_BUDGET: u64 = 8_000_000;

/// A file's name begins with its game.
fn game_of(file: &str) -> GameKind {
    file.split('-').next().unwrap().parse().unwrap()
}

fn reader_for(flags: &str) -> Reader {
    let mut reader = Reader::default();
    match flags.split_once(' ') {
        Some(("--hero", name)) => reader.hero = name.parse().ok(),
        Some(("--goal", goal)) => reader.goal = goal.parse().ok(),
        Some(("--target", cell)) => {
            let (row, column) = cell.split_once(',').unwrap();
            reader.target =
                Some(Cell { row: row.parse().unwrap(), column: column.parse().unwrap() });
        }
        _ => assert_eq!(flags, ""),
    }
    reader
}

pub fn forms(data: &Path) {
    let rows = table(data, "written/expected.tsv");
    let mut solved = 0;
    for row in &rows {
        let [file, flags, moves, message] = &row[..] else { panic!("{row:?}") };
        let reader = reader_for(flags);
        let mut solver = Solver::default();
        solver.goal = reader.goal.clone().unwrap_or_default();
        let text = fs::read_to_string(data.join("written").join(file)).unwrap();
        let answers = reader.read_all(game_of(file), &text).into_iter().map(|reading| {
            let answer = solver.solve(&reading.map_err(|error| error.to_string())?.board);
            answer.report.par.map(|par| par.to_string()).ok_or(answer.reason.unwrap_or_default())
        });
        match &answers.collect::<Vec<_>>()[..] {
            [Err(reason)] => {
                assert!(!message.is_empty() && reason.contains(message), "{file}: {reason}")
            }
            pars => {
                let pars: Vec<_> = pars.iter().map(|par| par.clone().unwrap()).collect();
                assert_eq!(&pars.join(","), moves, "{file} {flags}");
                solved += 1;
            }
        }
    }
    show("written boards", format!("{solved} solved, and {} rightly refused", rows.len() - solved));
}

pub fn hard(data: &Path) {
    let mut files: Vec<_> =
        fs::read_dir(data.join("hard")).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    for path in files {
        let file = path.file_name().unwrap().to_string_lossy();
        let mut solver = Solver::default();
        solver.budget = (game_of(&file) == GameKind::Tiles).then_some(TILES_BUDGET);
        let text = fs::read_to_string(&path).unwrap();
        for reading in Reader::default().read_all(game_of(&file), &text) {
            let board = reading.unwrap().board;
            let (answer, time) = timed(|| solver.solve(&board));
            let moves = answer.solution.map(|moves| verify(&board, &moves).unwrap());
            assert!(
                answer.status != Outcome::GaveUp || board.game() == GameKind::Mahjong,
                "{file}"
            );
            let bound = answer.report.lower_bound;
            show(
                &file,
                format!("{time:.2?}: {}, moves {moves:?}, at least {bound:?}", answer.status),
            );
        }
    }
}
