//! A sprint: three minutes of boards that rise from grade 1, and the score that they give.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Board, GRADES, GameKind};
use unshuffle_protocol::form::{Dials, Form};

use super::attempt::Event;
use super::day::Day;

const MILLIS: u32 = 180_000;
const BOARDS_A_GRADE: usize = 2;
const POINTS_A_GRADE: u32 = 50;
/// For an arrow, or a pair.
const POINTS_A_PIECE: u32 = 10;
/// A match that follows another within this time raises the combo, and wins time.
const COMBO_MILLIS: u32 = 4_000;
const MILLIS_WON: u32 = 1_000;
const GREATEST_COMBO: u32 = 5;
/// Tapping every arrow in turn must not pay.
const MILLIS_A_BUMP: u32 = 2_000;
const MILLIS_A_SKIP: u32 = 10_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sprint {
    /// The board that is being played, from 0.
    pub board: usize,
    pub cleared: u32,
    pub score: u32,
    pub millis_left: u32,
    /// What the last match counted as, while another could still follow it quickly; else 0.
    pub combo: u32,
    millis_since_a_match: u32,
}

/// The best sprint of a day. Stability: this is format 1, in the record and in an exported file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SprintResult {
    pub game: GameKind,
    pub day: Day,
    /// Whether it was on the boards that everyone has on that day.
    pub is_daily: bool,
    pub score: u32,
    pub boards: u32,
}

pub fn path(game: GameKind) -> String {
    format!("/sprint/{game}")
}

pub fn daily_seed(day: Day) -> String {
    format!("sprint-{day}")
}

pub fn grade(board: usize) -> u32 {
    (1 + board / BOARDS_A_GRADE).min(*GRADES.end() as usize) as u32
}

pub fn form(game: GameKind, seed: &str, board: usize) -> Form {
    let dials = Dials::default().with_grade(grade(board));
    Form { game, seed: format!("{seed}-{}", board + 1), preset: None, dials }
}

impl Default for Sprint {
    fn default() -> Self {
        Self {
            board: 0,
            cleared: 0,
            score: 0,
            millis_left: MILLIS,
            combo: 0,
            millis_since_a_match: 0,
        }
    }
}

impl Sprint {
    pub fn is_over(self) -> bool {
        self.millis_left == 0
    }

    pub fn pass_time(&mut self, millis: u32) {
        self.lose(millis);
        self.millis_since_a_match = self.millis_since_a_match.saturating_add(millis);
        if self.millis_since_a_match > COMBO_MILLIS {
            self.combo = 0;
        }
    }

    fn lose(&mut self, millis: u32) {
        self.millis_left = self.millis_left.saturating_sub(millis);
    }

    /// Scores one event on `board`.
    pub fn note(&mut self, event: &Event, board: &Board) {
        let has_pairs = board.pairs_on_offer().is_some();
        let pieces_leave = board.moves_left().is_some();
        match event {
            _ if self.is_over() => {}
            Event::Moved(_) if has_pairs => self.note_match(),
            Event::Moved(_) if pieces_leave => self.score += POINTS_A_PIECE,
            Event::Refused(refusal) if pieces_leave && refusal.piece().is_some() => {
                self.combo = 0;
                self.lose(if has_pairs { 0 } else { MILLIS_A_BUMP });
            }
            Event::Won => {
                self.cleared += 1;
                self.score += POINTS_A_GRADE * grade(self.board);
            }
            _ => {}
        }
    }

    fn note_match(&mut self) {
        if self.combo > 0 {
            self.millis_left = (self.millis_left + MILLIS_WON).min(MILLIS);
        }
        self.combo = (self.combo + 1).min(GREATEST_COMBO);
        self.score += POINTS_A_PIECE * self.combo;
        self.millis_since_a_match = 0;
    }

    /// After that board has ended.
    pub fn go_on_from(&mut self, board: usize) {
        self.board += usize::from(self.board == board);
    }

    pub fn skip(&mut self) {
        self.lose(MILLIS_A_SKIP);
        self.combo = 0;
        self.board += 1;
    }
}

#[cfg(test)]
mod tests {
    use unshuffle_engine::{Play, generate};

    use super::*;
    use crate::model::games::named_board;

    fn board(game: GameKind) -> Board {
        named_board(game.name()).unwrap().board().clone()
    }

    #[test]
    fn quick_matches_build_a_combo_and_win_time_and_a_pause_ends_it() {
        let (mut sprint, board) = (Sprint::default(), board(GameKind::Connect));
        let mut scores = Vec::new();
        for pause in [10_000, 4_000, 500, 500, 500, 500, 4_001] {
            sprint.pass_time(pause);
            sprint.note(&Event::Moved(Vec::new()), &board);
            scores.push(sprint.score);
        }
        assert_eq!(scores, [10, 30, 60, 100, 150, 200, 210]);
        assert_eq!(sprint.millis_left, 180_000 - 20_001 + 5_000);
    }

    #[test]
    fn a_bump_and_a_skip_cost_time_and_nothing_counts_after_the_end() {
        let puzzle = named_board("clear").unwrap();
        let (mut sprint, play) = (Sprint::default(), Play::new(puzzle.clone()));
        let press = |piece| play.press(None, unshuffle_engine::Input::Piece(piece)).err();
        sprint.note(&Event::Refused((0..).find_map(press).unwrap()), puzzle.board());
        sprint.skip();
        sprint.skip();
        sprint.note(&Event::Won, puzzle.board());
        assert_eq!((sprint.millis_left, sprint.score, sprint.cleared), (158_000, 100, 1));
        sprint.pass_time(158_000);
        sprint.note(&Event::Moved(Vec::new()), puzzle.board());
        assert_eq!((sprint.is_over(), sprint.score), (true, 100));
    }

    #[test]
    fn sliding_earns_nothing_until_the_board_is_won() {
        let mut sprint = Sprint::default();
        sprint.note(&Event::Moved(Vec::new()), &board(GameKind::Gridlock));
        assert_eq!(sprint, Sprint::default());
    }

    #[test]
    fn the_boards_of_every_game_rise_from_grade_1() {
        for &game in GameKind::ALL {
            let made = |board| generate(&form(game, "any", board).read().unwrap().0).unwrap();
            let grades = [0, 1, 2, 5, 8].map(|board| made(board).report().grade.unwrap());
            assert_eq!(grades, [1, 1, 2, 3, 5], "{game}");
        }
        assert_eq!(grade(500), 10);
    }

    #[test]
    fn a_result_of_format_1_opens() {
        let line = r#"{"sprint":{"game":"connect","day":"2027-01-01","is_daily":true,"score":940,"boards":4}}"#;
        let record =
            crate::model::record::Record::from_iter([crate::model::json::read(line).unwrap()]);
        assert_eq!(Vec::from_iter(record.sprints(GameKind::Connect).map(|it| it.score)), [940]);
    }
}
