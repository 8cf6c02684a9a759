//! The way that a hint sends a block. Lengths are in hundredths of a cell.

use unshuffle_engine::blocks::{Board, Move};
use unshuffle_engine::{Cell, Direction};

/// How far the line keeps from the middle of the block, where its letter is.
const CLEAR_OF_THE_LETTER: i32 = 30;
const BARB: i32 = 16;

/// The block's top-left cells from `step.to` back to where it stands, by the fewest steps.
fn way_back(board: &Board, step: Move) -> Option<Vec<Cell>> {
    // Each cell that was reached, and the index of the one before it.
    let mut reached = vec![(board.pieces().get(step.piece)?.at, 0)];
    let mut at = 0;
    while reached.get(at)?.0 != step.to {
        for &way in Direction::ALL {
            if let Ok(next) = board.step(step.piece, reached[at].0, way)
                && reached.iter().all(|(cell, _)| *cell != next)
            {
                reached.push((next, at));
            }
        }
        at += 1;
    }
    let back = std::iter::successors(Some(at), |&at| (at > 0).then(|| reached[at].1));
    Some(back.map(|at| reached[at].0).collect())
}

/// A path with an arrow's head, along which the middle of the block goes.
pub fn arrow(board: &Board, step: Move) -> Option<String> {
    let cells = way_back(board, step)?;
    let [rows, columns] = board.pieces()[step.piece].size.map(i32::from);
    let middle = |cell: &Cell| {
        (100 * i32::from(cell.column) + 50 * columns, 100 * i32::from(cell.row) + 50 * rows)
    };
    let points: Vec<_> = cells.iter().rev().map(middle).collect();
    let heading = |leg: &[(i32, i32)]| ((leg[1].0 - leg[0].0) / 100, (leg[1].1 - leg[0].1) / 100);
    let ((x, y), (right, down)) = (points[0], heading(points.first_chunk::<2>()?));
    let mut path =
        format!("M{} {}", x + CLEAR_OF_THE_LETTER * right, y + CLEAR_OF_THE_LETTER * down);
    for (x, y) in &points[1..] {
        path += &format!("L{x} {y}");
    }
    let (right, down) = heading(points.last_chunk::<2>()?);
    let (sum, difference) = (BARB * (right + down), BARB * (right - down));
    Some(path + &format!("m{} {difference}l{sum} {}l{} {}", -sum, -difference, -difference, -sum))
}

#[test]
fn the_arrow_goes_round_a_corner_and_not_through_a_block() {
    use unshuffle_engine::GameKind;
    let parsed = unshuffle_engine::Board::parse(GameKind::Klotski, "AAB./AAC./DDE./FGHI").unwrap();
    let unshuffle_engine::Board::Blocks(board) = parsed else { panic!("it is of blocks") };
    let path = arrow(&board, Move { piece: 1, to: Cell { row: 2, column: 3 } }).unwrap();
    assert!(path.starts_with("M280 50L350 50L350 150L350 250m"), "{path}");
    assert_eq!(arrow(&board, Move { piece: 0, to: Cell { row: 2, column: 0 } }), None);
}
