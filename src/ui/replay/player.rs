use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::Board;

use super::{MarkedSlip, Replay};
use crate::model::messages::review::COUNTS_AS_HELP;
use crate::model::messages::words::{self, sentence};
use crate::ui::boards::{BoardView, Highlights};
use crate::ui::icons::{BACK, FORWARD};
use crate::ui::preferences::use_tile_set;
use crate::ui::widgets::IconButton;

const STEP_TIME: Duration = Duration::from_millis(380);

#[component]
pub fn Player(
    replay: Replay,
    /// Hears of each position for which a review shows a better move.
    #[prop(optional, into)]
    on_better_move: Option<Callback<Board>>,
) -> impl IntoView {
    let Replay { whole, positions, moves, caption, slips } = replay;
    let tile_set = use_tile_set().get_untracked();
    let in_words = move |board: &Board, step| words::moves(board, &[step], tile_set).concat();
    let words: Vec<_> = moves
        .iter()
        .zip(&positions)
        .map(|(step, board)| step.map_or_else(|| "shuffle".into(), |step| in_words(board, step)))
        .collect();
    let is_review = slips.is_some();
    let slips = StoredValue::new(slips.unwrap_or_default());
    let last = words.len();
    let shown = RwSignal::new(0);
    let playing = RwSignal::new(false);
    let board = Signal::derive(move || positions[shown.get()].clone());
    let seek = move |step: usize| {
        playing.set(false);
        shown.set(step.min(last));
    };
    // A better move is help, so it waits until it is asked for.
    let is_asked = RwSignal::new(false);
    let slip = move || {
        let is_here = |slip: &&MarkedSlip| is_asked.get() && slip.step == shown.get();
        slips.read_value().iter().find(is_here).cloned()
    };
    Effect::watch(
        move || slip().map(|_| board.get()),
        move |position, _, _| {
            if let (Some(position), Some(callback)) = (position, on_better_move) {
                callback.run(position.clone());
            }
        },
        false,
    );
    let next_slip = move |_| {
        let from = if is_asked.get() { shown.get() + usize::from(slip().is_some()) } else { 0 };
        let slips = slips.read_value();
        if let Some(next) = slips.iter().find(|slip| slip.step >= from).or(slips.first()) {
            is_asked.set(true);
            seek(next.step);
        }
    };
    Effect::new(move || {
        let advance = move || match shown.get() {
            step if step + 1 < last => shown.set(step + 1),
            _ => seek(last),
        };
        if let Some(Ok(timer)) = playing.get().then(|| set_interval_with_handle(advance, STEP_TIME))
        {
            on_cleanup(move || timer.clear());
        }
    });
    let toggle = move |_| {
        if shown.get() == last {
            shown.set(0);
        }
        playing.update(|playing| *playing = !*playing);
    };
    let list: String = words.iter().map(|step| format!("<li>{}</li>", sentence(step))).collect();
    let place = Signal::derive(move || match shown.get() {
        0 => format!("Step 0 of {last}: the start."),
        step => format!("Step {step} of {last}: {}.", words[step - 1]),
    });
    let has_slips = !slips.read_value().is_empty();
    let note = move || match slip() {
        Some(slip) => slip.words,
        None if has_slips && !is_asked.get() => COUNTS_AS_HELP.into(),
        None => format!("Step {} of {last}", shown.get()),
    };
    let highlights = move || {
        let next = moves.get(shown.get()).copied().flatten();
        let (hint, slip) = match slip() {
            Some(slip) => (Some(slip.better), next),
            None => (next.filter(|_| !is_review), None),
        };
        Highlights { hint, slip, ..Highlights::default() }
    };
    let better = move || Some(format!(" Better: {}.", in_words(&board.get(), slip()?.better)));
    view! {
        <p class="caption">{caption.text}</p>
        <div class="watched scripted" role="img" aria-label="The board at this step">
            <BoardView start=whole board highlights />
        </div>
        <p id="replay-step" class="aside scripted" class:unseen=is_review>{place}</p>
        <p id="review-note" aria-live="polite" hidden=!is_review>
            {note}
            <span class="unseen">{better}</span>
        </p>
        <div class="timeline scripted">
            <div class="marks" aria-hidden="true" inner_html=marks(&slips.read_value(), last)></div>
            <input
                type="range"
                aria-label="Step"
                aria-valuetext=place
                max=last
                value="0"
                prop:value=move || shown.get()
                on:input=move |event| seek(event_target_value(&event).parse().unwrap_or(0))
            />
        </div>
        <div class="row scripted">
            <IconButton icon=BACK label="Previous step" on_click=move || seek(shown.get().saturating_sub(1)) />
            <button type="button" class="primary" hidden=!has_slips on:click=next_slip>
                {move || if is_asked.get() { "Next slip" } else { "Show the first slip" }}
            </button>
            <button type="button" hidden=has_slips on:click=toggle>
                {move || if playing.get() { "Pause" } else { "Play" }}
            </button>
            <IconButton icon=FORWARD label="Next step" on_click=move || seek(shown.get() + 1) />
        </div>
        // One string, since thousands of steps as views would stall the page. The engine writes
        // these words, and no text of a user's is among them.
        <ol class="steps" hidden=is_review tabindex="0" aria-label="All steps" inner_html=list></ol>
    }
}

/// A mark on the timeline for each slip.
fn marks(slips: &[MarkedSlip], steps: usize) -> String {
    let mark =
        |slip: &MarkedSlip| format!(r#"<i style="left:calc(100%*{}/{steps})"></i>"#, slip.step);
    slips.iter().map(mark).collect()
}
