//! Boards as text, for any game.

use serde_json::Value;

use super::MAX_SHOWN;
use crate::games::dispatch::on_rules;
use crate::search::generate::Maker;
use crate::{Board, GameKind, blocks, tiles};

/// Far more than any board needs; it only bounds the work on a wrong file.
const MAX_BYTES: usize = 4 << 20;
/// The rows that vote on a board's width: more than any typed board has.
const VOTING_ROWS: usize = 16;

/// Why text or JSON is not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// There is nothing but white space.
    #[error("there is no board here")]
    Empty,
    /// It is far longer than any board.
    #[error("one board has at most {} MB of text", MAX_BYTES >> 20)]
    TooLong,
    /// Something stands where it cannot.
    #[error("“{found}” is not {expected}")]
    Unexpected {
        /// What was found.
        found: String,
        /// What may stand there, in words.
        expected: &'static str,
    },
    /// This many cells in one run do not make a square.
    #[error("{0} cells do not make a square; part the rows with / or line breaks")]
    NotSquare(usize),
    /// A row is longer or shorter than most.
    #[error("row {row} has {found} cells where the others have {expected}")]
    Ragged {
        /// The row, counted from 1 as lines are.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells of most rows.
        expected: usize,
    },
    /// The rows do not have the size that stands before them.
    #[error("the size says {}×{} (width by height), but the rows make {}×{}", stated.0, stated.1, found.0, found.1)]
    SizeDisagrees {
        /// Width and height as stated.
        stated: (usize, usize),
        /// Width and height of the rows.
        found: (usize, usize),
    },
    /// The game has no text form.
    #[error("boards of {0} are written as JSON")]
    OnlyJson(GameKind),
    /// The JSON is not a valid board.
    #[error("this JSON is not a board: {0}")]
    Json(String),
    /// The tiles are not a valid board.
    #[error(transparent)]
    Tiles(#[from] tiles::BoardError),
    /// The blocks are not a valid board.
    #[error(transparent)]
    Blocks(#[from] blocks::BoardError),
}

impl TextError {
    pub(crate) fn unexpected(found: &str, expected: &'static str) -> Self {
        Self::Unexpected { found: found.chars().take(MAX_SHOWN).collect(), expected }
    }

    /// The side of a square board that is written in one run.
    pub(crate) fn square_side(cells: usize) -> Result<usize, Self> {
        Some(cells.isqrt()).filter(|side| side * side == cells).ok_or(Self::NotSquare(cells))
    }

    /// The length that all rows share, or the first row that differs from most.
    pub(crate) fn common_width(rows: impl Iterator<Item = usize> + Clone) -> Result<usize, Self> {
        let sample: Vec<_> = rows.clone().take(VOTING_ROWS).collect();
        let votes = |length: &&usize| sample.iter().filter(|other| other == length).count();
        let expected = *sample.iter().rev().max_by_key(votes).ok_or(Self::Empty)?;
        match rows.zip(1..).find(|&(found, _)| found != expected) {
            Some((found, row)) => Err(Self::Ragged { row, found, expected }),
            None => Ok(expected),
        }
    }
}

impl Board {
    /// Reads one board of `game`, as text or as JSON.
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
        if text.len() > MAX_BYTES {
            return Err(TextError::TooLong);
        }
        let text = meaningful_lines(text).collect::<Vec<_>>().join("\n");
        if text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
            let json =
                serde_json::from_str(&text).map_err(|error| TextError::Json(error.to_string()));
            return Self::from_json(game, &json?);
        }
        on_rules!(game, Rules => Rules::parse(game, &text).map(Self::from))
    }

    /// Reads any number of text boards: one a line, or each over several lines with empty lines
    /// between them. A wrong one does not spoil the others.
    pub fn parse_all(game: GameKind, text: &str) -> Vec<Result<Self, TextError>> {
        let rows = text.lines().filter(|line| !on_rules!(game, Rules => Rules::is_heading(line)));
        let text = &rows.collect::<Vec<_>>().join("\n");
        let has_whole_line = |text: &str| {
            let lines = meaningful_lines(text).filter(|line| line.len() <= MAX_BYTES);
            // Four numbers may be a board or a row, so the lines round them decide.
            let boards = lines.clone().filter(|line| Self::parse(game, line).is_ok()).count();
            2 * boards >= lines.clone().count().max(1)
                || on_rules!(game, Rules => lines.clone().any(Rules::is_whole_board))
        };
        let lines: Vec<_> = text.lines().collect();
        let blocks = lines.split(|line| line.trim().is_empty()).map(|lines| lines.join("\n"));
        let blocks: Vec<_> = blocks.filter(|it| meaningful_lines(it).next().is_some()).collect();
        // Empty lines may also be mere spacing between the rows of one board.
        let is_spaced = !has_whole_line(text) && blocks.iter().all(|it| it.lines().count() == 1);
        let whole = Self::parse(game, text);
        if whole.is_ok() || is_spaced && !blocks.is_empty() {
            return vec![whole];
        }
        let boards = blocks.iter().flat_map(|block| match Self::parse(game, block) {
            Err(_) if has_whole_line(block) => {
                meaningful_lines(block).map(|line| Self::parse(game, line)).collect()
            }
            whole => vec![whole],
        });
        boards.collect()
    }

    /// Reads a board's JSON, or the board in a puzzle's JSON.
    ///
    /// # Errors
    /// If it is not a valid board of `game`.
    pub fn from_json(game: GameKind, json: &Value) -> Result<Self, TextError> {
        if let Some(other) = json["game"].as_str().filter(|&name| name != game.name()) {
            return Err(TextError::Json(format!("it is a puzzle of {other}, not of {game}")));
        }
        let board = json.get("board").unwrap_or(json);
        let read = on_rules!(game, Rules => Rules::from_json(game, board).map(Self::from));
        read.map_err(|error| TextError::Json(error.to_string()))
    }
}

/// The lines without their margins, leaving out empty ones and `#` comments.
fn meaningful_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let margin = |c: char| c.is_whitespace() || c == '\u{feff}';
    let lines = text.split(['\n', '\r']).map(move |line| line.trim_matches(margin));
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}
