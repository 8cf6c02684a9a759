//! A board that the player types or pastes. The text stays as typed, whatever comes of it.

mod sketch;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_protocol::{Mend, Typed, request};

use super::current::Entry;
use super::dealer::{Dealer, use_dealer};
use crate::browser;
use crate::model::messages::words::sentence;
use crate::model::messages::{Message, Waiting};
use crate::ui::scoped::Scoped;
use sketch::SketchView;

#[derive(Clone, Copy)]
struct TypedBoard {
    dealer: Dealer,
    /// What came of the last reading, if there is more to it than a game.
    outcome: Scoped<Typed>,
}

impl TypedBoard {
    fn read(self, text: String, hero: Option<char>) {
        let Dealer { game, jobs, .. } = self.dealer;
        let request = request::ReadBoard { game: game.page.game().kind, text, hero };
        jobs.run(jobs.begin(Waiting::TypedBoard), request, move |reply| self.receive(reply));
    }

    fn receive(self, reply: Result<Typed, String>) {
        let typed = reply
            .unwrap_or_else(|reason| Typed { sentences: sentence(&reason), ..Typed::default() });
        if let Some(dealt) = &typed.dealt {
            self.dealer.start(dealt, Entry::New, |puzzle, _| Message::Typed(puzzle, &typed).into());
            self.dealer.keep_its_solution(dealt.report.par_proven);
        } else {
            self.dealer.game.status.say(Message::TypedBoardRefused);
            // Not to the field, whose keyboard would cover the reason.
            browser::go_to("typed-outcome");
        }
        self.outcome.set(typed);
    }
}

#[component]
pub fn TypedBoardCard(
    example: &'static str,
    /// What the signs of a board mean.
    key: &'static str,
) -> impl IntoView {
    let dealer = use_dealer();
    let text = RwSignal::new(String::new());
    let outcome = Scoped::new(dealer.game.attempt_scope, None);
    let reader = TypedBoard { dealer, outcome };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        outcome.clear();
        match text.read().trim() {
            link if link.starts_with(&browser::absolute("/")) => {
                _ = window().location().assign(link)
            }
            _ => reader.read(text.get(), None),
        }
    };
    let on_input = move |event| {
        text.set(event_target_value(&event));
        outcome.clear();
    };
    let trouble = move || outcome.get().filter(|it| it.dealt.is_none()).map(|it| it.sentences);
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
                    on:input=on_input
                ></textarea>
                <button>"Play this board"</button>
                <div id="typed-outcome" class="stack" tabindex="-1">
                    <p id="typed-trouble">{trouble}</p>
                    <ShowLet some=move || outcome.get() let:typed>
                        <Offers typed reader on_hero=move |hero| reader.read(text.get(), Some(hero)) />
                    </ShowLet>
                </div>
            </form>
        </details>
    }
}

/// Boards that can be solved in place of this one, and the board as it was read.
#[component]
fn Offers(
    typed: Typed,
    reader: TypedBoard,
    #[prop(into)] on_hero: Callback<char>,
) -> impl IntoView {
    let mends = typed.mends.into_iter().map(|Mend { label, board }| {
        view! { <button type="button" on:click=move |_| reader.read(board.clone(), None)>{label}</button> }
    });
    view! {
        <div class="chips">{mends.collect_view()}</div>
        {typed.sketch.map(|sketch| view! { <SketchView sketch on_hero /> })}
    }
}
