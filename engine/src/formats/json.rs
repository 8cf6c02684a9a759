//! Puzzle JSON, format 1.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use crate::formats::plain_words::trouble;
use crate::formats::text::ReadJson;
use crate::games::dispatch::{any_moves, on_rules};
use crate::games::game::Game;
use crate::{Board, GameKind, Move, OpenError, Puzzle, Recipe, Report, check_format};

const FORMAT: u32 = 1;

#[derive(Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub(crate) struct Written<'a> {
    format: u32,
    game: GameKind,
    recipe: Option<&'a Recipe>,
    board: &'a Board,
    solution: &'a [Move],
    report: &'a Report,
    code: String,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Written {
            format: FORMAT,
            game: self.game(),
            recipe: self.recipe(),
            board: &self.board,
            solution: &self.solution,
            report: &self.report,
            code: self.code(),
        }
        .serialize(to)
    }
}

fn field<T: DeserializeOwned>(object: &Value, name: &str) -> Result<T, OpenError> {
    field_by(object, name, |value| T::deserialize(value))
}

fn field_by<T>(
    object: &Value,
    name: &str,
    read: impl Fn(&Value) -> Result<T, serde_json::Error>,
) -> Result<T, OpenError> {
    let value = &object[name];
    read(value).map_err(|error| match value {
        Value::Null => OpenError::Json(format!("it has no “{name}”")),
        _ => OpenError::Json(format!("in “{name}”, {}", trouble(&error))),
    })
}

impl Puzzle {
    /// Opens puzzle JSON. It needs `format`, `game`, `board` and `solution`; a `code` beside them
    /// must agree. The report is kept as a claim, with nothing marked as proven.
    ///
    /// # Errors
    /// If a field is missing or wrong, or the solution does not win.
    pub fn from_json(json: &Value) -> Result<Self, OpenError> {
        let format: u32 = field(json, "format")?;
        check_format(format, FORMAT).map_err(OpenError::Json)?;
        let game: GameKind = field(json, "game")?;
        let mut puzzle = on_rules!(game, Rules => {
            let board = field_by(json, "board", |board| Rules::from_json(game, board))?;
            let solution: Vec<<Rules as Game>::Move> = field(json, "solution")?;
            Self::new(board.into(), any_moves(solution))?
        });
        if let Some(code) = field::<Option<String>>(json, "code")? {
            let coded = crate::formats::code::decode(&code)?;
            if (&coded.board, &coded.solution) != (&puzzle.board, &puzzle.solution) {
                return Err(OpenError::CodeDisagrees);
            }
            puzzle = coded;
        }
        // Neither is part of the proof, so one that cannot be read does not spoil the puzzle.
        puzzle.recipe = Recipe::deserialize(&json["recipe"]).ok().map(Box::new);
        if let Ok(report) = Report::deserialize(&json["report"]) {
            puzzle.report = Report { par_proven: false, lower_bound: None, ..report };
        }
        Ok(puzzle)
    }
}
