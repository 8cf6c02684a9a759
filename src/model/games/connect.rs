use unshuffle_engine::{Dial, GameKind};

use super::{Controls, Game, NOT_EVERY_LINE};

pub const GAME: Game = Game {
    kind: GameKind::Connect,
    title: "Connect",
    rules: [
        "Join equal tiles in two turns or fewer.",
        "The path runs through empty cells, or round the outside. On later levels the tiles slide.",
        NOT_EVERY_LINE,
    ],
    greeting: "Match two equal tiles that a path with at most two turns can join.",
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
