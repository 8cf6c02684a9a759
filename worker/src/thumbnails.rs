//! Small pictures of boards.

use unshuffle_art::{Ground, Picture};
use unshuffle_protocol::Position;

use crate::Done;

/// As an SVG. A cleared board would show nothing, so a won game shows its start.
pub fn draw(position: &Position) -> Done<String> {
    let play = position.play()?;
    let board = if play.is_won() { play.puzzle().board() } else { play.board() };
    Ok(Picture::new(board, Ground::Tray).to_string())
}
