use serde_json::Value;
use unshuffle_engine::*;

#[test]
fn code_error_stays() {
    implements! { CodeError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: CodeError = CodeError::TooLong;
    let _: fn(char) -> CodeError = CodeError::Character;
    let _: CodeError = CodeError::Checksum;
    let _: CodeError = CodeError::Truncated;
    let _: CodeError = CodeError::Newer;
    let _: fn(String) -> CodeError = CodeError::Board;
    let _: CodeError = CodeError::TooManyMoves;
    let _: CodeError = CodeError::NotCanonical;
    let _: fn(CodeError) -> OpenError = From::from;
}

#[test]
fn pack_stays() {
    implements! { Pack: Debug, Clone, PartialEq, Serialize, Send, Sync }
    let _: fn(Pack) -> String = |it| it.name;
    let _: fn(Pack) -> Vec<Puzzle> = |it| it.puzzles;
    let _: fn(String, Vec<Puzzle>) -> Pack = Pack::new;
    let _: fn(&Value) -> Result<(Pack, Vec<(usize, OpenError)>), OpenError> = Pack::from_json;
}

#[test]
fn text_error_stays() {
    implements! { TextError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: TextError = TextError::Empty;
    let _: TextError = TextError::TooLong;
    let _: fn(String, &'static str) -> TextError =
        |found, expected| TextError::Unexpected { found, expected };
    let _: fn(usize) -> TextError = TextError::NotSquare;
    let _: fn(usize, usize, usize) -> TextError =
        |row, found, expected| TextError::Ragged { row, found, expected };
    let _: fn((usize, usize), (usize, usize)) -> TextError =
        |stated, found| TextError::SizeDisagrees { stated, found };
    let _: fn(GameKind) -> TextError = TextError::OnlyJson;
    let _: fn(String) -> TextError = TextError::Json;
    let _: fn(tiles::BoardError) -> TextError = TextError::Tiles;
    let _: fn(blocks::BoardError) -> TextError = TextError::Blocks;
}

#[test]
fn schema_stays() {
    let _: &str = SCHEMA;
}

#[test]
fn a_reader_and_its_choices() {
    use unshuffle_engine::tiles::Goal;
    use unshuffle_engine::{Cell, GameKind, Reader, Reading, TextError};

    let mut reader = Reader::default();
    let _: (&Option<char>, &Option<Cell>) = (&reader.hero, &reader.target);
    reader.goal = Some(Goal::Snail);
    let _: Vec<Result<Reading, TextError>> = reader.read_all(GameKind::Tiles, "");
    let Reading { board, notes, is_hero_in_doubt, .. } =
        reader.read(GameKind::Tiles, "1 2/0 3").unwrap();
    assert_eq!((notes.len(), is_hero_in_doubt), (0, false));
    assert_eq!(reader.read_json(GameKind::Tiles, &serde_json::json!(board)).unwrap().board, board);
}
