//! What a link can hold, and the check that each kind passes before it is stored.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use unshuffle_engine::check_format;

use crate::model::error::ApiError;
use crate::model::route::{StoredPack, open};

const MAX_PUZZLES: usize = 2_000;
const MAX_NAME_LENGTH: usize = 100;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The body is a code.
    Puzzle,
    /// The body is a [`StoredPack`] as JSON.
    Pack,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["puzzle", "pack"][self as usize]
    }

    pub(super) fn verify(self, body: &str) -> anyhow::Result<()> {
        match self {
            Self::Puzzle => _ = open(body)?,
            Self::Pack => {
                _ = serde_json::from_str::<StoredPack>(body)?
                    .verified(&|| ControlFlow::Continue(()))?
            }
        }
        Ok(())
    }
}

impl StoredPack {
    pub const FORMAT: u32 = 1;

    /// The body to store, if every puzzle verifies.
    pub fn verified(mut self, go_on: &dyn Fn() -> ControlFlow<()>) -> Result<String, ApiError> {
        self.name = self.name.replace(char::is_control, " ").trim().into();
        let require =
            |holds: bool, rule: String| holds.then_some(()).ok_or(ApiError::new(400, rule));
        check_format(self.format, StoredPack::FORMAT)
            .map_err(|reason| ApiError::new(400, reason))?;
        require(
            (1..=MAX_PUZZLES).contains(&self.codes.len()),
            format!("a shared pack has 1 to {MAX_PUZZLES} puzzles"),
        )?;
        require(
            (1..=MAX_NAME_LENGTH).contains(&self.name.chars().count()),
            format!("a pack's name has 1 to {MAX_NAME_LENGTH} characters"),
        )?;
        for (code, number) in self.codes.iter_mut().zip(1..) {
            let named =
                |error: ApiError| ApiError::new(error.status, format!("puzzle {number}: {error}"));
            *code = open(code).map_err(named)?.code();
            go_on().continue_value().ok_or(ApiError::new(503, "the check was stopped"))?;
        }
        serde_json::to_string(&self).map_err(|error| ApiError::new(500, error))
    }
}
