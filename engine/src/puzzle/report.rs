use serde::{Deserialize, Serialize};

use crate::recipes::window::{Window, stars};

/// What was measured about a puzzle. `None` means not known, or not applicable to the game.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(description = "What was measured. Null means not known, or not applicable.")
)]
pub struct Report {
    /// The fewest moves that win.
    pub par: Option<u32>,
    /// Whether a search here proved `par`. A par read from a code or a file is only a claim.
    pub par_proven: bool,
    /// Where no par is proven: a search has shown that no solution has fewer moves than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<u32>,
    /// Difficulty from 1 to 5.
    pub stars: Option<u32>,
    /// Whether the generator missed the request and gave something else.
    pub fallback: bool,
    /// How the request was missed, as a sentence.
    pub fallback_reason: Option<String>,
    /// The same as values, the weightiest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub misses: Vec<Miss>,
    /// Whether a search ran out of its budget.
    pub budget_spent: bool,
    /// How many shortest solutions there are, in decimal.
    pub shortest_solutions: Option<String>,
    /// Whether that is all of them, and not merely a lower bound.
    pub shortest_solutions_complete: Option<bool>,
    /// Whether there is exactly one, which may be known where the count is not.
    pub unique: Option<bool>,
    /// In the arrow puzzles, the longest chain of pieces that wait for each other, less one.
    pub chain_depth: Option<u32>,
    /// In Mahjong and Connect, the matching pairs on offer, averaged along the solution.
    pub mean_choices: Option<f64>,
    /// Difficulty from 1 to 10, on the scale that all games share.
    pub grade: Option<u32>,
    /// In Mahjong, the share of games won by taking any pair on offer, each as likely.
    pub win_rate: Option<f64>,
    /// In the arrow puzzles and Connect, the moves on offer, averaged along games of random play.
    pub mean_on_offer: Option<f64>,
}

/// What a fallback lacks of its request.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub enum Miss {
    /// The grade.
    Grade,
    /// The par, the chain depth or the win rate.
    Difficulty,
    /// The number of pieces, cells or walls.
    Amount,
    /// A single solution.
    Uniqueness,
    /// Pieces and plates that all matter, and a start that is not too plain.
    Quality,
    /// A shuffle that ends away from the goal.
    Shuffle,
}

impl Report {
    pub(crate) fn proven(par: usize, band: impl Fn(usize) -> Window) -> Self {
        Self { stars: Some(stars(par, band)), ..Self::fixed(par) }
    }

    /// A proven par, without stars.
    pub(crate) fn fixed(moves: usize) -> Self {
        Self { par: Some(moves as u32), par_proven: true, ..Self::default() }
    }

    /// `u128::MAX` stands for that many or more.
    pub(crate) fn counting(self, solutions: u128) -> Self {
        let is_complete = Some(solutions < u128::MAX);
        Self {
            shortest_solutions: Some(solutions.to_string()),
            shortest_solutions_complete: is_complete,
            unique: Some(solutions == 1),
            ..self
        }
    }

    /// Marks a fallback if there is any miss. Each comes with its sentence.
    pub(crate) fn missing(self, misses: impl IntoIterator<Item = Option<(Miss, String)>>) -> Self {
        let (mut misses, sentences): (Vec<_>, Vec<_>) = misses.into_iter().flatten().unzip();
        if misses.is_empty() {
            return self;
        }
        misses.dedup();
        Self { fallback: true, fallback_reason: Some(sentences.join(" ")), misses, ..self }
    }

    pub(crate) fn missed(self, miss: Miss, sentence: String) -> Self {
        self.missing([Some((miss, sentence))])
    }
}
