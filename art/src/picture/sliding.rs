use unshuffle_engine::{Cell, GameKind, blocks, tiles};

use super::Picture;
use crate::blocks::paint;
use crate::digits;

pub fn tiles(picture: &mut Picture, board: &tiles::Board) {
    picture.size = (100 * board.width() as i32, 100 * board.height() as i32);
    for tile in 1..board.width() * board.height() {
        let (row, column) = board.place_of(tile).unwrap_or_default();
        let (x, y) = (100 * column as i32, 100 * row as i32);
        picture.block([x, y, 100, 100], 13, "#f3daa9");
        picture.body += &digits::number(tile, (x + 50, y + 47), 200, "#432a12");
    }
}

fn area(at: Cell, [rows, columns]: [u8; 2]) -> [i32; 4] {
    [at.column, at.row, columns, rows].map(|cells| 100 * i32::from(cells))
}

pub fn blocks(picture: &mut Picture, board: &blocks::Board, game: GameKind) {
    picture.size = (100 * board.width() as i32, 100 * board.height() as i32);
    let is_gridlock = game == GameKind::Gridlock;
    for (index, piece) in board.pieces().iter().enumerate() {
        let [x, y, width, height] = area(piece.at, piece.size);
        let (colour, ink) =
            if index == 0 { ("#c8322b", "#fff") } else { (paint(game, index, *piece), "#33200e") };
        picture.block([x, y, width, height], if is_gridlock { 26 } else { 13 }, colour);
        if is_gridlock && width != height {
            let cabin = if width > height {
                [x + 34, y + 22, width - 74, 51]
            } else {
                [x + 24, y + 34, 52, height - 78]
            };
            picture.rectangle(cabin, 16, r##"fill="none" stroke="#27343f" stroke-width="7""##);
        }
        picture.label(board.name(index), (x + width / 2 - 2, y + height / 2 - 3), 32, ink);
    }
    for [x, y, ..] in board.walls().into_iter().map(|wall| area(wall, [1, 1])) {
        picture.wall((x, y));
    }
    for [x, y, ..] in board.plates().into_iter().map(|plate| area(plate, [1, 1])) {
        for paint in [
            r##"stroke="#2a1708" stroke-width="11""##,
            r##"stroke="#ffe066" stroke-width="6" stroke-dasharray="1 10""##,
        ] {
            picture.rectangle([x + 17, y + 17, 66, 66], 33, &format!(r#"fill="none" {paint}"#));
        }
    }
    let target = area(board.target(), board.pieces()[0].size);
    picture.rectangle(
        target,
        14,
        r##"fill="none" stroke="#ff5a4c" stroke-width="7" stroke-dasharray="14 14""##,
    );
}
