use unshuffle_engine::*;

#[test]
fn board_stays() {
    implements! { connect::Board: Debug, Display, Clone, PartialEq, Eq, Serialize, Send, Sync }
    let _: fn(&connect::Board) -> usize = connect::Board::width;
    let _: fn(&connect::Board) -> usize = connect::Board::height;
    let _: fn(&connect::Board) -> connect::Slide = connect::Board::slide;
    let _: fn(&connect::Board) -> Vec<(Cell, connect::Tile)> =
        |it| connect::Board::tiles(it).collect();
    let _: fn(&connect::Board, usize) -> Option<(Cell, connect::Tile)> = connect::Board::find;
    let _: fn(&connect::Board, Cell, Cell) -> Option<[[i16; 2]; 4]> = connect::Board::path;
    let _: fn(connect::Board) -> Board = From::from;
}

#[test]
fn board_error_stays() {
    implements! { connect::BoardError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: fn(usize, usize) -> connect::BoardError = connect::BoardError::Size;
    let _: fn(usize, usize) -> connect::BoardError = connect::BoardError::Length;
    let _: fn(pairs::Face) -> connect::BoardError = connect::BoardError::Face;
}

#[test]
fn tile_stays() {
    implements! { connect::Tile: Debug, Clone, Copy, Send, Sync }
    let _: fn(connect::Tile) -> u16 = |it| it.index;
    let _: fn(connect::Tile) -> pairs::Face = |it| it.face;
}

#[test]
fn slide_stays() {
    implements! {
        connect::Slide: Debug, Display, Clone, Copy, PartialEq, Eq, Hash, FromStr, Serialize,
            DeserializeOwned, Send, Sync
    }
    let _: connect::Slide = connect::Slide::None;
    let _: connect::Slide = connect::Slide::Up;
    let _: connect::Slide = connect::Slide::Down;
    let _: connect::Slide = connect::Slide::Left;
    let _: connect::Slide = connect::Slide::Right;
    let _: connect::Slide = connect::Slide::InHorizontal;
    let _: connect::Slide = connect::Slide::OutHorizontal;
    let _: connect::Slide = connect::Slide::InVertical;
    let _: connect::Slide = connect::Slide::OutVertical;
    let _: &[connect::Slide] = connect::Slide::ALL;
    let _: fn(connect::Slide) -> &'static str = connect::Slide::name;
}
