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

use super::viewport::{Viewport, point, within};
use super::{BoardView, Interaction, Marks};
use crate::browser;
use crate::ui::effect;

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
    board_view: BoardView,
    canvas: NodeRef<Canvas>,
    motion: StoredValue<Option<Motion>>,
    is_asked: StoredValue<bool>,
    /// The style that puts a lesson's hand on the hinted cube.
    hand: RwSignal<Option<String>>,
}

pub fn view(board_view: BoardView, interaction: Interaction) -> AnyView {
    let canvas = NodeRef::new();
    let viewport = board_view.viewport;
    let hand = RwSignal::new(None);
    let painter =
        Painter { board_view, canvas, motion: <_>::default(), is_asked: <_>::default(), hand };
    let mut last_board: Option<clear::Board> = None;
    effect(move || {
        let Some(board) = current(board_view) else { return };
        let nudged = board_view.marks.get().highlights.nudged;
        let left = last_board.take().and_then(|before| {
            let (piece, _) = before.pieces().find(|(piece, _)| board.piece(*piece).is_none())?;
            Some((before, piece, true))
        });
        let moving = left.or(nudged.map(|piece| (board.clone(), piece, false)));
        let motion = |(board, piece, leaves)| Motion {
            board,
            piece,
            leaves,
            since: browser::clock::elapsed(),
        };
        painter.motion.set_value(moving.filter(|_| browser::allows_motion()).map(motion));
        painter.ask();
        last_board = Some(board);
    });
    effect(move || {
        viewport.current.track();
        if interaction.shows_cubes.get() {
            painter.ask();
            let listener = window_event_listener(resize, move |_| painter.ask());
            on_cleanup(move || listener.remove());
        }
    });
    let on_click = move |event: MouseEvent| {
        if let Some(piece) =
            untrack(|| painter.pick(&event)).filter(|_| !viewport.was_gesture.get_value())
        {
            interaction.press.run(Input::Piece(piece));
        }
    };
    view! {
        <canvas
            node_ref=canvas
            role="img"
            aria-label="The cubes. The arrow keys turn them; Layers, in the menu or below, lists them to play."
            hidden=move || !interaction.shows_cubes.get()
            on:pointerdown=move |event| viewport.on_down(&event)
            on:pointermove=move |event| viewport.on_move(&event, true)
            on:pointerup=move |event| viewport.on_up(&event)
            on:wheel=move |event| viewport.on_wheel(&event)
            on:contextmenu=|event| event.prevent_default()
            on:click=on_click
        ></canvas>
        <span class="hand" hidden=move || hand.read().is_none() || !interaction.shows_cubes.get() style=move || hand.get().unwrap_or_default()></span>
    }
    .into_any()
}

fn current(board_view: BoardView) -> Option<clear::Board> {
    if let Board::Clear(board) = board_view.board.get() { Some(board) } else { None }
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
        let (board, Viewport { zoom, pan, camera }) =
            (current(self.board_view)?, self.board_view.viewport.current.get());
        let (x, y) = within(&self.canvas.get()?.get_bounding_client_rect(), point(event));
        let scale = cubes::span(&board) / zoom;
        let at = ((x - pan.0) * scale, (y - pan.1) * scale);
        cubes::faces(&board, camera, None)
            .iter()
            .rfind(|face| face.holds(at))
            .map(|face| face.piece)
    }

    fn paint(self) -> Option<()> {
        let (mut board, mut shifted) = (current(self.board_view)?, None);
        if let Some(motion) = self.motion.get_value() {
            let part = (browser::clock::elapsed() - motion.since) / MOTION_MS;
            if part < 1.0 {
                let far = cubes::span(&board) * part * (0.3 + part);
                shifted =
                    Some((motion.piece, if motion.leaves { far } else { (part * PI).sin() / 5.0 }));
                board = motion.board;
                self.ask();
            }
        }
        let seen = self.board_view.viewport.current.get();
        let sheet = Sheet::new(&self.canvas.get()?, seen, cubes::span(&board))?;
        let faces = cubes::faces(&board, seen.camera, shifted);
        let glyphs = GLYPHS.map(|path| Path2d::new_with_path_string(path).ok());
        for face in &faces {
            sheet.fill(face, face.glyph.and_then(|glyph| glyphs[glyph].as_ref()));
        }
        let Marks { hinted: [hinted, _], highlights } = self.board_view.marks.get();
        let in_front = faces.iter().rfind(|face| Some(face.piece) == hinted);
        let hand = in_front.map(|face| sheet.placement(face));
        if *self.hand.read() != hand {
            self.hand.set(hand);
        }
        for (piece, colour) in [(hinted, "#4fe0c3"), (highlights.blocker, "#ff5238")] {
            let is_marked = |face: &&Face| Some(face.piece) == piece;
            // A marked piece that is buried shows through what hides it.
            let buried = piece.filter(|_| !faces.iter().any(|face| is_marked(&face)));
            let dug = buried.map(|piece| cubes::faces(&board, seen.camera, Some((piece, 0.0))));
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
    pixels: f64,
    side: f64,
    centre: (f64, f64),
}

impl Sheet {
    fn new(
        canvas: &HtmlCanvasElement,
        Viewport { zoom, pan, .. }: Viewport,
        span: f64,
    ) -> Option<Self> {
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
        Some(Self { pen, pixels, side: pixels * zoom / span, centre })
    }

    /// The middle of a face, as a style.
    fn placement(&self, face: &Face) -> String {
        let percent =
            |offset: f64, centre: f64| (100.0 * (offset * self.side + centre) / self.pixels) as i32;
        let [.., x, y] = face.matrix;
        format!("left:{}%;top:{}%", percent(x, self.centre.0), percent(y, self.centre.1))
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
