//! A solution to read, step through, play and scrub, on a second board.

use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::{Board, Move, Play, Puzzle};

use crate::boards::Stage;
use crate::icons::{BACK, FORWARD};
use crate::widgets::icon_button;
use crate::words::{counted, sentence};

const STEP_TIME: Duration = Duration::from_millis(380);

#[derive(Clone)]
pub struct Replay {
    /// The start, and the position after each step.
    positions: Vec<Board>,
    words: Vec<String>,
    pub caption: String,
}

impl Replay {
    fn new(start: &Board, moves: &[Move], caption: String) -> Self {
        Self { positions: positions(start, moves), words: start.describe(moves), caption }
    }

    /// The solution that the puzzle carries.
    pub fn construction(puzzle: &Puzzle) -> Self {
        let steps = counted(puzzle.solution().len(), "step");
        let caption = format!("The way back that this board was built with: {steps}.");
        Self::new(puzzle.board(), puzzle.solution(), caption)
    }

    /// A solution that the solver found from the current board.
    pub fn found(start: &Board, moves: &[Move], is_shortest: bool) -> Self {
        let length = counted(moves.len(), "move");
        let caption = match is_shortest {
            _ if start.moves_left().is_some() => format!("A solution from here: {length}."),
            true => format!("A shortest solution from here: {length}."),
            false => format!("A solution from here, not proven shortest: {length}."),
        };
        Self::new(start, moves, caption)
    }

    /// Someone's game, with its shuffles.
    pub fn played(play: &Play) -> Self {
        let positions = play.positions();
        let words = play.steps().zip(&positions).map(|(step, board)| match step {
            Some(step) => board.describe(&[step]).concat(),
            None => "shuffle".into(),
        });
        let caption = format!("Your friend’s game: {}.", counted(play.count(), "move"));
        Self { words: words.collect(), positions, caption }
    }
}

/// The start, and the position after each move.
pub fn positions(start: &Board, moves: &[Move]) -> Vec<Board> {
    let mut moves = moves.iter();
    let next = |board: &Board| Some(board.apply(*moves.next()?).ok()?.0);
    std::iter::successors(Some(start.clone()), next).collect()
}

#[component]
pub fn Player(replay: Replay) -> impl IntoView {
    let Replay { positions, words, caption } = replay;
    let (start, last) = (positions[0].clone(), words.len());
    let (shown, playing) = (RwSignal::new(0), RwSignal::new(false));
    let board = Signal::derive(move || positions[shown.get()].clone());
    let seek = move |step: usize| {
        playing.set(false);
        shown.set(step.min(last));
    };
    Effect::new(move || {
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
        <p>{caption}</p>
        <div class="watched scripted" role="img" aria-label="The board at this step">
            {Stage::new(board, None).view(&start)}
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
