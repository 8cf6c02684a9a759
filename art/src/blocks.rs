//! Gridlock and Klotski.

use unshuffle_engine::blocks::Board;
use unshuffle_engine::{Cell, Direction, GameKind};

const PAINTS: [&str; 7] =
    ["#e9b44c", "#7fb7d9", "#9cc68a", "#f2dcb0", "#dfb273", "#b6a6dc", "#7ccbbf"];
const SAGE: &str = "#b9cf9a";

/// The side of the tray that the hero's target touches, and by which it could leave.
pub fn exit(board: &Board, game: GameKind) -> Option<Direction> {
    let size = [board.height() as u8, board.width() as u8];
    exit_beside(game, size, board.target(), board.pieces()[0].size)
}

/// The same for a board that is not whole yet. Sizes are rows and columns.
pub fn exit_beside(
    game: GameKind,
    [height, width]: [u8; 2],
    Cell { row, column }: Cell,
    [rows, columns]: [u8; 2],
) -> Option<Direction> {
    let is_free = game == GameKind::Klotski;
    let (sideways, upright) = (is_free || columns >= rows, is_free || rows >= columns);
    let is_at_the_bottom = row + rows == height;
    let sides = [
        (Direction::Down, is_free && is_at_the_bottom),
        (Direction::Right, sideways && column + columns == width),
        (Direction::Left, sideways && column == 0),
        (Direction::Down, upright && is_at_the_bottom),
        (Direction::Up, upright && row == 0),
    ];
    sides.into_iter().find(|(_, touches)| *touches).map(|(way, _)| way)
}

/// The colour of any block but the hero. Cars differ from each other, and Klotski's blocks by shape.
pub fn paint(game: GameKind, index: usize, size: [u8; 2]) -> &'static str {
    match size {
        _ if game == GameKind::Gridlock => PAINTS[index % PAINTS.len()],
        [2, 1] => SAGE,
        [rows, columns] => PAINTS[usize::from(2 * rows + columns) % PAINTS.len()],
    }
}

const GLASS: &str = r##"fill="#24384a""##;
const SHADE: &str = r##"fill="#000" fill-opacity=".2""##;
const SHINE: &str = r##"fill="#fff" fill-opacity=".4""##;
const STRIPE: &str = r##"fill="#fff""##;
const PAINT: &str = r##"fill="currentColor" stroke="#000" stroke-opacity=".45" stroke-width="2""##;
/// The pale edge keeps rubber visible on the dark floor.
const RUBBER: &str = r##"fill="#17181c" stroke="#8c8279" stroke-width="2""##;
const HEADLIGHT: &str = r##"fill="#fff6c2""##;
const TAIL_LIGHT: &str = r##"fill="#8f1410""##;

/// SVG paths. Each starts at an `x` on the top edge and is relative from there, so that one text
/// serves every length.
#[derive(Default)]
struct Shapes(String);

impl Shapes {
    fn add(&mut self, x: i32, path: &str, paint: &str) {
        self.0 += &format!(r#"<path d="M{x} 0{path}" {paint}/>"#);
    }

    /// A path and its mirror image on the other flank.
    fn add_both_sides(&mut self, x: i32, path: &str, paint: &str) {
        self.add(x, path, paint);
        self.add(x, path, &format!(r#"{paint} transform="matrix(1 0 0 -1 0 100)""#));
    }

    fn axle(&mut self, x: i32) {
        self.add(x, "m-10 5h20q5 0 5 5v80q0 5-5 5h-20q-5 0-5-5v-80q0-5 5-5z", RUBBER);
    }

    fn mirrors(&mut self, x: i32) {
        self.add_both_sides(x, "m0 20-4-14q10-3 12 14z", PAINT);
    }

    fn windscreen(&mut self, x: i32) {
        self.add(x, "m0 28 19-7q14 29 0 58l-19-7q5-22 0-44", GLASS);
        self.add(x, "m8 31 8-3q4 9 5 19h-11", SHINE);
    }

    fn lights(&mut self, front: i32) {
        self.add_both_sides(front, "m-16 25q10 0 13 13h-9q-4-3-4-13", HEADLIGHT);
        self.add_both_sides(7, "m0 27h6v13h-6", TAIL_LIGHT);
    }
}

/// The shapes of a vehicle seen from above that faces right, in a box 100 tall and 100 × `length`
/// wide. Its paint is `currentColor`, and is left plain in the middle for a letter.
pub fn vehicle(length: u8, is_hero: bool) -> String {
    let width = 100 * i32::from(length);
    let mut shapes = Shapes::default();
    match length {
        ..=1 if is_hero => bumper_car(&mut shapes),
        ..=1 => packing_case(&mut shapes),
        _ if length == 2 || is_hero => car(&mut shapes, width, is_hero),
        3 => lorry(&mut shapes),
        _ => bus(&mut shapes, width),
    }
    shapes.0
}

fn packing_case(shapes: &mut Shapes) {
    shapes.add(15, "m0 9h70l6 6v70l-6 6h-70l-6-6v-70z", PAINT);
    shapes.add(20, "m0 20h60v60h-60zm8 8v44h44v-44", SHADE);
    shapes.add_both_sides(10, "m0 15 5-5h19v8h-16v16h-8m80-19-5-5h-19v8h16v16h8", SHINE);
}

fn bumper_car(shapes: &mut Shapes) {
    shapes.add(50, "m0 5c36 0 45 9 45 45s-9 45-45 45-45-9-45-45 9-45 45-45", RUBBER);
    shapes.add(50, "m0 12c30 0 38 8 38 38s-8 38-38 38-38-8-38-38 8-38 38-38", PAINT);
    shapes.add_both_sides(13, "m0 39h14v8h-14m60-8h14v8h-14", STRIPE);
}

fn car(shapes: &mut Shapes, width: i32, is_hero: bool) {
    let middle = width / 2;
    let waist = width - 140;
    shapes.axle(42);
    shapes.axle(width - 42);
    shapes.mirrors(middle + 30);
    let body = if is_hero {
        format!(
            "m0 30q0-19 34-18l30 4h{waist}l26-3q39 2 39 37t-39 37l-26-3h-{waist}l-30 4q-34 1-34-18z"
        )
    } else {
        format!("m0 38q0-25 26-25h{0}q33 0 33 30v14q0 30-33 30h-{0}q-26 0-26-25z", waist + 69)
    };
    shapes.add(6, &body, PAINT);
    shapes.add(26, &format!("m0 17h{}l8 4h-{}", width - 64, width - 48), SHINE);
    shapes.add(26, &format!("m0 84h{}l10-6h-{}", width - 62, width - 42), SHADE);
    if is_hero {
        let length = middle - 32;
        shapes.add_both_sides(7, &format!("m0 39h{length}v8h-{length}"), STRIPE);
        shapes.add_both_sides(middle + 25, &format!("m0 39h{length}v8h-{length}"), STRIPE);
    } else {
        shapes.add_both_sides(160, "m0 38 20 3v2l-20-2", SHADE);
    }
    shapes.add(middle - 26, "m0 29-18-5q-10 26 0 52l18-5q-4-21 0-42", GLASS);
    shapes.add_both_sides(middle - 34, "m0 20h68l-12 6h-45", GLASS);
    shapes.windscreen(middle + 24);
    shapes.lights(width - 7);
    if is_hero {
        // The spoiler.
        shapes.add(14, "m0 12h11q-4 38 0 76h-11q-5-38 0-76", GLASS);
    }
}

fn lorry(shapes: &mut Shapes) {
    for x in [38, 74, 262] {
        shapes.axle(x);
    }
    shapes.mirrors(236);
    shapes.add(200, "m0 32h20v36h-20", RUBBER);
    shapes.add(214, "m8 14h44q28 0 28 28v16q0 28-28 28h-44q-8 0-8-8v-56q0-8 8-8", PAINT);
    shapes.add(220, "m0 24h18v52h-18", SHINE);
    shapes.windscreen(242);
    shapes.add(6, "m5 11h190l5 5v68l-5 5h-190l-5-5v-68z", PAINT);
    shapes.add(11, "m0 13h190v7h-190", SHINE);
    shapes.add(7, "m0 80h198v4l-4 4h-190l-4-4", SHADE);
    for x in [28, 50, 72, 94, 116, 186] {
        shapes.add(x, "m0 26h5v48h-5", SHADE);
    }
    shapes.lights(293);
}

fn bus(shapes: &mut Shapes, width: i32) {
    let side = width - 52;
    shapes.axle(60);
    shapes.axle(width - 84);
    shapes.mirrors(width - 50);
    shapes.add(
        6,
        &format!("m0 28q0-16 16-16h{side}q24 0 24 26v24q0 26-24 26h-{side}q-16 0-16-16z"),
        PAINT,
    );
    for x in (34..width - 80).step_by(33) {
        shapes.add_both_sides(x, "m0 16h27l-2 10h-23", GLASS);
    }
    // Roof hatches.
    for x in [66, width - 110] {
        shapes.add(x, "m0 39h44v28h-44", SHADE);
        shapes.add(x, "m0 35h44v28h-44", SHINE);
    }
    shapes.add(18, "m0 27 10 3v40l-10 3", GLASS);
    shapes.windscreen(width - 48);
    shapes.lights(width - 7);
}
