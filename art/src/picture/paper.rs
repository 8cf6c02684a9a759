//! What paper adds to a board: headings for its rows and columns, and the names that they give.

use unshuffle_engine::column_name;
use unshuffle_engine::{Spot, mahjong};

use super::{Ground, Picture};
use crate::arrows::INK;

/// The room for headings above and beside a grid of cells whose side is 100.
pub(super) const HEADER: i32 = 72;
const LETTERS: usize = 26;

/// A heading, and where the middle of its row or column lies.
pub(super) type Heading = (i32, String);

/// Mahjong tiles lie at half steps too, so only the lines that have a tile on them get a heading.
pub struct TileNames {
    rows: Vec<u8>,
    columns: Vec<u8>,
}

impl TileNames {
    pub fn of(board: &mahjong::Board) -> Self {
        let lines = |part: fn(Spot) -> u8| {
            let mut lines: Vec<_> = board.tiles().map(|(_, tile)| part(tile.at)).collect();
            lines.sort_unstable();
            lines.dedup();
            lines
        };
        Self { rows: lines(|at| at.row), columns: lines(|at| at.column) }
    }

    pub(super) fn row(&self, row: u8) -> String {
        (self.rows.partition_point(|&other| other < row) + 1).to_string()
    }

    /// `A` to `Z`, and then `AA`.
    pub(super) fn column(&self, column: u8) -> String {
        let index = self.columns.partition_point(|&other| other < column);
        let letters = (index / LETTERS).checked_sub(1).into_iter().chain([index % LETTERS]);
        letters.map(|letter| column_name(letter as u8)).collect()
    }

    /// As it is printed on the tile, which stands in its layer's own picture.
    pub fn name(&self, at: Spot) -> String {
        self.column(at.column) + &self.row(at.row)
    }
}

impl Picture {
    pub(super) fn header(&self) -> i32 {
        HEADER * self.unit / 100
    }

    /// Writes headings above and to the left of `origin`.
    pub(super) fn headings(
        &mut self,
        (x, y): (i32, i32),
        columns: Vec<Heading>,
        rows: Vec<Heading>,
    ) {
        let (away, size) = (self.header() * 5 / 9, self.unit * 2 / 5);
        columns.into_iter().for_each(|(at, text)| self.label(text, (x + at, y - away), size, INK));
        rows.into_iter().for_each(|(at, text)| self.label(text, (x - away, y + at), size, INK));
    }

    pub(super) fn layer_heading(&mut self, (x, y): (i32, i32), layer: u8) {
        let away = self.header() * 5 / 9;
        self.label(format!("L{layer}"), (x - away, y - away), self.unit * 2 / 5, "#0b6b5d");
    }

    /// Rules and heads a grid of these columns and rows, whose cells have this width and height. It
    /// lies `margin` inside its headings.
    pub(super) fn grid(
        &mut self,
        origin: (i32, i32),
        (columns, rows): (usize, usize),
        pitch: (i32, i32),
        margin: i32,
    ) {
        let (x, y) = (origin.0 + margin, origin.1 + margin);
        let (width, height) = (columns as i32 * pitch.0, rows as i32 * pitch.1);
        let upright = (1..columns as i32).map(|at| format!("M{} {y}v{height}", x + at * pitch.0));
        let level = (1..rows as i32).map(|at| format!("M{x} {}h{width}", y + at * pitch.1));
        let lines: String = upright.chain(level).collect();
        self.body += &format!(r##"<path d="{lines}" stroke="#ccc" stroke-width="2"/>"##);
        self.rectangle([x, y, width, height], 0, r##"fill="none" stroke="#666" stroke-width="4""##);
        let middle = |index: usize, pitch: i32| margin + index as i32 * pitch + pitch / 2;
        let columns = (0..columns).map(|at| (middle(at, pitch.0), column_name(at as u8).into()));
        let rows = (0..rows).map(|at| (middle(at, pitch.1), (at + 1).to_string()));
        self.headings(origin, columns.collect(), rows.collect());
    }

    /// On paper, puts such a grid under all that has been drawn.
    pub(super) fn lay_on_grid(&mut self, cells: (usize, usize), pitch: (i32, i32), margin: i32) {
        if self.ground == Ground::Paper {
            let (drawn, header) = (std::mem::take(&mut self.body), self.header());
            self.grid((header, header), cells, pitch, margin);
            self.body += &format!(r#"<g transform="translate({header} {header})">{drawn}</g>"#);
            self.size = (self.size.0 + header, self.size.1 + header);
        }
    }
}
