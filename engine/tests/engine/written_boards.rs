//! Boards written in random mixtures of the forms that people use must read as the plain board.

use proptest::prelude::*;
use serde_json::json;
use unshuffle_engine::GameKind::{Clear, Gridlock, Klotski, Tiles};
use unshuffle_engine::{Board, GameKind, Reader, Recipe, generate};

use crate::support::{boards_in, cases, made, notes, unnamed};

type Rows = Vec<Vec<String>>;

#[derive(Debug, Clone)]
struct Form {
    layout: usize,
    gap: usize,
    heading: usize,
    is_marked: bool,
    is_from_windows: bool,
    copies: usize,
}

fn forms() -> impl Strategy<Value = Form> {
    (0..13_usize, 0..5_usize, 0..6_usize, any::<bool>(), any::<bool>(), 1..3_usize).prop_map(
        |(layout, gap, heading, is_marked, is_from_windows, copies)| Form {
            layout,
            gap,
            heading,
            is_marked,
            is_from_windows,
            copies,
        },
    )
}

impl Form {
    fn has_separators(&self) -> bool {
        (2..=6).contains(&self.layout)
    }

    /// `mark` gives what stands after a row.
    fn write(&self, rows: &Rows, mark: impl Fn(usize) -> &'static str) -> String {
        let (width, height) = (rows[0].len(), rows.len());
        let each = |before: &str, between: &str, after: &str| {
            let line = |(at, row): (usize, &Vec<String>)| {
                format!("{before}{}{after}{}\n", row.join(between), mark(at))
            };
            rows.iter().enumerate().map(line).collect::<String>()
        };
        let rule = format!("+{}\n", "---+".repeat(width));
        let body = match self.layout {
            0 => each("", "", ""),
            1 => each("  ", " ", " "),
            2 => each("", ",", ""),
            3 => each("", ";", ""),
            4 => each("", "\t", ""),
            5 => each("\"", "\",\"", "\""),
            6 => rule.clone() + &each("| ", " | ", " |").replace('\n', &format!("\n{rule}")),
            7 => format!("┌────┐\n{}└────┘\n", each("│ ", " ", " │")),
            8 => rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ") + "\n",
            9 => format!("{:#}\n", json!(rows)),
            10 => format!("board = {}\n", json!(rows)).replace('[', "{").replace(']', "}"),
            11 => each("", " ", "").replace('\n', " # a row\n"),
            _ => format!("```\n{}```\n", each("", " ", "")),
        };
        let heading = match self.heading {
            0 => format!("{height} {width}\n"),
            1 => format!("{width}x{height}\n"),
            2 => format!("Puzzle 12{}\n", if self.layout == 2 { ",,," } else { "" }),
            3 => format!("# from a book\nLevel one\n\n{height},{width}\n"),
            _ => String::new(),
        };
        let text = vec![heading + &body; self.copies].join("\n");
        if self.is_from_windows { format!("\u{feff}{}", text.replace('\n', "\r\n")) } else { text }
    }
}

fn cells(board: &Board, symbol: impl Fn(&str) -> String) -> Rows {
    let drawing = board.to_string();
    let rows = drawing.lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| row.split_whitespace().map(&symbol).collect()).collect()
}

proptest! {
    #![proptest_config(cases(1_500))]

    #[test]
    fn tiles_are_read_in_any_mixture_of_forms(form in forms(), seed in 0..200, (width, height) in (3..5_usize, 3..5_usize)) {
        let (width, height) = if form.layout == 0 { (3, 3) } else { (width, height) };
        let board = made(json!({"game": "tiles", "width": width, "height": height, "shuffle": "walk", "steps": 12, "seed": seed})).board().clone();
        let greatest = (width * height).to_string();
        let blank = ["0", "_", "x", &greatest, if form.has_separators() { "" } else { "*" }][form.gap];
        let rows = cells(&board, |cell| if cell == "." { blank } else { cell }.into());
        let text = form.write(&rows, |_| "");
        prop_assert_eq!(boards_in(Tiles, &text), vec![Ok(board); form.copies], "\n{}", text);
    }

    #[test]
    fn blocks_are_read_in_any_mixture_of_forms(form in forms(), seed in 0..200, is_a_lot in any::<bool>(), hero in 0..3_usize) {
        let game = if is_a_lot { Gridlock } else { Klotski };
        let board = made(json!({"game": game, "stars": 1, "obstacles": seed % 2 * i32::from(is_a_lot), "seed": seed})).board().clone();
        let gap = [".", "o", "0", "_", if form.has_separators() { "" } else { "-" }][form.gap];
        let rows = cells(&board, |cell| match cell {
            "." => gap,
            "x" => "#",
            "A" => ["A", "X", "X"][hero],
            "B" if hero == 2 => "A",
            name => name,
        }.into());
        let text = form.write(&rows, |row| if is_a_lot && form.is_marked && row == 2 { " >" } else { "" });
        let read = boards_in(game, &text).into_iter().map(|board| board.map(|it| unnamed(&it)));
        let expected = (0..form.copies).map(|_| Ok(unnamed(&board)));
        // Where a second square is called A, that is the hero.
        let squares = json!(board)["pieces"].as_array().unwrap().iter().filter(|it| it["size"] == json!([2, 2])).count();
        prop_assume!(squares < 2 || hero == 0);
        prop_assert_eq!(read.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "\n{}", text);
    }
}

#[test]
fn codes_and_links_are_read_for_every_game() {
    for &game in GameKind::ALL {
        let puzzle = generate(&Recipe::new(game, "1")).unwrap();
        let code = puzzle.code();
        let text = format!(
            "# three\n{code}\n\"https://example.org/play/{code}?taken=x\"\n{}",
            &code[..code.len() - 1]
        );
        let boards = boards_in(game, &text);
        assert_eq!(boards[..2], [Ok(puzzle.board().clone()), Ok(puzzle.board().clone())]);
        assert!(boards[2].as_ref().is_err_and(|it| it.to_string().contains("code")), "{boards:?}");
        let other = if game == Clear { Tiles } else { Clear };
        let refusal = Board::parse(other, &code).unwrap_err().to_string();
        assert_eq!(refusal, format!("this is a code of {game}, not of {other}"));
    }
}

#[test]
fn a_misspelt_key_is_named_and_a_foreign_one_is_noted() {
    let lot = json!({"width": 3, "height": 3, "pieces": [{"at": [0, 0], "size": [1, 2]}]});
    let with = |key: &str, value| {
        let mut json = lot.clone();
        json[key] = value;
        Reader::default().read_json(Gridlock, &json).map_err(|error| error.to_string())
    };
    assert!(with("wals", json!([[0, 2]])).unwrap_err().contains("“wals” is no key; is “walls”"));
    assert!(
        with("pieces", json!([{"at": [0, 0], "szie": [1, 2]}])).unwrap_err().contains("“szie”")
    );
    assert!(with("metrics", json!({"views": 3})).unwrap().notes[0].guess.contains("“metrics”"));
    assert_eq!(with("name", json!("Z")).unwrap().notes, []);
    let refusal =
        Board::from_json(Tiles, &json!({"puzzle": [1, 2, 3, 0]})).unwrap_err().to_string();
    assert!(refusal.contains("“puzzle” is not one of width, height, cells"), "{refusal}");
    for &game in GameKind::ALL {
        let board = json!(generate(&Recipe::new(game, "1")).unwrap().board());
        let notes = notes(&Reader::default().read_json(game, &board).unwrap());
        assert!(!notes.contains("passed over"), "{notes:?}");
    }
}
