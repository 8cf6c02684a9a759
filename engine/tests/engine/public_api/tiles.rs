use std::io;
use std::ops::ControlFlow;

use unshuffle_engine::*;

#[test]
fn board_stays() {
    implements! {
        tiles::Board: Debug, Display, Clone, PartialEq, Eq, Hash, Serialize, DeserializeOwned, Send,
            Sync
    }
    let _: fn(usize, usize, &[usize]) -> Result<tiles::Board, tiles::BoardError> =
        tiles::Board::new;
    let _: fn(&tiles::Board) -> usize = tiles::Board::width;
    let _: fn(&tiles::Board) -> usize = tiles::Board::height;
    let _: fn(&tiles::Board) -> &[u8] = tiles::Board::cells;
    let _: fn(&tiles::Board, usize) -> Option<(usize, usize)> = tiles::Board::place_of;
    let _: fn(&tiles::Board) -> Option<tiles::WrongParity> = tiles::Board::wrong_parity;
    let _: fn(tiles::Board) -> Board = From::from;
}

#[test]
fn board_error_stays() {
    implements! { tiles::BoardError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: fn(usize, usize) -> tiles::BoardError = tiles::BoardError::Size;
    let _: fn(usize, usize) -> tiles::BoardError =
        |expected, found| tiles::BoardError::Length { expected, found };
    let _: fn(usize, usize, usize) -> tiles::BoardError =
        |tile, last, missing| tiles::BoardError::OutOfRange { tile, last, missing };
    let _: fn(usize, usize) -> tiles::BoardError =
        |repeated, missing| tiles::BoardError::Repeated { repeated, missing };
    let _: fn(tiles::BoardError) -> TextError = From::from;
}

#[test]
fn wrong_parity_stays() {
    implements! { tiles::WrongParity: Debug, Display, Clone, PartialEq, Eq, Send, Sync }
    let _: fn(tiles::WrongParity) -> (usize, usize) = |it| it.swap;
    let _: fn(tiles::WrongParity) -> tiles::Board = |it| it.mended;
}

#[test]
fn picture_stays() {
    implements! {
        tiles::Picture: Debug, Display, Clone, Copy, PartialEq, Eq, Hash, FromStr, Serialize,
            DeserializeOwned, Send, Sync
    }
    let _: tiles::Picture = tiles::Picture::Photo;
    let _: tiles::Picture = tiles::Picture::Balloons;
    let _: tiles::Picture = tiles::Picture::Harbour;
    let _: tiles::Picture = tiles::Picture::Reef;
    let _: tiles::Picture = tiles::Picture::Orbit;
    let _: &[tiles::Picture] = tiles::Picture::ALL;
    let _: fn(tiles::Picture) -> &'static str = tiles::Picture::name;
}

#[test]
fn shuffle_stays() {
    implements! {
        tiles::Shuffle: Debug, Display, Clone, Copy, PartialEq, Eq, Hash, FromStr, Serialize,
            DeserializeOwned, Send, Sync
    }
    let _: tiles::Shuffle = tiles::Shuffle::Walk;
    let _: tiles::Shuffle = tiles::Shuffle::Uniform;
    let _: &[tiles::Shuffle] = tiles::Shuffle::ALL;
    let _: fn(tiles::Shuffle) -> &'static str = tiles::Shuffle::name;
}

#[test]
fn large_tables_stays() {
    implements! { tiles::LargeTables: Send, Sync }
    let _: fn(fn(Progress) -> ControlFlow<()>) -> Result<tiles::LargeTables, Cancelled> =
        tiles::LargeTables::build;
    let _: fn(&tiles::LargeTables, io::Sink) -> io::Result<()> = tiles::LargeTables::write;
    let _: fn(io::Empty) -> io::Result<tiles::LargeTables> = tiles::LargeTables::read;
}

#[test]
fn opening_stays() {
    let _: fn() -> Puzzle = tiles::opening;
}
