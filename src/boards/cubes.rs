//! Clear 3D on a canvas, painted back to front.

use std::f64::consts::PI;

use leptos::ev::{MouseEvent, resize};
use leptos::html::Canvas;
use leptos::prelude::*;
use unshuffle_art::arrows::css;
use unshuffle_art::cubes::{self, Face, GLYPHS};
use unshuffle_engine::{Board, Input, clear};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::lens::{Sight, point, within};
use super::{Marks, Stage};
use crate::browser;
use crate::frame::Table;

const MOTION_MS: f64 = 320.0;
const INK: &str = "#2a1708";

/// A piece that flies off or bumps, and the board that it does so on.
#[derive(Clone)]
struct Motion {
    board: clear::Board,
    piece: usize,
    leaves: bool,
    since: f64,
}

#[derive(Clone, Copy)]
struct Painter {
    stage: Stage,
    canvas: NodeRef<Canvas>,
    motion: StoredValue<Option<Motion>>,
    is_asked: StoredValue<bool>,
}

pub fn view(stage: Stage, table: Table) -> AnyView {
    let (canvas, lens) = (NodeRef::new(), stage.lens);
    let painter = Painter { stage, canvas, motion: <_>::default(), is_asked: <_>::default() };
    Effect::new(move |before: Option<Option<clear::Board>>| {
        let (board, nudged) = (current(stage)?, stage.marks.get().nudged);
        let left = before.flatten().and_then(|before| {
            let (piece, _) = before.pieces().find(|(piece, _)| board.piece(*piece).is_none())?;
            Some((before, piece, true))
        });
        let moving = left.or(nudged.map(|piece| (board.clone(), piece, false)));
        let motion =
            |(board, piece, leaves)| Motion { board, piece, leaves, since: browser::now() };
        painter.motion.set_value(moving.filter(|_| browser::allows_motion()).map(motion));
        painter.ask();
        Some(board)
    });
    Effect::new(move || {
        lens.sight.track();
        if table.shows_cubes() {
            painter.ask();
            let listener = window_event_listener(resize, move |_| painter.ask());
            on_cleanup(move || listener.remove());
        }
    });
    let on_click = move |event: MouseEvent| {
        if let Some(piece) =
            untrack(|| painter.pick(&event)).filter(|_| !lens.was_gesture.get_value())
        {
            table.press(Input::Piece(piece));
        }
    };
    view! {
        <canvas
            node_ref=canvas
            role="img"
            aria-label="The cubes. The arrow keys turn them; the Layers button lists them to play."
            hidden=move || !table.shows_cubes()
            on:pointerdown=move |event| lens.on_down(&event)
            on:pointermove=move |event| lens.on_move(&event, true)
            on:pointerup=move |event| lens.on_up(&event)
            on:wheel=move |event| lens.on_wheel(&event)
            on:contextmenu=|event| event.prevent_default()
            on:click=on_click
        ></canvas>
    }
    .into_any()
}

fn current(stage: Stage) -> Option<clear::Board> {
    if let Board::Clear(board) = stage.board.get() { Some(board) } else { None }
}

impl Painter {
    /// Paints at the next frame, once however often it is asked.
    fn ask(self) {
        if self.is_asked.try_update_value(|asked| std::mem::replace(asked, true)) == Some(false) {
            request_animation_frame(move || {
                // The view may have gone with its puzzle since.
                if self.is_asked.try_set_value(false).is_none() {
                    untrack(|| self.paint());
                }
            });
        }
    }

    fn pick(self, event: &MouseEvent) -> Option<usize> {
        let (board, Sight { zoom, pan, camera }) =
            (current(self.stage)?, self.stage.lens.sight.get());
        let (x, y) = within(&self.canvas.get()?.get_bounding_client_rect(), point(event));
        let scale = cubes::span(&board) / zoom;
        let at = ((x - pan.0) * scale, (y - pan.1) * scale);
        cubes::faces(&board, camera, None)
            .iter()
            .rfind(|face| face.holds(at))
            .map(|face| face.piece)
    }

    fn paint(self) -> Option<()> {
        let (mut board, mut shifted) = (current(self.stage)?, None);
        if let Some(motion) = self.motion.get_value() {
            let part = (browser::now() - motion.since) / MOTION_MS;
            if part < 1.0 {
                let far = cubes::span(&board) * part * (0.3 + part);
                shifted =
                    Some((motion.piece, if motion.leaves { far } else { (part * PI).sin() / 5.0 }));
                board = motion.board;
                self.ask();
            }
        }
        let sight = self.stage.lens.sight.get();
        let sheet = Sheet::new(&self.canvas.get()?, sight, cubes::span(&board))?;
        let faces = cubes::faces(&board, sight.camera, shifted);
        let glyphs = GLYPHS.map(|path| Path2d::new_with_path_string(path).ok());
        for face in &faces {
            sheet.fill(face, face.glyph.and_then(|glyph| glyphs[glyph].as_ref()));
        }
        let Marks { hinted: [hinted, _], blocker, .. } = self.stage.marks.get();
        for (piece, colour) in [(hinted, "#4fe0c3"), (blocker, "#ff5238")] {
            let is_marked = |face: &&Face| Some(face.piece) == piece;
            // A marked piece that is buried shows through what hides it.
            let buried = piece.filter(|_| !faces.iter().any(|face| is_marked(&face)));
            let dug = buried.map(|piece| cubes::faces(&board, sight.camera, Some((piece, 0.0))));
            for face in dug.as_ref().unwrap_or(&faces).iter().filter(is_marked) {
                sheet.outline(face, colour);
            }
        }
        Some(())
    }
}

/// A cleared canvas, with the pixels of a cube's side and of the board's centre.
struct Sheet {
    pen: CanvasRenderingContext2d,
    side: f64,
    centre: (f64, f64),
}

impl Sheet {
    fn new(canvas: &HtmlCanvasElement, Sight { zoom, pan, .. }: Sight, span: f64) -> Option<Self> {
        let pixels =
            (f64::from(canvas.client_width()) * window().device_pixel_ratio().min(2.0)).round();
        if canvas.width() != pixels as u32 || canvas.height() != pixels as u32 {
            canvas.set_width(pixels as u32);
            canvas.set_height(pixels as u32);
        }
        let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        pen.reset_transform().ok()?;
        pen.clear_rect(0.0, 0.0, pixels, pixels);
        let centre = (pixels * (0.5 + pan.0), pixels * (0.5 + pan.1));
        Some(Self { pen, side: pixels * zoom / span, centre })
    }

    fn enter(&self, face: &Face) {
        let [a, b, c, d, e, f] = face.matrix.map(|part| part * self.side);
        self.pen.set_transform(a, b, c, d, e + self.centre.0, f + self.centre.1).ok();
    }

    fn fill(&self, face: &Face, glyph: Option<&Path2d>) {
        let (pen, [left, top, width, height]) = (&self.pen, face.panel);
        self.enter(face);
        pen.set_fill_style_str(&css(face.colour.map(|level| level / 2)));
        pen.fill_rect(-50.3, -50.3, 100.6, 100.6);
        pen.set_fill_style_str(&css(face.colour));
        pen.fill_rect(left, top, width, height);
        if let Some(glyph) = glyph {
            pen.set_fill_style_str(INK);
            pen.fill_with_path_2d(glyph);
        }
    }

    fn outline(&self, face: &Face, colour: &str) {
        self.enter(face);
        for (width, colour) in [(14.0, INK), (8.0, colour)] {
            self.pen.set_line_width(width);
            self.pen.set_stroke_style_str(colour);
            self.pen.stroke_rect(-46.0, -46.0, 92.0, 92.0);
        }
    }
}
