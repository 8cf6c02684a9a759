use unshuffle_engine::{Cell, Direction, GameKind, blocks, tiles};

use super::{Ground, Picture, RIM};
use crate::blocks::{exit, paint, vehicle};

pub const HERO: &str = "#c8322b";
const TARGET: &str = "#ff5a4c";

pub fn tiles(picture: &mut Picture, board: &tiles::Board) {
    picture.size = (100 * board.width() as i32, 100 * board.height() as i32);
    for tile in 1..board.width() * board.height() {
        let (row, column) = board.place_of(tile).unwrap_or_default();
        let (x, y) = (100 * column as i32, 100 * row as i32);
        picture.block([x, y, 100, 100], 13, "#f3daa9");
        picture.label(tile, (x + 50, y + 47), 48, "#432a12");
    }
    picture.lay_on_grid((board.width(), board.height()), (100, 100), 0);
}

fn area(at: Cell, [rows, columns]: [u8; 2]) -> [i32; 4] {
    [at.column, at.row, columns, rows].map(|cells| 100 * i32::from(cells))
}

pub fn blocks(picture: &mut Picture, board: &blocks::Board, game: GameKind) {
    picture.size = (100 * board.width() as i32, 100 * board.height() as i32);
    let is_gridlock = game == GameKind::Gridlock;
    let colour = |index, piece: blocks::Piece| {
        if index == 0 { HERO } else { paint(game, index, piece.size) }
    };
    let target = area(board.target(), board.pieces()[0].size);
    let exit = exit(board, game).filter(|_| is_gridlock).map(|way| Exit::beside(target, way));
    for (index, &piece) in board.pieces().iter().enumerate() {
        if is_gridlock {
            let [rows, columns] = piece.size;
            let heading = match exit {
                Some(exit) if index == 0 => exit.heading,
                _ if rows > columns => 90,
                _ => 0,
            };
            park(picture, piece, heading, colour(index, piece), index == 0);
        } else {
            picture.block(area(piece.at, piece.size), 13, colour(index, piece));
        }
    }
    for [x, y, ..] in board.walls().into_iter().map(|wall| area(wall, [1, 1])) {
        picture.wall((x, y));
    }
    match exit {
        Some(exit) => exit.draw(picture),
        None => outline_target(picture, target),
    }
    // No text beside a thumbnail names its pieces.
    let lettered = if picture.ground == Ground::Tray { &[] } else { board.pieces() };
    for (index, &piece) in lettered.iter().enumerate() {
        let [x, y, width, height] = area(piece.at, piece.size);
        // A block's top is lifted a little, and a vehicle's is not.
        let (x, y) = (x + width / 2, y + height / 2 - if is_gridlock { 0 } else { 3 });
        // The target is drawn over the pieces, so fresh paint keeps its dashes off the letter.
        let fill = format!(r#"fill="{}""#, colour(index, piece));
        picture.rectangle([x - 21, y - 21, 42, 42], 8, &fill);
        picture.label(board.name(index), (x, y), 32, if index == 0 { "#fff" } else { "#33200e" });
    }
    for cell in board.plates() {
        plate(picture, cell, board.piece_at(cell).is_some());
    }
    picture.lay_on_grid((board.width(), board.height()), (100, 100), 0);
}

pub fn outline_target(picture: &mut Picture, area: [i32; 4]) {
    let dashes =
        format!(r#"fill="none" stroke="{TARGET}" stroke-width="7" stroke-dasharray="14 14""#);
    picture.rectangle(area, 14, &dashes);
}

fn park(picture: &mut Picture, piece: blocks::Piece, heading: i32, colour: &str, is_hero: bool) {
    let [x, y, width, height] = area(piece.at, piece.size);
    let [rows, columns] = piece.size;
    picture.body += &format!(
        r#"<g transform="translate({} {})rotate({heading})translate(-{} -50)">{}</g>"#,
        x + width / 2,
        y + height / 2,
        width.max(height) / 2,
        vehicle(rows.max(columns), is_hero).replace("currentColor", colour)
    );
}

/// Where Gridlock's hero drives out through the rim.
#[derive(Clone, Copy)]
pub struct Exit {
    at: (i32, i32),
    /// In degrees clockwise from east.
    heading: i32,
}

impl Exit {
    pub fn beside([x, y, width, height]: [i32; 4], way: Direction) -> Self {
        match way {
            Direction::Right => Self { at: (x + width, y + 50), heading: 0 },
            Direction::Down => Self { at: (x + 50, y + height), heading: 90 },
            Direction::Left => Self { at: (x, y + 50), heading: 180 },
            Direction::Up => Self { at: (x + 50, y), heading: 270 },
        }
    }

    /// A gap in the rim, with an arrow through it.
    pub fn draw(self, picture: &mut Picture) {
        let Self { at: (x, y), heading } = self;
        let floor = if picture.ground == Ground::Paper { "#fff" } else { picture.floor };
        picture.body += &format!(
            r#"<g transform="translate({x} {y})rotate({heading})"><path d="M-3-46H{RIM}V46H-3" fill="{floor}"/><path d="M-3-30 17 0-3 30" fill="{TARGET}"/></g>"#
        );
    }
}

/// Bare, an amber disc on the floor. Covered, a tick in the cell's corner, clear of any letter.
pub fn plate(picture: &mut Picture, cell: Cell, is_covered: bool) {
    let [x, y, ..] = area(cell, [1, 1]);
    if is_covered {
        let badge = r##"fill="#17803d" stroke="#fff" stroke-width="3""##;
        picture.rectangle([x + 63, y + 9, 28, 28], 14, badge);
        picture.body += &format!(
            r##"<path d="M{x} {y}m70 23 5 6 9-11" fill="none" stroke="#fff" stroke-width="4"/>"##
        );
    } else {
        let disc = r##"fill="#ffc233" stroke="#a86a00" stroke-width="5""##;
        picture.rectangle([x + 20, y + 20, 60, 60], 30, disc);
        picture.rectangle([x + 34, y + 34, 32, 32], 16, r##"fill="#ffe699""##);
    }
}
