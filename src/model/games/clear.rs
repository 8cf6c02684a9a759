use unshuffle_engine::{Dial, GameKind};
use unshuffle_words::phrase;

use super::{Controls, Editor, Game, NEVER_STUCK, WALLS_STOP};
use crate::model::levels::{Lesson, Pointer};

pub const GAME: Game = Game {
    kind: GameKind::Clear,
    title: phrase!("a game's name" => "Clear"),
    rules: [
        phrase!("Send every arrow off the board."),
        phrase!("Tap one whose way to the edge is empty. Hold one to see that way."),
        NEVER_STUCK,
    ],
    greeting: phrase!("Tap a piece whose way to the edge is free. Clear them all."),
    lessons: &[
        Lesson::new(1, Pointer::EveryMove, phrase!("Tap an arrow with nothing in its way.")),
        Lesson::new(2, Pointer::FirstMove, phrase!("A blocked arrow must wait. Clear them all.")),
        Lesson::new(41, Pointer::Wall, WALLS_STOP),
    ],
    controls: Controls::Arrows,
    typing_example: None,
    editor: Some(Editor::Arrows),
    starter: include_str!("boards/clear.txt"),
    named_boards: &[],
    dailies: &[
        (Dial::Width, "6 7 8 8 9 10 11"),
        (Dial::Height, "6 7 8 8 9 10 11"),
        (Dial::MinMoves, "2 3 4 6 8 10 13"),
        (Dial::MaxMoves, "2 3 5 7 9 12 20"),
    ],
};
