//! All that the site tells its user beyond the labels of its controls, worded once for the server
//! and the browser. Callers choose a typed message and write no sentence.

pub mod about;
pub mod boards;
mod copy;
pub mod dates;
mod game;
pub mod ideas;
pub mod lessons;
pub mod names;
pub mod pieces;
pub mod print;
pub mod reasons;
mod record;
pub mod results;
pub mod review;
pub mod room;
mod site;
mod solver;
pub mod speed;
pub mod sprint;
mod studio;
pub mod win;
pub mod words;

pub use copy::CopyMessage;
pub use game::{Check, HintClaim, Message, SolutionOf, Waiting};
pub use record::{Imported, RecordMessage, WrongFile, recovery_file};
use serde::{Deserialize, Serialize};
pub use site::SiteMessage;
pub use solver::{SolverMessage, goal_name};
pub use speed::SpeedMessage;
pub use studio::{Added, StudioMessage};

/// A message in words, as a status line shows it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub text: String,
    /// What the eye gets in its place, where the board shows the rest.
    pub brief: Option<String>,
    pub is_problem: bool,
}

impl Status {
    fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    fn briefly(self, brief: &str) -> Self {
        Self { brief: Some(brief.into()), ..self }
    }

    /// A sentence may begin with a piece's name, which has no capital of its own.
    fn problem(text: impl AsRef<str>) -> Self {
        Self { is_problem: true, ..Self::plain(words::capitalised(text.as_ref())) }
    }

    /// Both, one after the other.
    pub fn and(self, next: impl Into<Self>) -> Self {
        let next = next.into();
        let text = words::sentences(&[&self.text, &next.text]);
        let brief = self.brief.map(|brief| words::sentences(&[&brief, &next.text]));
        Self { text, brief, is_problem: self.is_problem || next.is_problem }
    }
}
