use unshuffle_engine::{Dial, GameKind};
use unshuffle_words::phrase;

use super::{Controls, Editor, Game, NEVER_STUCK};
use crate::model::levels::{Lesson, Pointer};

pub const GAME: Game = Game {
    kind: GameKind::Clear3d,
    title: phrase!("a game's name" => "Clear 3D"),
    rules: [
        phrase!("Take a block of cubes apart."),
        phrase!(
            "Tap a cube whose way out is empty: ⊙ comes toward you, ⊗ goes away. Drag to turn, and hold a cube to see its way."
        ),
        NEVER_STUCK,
    ],
    greeting: phrase!("Tap a cube to send it along its arrow. Drag to look round."),
    lessons: &[
        Lesson::new(
            1,
            Pointer::EveryMove,
            phrase!("Tap a cube with nothing in the way of its arrow."),
        ),
        Lesson::new(
            2,
            Pointer::FirstMove,
            phrase!("Drag to turn the cubes and see the other side."),
        ),
        Lesson::new(3, Pointer::FirstMove, phrase!("⊙ comes toward you, and ⊗ goes away.")),
    ],
    controls: Controls::Cubes,
    typing_example: None,
    editor: Some(Editor::Arrows),
    starter: include_str!("boards/clear-3d.txt"),
    named_boards: &[],
    dailies: &[
        (Dial::Width, "3 4 4 4 5 5 6"),
        (Dial::Height, "3 3 4 4 4 5 5"),
        (Dial::Depth, "3 3 3 4 4 4 4"),
        (Dial::MinMoves, "2 3 4 6 8 10 13"),
        (Dial::MaxMoves, "2 3 5 7 9 12 20"),
    ],
};
