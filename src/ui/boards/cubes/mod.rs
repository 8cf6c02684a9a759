//! Clear 3D on a canvas, painted back to front.

mod sheet;

use std::f64::consts::PI;

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html::Canvas;
use leptos::prelude::*;
use unshuffle_art::arrows::{self, BLOCKER_PAINT, HINT_PAINT, IDEA_PAINT};
use unshuffle_art::cubes::{self, Camera, Reach};
use unshuffle_art::{shaped, sight};
use unshuffle_engine::{Input, Spot, clear};
use unshuffle_words::t;

use super::clear::{current, links};
use super::viewport::{Point, Viewport, point, within};
use super::{BoardState, Marks, grid, use_board};
use crate::browser::{self, clock};
use sheet::Sheet;

use crate::ui::next_frame;

const MOTION_MS: f64 = 320.0;
/// How far a piece that bumps presses into what stops it, in cells.
const DENT: f64 = 0.15;
/// Of the hidden pieces of a chain, only so many show through, since each takes a pass over all cubes.
const MOST_GHOSTS: usize = 6;
const GOLD: [u8; 3] = [255, 200, 70];

/// A piece that flies off or bumps, and the board that it does so on.
#[derive(Clone)]
struct Motion {
    board: clear::Board,
    piece: usize,
    leaves: bool,
    since: f64,
}

/// The view on its way to a hint.
#[derive(Clone, Copy)]
struct Turn {
    from: Camera,
    to: Camera,
    since: f64,
}

#[derive(Clone, Copy)]
struct Painter {
    state: BoardState,
    canvas: NodeRef<Canvas>,
    /// Of the board at its start, so that the view stays still while cubes leave.
    reach: Reach,
    /// The board at its start, if that is a picture to show at the end.
    shape: StoredValue<Option<clear::Board>>,
    motion: StoredValue<Option<Motion>>,
    turn: StoredValue<Option<Turn>>,
    is_asked: StoredValue<bool>,
    /// The style that puts a pointer on the hinted cube.
    pointer: RwSignal<Option<String>>,
}

#[component]
pub fn Cubes(start: clear::Board, on_press: Callback<Input>) -> impl IntoView {
    let state = use_board();
    let viewport = state.viewport;
    let is_shaped = shaped::is_shaped(&start);
    let painter = Painter {
        state,
        canvas: NodeRef::new(),
        reach: Reach::of(&start),
        shape: StoredValue::new(is_shaped.then_some(start)),
        motion: StoredValue::default(),
        turn: StoredValue::default(),
        is_asked: StoredValue::default(),
        pointer: RwSignal::default(),
    };
    Effect::watch(
        move || (current(state), state.marks.get()),
        move |(board, marks), before, _| {
            if let Some(board) = board {
                painter.follow(before.and_then(|(board, _)| board.clone()), board, *marks);
            }
        },
        true,
    );
    Effect::new(move || {
        viewport.current.track();
        state.taps.held.track();
        state.pointing.track();
        painter.ask();
    });
    // A sheet or a win takes room from the canvas, as a smaller window does.
    Effect::new(move || {
        if let Some(canvas) = painter.canvas.get() {
            browser::on_resize(&canvas, move || painter.ask());
        }
    });
    let on_down = move |event: PointerEvent| {
        viewport.on_down(&event);
        state.taps.on_down(&event, painter.pick(&event), viewport);
    };
    let on_click = move |event: MouseEvent| {
        let piece = painter.pick(&event);
        if let Some(piece) = piece.filter(|_| state.counts_as_a_tap(&event, piece, true)) {
            on_press.run(Input::Piece(piece));
        }
    };
    let pointer = painter.pointer;
    view! {
        <div class="tray clear solid" class:shaped=is_shaped style=grid((1, 1))>
            <div class="well">
                <canvas
                    node_ref=painter.canvas
                    role="img"
                    aria-label=t!("The cubes. The arrow keys turn them; Layers, in the menu or below, lists them to play.")
                    on:pointerdown=on_down
                    on:pointermove=move |event| viewport.on_move(&event, true)
                    on:pointerup=move |event| viewport.on_up(&event)
                    on:wheel=move |event| viewport.on_wheel(&event)
                    on:contextmenu=|event| event.prevent_default()
                    on:click=on_click
                ></canvas>
                <span class="hand" hidden=move || pointer.read().is_none() style=move || pointer.get().unwrap_or_default()></span>
            </div>
        </div>
    }
}

impl Painter {
    /// Starts whatever shows the step from `before` to `board`, and the marks on it.
    fn follow(self, before: Option<clear::Board>, board: &clear::Board, marks: Marks) {
        let since = clock::elapsed();
        let left = before.and_then(|before| {
            let (piece, _) = before.pieces().find(|(piece, _)| board.piece(*piece).is_none())?;
            Some(Motion { board: before, piece, leaves: true, since })
        });
        let bump = |piece| Motion { board: board.clone(), piece, leaves: false, since };
        let motion = left.or(marks.highlights.nudged.map(bump));
        self.motion.set_value(motion.filter(|_| browser::allows_motion()));

        let from = self.state.viewport.current.read_untracked().camera;
        let hinted = marks.hinted[0].filter(|_| marks.highlights.blocker.is_none());
        let turn =
            hinted.map(|piece| Turn { from, to: sight::camera_for(board, from, piece), since });
        self.turn.set_value(turn);
        if let Some(blocker) = marks.highlights.blocker.and_then(|piece| board.piece(piece)) {
            self.pan_to(board, blocker.head());
        }
        self.ask();
    }

    /// The width and height of the canvas in sides of a cube, before any zoom.
    fn cubes_in_view(self) -> Option<Point> {
        let frame = self.canvas.get_untracked()?.get_bounding_client_rect();
        let side = self.reach.side_within(frame.width(), frame.height());
        Some((frame.width() / side, frame.height() / side))
    }

    fn pan_to(self, board: &clear::Board, cell: Spot) {
        let viewport = self.state.viewport;
        let (x, y) =
            viewport.current.get_untracked().camera.place(board, cell, clear::Arrow::Up, 0.0);
        let Some((across, down)) = self.cubes_in_view() else { return };
        let corner = |by: f64| ((x + by) / across, (y + by) / down);
        if !viewport.show(corner(-0.8), corner(0.8)) {
            viewport.show(corner(0.0), corner(0.0));
        }
    }

    /// Takes the view a step toward the hint, unless the player has taken hold of it.
    fn turn_on(self, board: &clear::Board, hinted: Option<usize>) -> Option<()> {
        let viewport = self.state.viewport;
        let Turn { from, to, since } = self.turn.write_value().take()?;
        let part = (clock::elapsed() - since) / MOTION_MS;
        if part < 1.0 && from != to && browser::allows_motion() {
            let between = |from: f64, to: f64| from + (to - from) * part * (2.0 - part);
            let (yaw, pitch) = (between(from.yaw, to.yaw), between(from.pitch, to.pitch));
            viewport.current.write().camera = Camera { yaw, pitch };
            self.turn
                .set_value(Some(Turn { from, to, since }).filter(|_| !viewport.is_dragged.get()));
        } else {
            viewport.current.write().camera = to;
            self.pan_to(board, sight::open_side(board, to, hinted?)?.0);
        }
        Some(())
    }

    /// Paints at the next frame, once however often it is asked.
    fn ask(self) {
        if self.is_asked.try_update_value(|asked| std::mem::replace(asked, true)) == Some(false) {
            next_frame(move || {
                // The view may have gone with its puzzle since.
                if self.is_asked.try_set_value(false).is_none() {
                    self.paint();
                }
            });
        }
    }

    fn pick(self, event: &MouseEvent) -> Option<usize> {
        let (board, Viewport { zoom, pan, camera }) =
            (current(self.state)?, self.state.viewport.current.get());
        let (x, y) = within(&self.canvas.get()?.get_bounding_client_rect(), point(event));
        let (across, down) = self.cubes_in_view()?;
        let at = ((x - pan.0) * across / zoom, (y - pan.1) * down / zoom);
        cubes::faces(&board, camera, None)
            .iter()
            .rfind(|face| face.holds(at))
            .map(|face| face.piece)
    }

    /// The board of a motion that is under way, and how far its piece has gone.
    fn in_motion(self) -> Option<(clear::Board, (usize, f64))> {
        let Motion { board, piece, leaves, since } = self.motion.get_value()?;
        let part = Some((clock::elapsed() - since) / MOTION_MS).filter(|part| *part < 1.0)?;
        let far = match leaves {
            true => cubes::span(&board) * part * (0.3 + part),
            false => {
                (arrows::lane(&board, board.piece(piece)?).1 as f64 + DENT)
                    * js_sys::Math::sin(part * PI)
            }
        };
        self.ask();
        Some((board, (piece, far)))
    }

    fn paint(self) -> Option<()> {
        let board = current(self.state)?;
        let Marks { hinted: [hinted, _], highlights, .. } = self.state.marks.get();
        self.turn_on(&board, hinted);
        let seen = self.state.viewport.current.get();
        let sheet = Sheet::new(&self.canvas.get()?, seen, self.reach)?;
        let motion = self.in_motion();
        let is_over = motion.is_none() && board.pieces().next().is_none();
        let shape = self.shape.get_value().filter(|_| is_over);
        let drawn = motion.as_ref().map(|(board, _)| board).or(shape.as_ref()).unwrap_or(&board);

        let pointing = self.state.pointing.get();
        let paint_of = |piece| {
            let marks = [(hinted, HINT_PAINT), (highlights.blocker, BLOCKER_PAINT)];
            let mark = marks.into_iter().find(|(marked, _)| *marked == Some(piece));
            mark.map(|(_, paint)| paint)
                .or(pointing.subjects.contains(&piece).then_some(IDEA_PAINT))
        };
        for mut face in cubes::faces(drawn, seen.camera, motion.as_ref().map(|(_, shift)| *shift)) {
            let mark = paint_of(face.piece);
            face.paint = mark.unwrap_or(face.paint);
            if shape.is_some() {
                (face.paint, face.glyph) = (GOLD, None);
            }
            sheet.fill(&face, mark.is_some());
        }
        let is_hidden = |piece: &usize| sight::open_side(&board, seen.camera, *piece).is_none();
        let meant = pointing.subjects.iter().copied().filter(|_| hinted.is_none());
        for piece in meant.take(MOST_GHOSTS).chain(highlights.blocker).filter(is_hidden) {
            let dug_out = cubes::faces(&board, seen.camera, Some((piece, 0.0)));
            let paint = paint_of(piece).unwrap_or(BLOCKER_PAINT);
            dug_out
                .iter()
                .filter(|face| face.piece == piece)
                .for_each(|face| sheet.ghost(face, paint));
        }
        for cells in links(&board, &pointing).into_iter().filter(|_| hinted.is_none()) {
            let place = |&cell| seen.camera.place(&board, cell, clear::Arrow::Up, 0.0);
            sheet.line(place(&cells[0]), place(&cells[cells.len() - 1]));
        }
        if let Some(piece) = self.state.taps.held.get().and_then(|piece| board.piece(piece)) {
            let cells = arrows::lane(&board, piece).0.len();
            let place = |far| seen.camera.place(&board, piece.head(), piece.arrow, far as f64);
            sheet.beads(&mut (0..=cells + 1).map(place));
        }

        let is_still = self.turn.read_value().is_none();
        let side =
            hinted.filter(|_| is_still).and_then(|it| sight::open_side(&board, seen.camera, it));
        let pointer =
            side.map(|(cell, side)| sheet.placement(seen.camera.place(&board, cell, side, 0.5)));
        if *self.pointer.read() != pointer {
            self.pointer.set(pointer);
        }
        Some(())
    }
}
