//! The words on printed sheets, from which alone a board can be solved and checked.

use unshuffle_art::{Symbol, TileNames};
use unshuffle_engine::blocks::Metric;
use unshuffle_engine::connect::{self, Slide};
use unshuffle_engine::{Board, Cell, GameKind, Move, Puzzle, Report, column_name};
use unshuffle_words::t;

use super::names::sliding_rule;
use super::pieces::{face, legs, moves, way};
use super::words::sentences;

/// Each with its heading.
pub fn rules(game: GameKind) -> [(&'static str, &'static str); 3] {
    let arrow_key = t!("Each step names the cell of a piece’s arrow, and the way that it leaves.");
    let block_key = t!("Each step names a piece, its top left cell before and after, and its way.");
    let [goal, step, key] = match game {
        GameKind::Tiles => [
            t!("Put the tiles in order from 1, row by row, with the gap at the bottom right."),
            t!("Slide one tile into the gap beside it."),
            t!("Each step names a tile, the cell that it is in, and the way that it slides."),
        ],
        GameKind::Gridlock => [
            t!("Bring the hero up to the exit."),
            t!(
                "Slide one car along its length over empty cells; a square one may go either way. Cars never turn."
            ),
            block_key,
        ],
        GameKind::Klotski => [
            t!("Bring the hero onto the target."),
            t!("Slide one block up, down, left or right over empty cells. Blocks never turn."),
            block_key,
        ],
        GameKind::Clear => [
            t!("Take every piece off the board."),
            t!("Cross out a piece if the straight line from its arrow to the edge is empty."),
            arrow_key,
        ],
        GameKind::ClearSnakes => [
            t!("Take every snake off the board."),
            t!(
                "Cross out a snake if the straight line from its head to the edge is empty. Its body follows."
            ),
            arrow_key,
        ],
        GameKind::Clear3d => [
            t!(
                "Take every piece out of the block. Its layers are drawn apart: L0 is the top, L1 lies under it, and so on."
            ),
            t!(
                "Cross out a piece if the straight line from its arrow to the outside is empty. North is up the page."
            ),
            t!(
                "Each step names the cell and the layer of a piece’s arrow, and the way that it leaves."
            ),
        ],
        GameKind::Mahjong => [
            t!(
                "Take every tile off the table. The layers are drawn apart: L0 lies on the table, L1 on L0, and so on."
            ),
            t!(
                "Cross out two matching tiles that are free. A tile is free if no tile lies above any part of it, and in its own layer none touches its left side, or none its right."
            ),
            t!("Each step names a face, and the place and the layer of both tiles."),
        ],
        GameKind::Connect => [
            t!("Take every tile off the board."),
            t!(
                "Cross out two equal tiles that a line with at most two turns can join. It runs along rows and columns, through empty cells or round the outside."
            ),
            t!(
                "Each step names a face, and the cells in which both tiles are printed; if they have slid, also where they are by then."
            ),
        ],
    };
    [(t!("Goal"), goal), (t!("A move"), step), (t!("The key"), key)]
}

pub fn meaning(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Gap => t!("the empty cell is the gap"),
        Symbol::Hero => t!("the hero: red, with a white letter"),
        Symbol::Exit => t!("the exit"),
        Symbol::Target => t!("the target"),
        Symbol::Arrow => t!("a piece that leaves to the right"),
        Symbol::Snake => t!("a snake’s head, which leaves to the right"),
        Symbol::Toward => t!("leaves up, through the top"),
        Symbol::Away => t!("leaves down, through the bottom"),
        Symbol::Body => t!("part of a piece whose arrow is above or below"),
        Symbol::Wall => t!("a wall, which never moves"),
        Symbol::BarePlate => t!("a plate: all must be covered at the end"),
        Symbol::CoveredPlate => t!("a plate under a piece"),
        Symbol::Tile => t!("3 dots: a tile matches those that look the same"),
        Symbol::Flower => t!("a flower matches any flower"),
        Symbol::Season => t!("a season matches any season"),
        Symbol::Covered => t!("shaded: a higher layer lies above it"),
        Symbol::Chevrons => t!("the way that the tiles slide"),
    }
}

/// What holds for this board alone.
pub fn note(board: &Board, report: &Report) -> String {
    let par = report
        .par
        .filter(|_| board.moves_left().is_none())
        .map(|par| t!("Fewest moves: {par}.", par));
    let rule = match board {
        Board::Blocks(board) => match board.metric() {
            Metric::Path => t!("A piece’s whole way is one move, round corners too.").into(),
            Metric::Slide => t!("A straight slide of any length is one move.").into(),
            Metric::Step => t!("Each cell that a piece moves is one move.").into(),
        },
        Board::Connect(board) => match sliding_rule(board.slide()) {
            Some(rule) => {
                sentences(&[rule, t!("They go on until no gap is left."), &halves(board)])
            }
            None => t!("The tiles stay where they are.").into(),
        },
        Board::Tiles(_) | Board::Clear(_) | Board::Mahjong(_) => String::new(),
    };
    sentences(&[&par.unwrap_or_default(), &rule])
}

/// Where the two halves meet, under a rule by which each slides by itself.
fn halves(board: &connect::Board) -> String {
    match board.slide() {
        Slide::InHorizontal | Slide::OutHorizontal => {
            t!(
                "The middle is after column {column}, and no tile crosses it.",
                column = column_name((board.width() as u8 / 2).saturating_sub(1))
            )
        }
        Slide::InVertical | Slide::OutVertical => {
            t!("The middle is below row {row}, and no tile crosses it.", row = board.height() / 2)
        }
        Slide::None | Slide::Up | Slide::Down | Slide::Left | Slide::Right => String::new(),
    }
}

/// The solution, in the names that the printed board has.
pub fn key(puzzle: &Puzzle) -> Vec<String> {
    let start = puzzle.board();
    let mut board = start.clone();
    let mut steps = Vec::new();
    for &step in puzzle.solution() {
        steps.extend(worded(start, &board, step));
        board = board.apply(step).expect("a puzzle's solution wins").0;
    }
    steps
}

fn worded(start: &Board, now: &Board, step: Move) -> Option<String> {
    Some(match (start, now, step) {
        (_, Board::Tiles(board), Move::Tiles(blank)) => {
            let tile = now.apply(step).ok()?.1.piece;
            let (row, column) = board.place_of(tile)?;
            let cell = Cell { row: row as u8, column: column as u8 }.name();
            t!("{tile} at {cell} {way}", tile, cell, way = way(blank.opposite()))
        }
        (_, Board::Blocks(board), Move::Blocks(slide)) => {
            let (from, name) = (board.pieces().get(slide.piece)?.at, board.name(slide.piece));
            t!(
                "{letter} from {from} to {to}: {way}",
                letter = name,
                from = from.name(),
                to = slide.to.name(),
                way = legs(board, slide)
            )
        }
        (Board::Mahjong(start), _, Move::Mahjong(pair)) => {
            let names = TileNames::of(start);
            let [a, b] = [start.tile(pair[0])?, start.tile(pair[1])?];
            let face = match a.face.suit_and_rank().0 {
                _ if a.face == b.face => face("classic", a.face),
                "flower" => t!("flowers").into(),
                _ => t!("seasons").into(),
            };
            let [a, b] = [a.at, b.at].map(|at| format!("{} L{}", names.name(at), at.layer));
            t!("{face}: {first} and {second}", face, first = a, second = b)
        }
        (Board::Connect(start), Board::Connect(board), Move::Connect(cells)) => {
            let tile = |cell| board.tiles().find(|(at, _)| *at == cell).map(|(_, tile)| tile);
            let printed_at = |cell| Some(start.find(tile(cell)?.index.into())?.0);
            let printed = [printed_at(cells[0])?, printed_at(cells[1])?];
            let (face, [first, second]) =
                (face("classic", tile(cells[0])?.face), printed.map(Cell::name));
            let [now_first, now_second] = cells.map(Cell::name);
            match printed == cells {
                true => t!("{face}: {first} and {second}", face, first, second),
                false => t!(
                    "{face}: {first} and {second}, now {now_first} and {now_second}",
                    face,
                    first,
                    second,
                    now_first,
                    now_second
                ),
            }
        }
        // Arrows are named by their headings already.
        _ => moves(now, &[step], "").pop()?,
    })
}
