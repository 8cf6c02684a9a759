//! A player enters a real puzzle, and follows its solution on the toy.

mod entering;
mod following;
mod state;

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use crate::model::messages::names::solver_title;
use entering::Entering;
use following::Following;
use state::provide_solving;

#[component]
pub fn SolverPage(game: GameKind, query: String) -> impl IntoView {
    let solving = provide_solving(game, &query);
    let followed = Memo::new(move |_| {
        let found = solving.step.get().and(solving.solution.get())?;
        Some(solving.by_the_method.get().then(|| found.by_the_method()).flatten().unwrap_or(found))
    });
    view! {
        <main class="sheet solver">
            <h1 id="solver-top" tabindex="-1">{solver_title(game)}</h1>
            <noscript>{t!("The solver needs scripts. “unshuffle solve” does the same from a shell.")}</noscript>
            <ShowLet some=followed let:solution fallback=|| view! { <Entering /> }>
                <Following solution />
            </ShowLet>
        </main>
    }
}
