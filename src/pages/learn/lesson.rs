//! One lesson: a few lines, and three boards that each have a small goal.

use leptos::prelude::*;
use unshuffle_engine::Input;
use unshuffle_words::t;

use super::trial::Trial;
use crate::browser::{self, clock};
use crate::model::courses::{BOARDS, Course};
use crate::model::messages::names::course_title;
use crate::model::messages::{SiteMessage, Status};
use crate::pages::plain_game::{PlainBoard, submitting};
use crate::storage::settings::Setting;
use crate::storage::{keeper, learning};
use crate::ui::icons::{HINT, Icon, ONWARD, RESTART, UNDO};
use crate::ui::preferences::provide_preferences;
use crate::ui::status_line::{StatusLine, provide_status, use_status};
use crate::ui::stored::use_record;
use crate::ui::{on_mount, spawn};

/// `index` is the lesson's, from 0.
#[component]
pub fn LessonPage(course: &'static Course, index: usize) -> impl IntoView {
    let lesson = &course.lessons[index];
    provide_status(Status::default());
    let preferences = provide_preferences(course.game);
    let board = RwSignal::new(0);
    let is_live = RwSignal::new(false);
    let done = use_record().follow(|record| learning::boards_done(record, lesson.skill));
    on_mount(move || {
        board.set(done.get() % BOARDS);
        is_live.set(true);
    });
    let dots = (0..BOARDS).map(|nth| {
        view! {
            <button
                type="button"
                class="square quiet"
                class:done=move || nth < done.get()
                aria-label=if nth == 0 { t!("Board 1, with help").into() } else { t!("Board {number}, without help", number = nth + 1) }
                aria-current=move || (board.get() == nth).then_some("step")
                disabled=move || done.get() < nth
                on:click=move |_| board.set(nth)
            >
                <span>{nth + 1}</span>
            </button>
        }
    });
    view! {
        <main
            class="sheet lesson"
            class:dims=move || preferences.is_on(Setting::Dims)
            data-look=move || preferences.looks(None)
        >
            <header>
                <a href=format!("/learn/{}", course.game)>
                    {format!("{} · {}", course_title(course.game), t!("{part} of {whole}", part = index + 1, whole = course.lessons.len()))}
                </a>
                <div class="dots scripted" role="group" aria-label=t!("Boards")>{dots.collect_view()}</div>
            </header>
            <h1>{lesson.skill.title.text()}</h1>
            <p class="text">{lesson.text.text()}</p>
            <noscript>{t!("A lesson’s boards need scripts.")}</noscript>
            <For each=move || [board.get()] key=|nth| *nth let:nth>
                <Practice course index nth is_live on_next=move || board.set(nth + 1) />
            </For>
        </main>
    }
}

#[component]
fn Practice(
    course: &'static Course,
    index: usize,
    /// Of the lesson's boards.
    nth: usize,
    is_live: RwSignal<bool>,
    #[prop(into)] on_next: Callback<()>,
) -> impl IntoView {
    let exercise = course.exercise(index, nth);
    let trial = Trial::new(exercise, nth);
    let (status, record) = (use_status(), use_record());
    status.current.set(untrack(|| trial.guidance()));
    let note_done = move || {
        let skill = course.lessons[index].skill;
        record.change(|memory| learning::note_done(memory, skill, nth, clock::now().millis));
        browser::focus_soon("next");
        spawn(async move {
            if !keeper::saved().await {
                status.say(SiteMessage::ResultNotSaved);
            }
        });
    };
    let is_done = Memo::new(move |_| trial.is_done());
    Effect::watch(move || is_done.get(), move |_, _, _| note_done(), false);

    let on_action = Callback::new(move |action| trial.take(action));
    let on_hint = move || {
        if trial.has_help() && !trial.is_done() {
            trial.hint();
        }
    };
    let pointing = Memo::new(move |_| trial.pointing());
    view! {
        // Until the page is live, a press would send the form.
        <form class="workbench" class:won=is_done inert=move || !is_live.get() on:submit=submitting(on_action)>
            <PlainBoard game=trial.game on_action is_live pointing on_hint />
            <div class="stack">
                <StatusLine />
                <div class="row scripted" hidden=is_done>
                    <button value=Input::Undo.to_string()><Icon path=UNDO /> {t!("Undo")}</button>
                    <button value=Input::Restart.to_string()><Icon path=RESTART /> {t!("Restart")}</button>
                    <button type="button" value="hint" hidden=!trial.has_help() on:click=move |_| trial.hint()>
                        <Icon path=HINT />
                        {t!("Hint")}
                    </button>
                </div>
                <Show when=move || is_done.get()>
                    <NextStep course index nth on_next />
                </Show>
            </div>
        </form>
    }
}

#[component]
fn NextStep(
    course: &'static Course,
    index: usize,
    nth: usize,
    on_next: Callback<()>,
) -> impl IntoView {
    if nth + 1 < BOARDS {
        let go_on = move |_| {
            browser::focus_soon("board");
            on_next.run(());
        };
        return view! {
            <button id="next" type="button" class="primary" on:click=go_on>{t!("Next board")} <Icon path=ONWARD /></button>
        }
        .into_any();
    }
    let (path, label) = match course.lessons.get(index + 1) {
        Some(next) => (next.skill.path(), t!("Next lesson")),
        None => (course.sequel.0.into(), course.sequel.1.text()),
    };
    view! { <a id="next" class="button primary" href=path>{label} <Icon path=ONWARD /></a> }
        .into_any()
}
