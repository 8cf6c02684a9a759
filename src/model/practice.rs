//! The pages with a board that is not the game page's: solvers, courses, sprints, speed-solving, rooms and embeds.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{GameKind, Puzzle};
use unshuffle_words::reason;

use super::courses::Course;
use super::day::Day;
use super::error::ApiError;
use super::route::Fields;
use super::speed::{RecordingError, VerifiedSolve};

/// As an address names it. Only their own wasm module holds what [`PracticePage::open`] needs.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum PracticePage {
    /// With the query of its address.
    Solver(GameKind, String),
    /// With the id of one of its lessons, or none for the list of all.
    Course(GameKind, Option<String>),
    Sprint(GameKind),
    Speed,
    /// With the code of a recording.
    Replay(String),
    /// With its id.
    Room(String),
    /// A code, and the date of which it is the daily.
    Embed(String, Option<Day>),
}

/// What such a page shows.
pub enum Practice {
    Solver(GameKind, String),
    Course(&'static Course),
    /// With the lesson's index.
    Lesson(&'static Course, usize),
    Sprint(GameKind),
    Speed,
    Replay(VerifiedSolve, String),
    Room(String),
    Embed(Box<Puzzle>, Option<Day>),
}

impl PracticePage {
    pub fn with_query(self, fields: &Fields) -> Self {
        match self {
            Self::Solver(game, _) => Self::Solver(game, fields.to_string()),
            _ => self,
        }
    }

    pub fn open(self) -> Result<Practice, ApiError> {
        match self {
            Self::Solver(game, query) => Ok(Practice::Solver(game, query)),
            Self::Course(game, id) => {
                let no_course =
                    reason!("there are courses for tiles, gridlock, klotski and mahjong");
                let course = Course::of(game).ok_or_else(|| ApiError::new(404, no_course))?;
                let Some(id) = id else { return Ok(Practice::Course(course)) };
                let no_lesson =
                    || ApiError::new(404, reason!("this course has no lesson of that name"));
                Ok(Practice::Lesson(course, course.find(&id).ok_or_else(no_lesson)?))
            }
            Self::Sprint(game) => Ok(Practice::Sprint(game)),
            Self::Room(id) => Ok(Practice::Room(id)),
            Self::Embed(code, day) => Ok(Practice::Embed(Box::new(Puzzle::from_code(&code)?), day)),
            Self::Speed => Ok(Practice::Speed),
            Self::Replay(code) => match VerifiedSolve::open(&code) {
                Ok(solve) => Ok(Practice::Replay(solve, code)),
                Err(error @ (RecordingError::Damaged | RecordingError::Newer)) => {
                    Err(ApiError::new(400, error))
                }
                Err(error) => Err(ApiError::new(422, error)),
            },
        }
    }
}
