//! What the log and the dailies say of one game.

use std::collections::BTreeSet;

use unshuffle_engine::GRADES;

use super::daily::DailyResult;
use super::levels::Standing;
use super::played::Played;
use super::score::Score;

#[derive(Debug, Clone, PartialEq)]
pub struct Statistics {
    pub played: usize,
    /// The oldest first.
    pub wins: Vec<Score>,
    /// Of the grades that have a win.
    pub times: Vec<Times>,
    pub levels: Standing,
    pub dailies: Vec<DailyResult>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Times {
    /// None for boards that came without one, such as by a link.
    pub grade: Option<u32>,
    pub wins: usize,
    /// In seconds, among the wins whose time is known.
    pub best: Option<u32>,
    pub median: Option<u32>,
}

impl Statistics {
    pub fn new(log: &[&Played], dailies: Vec<DailyResult>) -> Self {
        // A daily's result may be older than the log, or have come in a file without it.
        let logged: BTreeSet<_> = log.iter().filter_map(|it| it.win.and(it.daily)).collect();
        let line = |result: &DailyResult| Played {
            begun_at: result.day.first_millisecond(),
            daily: Some(result.day),
            win: Some(result.score()),
            ..Played::default()
        };
        let missing: Vec<_> =
            dailies.iter().filter(|it| !logged.contains(&it.day)).map(line).collect();
        let mut log: Vec<_> = log.iter().copied().chain(&missing).collect();
        log.sort_unstable_by_key(|played| played.begun_at);
        let grades = GRADES.map(Some).chain([None]);
        Self {
            played: log.len(),
            wins: log.iter().filter_map(|played| played.win).collect(),
            times: grades.filter_map(|grade| Times::of(&log, grade)).collect(),
            levels: Standing::of(&log),
            dailies,
        }
    }

    pub fn stars(&self) -> usize {
        self.levels.total_stars() + self.dailies.iter().map(DailyResult::stars).sum::<usize>()
    }
}

impl Times {
    fn of(log: &[&Played], grade: Option<u32>) -> Option<Self> {
        let of_grade = log.iter().filter(|played| played.grade == grade);
        let wins: Vec<_> = of_grade.filter_map(|played| played.win).collect();
        let mut seconds: Vec<_> = wins.iter().filter_map(|win| win.time()).collect();
        seconds.sort_unstable();
        let median = seconds
            .len()
            .checked_sub(1)
            .map(|last| seconds[last / 2].midpoint(seconds[last.div_ceil(2)]));
        let best = seconds.first().copied();
        (!wins.is_empty()).then_some(Self { grade, wins: wins.len(), best, median })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::day::Day;

    fn played(begun_at: u64, grade: u32, seconds: Option<u32>) -> Played {
        let win = seconds.map(|seconds| Score { moves: 4, par: Some(4), seconds, help: 0 });
        Played {
            begun_at,
            grade: Some(grade),
            level: None,
            pack: None,
            daily: None,
            layout: None,
            picture: None,
            win,
        }
    }

    #[test]
    fn times_are_by_grade_and_leave_out_lost_games_and_unknown_times() {
        let games =
            [(2, Some(50)), (2, None), (2, Some(10)), (2, Some(0)), (2, Some(21)), (2, Some(90))];
        let games = games.into_iter().chain([(5, Some(7)), (7, None)]);
        let log = games.zip((1..9).rev()).map(|((grade, seconds), at)| played(at, grade, seconds));
        let log: Vec<_> = log.collect();
        let statistics = Statistics::new(&Vec::from_iter(&log), Vec::new());
        assert_eq!(statistics.played, 8);
        assert!(statistics.wins.iter().map(|win| win.seconds).eq([7, 90, 21, 0, 10, 50]));
        let times = statistics.times.iter().map(|it| (it.grade, it.wins, it.best, it.median));
        assert!(times.eq([(Some(2), 5, Some(10), Some(35)), (Some(5), 1, Some(7), Some(7))]));
    }

    #[test]
    fn a_daily_counts_once_whether_or_not_the_log_has_it() {
        let result = r#"{"day":"2026-12-21","game":"gridlock","moves":4,"par":4,"seconds":9,"hints":0,"bumps":0,"shuffles":0,"on_the_day":true}"#;
        let dailies = vec![serde_json::from_str::<DailyResult>(result).unwrap()];
        let logged = Played { daily: Day::parse("2026-12-21"), ..played(1, 1, Some(9)) };
        for log in [vec![], vec![&logged]] {
            let statistics = Statistics::new(&log, dailies.clone());
            assert_eq!((statistics.played, statistics.wins.len(), statistics.stars()), (1, 1, 3));
        }
    }
}
