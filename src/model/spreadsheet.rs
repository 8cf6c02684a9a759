//! CSV in which users' text stays text, in any spreadsheet.

/// Without it, Excel does not read UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel takes 255 units of UTF-16 between two quotes, and a character may be two.
const LONGEST_LITERAL: usize = 127;
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

pub struct Spreadsheet(csv::Writer<Vec<u8>>);

impl Default for Spreadsheet {
    fn default() -> Self {
        let mut builder = csv::WriterBuilder::new();
        builder.quote_style(csv::QuoteStyle::NonNumeric);
        Self(builder.terminator(csv::Terminator::CRLF).from_writer(BYTE_ORDER_MARK.into()))
    }
}

impl Spreadsheet {
    /// Users' text must have gone through [`first_cell`] or [`as_text`].
    pub fn add_row(&mut self, row: impl IntoIterator<Item = String>) {
        self.0.write_record(row).expect("memory takes every row");
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.0.into_inner().expect("memory takes every row")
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
pub fn first_cell(text: &str) -> String {
    if is_left_alone(text) { text.into() } else { as_formula(text) }
}

/// In a later cell they do not, so there no other separator may stand.
pub fn as_text(text: &str) -> String {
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
