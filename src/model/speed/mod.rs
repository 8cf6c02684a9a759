//! Speed-solving sliding tiles: the times, their means, and the notation of a solution.

mod discipline;
mod recording;
mod run;

use std::ops::RangeInclusive;

pub use discipline::{Discipline, Drill};
pub use recording::{Recording, RecordingError, Split, VerifiedSolve};
pub use run::Run;
use serde::{Deserialize, Serialize};
use unshuffle_engine::{Direction, Move, Play, Puzzle, tiles};

use crate::model::messages::words::decimal;

pub const SIDES: RangeInclusive<usize> = 2..=10;
/// How many solves each mean is of.
pub const MEANS: [usize; 3] = [5, 12, 100];
/// One solve in this many is left out at each end of a mean, rounded up.
const TRIMMED_ONE_IN: usize = 20;

/// Stability: this is format 1 of a stored or exported solve.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    /// Milliseconds since 1970 at its first move, which tells it from the others.
    pub begun_at: u64,
    /// The board's width.
    pub side: usize,
    /// None for a square.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub height: Option<usize>,
    #[serde(default, skip_serializing_if = "Drill::is_whole")]
    pub drill: Drill,
    /// None unless it was finished.
    pub millis: Option<u32>,
    pub moves: u32,
    /// The times that it has been deleted or brought back. It is deleted while that is odd.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub deletions: u32,
    /// The code of its [`Recording`]. A solve of an earlier release has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recording: Option<String>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Solve {
    /// One that has just begun.
    pub fn new(Discipline { width, height, drill }: Discipline, begun_at: u64) -> Self {
        Self {
            begun_at,
            side: width,
            height: (height != width).then_some(height),
            drill,
            ..Self::default()
        }
    }

    pub fn discipline(&self) -> Discipline {
        Discipline { width: self.side, height: self.height.unwrap_or(self.side), drill: self.drill }
    }

    pub fn replay_path(&self) -> Option<String> {
        // An imported file may hold any text.
        let is_a_code =
            |code: &&String| code.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
        self.recording.as_ref().filter(is_a_code).map(|code| format!("/speed/{code}"))
    }

    pub fn is_deleted(&self) -> bool {
        self.deletions % 2 == 1
    }

    /// Moves in a hundred seconds.
    pub fn pace(&self) -> Option<u32> {
        pace(self.moves, self.millis?)
    }
}

pub fn pace(moves: u32, millis: u32) -> Option<u32> {
    (u64::from(moves) * 100_000).checked_div(millis.into()).map(|pace| pace as u32)
}

/// The mean time without the best and the worst. A solve that was given up is the worst, and if
/// more were than can be left out, there is no mean.
pub fn trimmed_mean(solves: &[Solve]) -> Option<u32> {
    let trimmed = solves.len().div_ceil(TRIMMED_ONE_IN);
    let mut times: Vec<_> = solves.iter().filter_map(|solve| solve.millis).map(u64::from).collect();
    times.sort_unstable();
    let counted = times.get(trimmed..solves.len() - trimmed)?;
    counted.iter().sum::<u64>().checked_div(counted.len() as u64).map(|mean| mean as u32)
}

/// The figures of one discipline.
#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub best_time: Option<u32>,
    pub fewest_moves: Option<u32>,
    pub best_pace: Option<u32>,
    pub means: [Mean; MEANS.len()],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mean {
    pub of: usize,
    /// Whether there are that many solves.
    pub is_due: bool,
    pub latest: Option<u32>,
    pub best: Option<u32>,
}

impl Standing {
    /// The oldest solve comes first.
    pub fn of(solves: &[Solve]) -> Self {
        let finished = || solves.iter().filter(|solve| solve.millis.is_some());
        Self {
            best_time: finished().filter_map(|solve| solve.millis).min(),
            fewest_moves: finished().map(|solve| solve.moves).min(),
            best_pace: finished().filter_map(|solve| solve.pace()).max(),
            means: MEANS.map(|of| Mean {
                of,
                is_due: solves.len() >= of,
                latest: solves.windows(of).next_back().and_then(trimmed_mean),
                best: solves.windows(of).filter_map(trimmed_mean).min(),
            }),
        }
    }
}

/// "7.25", or "1:07.25". As is the custom, thousandths are cut off and not rounded.
pub fn time_reading(millis: u32) -> String {
    match (millis / 60_000, millis % 60_000 / 10) {
        (0, rest) => hundredths(rest),
        (minutes, rest) => format!("{minutes}:{:0>5}", hundredths(rest)),
    }
}

pub fn hundredths(number: u32) -> String {
    decimal(format!("{}.{:02}", number / 100, number % 100))
}

/// Takes the gap of a uniform shuffle from its corner to the cell with this index from the last. Each
/// board then stands for one other, so a cell drawn with even odds gives any solvable board with even odds.
pub fn with_the_gap_at(shuffled: &Puzzle, cell: usize) -> Option<Puzzle> {
    let (width, _) = shuffled.board().size();
    let ways = [vec![Direction::Up; cell / width], vec![Direction::Left; cell % width]].concat();
    let mut board = shuffled.board().clone();
    for &way in &ways {
        board = board.apply(Move::Tiles(way)).ok()?.0;
    }
    let back = ways.iter().rev().map(|way| Move::Tiles(way.opposite()));
    Puzzle::new(board, back.chain(shuffled.solution().iter().copied()).collect()).ok()
}

/// The ways that the tiles went, with a count after each run: "R2DL3".
pub fn notation(play: &Play) -> String {
    let way =
        |step| if let Move::Tiles(blank) = step { Some(Direction::opposite(blank)) } else { None };
    let ways: Vec<_> = play.steps().flatten().filter_map(way).collect();
    let run = |run: &[Direction]| match run.len() {
        1 => run[0].to_string(),
        count => format!("{}{count}", run[0]),
    };
    ways.chunk_by(PartialEq::eq).map(run).collect()
}

/// "1 2 3/4 5 6/7 0 8".
pub fn scramble(board: &tiles::Board) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    board.cells().chunks(board.width()).map(row).collect::<Vec<_>>().join("/")
}

#[cfg(test)]
mod tests {
    use unshuffle_engine::{GameKind, Input, Recipe, generate};

    use super::*;

    /// 0 stands for a solve that was given up.
    fn solves(times: impl IntoIterator<Item = u32>) -> Vec<Solve> {
        let solve = |millis| Solve {
            millis: (millis > 0).then_some(millis),
            moves: 50,
            ..Solve::default()
        };
        times.into_iter().map(solve).collect()
    }

    #[test]
    fn a_mean_leaves_out_a_twentieth_at_each_end_rounded_up() {
        assert_eq!(trimmed_mean(&solves([900, 1, 20, 30, 70])), Some(40));
        assert_eq!(trimmed_mean(&solves([1, 9_000, 60].into_iter().chain([10; 9]))), Some(15));
        let hundred = [1; 5].into_iter().chain([100; 89]).chain([1_000; 6]);
        assert_eq!(trimmed_mean(&solves(hundred)), Some(110));
    }

    #[test]
    fn one_solve_of_five_may_be_given_up_and_two_may_not() {
        assert_eq!(trimmed_mean(&solves([0, 1, 20, 30, 70])), Some(40));
        assert_eq!(trimmed_mean(&solves([0, 0, 20, 30, 70])), None);
    }

    #[test]
    fn the_best_mean_is_of_solves_in_a_row() {
        let standing = Standing::of(&solves([10, 10, 10, 40, 70, 100, 0]));
        assert_eq!(
            standing.means[0],
            Mean { of: 5, is_due: true, latest: Some(70), best: Some(20) }
        );
        assert!(!standing.means[1].is_due);
        assert_eq!((standing.best_time, standing.best_pace), (Some(10), Some(500_000)));
    }

    #[test]
    fn scrambles_reach_every_board_but_those_of_the_goal_with_its_gap_moved() {
        let mut seen = std::collections::HashSet::new();
        for seed in 0..20 {
            let mut recipe = Recipe::new(GameKind::Tiles, seed.to_string());
            (recipe.width, recipe.height) = (Some(2), Some(2));
            recipe.shuffle = Some(tiles::Shuffle::Uniform);
            let shuffled = generate(&recipe).unwrap();
            seen.extend(
                (0..4).map(|cell| with_the_gap_at(&shuffled, cell).unwrap().board().to_string()),
            );
        }
        assert_eq!(seen.len(), 12 - 4);
    }

    #[test]
    fn a_stored_solve_opens_with_its_discipline_and_its_replay_or_without() {
        let open = |more: &str| {
            let line = format!(r#"{{"begun_at":1,"side":5,"millis":9,"moves":4{more}}}"#);
            let solve: Solve = crate::model::json::read(&line).unwrap();
            (solve.discipline(), solve.replay_path())
        };
        assert_eq!(open(""), (Discipline { width: 5, height: 5, drill: Drill::Whole }, None));
        let drill = Discipline { width: 5, height: 3, drill: Drill::FirstRow };
        let more = r#","height":3,"drill":"first-row","recording":"AQ-_""#;
        assert_eq!(open(more), (drill, Some("/speed/AQ-_".into())));
        assert_eq!(open(r#","recording":"../stats""#).1, None);
    }

    #[test]
    fn times_and_solutions_are_written_as_is_the_custom() {
        assert_eq!([7_259, 67_050].map(time_reading), ["7.25", "1:07.05"]);
        let presses = [Input::Line(13), Input::Piece(9)];
        let press = |play: Play, input| play.press(None, input).unwrap().play;
        assert_eq!(notation(&presses.into_iter().fold(Play::new(tiles::opening()), press)), "R2D");
    }
}
