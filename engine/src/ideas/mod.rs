//! Reasons for moves, and the stages of a solution. All is worked out from the position, and nothing
//! here searches for a win.

mod plan;

pub use plan::Plan;
use serde::Serialize;

use crate::{Answer, Board, Move, blocks, tiles};

/// A move on a way to the win, and the reason for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub step: Move,
    /// None where no reason was found.
    pub idea: Option<Idea>,
}

/// Why a move is made. Pieces are given by their indices.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Idea {
    /// In Gridlock and Klotski, what is left of the stage that the move belongs to.
    Stage(blocks::Stage),
    /// In sliding tiles, what the method is about to do.
    Aim(tiles::Aim),
    /// Each of these arrows is stopped by the next, and the last is free.
    Chain(Vec<usize>),
    /// Every arrow that is left is free.
    AllFree,
    /// These are all the tiles that are left of a face, and all can go now. Taking them cannot lose.
    Safe(Vec<usize>),
    /// This other way to pair one of the two tiles would lose.
    OtherLoses(Move),
    /// In Mahjong, the move frees this tile.
    Frees(usize),
    /// In Connect, these two tiles can be joined after the move, and not before it.
    Opens([usize; 2]),
}

/// Moves that follow each other in a solution, and what they achieve.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub enum Stage {
    /// Of Gridlock or Klotski.
    Blocks(blocks::Stage),
    /// Of sliding tiles.
    Tiles(tiles::Stage),
}

impl Hint {
    pub(crate) fn new(step: impl Into<Move>, idea: Idea) -> Self {
        Self { step: step.into(), idea: Some(idea) }
    }
}

impl From<Move> for Hint {
    fn from(step: Move) -> Self {
        Self { step, idea: None }
    }
}

impl Stage {
    /// The number of its moves.
    pub fn moves(&self) -> usize {
        match self {
            Self::Blocks(stage) => stage.moves,
            Self::Tiles(stage) => stage.moves,
        }
    }
}

impl Board {
    /// Parts a solution into stages. Only tiles and blocks have any.
    ///
    /// ```
    /// use unshuffle_engine::{Board, GameKind, Solver, Stage};
    ///
    /// let board = Board::parse(GameKind::Klotski, "BAAC/BAAC/DFFE/DGHE/I..J")?;
    /// let stages = board.stages(&Solver::default().solve(&board).solution.unwrap());
    /// assert_eq!(stages.iter().map(Stage::moves).sum::<usize>(), 81);
    /// # Ok::<(), unshuffle_engine::TextError>(())
    /// ```
    pub fn stages(&self, solution: &[Move]) -> Vec<Stage> {
        match self {
            Self::Tiles(board) => {
                board.stages(&own_moves(solution)).into_iter().map(Stage::Tiles).collect()
            }
            Self::Blocks(board) => {
                board.stages(&own_moves(solution)).into_iter().map(Stage::Blocks).collect()
            }
            Self::Clear(_) | Self::Mahjong(_) | Self::Connect(_) => Vec::new(),
        }
    }
}

impl Answer {
    /// The stages of its solution, if it has one.
    pub fn stages(&self) -> Option<Vec<Stage>> {
        Some(self.board.stages(self.solution.as_ref()?))
    }
}

/// The moves in the type of one game, up to the first of another.
fn own_moves<M: TryFrom<Move>>(moves: &[Move]) -> Vec<M> {
    moves.iter().map_while(|&step| step.try_into().ok()).collect()
}
