//! A board that the player types or pastes.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_worker::{Job, Mend, Reply};

use super::Table;
use crate::dials::Dials;
use crate::status::Status;
use crate::words::{and_shortest_solutions, counted, sentence};

#[component]
pub fn TypedBoard(table: Table, example: &'static str) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let trouble = RwSignal::new(None::<(String, Option<Mend>)>);
    let read = move || {
        let job = Job::Read { game: table.room.game(), text: text.get_untracked() };
        trouble.set(None);
        table.work(table.await_answer("Solving your board…", false), &job, move |reply| {
            match reply {
                Reply::Dealt(dealt) => table.take_up(&dealt, |puzzle| {
                    table.dials.set(Dials::like(puzzle));
                    let moves = counted(puzzle.solution().len(), "move");
                    let claim = if dealt.report.par_proven { "" } else { "not " };
                    let ways = and_shortest_solutions(&dealt.report);
                    format!("Your board can be solved in {moves}, {claim}proven shortest.{ways}")
                }),
                other => {
                    table.say(Status::problem(
                        "that board cannot be played; the reason stands below it",
                    ));
                    let reason = sentence(other.failure());
                    trouble.set(Some((
                        reason,
                        if let Reply::Mendable(mend) = other { Some(mend) } else { None },
                    )));
                    crate::browser::focus("typed");
                }
            }
        });
    };
    let mend = move || {
        let Mend { label, board, .. } = trouble.get()?.1?;
        let accept = move |_| {
            text.set(board.clone());
            read();
        };
        Some(view! { <button type="button" class="primary" on:click=accept>{label}</button> })
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        read();
    };
    view! {
        <details class="card scripted">
            <summary>"Type or paste a board"</summary>
            <form class="stack" on:submit=on_submit>
                <textarea
                    id="typed"
                    rows="5"
                    aria-label="Your board"
                    aria-describedby="typed-trouble"
                    placeholder=example
                    spellcheck="false"
                    autocapitalize="none"
                    prop:value=move || text.get()
                    on:input=move |event| text.set(event_target_value(&event))
                ></textarea>
                <p id="typed-trouble" class="problem">{move || trouble.get().map(|(reason, _)| reason)}</p>
                {mend}
                <button>"Play this board"</button>
            </form>
        </details>
    }
}
