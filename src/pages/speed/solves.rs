//! The list of the last solves, where one can be deleted and a session begun.

use leptos::prelude::*;
use unshuffle_words::t;

use super::figures::readings;
use super::session::use_session;
use crate::browser;
use crate::model::speed::Solve;
use crate::ui::icons::{CLOSE, Icon};
use crate::ui::widgets::Button;

const SOLVES_LISTED: usize = 12;

#[component]
pub fn LastSolves() -> impl IntoView {
    let session = use_session();
    let solves = session.solves;
    let listed = move || {
        let solves = solves.read();
        let latest = solves.iter().enumerate().rev().take(SOLVES_LISTED);
        latest.map(|(index, solve)| (solve.clone(), index + 1)).collect::<Vec<_>>()
    };
    let deleted = RwSignal::new(Vec::<Solve>::new());
    let delete = Callback::new(move |solve| {
        deleted.write().push(session.toggle_deletion(solve));
        browser::focus_soon("undo");
    });
    let undo = move |_| {
        let solve = deleted.write().pop();
        solve.map(|solve| session.toggle_deletion(solve));
        browser::focus("board");
    };
    let has_a_session = move || session.began_at.get() > 0;
    let is_shown =
        move || !solves.read().is_empty() || !deleted.read().is_empty() || has_a_session();
    view! {
        <section class="card" aria-label=t!("Last solves") hidden=move || !is_shown()>
            <h2>{t!("Last solves")}</h2>
            <table hidden=move || solves.read().is_empty()>
                <thead>
                    <tr>
                        {[t!("Solve"), t!("Time"), t!("Moves"), t!("A second")].map(|name| view! { <th scope="col">{name}</th> })}
                        <td></td>
                    </tr>
                </thead>
                <tbody>
                    <For each=listed key=|(solve, number)| (solve.begun_at, *number) let((solve, number))>
                        <SolveRow solve number on_delete=delete />
                    </For>
                </tbody>
            </table>
            <div class="chips">
                <button id="undo" type="button" hidden=move || deleted.read().is_empty() on:click=undo>{t!("Undo delete")}</button>
                <Button label=t!("New session") on_click=move || session.begin_another() />
                <button type="button" hidden=move || !has_a_session() on:click=move |_| session.take_in_all()>
                    {t!("Count all solves")}
                </button>
            </div>
        </section>
    }
}

#[component]
fn SolveRow(solve: Solve, number: usize, on_delete: Callback<Solve>) -> impl IntoView {
    let [time, moves, pace] = readings(&solve);
    let time = match solve.replay_path() {
        Some(path) => {
            view! { <a class="more" href=path title=t!("Watch the replay")>{time}</a> }.into_any()
        }
        None => time.into_any(),
    };
    view! {
        <tr>
            <th scope="row">{number}</th>
            <td>{time}</td>
            <td>{moves}</td>
            <td>{pace}</td>
            <td>
                <button
                    type="button"
                    class="square quiet"
                    aria-label=t!("Delete solve {number}", number)
                    on:click=move |_| on_delete.run(solve.clone())
                >
                    <Icon path=CLOSE />
                </button>
            </td>
        </tr>
    }
}
