//! A solution to read, step through, play and scrub, on a second board.

use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::{Board, Move, Play, Puzzle};

use super::boards::BoardView;
use super::icons::{BACK, FORWARD};
use super::widgets::icon_button;
use crate::model::messages::words::sentence;
use crate::model::messages::{Message, SolutionOf, Status};
use crate::model::plan::positions;
use crate::ui::effect;

const STEP_TIME: Duration = Duration::from_millis(380);

#[derive(Clone)]
pub struct Replay {
    /// The start, and the position after each step.
    positions: Vec<Board>,
    words: Vec<String>,
    pub caption: Status,
}

impl Replay {
    fn new(start: &Board, moves: &[Move], source: SolutionOf) -> Self {
        let caption = Message::Solution(source, moves.len()).into();
        Self { positions: positions(start, moves), words: start.describe(moves), caption }
    }

    /// The solution that the puzzle carries.
    pub fn construction(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.board(), puzzle.solution(), SolutionOf::Construction)
    }

    /// A solution that the solver found from the current board.
    pub fn found(start: &Board, moves: &[Move], is_shortest: bool) -> Self {
        let is_shortest = start.moves_left().is_none().then_some(is_shortest);
        Self::new(start, moves, SolutionOf::Search { is_shortest })
    }

    /// Someone's game, with its shuffles.
    pub fn played(play: &Play) -> Self {
        let positions = play.positions();
        let words = play.steps().zip(&positions).map(|(step, board)| match step {
            Some(step) => board.describe(&[step]).concat(),
            None => "shuffle".into(),
        });
        let caption = Message::Solution(SolutionOf::Friend, play.count()).into();
        Self { words: words.collect(), positions, caption }
    }

    pub fn start(&self) -> &Board {
        &self.positions[0]
    }
}

#[component]
pub fn Player(replay: Replay) -> impl IntoView {
    let Replay { positions, words, caption } = replay;
    let start = positions[0].clone();
    let last = words.len();
    let shown = RwSignal::new(0);
    let playing = RwSignal::new(false);
    let board = Signal::derive(move || positions[shown.get()].clone());
    let seek = move |step: usize| {
        playing.set(false);
        shown.set(step.min(last));
    };
    effect(move || {
        let advance = move || match shown.get_untracked() {
            step if step + 1 < last => shown.set(step + 1),
            _ => seek(last),
        };
        if let Some(Ok(timer)) = playing.get().then(|| set_interval_with_handle(advance, STEP_TIME))
        {
            on_cleanup(move || timer.clear());
        }
    });
    let toggle = move |_| {
        if shown.get_untracked() == last {
            shown.set(0);
        }
        playing.update(|playing| *playing = !*playing);
    };
    let list: String = words.iter().map(|step| format!("<li>{}</li>", sentence(step))).collect();
    let place = Signal::derive(move || match shown.get() {
        0 => format!("Step 0 of {last}: the start."),
        step => format!("Step {step} of {last}: {}.", words[step - 1]),
    });
    view! {
        <p>{caption.text}</p>
        <div class="watched scripted" role="img" aria-label="The board at this step">
            {BoardView::new(board, None).view(&start)}
        </div>
        <p id="replay-step" class="aside scripted">{place}</p>
        <input
            class="scripted"
            type="range"
            aria-label="Step"
            aria-valuetext=place
            max=last
            value="0"
            prop:value=move || shown.get()
            on:input=move |event| seek(event_target_value(&event).parse().unwrap_or(0))
        />
        <div class="row scripted">
            {icon_button(BACK, "Previous step", move || seek(shown.get_untracked().saturating_sub(1)))}
            <button type="button" on:click=toggle>
                {move || if playing.get() { "Pause" } else { "Play" }}
            </button>
            {icon_button(FORWARD, "Next step", move || seek(shown.get_untracked() + 1))}
        </div>
        // One string, since thousands of steps as views would stall the page. The engine writes
        // these words, and no text of a user's is among them.
        <ol class="steps" tabindex="0" aria-label="All steps" inner_html=list></ol>
    }
}
