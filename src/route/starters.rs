//! What a game page shows first. Its puzzle is a code that the engine made, so that showing a page
//! runs no generator.

use std::sync::LazyLock;

use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Board, GameKind, Play, Puzzle, tiles};

use crate::room::Room;
use crate::status::Status;

/// A name and a code on each line. A game's starter has the game's name.
static PUZZLES: LazyLock<Vec<(&str, Puzzle)>> = LazyLock::new(|| {
    let lines = include_str!("starters.txt").lines().filter_map(|line| line.split_once(' '));
    lines.map(|(name, code)| (name, Puzzle::from_code(code).expect("starters verify"))).collect()
});

/// The puzzle that a room's bare address opens on.
pub fn starter(room: Room) -> Puzzle {
    match room {
        Room::Classic => tiles::opening(),
        Room::Game(game) => named(game.name()).expect("every game has a starter"),
    }
}

pub fn named(name: &str) -> Option<Puzzle> {
    PUZZLES.iter().find(|(known, _)| *known == name).map(|(_, puzzle)| puzzle.clone())
}

pub fn greeting(play: &Play) -> Status {
    Status::plain(match (play.board(), play.board().game()) {
        _ if play.is_won() => return Status::won_play(play),
        _ if play.puzzle().picture() == Some(Picture::Photo) => {
            "This was a photo puzzle. Photos are never shared, so it shows numbers."
        }
        (Board::Blocks(board), _) if !board.plates().is_empty() => {
            "Get the red block home, with every round plate covered."
        }
        (_, GameKind::Gridlock) => "Drag the cars aside, and drive the red one to the exit.",
        (_, GameKind::Klotski) => "Drag the blocks until the red one fills the marked place.",
        (_, GameKind::Clear3d) => "Tap a cube to send it along its arrow. Drag to look round.",
        (Board::Clear(_), _) => "Tap a piece whose way to the edge is free. Clear them all.",
        _ if play.board().is_stuck() => return Status::stuck(),
        (_, GameKind::Mahjong) => {
            "Match two equal tiles that are free: uncovered, with a side open."
        }
        (_, GameKind::Connect) => {
            "Match two equal tiles that a path with at most two turns can join."
        }
        _ => "Slide the tiles into order, with the blank last.",
    })
}
