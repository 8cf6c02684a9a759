//! A solution, one move at a time, for someone who has the toy in the other hand.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use unshuffle_engine::{GameKind, Move};
use unshuffle_words::t;

use super::state::use_solving;
use crate::browser::wake_lock::WakeLock;
use crate::model::messages::SolverMessage;
use crate::model::solver::Solution;
use crate::model::stages::Stages;
use crate::ui::boards::{BoardView, Highlights};
use crate::ui::fields::CopyField;
use crate::ui::icons::{BACK, Icon, ONWARD};
use crate::ui::spawn;
use crate::ui::status_line::{StatusLine, use_status};
use crate::ui::widgets::Button;
use crate::{api, browser};

#[component]
pub fn Following(solution: Solution) -> impl IntoView {
    let solving = use_solving();
    let status = use_status();
    let last = solution.moves.len();
    let step = Memo::new(move |_| solving.step.get().unwrap_or(0).min(last));
    let positions = solution.start.positions(&solution.moves);
    let board = Signal::derive(move || positions[step.get()].clone());
    let stages = StoredValue::new(Stages::of(&solution.start, &solution.moves));
    let stage = move || stages.read_value().at(step.get()).map(|it| it.title.clone());
    let pointing = Signal::derive(move || stages.read_value().pointing(step.get()));
    let solution = StoredValue::new(solution);
    let next = move || solution.read_value().moves.get(step.get()).copied();
    let go =
        move |by: isize| solving.step.set(Some(step.get().saturating_add_signed(by).min(last)));
    Effect::new(move || status.say(SolverMessage::Next(&board.get(), next())));
    keep_the_screen_awake();
    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        "ArrowRight" => go(1),
        "ArrowLeft" => go(-1),
        _ => {}
    };
    let tile_goes = move || match next() {
        Some(Move::Tiles(blank_goes)) => Some(blank_goes.opposite().word()),
        _ => None,
    };
    let progress = move || match step.get() {
        made if made < last => t!("Move {number} of {last}", number = made + 1, last),
        _ => t!("All {last} made", last),
    };
    view! {
        <div class="workbench following" class:done=move || step.get() == last>
            <div id="followed" role="img" aria-label=t!("The board before this move") data-way=tile_goes>
                <BoardView
                    start=solution.read_value().start.clone()
                    board
                    pointing
                    highlights=move || Highlights { hint: next(), ..Highlights::default() }
                />
            </div>
            <div class="stack">
                <p class="progress-line aside">
                    <span id="stage" class="stage">{stage}</span>
                    <span id="made">{progress}</span>
                </p>
                <StatusLine />
                <div class="row" on:keydown=on_key>
                    <button type="button" aria-disabled=move || (step.get() == 0).then_some("true") on:click=move |_| go(-1)>
                        <Icon path=BACK />
                        {t!("Back")}
                    </button>
                    <button
                        id="next"
                        type="button"
                        class="primary"
                        aria-disabled=move || (step.get() == last).then_some("true")
                        on:click=move |_| go(1)
                    >
                        {t!("Next move")}
                        <Icon path=ONWARD />
                    </button>
                </div>
                <WaysOn solution />
            </div>
        </div>
    }
}

#[component]
fn WaysOn(solution: StoredValue<Solution>) -> impl IntoView {
    let solving = use_solving();
    let status = use_status();
    let link = RwSignal::new(None);
    let edit = move || {
        solving.solution.read().iter().for_each(|found| status.say(SolverMessage::Found(found)));
        solving.step.set(None);
        browser::focus("solver-top");
    };
    let share = move || {
        let Solution { start, code, .. } = solution.get_value();
        let own = browser::absolute(&solving.puzzle.read().address(&start));
        spawn(async move {
            let made = match code {
                Some(code) => api::link_to(&code).await.0,
                None => None,
            };
            let made = made.unwrap_or(own);
            link.try_set(Some(made.clone()));
            browser::reveal("link");
            browser::share_sheet(t!("My puzzle"), &made).await;
        });
    };
    let code = solution.read_value().code.clone();
    let has_a_method = code.is_some() && solving.game == GameKind::Tiles;
    let change_the_way = move || {
        solving.by_the_method.update(|it| *it = !*it);
        browser::focus_soon("next");
    };
    let other_way =
        if solving.by_the_method.get_untracked() { t!("Shortest") } else { t!("Row by row") };
    view! {
        <div class="chips">
            <Button label=t!("Edit") on_click=edit />
            // Later on, the other way would not fit the toy.
            <Show when=move || has_a_method && solving.step.get() == Some(0)>
                <Button label=other_way on_click=change_the_way />
            </Show>
            {code.map(|code| view! { <a class="button" href=format!("/play/{code}")>{t!("Play it")}</a> })}
            <Button label=t!("Share") on_click=share />
        </div>
        <ShowLet some=move || link.get() let:text>
            <CopyField id="link" label=t!("Link to this puzzle") text />
        </ShowLet>
    }
}

/// For as long as the calling component is shown. A browser lets go whenever the page is hidden.
fn keep_the_screen_awake() {
    let lock = StoredValue::new_local(None);
    let take = move || {
        spawn(async move {
            if !lock.is_disposed() {
                lock.try_set_value(WakeLock::take().await);
            }
        });
    };
    take();
    browser::on_visibility_change(take);
}
