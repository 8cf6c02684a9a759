use unshuffle_engine::{Dial, GameKind};
use unshuffle_words::phrase;

use super::{Controls, Editor, Game, PAR_EARNS_STARS};
use crate::model::levels::{Lesson, Pointer};

pub const GAME: Game = Game {
    kind: GameKind::Tiles,
    title: phrase!("a game's name" => "Sliding Tiles"),
    rules: [
        phrase!("Slide the tiles into order."),
        phrase!("Press a tile beside the blank to slide it in."),
        phrase!("You win when they run from 1, row by row, with the blank last."),
    ],
    greeting: phrase!("Slide the tiles into order, with the blank last."),
    lessons: &[
        Lesson::new(1, Pointer::EveryMove, phrase!("Tap a tile beside the gap to slide it in.")),
        Lesson::new(2, Pointer::FirstMove, phrase!("Put the tiles in order, with the gap last.")),
        Lesson::new(3, Pointer::FirstMove, PAR_EARNS_STARS),
    ],
    controls: Controls::Tiles,
    typing_example: Some((
        "8 6 7\n2 5 4\n3 _ 1",
        phrase!("A row on each line, with _ for the blank."),
    )),
    editor: Some(Editor::Tiles),
    starter: include_str!("boards/tiles.txt"),
    named_boards: &[],
    dailies: &[
        (Dial::Width, "3 3 3 4 4 4 4"),
        (Dial::Height, "3 3 3 3 4 4 4"),
        (Dial::MinMoves, "10 15 20 25 30 36 42"),
        (Dial::MaxMoves, "12 17 22 27 32 38 44"),
    ],
};
