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

/// A file as it is, as Windows saves it, and if it is a table as spreadsheets do.
fn as_saved(file: &str, text: &str) -> Vec<String> {
    let mut texts = vec![text.into(), format!("\u{feff}{}", text.replace('\n', "\r\n"))];
    if file.ends_with(".csv") {
        let quoted = text.lines().map(|line| format!("\"{}\"\r\n", line.replace(',', "\",\"")));
        texts.extend([text.replace(',', ";"), text.replace(',', "\t"), quoted.collect()]);
    }
    texts
}

pub fn forms(data: &Path) {
    ["written", "written-2"].into_iter().for_each(|folder| forms_in(&data.join(folder)));
}

fn forms_in(folder: &Path) {
    let rows = table(folder, "expected.tsv");
    let mut solved = 0;
    for row in &rows {
        let [file, flags, moves, message] = &row[..] else { panic!("{row:?}") };
        let answers = |text: &String| {
            let answers =
                reader_for(flags).read_all(game_of(file), text).into_iter().map(|reading| {
                    let reading = reading.map_err(|error| error.to_string())?;
                    let mut solver = Solver::default();
                    solver.goal = reading.goal;
                    let answer = solver.solve(&reading.board);
                    answer
                        .report
                        .par
                        .map(|par| par.to_string())
                        .ok_or(answer.reason.unwrap_or_default())
                });
            answers.collect::<Vec<_>>()
        };
        let texts = as_saved(file, &fs::read_to_string(folder.join(file)).unwrap());
        let plain = answers(&texts[0]);
        texts.iter().for_each(|text| assert_eq!(answers(text), plain, "{text}"));
        match &plain[..] {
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
    let name = folder.file_name().unwrap().to_string_lossy();
    show(&name, format!("{solved} solved, and {} rightly refused", rows.len() - solved));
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
