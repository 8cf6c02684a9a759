use unshuffle_engine::clear::{Arrow, Board};
use unshuffle_engine::{GameKind, Spot};

use super::paper::HEADER;
use super::{Ground, Picture};
use crate::arrows::{self, BY_ARROW, HEAD, INK, Rope, css};
use crate::cubes::{self, Camera, GLYPHS};

pub fn draw(picture: &mut Picture, board: &Board, game: GameKind) {
    let (width, height, depth) =
        (100 * board.width() as i32, 100 * board.height() as i32, board.depth() as i32);
    if picture.ground != Ground::Paper {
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
        picture.grid((x, y), (board.width(), board.height()), (100, 100), 0);
        if depth > 1 {
            picture.layer_heading((x, y), layer as u8);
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
        let colour = css(BY_ARROW[piece.arrow as usize]);
        let (head, is_here) = (corner(piece.head()), piece.head().layer == layer);
        if board.depth() == 1 && is_rope(piece) {
            rope(picture, head, &Rope::new(piece).path, piece.arrow, &css(paints[index]));
            continue;
        }
        // Cells that the block at its head does not cover.
        let loose =
            piece.cells.iter().filter(|it| it.layer == layer && !(is_here && piece.is_straight()));
        for at in loose.map(|&it| corner(it)) {
            body(picture, at, &colour);
        }
        if is_here {
            let (first, rows, columns) = arrows::extent(piece);
            let (x, y) = corner(first);
            picture.block([x, y, 100 * i32::from(columns), 100 * i32::from(rows)], 20, &colour);
            glyph(picture, head, piece.arrow);
        }
    }
}

fn at_head((x, y): (i32, i32)) -> String {
    format!("translate({} {})", x + 50, y + 48)
}

pub fn glyph(picture: &mut Picture, cell: (i32, i32), arrow: Arrow) {
    let glyph = GLYPHS[(arrow as usize).saturating_sub(Arrow::East as usize)];
    let (at, turn) = (at_head(cell), arrows::turn(arrow));
    picture.body += &format!(r#"<path d="{glyph}" transform="{at}rotate({turn})" fill="{INK}"/>"#);
}

pub fn rope(picture: &mut Picture, head: (i32, i32), path: &str, arrow: Arrow, colour: &str) {
    let (at, turn) = (at_head(head), arrows::turn(arrow));
    for (paint, more) in [(INK, 10), (colour, 0)] {
        picture.body += &format!(
            r#"<g transform="{at}" stroke="{paint}"><path d="{path}" fill="none" stroke-width="{}"/><path d="{HEAD}" transform="rotate({turn})" fill="{paint}" stroke-width="{}"/></g>"#,
            38 + more,
            12 + more
        );
    }
}

/// A cell of a piece whose head lies in another layer.
pub fn body(picture: &mut Picture, (x, y): (i32, i32), colour: &str) {
    picture.block([x + 12, y + 12, 76, 76], 20, colour);
}

fn solid(picture: &mut Picture, board: &Board) {
    let side = 100.0 * cubes::span(board);
    picture.size = (side as i32, side as i32);
    for face in cubes::faces(board, Camera::default(), None) {
        let [a, b, c, d, e, f] = face.matrix.map(|part| (part * 1e5) as i32);
        let (x, y) = (e / 1_000 + side as i32 / 2, f / 1_000 + side as i32 / 2);
        picture.body += &format!(r#"<g transform="matrix({a}e-3 {b}e-3 {c}e-3 {d}e-3 {x} {y})">"#);
        for (area, colour) in
            [([-51, -51, 102, 102], face.seam()), (face.panel.map(|it| it as i32), face.colour())]
        {
            picture.rectangle(area, 0, &format!(r#"fill="{}""#, css(colour)));
        }
        let glyph = face.glyph.map_or("", |glyph| GLYPHS[glyph]);
        picture.body += &format!(r#"<path d="{glyph}" fill="{INK}"/></g>"#);
    }
}
