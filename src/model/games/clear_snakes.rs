use unshuffle_engine::{Dial, GameKind};

use super::{Controls, Editor, Game, NEVER_STUCK};

pub const GAME: Game = Game {
    kind: GameKind::ClearSnakes,
    title: "Clear Snakes",
    rules: [
        "Untangle the snakes, head first.",
        "Tap one whose head sees the edge; its body follows.",
        NEVER_STUCK,
    ],
    greeting: "Tap a piece whose way to the edge is free. Clear them all.",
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
