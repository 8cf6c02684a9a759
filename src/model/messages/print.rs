//! The words on printed sheets, from which alone a board can be solved and checked.

use unshuffle_art::{Symbol, TileNames};
use unshuffle_engine::blocks::Metric;
use unshuffle_engine::connect::{self, Slide};
use unshuffle_engine::{Board, Cell, GameKind, Move, Puzzle, Report, column_name};

use super::names::sliding_rule;
use super::words::sentence;

/// Each with its heading.
pub fn rules(game: GameKind) -> [(&'static str, &'static str); 3] {
    const ARROW_KEY: &str =
        "Each step names the cell of a piece’s arrow, and the way that it leaves.";
    const BLOCK_KEY: &str =
        "Each step names a piece, its top left cell before and after, and its way.";
    let [goal, step, key] = match game {
        GameKind::Tiles => [
            "Put the tiles in order from 1, row by row, with the gap at the bottom right.",
            "Slide one tile into the gap beside it.",
            "Each step names a tile, the cell that it is in, and the way that it slides.",
        ],
        GameKind::Gridlock => [
            "Bring the hero up to the exit.",
            "Slide one car along its length over empty cells; a square one may go either way. Cars never turn.",
            BLOCK_KEY,
        ],
        GameKind::Klotski => [
            "Bring the hero onto the target.",
            "Slide one block up, down, left or right over empty cells. Blocks never turn.",
            BLOCK_KEY,
        ],
        GameKind::Clear => [
            "Take every piece off the board.",
            "Cross out a piece if the straight line from its arrow to the edge is empty.",
            ARROW_KEY,
        ],
        GameKind::ClearSnakes => [
            "Take every snake off the board.",
            "Cross out a snake if the straight line from its head to the edge is empty. Its body follows.",
            ARROW_KEY,
        ],
        GameKind::Clear3d => [
            "Take every piece out of the block. Its layers are drawn apart: L0 is the top, L1 lies under it, and so on.",
            "Cross out a piece if the straight line from its arrow to the outside is empty. North is up the page.",
            "Each step names the cell and the layer of a piece’s arrow, and the way that it leaves.",
        ],
        GameKind::Mahjong => [
            "Take every tile off the table. The layers are drawn apart: L0 lies on the table, L1 on L0, and so on.",
            "Cross out two matching tiles that are free. A tile is free if no tile lies above any part of it, and in its own layer none touches its left side, or none its right.",
            "Each step names a face, and the place and the layer of both tiles.",
        ],
        GameKind::Connect => [
            "Take every tile off the board.",
            "Cross out two equal tiles that a line with at most two turns can join. It runs along rows and columns, through empty cells or round the outside.",
            "Each step names a face, and the cells in which both tiles are printed; if they have slid, also where they are by then.",
        ],
    };
    [("Goal", goal), ("A move", step), ("The key", key)]
}

pub fn meaning(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Gap => "the empty cell is the gap",
        Symbol::Hero => "the hero: red, with a white letter",
        Symbol::Exit => "the exit",
        Symbol::Target => "the target",
        Symbol::Arrow => "a piece that leaves to the right",
        Symbol::Snake => "a snake’s head, which leaves to the right",
        Symbol::Toward => "leaves up, through the top",
        Symbol::Away => "leaves down, through the bottom",
        Symbol::Body => "part of a piece whose arrow is above or below",
        Symbol::Wall => "a wall, which never moves",
        Symbol::BarePlate => "a plate: all must be covered at the end",
        Symbol::CoveredPlate => "a plate under a piece",
        Symbol::Tile => "3 dots: a tile matches those that look the same",
        Symbol::Flower => "a flower matches any flower",
        Symbol::Season => "a season matches any season",
        Symbol::Covered => "shaded: a higher layer lies above it",
        Symbol::Chevrons => "the way that the tiles slide",
    }
}

/// What holds for this board alone.
pub fn note(board: &Board, report: &Report) -> String {
    let par = report
        .par
        .filter(|_| board.moves_left().is_none())
        .map(|par| format!("Fewest moves: {par}"));
    let rule = match board {
        Board::Blocks(board) => Some(match board.metric() {
            Metric::Path => "A piece’s whole way is one move, round corners too".into(),
            Metric::Slide => "A straight slide of any length is one move".into(),
            Metric::Step => "Each cell that a piece moves is one move".into(),
        }),
        Board::Connect(board) => Some(match sliding_rule(board.slide()) {
            Some(rule) => format!("{rule} until no gap is left{}", halves(board)),
            None => "The tiles stay where they are".into(),
        }),
        Board::Tiles(_) | Board::Clear(_) | Board::Mahjong(_) => None,
    };
    par.into_iter().chain(rule).map(|it| sentence(&it)).collect::<Vec<_>>().join(" ")
}

/// Where the two halves meet, under a rule by which each slides by itself.
fn halves(board: &connect::Board) -> String {
    match board.slide() {
        Slide::InHorizontal | Slide::OutHorizontal => {
            format!(
                ". The middle is after column {}, and no tile crosses it",
                column_name((board.width() as u8 / 2).saturating_sub(1))
            )
        }
        Slide::InVertical | Slide::OutVertical => {
            format!(". The middle is below row {}, and no tile crosses it", board.height() / 2)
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
        (_, Board::Tiles(board), Move::Tiles(way)) => {
            let tile = now.apply(step).ok()?.1.piece;
            let (row, column) = board.place_of(tile)?;
            let cell = Cell { row: row as u8, column: column as u8 }.name();
            format!("{tile} at {cell} {}", way.opposite().word())
        }
        (_, Board::Blocks(board), Move::Blocks(slide)) => {
            let (from, name) = (board.pieces().get(slide.piece)?.at, board.name(slide.piece));
            let described = now.describe(&[step]).pop()?;
            let (_, way) = described.split_once(&format!("{name} "))?;
            format!("{name} from {} to {}: {way}", from.name(), slide.to.name())
        }
        (Board::Mahjong(start), _, Move::Mahjong(pair)) => {
            let names = TileNames::of(start);
            let [a, b] = [start.tile(pair[0])?, start.tile(pair[1])?];
            let face = if a.face == b.face {
                a.face.words()
            } else {
                format!("{}s", a.face.suit_and_rank().0)
            };
            let [a, b] = [a.at, b.at].map(|at| format!("{} L{}", names.name(at), at.layer));
            format!("{face}: {a} and {b}")
        }
        (Board::Connect(start), Board::Connect(board), Move::Connect(cells)) => {
            let tile = |cell| board.tiles().find(|(at, _)| *at == cell).map(|(_, tile)| tile);
            let printed_at = |cell| Some(start.find(tile(cell)?.index.into())?.0);
            let printed = [printed_at(cells[0])?, printed_at(cells[1])?];
            let both = |cells: [Cell; 2]| cells.map(Cell::name).join(" and ");
            let slid =
                if printed == cells { String::new() } else { format!(", now {}", both(cells)) };
            format!("{}: {}{slid}", tile(cells[0])?.face.words(), both(printed))
        }
        // The engine names arrows by their headings already.
        _ => now.describe(&[step]).pop()?,
    })
}
