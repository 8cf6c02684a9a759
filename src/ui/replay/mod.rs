//! A solution or a game to read, step through, play and scrub, on a second board.

mod player;

pub use player::{Player, marks};
use unshuffle_engine::{Board, Move, Plan, Play, Puzzle};
use unshuffle_protocol::{Review, Slip};

use crate::model::messages::{Message, SolutionOf, Status, ideas, review};
use crate::model::pointing::Pointing;
use crate::model::stages::Stages;

#[derive(Clone)]
pub struct Replay {
    /// The puzzle's own board, from which each piece has its shape and its colour.
    whole: Board,
    /// The start, and the position after each step.
    positions: Vec<Board>,
    /// The move that follows each position; none for a shuffle.
    moves: Vec<Option<Move>>,
    stages: Stages,
    pub caption: Status,
    /// None unless it is a review.
    slips: Option<Vec<MarkedSlip>>,
}

#[derive(Clone)]
struct MarkedSlip {
    /// The index of the position before it.
    step: usize,
    better: Move,
    /// The reason for that move, or the tiles that the slip locked.
    pointing: Pointing,
    words: String,
}

impl Replay {
    fn new(start: &Board, moves: &[Move], source: SolutionOf) -> Self {
        let caption = Message::Solution(source, moves.len()).into();
        Self {
            whole: start.clone(),
            positions: start.positions(moves),
            moves: moves.iter().copied().map(Some).collect(),
            stages: Stages::of(start, moves),
            caption,
            slips: None,
        }
    }

    /// The solution that the puzzle carries.
    pub fn construction(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.board(), puzzle.solution(), SolutionOf::Construction)
    }

    /// A solution that the solver found from the current board.
    pub fn found(play: &Play, moves: &[Move], is_shortest: bool) -> Self {
        let is_shortest = play.board().moves_left().is_none().then_some(is_shortest);
        let whole = play.puzzle().board().clone();
        Self { whole, ..Self::new(play.board(), moves, SolutionOf::Search { is_shortest }) }
    }

    /// Someone's game, with its shuffles.
    pub fn played(play: &Play) -> Self {
        let positions = play.positions();
        let caption = Message::Solution(SolutionOf::Friend, play.count()).into();
        let (whole, moves) = (play.puzzle().board().clone(), play.steps().collect());
        Self { whole, positions, moves, stages: Stages::default(), caption, slips: None }
    }

    /// The player's own game, with what the worker found wrong in it.
    pub fn reviewed(play: &Play, found: &Review) -> Self {
        let played = Self::played(play);
        let slips = found.slips.iter().filter_map(|slip| played.marked(slip)).collect();
        let caption = Message::Reviewed(&review::summary(play, found)).into();
        Self { caption, slips: Some(slips), ..played }
    }

    fn marked(&self, slip: &Slip) -> Option<MarkedSlip> {
        let solved = Puzzle::from_code(&slip.better).ok()?;
        let board = solved.board();
        let hint = Plan::new(&solved).hint(board, None)?;
        let made = (*self.moves.get(slip.step)?)?;
        let (better, pointing, reason) = match self.lock_after(slip.step) {
            Some((lock, is_at_once)) => (
                in_the_place_of(made, &solved).unwrap_or(hint.step),
                Pointing { obstacles: lock, ..Pointing::default() },
                review::lock(is_at_once).into(),
            ),
            None => (hint.step, Pointing::of_hint(board, &hint), ideas::line(board, &hint)),
        };
        let words = format!("{} {reason}", review::slip(slip, made, better));
        Some(MarkedSlip { step: slip.step, better, pointing, words })
    }

    /// In Mahjong, the first tiles that lock each other after a move and before any shuffle, and whether
    /// they do so at once.
    fn lock_after(&self, step: usize) -> Option<(Vec<usize>, bool)> {
        let moves = self.moves[step..].iter().take_while(|it| it.is_some()).count();
        self.positions[step + 1..=step + moves].iter().zip(0..).find_map(|(board, later)| {
            let Board::Mahjong(board) = board else { return None };
            Some((board.lock(), later == 0)).filter(|(lock, _)| !lock.is_empty())
        })
    }

    pub fn is_review(&self) -> bool {
        self.slips.is_some()
    }

    pub fn start(&self) -> &Board {
        &self.positions[0]
    }
}

/// The pair that a solution of Mahjong makes with one of these two tiles, if it can go at once.
fn in_the_place_of(made: Move, solved: &Puzzle) -> Option<Move> {
    let Move::Mahjong(tiles) = made else { return None };
    let shares_a_tile = |step: &Move| matches!(step, Move::Mahjong(pair) if pair.iter().any(|it| tiles.contains(it)));
    solved
        .solution()
        .iter()
        .copied()
        .filter(shares_a_tile)
        .find(|&step| solved.board().apply(step).is_ok())
}
