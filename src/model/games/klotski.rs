use unshuffle_engine::{Dial, GameKind};
use unshuffle_words::phrase;

use super::{BLOCKS_KEY, Controls, Editor, Game, PAR_EARNS_STARS, PLATES_COUNT, WALLS_STAY};
use crate::model::levels::{Lesson, Pointer};

pub const GAME: Game = Game {
    kind: GameKind::Klotski,
    title: phrase!("a game's name" => "Klotski"),
    rules: [
        phrase!("Work the red block to its place."),
        phrase!("Drag any block any way, round corners too."),
        phrase!("Any round plates must be covered when the red block gets home."),
    ],
    greeting: phrase!("Drag the blocks until the red one fills the marked place."),
    lessons: &[
        Lesson::new(1, Pointer::EveryMove, phrase!("Make room, and drag the red block home.")),
        Lesson::new(2, Pointer::FirstMove, phrase!("Blocks slide any way, and round corners too.")),
        Lesson::new(3, Pointer::FirstMove, PAR_EARNS_STARS),
        Lesson::new(61, Pointer::Wall, WALLS_STAY),
        Lesson::new(101, Pointer::Plate, PLATES_COUNT),
    ],
    controls: Controls::Blocks,
    typing_example: Some(("BAAC\nBAAC\nDFFE\nDGHE\nI..J", BLOCKS_KEY)),
    editor: Some(Editor::Blocks),
    starter: include_str!("boards/klotski.txt"),
    named_boards: &[("traditional", include_str!("boards/traditional.txt"))],
    dailies: &[(Dial::MinMoves, "7 11 18 26 36 50 71"), (Dial::MaxMoves, "10 17 25 35 49 70 90")],
};
