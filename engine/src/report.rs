use serde::{Deserialize, Serialize};

/// What was measured about a puzzle. `None` means not known, or not applicable to the game.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Report {
    /// The fewest moves that win.
    pub par: Option<u32>,
    /// Whether a search here proved `par`. A par read from a code or a file is only a claim.
    pub par_proven: bool,
    /// Difficulty from 1 to 5.
    pub stars: Option<u32>,
    /// Whether the generator missed the request and gave something else.
    pub fallback: bool,
    /// How the request was missed, as a sentence.
    pub fallback_reason: Option<String>,
    /// Whether a search ran out of its budget.
    pub budget_spent: bool,
}

impl Report {
    pub(crate) fn missed(self, reason: String) -> Self {
        Self { fallback: true, fallback_reason: Some(reason), ..self }
    }
}
