//! Flat arrow puzzles. Lengths are in hundredths of a cell.

use unshuffle_engine::clear::{Arrow, Board, Piece};
use unshuffle_engine::{GameKind, Spot};

/// A block's colour, for each of [`Arrow::ALL`].
pub const BY_ARROW: [[u8; 3]; 6] = [
    [112, 196, 255],
    [255, 205, 74],
    [140, 222, 112],
    [255, 142, 128],
    [255, 244, 222],
    [204, 168, 255],
];

/// Every piece is pale with a dark arrow, so one that is dark with a white arrow stands out from all.
pub const HINT_PAINT: [u8; 3] = [0, 112, 96];
/// Of the pieces that the idea of a hint is about.
pub const IDEA_PAINT: [u8; 3] = [91, 44, 201];
pub const BLOCKER_PAINT: [u8; 3] = [196, 0, 32];
pub const INK: &str = "#2a1708";

const ROPE_PAINTS: [[u8; 3]; 9] = [
    [255, 138, 118],
    [110, 196, 245],
    [250, 205, 85],
    [140, 214, 120],
    [200, 165, 255],
    [250, 240, 220],
    [255, 160, 215],
    [90, 220, 200],
    [230, 160, 90],
];

/// An arrow that points east, in a cell whose centre is the origin.
pub const GLYPH: &str = "M-24-7H2V-21L27 0 2 21V7H-24Z";
/// A rope's head, likewise.
pub const HEAD: &str = "M-8-29 35 0-8 29Z";

const BEND_RADIUS: i32 = 40;
/// How much shorter a rounded bend is than a sharp one.
const BEND_SAVING: i32 = 17;

pub fn css([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Degrees from east to a flat arrow.
pub fn turn(arrow: Arrow) -> i32 {
    [270, 90, 180, 0, 0, 0][arrow as usize]
}

/// The cells that a piece's head crosses before the whole piece is off a flat board.
pub fn way_out(board: &Board, piece: &Piece) -> i32 {
    let (row, column) = (i32::from(piece.head().row), i32::from(piece.head().column));
    let room = [row, board.height() as i32 - 1 - row, column, board.width() as i32 - 1 - column];
    room.get(piece.arrow as usize).unwrap_or(&0) + piece.cells.len() as i32 + 1
}

pub(crate) fn holds(board: &Board, Spot { row, column, layer }: Spot) -> bool {
    usize::from(row) < board.height()
        && usize::from(column) < board.width()
        && usize::from(layer) < board.depth()
}

/// The cells from a piece's head to the edge, and how many of them are empty before the first that
/// is not.
pub fn lane(board: &Board, piece: &Piece) -> (Vec<Spot>, usize) {
    let next = |cell: &Spot| Some(piece.arrow.beside(*cell)).filter(|cell| holds(board, *cell));
    let cells: Vec<_> = std::iter::successors(next(&piece.head()), next).collect();
    let open = cells.iter().take_while(|cell| board.piece_at(**cell).is_none()).count();
    (cells, open)
}

/// A CSS sprite of the glyph of each of [`Arrow::ALL`]: a row in ink, and a row in white.
pub fn glyph_sheet() -> String {
    let mut paths = String::new();
    for (ink, y) in [(INK, 42), ("#fff", 126)] {
        for (arrow, x) in Arrow::ALL.into_iter().zip((42..).step_by(84)) {
            let glyph = crate::cubes::GLYPHS[(arrow as usize).saturating_sub(Arrow::East as usize)];
            let turn = turn(arrow);
            paths += &format!(
                r#"<path d="{glyph}" fill="{ink}" transform="translate({x} {y})rotate({turn})"/>"#
            );
        }
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 504 168" preserveAspectRatio="none">{paths}</svg>"#
    )
}

/// The top-left cell, the rows and the columns of a straight piece, or of a bent one's head.
pub fn extent(piece: &Piece) -> (Spot, u8, u8) {
    let head = piece.head();
    let tail = if piece.is_straight() { piece.cells[piece.cells.len() - 1] } else { head };
    let corner = Spot { row: head.row.min(tail.row), column: head.column.min(tail.column), ..head };
    (corner, head.row.abs_diff(tail.row) + 1, head.column.abs_diff(tail.column) + 1)
}

/// A board of Snakes has cars if this share of its pieces could be. With fewer pieces that may be
/// chance, and with more, ropes that were cut short to fit a shape.
const LEAST_CAR_PERCENT: usize = 45;
const MIXED_PIECES: std::ops::RangeInclusive<usize> = 20..=100;

/// Tells ropes from blocks. Among snakes a straight piece is a car only where many are, since a few
/// are merely ropes that never bent.
pub fn rope_test(board: &Board, game: GameKind) -> impl Fn(&Piece) -> bool + use<> {
    let is_car = |piece: &Piece| piece.is_straight() && piece.cells.len() <= 3;
    let cars = board.pieces().filter(|(_, piece)| is_car(piece)).count();
    let count = board.pieces().count();
    let has_cars = MIXED_PIECES.contains(&count) && cars * 100 >= count * LEAST_CAR_PERCENT;
    move |piece| {
        let is_block =
            piece.is_straight() && (game != GameKind::ClearSnakes || has_cars && is_car(piece));
        !is_block
    }
}

/// A colour for each piece, by index, that its neighbours do not have while one is left.
pub fn rope_paints(board: &Board) -> Vec<[u8; 3]> {
    let mut paints = vec![None; board.pieces().last().map_or(0, |(last, _)| last + 1)];
    for (index, piece) in board.pieces() {
        let mut contacts = [0; ROPE_PAINTS.len()];
        for (cell, arrow) in piece.cells.iter().flat_map(|&cell| Arrow::ALL.map(|to| (cell, to))) {
            if let Some(paint) = board.piece_at(arrow.beside(cell)).and_then(|other| paints[other])
            {
                contacts[paint] += 1;
            }
        }
        let choices = (index..index + contacts.len()).map(|paint| paint % contacts.len());
        paints[index] = choices.min_by_key(|&paint| contacts[paint]);
    }
    paints.into_iter().map(|paint| ROPE_PAINTS[paint.unwrap_or(0)]).collect()
}

/// A rope's centre line from tail to head, with the head's centre as the origin.
pub struct Rope {
    pub path: String,
    pub length: i32,
}

impl Rope {
    pub fn new(piece: &Piece) -> Self {
        let (head, [down, right, _]) = (piece.head(), piece.arrow.step().map(i32::from));
        let apart = |a: u8, b: u8| 100 * (i32::from(a) - i32::from(b));
        let centre = |cell: &Spot| (apart(cell.column, head.column), apart(cell.row, head.row));
        let points: Vec<_> = piece.cells.iter().rev().map(centre).collect();
        let heading = |at: usize| match points.get(at + 1) {
            Some(next) => ((next.0 - points[at].0) / 100, (next.1 - points[at].1) / 100),
            None => (right, down),
        };
        // The tail reaches a little past its centre, so that a single cell has a body too.
        let ((x, y), (dx, dy), overhang) = (points[0], heading(0), 18);
        let mut path = format!("M{} {}", x - dx * overhang, y - dy * overhang);
        let mut length = 100 * (points.len() as i32 - 1) + overhang;
        for (at, &(x, y)) in points.iter().enumerate().take(points.len() - 1).skip(1) {
            let (before, after, r) = (heading(at - 1), heading(at), BEND_RADIUS);
            if before != after {
                let clockwise = u8::from(before.0 * after.1 > before.1 * after.0);
                path += &format!("L{} {}", x - before.0 * r, y - before.1 * r);
                path +=
                    &format!("A{r} {r} 0 0 {clockwise} {} {}", x + after.0 * r, y + after.1 * r);
                length -= BEND_SAVING;
            }
        }
        Self { path: path + "L0 0", length }
    }
}
