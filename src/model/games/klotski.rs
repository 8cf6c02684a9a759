use unshuffle_engine::{Dial, GameKind};

use super::{Controls, Editor, Game};

pub const GAME: Game = Game {
    kind: GameKind::Klotski,
    title: "Klotski",
    rules: [
        "Work the red block to its place.",
        "Drag any block any way, round corners too.",
        "Any round plates must be covered when the red block gets home.",
    ],
    greeting: "Drag the blocks until the red one fills the marked place.",
    controls: Controls::Blocks,
    typing_example: Some("BAAC  A is the hero,\nBAAC  x a wall,\nDFFE  . empty\nDGHE\nI..J"),
    editor: Some(Editor::Blocks),
    starter: include_str!("boards/klotski.txt"),
    named_boards: &[("traditional", include_str!("boards/traditional.txt"))],
    dailies: &[(Dial::MinMoves, "7 11 18 26 36 50 71"), (Dial::MaxMoves, "10 17 25 35 49 70 120")],
};
