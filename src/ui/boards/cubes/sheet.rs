//! Drawing on the canvas. A point is in sides of a cube, from the board's centre.

use leptos::prelude::window;
use unshuffle_art::arrows::{INK, css};
use unshuffle_art::cubes::{Face, GLYPHS, Reach};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use crate::ui::boards::decimal;
use crate::ui::boards::viewport::{Point, Viewport};

const WHITE: &str = "#fff";
/// How much a ghost hides of the cubes in front of it.
const GHOST_OPACITY: f64 = 0.63;

/// A cleared canvas, with the pixels of a cube's side and of the board's centre.
pub struct Sheet {
    pen: CanvasRenderingContext2d,
    glyphs: [Option<Path2d>; GLYPHS.len()],
    pixels: Point,
    side: f64,
    centre: Point,
}

impl Sheet {
    pub fn new(canvas: &HtmlCanvasElement, seen: Viewport, reach: Reach) -> Option<Self> {
        let ratio = window().device_pixel_ratio().min(2.0);
        let [width, height] = [canvas.client_width(), canvas.client_height()]
            .map(|it| (f64::from(it) * ratio).round());
        if canvas.width() != width as u32 || canvas.height() != height as u32 {
            canvas.set_width(width as u32);
            canvas.set_height(height as u32);
        }
        let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        pen.reset_transform().ok()?;
        pen.clear_rect(0.0, 0.0, width, height);
        let glyphs = GLYPHS.map(|path| Path2d::new_with_path_string(path).ok());
        let centre = (width * (0.5 + seen.pan.0), height * (0.5 + seen.pan.1));
        let side = seen.zoom * reach.side_within(width, height);
        Some(Self { pen, glyphs, pixels: (width, height), side, centre })
    }

    /// A point, as a style.
    pub fn placement(&self, (x, y): Point) -> String {
        let left = 100.0 * (x * self.side + self.centre.0) / self.pixels.0;
        let top = 100.0 * (y * self.side + self.centre.1) / self.pixels.1;
        format!("left:{}%;top:{}%", decimal(left), decimal(top))
    }

    fn enter(&self, matrix: [f64; 6]) {
        let [a, b, c, d, e, f] = matrix.map(|part| part * self.side);
        self.pen.set_transform(a, b, c, d, e + self.centre.0, f + self.centre.1).ok();
    }

    fn square(&self, half: f64, colour: &str) {
        self.pen.set_fill_style_str(colour);
        self.pen.fill_rect(-half, -half, 2.0 * half, 2.0 * half);
    }

    /// A marked face has a white rim and a white arrow.
    pub fn fill(&self, face: &Face, is_marked: bool) {
        let [left, top, width, height] = face.panel;
        self.enter(face.matrix);
        self.square(50.3, &css(face.seam()));
        if is_marked {
            self.square(47.0, WHITE);
            self.square(39.0, &css(face.paint));
        } else {
            self.pen.set_fill_style_str(&css(face.colour()));
            self.pen.fill_rect(left, top, width, height);
        }
        if let Some(glyph) = face.glyph.and_then(|glyph| self.glyphs[glyph].as_ref()) {
            self.pen.set_fill_style_str(if is_marked { WHITE } else { INK });
            self.pen.fill_with_path_2d(glyph);
        }
    }

    /// A line with an edge, through whatever hides it.
    pub fn line(&self, from: Point, to: Point) {
        self.enter([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
        self.pen.begin_path();
        self.pen.move_to(from.0, from.1);
        self.pen.line_to(to.0, to.1);
        for (width, colour) in [(0.14, INK), (0.07, WHITE)] {
            self.pen.set_line_width(width);
            self.pen.set_stroke_style_str(colour);
            self.pen.stroke();
        }
    }

    /// A face of a marked piece that lies behind other cubes.
    pub fn ghost(&self, face: &Face, paint: [u8; 3]) {
        self.enter(face.matrix);
        self.pen.set_global_alpha(GHOST_OPACITY);
        self.square(50.0, &css(paint));
        self.pen.set_global_alpha(1.0);
        self.pen.set_line_width(6.0);
        self.pen.set_stroke_style_str(WHITE);
        self.pen.stroke_rect(-47.0, -47.0, 94.0, 94.0);
    }

    /// A mark at each point, through whatever hides it.
    pub fn beads(&self, points: &mut dyn Iterator<Item = Point>) {
        for (x, y) in points {
            self.enter([0.01, 0.01, -0.01, 0.01, x, y]);
            self.square(13.0, INK);
            self.square(9.0, WHITE);
        }
    }
}
