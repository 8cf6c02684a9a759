//! How the plates of a board of blocks stand.

use unshuffle_engine::Board;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Plates {
    pub all: usize,
    pub bare: usize,
    /// Whether the hero is home, so that only they keep the board from being won.
    pub hold_up_the_win: bool,
}

impl Plates {
    /// None if it has none.
    pub fn of(board: &Board) -> Option<Self> {
        let Board::Blocks(board) = board else { return None };
        let plates = board.plates();
        let bare = plates.iter().filter(|&&plate| board.piece_at(plate).is_none()).count();
        let hold_up_the_win = bare > 0 && board.pieces()[0].at == board.target();
        (!plates.is_empty()).then_some(Self { all: plates.len(), bare, hold_up_the_win })
    }
}
