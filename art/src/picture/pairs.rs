use unshuffle_engine::pairs::Face;
use unshuffle_engine::{connect, mahjong};

use super::Picture;
use crate::faces;
use crate::pairs::{Heap, connect_place, connect_size};

pub fn mahjong(picture: &mut Picture, board: &mahjong::Board) {
    let heap = Heap::new(board.tiles().map(|(_, tile)| tile.at));
    let mut tiles: Vec<_> = board
        .tiles()
        .map(|(_, tile)| (Heap::order(tile.at), heap.place(tile.at), tile.face))
        .collect();
    tiles.sort_unstable();
    lay(
        picture,
        heap.size,
        Heap::LIFT,
        tiles.into_iter().map(|(_, at, face)| (at, face)).collect(),
    );
}

pub fn connect(picture: &mut Picture, board: &connect::Board) {
    let tiles = board.tiles().map(|(cell, tile)| (connect_place(cell), tile.face));
    lay(picture, connect_size(board), 3, tiles.collect());
}

fn lay(picture: &mut Picture, size: (i32, i32), thickness: i32, tiles: Vec<((i32, i32), Face)>) {
    (picture.size, picture.floor) = (size, "#17493a");
    picture.body +=
        &faces::definitions(Face::all().filter(|face| tiles.iter().any(|it| it.1 == *face)));
    for ((x, y), face) in tiles {
        picture.rectangle(
            [x + 1, y + 1, 59 + thickness, 79 + thickness],
            9,
            r##"fill="#c79a4e" stroke="#4a3516""##,
        );
        picture.rectangle([x, y, 60, 80], 7, r##"fill="#fffaea" stroke="#8d7a52""##);
        picture.body += &format!(r##"<use href="#{face}" x="{x}" y="{y}"/>"##);
    }
}
