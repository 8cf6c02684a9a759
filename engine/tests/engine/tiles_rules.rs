use unshuffle_engine::tiles::{self, Board};
use unshuffle_engine::{Direction, Input, Play, Refusal};

use crate::support::{after, rows};

fn opening() -> Play {
    Play::new(tiles::opening())
}

#[test]
fn the_opening_board_is_won_by_pressing_15() {
    assert_eq!(rows(opening().board()), "1 2 3 4/5 6 7 8/9 10 11 12/13 14 . 15");
    let play = after(opening(), "piece-15");
    assert!(play.is_won());
    assert_eq!(play.count(), 1);
}

#[test]
fn only_a_tile_beside_the_blank_moves() {
    let movable = (1..=15).filter(|&tile| opening().press(None, Input::Piece(tile)).is_ok());
    assert_eq!(movable.collect::<Vec<_>>(), [11, 14, 15]);
    assert_eq!(opening().press(None, Input::Piece(13)), Err(Refusal::NotBesideBlank(13)));
    assert_eq!(opening().press(None, Input::Piece(0)), Err(Refusal::NoSuchPiece(0)));
}

#[test]
fn a_tile_cannot_wrap_to_the_next_row() {
    let blank_at_12 = after(opening(), "left left");
    assert_eq!(blank_at_12.press(None, Input::Piece(12)), Err(Refusal::NotBesideBlank(12)));
    let blank_at_11 = after(opening(), "up right");
    assert_eq!(blank_at_11.press(None, Input::Piece(13)), Err(Refusal::NotBesideBlank(13)));
    for (play, way) in [(blank_at_12, Direction::Left), (blank_at_11, Direction::Right)] {
        assert_eq!(play.press(None, Input::Arrow(way)), Err(Refusal::BlankAtEdge(way)));
    }
}

#[test]
fn tiles_in_order_with_the_blank_first_are_no_win() {
    let board = unshuffle_engine::Board::from(Board::new(2, 2, &[0, 1, 2, 3]).unwrap());
    assert!(!board.is_won());
}

#[test]
fn a_wrong_board_names_its_fault() {
    let fault = |width, cells: &[usize]| Board::new(width, 2, cells).unwrap_err().to_string();
    assert_eq!(fault(2, &[1, 2, 0]), "a board of that size has 4 cells, not 3");
    assert_eq!(fault(2, &[1, 2, 2, 0]), "2 is repeated, and 3 is missing");
    assert_eq!(fault(2, &[1, 2, 3, 3]), "3 is repeated, and the blank is missing");
    assert_eq!(
        fault(2, &[1, 258, 3, 0]),
        "258 is too great: the tiles go up to 3, and 2 is missing"
    );
    assert_eq!(fault(1, &[1, 0]), "a board has 2 to 10 cells a side, not 1×2");
}

#[test]
fn pressing_along_the_blanks_line_slides_it_and_counts_each_tile() {
    let play = after(opening(), "line-3");
    assert_eq!(
        (play.count(), rows(play.board())),
        (3, "1 2 . 4/5 6 3 8/9 10 7 12/13 14 11 15".into())
    );
    assert_eq!(opening().press(None, Input::Line(1)), Err(Refusal::NotInLine(1)));
}
