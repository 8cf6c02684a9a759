//! Dials as a form holds them.

use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{Board, Dial, Puzzle};
pub use unshuffle_protocol::form::Dials;

use super::games::Game;

/// Dials that ask for another puzzle like this one.
pub fn like(puzzle: &Puzzle) -> Dials {
    let mut dials = Dials::default();
    let (width, height) = puzzle.board().size();
    let mut set = |dial, value: &dyn ToString| dials.set(dial, &value.to_string());
    let game = Game::of(puzzle.game());
    if game.has_dial(Dial::Width) {
        set(Dial::Width, &width);
        set(Dial::Height, &height);
    }
    match puzzle.board() {
        Board::Blocks(board) => {
            set(Dial::Metric, &board.metric());
            set(Dial::Obstacles, &board.walls().len());
            set(Dial::Plates, &board.plates().len());
        }
        Board::Clear(board) if game.has_dial(Dial::Depth) => set(Dial::Depth, &board.depth()),
        Board::Clear(board) => set(Dial::Obstacles, &board.walls().len()),
        Board::Mahjong(board) => {
            set(Dial::Layout, &Layout::of(board).map(String::from).unwrap_or_default())
        }
        Board::Connect(board) => set(Dial::Slide, &board.slide()),
        Board::Tiles(_) => {
            set(Dial::Picture, &puzzle.picture().map_or("", |picture| picture.name()))
        }
    }
    dials
}
