//! The reasons of hints and reviews, and the stages of a solution, in a player's words.

use unshuffle_art::{block_path, faces};
use unshuffle_engine::tiles::{Aim, Trick};
use unshuffle_engine::{Board, GameKind, Hint, Idea, Move, Stage, blocks};

use super::Status;
use super::words::{capitalised, listed};
use crate::model::pointing::{Pointing, tile_on};

/// More than this are named by the first and the last.
const MOST_TILES_LISTED: usize = 4;

/// What the first press of Hint says.
pub fn hint(board: &Board, hint: &Hint, tile_set: &str) -> Status {
    let line = line(board, hint);
    let marks = marks(board, &Pointing::of_hint(board, hint), tile_set);
    Status::plain(format!("Hint: {line}{marks} Hint again shows the move.")).briefly(&line)
}

/// One line about what the board marks, or nothing if the hint has no idea.
pub fn line(board: &Board, hint: &Hint) -> String {
    let Some(idea) = &hint.idea else { return String::new() };
    match idea {
        Idea::Stage(stage) => stage_line(board, stage, hint.step),
        Idea::Aim(aim) => aim_line(aim),
        Idea::Chain(chain) => match chain.len() {
            1 => "The piece that you tried is free now.",
            2 => "One of these two stops the other. Follow its arrow to the free one.",
            _ => "Each of these is stopped by the next. Follow the arrows to the free one.",
        }
        .into(),
        Idea::AllFree => "Every piece that is left is free. Take them in any order.".into(),
        Idea::Safe(tiles) if tiles.len() == 2 => {
            "These are the last two of their kind, so taking them cannot hurt.".into()
        }
        Idea::Safe(_) => {
            "All that are left of this kind are free, so taking them cannot hurt.".into()
        }
        Idea::OtherLoses(_) => {
            "Matching the crossed two would lose. Another pair of their kind still wins.".into()
        }
        Idea::Frees(tile) if tile_on(board, *tile).is_some() => {
            "This tile lies on one that you need. Find the pair that takes it off.".into()
        }
        Idea::Frees(_) => "Free this tile: take a pair that holds it.".into(),
        Idea::Opens(_) => {
            "These two cannot be joined yet. Take the pair that opens their path.".into()
        }
    }
}

fn stage_line(board: &Board, stage: &blocks::Stage, step: Move) -> String {
    let whole_way = blocks::Move { piece: stage.piece, to: stage.to };
    let could_go = matches!(board, Board::Blocks(it) if block_path::arrow(it, whole_way).is_some());
    let goes_now = matches!(step, Move::Blocks(it) if it.piece == stage.piece);
    let in_its_way = match stage.blockers.len() {
        _ if could_go && !goes_now => " But not yet: others must move first.".into(),
        0 => " Its way is clear.".into(),
        1 => " This one is in its way.".into(),
        2 => " These two are in its way.".into(),
        3 => " These three are in its way.".into(),
        count => format!(" These {count} are in its way."),
    };
    format!(
        "{} must get to the outline.{in_its_way}",
        capitalised(kind_of_block(board, stage.piece))
    )
}

fn aim_line(&Aim { tile, trick, .. }: &Aim) -> String {
    match trick {
        None => format!("Bring {tile} home, to the outline. Walk the gap round in front of it."),
        Some(Trick::Park(second)) => {
            format!("{tile} and {second} go in together. First park {tile} where {second} belongs.")
        }
        Some(Trick::StepAside(first)) => {
            format!(
                "{tile} is too close to line up with {first}. First take it aside, to the outline."
            )
        }
        Some(Trick::LineUp(first)) => format!("Leave {first} parked, and bring {tile} next to it."),
        Some(Trick::TurnIn(second)) => {
            format!("Turn {tile} and {second} in: walk the gap round their square of four cells.")
        }
        Some(Trick::LastThree) => "Walk the gap round the last square until all are home.".into(),
    }
}

fn kind_of_block(board: &Board, piece: usize) -> &'static str {
    let Board::Blocks(blocks) = board else { return "the piece" };
    let [rows, columns] = blocks.pieces()[piece].size;
    let is_a_vehicle = board.game() == GameKind::Gridlock && rows.min(columns) == 1;
    match rows * columns {
        2.. if is_a_vehicle && piece == 0 => "the red car",
        _ if piece == 0 => "the red block",
        1 => "the small block",
        2 if is_a_vehicle => "the car",
        _ if is_a_vehicle => "the truck",
        _ if rows > columns => "the tall block",
        _ if rows < columns => "the wide block",
        _ => "the square block",
    }
}

/// What the board marks, for those who cannot see it. Each sentence begins with a space.
pub fn marks(board: &Board, pointing: &Pointing, tile_set: &str) -> String {
    let named = |pieces: &[usize]| {
        let names = pieces.iter().filter_map(|&piece| name(board, piece, tile_set));
        listed(&names.collect::<Vec<_>>())
    };
    let places: Vec<_> = pointing.ghosts.iter().map(|(_, place)| place.name()).collect();
    let parts = [
        ("Marked", named(&pointing.subjects)),
        ("Outlined", listed(&places)),
        ("In the way", named(&pointing.obstacles)),
        ("Crossed", named(&pointing.crossed)),
    ];
    let parts = parts.into_iter().filter(|(_, names)| !names.is_empty());
    parts.map(|(what, names)| format!(" {what}: {names}.")).collect()
}

/// None for a sliding tile, whose number the line has.
fn name(board: &Board, piece: usize, tile_set: &str) -> Option<String> {
    let (face, place) = match board {
        Board::Tiles(_) => return None,
        Board::Blocks(board) => return Some(format!("block {}", board.name(piece))),
        Board::Clear(board) => return Some(board.name(piece)),
        Board::Mahjong(board) => board.tile(piece).map(|tile| (tile.face, tile.at.name()))?,
        Board::Connect(board) => board.find(piece).map(|(cell, tile)| (tile.face, cell.name()))?,
    };
    Some(format!("{} at {place}", faces::name(tile_set, face)))
}

/// "Stage 2 of 6: block C to B4".
pub fn stage_title(start: &Board, stage: &Stage, number: usize, count: usize) -> String {
    let aim = match stage {
        Stage::Blocks(stage) => {
            format!("{} to {}", name(start, stage.piece, "").unwrap_or_default(), stage.to.name())
        }
        Stage::Tiles(stage) if stage.tiles.len() <= MOST_TILES_LISTED => {
            let numbers: Vec<_> = stage.tiles.iter().map(usize::to_string).collect();
            format!("{} home", listed(&numbers))
        }
        Stage::Tiles(_) if number == count => "the rest home".into(),
        Stage::Tiles(stage) => format!(
            "{} tiles home, up to {}",
            stage.tiles.len(),
            stage.tiles[stage.tiles.len() - 1]
        ),
    };
    format!("Stage {number} of {count}: {aim}")
}

#[test]
fn a_piece_that_could_go_to_its_place_too_soon_is_told_to_wait() {
    use unshuffle_engine::{Plan, Puzzle, Solver};

    let code = "BFmVAAAYgCAQCQEQGEYQqQyg0FARUDYCABLGw2bQJESgLCqIChhIAEbwjPk";
    let board = Puzzle::from_code(code).unwrap().board().clone();
    let hint = Plan::new(&Solver::default().solve(&board).puzzle().unwrap()).hint(&board, None);
    assert!(line(&board, &hint.unwrap()).ends_with("But not yet: others must move first."));
}
