//! Pieces, moves and refusals in words, mostly for those who cannot see the board.

use unshuffle_art::faces;
use unshuffle_engine::clear::Arrow;
use unshuffle_engine::pairs::Face;
use unshuffle_engine::{Board, Direction, Move, Obstacle, Refusal, blocks};
use unshuffle_words::t;

use super::Status;
use super::words::{named, with_commas};

pub fn way(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => t!("the way that a piece goes" => "up"),
        Direction::Down => t!("the way that a piece goes" => "down"),
        Direction::Left => t!("the way that a piece goes" => "left"),
        Direction::Right => t!("the way that a piece goes" => "right"),
    }
}

/// Among cubes, "up" and "down" are kept for the third axis.
pub fn arrows_way(arrow: Arrow, is_flat: bool) -> &'static str {
    match arrow {
        _ if let Some(&flat) = Direction::ALL.get(arrow as usize).filter(|_| is_flat) => way(flat),
        Arrow::North => t!("the way that a piece goes" => "north"),
        Arrow::South => t!("the way that a piece goes" => "south"),
        Arrow::West => t!("the way that a piece goes" => "west"),
        Arrow::East => t!("the way that a piece goes" => "east"),
        Arrow::Up => t!("the way that a piece goes" => "up, through the top"),
        Arrow::Down => t!("the way that a piece goes" => "down, through the bottom"),
    }
}

/// By what the tile set draws.
pub fn face(tile_set: &str, face: Face) -> String {
    named(&faces::name(tile_set, face))
}

/// None for a sliding tile, which has its number.
pub fn name(board: &Board, piece: usize, tile_set: &str) -> Option<String> {
    let (shown, place) = match board {
        Board::Tiles(_) => return None,
        Board::Blocks(board) => return Some(t!("block {letter}", letter = board.name(piece))),
        Board::Clear(board) => return Some(board.name(piece)),
        Board::Mahjong(board) => board.tile(piece).map(|tile| (tile.face, tile.at.name()))?,
        Board::Connect(board) => board.find(piece).map(|(cell, tile)| (tile.face, cell.name()))?,
    };
    Some(t!("{face} at {place}", face = face(tile_set, shown), place))
}

/// "up 2, left 1".
pub fn legs(board: &blocks::Board, step: blocks::Move) -> String {
    let leg =
        |(direction, cells)| t!("a block's move" => "{way} {cells}", way = way(direction), cells);
    with_commas(board.legs(step).into_iter().map(leg))
}

/// Each of `moves`, up to the first that is refused.
pub fn moves(board: &Board, moves: &[Move], tile_set: &str) -> Vec<String> {
    let mut current = board.clone();
    let worded = moves.iter().map_while(|&step| {
        let (next, moved) = current.apply(step).ok()?;
        one_move(&std::mem::replace(&mut current, next), step, moved.piece, tile_set)
    });
    worded.collect()
}

fn one_move(board: &Board, step: Move, piece: usize, tile_set: &str) -> Option<String> {
    let pair = |shown, first: String, second: String| {
        t!("{face} at {first} and {second}", face = face(tile_set, shown), first, second)
    };
    let going = |way: &str| {
        Some(t!("a move" => "{piece} {way}", piece = name(board, piece, tile_set)?, way))
    };
    match (board, step) {
        (_, Move::Tiles(blank)) => Some(t!(
            "tile {tile} {way} (blank {blanks_way})",
            tile = piece,
            way = way(blank.opposite()),
            blanks_way = way(blank)
        )),
        (Board::Blocks(blocks), Move::Blocks(step)) => going(&legs(blocks, step)),
        (Board::Clear(clear), _) => {
            going(arrows_way(clear.piece(piece)?.arrow, clear.depth() == 1))
        }
        (Board::Mahjong(mahjong), Move::Mahjong([one, other])) => {
            match (mahjong.tile(one)?, mahjong.tile(other)?) {
                (a, b) if a.face == b.face => Some(pair(a.face, a.at.name(), b.at.name())),
                _ => Some(super::words::listed(&[
                    name(board, one, tile_set)?,
                    name(board, other, tile_set)?,
                ])),
            }
        }
        (Board::Connect(connect), Move::Connect([a, b])) => {
            Some(pair(connect.find(piece)?.1.face, a.name(), b.name()))
        }
        _ => None,
    }
}

pub fn refused(board: &Board, refusal: &Refusal, tile_set: &str) -> Status {
    let called = |piece| name(board, piece, tile_set).unwrap_or_default();
    let piece = refusal.piece().map(called).unwrap_or_default();
    let briefly = |text: String, brief| Status::problem(text).briefly(brief);
    Status::problem(match *refusal {
        Refusal::Blocked { by: Obstacle::Piece(other, _), .. } => {
            let text = t!("{piece} is stopped by {other}.", piece, other = called(other));
            return briefly(text, t!("The marked piece is in its way."));
        }
        Refusal::Blocked { by: Obstacle::Wall, .. } => {
            return briefly(
                t!("{piece} is stopped by a wall.", piece),
                t!("A wall is in its way."),
            );
        }
        Refusal::Blocked { .. } => {
            return briefly(t!("{piece} is stopped by the edge.", piece), t!("It is at the edge."));
        }
        Refusal::NoWay { to, .. } => {
            let text = t!("{piece} cannot get to {place} in one move.", piece, place = to.name());
            return briefly(text, t!("Something is in its way."));
        }
        Refusal::NotFree { face: shown, is_covered: true, .. } => {
            let text = t!("{face} is under another tile.", face = face(tile_set, shown));
            return briefly(text, t!("The marked tile lies on it."));
        }
        Refusal::NotFree { face: shown, .. } => {
            let text = t!("{face} is held on both sides.", face = face(tile_set, shown));
            return briefly(text, t!("It is held on both long sides."));
        }
        Refusal::BlankAtEdge(direction) => {
            t!("The blank cannot move {way}: it is at the edge.", way = way(direction))
        }
        Refusal::NotBesideBlank(tile) => {
            t!("Tile {tile} cannot move: it is not next to the blank.", tile)
        }
        Refusal::NotInLine(tile) => {
            t!("Tile {tile} cannot move: it is not in the blank's row or column.", tile)
        }
        Refusal::WrongAxis { sideways: true, .. } => t!("{piece} only slides sideways.", piece),
        Refusal::WrongAxis { .. } => t!("{piece} only slides up and down.", piece),
        Refusal::NoMatch(one, other) => {
            t!(
                "{face} does not match {other}.",
                face = face(tile_set, one),
                other = face(tile_set, other)
            )
        }
        Refusal::NoPath(_) => t!("No path with at most two turns joins those two.").into(),
        Refusal::NothingSelected => {
            t!("Choose a block first, then move it with the arrows.").into()
        }
        Refusal::Won => t!("The puzzle is solved, so nothing moves until you start again.").into(),
        Refusal::NothingToUndo => t!("There is no move to undo.").into(),
        Refusal::NothingToRedo => t!("There is no move to redo.").into(),
        Refusal::TooManyMoves => t!("This game has as many moves as one can hold.").into(),
        // No press on a page leads to the others.
        _ => t!("This game has no such move.").into(),
    })
}

#[test]
fn in_english_a_move_reads_as_the_shell_has_it() {
    for page in crate::model::games::GamePage::all() {
        let puzzle = page.starter();
        assert_eq!(
            moves(puzzle.board(), puzzle.solution(), "classic"),
            puzzle.board().describe(puzzle.solution())
        );
    }
}
