use unshuffle_engine::{Dial, GameKind};
use unshuffle_words::phrase;

use super::{Controls, Game, NOT_EVERY_LINE};
use crate::model::levels::{Lesson, Pointer};

pub const GAME: Game = Game {
    kind: GameKind::Connect,
    title: phrase!("a game's name" => "Connect"),
    rules: [
        phrase!("Join equal tiles in two turns or fewer."),
        phrase!(
            "The path runs through empty cells, or round the outside. Where chevrons line the board, the tiles slide their way after each pair."
        ),
        NOT_EVERY_LINE,
    ],
    greeting: phrase!("Match two equal tiles that a path with at most two turns can join."),
    lessons: &[
        Lesson::new(1, Pointer::EveryMove, phrase!("Tap two matching tiles that a line can join.")),
        Lesson::new(
            2,
            Pointer::FirstMove,
            phrase!("The line may turn twice, and run round the outside."),
        ),
        Lesson::new(41, Pointer::FirstMove, phrase!("New: after each pair, the tiles fall down.")),
        Lesson::new(61, Pointer::FirstMove, phrase!("New: after each pair, the tiles slide left.")),
        Lesson::new(81, Pointer::FirstMove, phrase!("New: after each pair, the tiles float up.")),
        Lesson::new(
            82,
            Pointer::FirstMove,
            phrase!("New: after each pair, the tiles slide right."),
        ),
        Lesson::new(101, Pointer::FirstMove, phrase!("New: each row closes up toward its middle.")),
        Lesson::new(121, Pointer::FirstMove, phrase!("New: each row parts toward its ends.")),
        Lesson::new(
            141,
            Pointer::FirstMove,
            phrase!("New: each column closes up toward its middle."),
        ),
        Lesson::new(161, Pointer::FirstMove, phrase!("New: each column parts toward its ends.")),
    ],
    controls: Controls::Pairs,
    typing_example: None,
    editor: None,
    starter: include_str!("boards/connect.txt"),
    named_boards: &[],
    dailies: &[
        (Dial::Width, "6 6 8 8 8 8 10"),
        (Dial::Height, "4 6 6 6 7 8 8"),
        (Dial::Slide, "none none down left in-horizontal out-vertical out-horizontal"),
        (Dial::Difficulty, "easy easy normal normal hard hard hard"),
    ],
};
