use unshuffle_engine::{Dial, GameKind};
use unshuffle_words::phrase;

use super::{Controls, Game, NOT_EVERY_LINE};
use crate::model::levels::{Lesson, Pointer};

pub const GAME: Game = Game {
    kind: GameKind::Mahjong,
    title: phrase!("a game's name" => "Mahjong"),
    rules: [
        phrase!("Clear the heap, pair by pair."),
        phrase!(
            "Match tiles that are uncovered and open on a long side. Any two flowers match, as do seasons."
        ),
        NOT_EVERY_LINE,
    ],
    greeting: phrase!("Match two equal tiles that are free: uncovered, with a long side open."),
    lessons: &[
        Lesson::new(1, Pointer::EveryMove, phrase!("Tap two matching tiles to clear them.")),
        Lesson::new(
            2,
            Pointer::FirstMove,
            phrase!("A tile is free with nothing on top and a long side open."),
        ),
        Lesson::new(
            71,
            Pointer::FirstMove,
            phrase!("Any two flowers match, and so do any two seasons."),
        ),
    ],
    controls: Controls::Pairs,
    typing_example: None,
    editor: None,
    starter: include_str!("boards/mahjong.txt"),
    named_boards: &[],
    dailies: &[
        (Dial::Layout, "pebble lantern kite hill pagoda urn keep"),
        (Dial::Difficulty, "easy easy normal normal hard hard hard"),
    ],
};
