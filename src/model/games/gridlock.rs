use unshuffle_engine::{Dial, GameKind};
use unshuffle_words::phrase;

use super::{BLOCKS_KEY, Controls, Editor, Game, PAR_EARNS_STARS, PLATES_COUNT, WALLS_STAY};
use crate::model::levels::{Lesson, Pointer};

pub const GAME: Game = Game {
    kind: GameKind::Gridlock,
    title: phrase!("a game's name" => "Gridlock"),
    rules: [
        phrase!("Drive the red car out of the jam."),
        phrase!("Drag a car along its length; it cannot turn."),
        phrase!("Any round plates must be covered when the red car gets out."),
    ],
    greeting: phrase!("Drag the cars aside, and drive the red one to the exit."),
    lessons: &[
        Lesson::new(
            1,
            Pointer::EveryMove,
            phrase!("Drag the car aside, and drive the red one out."),
        ),
        Lesson::new(2, Pointer::FirstMove, phrase!("Cars only slide along their length.")),
        Lesson::new(3, Pointer::FirstMove, PAR_EARNS_STARS),
        Lesson::new(41, Pointer::Wall, WALLS_STAY),
        Lesson::new(81, Pointer::Plate, PLATES_COUNT),
    ],
    controls: Controls::Blocks,
    typing_example: Some(("..B..x\n..B.CC\nAAB.D.\n....D.\n.EE...\n......", BLOCKS_KEY)),
    editor: Some(Editor::Cars),
    starter: include_str!("boards/gridlock.txt"),
    named_boards: &[],
    dailies: &[(Dial::MinMoves, "4 6 9 12 15 19 23"), (Dial::MaxMoves, "5 8 11 14 18 22 26")],
};
