//! Telling an arrow board that is a picture from one that is not. A code does not say.

use unshuffle_engine::Spot;
use unshuffle_engine::clear::{Arrow, Board};

/// On fewer cells, gaps often gather by chance.
const LEAST_CELLS: usize = 36;
const LEAST_EMPTY_PERCENT: usize = 20;
/// A picture's outline is at most this share of the one that scattered gaps would give.
const MOST_OUTLINE_PERCENT: u64 = 65;

/// The cells that pieces and walls cover.
pub fn cells(board: &Board) -> impl Iterator<Item = Spot> {
    board.pieces().flat_map(|(_, piece)| &piece.cells).chain(board.walls()).copied()
}

/// Whether a good part of the board is empty, and that part hangs together. It errs toward yes, since
/// the outline of a plain board does no harm.
pub fn is_shaped(board: &Board) -> bool {
    let (width, height, depth) = (board.width(), board.height(), board.depth());
    let all = width * height * depth;
    let covered = cells(board).count();
    let empty = all - covered;
    if all < LEAST_CELLS || 100 * empty < LEAST_EMPTY_PERCENT * all {
        return false;
    }
    let is_empty = |cell: &Spot| {
        crate::arrows::holds(board, *cell)
            && board.piece_at(*cell).is_none()
            && !board.walls().contains(cell)
    };
    let beside = cells(board).flat_map(|cell| Arrow::ALL.map(|way| way.beside(cell)));
    let outline = beside.filter(is_empty).count();
    let neighbours = 3 * all - all / width - all / height - all / depth;
    let [all, covered, empty, outline, neighbours] =
        [all, covered, empty, outline, neighbours].map(|count| count as u64);
    100 * outline * all * all <= MOST_OUTLINE_PERCENT * 2 * neighbours * covered * empty
}

#[test]
fn every_built_in_shape_is_a_picture_and_scattered_gaps_seldom_are() {
    use unshuffle_engine::clear::Shape;
    use unshuffle_engine::{Dial, GameKind, Recipe, generate};
    for game in [GameKind::Clear, GameKind::ClearSnakes, GameKind::Clear3d] {
        let is_picture = |seed: &str, dial, value: &str| {
            let mut recipe = Recipe::new(game, seed);
            recipe.set(dial, value).unwrap();
            let puzzle = generate(&recipe).unwrap();
            matches!(puzzle.board(), unshuffle_engine::Board::Clear(board) if is_shaped(board))
        };
        for name in Shape::names(game) {
            assert!(is_picture("1", Dial::Shape, name), "{game} {name}");
        }
        let by_chance = (0..200).filter(|seed| is_picture(&seed.to_string(), Dial::Fill, "0.7"));
        assert!(by_chance.count() <= 10, "{game}");
    }
}
