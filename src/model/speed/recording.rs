//! A finished solve with the time of each move, as the record and a link hold it.
//!
//! Stability: format 1 is a byte 1 and then a [`Recording`] in postcard's encoding, all as URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use unshuffle_engine::{Board, Direction, tiles};
use unshuffle_words::{reason, t};

use super::discipline::rows_in_order;
use super::{Discipline, Drill};

const FORMAT: u8 = 1;
const WAYS: u32 = Direction::ALL.len() as u32;
/// A wait is a pause if it is this many times the usual one, and no shorter than so many milliseconds.
const PAUSE: (u32, u32) = (3, 400);

#[derive(Serialize, Deserialize)]
pub struct Recording {
    discipline: Discipline,
    /// The cells of each board, by rows.
    scrambles: Vec<Vec<u8>>,
    /// For each move, four times the hundredths of a second since the one before, plus the gap's way.
    moves: Vec<u32>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RecordingError {
    #[error("{}", reason!("this link to a solve is cut short or damaged"))]
    Damaged,
    #[error("{}", reason!("this link to a solve is from a newer release of the site"))]
    Newer,
    #[error("move {0} of this solve cannot be made")]
    IllegalMove(usize),
    #[error("{}", reason!("the moves in this link do not solve its scramble"))]
    Unsolved,
}

/// A recording that has been replayed by the rules, and ends at its goal.
#[derive(Clone, PartialEq)]
pub struct VerifiedSolve {
    pub discipline: Discipline,
    /// The start, and what is on the board after each move.
    pub positions: Vec<Board>,
    /// Milliseconds for each of those, from the first move.
    pub times: Vec<u32>,
    /// For each board, the index of the position that it is left in.
    ends: Vec<usize>,
}

/// A part of a solve.
#[derive(Debug, PartialEq)]
pub struct Split {
    pub name: String,
    /// The index of the position that it ends with.
    pub end: usize,
    pub moves: usize,
    pub millis: u32,
    pub paused_millis: u32,
}

impl Recording {
    pub(super) fn new(
        discipline: Discipline,
        scrambles: Vec<Vec<u8>>,
        moves: &[(Direction, u32)],
    ) -> Self {
        let mut last = 0;
        let packed = |&(way, time): &(Direction, u32)| {
            let wait = time.saturating_sub(std::mem::replace(&mut last, time));
            wait.saturating_mul(WAYS) + way as u32
        };
        Self { discipline, scrambles, moves: moves.iter().map(packed).collect() }
    }

    pub fn code(&self) -> String {
        let bytes = postcard::to_extend(self, vec![FORMAT]).expect("a recording is plain data");
        URL_SAFE_NO_PAD.encode(bytes)
    }

    fn read(code: &str) -> Result<Self, RecordingError> {
        match &URL_SAFE_NO_PAD.decode(code).map_err(|_| RecordingError::Damaged)?[..] {
            [FORMAT, bytes @ ..] => match postcard::take_from_bytes(bytes) {
                Ok((recording, [])) => Ok(recording),
                _ => Err(RecordingError::Damaged),
            },
            [2..=9, ..] => Err(RecordingError::Newer),
            _ => Err(RecordingError::Damaged),
        }
    }

    /// None unless they are those of its discipline.
    fn boards(&self) -> Option<Vec<Board>> {
        let sizes = Some(self.discipline).filter(|it| it.is_valid())?.sizes();
        let board = |(&(width, height), cells): (&(usize, usize), &Vec<u8>)| {
            let cells: Vec<_> = cells.iter().copied().map(usize::from).collect();
            let board = tiles::Board::new(width, height, &cells).ok()?.into();
            (!self.discipline.is_done(&board)).then_some(board)
        };
        let boards = sizes.iter().zip(&self.scrambles).map(board);
        (sizes.len() == self.scrambles.len()).then(|| boards.collect())?
    }
}

impl VerifiedSolve {
    pub fn open(code: &str) -> Result<Self, RecordingError> {
        let recording = Recording::read(code)?;
        let discipline = recording.discipline;
        let mut boards = recording.boards().ok_or(RecordingError::Damaged)?.into_iter();
        let mut board = boards.next().ok_or(RecordingError::Damaged)?;
        let mut solve =
            Self { discipline, positions: vec![board.clone()], times: vec![0], ends: Vec::new() };
        for (packed, number) in recording.moves.into_iter().zip(1..) {
            let way = Direction::ALL[(packed % WAYS) as usize];
            let moved = board.apply(way.into()).ok().filter(|_| !discipline.is_done(&board));
            board = moved.ok_or(RecordingError::IllegalMove(number))?.0;
            if discipline.is_done(&board) {
                solve.ends.push(number);
                board = boards.next().unwrap_or(board);
            }
            let time =
                (packed / WAYS).checked_mul(10).and_then(|it| it.checked_add(solve.millis()));
            solve.times.push(time.ok_or(RecordingError::Damaged)?);
            solve.positions.push(board.clone());
        }
        discipline.is_done(&board).then_some(solve).ok_or(RecordingError::Unsolved)
    }

    pub fn count(&self) -> usize {
        self.positions.len() - 1
    }

    pub fn millis(&self) -> u32 {
        self.times[self.times.len() - 1]
    }

    /// The index of each position on which the player paused.
    pub fn pauses(&self) -> Vec<usize> {
        let waits = || self.times.windows(2).map(|pair| pair[1] - pair[0]);
        // The tiles of a line move at the same moment.
        let mut usual: Vec<_> = waits().filter(|&wait| wait > 0).collect();
        usual.sort_unstable();
        let median = usual.get(usual.len() / 2).copied().unwrap_or(0);
        let least = median.saturating_mul(PAUSE.0).max(PAUSE.1);
        waits().enumerate().filter(|&(_, wait)| wait >= least).map(|(index, _)| index).collect()
    }

    /// A relay is split by its boards. A row ends when it and those above are in order for good.
    pub fn splits(&self) -> Vec<Split> {
        let Discipline { height, drill, .. } = self.discipline;
        let end_of = |row| {
            self.positions.iter().rposition(|it| rows_in_order(it) < row).map_or(0, |it| it + 1)
        };
        let parts: Vec<_> = match drill {
            Drill::Relay => {
                let names = self
                    .discipline
                    .sizes()
                    .into_iter()
                    .map(|(width, height)| format!("{width}×{height}"));
                names.zip(self.ends.iter().copied()).collect()
            }
            Drill::FirstRow => vec![(t!("Row {row}", row = 1), self.count())],
            Drill::Whole | Drill::LastTwoRows => {
                let rows = self.discipline.rows_given() + 1..=height - 2;
                let rows = rows.map(|row| (t!("Row {row}", row), end_of(row)));
                rows.chain([(t!("Last two rows").into(), self.count())]).collect()
            }
        };
        let pauses = self.pauses();
        let mut last_end = 0;
        let split = |(name, end): (String, usize)| {
            let start = std::mem::replace(&mut last_end, end);
            let own_pauses = pauses.iter().filter(|at| (start..end).contains(at));
            let paused_millis = own_pauses.map(|&at| self.times[at + 1] - self.times[at]).sum();
            Split {
                name,
                end,
                moves: end - start,
                millis: self.times[end] - self.times[start],
                paused_millis,
            }
        };
        parts.into_iter().map(split).collect()
    }
}

#[cfg(test)]
mod tests {
    use unshuffle_engine::{GameKind, Input, Solver};

    use super::*;
    use crate::model::speed::Run;

    /// Each move takes 0.1 s, but the second 2 s.
    fn solved(drill: Drill, boards: &[&str], ways: &str) -> Recording {
        let puzzle = |text: &&str| {
            Solver::default().solve(&Board::parse(GameKind::Tiles, text).unwrap()).puzzle()
        };
        let scrambles: Vec<_> = boards.iter().flat_map(puzzle).collect();
        let (width, height) = scrambles[boards.len() - 1].board().size();
        let mut run = Run::new(Discipline { width, height, drill }, scrambles).unwrap();
        for (way, nth) in ways.chars().zip(0..) {
            let millis = if nth == 0 { 0 } else { 1_900 + 100 * nth };
            assert!(run.press(Input::Arrow(way.to_string().parse().unwrap()), millis));
        }
        run.recording()
    }

    fn splits(code: &str) -> Vec<(String, usize, u32, u32)> {
        let splits = VerifiedSolve::open(code).unwrap().splits().into_iter();
        splits.map(|it| (it.name, it.moves, it.millis, it.paused_millis)).collect()
    }

    #[test]
    fn a_link_of_format_1_opens_with_its_splits_and_pauses() {
        const SAMPLE: &str = "AQMDAAEJAAIDAQUGBAcIBAGhBisr";
        assert_eq!(solved(Drill::Whole, &["0 2 3/1 5 6/4 7 8"], "DDRR").code(), SAMPLE);
        assert_eq!(
            splits(SAMPLE),
            [(t!("Row {row}", row = 1), 1, 0, 0), (t!("Last two rows").into(), 3, 2_200, 2_000)]
        );
    }

    #[test]
    fn a_drill_ends_at_its_own_goal_and_a_relay_is_split_by_boards() {
        let first_row = solved(Drill::FirstRow, &["1 0 2/4 5 3/7 8 6"], "RD");
        assert_eq!(splits(&first_row.code()), [(t!("Row {row}", row = 1), 2, 2_000, 0)]);
        let relay = solved(Drill::Relay, &["1 2/0 3", "1 2 3/4 5 6/0 7 8"], "RRR");
        assert_eq!(splits(&relay.code()), [("2×2".into(), 1, 0, 0), ("3×3".into(), 2, 2_100, 0)]);
    }

    #[test]
    fn a_link_whose_moves_do_not_solve_it_is_refused() {
        let fault = |recording: &Recording| VerifiedSolve::open(&recording.code()).err();
        let board = ["1 2 3/4 5 6/0 7 8"];
        assert_eq!(fault(&solved(Drill::Whole, &board, "R")), Some(RecordingError::Unsolved));
        let mut recording = solved(Drill::Whole, &board, "RR");
        let code = recording.code();
        assert!((0..code.len()).all(|length| VerifiedSolve::open(&code[..length]).is_err()));
        recording.moves.push(Direction::Left as u32);
        assert_eq!(fault(&recording), Some(RecordingError::IllegalMove(3)));
        recording.moves[0] = Direction::Down as u32;
        assert_eq!(fault(&recording), Some(RecordingError::IllegalMove(1)));
        recording.discipline.drill = Drill::Relay;
        assert_eq!(fault(&recording), Some(RecordingError::Damaged));
    }
}
