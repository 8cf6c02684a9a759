//! Boards as people write them, for any game.
//!
//! Text is made into plain lines, and those are parted into boards. Each game then reads its own
//! cells. Every line, sign and key is used, or is named in the reading's notes, or stops the reading.

mod brackets;
mod choices;
mod error;
mod goals;
mod json;
mod reading;
mod split;
pub(crate) mod table;

use serde_json::Value;

pub use error::TextError;
pub(crate) use json::{Keys, ReadJson};
pub(crate) use reading::Notes;
pub use reading::{Note, Reading};
pub(crate) use split::LineKind;

use crate::blocks::Metric;
use crate::formats::link::code_in;
use crate::formats::plain_words::trouble;
use crate::games::dispatch::{on_board, on_rules};
use crate::tiles::Goal;
use crate::{Board, Cell, GameKind, Puzzle};
use error::MAX_BYTES;

/// No code is shorter.
const SHORTEST_CODE: usize = 10;
const START_AND_GOAL: TextError = TextError::Form(
    "the second of these two boards may be the goal of the first; write Goal above it if it is, \
     and else give --goal blank-last",
);

/// Reads boards from text, JSON, codes and links, with what the writer left unsaid.
///
/// ```
/// use unshuffle_engine::{GameKind, Reader};
///
/// let mut reader = Reader::default();
/// reader.hero = Some('Z');
/// let reading = reader.read(GameKind::Gridlock, "AA.O/ZZ.O/..../....")?;
/// assert!(reading.board.to_string().contains("Z must reach row 1, column 2"));
/// # Ok::<(), unshuffle_engine::TextError>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Reader {
    /// In Gridlock and Klotski, the name of the piece that must get out.
    pub hero: Option<char>,
    /// Where that piece's top-left cell must go.
    pub target: Option<Cell>,
    /// What counts as one move there.
    pub metric: Option<Metric>,
    /// The goal that sliding tiles will be solved for. A board that cannot have it is refused.
    pub goal: Option<Goal>,
}

/// The text form of a set of rules, implemented by its board. With the defaults it has none.
pub(crate) trait ReadText: Sized {
    /// What a line that is not empty seems to be.
    fn line_kind(line: &str) -> LineKind {
        if table::is_comment(line) { LineKind::Remark } else { LineKind::Row(0) }
    }

    /// Reads one board from lines that may hold comments and titles.
    fn read_text(
        game: GameKind,
        lines: &[&str],
        _reader: &Reader,
        _notes: &mut Notes,
    ) -> Result<Self, TextError> {
        let has_text = lines.iter().any(|line| table::has_content(line));
        Err(if has_text { TextError::OnlyJson(game) } else { TextError::Empty })
    }

    /// A board from any source, with the reader's choices made.
    fn with_choices(self, _reader: &Reader, _notes: &mut Notes) -> Result<Self, TextError> {
        Ok(self)
    }
}

impl Reader {
    /// Reads one board of `game`.
    ///
    /// # Errors
    /// What is wrong, and where.
    pub fn read(&self, game: GameKind, text: &str) -> Result<Reading, TextError> {
        if text.len() > MAX_BYTES {
            return Err(TextError::TooLong);
        }
        let mut readings = self.read_all(game, text);
        let boards = readings.iter().flatten().count();
        if boards > 1 && boards == readings.len() {
            return Err(TextError::Several(boards));
        }
        readings.sort_by_key(Result::is_ok);
        readings.into_iter().next().unwrap_or(Err(TextError::Empty))
    }

    /// Reads any number of boards: one a line, in a list, or each over several lines with empty
    /// lines or titles between them. A wrong one does not spoil the others.
    pub fn read_all(&self, game: GameKind, text: &str) -> Vec<Result<Reading, TextError>> {
        let text = table::plain(text);
        let lines = text.split('\n').filter(|line| !table::is_wrapping(line));
        if let Some(json) = json_object(lines.clone()) {
            return vec![json.and_then(|json| self.read_json(game, &json))];
        }
        let lines = brackets::resolve(lines);
        let lines: Vec<&str> = lines.iter().map(AsRef::as_ref).collect();
        let kind = |line: &str| match code_in(line) {
            Ok(code) if !is_like_a_code(code) => on_rules!(game, Rules => Rules::line_kind(line)),
            _ if table::is_comment(line) => LineKind::Remark,
            _ => LineKind::Board,
        };
        let read = |section: goals::Section| {
            let stated = section.goal.clone().ok().flatten();
            let reader = Self { goal: self.goal.clone().or(stated.clone()), ..self.clone() };
            let read = |lines: &[&str]| reader.read_lines(game, lines);
            let mut readings = split::boards(&section.lines, &kind, &read);
            if let (Err(error), false) = (section.goal, readings.is_empty()) {
                return vec![Err(error)];
            }
            for reading in
                readings.iter_mut().flatten().filter(|_| stated.is_some() && stated != reader.goal)
            {
                let guess = "the goal of the input gave way to the one that was asked for";
                reading.notes.push(Note { guess: guess.into(), flag: None });
            }
            match reader.goal.is_none() && seem_a_start_and_a_goal(&readings) {
                true => vec![Err(START_AND_GOAL)],
                false => readings,
            }
        };
        goals::sections(game, &lines, &kind).into_iter().flat_map(read).collect()
    }

    /// Reads a board's JSON, or the board in a puzzle's JSON. In place of an object, the board may
    /// be text or a list of rows. A `goal`, `hero`, `target` or `metric` beside it is heeded.
    ///
    /// # Errors
    /// If it is not a valid board of `game`, or has a misspelt key.
    pub fn read_json(&self, game: GameKind, json: &Value) -> Result<Reading, TextError> {
        if let Some(other) = json["game"].as_str().filter(|&name| name != game.name()) {
            return Err(TextError::Json(format!("it is a puzzle of {other}, not of {game}")));
        }
        let mut notes = Notes::default();
        let reader = match json.as_object() {
            Some(object) => self.with_choices_of(game, object, &mut notes)?,
            None => self.clone(),
        };
        let mut reading = match json.get("board").unwrap_or(json) {
            Value::String(text) => reader.read(game, text)?,
            list @ Value::Array(_) => reader.read(game, &list.to_string())?,
            object if json.get("board").is_some() => reader.read_json(game, object)?,
            object => {
                let read = |json: &Value| on_rules!(game, Rules => Rules::from_json(game, json).map(Board::from));
                let board =
                    on_rules!(game, Rules => Rules::KEYS).read(object, &read, &mut notes)?;
                return reader.finish(board, notes);
            }
        };
        if let Some(object) = json.as_object() {
            choices::check_other_keys(object, &reading.board, &mut notes)?;
        }
        reading.notes.extend(notes.said);
        Ok(reading)
    }

    fn read_lines(&self, game: GameKind, lines: &[&str]) -> Result<Reading, TextError> {
        if lines.iter().map(|line| line.len()).sum::<usize>() > MAX_BYTES {
            return Err(TextError::TooLong);
        }
        let mut notes = Notes::default();
        let board = match coded(game, lines) {
            Some(board) => board?,
            None => {
                table::refuse_error_cells(lines)?;
                reading::refuse_statements(lines)?;
                on_rules!(game, Rules => Rules::read_text(game, lines, self, &mut notes)?.into())
            }
        };
        self.finish(board, notes)
    }

    fn finish(&self, board: Board, mut notes: Notes) -> Result<Reading, TextError> {
        let board = on_board!(board, board => board.with_choices(self, &mut notes)?.into());
        let goal = self.goal.clone().unwrap_or_default();
        Ok(Reading { board, goal, notes: notes.said, is_hero_in_doubt: notes.is_hero_in_doubt })
    }
}

/// Whether there are two boards of tiles, of which the second is a goal that books use and we do not.
fn seem_a_start_and_a_goal(readings: &[Result<Reading, TextError>]) -> bool {
    let [Ok(start), Ok(Reading { board: Board::Tiles(end), .. })] = readings else { return false };
    let is_it = |goal: &Goal| goal.on(end).as_ref() == Some(end);
    start.board.size() == (end.width(), end.height())
        && end.cells().len() > 4
        && [Goal::BlankFirst, Goal::Snail].iter().any(is_it)
}

/// The JSON of lines that are one object, but for comments.
fn json_object<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
) -> Option<Result<Value, TextError>> {
    let lines = lines.filter(|line| !table::is_comment(line));
    let mut symbols = lines.clone().flat_map(str::chars).filter(|it| !it.is_whitespace());
    let has_keys = || lines.clone().any(|line| line.contains(':'));
    if symbols.next() != Some('{') || symbols.next() == Some('{') || !has_keys() {
        return None;
    }
    let text = lines.collect::<Vec<_>>().join("\n");
    Some(serde_json::from_str(&text).map_err(|error| TextError::Json(trouble(&error))))
}

/// The board of lines that hold a code or a link, and nothing else.
fn coded(game: GameKind, lines: &[&str]) -> Option<Result<Board, TextError>> {
    let mut lines = lines.iter().filter(|line| table::has_content(line));
    let (line, None) = (lines.next()?, lines.next()) else { return None };
    let refused = |reason: &dyn ToString| Some(Err(TextError::Code(reason.to_string())));
    let code = match code_in(line) {
        Ok(code) => code,
        Err(reason) => return refused(&reason),
    };
    match Puzzle::from_code(code) {
        Ok(puzzle) if puzzle.game() == game => Some(Ok(puzzle.board)),
        Ok(puzzle) => refused(&format!("this is a code of {}, not of {game}", puzzle.game())),
        Err(error) if is_like_a_code(code) && !is_like_a_run(game, code) => refused(&error),
        Err(_) => None,
    }
}

/// A code begins with its format, and mixes capitals and small letters.
fn is_like_a_code(word: &str) -> bool {
    word.len() >= SHORTEST_CODE
        && word.starts_with(['B', 'C'])
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        && word.contains(|symbol: char| symbol.is_ascii_lowercase() && !"ox".contains(symbol))
}

/// A board of many blocks in one run may look like a code.
fn is_like_a_run(game: GameKind, word: &str) -> bool {
    let (reader, notes) = (Reader::default(), &mut Notes::default());
    on_rules!(game, Rules => Rules::read_text(game, &[word], &reader, notes).is_ok())
}

impl Board {
    /// Reads one board of `game` as a [`Reader`] does, and leaves out its notes and any goal.
    ///
    /// ```
    /// use unshuffle_engine::{Board, GameKind};
    ///
    /// assert!(Board::parse(GameKind::Tiles, "1 2 3/4 5 _")?.is_won());
    /// # Ok::<(), unshuffle_engine::TextError>(())
    /// ```
    ///
    /// # Errors
    /// What is wrong, and where.
    pub fn parse(game: GameKind, text: &str) -> Result<Self, TextError> {
        Ok(Reader::default().read(game, text)?.board)
    }

    /// The same for [`Reader::read_json`].
    ///
    /// # Errors
    /// If it is not a valid board of `game`.
    pub fn from_json(game: GameKind, json: &Value) -> Result<Self, TextError> {
        Ok(Reader::default().read_json(game, json)?.board)
    }
}
