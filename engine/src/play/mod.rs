//! A game in progress: what a player does, and why the rules may refuse it.

pub(crate) mod input;
pub(crate) mod refusal;

use std::sync::Arc;

use crate::formats::code::{self, MAX_MOVES};
use crate::pairs::Face;
use crate::{Board, Input, Move, OpenError, ProofError, Puzzle, Refusal};

/// A game in progress: a puzzle, the steps taken and an undo cursor.
///
/// ```
/// use unshuffle_engine::{Input, Play, tiles};
///
/// let play = Play::new(tiles::opening()).press(None, Input::Piece(15))?.play;
/// assert!(play.is_won());
/// assert_eq!(play.count(), 1);
/// # Ok::<(), unshuffle_engine::Refusal>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Play {
    puzzle: Arc<Puzzle>,
    steps: Vec<Step>,
    cursor: usize,
    /// Always the replay of `steps[..cursor]`.
    board: Board,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Step {
    Move(Move),
    /// New faces for the tiles that are left. A puzzle's solution never holds one.
    Redeal(Arc<[Face]>),
}

fn replay(start: &Board, steps: &[Step]) -> Result<Board, ProofError> {
    crate::puzzle::verify::replay(start, steps, |board, step| match step {
        Step::Move(step) => Ok(board.apply(*step)?.0),
        Step::Redeal(faces) => board.rearranged(faces),
    })
}

/// What an accepted input led to.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Pressed {
    /// The game afterwards.
    pub play: Play,
    /// The selected piece afterwards.
    pub selection: Option<usize>,
    /// The moves that the input made; none for Undo, Redo and Restart.
    pub moves: Vec<Move>,
}

impl Play {
    /// A game at its start.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        let puzzle = puzzle.into();
        Self { board: puzzle.board.clone(), puzzle, steps: Vec::new(), cursor: 0 }
    }

    /// Replays what [`Play::packed_steps`] wrote.
    ///
    /// # Errors
    /// If the text is damaged, or a step in it is illegal.
    pub fn restore(puzzle: impl Into<Arc<Puzzle>>, packed_steps: &str) -> Result<Self, OpenError> {
        let puzzle = puzzle.into();
        if packed_steps.is_empty() {
            return Ok(Self::new(puzzle));
        }
        let (steps, cursor) = code::unpack_steps(&puzzle.board, packed_steps)?;
        let last = replay(&puzzle.board, &steps)?;
        let play = Self { puzzle, cursor: steps.len(), steps, board: last };
        Ok(if cursor == play.cursor { play } else { play.at(cursor) })
    }

    /// The steps and the undo cursor as short URL-safe text; empty before the first move.
    pub fn packed_steps(&self) -> String {
        if self.steps.is_empty() {
            return String::new();
        }
        code::pack_steps(&self.puzzle.board, &self.steps, self.cursor)
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    /// The current position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The steps taken and not undone; `None` stands for a redeal.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Option<Move>> {
        self.steps[..self.cursor]
            .iter()
            .map(|step| if let Step::Move(it) = step { Some(*it) } else { None })
    }

    /// The starting board, and the position after each of [`Play::steps`].
    pub fn positions(&self) -> Vec<Board> {
        let mut steps = self.steps[..self.cursor].chunks(1);
        let next = |board: &Board| replay(board, steps.next()?).ok();
        std::iter::successors(Some(self.puzzle.board.clone()), next).collect()
    }

    /// The number of moves, by the game's metric.
    pub fn count(&self) -> usize {
        self.steps().flatten().count()
    }

    /// The number of redeals.
    pub fn redeals(&self) -> usize {
        self.cursor - self.count()
    }

    /// Whether the current position is a win. A won game accepts only [`Input::Restart`].
    pub fn is_won(&self) -> bool {
        self.board.is_won()
    }

    /// Whether [`Input::Undo`] would be accepted.
    pub fn can_undo(&self) -> bool {
        self.cursor > 0 && !self.is_won()
    }

    /// Whether [`Input::Redo`] would be accepted.
    pub fn can_redo(&self) -> bool {
        self.cursor < self.steps.len() && !self.is_won()
    }

    /// Answers a player's input, given the piece that is selected. Server and browser both play
    /// through this.
    ///
    /// # Errors
    /// A [`Refusal`]; the game then stays as it was.
    pub fn press(&self, selection: Option<usize>, input: Input) -> Result<Pressed, Refusal> {
        let play = match input {
            Input::Restart => Self::new(self.puzzle.clone()),
            _ if self.is_won() => return Err(Refusal::Won),
            Input::Undo if self.can_undo() => self.clone().at(self.cursor - 1),
            Input::Undo => return Err(Refusal::NothingToUndo),
            Input::Redo if self.can_redo() => self.clone().at(self.cursor + 1),
            Input::Redo => return Err(Refusal::NothingToRedo),
            _ => {
                let intent = self.board.intent(selection, input)?;
                return Ok(Pressed { selection: intent.selection, ..self.make(&intent.moves)? });
            }
        };
        Ok(Pressed { play, selection: None, moves: Vec::new() })
    }

    /// Shuffles: goes on from `board`, as [`redeal`](crate::pairs::redeal) gives it. That is a step,
    /// which can be undone, and no move.
    ///
    /// # Errors
    /// Unless `board` is the current one with its faces rearranged.
    pub fn redeal(&self, board: &Board) -> Result<Self, Refusal> {
        let faces = board.faces();
        let next = self.board.rearranged(&faces)?;
        if next != *board {
            return Err(Refusal::NotARedeal);
        }
        self.check_open()?;
        let steps = [&self.steps[..self.cursor], &[Step::Redeal(faces.into())]].concat();
        Ok(Self { puzzle: self.puzzle.clone(), cursor: steps.len(), steps, board: next })
    }

    /// Makes `moves` in order, and stops at a win.
    ///
    /// # Errors
    /// The first [`Refusal`]; the game then stays as it was.
    pub fn make(&self, moves: &[Move]) -> Result<Pressed, Refusal> {
        let mut play = self.clone();
        let mut made = Vec::new();
        for &step in moves {
            if play.is_won() {
                break;
            }
            play.push(step)?;
            made.push(step);
        }
        Ok(Pressed { play, selection: None, moves: made })
    }

    fn check_open(&self) -> Result<(), Refusal> {
        match self.cursor {
            _ if self.is_won() => Err(Refusal::Won),
            MAX_MOVES => Err(Refusal::TooManyMoves),
            _ => Ok(()),
        }
    }

    fn push(&mut self, step: Move) -> Result<(), Refusal> {
        self.check_open()?;
        let (board, _) = self.board.apply(step)?;
        self.steps.truncate(self.cursor);
        match self.before_joined(step) {
            // The piece is back where its move began, so that was no move.
            Some(before) if before == board => _ = self.steps.pop(),
            Some(before) if before.apply(step).is_ok() => {
                self.steps[self.cursor - 1] = Step::Move(step)
            }
            _ => self.steps.push(Step::Move(step)),
        }
        (self.board, self.cursor) = (board, self.steps.len());
        Ok(())
    }

    /// The board before the last move, if `step` carries that move on.
    fn before_joined(&self, step: Move) -> Option<Board> {
        let (&Step::Move(last), earlier) = self.steps[..self.cursor].split_last()? else {
            return None;
        };
        self.board.continues(last, step).then(|| replay(&self.puzzle.board, earlier).ok())?
    }

    fn at(self, cursor: usize) -> Self {
        let board = replay(&self.puzzle.board, &self.steps[..cursor]);
        Self { board: board.expect("every step was applied before"), cursor, ..self }
    }
}
