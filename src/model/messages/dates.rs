//! Dates, in the order and the words of the player's language.

use unshuffle_words::{Phrase, phrase, t};

use crate::model::day::Day;

/// Each list is one message, so that a translator sees it whole.
const MONTHS_IN_A_DATE: Phrase = phrase!("months, as a date has them" =>
    "January|February|March|April|May|June|July|August|September|October|November|December");
const MONTHS_ALONE: Phrase = phrase!("months, as a calendar's heading has them" =>
    "January|February|March|April|May|June|July|August|September|October|November|December");
const SHORT_MONTHS: Phrase = phrase!("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec");
const WEEKDAYS: Phrase = phrase!("Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday");
const SHORT_WEEKDAYS: Phrase = phrase!("Mon|Tue|Wed|Thu|Fri|Sat|Sun");

fn nth(list: Phrase, index: usize) -> &'static str {
    list.text().split('|').nth(index).unwrap_or_default()
}

/// From 0 on Monday.
pub fn short_weekday(weekday: usize) -> &'static str {
    nth(SHORT_WEEKDAYS, weekday)
}

impl Day {
    /// "25 Dec".
    pub fn short_words(self) -> String {
        t!("a short date" => "{day} {month}", day = self.number_in_month(), month = nth(SHORT_MONTHS, self.month()))
    }

    /// "December 2026".
    pub fn month_words(self) -> String {
        t!("a calendar's heading" => "{month} {year}", month = nth(MONTHS_ALONE, self.month()), year = self.year())
    }

    /// "Friday, 25 December 2026".
    pub fn words(self) -> String {
        t!(
            "a date" => "{weekday}, {day} {month} {year}",
            weekday = nth(WEEKDAYS, self.weekday()),
            day = self.number_in_month(),
            month = nth(MONTHS_IN_A_DATE, self.month()),
            year = self.year()
        )
    }
}
