//! A board's JSON. Its keys are checked, since a misspelt one would else be passed over, and without
//! an optional key it is another board.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::choices::pass_over_key;
use super::error::TextError;
use super::reading::Notes;
use crate::formats::MAX_SHOWN;
use crate::formats::plain_words::trouble;
use crate::{Board, GameKind};

/// People add these to a board, and mean no key of ours by them.
pub const LABELS: [&str; 4] = ["game", "name", "title", "id"];

/// The JSON form of a set of rules, implemented by its board.
pub trait ReadJson: Sized {
    const KEYS: Keys;

    fn from_json(game: GameKind, json: &Value) -> Result<Self, serde_json::Error>;
}

pub struct Keys {
    pub of_board: &'static [&'static str],
    /// Those of its pieces or tiles.
    pub of_item: &'static [&'static str],
}

/// A key that is not known.
struct Stranger<'a> {
    key: &'a str,
    /// An absent key that is one slip of a typist away.
    meant: Option<&'static str>,
}

impl Keys {
    pub fn read(
        &self,
        json: &Value,
        read: &dyn Fn(&Value) -> Result<Board, serde_json::Error>,
        notes: &mut Notes,
    ) -> Result<Board, TextError> {
        let board = read(json);
        let strangers = self.strangers(json);
        for Stranger { key, meant } in &strangers {
            let Some(meant) = meant else { continue };
            // A key whose value would not serve is something else that has a like name.
            let would_serve = || {
                let mut mended = json.clone();
                mended[meant] = json[key].clone();
                read(&mended).is_ok()
            };
            if board.is_err() || would_serve() {
                return Err(TextError::Json(format!("“{key}” is no key; is “{meant}” meant?")));
            }
        }
        let board = board.map_err(|error| {
            let keys = self.of_board.join(", ");
            let unknown = strangers
                .first()
                .map(|it| format!("; “{:.MAX_SHOWN$}” is not one of {keys}", it.key));
            TextError::Json(trouble(&error) + &unknown.unwrap_or_default())
        })?;
        strangers.iter().try_for_each(|it| pass_over_key(it.key, notes))?;
        Ok(board)
    }

    /// Those of the board, and then those of its items, each once.
    fn strangers<'a>(&self, json: &'a Value) -> Vec<Stranger<'a>> {
        let Some(board) = json.as_object() else { return Vec::new() };
        let own = board.iter().filter(|(key, _)| self.of_board.contains(&key.as_str()));
        let items = own.filter_map(|(_, it)| it.as_array()).flatten().filter_map(Value::as_object);
        let in_items = items.flat_map(|item| strangers_in(item, self.of_item));
        // The reader has taken these as choices.
        let of_board =
            strangers_in(board, self.of_board).filter(|it| !["goal", "hero"].contains(&it.key));
        let mut seen = BTreeSet::new();
        of_board.chain(in_items).filter(|it| seen.insert(it.key)).collect()
    }
}

fn strangers_in<'a>(
    object: &'a Map<String, Value>,
    known: &'static [&'static str],
) -> impl Iterator<Item = Stranger<'a>> {
    let is_strange = |key: &&str| !known.contains(key) && !LABELS.contains(key);
    object.keys().map(String::as_str).filter(is_strange).map(move |key| {
        let absent = known.iter().copied().filter(|&known| !object.contains_key(known));
        Stranger { key, meant: meant_by(key, absent) }
    })
}

/// The known key that is one slip of a typist away.
pub fn meant_by(key: &str, mut known: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let typed = Some(key.trim().to_ascii_lowercase()).filter(|it| it.len() <= MAX_SHOWN)?;
    known.find(|known| strsim::osa_distance(&typed, known) <= 1)
}
