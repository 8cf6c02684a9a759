//! The reasons of hints and reviews, and the stages of a solution, in a player's words.

use unshuffle_art::block_path;
use unshuffle_engine::tiles::{Aim, Trick};
use unshuffle_engine::{Board, GameKind, Hint, Idea, Move, Stage, blocks};
use unshuffle_words::t;

use super::Status;
use super::pieces::name;
use super::words::{listed, sentences};
use crate::model::pointing::{Pointing, tile_on};

/// More than this are named by the first and the last.
const MOST_TILES_LISTED: usize = 4;

/// What the first press of Hint says.
pub fn hint(board: &Board, hint: &Hint, tile_set: &str) -> Status {
    let line = line(board, hint);
    let marks = marks(board, &Pointing::of_hint(board, hint), tile_set);
    Status::plain(sentences(&[
        &t!("Hint: {idea}", idea = line),
        &marks,
        t!("Hint again shows the move."),
    ]))
    .briefly(&line)
}

/// One line about what the board marks, or nothing if the hint has no idea.
pub fn line(board: &Board, hint: &Hint) -> String {
    let Some(idea) = &hint.idea else { return String::new() };
    match idea {
        Idea::Stage(stage) => stage_line(board, stage, hint.step),
        Idea::Aim(aim) => aim_line(aim),
        Idea::Chain(chain) => match chain.len() {
            1 => t!("The piece that you tried is free now."),
            2 => t!("One of these two stops the other. Follow its arrow to the free one."),
            _ => t!("Each of these is stopped by the next. Follow the arrows to the free one."),
        }
        .into(),
        Idea::AllFree => t!("Every piece that is left is free. Take them in any order.").into(),
        Idea::Safe(tiles) if tiles.len() == 2 => {
            t!("These are the last two of their kind, so taking them cannot hurt.").into()
        }
        Idea::Safe(_) => {
            t!("All that are left of this kind are free, so taking them cannot hurt.").into()
        }
        Idea::OtherLoses(_) => {
            t!("Matching the crossed two would lose. Another pair of their kind still wins.").into()
        }
        Idea::Frees(tile) if tile_on(board, *tile).is_some() => {
            t!("This tile lies on one that you need. Find the pair that takes it off.").into()
        }
        Idea::Frees(_) => t!("Free this tile: take a pair that holds it.").into(),
        Idea::Opens(_) => {
            t!("These two cannot be joined yet. Take the pair that opens their path.").into()
        }
    }
}

fn stage_line(board: &Board, stage: &blocks::Stage, step: Move) -> String {
    let whole_way = blocks::Move { piece: stage.piece, to: stage.to };
    let could_go = matches!(board, Board::Blocks(it) if block_path::arrow(it, whole_way).is_some());
    let goes_now = matches!(step, Move::Blocks(it) if it.piece == stage.piece);
    let in_its_way = match stage.blockers.len() {
        _ if could_go && !goes_now => t!("But not yet: others must move first.").into(),
        0 => t!("Its way is clear.").into(),
        2 => t!("These two are in its way.").into(),
        3 => t!("These three are in its way.").into(),
        count => t!("This one is in its way." | "These {count} are in its way.", count),
    };
    sentences(&[must_get_there(board, stage.piece), &in_its_way])
}

fn aim_line(&Aim { tile, trick, .. }: &Aim) -> String {
    match trick {
        None => t!("Bring {tile} home, to the outline. Walk the gap round in front of it.", tile),
        Some(Trick::Park(second)) => {
            t!(
                "{tile} and {second} go in together. First park {tile} where {second} belongs.",
                tile,
                second
            )
        }
        Some(Trick::StepAside(first)) => {
            t!(
                "{tile} is too close to line up with {first}. First take it aside, to the outline.",
                tile,
                first
            )
        }
        Some(Trick::LineUp(first)) => {
            t!("Leave {first} parked, and bring {tile} next to it.", first, tile)
        }
        Some(Trick::TurnIn(second)) => {
            t!(
                "Turn {tile} and {second} in: walk the gap round their square of four cells.",
                tile,
                second
            )
        }
        Some(Trick::LastThree) => {
            t!("Walk the gap round the last square until all are home.").into()
        }
    }
}

fn must_get_there(board: &Board, piece: usize) -> &'static str {
    let Board::Blocks(blocks) = board else { return t!("The piece must get to the outline.") };
    let [rows, columns] = blocks.pieces()[piece].size;
    let is_a_vehicle = board.game() == GameKind::Gridlock && rows.min(columns) == 1;
    match rows * columns {
        2.. if is_a_vehicle && piece == 0 => t!("The red car must get to the outline."),
        _ if piece == 0 => t!("The red block must get to the outline."),
        1 => t!("The small block must get to the outline."),
        2 if is_a_vehicle => t!("The car must get to the outline."),
        _ if is_a_vehicle => t!("The truck must get to the outline."),
        _ if rows > columns => t!("The tall block must get to the outline."),
        _ if rows < columns => t!("The wide block must get to the outline."),
        _ => t!("The square block must get to the outline."),
    }
}

/// What the board marks, for those who cannot see it.
pub fn marks(board: &Board, pointing: &Pointing, tile_set: &str) -> String {
    let named = |pieces: &[usize]| {
        let names = pieces.iter().filter_map(|&piece| name(board, piece, tile_set));
        listed(&names.collect::<Vec<_>>())
    };
    let places: Vec<_> = pointing.ghosts.iter().map(|(_, place)| place.name()).collect();
    let part = |names: String, worded: fn(&str) -> String| {
        if names.is_empty() { names } else { worded(&names) }
    };
    sentences(&[
        &part(named(&pointing.subjects), |names| t!("Marked: {names}.", names)),
        &part(listed(&places), |names| t!("Outlined: {names}.", names)),
        &part(named(&pointing.obstacles), |names| t!("In the way: {names}.", names)),
        &part(named(&pointing.crossed), |names| t!("Crossed: {names}.", names)),
    ])
}

/// "Stage 2 of 6: block C to B4".
pub fn stage_title(start: &Board, stage: &Stage, number: usize, count: usize) -> String {
    let aim = match stage {
        Stage::Blocks(stage) => {
            t!("a stage's aim" => "{piece} to {place}", piece = name(start, stage.piece, "").unwrap_or_default(), place = stage.to.name())
        }
        Stage::Tiles(stage) if stage.tiles.len() <= MOST_TILES_LISTED => {
            let numbers: Vec<_> = stage.tiles.iter().map(usize::to_string).collect();
            t!("a stage's aim" => "{tiles} home", tiles = listed(&numbers))
        }
        Stage::Tiles(_) if number == count => t!("a stage's aim" => "the rest home").into(),
        Stage::Tiles(stage) => {
            t!("a stage's aim" => "{count} tile home, up to {last}" | "{count} tiles home, up to {last}", stage.tiles.len(), last = stage.tiles[stage.tiles.len() - 1])
        }
    };
    t!("Stage {number} of {count}: {aim}", number, count, aim)
}

#[test]
fn a_piece_that_could_go_to_its_place_too_soon_is_told_to_wait() {
    use unshuffle_engine::{Plan, Puzzle, Solver};

    let code = "BFmVAAAYgCAQCQEQGEYQqQyg0FARUDYCABLGw2bQJESgLCqIChhIAEbwjPk";
    let board = Puzzle::from_code(code).unwrap().board().clone();
    let hint = Plan::new(&Solver::default().solve(&board).puzzle().unwrap()).hint(&board, None);
    assert!(line(&board, &hint.unwrap()).ends_with("But not yet: others must move first."));
}
