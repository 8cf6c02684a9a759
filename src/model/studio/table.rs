//! A set as CSV, for a spreadsheet.

use unshuffle_engine::Puzzle;
use unshuffle_protocol::Dealt;

use crate::model::messages::boards::traits;

const COLUMNS: [&str; 10] =
    ["set", "level", "game", "grade", "par", "moves", "board", "seed", "code", "link"];
/// Without it, Excel does not read UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

pub struct Table {
    writer: csv::Writer<Vec<u8>>,
    name: String,
    /// What links begin with.
    origin: String,
}

impl Table {
    pub fn new(name: &str, origin: String) -> Self {
        let mut builder = csv::WriterBuilder::new();
        let writer = builder.terminator(csv::Terminator::CRLF).from_writer(BYTE_ORDER_MARK.into());
        let mut table = Self { writer, name: as_text(name), origin };
        table.write(COLUMNS.map(String::from));
        table
    }

    pub fn add(&mut self, level: usize, puzzle: &Puzzle, dealt: &Dealt) {
        let number = |number: Option<u32>| number.map(|it| it.to_string()).unwrap_or_default();
        self.write([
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

    fn write(&mut self, row: [String; COLUMNS.len()]) {
        self.writer.write_record(row).expect("memory takes every row");
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.writer.into_inner().expect("memory takes every row")
    }
}

/// A spreadsheet would take some texts for a formula, a number, a date or a truth value. An apostrophe
/// before them stops that.
fn as_text(text: &str) -> String {
    let lower = text.trim().to_lowercase();
    let is_date = MONTHS.split(' ').any(|month| lower.starts_with(month))
        && lower.ends_with(char::is_numeric);
    let is_safe =
        text.starts_with(char::is_alphabetic) && !is_date && !["true", "false"].contains(&&*lower);
    if is_safe || text.is_empty() { text.into() } else { format!("'{text}") }
}

#[test]
fn a_name_that_a_spreadsheet_would_change_is_marked_as_text() {
    for name in
        ["=1+1", "+A1", "-2", "@SUM(A1)", "\t=1", " =1", "007", "1-2", "1e5", "May 2027", "TRUE"]
    {
        assert_eq!(as_text(name), format!("'{name}"));
    }
    for name in ["Spring", "Ärger, \"2\"", "Maze", ""] {
        assert_eq!(as_text(name), name);
    }
}
