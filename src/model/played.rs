//! A game that was begun, as the log of games keeps it. Level results and statistics follow from it.

use serde::{Deserialize, Serialize};

use super::album;
use super::attempt::Attempt;
use super::day::Day;
use super::layouts;
use super::mode::Level;
use super::score::Score;

/// Stability: this is format 1 of a line of the log, and of an exported one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// Milliseconds since 1970 at its first move, which tells it from the game's other lines.
    pub begun_at: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<u32>,
    /// Its number among the levels that ship with the site.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// As [`layouts::id_of`] gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<String>,
    /// What a win puts into the album.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Score>,
}

impl Played {
    pub fn of(attempt: &Attempt, begun_at: u64) -> Self {
        let setup = &attempt.setup;
        let level = setup.mode.campaign_level();
        let layout = layouts::id_of(attempt.play.puzzle().board());
        Self {
            begun_at,
            grade: setup.grade,
            level,
            pack: setup.mode.pack_level().cloned(),
            daily: setup.daily,
            layout,
            picture: album::prize(attempt).map(String::from),
            win: attempt.score(),
        }
    }

    /// Whether their times can be compared: they are of one level, or else of one grade.
    fn is_like(&self, other: &Self) -> bool {
        match (self.level, &self.pack) {
            (None, None) => self.grade.is_some() && self.grade == other.grade,
            _ => self.level == other.level && self.pack == other.pack,
        }
    }

    /// The best time of the other games like it.
    pub fn time_to_beat(&self, log: &[&Self]) -> Option<u32> {
        let others = log.iter().filter(|it| it.begun_at != self.begun_at && self.is_like(it));
        others.filter_map(|it| it.win?.time()).min()
    }
}

#[test]
fn a_time_is_compared_with_the_same_level_or_else_the_same_grade() {
    let won = |begun_at, grade, level, seconds| {
        let win = Some(Score { moves: 1, par: None, seconds, help: 0 });
        Played { begun_at, grade, level, win, ..Played::default() }
    };
    let log = [
        won(1, Some(1), Some(1), 30),
        won(2, Some(1), Some(2), 20),
        won(3, Some(2), None, 10),
        won(4, Some(1), Some(1), 0),
        won(5, None, None, 5),
    ];
    let log = log.each_ref();
    assert_eq!(won(9, Some(1), Some(1), 1).time_to_beat(&log), Some(30));
    assert_eq!(won(9, Some(1), None, 1).time_to_beat(&log), Some(20));
    assert_eq!(won(9, None, None, 1).time_to_beat(&log), None);
    assert_eq!(log[2].time_to_beat(&log), None);
}
