//! Entering the board: by touch, or as text.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_engine::tiles::Goal;
use unshuffle_words::{Language, t};

use super::state::use_solving;
use crate::browser;
use crate::model::games::Game;
use crate::model::messages::{StudioMessage, goal_name};
use crate::model::solver::Standing;
use crate::ui::editor::{EditedBoard, Editing, Sides, Tools};
use crate::ui::icons::{Icon, ONWARD, UNDO};
use crate::ui::status_line::StatusLine;
use crate::ui::widgets::Button;

#[component]
pub fn Entering() -> impl IntoView {
    let solving = use_solving();
    let draft = Memo::new(move |_| solving.puzzle.read().draft.clone());
    let editor = Game::of(solving.game).editor.expect("a game with a solver has an editor");
    let editing = Editing::new(
        draft,
        editor,
        Callback::new(move |next| solving.change(|it| it.draft = next)),
    );
    let on_cut = Callback::new(move |lost| {
        if lost > 0 {
            solving.remark.set(StudioMessage::CutOff(lost).into());
        }
    });
    let follow = move |_| {
        if solving.solution.read().is_some() {
            solving.step.set(Some(0));
            browser::focus_soon("next");
        }
    };
    let clear = move || solving.change(|it| it.draft.clear());
    view! {
        <div class="workbench scripted">
            <EditedBoard editing />
            <div class="stack">
                <StatusLine />
                <ShowLet some=move || Some(solving.standing.get()) let:standing>
                    <Mends standing />
                </ShowLet>
                <p id="remark" aria-live="polite" class:problem=move || solving.remark.read().is_problem>
                    {move || solving.remark.get().text}
                </p>
                <div class="row">
                    <button
                        type="button"
                        class="square"
                        aria-label=t!("Undo")
                        aria-disabled=move || (!solving.can_undo()).then_some("true")
                        on:click=move |_| solving.undo()
                    >
                        <Icon path=UNDO />
                    </button>
                    <Button label=t!("Clear") on_click=clear />
                    <button
                        type="button"
                        class="primary"
                        aria-disabled=move || solving.solution.read().is_none().then_some("true")
                        on:click=follow
                    >
                        {t!("Solve")}
                        <Icon path=ONWARD />
                    </button>
                </div>
                <Tools editing />
                {(solving.game == GameKind::Tiles).then(|| view! { <Goals /> })}
                <Sides editing on_cut />
                <TypedBoard />
            </div>
        </div>
    }
}

/// The ways out for tiles that cannot reach their goal.
#[component]
fn Mends(standing: Standing) -> impl IntoView {
    let solving = use_solving();
    let Standing::WrongParity { swap, reachable } = standing else { return None };
    let goals = reachable.into_iter().map(|goal| {
        let label = t!("Goal: {goal}", goal = goal_name(&goal));
        view! { <button type="button" on:click=move |_| solving.change(|it| it.goal = goal.to_string())>{label}</button> }
    });
    Some(view! {
        <div class="chips">
            <button type="button" on:click=move |_| solving.change(|it| it.draft.swap_tiles(swap))>
                {t!("Swap {first} and {second}", first = swap.0, second = swap.1)}
            </button>
            {goals.collect_view()}
        </div>
    })
}

#[component]
fn Goals() -> impl IntoView {
    let solving = use_solving();
    let chosen = Memo::new(move |_| solving.puzzle.read().goal.parse::<Goal>().unwrap_or_default());
    let goals = move || {
        let typed = Some(chosen.get()).filter(|goal| !Goal::USUAL.contains(goal));
        Goal::USUAL.into_iter().chain(typed)
    };
    view! {
        <div class="chips" role="group" aria-labelledby="goal">
            <span id="goal">{t!("Goal")}</span>
            <For each=goals key=Goal::to_string let:goal>
                <GoalButton goal chosen />
            </For>
        </div>
    }
}

#[component]
fn GoalButton(goal: Goal, chosen: Memo<Goal>) -> impl IntoView {
    let solving = use_solving();
    let (label, text) = (goal_name(&goal), goal.to_string());
    view! {
        <button
            type="button"
            aria-pressed=move || (*chosen.read() == goal).to_string()
            on:click=move |_| solving.change(|it| it.goal = text.clone())
        >
            {label}
        </button>
    }
}

#[component]
fn TypedBoard() -> impl IntoView {
    let solving = use_solving();
    let (example, key) = Game::of(solving.game)
        .typing_example
        .map(|(example, key)| (example, key.text()))
        .unwrap_or_default();
    let text = RwSignal::new(String::new());
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = text.get();
        // Only the server knows what a short link holds.
        let path =
            typed.trim().strip_prefix(&browser::absolute("")).map(|it| Language::of_address(it).1);
        if path.is_some_and(|path| path.starts_with("/p/") || path.starts_with("/pack/")) {
            window().location().assign(typed.trim()).ok();
            return;
        }
        solving.read(&typed);
        // Away from the field, whose keyboard would cover the outcome.
        browser::focus_in_place("solver-top");
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    view! {
        <form class="card" on:submit=on_submit>
            <label for="typed">{t!("Or type or paste a board")}</label>
            <textarea
                id="typed"
                rows="6"
                aria-describedby="key"
                placeholder=example
                spellcheck="false"
                autocapitalize="none"
                on:input=move |event| text.set(event_target_value(&event))
            ></textarea>
            <p id="key" class="aside">{key}</p>
            <button>{t!("Read this board")}</button>
        </form>
    }
}
