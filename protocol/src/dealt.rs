use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use unshuffle_engine::{Puzzle, Report};

/// What a page needs of a new puzzle. Puzzle JSON can be read as this.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Dealt {
    pub code: String,
    pub report: Report,
    /// Left as JSON, so that a dial of a later release is carried along.
    pub recipe: Option<Box<RawValue>>,
    #[serde(default)]
    pub fingerprint: u64,
}

impl Dealt {
    /// The recipe's seed, which a code leaves out if it is long.
    pub fn seed(&self) -> Option<String> {
        #[derive(Deserialize)]
        struct Seeded {
            seed: String,
        }
        self.part_of_recipe().map(|it: Seeded| it.seed)
    }

    /// The recipe's shape, which a code does not hold.
    pub fn shape(&self) -> Option<String> {
        #[derive(Deserialize)]
        struct Shaped {
            shape: String,
        }
        self.part_of_recipe().map(|it: Shaped| it.shape)
    }

    pub fn part_of_recipe<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(self.recipe.as_ref()?.get().as_bytes()).ok()
    }
}

impl From<&Puzzle> for Dealt {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            code: puzzle.code(),
            report: puzzle.report().clone(),
            recipe: puzzle.recipe().and_then(|recipe| to_raw_value(recipe).ok()),
            fingerprint: puzzle.board().fingerprint(),
        }
    }
}
