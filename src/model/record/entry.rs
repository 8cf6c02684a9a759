//! The kinds of entry, and the rule by which two entries about the same thing become one. Each rule
//! is commutative, associative and idempotent, so neither order nor repetition of merges matters.
//!
//! Stability: this is format 1 of an entry, in the browser and on the server. The names of bundles
//! belong to it.

use serde::{Deserialize, Serialize};
use unshuffle_engine::GameKind;

use super::Save;
use crate::model::daily::DailyResult;
use crate::model::games::GamePage;
use crate::model::hash::hash;
use crate::model::help::HelpGiven;
use crate::model::played::Played;
use crate::model::score::Score;
use crate::model::speed::Solve;
use crate::model::sprint::SprintResult;

/// How many bundles share the entries of a part. A prime spreads evenly spaced times too.
const BUNDLES: u64 = 61;
/// The Studio's entries are larger, and are written many at a time.
const BUNDLES_OF_SETS: u64 = 1_021;
/// A save's id begins with this many digits of its puzzle's.
pub(super) const DIGITS_OF_THE_PUZZLE: usize = 2;

/// What the name of a finished board of a course begins with.
pub const LESSON_DONE: &str = "done.";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// A line of the log of games.
    Played(GameKind, Played),
    Solve(Solve),
    Daily(DailyResult),
    Sprint(SprintResult),
    /// A level of a shared pack is solved: the pack's id, a dot and the level's number.
    PackLevel(String),
    Game(GamePage, Box<Save>),
    /// The save with this id is gone, unless it was played on after this time. Without such an entry,
    /// another copy of the record would bring the save back.
    Ended(GamePage, String, u64),
    Help(HelpGiven),
    Choice(Choice),
}

/// Something that the player set, and may set again. The latest stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub topic: Topic,
    pub name: String,
    /// Milliseconds since 1970, and later than any earlier choice that its tab knew of.
    pub at: u64,
    /// None once it is removed.
    pub value: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Setting,
    Layout,
    /// One fact of one of the Studio's sets.
    Set,
    /// A board of a course that is done, or the hints that call for a lesson.
    Lesson,
}

/// What a page can load of a record, without the rest.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Part {
    Log(GameKind),
    /// A game's saves, and the help with its puzzles.
    Puzzles(GameKind),
    Solves,
    Dailies,
    Sprints,
    PackLevels,
    Choices(Topic),
}

/// What an entry is about, within its bundle.
pub(super) type Id = (u64, String);

impl Part {
    /// What the names of its bundles begin with. Copies go out in the order of these, so the Studio's
    /// sets come after all results.
    pub fn prefix(self) -> String {
        match self {
            Self::Dailies => "dailies.".into(),
            Self::Choices(Topic::Layout) => "layouts.".into(),
            Self::Choices(Topic::Lesson) => "lessons.".into(),
            Self::Log(game) => format!("log.{game}."),
            Self::PackLevels => "packs.".into(),
            Self::Puzzles(game) => format!("puzzles.{game}."),
            Self::Choices(Topic::Setting) => "settings.".into(),
            Self::Solves => "solves.".into(),
            Self::Sprints => "sprints.".into(),
            Self::Choices(Topic::Set) => "studio.".into(),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let of_games = GameKind::ALL.iter().flat_map(|&it| [Self::Log(it), Self::Puzzles(it)]);
        let choices = [Topic::Setting, Topic::Layout, Topic::Set, Topic::Lesson].map(Self::Choices);
        of_games
            .chain([Self::Solves, Self::Sprints, Self::Dailies, Self::PackLevels])
            .chain(choices)
    }
}

/// A save, the one that it continues and their puzzle's help share a bundle, so they travel together.
/// `id` is a save's or a puzzle's.
pub(super) fn bundle_of_a_puzzle(game: GameKind, id: &str) -> String {
    let digits = id.get(..DIGITS_OF_THE_PUZZLE).unwrap_or(id);
    Part::Puzzles(game).prefix() + &(hash(digits) % BUNDLES).to_string()
}

impl Entry {
    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("an entry is plain data")
    }

    pub(super) fn bundle_name(&self) -> String {
        let (part, number) = match self {
            Self::Played(game, played) => (Part::Log(*game), played.begun_at % BUNDLES),
            Self::Solve(solve) => (Part::Solves, solve.begun_at % BUNDLES),
            Self::Daily(result) => (Part::Dailies, result.day.first_millisecond() % BUNDLES),
            Self::Sprint(best) => (Part::Sprints, best.day.first_millisecond() % BUNDLES),
            Self::PackLevel(name) => (Part::PackLevels, hash(name) % BUNDLES),
            Self::Game(page, save) => return bundle_of_a_puzzle(page.game().kind, &save.id),
            Self::Ended(page, id, _) => return bundle_of_a_puzzle(page.game().kind, id),
            Self::Help(given) => return bundle_of_a_puzzle(given.game, &given.puzzle),
            Self::Choice(Choice { topic, name, .. }) => {
                let bundles = if *topic == Topic::Set { BUNDLES_OF_SETS } else { BUNDLES };
                (Part::Choices(*topic), hash(name) % bundles)
            }
        };
        part.prefix() + &number.to_string()
    }

    pub(super) fn id(&self) -> Id {
        match self {
            Self::Played(_, played) => (played.begun_at, String::new()),
            Self::Solve(solve) => (solve.begun_at, String::new()),
            Self::Daily(result) => (result.day.first_millisecond(), result.game.name().into()),
            Self::Sprint(SprintResult { game, day, is_daily, .. }) => {
                (day.first_millisecond() + u64::from(*is_daily), game.name().into())
            }
            Self::PackLevel(name) | Self::Choice(Choice { name, .. }) => (0, name.clone()),
            Self::Game(_, save) => (0, save.id.clone()),
            Self::Ended(_, id, _) => (0, id.clone()),
            // One more than its day's time, which is never the 0 of a save.
            Self::Help(given) => (given.day.first_millisecond() + 1, given.puzzle.clone()),
        }
    }

    /// Takes in another entry with the same id, and tells whether that changed this one.
    pub(super) fn merge(&mut self, mut other: Self) -> bool {
        if *self == other {
            return false;
        }
        let before = self.clone();
        match (&mut *self, &mut other) {
            (Self::Help(mine), Self::Help(theirs)) => {
                mine.marks.merge(&theirs.marks);
                return *self != before;
            }
            // A daily counts toward the streak if any win of it does.
            (Self::Daily(mine), Self::Daily(theirs)) => {
                mine.on_the_day |= theirs.on_the_day;
                theirs.on_the_day = mine.on_the_day;
            }
            _ => {}
        }
        // The text settles a tie, so that every copy keeps the same one.
        let order = other.rank().cmp(&self.rank()).then_with(|| other.line().cmp(&self.line()));
        if order.is_gt() {
            *self = other;
        }
        *self != before
    }

    /// Of two entries about the same thing, that of the higher rank stays.
    fn rank(&self) -> [u64; 3] {
        let of_win = |score: Score| {
            let fewer = |count: u32| u64::from(u32::MAX - count);
            [score.stars() as u64, fewer(score.moves), fewer(score.time().unwrap_or(u32::MAX))]
        };
        match self {
            Self::Played(_, played) => played.win.map(of_win).unwrap_or_default(),
            Self::Solve(solve) => [solve.deletions.into(), solve.millis.is_some().into(), 0],
            Self::Daily(result) => of_win(result.score()),
            Self::Sprint(best) => [best.score.into(), 0, 0],
            // Time alone makes no save newer, or an idle tab would roll another's game back.
            Self::Game(_, save) => [save.saved_at, save.is_set_aside.into(), save.millis.into()],
            Self::Ended(_, _, at) => [*at, u64::MAX, 0],
            Self::Choice(choice) => [choice.at, 0, 0],
            Self::PackLevel(_) | Self::Help(_) => [0; 3],
        }
    }

    pub fn is_a_result(&self) -> bool {
        match self {
            Self::Played(_, played) => played.win.is_some(),
            Self::Solve(solve) => solve.millis.is_some(),
            Self::Daily(_) | Self::Sprint(_) | Self::PackLevel(_) => true,
            Self::Game(..) | Self::Ended(..) | Self::Help(_) | Self::Choice(_) => false,
        }
    }

    /// Whether it is reason to begin a copy on the server. A board that was only dealt is none.
    pub fn is_worth_a_copy(&self) -> bool {
        match self {
            Self::Game(_, save) => !save.steps.is_empty(),
            Self::Choice(Choice { topic: Topic::Lesson, name, .. }) => {
                name.starts_with(LESSON_DONE)
            }
            Self::Ended(..) | Self::Help(_) => false,
            _ => true,
        }
    }
}
