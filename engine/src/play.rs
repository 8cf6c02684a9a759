use std::sync::Arc;

use crate::code::{self, MAX_MOVES};
use crate::verify::replay;
use crate::{Board, Input, Move, OpenError, Puzzle, Refusal};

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
    steps: Vec<Move>,
    cursor: usize,
    /// Always the replay of `steps[..cursor]`.
    board: Board,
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
        replay(&puzzle.board, &steps)?;
        Ok(Self { steps, ..Self::new(puzzle) }.at(cursor))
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

    /// The moves made and not undone.
    pub fn moves(&self) -> &[Move] {
        &self.steps[..self.cursor]
    }

    /// The number of moves, by the game's metric.
    pub fn count(&self) -> usize {
        self.cursor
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

    /// Makes `moves` in order, and stops at a win.
    fn make(&self, moves: &[Move]) -> Result<Pressed, Refusal> {
        let (mut play, mut made) = (self.clone(), Vec::new());
        for &step in moves {
            if play.is_won() {
                break;
            }
            play.push(step)?;
            made.push(step);
        }
        Ok(Pressed { play, selection: None, moves: made })
    }

    fn push(&mut self, step: Move) -> Result<(), Refusal> {
        if self.cursor == MAX_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        let (board, _) = self.board.apply(step)?;
        self.steps.truncate(self.cursor);
        match self.before_joined(step) {
            // The piece is back where its move began, so that was no move.
            Some(before) if before == board => _ = self.steps.pop(),
            Some(before) if before.apply(step).is_ok() => self.steps[self.cursor - 1] = step,
            _ => self.steps.push(step),
        }
        (self.board, self.cursor) = (board, self.steps.len());
        Ok(())
    }

    /// The board before the last move, if `step` carries that move on.
    fn before_joined(&self, step: Move) -> Option<Board> {
        let (&last, earlier) = self.moves().split_last()?;
        self.board.continues(last, step).then(|| replay(&self.puzzle.board, earlier).ok())?
    }

    fn at(self, cursor: usize) -> Self {
        let board = replay(&self.puzzle.board, &self.steps[..cursor]);
        Self { board: board.expect("every step was applied before"), cursor, ..self }
    }
}
