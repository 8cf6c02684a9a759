//! The grid that a sketch is drawn on, one layer at a time, by pointer or by keys.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use unshuffle_engine::Spot;
use unshuffle_words::t;

use super::super::checkbox::Checkbox;
use super::drafts::Drafts;
use crate::model::studio::draft::{Cell, Draft, Sketch};
use crate::ui::boards::grid;

#[derive(Clone, Copy)]
pub struct Canvas {
    sketch: Memo<Sketch>,
    drafts: Drafts,
    element: NodeRef<Div>,
    /// A stroke is one step to undo, so it stays here until the pointer is lifted.
    stroke: RwSignal<Option<Stroke>>,
    cursor: RwSignal<Cell>,
    chosen_layer: RwSignal<u8>,
    is_mirrored: RwSignal<bool>,
    has_half_steps: RwSignal<bool>,
}

#[derive(Clone)]
struct Stroke {
    sketch: Sketch,
    /// One that begins on a filled place clears all that it meets.
    is_filling: bool,
}

impl Canvas {
    pub fn new(sketch: Memo<Sketch>, drafts: Drafts) -> Self {
        Self {
            sketch,
            drafts,
            element: NodeRef::new(),
            stroke: RwSignal::new(None),
            cursor: <_>::default(),
            chosen_layer: <_>::default(),
            is_mirrored: <_>::default(),
            has_half_steps: <_>::default(),
        }
    }

    fn layer(self) -> u8 {
        self.chosen_layer.get().min(self.sketch.read().sides[2].saturating_sub(1))
    }

    fn step(self) -> u8 {
        if self.has_half_steps.get() { 1 } else { self.sketch.read().span() }
    }

    fn spot(self) -> Spot {
        let ([row, column], [last_row, last_column]) =
            (self.cursor.get(), self.sketch.read().last_place());
        Spot { row: row.min(last_row), column: column.min(last_column), layer: self.layer() }
    }

    /// Where a tile or a cell lies whose middle is nearest to the pointer.
    fn place_under(self, event: &PointerEvent) -> Option<Cell> {
        let area = self.element.get()?.get_bounding_client_rect();
        let sketch = self.sketch.read();
        let parts = [
            (f64::from(event.client_y()) - area.y()) / area.height(),
            (f64::from(event.client_x()) - area.x()) / area.width(),
        ];
        Some([0, 1].map(|axis| {
            let corner =
                (parts[axis] * f64::from(sketch.sides[axis]) - 0.5) * f64::from(sketch.span());
            let steps = (corner / f64::from(self.step())).round() as u8;
            steps.saturating_mul(self.step()).min(sketch.last_place()[axis])
        }))
    }

    fn begin_stroke(self) {
        let sketch = self.sketch.get();
        let is_filling = !sketch.is_taken(self.spot());
        self.stroke.set(Some(Stroke { sketch, is_filling }));
        self.paint();
    }

    fn paint(self) {
        let spot = self.spot();
        if let Some(Stroke { sketch, is_filling }) = self.stroke.write().as_mut() {
            sketch.paint(spot, *is_filling);
            if self.is_mirrored.get() {
                sketch.paint(sketch.mirrored(spot), *is_filling);
            }
        }
    }

    /// Goes there step by step, so that a quick stroke has no gaps.
    fn move_to(self, to: Cell) {
        while let at = self.cursor.get()
            && at != to
        {
            let nearer = |axis: usize| {
                to[axis].clamp(at[axis].saturating_sub(self.step()), at[axis] + self.step())
            };
            self.cursor.set([nearer(0), nearer(1)]);
            self.paint();
        }
    }

    fn end_stroke(self) {
        let stroke = self.stroke.write().take();
        stroke.into_iter().for_each(|stroke| self.drafts.change(Draft::Sketch(stroke.sketch)));
    }

    fn on_key(self, event: &KeyboardEvent) {
        let (Spot { row, column, .. }, step) = (self.spot(), self.step());
        match event.key().as_str() {
            "ArrowUp" => self.cursor.set([row.saturating_sub(step), column]),
            "ArrowDown" => self.cursor.set([row + step, column]),
            "ArrowLeft" => self.cursor.set([row, column.saturating_sub(step)]),
            "ArrowRight" => self.cursor.set([row, column + step]),
            "Enter" | " " => {
                self.begin_stroke();
                self.end_stroke();
            }
            _ => return,
        }
        event.prevent_default();
    }
}

#[component]
pub fn Drawing(canvas: Canvas, is_layout: bool) -> impl IntoView {
    let Canvas { sketch, element, stroke, .. } = canvas;
    let on_down = move |event: PointerEvent| {
        let Some(place) = canvas.place_under(&event).filter(|_| event.button() == 0) else {
            return;
        };
        element.get().inspect(|it| _ = it.set_pointer_capture(event.pointer_id()));
        canvas.cursor.set(place);
        canvas.begin_stroke();
    };
    let on_move = move |event| {
        if let Some(place) = canvas.place_under(&event) {
            canvas.move_to(place);
        }
    };
    let drawing =
        move || picture(&stroke.get().map_or_else(|| sketch.get(), |it| it.sketch), canvas.layer());
    let size = move || {
        // The proportions of a tile, or of a cell.
        let (width, height) = if is_layout { (3, 4) } else { (1, 1) };
        let [rows, columns, _] = sketch.read().sides.map(usize::from);
        grid((columns * width, rows * height))
    };
    let cursor = move || {
        let Spot { row, column, .. } = canvas.spot();
        let [rows, columns, _] = sketch.read().sides;
        let span = sketch.read().span();
        format!(
            "width:calc(100%/{columns});height:calc(100%/{rows});\
            translate:calc({column}00%/{span}) calc({row}00%/{span})"
        )
    };
    let position = move || {
        let spot = canvas.spot();
        format!("{spot}: {}", if sketch.read().is_taken(spot) { "filled" } else { "empty" })
    };
    view! {
        <div class="tray" style=size>
            <div
                id="canvas"
                class="well"
                class:layout=is_layout
                node_ref=element
                tabindex="0"
                role="application"
                aria-label=t!("Drawing. Arrow keys move, and Enter fills or clears.")
                on:pointerdown=on_down
                on:pointermove=on_move
                on:pointerup=move |_| canvas.end_stroke()
                on:pointercancel=move |_| canvas.end_stroke()
                on:keydown=move |event| canvas.on_key(&event)
            >
                <div inner_html=drawing></div>
                <span class="cursor" style=cursor><span class="unseen" aria-live="polite">{position}</span></span>
            </div>
        </div>
    }
}

#[component]
pub fn DrawingOptions(canvas: Canvas, is_layout: bool) -> impl IntoView {
    let layers = Memo::new(move |_| canvas.sketch.read().sides[2]);
    let order = if is_layout { t!("L0 lies on the table.") } else { t!("L0 is the top.") };
    view! {
        <div class="chips" role="group" aria-label=t!("Layer") hidden=move || layers.get() == 1>
            <For each=move || 0..layers.get() key=|layer| *layer let:layer>
                <button
                    type="button"
                    aria-label=t!("Layer {layer}", layer)
                    aria-pressed=move || (canvas.layer() == layer).to_string()
                    on:click=move |_| canvas.chosen_layer.set(layer)
                >
                    {format!("L{layer}")}
                </button>
            </For>
        </div>
        <div class="toolbar">
            <Checkbox label=t!("Mirror") is_on=canvas.is_mirrored />
            {is_layout.then(|| view! { <Checkbox label=t!("Half steps") is_on=canvas.has_half_steps /> })}
        </div>
        <p class="aside">
            {t!("Press or drag to fill; begin on a filled place to clear.")}
            <span hidden=move || layers.get() == 1>" " {order}</span>
        </p>
    }
}

/// One layer as SVG, over the layer before it and under the outline of the one after it.
fn picture(sketch: &Sketch, layer: u8) -> String {
    let span = sketch.span();
    let [rows, columns, _] = sketch.sides.map(|side| side * span);
    let outlines = |is_wanted: &dyn Fn(u8) -> bool| {
        let spots = sketch.spots.iter().filter(|spot| is_wanted(spot.layer));
        spots
            .map(|it| format!("M{} {}h{span}v{span}h-{span}z", it.column, it.row))
            .collect::<String>()
    };
    let upright = (0..columns).step_by(span.into()).map(|at| format!("M{at} 0v{rows}"));
    let level = (0..rows).step_by(span.into()).map(|at| format!("M0 {at}h{columns}"));
    let paths = [
        ("lines", upright.chain(level).collect()),
        ("before", outlines(&|other| other + 1 == layer)),
        ("here", outlines(&|other| other == layer)),
        ("after", outlines(&|other| other == layer + 1)),
    ];
    let paths =
        paths.map(|(class, path)| format!(r#"<path class="{class}" d="{path}"/>"#)).concat();
    format!(
        r#"<svg viewBox="0 0 {columns} {rows}" preserveAspectRatio="none" aria-hidden="true">{paths}</svg>"#
    )
}
