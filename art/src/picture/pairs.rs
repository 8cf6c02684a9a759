use unshuffle_engine::pairs::Face;
use unshuffle_engine::{GameKind, connect, mahjong};

use super::{Ground, Picture, TileNames};
use crate::arrows::INK;
use crate::faces;
use crate::pairs::{Heap, LANE, bounds, connect_place, connect_size, slide_marks};

/// On paper, between the pictures of two layers.
const GAP: i32 = 24;
/// Over what a higher layer covers.
pub const SHADE: &str = r##"fill="#000" fill-opacity=".17""##;

pub fn mahjong(picture: &mut Picture, board: &mahjong::Board) {
    lay_the_table(picture, GameKind::Mahjong, board.tiles().map(|(_, tile)| tile.face).collect());
    if picture.ground == Ground::Paper {
        return layers(picture, board);
    }
    let heap = Heap::new(board.tiles().map(|(_, tile)| tile.at));
    let mut tiles: Vec<_> = board
        .tiles()
        .map(|(_, tile)| (Heap::order(tile.at), heap.place(tile.at), tile.face))
        .collect();
    tiles.sort_unstable();
    picture.size = heap.size;
    tiles.into_iter().for_each(|(_, at, face)| tile(picture, at, face, Heap::LIFT));
}

pub fn connect(picture: &mut Picture, board: &connect::Board) {
    lay_the_table(picture, GameKind::Connect, board.tiles().map(|(_, tile)| tile.face).collect());
    picture.size = connect_size(board);
    board.tiles().for_each(|(cell, it)| tile(picture, connect_place(cell), it.face, 3));
    let ink = if picture.ground == Ground::Paper { INK } else { "#fff" };
    picture.body += &format!(
        r#"<path d="{}" fill="none" stroke="{ink}" stroke-width="3"/>"#,
        slide_marks(board)
    );
    picture.lay_on_grid((board.width(), board.height()), (60, 80), LANE);
}

pub fn lay_the_table(picture: &mut Picture, game: GameKind, faces: Vec<Face>) {
    (picture.unit, picture.floor) = (60, "#17493a");
    if picture.ground != Ground::File {
        // A printed key calls the tiles by their classic names.
        let set =
            faces::usual_set(if picture.ground == Ground::Tray { game } else { GameKind::Mahjong });
        picture.body += &faces::definitions(set, Face::all().filter(|face| faces.contains(face)));
    }
}

pub fn tile(picture: &mut Picture, (x, y): (i32, i32), face: Face, thickness: i32) {
    let side = r##"fill="#c79a4e" stroke="#4a3516""##;
    picture.rectangle([x + 1, y + 1, 59 + thickness, 79 + thickness], 9, side);
    picture.rectangle([x, y, 60, 80], 7, r##"fill="#fffaea" stroke="#8d7a52""##);
    picture.body += &match picture.ground {
        Ground::File => faces::placed(face, (x, y)),
        Ground::Tray | Ground::Paper => format!(r##"<use href="#{face}" x="{x}" y="{y}"/>"##),
    };
}

fn flat_place(tile: &mahjong::Tile) -> (i32, i32) {
    (30 * i32::from(tile.at.column), 40 * i32::from(tile.at.row))
}

/// Each layer by itself, in rows that make about an upright page.
fn layers(picture: &mut Picture, board: &mahjong::Board) {
    let mut tiles: Vec<_> = board.tiles().map(|(_, tile)| tile).collect();
    tiles.sort_by_key(|tile| tile.at.layer);
    let layers: Vec<_> = tiles.chunk_by(|a, b| a.at.layer == b.at.layer).collect();
    let header = picture.header();
    let room = |layer: &[mahjong::Tile]| {
        let [left, top, right, bottom] = bounds(layer.iter().map(flat_place));
        (header + right - left + GAP, header + bottom - top + GAP)
    };
    let area: i32 =
        layers.iter().map(|layer| room(layer)).map(|(width, height)| width * height).sum();
    let longest_row = layers.iter().map(|layer| room(layer).0).fold(area.isqrt() * 5 / 4, i32::max);
    let names = TileNames::of(board);
    let (mut x, mut y) = (0, 0);
    for (index, layer) in layers.iter().enumerate() {
        let (width, height) = room(layer);
        if x + width > longest_row {
            (x, y) = (0, picture.size.1);
        }
        one_layer(picture, (x + header, y + header), layer, &layers[index + 1..].concat(), &names);
        x += width;
        picture.size = (picture.size.0.max(x), picture.size.1.max(y + height));
    }
}

fn one_layer(
    picture: &mut Picture,
    origin: (i32, i32),
    tiles: &[mahjong::Tile],
    above: &[mahjong::Tile],
    names: &TileNames,
) {
    let [left, top, ..] = bounds(tiles.iter().map(flat_place));
    let within = |tile: &mahjong::Tile| (flat_place(tile).0 - left, flat_place(tile).1 - top);
    let mut columns: Vec<_> =
        tiles.iter().map(|it| (within(it).0 + 30, names.column(it.at.column))).collect();
    let mut rows: Vec<_> =
        tiles.iter().map(|it| (within(it).1 + 40, names.row(it.at.row))).collect();
    for headings in [&mut columns, &mut rows] {
        headings.sort_unstable();
        headings.dedup();
    }
    picture.headings(origin, columns, rows);
    picture.layer_heading(origin, tiles[0].at.layer);
    let mut covered = String::new();
    for tile in tiles {
        let (x, y) = (origin.0 + within(tile).0, origin.1 + within(tile).1);
        picture.rectangle([x, y, 60, 80], 7, r##"fill="#fff" stroke="#444" stroke-width="2""##);
        picture.body += &format!(
            r##"<use href="#{}" transform="translate({} {})scale(.8)"/>"##,
            tile.face,
            x + 6,
            y + 1
        );
        picture.label(names.name(tile.at), (x + 30, y + 71), 16, INK);
        for other in above {
            let (right, down) =
                (within(other).0 - within(tile).0, within(other).1 - within(tile).1);
            let (width, height) = (60 - right.abs(), 80 - down.abs());
            if width > 0 && height > 0 {
                covered += &format!(
                    "M{} {}h{width}v{height}h-{width}z",
                    x + right.max(0),
                    y + down.max(0)
                );
            }
        }
    }
    picture.body += &format!(r#"<path d="{covered}" {SHADE}/>"#);
}
