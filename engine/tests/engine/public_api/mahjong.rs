use unshuffle_engine::*;

#[test]
fn board_stays() {
    implements! { mahjong::Board: Debug, Display, Clone, PartialEq, Eq, Serialize, Send, Sync }
    let _: fn(&mahjong::Board, usize) -> Option<mahjong::Tile> = mahjong::Board::tile;
    let _: fn(&mahjong::Board) -> Vec<(usize, mahjong::Tile)> =
        |it| mahjong::Board::tiles(it).collect();
    let _: fn(&mahjong::Board) -> usize = mahjong::Board::width;
    let _: fn(&mahjong::Board) -> usize = mahjong::Board::height;
    let _: fn(&mahjong::Board, usize) -> bool = mahjong::Board::is_free;
    let _: fn(mahjong::Board) -> Board = From::from;
}

#[test]
fn tile_stays() {
    implements! {
        mahjong::Tile: Debug, Clone, Copy, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync
    }
    let _: fn(mahjong::Tile) -> Spot = |it| it.at;
    let _: fn(mahjong::Tile) -> pairs::Face = |it| it.face;
}

#[test]
fn layout_stays() {
    implements! {
        mahjong::Layout: Debug, Display, Clone, PartialEq, Eq, FromStr, Serialize, DeserializeOwned,
            Send, Sync
    }
    let _: fn(
        &str,
        &str,
    ) -> Result<
        Vec<(String, Result<mahjong::Layout, mahjong::LayoutError>)>,
        mahjong::LayoutError,
    > = mahjong::Layout::read_file;
    let _: fn(Vec<Spot>) -> Result<mahjong::Layout, mahjong::LayoutError> = mahjong::Layout::new;
    let _: fn(&mahjong::Board) -> Option<mahjong::Layout> = mahjong::Layout::of;
    let _: fn(&mahjong::Layout) -> &[Spot] = mahjong::Layout::places;
    let _: fn(&mahjong::Layout) -> Option<u32> = mahjong::Layout::usual_grade;
    let _: fn(mahjong::Layout) -> String = From::from;
    let _: fn(String) -> Result<mahjong::Layout, _> = TryFrom::try_from;
}

#[test]
fn layout_error_stays() {
    implements! { mahjong::LayoutError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: mahjong::LayoutError = mahjong::LayoutError::Empty;
    let _: mahjong::LayoutError = mahjong::LayoutError::TooMany;
    let _: fn(Vec<usize>) -> mahjong::LayoutError = mahjong::LayoutError::Odd;
    let _: fn(Spot, Spot) -> mahjong::LayoutError = mahjong::LayoutError::Overlap;
    let _: fn(String) -> mahjong::LayoutError = mahjong::LayoutError::Unreadable;
}
