//! A board's layers side by side on one grid, each with a row and a column for its headings.

use unshuffle_engine::Spot;
use unshuffle_engine::clear::Board;
use unshuffle_engine::column_name;

use crate::framing::PHONE;

#[derive(Clone, Copy)]
pub struct Slices {
    /// In cells, like `size`.
    pitch: (usize, usize),
    across: usize,
    /// 0 on a flat board, which has no headings.
    heading: usize,
    pub size: (usize, usize),
}

impl Slices {
    pub fn of(board: &Board) -> Self {
        let (depth, heading) = (board.depth(), usize::from(board.depth() > 1));
        let pitch = (board.width() + heading, board.height() + heading);
        let size = |across: usize| (across * pitch.0, depth.div_ceil(across) * pitch.1);
        let crowding = |&across: &usize| {
            let (width, height) = size(across);
            (width * PHONE.1 as usize).max(height * PHONE.0 as usize)
        };
        let across = (1..=depth).min_by_key(crowding).unwrap_or(1);
        Self { pitch, across, heading, size: size(across) }
    }

    /// A cell's row and column on the grid.
    pub fn place(self, Spot { row, column, layer }: Spot) -> (usize, usize) {
        let layer = usize::from(layer);
        (
            layer / self.across * self.pitch.1 + self.heading + usize::from(row),
            layer % self.across * self.pitch.0 + self.heading + usize::from(column),
        )
    }

    /// A path round each of these cells, whose side is 1.
    pub fn outline(self, cells: impl Iterator<Item = Spot>) -> String {
        cells.map(|cell| self.place(cell)).map(|(y, x)| format!("M{x} {y}h1v1h-1z")).collect()
    }

    /// The floor and the headings of each layer, as SVG in which a cell's side is 1.
    pub fn floors(self, board: &Board) -> String {
        let mut svg = String::new();
        let (width, height) = (board.width(), board.height());
        let text = |words: &dyn std::fmt::Display, row: usize, column: usize| {
            format!(r#"<text x="{column}.5" y="{row}.72">{words}</text>"#)
        };
        for layer in 0..(self.heading * board.depth()) as u8 {
            let (top, left) = self.place(Spot { row: 0, column: 0, layer });
            svg += &format!(r#"<path d="M{left} {top}h{width}v{height}h-{width}z"/>"#);
            svg += &text(&format!("L{layer}"), top - 1, left - 1);
            svg.extend((0..width).map(|at| text(&column_name(at as u8), top - 1, left + at)));
            svg.extend((0..height).map(|at| text(&(at + 1), top + at, left - 1)));
        }
        svg
    }
}
