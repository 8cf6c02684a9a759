//! A set as CSV, for a spreadsheet.

use unshuffle_engine::Puzzle;
use unshuffle_protocol::Dealt;

use crate::model::messages::boards::traits;
use crate::model::spreadsheet::{Spreadsheet, as_text, first_cell};

const COLUMNS: [&str; 10] =
    ["set", "level", "game", "grade", "par", "moves", "board", "seed", "code", "link"];

pub struct Table {
    sheet: Spreadsheet,
    name: String,
    /// What links begin with.
    origin: String,
}

impl Table {
    pub fn new(name: &str, origin: String) -> Self {
        let mut sheet = Spreadsheet::default();
        sheet.add_row(COLUMNS.map(String::from));
        Self { sheet, name: first_cell(name), origin }
    }

    pub fn add(&mut self, level: usize, puzzle: &Puzzle, dealt: &Dealt) {
        let number = |number: Option<u32>| number.map(|it| it.to_string()).unwrap_or_default();
        self.sheet.add_row([
            self.name.clone(),
            level.to_string(),
            puzzle.game().to_string(),
            number(dealt.report.grade),
            number(dealt.report.par),
            puzzle.solution().len().to_string(),
            traits(puzzle, dealt),
            as_text(dealt.seed().as_deref().or(puzzle.seed()).unwrap_or_default()),
            dealt.code.clone(),
            format!("{}/play/{}", self.origin, dealt.code),
        ]);
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.sheet.into_bytes()
    }
}
