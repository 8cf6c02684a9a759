//! A solution or a game to read, step through, play and scrub, on a second board.

mod player;

pub use player::Player;
use unshuffle_engine::{Board, Move, Play, Puzzle};
use unshuffle_protocol::Review;

use crate::model::messages::{Message, SolutionOf, Status, review};

#[derive(Clone)]
pub struct Replay {
    /// The puzzle's own board, from which each piece has its shape and its colour.
    whole: Board,
    /// The start, and the position after each step.
    positions: Vec<Board>,
    /// The move that follows each position; none for a shuffle.
    moves: Vec<Option<Move>>,
    pub caption: Status,
    /// None unless it is a review.
    slips: Option<Vec<MarkedSlip>>,
}

#[derive(Clone)]
struct MarkedSlip {
    /// The index of the position before it.
    step: usize,
    better: Move,
    words: String,
}

impl Replay {
    fn new(start: &Board, moves: &[Move], source: SolutionOf) -> Self {
        let caption = Message::Solution(source, moves.len()).into();
        Self {
            whole: start.clone(),
            positions: start.positions(moves),
            moves: moves.iter().copied().map(Some).collect(),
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
        Self { whole, positions, moves, caption, slips: None }
    }

    /// The player's own game, with what the worker found wrong in it.
    pub fn reviewed(play: &Play, found: &Review) -> Self {
        let slips = found.slips.iter().filter_map(|slip| {
            let solved = Puzzle::from_code(&slip.better).ok()?;
            let better = *solved.solution().first()?;
            let words = review::slip(slip, play.steps().nth(slip.step)??, better);
            Some(MarkedSlip { step: slip.step, better, words })
        });
        let caption = Message::Reviewed(&review::summary(play, found)).into();
        Self { caption, slips: Some(slips.collect()), ..Self::played(play) }
    }

    pub fn is_review(&self) -> bool {
        self.slips.is_some()
    }

    pub fn start(&self) -> &Board {
        &self.positions[0]
    }
}
