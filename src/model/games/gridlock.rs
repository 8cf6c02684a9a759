use unshuffle_engine::{Dial, GameKind};

use super::{Controls, Editor, Game};

pub const GAME: Game = Game {
    kind: GameKind::Gridlock,
    title: "Gridlock",
    rules: [
        "Drive the red car out of the jam.",
        "Drag a car along its length; it cannot turn.",
        "Any round plates must be covered when the red car gets out.",
    ],
    greeting: "Drag the cars aside, and drive the red one to the exit.",
    controls: Controls::Blocks,
    typing_example: Some("..B...  A is the hero,\n..B.CC  x a wall,\nAAB..x  . empty"),
    editor: Some(Editor::Cars),
    starter: include_str!("boards/gridlock.txt"),
    named_boards: &[],
    dailies: &[(Dial::MinMoves, "4 6 9 12 15 19 23"), (Dial::MaxMoves, "5 8 11 14 18 22 40")],
};
