use serde_json::Value;
use unshuffle_engine::*;

#[test]
fn board_stays() {
    implements! { Board: Debug, Display, Clone, PartialEq, Eq, Serialize, Send, Sync }
    let _: fn(tiles::Board) -> Board = Board::Tiles;
    let _: fn(blocks::Board) -> Board = Board::Blocks;
    let _: fn(clear::Board) -> Board = Board::Clear;
    let _: fn(mahjong::Board) -> Board = Board::Mahjong;
    let _: fn(connect::Board) -> Board = Board::Connect;
    let _: fn(&Board, Move) -> Result<(Board, Moved), Refusal> = Board::apply;
    let _: fn(&Board) -> GameKind = Board::game;
    let _: fn(&Board) -> bool = Board::is_won;
    let _: fn(&Board) -> Option<usize> = Board::moves_left;
    let _: fn(&Board) -> Option<Vec<Move>> = Board::pairs_on_offer;
    let _: fn(&Board) -> bool = Board::is_stuck;
    let _: fn(&Board) -> (usize, usize) = Board::size;
    let _: fn(&Board) -> u64 = Board::fingerprint;
    let _: fn(&Board, &[Move]) -> Vec<String> = Board::describe;
    let _: fn(GameKind, &str) -> Result<Board, TextError> = Board::parse;
    let _: fn(GameKind, &str) -> Vec<Result<Board, TextError>> = Board::parse_all;
    let _: fn(GameKind, &Value) -> Result<Board, TextError> = Board::from_json;
}

#[test]
fn move_stays() {
    implements! { Move: Debug, Clone, Copy, PartialEq, Eq, Serialize, Send, Sync }
    let _: fn(Direction) -> Move = Move::Tiles;
    let _: fn(blocks::Move) -> Move = Move::Blocks;
    let _: fn(usize) -> Move = Move::Clear;
    let _: fn([usize; 2]) -> Move = Move::Mahjong;
    let _: fn([Cell; 2]) -> Move = Move::Connect;
    let _: fn(Direction) -> Move = From::from;
    let _: fn(Move) -> Result<Direction, _> = TryFrom::try_from;
    let _: fn(usize) -> Move = From::from;
    let _: fn(Move) -> Result<usize, _> = TryFrom::try_from;
    let _: fn([usize; 2]) -> Move = From::from;
    let _: fn(Move) -> Result<[usize; 2], _> = TryFrom::try_from;
    let _: fn([Cell; 2]) -> Move = From::from;
    let _: fn(Move) -> Result<[Cell; 2], _> = TryFrom::try_from;
}

#[test]
fn cell_stays() {
    implements! {
        Cell: Debug, Display, Clone, Copy, PartialEq, Eq, Hash, Serialize, DeserializeOwned, Send,
            Sync
    }
    let _: fn(Cell) -> u8 = |it| it.row;
    let _: fn(Cell) -> u8 = |it| it.column;
    let _: fn([u8; 2]) -> Cell = From::from;
    let _: fn(Cell) -> [u8; 2] = From::from;
}

#[test]
fn spot_stays() {
    implements! {
        Spot: Debug, Display, Clone, Copy, PartialEq, Eq, Hash, Serialize, DeserializeOwned, Send,
            Sync
    }
    let _: fn(Spot) -> u8 = |it| it.row;
    let _: fn(Spot) -> u8 = |it| it.column;
    let _: fn(Spot) -> u8 = |it| it.layer;
    let _: fn([u8; 3]) -> Spot = From::from;
    let _: fn(Spot) -> [u8; 3] = From::from;
}

#[test]
fn unknown_name_stays() {
    implements! { UnknownName: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
}

#[test]
fn direction_stays() {
    implements! {
        Direction: Debug, Display, Clone, Copy, PartialEq, Eq, Hash, FromStr, Serialize,
            DeserializeOwned, Send, Sync
    }
    let _: Direction = Direction::Up;
    let _: Direction = Direction::Down;
    let _: Direction = Direction::Left;
    let _: Direction = Direction::Right;
    let _: &[Direction] = Direction::ALL;
    let _: fn(Direction) -> &'static str = Direction::name;
    let _: fn(Direction) -> Direction = Direction::opposite;
    let _: fn(Direction) -> &'static str = Direction::word;
    let _: fn((usize, usize), (usize, usize)) -> Option<Direction> = Direction::between;
    let _: fn(Direction) -> (i8, i8) = Direction::offset;
}

#[test]
fn moved_stays() {
    implements! { Moved: Debug, Clone, Copy, PartialEq, Eq, Send, Sync }
    let _: fn(Moved) -> usize = |it| it.piece;
    let _: fn(Moved) -> Option<usize> = |it| it.partner;
}

#[test]
fn game_kind_stays() {
    implements! {
        GameKind: Debug, Display, Clone, Copy, PartialEq, Eq, Hash, FromStr, Serialize,
            DeserializeOwned, Send, Sync
    }
    let _: GameKind = GameKind::Tiles;
    let _: GameKind = GameKind::Gridlock;
    let _: GameKind = GameKind::Klotski;
    let _: GameKind = GameKind::Clear;
    let _: GameKind = GameKind::Clear3d;
    let _: GameKind = GameKind::ClearSnakes;
    let _: GameKind = GameKind::Mahjong;
    let _: GameKind = GameKind::Connect;
    let _: fn(GameKind) -> &'static [DialRange] = GameKind::dials;
    let _: &[GameKind] = GameKind::ALL;
    let _: fn(GameKind) -> &'static str = GameKind::name;
}
