//! Known boards are written in random mixtures of all forms, and then spoiled by noise. A reading may be
//! refused, but it is never another board or another goal, and so never has another par.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::Config;
use serde_json::json;
use unshuffle_engine::GameKind::{Gridlock, Klotski, Tiles};
use unshuffle_engine::contents::Contents;
use unshuffle_engine::tiles::Goal;
use unshuffle_engine::{Board, GameKind, Reader, blocks};

use crate::support::{Dice, cases, made, unnamed};

type Rows = Vec<Vec<String>>;

static KNOWN: LazyLock<[Vec<Board>; 2]> = LazyLock::new(|| {
    let board = |game, seed| made(json!({"game": game, "stars": 1, "seed": seed})).board().clone();
    [Klotski, Gridlock].map(|game| (0..100).map(|seed| board(game, seed)).collect())
});

/// A board as text, and whether that has one meaning only.
struct Written {
    lines: Vec<String>,
    is_clear: bool,
}

fn grid(board: &blocks::Board, gap: &str, sign: impl Fn(usize, [u8; 2]) -> String) -> Rows {
    let cell = |row, column| match board.piece_at([row, column].into()) {
        Some(index) => sign(
            index,
            [row - board.pieces()[index].at.row, column - board.pieces()[index].at.column],
        ),
        None => gap.into(),
    };
    (0..board.height() as u8)
        .map(|row| (0..board.width() as u8).map(|column| cell(row, column)).collect())
        .collect()
}

fn list_of_cars(board: &blocks::Board, dice: &mut Dice) -> Written {
    let (first, is_row_first, by_ends) =
        (dice.pick(&[0, 1]), dice.pick(&[true, false]), dice.pick(&[true, false]));
    let place = |row: u8, column: u8| match is_row_first {
        true => format!("{},{}", row + first, column + first),
        false => format!("{},{}", column + first, row + first),
    };
    let car = |(index, piece): (usize, &blocks::Piece)| {
        let ([rows, columns], start) = (piece.size, place(piece.at.row, piece.at.column));
        let name = if index == 0 { 'X' } else { board.name(index) };
        match by_ends {
            true => format!(
                "{name},{start},{}",
                place(piece.at.row + rows - 1, piece.at.column + columns - 1)
            ),
            false => {
                format!("{name},{},{start},{}", if rows > 1 { 'V' } else { 'H' }, rows.max(columns))
            }
        }
    };
    Written { lines: board.pieces().iter().enumerate().map(car).collect(), is_clear: false }
}

fn blocks_written(board: &blocks::Board, game: GameKind, dice: &mut Dice) -> Written {
    let size = |index: usize| board.pieces()[index].size;
    let signs = dice.pick(&["letters", "letters", "letters", "numbers", "special"]);
    let layout = dice.pick(&["", " ", ",", ";", "\t", "walls", "bars"]);
    let has_separators = [",", ";", "\t"].contains(&layout);
    let gap = dice.pick(&[".", ".", "_", if has_separators { "" } else { " " }]);
    let mut rows = match (signs, game) {
        ("numbers", _) if has_separators => grid(board, "-1", |index, _| index.to_string()),
        ("special", Gridlock) => return list_of_cars(board, dice),
        ("special", _) if dice.pick(&[true, false]) => {
            let shapes = [[2, 2], [2, 1], [1, 2], [1, 1]];
            let turn = dice.pick(&[0, 1, 2, 3]);
            let digit =
                |index| (shapes.iter().position(|it| *it == size(index)).unwrap() + turn) % 4 + 1;
            grid(board, "0", |index, _| digit(index).to_string())
        }
        ("special", _) => grid(board, ".", |index, within| {
            let sign = match (size(index), within) {
                ([2, 1], [row, _]) => ["^", "v"][usize::from(row)],
                ([1, 2], [_, column]) => ["<", ">"][usize::from(column)],
                ([2, 2], _) => "1",
                _ => "2",
            };
            sign.into()
        }),
        _ => grid(board, gap, |index, _| board.name(index).to_string()),
    };
    let width = rows[0].len();
    let is_framed = ["walls", "bars"].contains(&layout);
    let has_a_sign_for_gaps = !gap.trim().is_empty();
    let labels =
        if is_framed || signs != "letters" || gap == " " { 0 } else { dice.pick(&[0, 0, 1, 2]) };
    let mut exit_row = 2;
    if labels > 0 {
        let height = rows.len();
        for (at, row) in rows.iter_mut().enumerate() {
            row.insert(0, if labels == 1 { at + 1 } else { height - at }.to_string());
        }
        let corner = if has_separators { "" } else { " " };
        let heading = [corner.into()].into_iter().chain(('a'..).take(width).map(String::from));
        rows.insert(if labels == 1 { 0 } else { height }, heading.collect());
        exit_row += usize::from(labels == 1);
    }
    let trailing = if has_separators { dice.pick(&["", layout]) } else { "" };
    let mark = if game == Gridlock { dice.pick(&["", ">", "-> exit"]) } else { "" };
    let line = |(at, row): (usize, &Vec<String>)| {
        let cells = match layout {
            "walls" => format!("#{}#", row.concat()),
            "bars" => format!("|{}|", row.concat()),
            _ => row.join(layout),
        };
        match at == exit_row && !mark.is_empty() {
            true => format!("{cells}{}{mark}", if has_separators { layout } else { " " }),
            false => cells + trailing,
        }
    };
    let mut lines: Vec<_> = rows.iter().enumerate().map(line).collect();
    if is_framed {
        let rule = if layout == "walls" {
            "#".repeat(width + 2)
        } else {
            format!("+{}+", "-".repeat(width))
        };
        lines = [vec![rule.clone()], lines, vec![rule]].concat();
    }
    Written { lines, is_clear: signs == "letters" && has_a_sign_for_gaps }
}

/// Nothing here says more of the board, or takes a cell's meaning away unseen.
fn spoil(written: &mut Written, dice: &mut Dice) {
    let places: Vec<_> = (0..written.lines.len()).collect();
    let at = dice.pick(&places);
    let line = &mut written.lines[at];
    let offsets: Vec<_> = line.char_indices().map(|(offset, _)| offset).collect();
    match dice.pick(&[0, 0, 1, 2, 3, 4, 5]) {
        0 => return,
        1 => {
            return written
                .lines
                .insert(0, dice.pick(&["Card 12", "# from a book", "My hardest puzzle"]).into());
        }
        2 => written
            .lines
            .push(dice.pick(&["Par: unknown", "Good luck", "?", "The end of it"]).into()),
        3 if !offsets.is_empty() => {
            let offset = dice.pick(&offsets);
            line.remove(offset);
            line.insert(offset, dice.pick(&['@', '?', '%', '&']));
        }
        4 if !offsets.is_empty() => line.insert(dice.pick(&offsets), dice.pick(&['@', '!', '$'])),
        _ => written.lines.insert(at, dice.pick(&["???", "see below", "@ @ @"]).into()),
    }
    written.is_clear = false;
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 0, max_global_rejects: 100_000, ..cases(20_000) })]

    #[test]
    fn blocks_are_read_rightly_or_refused(seed in any::<u64>(), is_a_lot in any::<bool>()) {
        let dice = &mut Dice(seed);
        let game = if is_a_lot { Gridlock } else { Klotski };
        let board = KNOWN[usize::from(is_a_lot)][seed as usize % 100].clone();
        let Board::Blocks(blocks) = &board else { unreachable!() };
        let shapes = || blocks.pieces().iter().map(|piece| piece.size);
        prop_assume!(is_a_lot || shapes().filter(|it| *it == [2, 2]).count() == 1 && shapes().all(|it| it[0].max(it[1]) < 3));
        let mut written = blocks_written(blocks, game, dice);
        spoil(&mut written, dice);
        let text = written.lines.join(dice.pick(&["\n", "\r\n"]));
        let readings = Reader::default().read_all(game, &text);
        prop_assert!(!readings.is_empty(), "nothing is said of\n{}", text);
        for reading in readings {
            match reading {
                Ok(reading) => prop_assert_eq!(unnamed(&reading.board), unnamed(&board), "\n{}", text),
                Err(error) => prop_assert!(!written.is_clear, "{}\n{}", error, text),
            }
        }
    }

    #[test]
    fn tiles_and_their_goal_are_read_rightly_or_refused(seed in any::<u64>(), side in 3..5) {
        let dice = &mut Dice(seed);
        let recipe = json!({"game": "tiles", "width": side, "height": side, "shuffle": "walk", "steps": 14, "seed": seed % 150});
        let Board::Tiles(board) = made(recipe).board().clone() else { unreachable!() };
        let goal = [Goal::BlankLast, Goal::BlankFirst, Goal::Snail][dice.pick(&[0, 1, 2])].on(&board).unwrap();
        let (between, blank) = (dice.pick(&[" ", ",", ";", "\t", "，"]), dice.pick(&["0", "_"]));
        let drawn = |board: &unshuffle_engine::tiles::Board| -> Vec<String> {
            let cell = |&tile: &u8| if tile == 0 { blank.into() } else { tile.to_string() };
            board.cells().chunks(board.width()).map(|row| row.iter().map(cell).collect::<Vec<_>>().join(between)).collect()
        };
        let heading = dice.pick(&["Goal", "Goal:", "TARGET", "Final state"]);
        let lines = match dice.pick(&[0, 1, 2]) {
            0 => [drawn(&board), vec![String::new(), heading.into()], drawn(&goal)].concat(),
            1 => [vec![heading.into()], drawn(&goal), vec!["Start".into()], drawn(&board)].concat(),
            _ => vec![json!({"board": drawn(&board).join("/"), "goal": goal.cells()}).to_string()],
        };
        let mut written = Written { is_clear: lines.len() > 1, lines };
        let has_its_heading = |written: &Written| written.lines.iter().any(|line| line == heading || line.contains("\"goal\""));
        spoil(&mut written, dice);
        prop_assume!(has_its_heading(&written));
        let text = written.lines.join("\n");
        let parts = Contents::split(&text).unwrap().parts;
        for reading in parts.iter().flat_map(|part| part.boards(&Reader::default(), Tiles)) {
            match reading {
                Ok(it) => prop_assert_eq!((&it.board, it.goal.on(&board)), (&board.clone().into(), Some(goal.clone())), "\n{}", text),
                Err(error) => prop_assert!(!written.is_clear, "{}\n{}", error, text),
            }
        }
    }
}
