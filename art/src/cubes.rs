//! Clear 3D as lit faces in an orthographic view. A cube's side is 1, and the board's centre is
//! the origin.

use unshuffle_engine::Spot;
use unshuffle_engine::clear::{Arrow, Board};

use crate::arrows::{BY_ARROW, GLYPH};

/// Right and down on the screen, and toward the viewer.
pub(crate) type Vector = [f64; 3];

/// From the upper left, and in front.
const LIGHT: Vector = [-0.42, -0.68, 0.6];
/// The seam round a piece, in hundredths of a side.
const SEAM: f64 = 3.5;

/// What a face shows of its arrow, in hundredths of a side: along the face, out of it, or into it.
pub const GLYPHS: [&str; 3] = [
    GLYPH,
    "M0-27a27 27 0 1 0 .1 0M0-20a20 20 0 1 1-.1 0M0-11a11 11 0 1 0 .1 0",
    "M0-27a27 27 0 1 0 .1 0M0-20a20 20 0 1 1-.1 0M0-5 9-14 14-9 5 0 14 9 9 14 0 5-9 14-14 9-5 0-14-9-9-14Z",
];

/// In radians.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    pub yaw: f64,
    pub pitch: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { yaw: 0.6, pitch: 0.55 }
    }
}

impl Camera {
    /// The greatest pitch, up or down.
    pub const STEEPEST: f64 = 1.57;

    /// Where one step by an arrow leads.
    pub(crate) fn project(self, arrow: Arrow) -> Vector {
        let ([south, east, down], (sin, cos)) = (arrow.step().map(f64::from), sin_cos(self.yaw));
        let (forward, (tilt, upright)) = (east * sin + south * cos, sin_cos(self.pitch));
        [east * cos - south * sin, forward * tilt + down * upright, forward * upright - down * tilt]
    }

    /// Where one row, one column and one layer on lead.
    pub(crate) fn axes(self) -> [Vector; 3] {
        [Arrow::South, Arrow::East, Arrow::Down].map(|axis| self.project(axis))
    }

    /// Where on the screen the point is that lies `far` cells from a cell's centre.
    pub fn place(self, board: &Board, cell: Spot, way: Arrow, far: f64) -> (f64, f64) {
        let (centre, way) = (centre(board, self.axes(), cell), self.project(way));
        (centre[0] + far * way[0], centre[1] + far * way[1])
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn sin_cos(angle: f64) -> (f64, f64) {
    angle.sin_cos()
}

/// Wasm has no instruction for these, and the browser's cost no download.
#[cfg(target_arch = "wasm32")]
fn sin_cos(angle: f64) -> (f64, f64) {
    (js_sys::Math::sin(angle), js_sys::Math::cos(angle))
}

fn centre(board: &Board, axes: [Vector; 3], cell: Spot) -> Vector {
    let middle = [board.height(), board.width(), board.depth()].map(|side| (side - 1) as f64 / 2.0);
    let place = <[u8; 3]>::from(cell).map(f64::from);
    let part =
        |part: usize| (0..3).map(|axis| (place[axis] - middle[axis]) * axes[axis][part]).sum();
    [part(0), part(1), part(2)]
}

/// One visible side of one cell.
pub struct Face {
    pub piece: usize,
    /// The matrix `a b c d e f` that takes the square from −50 to 50 onto the screen.
    pub matrix: [f64; 6],
    /// The left, top, width and height of the coloured part; a long piece has no seam within.
    pub panel: [f64; 4],
    pub paint: [u8; 3],
    light: f64,
    /// An index into [`GLYPHS`].
    pub glyph: Option<usize>,
    nearness: f64,
}

impl Face {
    /// Its paint in the light that falls on it.
    pub fn colour(&self) -> [u8; 3] {
        self.in_light(self.light)
    }

    /// The same for the seam round it.
    pub fn seam(&self) -> [u8; 3] {
        self.in_light(self.light - 1.5)
    }

    /// Above 0, light whitens the paint. Below, it deepens the weak channels most, since darkening
    /// all alike would make mud of it.
    fn in_light(&self, light: f64) -> [u8; 3] {
        self.paint.map(f64::from).map(|level| {
            let lacking = 255.0 - level;
            let change = if light > 0.0 { 0.6 * lacking } else { 0.14 * level + 0.22 * lacking };
            (level + light * change) as u8
        })
    }

    pub fn holds(&self, (x, y): (f64, f64)) -> bool {
        let [a, b, c, d, e, f] = self.matrix;
        let (x, y, half) = (x - e, y - f, 50.0 * (a * d - b * c).abs());
        (x * d - y * c).abs() <= half && (y * a - x * b).abs() <= half
    }
}

/// The width of a view that holds the board from every side.
pub fn span(board: &Board) -> f64 {
    ((board.width().pow(2) + board.height().pow(2) + board.depth().pow(2)) as f64).sqrt()
}

/// How far the cubes may reach across a view and up it, as they are turned.
#[derive(Debug, Clone, Copy)]
pub struct Reach {
    across: f64,
    up: f64,
}

impl Reach {
    pub fn of(board: &Board) -> Self {
        let sides = [board.height(), board.width(), board.depth()];
        let mut reach = Self { across: 1.0, up: 1.0 };
        for cell in crate::shaped::cells(board) {
            let place = <[u8; 3]>::from(cell).map(usize::from);
            // In half cubes, to the cell's furthest corner.
            let far = |axis: usize| ((2 * place[axis] + 1).abs_diff(sides[axis]) + 1).pow(2) as f64;
            reach.across = reach.across.max((far(0) + far(1)).sqrt());
            reach.up = reach.up.max((far(0) + far(1) + far(2)).sqrt());
        }
        reach
    }

    /// The side of a cube in the largest view that fits a box.
    pub fn side_within(self, width: f64, height: f64) -> f64 {
        (width / self.across).min(height / self.up)
    }
}

/// The faces that can be seen, furthest first. `shifted` is a piece, and how many cells it has gone
/// along its arrow.
pub fn faces(board: &Board, camera: Camera, shifted: Option<(usize, f64)>) -> Vec<Face> {
    let ways = Arrow::ALL.map(|arrow| camera.project(arrow));
    let axes = camera.axes();
    let is_shifted = |piece| shifted.is_some_and(|(moved, _)| moved == piece);
    let mut faces = Vec::new();
    for (index, piece) in board.pieces() {
        let shift = shifted.filter(|_| is_shifted(index)).map_or(0.0, |(_, shift)| shift);
        for (&cell, side) in piece.cells.iter().flat_map(|it| Arrow::ALL.map(|side| (it, side))) {
            let normal = ways[side as usize];
            let hides = |other| other == index || !(is_shifted(other) || is_shifted(index));
            if normal[2] < 0.01 || board.piece_at(side.beside(cell)).is_some_and(hides) {
                continue;
            }
            let (centre, out) = (centre(board, axes, cell), ways[piece.arrow as usize]);
            let centre = [0, 1, 2].map(|part| centre[part] + shift * out[part]);
            // The face's own x axis follows the arrow where it can.
            let axis = |arrow: Arrow| arrow as usize / 2;
            let is_along = axis(piece.arrow) != axis(side);
            let x = if is_along { piece.arrow } else { Arrow::ALL[(axis(side) + 1) % 3 * 2] };
            let y = Arrow::ALL[(3 - axis(side) - axis(x)) * 2];
            let [left, right, top, bottom] = [x.opposite(), x, y.opposite(), y].map(|way| {
                if board.piece_at(way.beside(cell)) == Some(index) { 50.5 } else { 50.0 - SEAM }
            });
            let ([a, b, _], [c, d, _]) = (ways[x as usize], ways[y as usize]);
            let [e, f] = [0, 1].map(|part| centre[part] + normal[part] / 2.0);
            let lit: f64 = (0..3).map(|part| normal[part] * LIGHT[part]).sum();
            let glyph = if is_along { 0 } else { 1 + usize::from(piece.arrow != side) };
            faces.push(Face {
                piece: index,
                matrix: [a / 100.0, b / 100.0, c / 100.0, d / 100.0, e, f],
                panel: [-left, -top, left + right, top + bottom],
                paint: BY_ARROW[piece.arrow as usize],
                light: 1.5 * lit.max(0.0) - 1.0,
                glyph: (cell == piece.head() || piece.is_straight()).then_some(glyph),
                nearness: centre[2],
            });
        }
    }
    faces.sort_unstable_by(|a, b| a.nearness.total_cmp(&b.nearness));
    faces
}
