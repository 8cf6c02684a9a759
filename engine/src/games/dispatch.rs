//! From [`Board`] and [`Move`] to each game's own types, and back.

use crate::{Board, Cell, Direction, Move, Refusal, blocks, clear, connect, mahjong, tiles};

/// Runs `$body` with `$board` as the game's own board type.
macro_rules! on_board {
    ($any:expr, $board:ident => $body:expr) => {
        match $any {
            $crate::Board::Tiles($board) => $body,
            $crate::Board::Blocks($board) => $body,
            $crate::Board::Clear($board) => $body,
            $crate::Board::Mahjong($board) => $body,
            $crate::Board::Connect($board) => $body,
        }
    };
}

/// Runs `$body` with `$rules` as the board type of a [`GameKind`].
macro_rules! on_rules {
    ($kind:expr, $rules:ident => $body:expr) => {
        match $kind {
            $crate::GameKind::Tiles => {
                type $rules = $crate::tiles::Board;
                $body
            }
            $crate::GameKind::Gridlock | $crate::GameKind::Klotski => {
                type $rules = $crate::blocks::Board;
                $body
            }
            $crate::GameKind::Clear | $crate::GameKind::Clear3d | $crate::GameKind::ClearSnakes => {
                type $rules = $crate::clear::Board;
                $body
            }
            $crate::GameKind::Mahjong => {
                type $rules = $crate::mahjong::Board;
                $body
            }
            $crate::GameKind::Connect => {
                type $rules = $crate::connect::Board;
                $body
            }
        }
    };
}
pub(crate) use {on_board, on_rules};

/// Joins a game's own board and move types to the enums.
macro_rules! variant {
    ($variant:ident, $board:ty, $step:ty) => {
        impl From<$board> for Board {
            fn from(board: $board) -> Self {
                Self::$variant(board)
            }
        }

        impl From<$step> for Move {
            fn from(step: $step) -> Self {
                Self::$variant(step)
            }
        }

        impl TryFrom<Move> for $step {
            type Error = Refusal;

            fn try_from(step: Move) -> Result<Self, Refusal> {
                if let Move::$variant(step) = step { Ok(step) } else { Err(Refusal::OtherGame) }
            }
        }
    };
}
variant!(Tiles, tiles::Board, Direction);
variant!(Blocks, blocks::Board, blocks::Move);
variant!(Clear, clear::Board, usize);
variant!(Mahjong, mahjong::Board, [usize; 2]);
variant!(Connect, connect::Board, [Cell; 2]);

pub(crate) fn any_moves(moves: Vec<impl Into<Move>>) -> Vec<Move> {
    moves.into_iter().map(Into::into).collect()
}
