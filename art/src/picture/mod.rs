//! Any board as a still picture, for thumbnails, print, files and link previews.

mod arrows;
mod legend;
mod pairs;
mod paper;
mod sliding;

use std::fmt;

pub use legend::Symbol;
pub use paper::TileNames;
use unshuffle_engine::Board;

use crate::lettering;

const RIM: i32 = 18;

/// What a board is drawn on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// The wooden tray of the page.
    Tray,
    /// The same for other programs, whose importers know only shapes: each is written out where it stands.
    File,
    /// White, with the headings that a printed key refers to, and layers side by side.
    Paper,
}

/// `Display` writes a whole SVG document. No text of a user's is in it.
pub struct Picture {
    /// The well's width and height; a cell is 100.
    size: (i32, i32),
    ground: Ground,
    /// The shorter side of its smallest piece.
    unit: i32,
    floor: &'static str,
    body: String,
}

impl Picture {
    fn empty(ground: Ground) -> Self {
        Self { size: (100, 100), ground, unit: 100, floor: "#3d2615", body: String::new() }
    }

    pub fn new(board: &Board, ground: Ground) -> Self {
        let mut picture = Self::empty(ground);
        match board {
            Board::Tiles(board) => sliding::tiles(&mut picture, board),
            Board::Blocks(blocks) => sliding::blocks(&mut picture, blocks, board.game()),
            Board::Clear(arrows) => arrows::draw(&mut picture, arrows, board.game()),
            Board::Mahjong(board) => pairs::mahjong(&mut picture, board),
            Board::Connect(board) => pairs::connect(&mut picture, board),
        }
        picture
    }

    /// Its width and height in pieces, which tells how small it can be printed.
    pub fn pieces_across_and_down(&self) -> (i32, i32) {
        (self.size.0 / self.unit, self.size.1 / self.unit)
    }

    fn rectangle(&mut self, [x, y, width, height]: [i32; 4], radius: i32, paint: &str) {
        self.body += &format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
        );
    }

    /// A piece with body, over `[left, top, width, height]`.
    fn block(&mut self, [x, y, width, height]: [i32; 4], radius: i32, colour: &str) {
        let (paint, outline) =
            (format!(r#"fill="{colour}""#), [x + 5, y + 5, width - 10, height - 10]);
        self.rectangle(outline, radius, &paint);
        self.rectangle(outline, radius, r##"fill-opacity=".3" stroke="#2a1708" stroke-width="2""##);
        self.rectangle([x + 6, y + 6, width - 12, height - 17], radius, &paint);
    }

    fn wall(&mut self, (x, y): (i32, i32)) {
        self.block([x, y, 100, 100], 8, "#6f6a66");
        self.body += &format!(
            r##"<path d="M{x} {y}m28 26l44 44m0-44-44 44" stroke="#3c3835" stroke-width="8"/>"##
        );
    }

    fn label(&mut self, text: impl fmt::Display, (x, y): (i32, i32), size: i32, colour: &str) {
        // Importers and link previews have no font.
        if self.ground != Ground::Paper {
            self.body += &lettering::word(&text.to_string(), (x, y), size * 25 / 6, colour);
            return;
        }
        self.body += &format!(
            r#"<text x="{x}" y="{}" font-size="{size}" fill="{colour}">{text}</text>"#,
            y + size / 3
        );
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size: (width, height), body, .. } = self;
        let ground = match self.ground {
            Ground::Tray | Ground::File => format!(
                r##"<rect x="-11" y="-11" width="{}" height="{}" rx="24" fill="{}" stroke="#86582f" stroke-width="14"/>"##,
                width + 22,
                height + 22,
                self.floor
            ),
            Ground::Paper => String::new(),
        };
        let (outer_width, outer_height) = (width + 2 * RIM, height + 2 * RIM);
        let size = match self.ground {
            Ground::File => format!(r#" width="{outer_width}" height="{outer_height}""#),
            Ground::Tray | Ground::Paper => String::new(),
        };
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg"{size} viewBox="-{RIM} -{RIM} {outer_width} {outer_height}" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" font-weight="700" text-anchor="middle">{ground}{body}</svg>"#,
        )
    }
}
