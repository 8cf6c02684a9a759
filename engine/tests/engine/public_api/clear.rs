use unshuffle_engine::*;

#[test]
fn arrow_stays() {
    implements! {
        clear::Arrow: Debug, Clone, Copy, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync
    }
    let _: clear::Arrow = clear::Arrow::North;
    let _: clear::Arrow = clear::Arrow::South;
    let _: clear::Arrow = clear::Arrow::West;
    let _: clear::Arrow = clear::Arrow::East;
    let _: clear::Arrow = clear::Arrow::Up;
    let _: clear::Arrow = clear::Arrow::Down;
    let _: [clear::Arrow; 6] = clear::Arrow::ALL;
    let _: fn(clear::Arrow) -> [i8; 3] = clear::Arrow::step;
    let _: fn(clear::Arrow, Spot) -> Spot = clear::Arrow::beside;
    let _: fn(clear::Arrow) -> clear::Arrow = clear::Arrow::opposite;
    let _: fn(clear::Arrow) -> char = clear::Arrow::symbol;
    let _: fn(clear::Arrow, bool) -> &'static str = clear::Arrow::words;
    let _: fn([i8; 3]) -> Result<clear::Arrow, _> = TryFrom::try_from;
    let _: fn(clear::Arrow) -> [i8; 3] = From::from;
}

#[test]
fn board_stays() {
    implements! { clear::Board: Debug, Display, Clone, PartialEq, Eq, Serialize, Send, Sync }
    let _: fn(&clear::Board) -> usize = clear::Board::width;
    let _: fn(&clear::Board) -> usize = clear::Board::height;
    let _: fn(&clear::Board) -> usize = clear::Board::depth;
    let _: fn(&clear::Board, usize) -> Option<&clear::Piece> = clear::Board::piece;
    let _: fn(&clear::Board) -> Vec<(usize, &clear::Piece)> =
        |it| clear::Board::pieces(it).collect();
    let _: fn(&clear::Board) -> &[Spot] = clear::Board::walls;
    let _: fn(&clear::Board, Spot) -> Option<usize> = clear::Board::piece_at;
    let _: fn(&clear::Board, usize) -> String = clear::Board::name;
    let _: fn(&clear::Board, Spot) -> String = clear::Board::cell_name;
    let _: fn(clear::Board) -> Board = From::from;
}

#[test]
fn piece_stays() {
    implements! {
        clear::Piece: Debug, Clone, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync
    }
    let _: fn(clear::Piece) -> Vec<Spot> = |it| it.cells;
    let _: fn(clear::Piece) -> clear::Arrow = |it| it.arrow;
    let _: fn(&clear::Piece) -> Spot = clear::Piece::head;
    let _: fn(&clear::Piece) -> bool = clear::Piece::is_straight;
}

#[test]
fn board_error_stays() {
    implements! { clear::BoardError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: fn(usize, usize, usize) -> clear::BoardError = clear::BoardError::Size;
    let _: clear::BoardError = clear::BoardError::TooManyPieces;
    let _: fn(Spot) -> clear::BoardError = clear::BoardError::Wall;
    let _: fn(usize, String) -> clear::BoardError = clear::BoardError::Piece;
}

#[test]
fn column_name_stays() {
    let _: fn(u8) -> char = clear::column_name;
}

#[test]
fn shape_stays() {
    implements! {
        clear::Shape: Debug, Display, Clone, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync
    }
    implements! { clear::ShapeError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: fn(&str) -> Result<clear::Shape, clear::ShapeError> = clear::Shape::read_file;
    let _: fn(&str) -> Result<clear::Shape, clear::ShapeError> = str::parse;
    let _: fn(GameKind) -> &'static [&'static str] = clear::Shape::names;
}
