//! Calendar dates, and the daily puzzle that each game has on them.
//!
//! Stability: these recipes are frozen, so a day's puzzle changes only with its game's generator number.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Month};
use unshuffle_engine::{GameKind, Recipe};
use unshuffle_protocol::form::{Dials, Form};

use super::games::Game;

const JULIAN_DAY_OF_1970: i32 = 2_440_588;
const MILLIS_A_DAY: u64 = 24 * 60 * 60 * 1000;
const SEED_PREFIX: &str = "daily-";

/// A reading of the player's clock.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    /// Since the start of 1970.
    pub millis: u64,
    pub day: Day,
}

/// A calendar date, written as `2026-12-25`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        let day =
            Self(Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?);
        ((1970..3000).contains(&day.0.year()) && day.to_string() == text).then_some(day)
    }

    /// The date that a clock shows, given its minutes since the start of 1970.
    pub fn at(minutes: i64) -> Self {
        let date = Date::from_julian_day(JULIAN_DAY_OF_1970 + (minutes / (24 * 60)) as i32);
        Self(date.unwrap_or(Date::MIN))
    }

    /// The day whose dailies have this seed.
    pub fn of_seed(seed: &str) -> Option<Self> {
        Self::parse(seed.strip_prefix(SEED_PREFIX)?)
    }

    pub fn plus(self, days: i32) -> Self {
        Date::from_julian_day(self.0.to_julian_day() + days).map_or(self, Self)
    }

    /// Since the start of 1970, at Greenwich.
    pub fn first_millisecond(self) -> u64 {
        (self.0.to_julian_day() - JULIAN_DAY_OF_1970) as u64 * MILLIS_A_DAY
    }

    /// From 1.
    pub fn number_in_month(self) -> u8 {
        self.0.day()
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.0.day()))
    }

    pub fn days_in_month(self) -> i32 {
        self.0.month().length(self.0.year()).into()
    }

    /// From 0 for January.
    pub fn month(self) -> usize {
        self.0.month() as usize - 1
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// From 0 on Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// How many days ago its week began, by the custom of the player's language.
    pub fn place_in_week(self) -> usize {
        (self.weekday() + 7 - unshuffle_words::language().first_weekday) % 7
    }

    pub fn recipe(self, game: GameKind) -> Recipe {
        let Form { dials, seed, .. } = self.form(game);
        dials.recipe(game, &seed).expect("the dailies' dials are valid")
    }

    /// The same before it is parsed, which a game's page leaves to the worker.
    pub fn form(self, game: GameKind) -> Form {
        let mut dials = Dials::default();
        for (dial, week) in Game::of(game).dailies {
            dials.set(*dial, week.split(' ').cycle().nth(self.weekday()).unwrap_or_default());
        }
        Form { game, seed: format!("{SEED_PREFIX}{self}"), preset: None, dials }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.0.year(), u8::from(self.0.month()), self.0.day())
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a date is written as 2026-12-25")
    }
}

#[test]
fn a_pinned_week_keeps_its_puzzles_and_gets_harder() {
    let mut pinned = include_str!("../../tests/samples/dailies-1.txt").lines();
    for &game in GameKind::ALL {
        let days = (0..7).map(|day| Day::parse("2026-12-21").unwrap().plus(day));
        let measures = days.map(|day| {
            assert_eq!(day.form(game).read().unwrap().0, day.recipe(game));
            let puzzle = unshuffle_engine::generate(&day.recipe(game)).unwrap();
            assert_eq!(Some(&*format!("{day} {game} {}", puzzle.code())), pinned.next());
            assert!(!puzzle.report().fallback);
            puzzle.report().chain_depth.or(puzzle.report().par)
        });
        let measures: Vec<_> = measures.collect();
        assert!(measures.is_sorted() && measures[0] < measures[6], "{game}: {measures:?}");
    }
}
