//! A board that the player types or pastes.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_worker::{Job, Mend, Reply};

use super::current::Entry;
use super::dealer::Dealer;
use crate::browser;
use crate::model::messages::words::sentence;
use crate::model::messages::{Message, Waiting};
use crate::ui::scoped::Scoped;

pub fn card(dealer: Dealer, (example, key): (&'static str, &'static str)) -> AnyView {
    let Dealer { game, jobs, .. } = dealer;
    let text = RwSignal::new(String::new());
    // Why the last board was refused, and the change that would mend it.
    let trouble = Scoped::<(String, Option<Mend>)>::new(game.attempt_scope, None);
    let receive = move |reply| {
        if let Reply::Dealt(dealt) = reply {
            return dealer.start(&dealt, Entry::New, &|puzzle, _| {
                Message::Typed(puzzle, &dealt.report).into()
            });
        }
        let reason = sentence(reply.failure());
        trouble.set((reason, if let Reply::Mendable(mend) = reply { Some(mend) } else { None }));
        game.status.say(Message::TypedBoardRefused);
        browser::focus("typed");
    };
    let read = move || {
        trouble.clear();
        let job = Job::Read { game: game.page.game().kind, text: text.get_untracked() };
        jobs.run(jobs.begin(Waiting::TypedBoard), &job, receive);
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
                <p class="aside">{key}</p>
                <textarea
                    id="typed"
                    rows="6"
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
    .into_any()
}
