use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::Board;
use unshuffle_words::t;

use super::{MarkedSlip, Replay};
use crate::browser::timers;
use crate::model::messages::review::COUNTS_AS_HELP;
use crate::model::messages::words::{sentence, sentences};
use crate::model::messages::{ideas, pieces};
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
    let Replay { whole, positions, moves, stages, caption, slips } = replay;
    let tile_set = use_tile_set(whole.game()).get_untracked();
    let in_words = move |board: &Board, step| pieces::moves(board, &[step], tile_set).concat();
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
        if let Some(timer) = playing.get().then(|| timers::every(STEP_TIME, advance)) {
            on_cleanup(move || timer.clear());
        }
    });
    let toggle = move |_| {
        if shown.get() == last {
            shown.set(0);
        }
        playing.update(|playing| *playing = !*playing);
    };
    let list = stages.lists(&words.iter().map(|step| sentence(step)).collect::<Vec<_>>());
    let mut timeline = marks("i", slips.read_value().iter().map(|it| it.step), last);
    timeline += &marks("b", stages.all().iter().skip(1).map(|it| it.steps.start), last);
    let has_stages = !stages.all().is_empty();
    let stages = StoredValue::new(stages);
    let stage = move || {
        stages.read_value().at(shown.get()).map_or(t!("Solved").into(), |it| it.title.clone())
    };
    let pointing = Signal::derive(move || match slip() {
        Some(slip) => slip.pointing,
        None => stages.read_value().pointing(shown.get()),
    });
    let place = Signal::derive(move || match shown.get() {
        0 => t!("Step 0 of {last}: the start.", last),
        step => t!("Step {step} of {last}: {words}.", step, last, words = words[step - 1]),
    });
    let has_slips = !slips.read_value().is_empty();
    let note = move || match slip() {
        Some(slip) => slip.words,
        None if has_slips && !is_asked.get() => COUNTS_AS_HELP.to_string(),
        None => t!("Step {step} of {last}", step = shown.get(), last),
    };
    let highlights = move || {
        let next = moves.get(shown.get()).copied().flatten();
        let (hint, slip) = match slip() {
            Some(slip) => (Some(slip.better), next),
            None => (next.filter(|_| !is_review), None),
        };
        Highlights { hint, slip, ..Highlights::default() }
    };
    let better = move || {
        let (slip, board) = (slip()?, board.get());
        let marks = ideas::marks(&board, &slip.pointing, tile_set);
        Some(format!(
            " {}",
            sentences(&[&t!("Better: {step}.", step = in_words(&board, slip.better)), &marks])
        ))
    };
    view! {
        <p class="caption">{caption.text}</p>
        <div class="watched scripted" role="img" aria-label=t!("The board at this step")>
            <BoardView start=whole board highlights pointing />
        </div>
        <p id="replay-stage" class="stage scripted" hidden=!has_stages>{stage}</p>
        <p id="replay-step" class="aside scripted" class:unseen=is_review>{place}</p>
        <p id="review-note" aria-live="polite" hidden=!is_review>
            {note}
            <span class="unseen">{better}</span>
        </p>
        <div class="timeline scripted">
            <div class="marks" aria-hidden="true" inner_html=timeline></div>
            <input
                type="range"
                aria-label=t!("Step")
                aria-valuetext=place
                max=last
                value="0"
                prop:value=move || shown.get()
                on:input=move |event| seek(event_target_value(&event).parse().unwrap_or(0))
            />
        </div>
        <div class="row scripted">
            <IconButton icon=BACK label=t!("Previous step") on_click=move || seek(shown.get().saturating_sub(1)) />
            <button type="button" class="primary" hidden=!has_slips on:click=next_slip>
                {move || if is_asked.get() { t!("Next slip") } else { t!("Show the first slip") }}
            </button>
            <button type="button" hidden=has_slips on:click=toggle>
                {move || if playing.get() { t!("Pause") } else { t!("Play") }}
            </button>
            <IconButton icon=FORWARD label=t!("Next step") on_click=move || seek(shown.get() + 1) />
        </div>
        // One string, since thousands of steps as views would stall the page. The engine writes
        // these words, and no text of a user's is among them.
        <div class="steps" hidden=is_review tabindex="0" role="group" aria-label=t!("All steps") inner_html=list></div>
    }
}

/// An element of this name on the timeline, at each of these places out of `whole`.
pub fn marks(tag: &str, places: impl Iterator<Item = usize>, whole: usize) -> String {
    places.map(|at| format!(r#"<{tag} style="left:calc(100%*{at}/{whole})"></{tag}>"#)).collect()
}
