//! Gridlock and Klotski.

use unshuffle_engine::GameKind;
use unshuffle_engine::blocks::Piece;

const PAINTS: [&str; 7] =
    ["#e9b44c", "#7fb7d9", "#9cc68a", "#f2dcb0", "#dfb273", "#b6a6dc", "#7ccbbf"];
const SAGE: &str = "#b9cf9a";

/// The colour of any block but the hero. Cars differ from each other, and Klotski's blocks by shape.
pub fn paint(game: GameKind, index: usize, piece: Piece) -> &'static str {
    match piece.size {
        _ if game == GameKind::Gridlock => PAINTS[index % PAINTS.len()],
        [2, 1] => SAGE,
        [rows, columns] => PAINTS[usize::from(2 * rows + columns) % PAINTS.len()],
    }
}
