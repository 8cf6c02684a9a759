//! The keys that JSON has beside a board: those that choose how it is solved, and all others.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::error::TextError;
use super::json::{LABELS, meant_by};
use super::reading::WEIGHTY;
use super::{Notes, Reader, goals};
use crate::formats::plain_words::trouble;
use crate::{Board, GameKind};

const CHOICES: [&str; 4] = ["goal", "hero", "target", "metric"];
/// What a puzzle or an answer has, none of which changes its board.
const OF_AN_ANSWER: [&str; 10] = [
    "board", "format", "recipe", "solution", "report", "code", "status", "notes", "reason",
    "stages",
];
/// Beside a board these would seem to change it.
const OF_A_BOARD: [&str; 6] = ["walls", "plates", "pieces", "cells", "tiles", "slide"];

impl Reader {
    /// This reader, with the choices of `object` where it has none of its own.
    pub(super) fn with_choices_of(
        &self,
        game: GameKind,
        object: &Map<String, Value>,
        notes: &mut Notes,
    ) -> Result<Self, TextError> {
        let mut reader = self.clone();
        let has_blocks = matches!(game, GameKind::Gridlock | GameKind::Klotski);
        for (key, value) in object.iter().filter(|(_, value)| !value.is_null()) {
            let wrong = |reason: String| TextError::Json(format!("in “{key}”, {reason}"));
            let unread = |error| wrong(trouble(&error));
            let stands = match key.as_str() {
                "goal" if game == GameKind::Tiles => {
                    let text = value.as_str().map_or_else(|| value.to_string(), String::from);
                    let goal = text.parse().map_err(|error: TextError| wrong(error.to_string()))?;
                    choose(&mut reader.goal, goal)
                }
                "hero" if has_blocks => {
                    let digit = value
                        .as_u64()
                        .and_then(|number| char::from_digit(number.try_into().ok()?, 10));
                    choose(
                        &mut reader.hero,
                        digit.map_or_else(|| char::deserialize(value), Ok).map_err(unread)?,
                    )
                }
                "target" if has_blocks => {
                    choose(&mut reader.target, Deserialize::deserialize(value).map_err(unread)?)
                }
                "metric" if has_blocks => {
                    choose(&mut reader.metric, Deserialize::deserialize(value).map_err(unread)?)
                }
                key if CHOICES.contains(&key) => {
                    return Err(TextError::Json(format!("{game} has no {key} to choose")));
                }
                _ => true,
            };
            if !stands {
                notes.add(format!(
                    "the “{key}” of the input gave way to the one that was asked for"
                ));
            }
        }
        Ok(reader)
    }
}

/// Tells whether `stated` is what holds now.
fn choose<T: PartialEq + Clone>(chosen: &mut Option<T>, stated: T) -> bool {
    *chosen.get_or_insert_with(|| stated.clone()) == stated
}

/// Accounts for every other key of an object that has its board under `board`.
pub fn check_other_keys(
    object: &Map<String, Value>,
    board: &Board,
    notes: &mut Notes,
) -> Result<(), TextError> {
    let (width, height) = board.size();
    for (key, value) in object {
        let key = key.as_str();
        match key {
            _ if [&CHOICES[..], &OF_AN_ANSWER, &LABELS].concat().contains(&key) => {}
            "width" if *value == width => {}
            "height" if *value == height => {}
            _ if let Some(meant) = meant_by(key, CHOICES.into_iter()) => {
                return Err(TextError::Json(format!("“{key}” is no key; is “{meant}” meant?")));
            }
            _ if OF_A_BOARD.contains(&key) || ["width", "height"].contains(&key) => {
                return Err(TextError::left_over(key, "stands beside the board, but describes it"));
            }
            _ if value
                .as_object()
                .is_some_and(|it| CHOICES.iter().any(|key| it.contains_key(*key))) =>
            {
                return Err(TextError::left_over(
                    key,
                    "holds a choice that belongs beside the board",
                ));
            }
            _ => pass_over_key(key, notes)?,
        }
    }
    Ok(())
}

pub fn pass_over_key(key: &str, notes: &mut Notes) -> Result<(), TextError> {
    if goals::is_named_in(key) {
        return Err(TextError::left_over(key, WEIGHTY));
    }
    notes.pass_over(key, "a label, since it is no key here, and passed over")
}
