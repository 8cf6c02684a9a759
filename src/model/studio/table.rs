//! A set as CSV, for a spreadsheet.

use unshuffle_engine::Puzzle;
use unshuffle_protocol::Dealt;

use crate::model::messages::boards::traits;

const COLUMNS: [&str; 10] =
    ["set", "level", "game", "grade", "par", "moves", "board", "seed", "code", "link"];
/// Without it, Excel does not read UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel takes 255 units of UTF-16 between two quotes, and a character may be two.
const LONGEST_LITERAL: usize = 127;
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
        builder.quote_style(csv::QuoteStyle::NonNumeric);
        let writer = builder.terminator(csv::Terminator::CRLF).from_writer(BYTE_ORDER_MARK.into());
        let mut table = Self { writer, name: first_cell(name), origin };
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

/// Whether a spreadsheet shows it as it is, and takes it for no formula, date, truth value or other number.
fn is_left_alone(text: &str) -> bool {
    let lower = text.trim().to_lowercase();
    let is_date = MONTHS.split(' ').any(|month| lower.starts_with(month))
        && lower.ends_with(char::is_numeric);
    let is_words =
        text.starts_with(char::is_alphabetic) && !is_date && !["true", "false"].contains(&&*lower);
    let is_a_plain_number = text.parse::<u32>().is_ok_and(|number| number.to_string() == text);
    text.is_empty() || is_words || is_a_plain_number
}

/// Quotes hold a line's first cell together, whichever separator a spreadsheet expects.
fn first_cell(text: &str) -> String {
    if is_left_alone(text) { text.into() } else { as_formula(text) }
}

/// In a later cell they do not, so there no other separator may stand.
fn as_text(text: &str) -> String {
    if text.contains(is_a_separator) { as_formula(text) } else { first_cell(text) }
}

fn is_a_separator(symbol: char) -> bool {
    symbol == ';' || symbol.is_ascii_control()
}

/// A formula whose value is the text, which is then what is shown and copied. An apostrophe would show.
fn as_formula(text: &str) -> String {
    let symbols: Vec<_> = text.chars().collect();
    let runs = symbols.chunk_by(|&a, &b| !is_a_separator(a) && !is_a_separator(b));
    let part = |run: &[char]| match run {
        &[symbol] if is_a_separator(symbol) => format!("CHAR({})", u32::from(symbol)),
        _ => format!("\"{}\"", String::from_iter(run).replace('"', "\"\"")),
    };
    let parts: Vec<_> = runs.flat_map(|run| run.chunks(LONGEST_LITERAL)).map(part).collect();
    format!("={}", parts.join("&"))
}

#[test]
fn a_text_that_a_spreadsheet_would_change_is_quoted_in_a_formula() {
    for text in ["=1+1", "+A1", "-2", "@SUM(A1)", " =1", "007", "1-2", "1e5", "May 2027", "TRUE"] {
        assert_eq!(as_text(text), format!("=\"{text}\""));
    }
    for text in ["Spring", "Ärger, \"2\"", "Maze", "42", ""] {
        assert_eq!(as_text(text), text);
    }
    assert_eq!(as_text("a;=\"1\"\t"), r#"="a"&CHAR(59)&"=""1"""&CHAR(9)"#);
}
