//! What a page is, in the words that people search for, and a paragraph of help with it.

#[cfg(feature = "ssr")]
mod pages;

#[cfg(feature = "ssr")]
pub use pages::{About, of_the_site};
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use crate::model::games::GamePage;

pub fn game_title(page: GamePage) -> &'static str {
    let GamePage::Game(game) = page else { return page.title() };
    match game {
        GameKind::Tiles => t!("Sliding Tiles: number and picture puzzles"),
        GameKind::Gridlock => t!("Gridlock: the unblock-the-car puzzle"),
        GameKind::Klotski => t!("Klotski: the sliding block puzzle"),
        GameKind::Clear => t!("Clear: the arrow puzzle"),
        GameKind::Clear3d => t!("Clear 3D: the cube tapping puzzle"),
        GameKind::ClearSnakes => t!("Clear Snakes: the arrow maze puzzle"),
        GameKind::Mahjong => t!("Mahjong Solitaire, always winnable"),
        GameKind::Connect => t!("Connect: the tile matching game"),
    }
}

pub fn game_help(game: GameKind) -> &'static str {
    match game {
        GameKind::Tiles => t!(
            "Solve a sliding puzzle one row at a time, from the top. Put the last two tiles of a row in together, and \
            finish the last two rows by columns."
        ),
        GameKind::Gridlock => t!(
            "To unblock the red car, work backward from the exit. See which vehicles stand in its lane, and then what \
            stops each of them. Trucks have the least room, so plan for them first."
        ),
        GameKind::Klotski => t!(
            "Klotski is the sliding block puzzle that China calls Huarong Dao. Keep the two gaps together, and use the \
            small blocks to bring them where a large one needs them."
        ),
        GameKind::Clear => t!(
            "In this arrow puzzle, begin with the arrows at the edge that point outward. If one is blocked, follow it to \
            the piece in its way, until you find one that is free."
        ),
        GameKind::Clear3d => t!(
            "In this 3D puzzle, begin with the cubes whose arrows point out of the block. Turn it often: a free cube is \
            usually on the side that you cannot see."
        ),
        GameKind::ClearSnakes => t!(
            "In this maze of arrows, look only at the heads. A snake can leave if the straight line from its head is \
            empty, however tangled its body is."
        ),
        GameKind::Mahjong => t!(
            "In Mahjong Solitaire, take tall stacks and long rows first, since they hide the most. When all four tiles of \
            a kind are free, take them at once. When three are, leave the one that blocks least."
        ),
        GameKind::Connect => t!(
            "In this tile matching game, begin at the edge, where a path can run round the outside. Neighbours always \
            connect, and each pair that you take opens new paths."
        ),
    }
}
