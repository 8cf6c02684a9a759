use unshuffle_engine::{Dial, GameKind};
use unshuffle_words::phrase;

use super::{Controls, Editor, Game, NEVER_STUCK, WALLS_STOP};
use crate::model::levels::{Lesson, Pointer};

pub const GAME: Game = Game {
    kind: GameKind::ClearSnakes,
    title: phrase!("a game's name" => "Clear Snakes"),
    rules: [
        phrase!("Untangle the snakes, head first."),
        phrase!("Tap one whose head sees the edge; its body follows. Hold one to see its way."),
        NEVER_STUCK,
    ],
    greeting: phrase!("Tap a piece whose way to the edge is free. Clear them all."),
    lessons: &[
        Lesson::new(1, Pointer::EveryMove, phrase!("Tap a snake whose head has a clear way out.")),
        Lesson::new(
            2,
            Pointer::FirstMove,
            phrase!("Only the head needs room: the body follows it."),
        ),
        Lesson::new(41, Pointer::Wall, WALLS_STOP),
    ],
    controls: Controls::Arrows,
    typing_example: None,
    editor: Some(Editor::Arrows),
    starter: include_str!("boards/clear-snakes.txt"),
    named_boards: &[],
    dailies: &[
        (Dial::Width, "7 8 9 10 12 13 14"),
        (Dial::Height, "7 8 9 10 12 13 14"),
        (Dial::Fill, "0.95"),
        (Dial::MinMoves, "2 3 4 6 8 10 13"),
        (Dial::MaxMoves, "2 3 5 7 9 12 20"),
    ],
};
