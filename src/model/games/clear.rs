use unshuffle_engine::{Dial, GameKind};

use super::{Controls, Editor, Game, NEVER_STUCK};

pub const GAME: Game = Game {
    kind: GameKind::Clear,
    title: "Clear",
    rules: [
        "Send every arrow off the board.",
        "Tap one whose way to the edge is empty.",
        NEVER_STUCK,
    ],
    greeting: "Tap a piece whose way to the edge is free. Clear them all.",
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
