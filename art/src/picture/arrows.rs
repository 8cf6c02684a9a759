use unshuffle_engine::clear::{Arrow, Board, column_name};
use unshuffle_engine::{GameKind, Spot};

use super::{Ground, Picture};
use crate::arrows::{self, BY_ARROW, HEAD, INK, Rope, css};
use crate::cubes::{self, Camera, GLYPHS};

const HEADER: i32 = 60;

pub fn draw(picture: &mut Picture, board: &Board, game: GameKind) {
    let (width, height, depth) =
        (100 * board.width() as i32, 100 * board.height() as i32, board.depth() as i32);
    if picture.ground == Ground::Tray {
        picture.size = (width, height);
        return if depth > 1 {
            solid(picture, board)
        } else {
            slice(picture, board, game, 0, (0, 0))
        };
    }
    let across = (depth - 1).isqrt() + 1;
    picture.size = (across * (width + HEADER), ((depth - 1) / across + 1) * (height + HEADER));
    for layer in 0..depth {
        let (x, y) = (
            layer % across * (width + HEADER) + HEADER,
            layer / across * (height + HEADER) + HEADER,
        );
        for column in 0..board.width() as u8 {
            picture.label(column_name(column), (x + 100 * i32::from(column) + 50, y - 26), 40, INK);
        }
        (0..height / 100)
            .for_each(|row| picture.label(row + 1, (x - 28, y + 100 * row + 50), 40, INK));
        if depth > 1 {
            picture.label(format!("L{layer}"), (x - 28, y - 26), 40, "#0b6b5d");
        }
        slice(picture, board, game, layer as u8, (x, y));
    }
}

fn slice(picture: &mut Picture, board: &Board, game: GameKind, layer: u8, origin: (i32, i32)) {
    let corner =
        |at: Spot| (origin.0 + 100 * i32::from(at.column), origin.1 + 100 * i32::from(at.row));
    board.walls().iter().for_each(|&wall| picture.wall(corner(wall)));
    let (is_rope, paints) = (arrows::rope_test(board, game), arrows::rope_paints(board));
    for (index, piece) in board.pieces() {
        let (colour, turn) = (css(BY_ARROW[piece.arrow as usize]), arrows::turn(piece.arrow));
        let ((x, y), is_here) = (corner(piece.head()), piece.head().layer == layer);
        let at_head = format!("translate({} {})", x + 50, y + 48);
        if board.depth() == 1 && is_rope(piece) {
            let path = Rope::new(piece).path;
            for (paint, more) in [(INK.into(), 10), (css(paints[index]), 0)] {
                picture.body += &format!(
                    r#"<g transform="{at_head}" stroke="{paint}"><path d="{path}" fill="none" stroke-width="{}"/><path d="{HEAD}" transform="rotate({turn})" fill="{paint}" stroke-width="{}"/></g>"#,
                    38 + more,
                    12 + more
                );
            }
            continue;
        }
        // Cells that the block at its head does not cover.
        let loose =
            piece.cells.iter().filter(|it| it.layer == layer && !(is_here && piece.is_straight()));
        for (x, y) in loose.map(|&it| corner(it)) {
            picture.block([x + 12, y + 12, 76, 76], 20, &colour);
        }
        if is_here {
            let (first, rows, columns) = arrows::extent(piece);
            let (x, y) = corner(first);
            picture.block([x, y, 100 * i32::from(columns), 100 * i32::from(rows)], 20, &colour);
            let glyph = GLYPHS[(piece.arrow as usize).saturating_sub(Arrow::East as usize)];
            picture.body +=
                &format!(r#"<path d="{glyph}" transform="{at_head}rotate({turn})" fill="{INK}"/>"#);
        }
    }
}

fn solid(picture: &mut Picture, board: &Board) {
    let side = 100.0 * cubes::span(board);
    picture.size = (side as i32, side as i32);
    for face in cubes::faces(board, Camera::default(), None) {
        let [a, b, c, d, e, f] = face.matrix.map(|part| (part * 1e5) as i32);
        let (x, y) = (e / 1_000 + side as i32 / 2, f / 1_000 + side as i32 / 2);
        picture.body += &format!(r#"<g transform="matrix({a}e-3 {b}e-3 {c}e-3 {d}e-3 {x} {y})">"#);
        for (area, colour) in [
            ([-51, -51, 102, 102], face.colour().map(|it| it / 2)),
            (face.panel.map(|it| it as i32), face.colour()),
        ] {
            picture.rectangle(area, 0, &format!(r#"fill="{}""#, css(colour)));
        }
        let glyph = face.glyph.map_or("", |glyph| GLYPHS[glyph]);
        picture.body += &format!(r#"<path d="{glyph}" fill="{INK}"/></g>"#);
    }
}
