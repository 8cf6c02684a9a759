//! The engine's calls with JSON in and out. JavaScript, C, C#, HTTP and the command line all go
//! through them, so they read the same requests and give the same answers and messages.

mod apply;
mod error;
mod generate;
mod progress;
mod request;
mod solve;
mod verify;

use std::ops::ControlFlow;

use serde::Serialize;

pub use error::Error;
pub use progress::{Progress, Stage};
pub use request::read;
pub use solve::{Search, SolveOptions, SolveRequest, Solved, Solving};
pub use verify::{verify_code, verify_puzzle};

/// A drawn seed is below this, so that it is short enough to read out.
const SEEDS: u32 = 1_000_000_000;

/// What a binding can ask for. `docs/embedding.md` has the requests and the answers.
#[derive(Debug, Clone, Copy)]
pub enum Call {
    Generate,
    Campaign,
    Solve,
    Verify,
    Apply,
}

impl Call {
    /// The answer as JSON. The engine has no randomness of its own, so the caller draws
    /// `spare_seed` for a recipe that has none.
    pub fn answer(
        self,
        request: &str,
        spare_seed: u32,
        on_progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<String, Error> {
        Ok(match self {
            Self::Generate => json(generate::puzzle(read(request)?, spare_seed, on_progress)?),
            Self::Campaign => json(generate::campaign(read(request)?, spare_seed, on_progress)?),
            Self::Solve => json(read::<SolveRequest>(request)?.check()?.run(on_progress)?),
            Self::Verify => json(verify::code_or_puzzle(request)?),
            Self::Apply => json(apply::apply(read(request)?)?),
        })
    }
}

fn json(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).expect("an answer is plain data")
}

#[cfg(test)]
mod tests;
