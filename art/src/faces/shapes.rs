//! What the sets are drawn with.

use unshuffle_engine::pairs::Face;

pub const WHITE: &str = "#fff";
/// Kept clear inside a tile's edge, so that no face bleeds into its neighbour on a sheet.
const MARGIN: i32 = 4;
/// In a figure's own units: about one pixel on the smallest tile.
const OUTLINE: i32 = 4;

#[derive(Debug, Clone, Copy)]
pub enum Tile {
    Upright,
    OnItsSide,
}

impl Tile {
    pub fn size(self) -> (i32, i32) {
        self.choose((60, 80), (80, 60))
    }

    pub fn choose<T>(self, upright: T, on_its_side: T) -> T {
        match self {
            Self::Upright => upright,
            Self::OnItsSide => on_its_side,
        }
    }
}

pub fn line(colour: &str, weight: i32, path: &str) -> String {
    format!(r#"<path d="{path}" stroke="{colour}" stroke-width="{weight}"/>"#)
}

pub fn patch(colour: &str, path: &str) -> String {
    format!(r#"<path d="{path}" fill="{colour}"/>"#)
}

/// Strokes of a box of 100, stretched to `[left, top, width, height]`.
pub fn brush(strokes: &str, [x, y, wide, tall]: [i32; 4], colour: &str, weight: i32) -> String {
    format!(
        r#"<path d="{strokes}" transform="matrix({wide}e-2 0 0 {tall}e-2 {x} {y})" stroke="{colour}" stroke-width="{weight}"/>"#
    )
}

/// One element of a figure. Each starts with its colour.
#[derive(Clone, Copy)]
pub enum Layer {
    /// A filled path with an outline, which keeps pale colours visible on any tint.
    Body(&'static str, &'static str),
    /// A disc with an outline: its centre's x and y, and its radius.
    Ball(&'static str, i32, i32, i32),
    /// A filled path with no outline.
    Patch(&'static str, &'static str),
    /// A stroke of a weight. Its ends are round, so `h.1` makes a dot.
    Line(&'static str, i32, &'static str),
}

impl Layer {
    fn element(self) -> String {
        match self {
            Self::Body(colour, path) => patch(colour, path),
            Self::Ball(colour, x, y, radius) => {
                format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)
            }
            Self::Patch(colour, path) => {
                format!(r#"<path d="{path}" fill="{colour}" stroke="none"/>"#)
            }
            Self::Line(colour, weight, path) => line(colour, weight, path),
        }
    }
}

/// A picture about 100 units across.
pub struct Figure {
    /// Left, top, width and height of all that is painted, strokes included.
    pub bounds: [i32; 4],
    /// From back to front.
    pub layers: &'static [Layer],
}

impl Figure {
    /// Centred on the tile, as large as fits.
    pub fn draw(&self, tile: Tile, outline: &str) -> String {
        let [left, top, wide, tall] = self.bounds;
        let (width, height) = tile.size();
        let percent = (100 * (width - 2 * MARGIN) / wide).min(100 * (height - 2 * MARGIN) / tall);
        let x = (100 * width - (2 * left + wide) * percent) / 20;
        let y = (100 * height - (2 * top + tall) * percent) / 20;
        let layers: String = self.layers.iter().map(|layer| layer.element()).collect();
        format!(
            r#"<g transform="matrix({percent}e-2 0 0 {percent}e-2 {x}e-1 {y}e-1)" stroke="{outline}" stroke-width="{OUTLINE}">{layers}</g>"#
        )
    }
}

/// A face's place in `Face::all()`.
pub fn position(face: Face) -> usize {
    Face::all().take_while(|other| *other != face).count()
}
