//! A board that the player types or pastes. The text stays as typed, whatever comes of it.

mod sketch;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_worker::{Job, Mend, Reply, Typed};

use super::current::Entry;
use super::dealer::Dealer;
use crate::browser;
use crate::model::messages::words::sentence;
use crate::model::messages::{Message, Waiting};
use crate::ui::scoped::Scoped;

#[derive(Clone, Copy)]
struct TypedBoard {
    dealer: Dealer,
    text: RwSignal<String>,
    /// What came of the last reading, if there is more to it than a game.
    outcome: Scoped<Typed>,
}

impl TypedBoard {
    fn read(self, text: String, hero: Option<char>) {
        let Dealer { game, jobs, .. } = self.dealer;
        let job = Job::Read { game: game.page.game().kind, text, hero };
        jobs.run(jobs.begin(Waiting::TypedBoard), &job, move |reply| self.receive(reply));
    }

    fn receive(self, reply: Reply) {
        let typed = match reply {
            Reply::Typed(typed) => *typed,
            other => Typed { sentences: sentence(other.failure()), ..Typed::default() },
        };
        if let Some(dealt) = &typed.dealt {
            self.dealer
                .start(dealt, Entry::New, &|puzzle, _| Message::Typed(puzzle, &typed).into());
            self.dealer.keep_its_solution(dealt.report.par_proven);
        } else {
            self.dealer.game.status.say(Message::TypedBoardRefused);
            // Not to the field, whose keyboard would cover the reason.
            browser::go_to("typed-outcome");
        }
        self.outcome.set(typed);
    }

    fn offers(self) -> Option<AnyView> {
        let Typed { mends, sketch, .. } = self.outcome.get()?;
        let mends = mends.into_iter().map(|Mend { label, board }| {
            view! { <button type="button" on:click=move |_| self.read(board.clone(), None)>{label}</button> }
        });
        let choose = move |hero| self.read(self.text.get_untracked(), Some(hero));
        let offers = view! {
            <div class="chips">{mends.collect_view()}</div>
            {sketch.map(|sketch| sketch::view(sketch, Callback::new(choose)))}
        };
        Some(offers.into_any())
    }
}

pub fn card(dealer: Dealer, (example, key): (&'static str, &'static str)) -> AnyView {
    let (text, outcome) = (RwSignal::default(), Scoped::new(dealer.game.attempt_scope, None));
    let this = TypedBoard { dealer, text, outcome };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        outcome.clear();
        this.read(text.get_untracked(), None);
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
                    {move || this.offers()}
                </div>
            </form>
        </details>
    }
    .into_any()
}
