use unshuffle_engine::*;

#[test]
fn board_stays() {
    implements! { blocks::Board: Debug, Display, Clone, PartialEq, Eq, Serialize, Send, Sync }
    let _: fn(&blocks::Board) -> usize = blocks::Board::width;
    let _: fn(&blocks::Board) -> usize = blocks::Board::height;
    let _: fn(&blocks::Board) -> blocks::Metric = blocks::Board::metric;
    let _: fn(blocks::Board, blocks::Metric) -> blocks::Board = blocks::Board::with_metric;
    let _: fn(&blocks::Board) -> &[blocks::Piece] = blocks::Board::pieces;
    let _: fn(&blocks::Board, usize) -> char = blocks::Board::name;
    let _: fn(&blocks::Board) -> Vec<Cell> = blocks::Board::walls;
    let _: fn(&blocks::Board) -> Vec<Cell> = blocks::Board::plates;
    let _: fn(&blocks::Board) -> Cell = blocks::Board::target;
    let _: fn(&blocks::Board, Cell) -> Option<usize> = blocks::Board::piece_at;
    let _: fn(&blocks::Board, usize, Cell, Direction) -> Result<Cell, Refusal> =
        blocks::Board::step;
    let _: fn(blocks::Board) -> Board = From::from;
}

#[test]
fn metric_stays() {
    implements! {
        blocks::Metric: Debug, Display, Clone, Copy, PartialEq, Eq, Hash, FromStr, Serialize,
            DeserializeOwned, Send, Sync
    }
    let _: blocks::Metric = blocks::Metric::Path;
    let _: blocks::Metric = blocks::Metric::Slide;
    let _: blocks::Metric = blocks::Metric::Step;
    let _: &[blocks::Metric] = blocks::Metric::ALL;
    let _: fn(blocks::Metric) -> &'static str = blocks::Metric::name;
}

#[test]
fn piece_stays() {
    implements! {
        blocks::Piece: Debug, Clone, Copy, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync
    }
    let _: fn(blocks::Piece) -> Cell = |it| it.at;
    let _: fn(blocks::Piece) -> [u8; 2] = |it| it.size;
}

#[test]
fn move_stays() {
    implements! {
        blocks::Move: Debug, Clone, Copy, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync
    }
    let _: fn(blocks::Move) -> usize = |it| it.piece;
    let _: fn(blocks::Move) -> Cell = |it| it.to;
    let _: fn(blocks::Move) -> Move = From::from;
    let _: fn(Move) -> Result<blocks::Move, _> = TryFrom::try_from;
}

#[test]
fn board_error_stays() {
    implements! { blocks::BoardError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: fn(usize, usize) -> blocks::BoardError = blocks::BoardError::Size;
    let _: blocks::BoardError = blocks::BoardError::NoHero;
    let _: fn(String) -> blocks::BoardError = blocks::BoardError::Outside;
    let _: fn(String, Cell) -> blocks::BoardError = blocks::BoardError::Overlap;
    let _: fn(char) -> blocks::BoardError = blocks::BoardError::Bent;
    let _: fn(char) -> blocks::BoardError = blocks::BoardError::Split;
    let _: blocks::BoardError = blocks::BoardError::HeroSize;
    let _: blocks::BoardError = blocks::BoardError::Exit;
    let _: blocks::BoardError = blocks::BoardError::Names;
    let _: fn(blocks::BoardError) -> TextError = From::from;
}
