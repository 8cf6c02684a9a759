//! Reading a board, which is written only as JSON.

use serde::Deserialize;

use super::Board;
use super::board::Setup;
use crate::GameKind;
use crate::formats::text::{Keys, ReadJson, ReadText};

impl ReadJson for Board {
    const KEYS: Keys = Keys { of_board: &["width", "height", "slide", "cells"], of_item: &[] };

    fn from_json(_: GameKind, json: &serde_json::Value) -> Result<Self, serde_json::Error> {
        Setup::deserialize(json)?.check().map_err(serde::de::Error::custom)
    }
}

impl ReadText for Board {}
