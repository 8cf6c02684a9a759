//! The one row of buttons below the board. What it has no room for is in the menu.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::{Dial, GRADES};
use unshuffle_words::t;

use super::buttons::{ArrowButtons, CommandButton, RestartButton, SpecialButton, UndoButton};
use super::current::use_game;
use super::dealer::use_dealer;
use super::hint_controls::OtherWayButton;
use crate::browser;
use crate::model::attempt::DeadEnd;
use crate::model::command::Command;
use crate::model::games::Controls;
use crate::model::mode::Mode;
use crate::storage::settings::Setting;
use crate::ui::boards::{ViewportControl, ZOOM_STEP};
use crate::ui::fields::Select;
use crate::ui::icons::{BACK, HINT, Icon, NEW, REVIEW, ZOOM_IN, ZOOM_OUT};
use crate::ui::preferences::use_preferences;
use crate::ui::widgets::{Button, IconButton};

#[component]
pub fn ControlRow(viewport: ViewportControl) -> impl IntoView {
    let game = use_game();
    let dealer = use_dealer();
    let preferences = use_preferences();
    let is_stuck = Memo::new(move |_| game.board.read().is_stuck());
    let dead_end = Memo::new(move |_| {
        let proved = game.with(|attempt| attempt.dead_end);
        proved.or_else(|| is_stuck.get().then_some(DeadEnd::Lost))
    });
    let is_out_of_lives = move || game.lives() == Some(0);
    let is_free = move || *game.mode.read() == Mode::Free;
    let deal = move |event: SubmitEvent| {
        event.prevent_default();
        dealer.deal_again();
    };
    view! {
        <div id="controls" class="controls">
            <Show when=move || preferences.is_on(Setting::ExtraButtons)>
                <ExtraButtons viewport />
            </Show>
            <div class="row" hidden=move || dead_end.get().is_some() || is_out_of_lives()>
                <UndoButton />
                <Show when=move || !is_free()>
                    <RestartButton />
                </Show>
                <CommandButton command=Command::Hint icon=HINT label=t!("Hint") />
                <OtherWayButton />
                <Show when=is_free fallback=|| view! { <SpecialButton /> }>
                    <GradePicker />
                </Show>
            </div>
            <ShowLet some=dead_end let:dead_end>
                <WaysOn dead_end />
            </ShowLet>
            <Show when=is_out_of_lives>
                <OutOfLives />
            </Show>
            <form id="again" action=game.page.path() on:submit=deal></form>
        </div>
    }
}

#[component]
fn GradePicker() -> impl IntoView {
    let game = use_game();
    let dealer = use_dealer();
    let grade = Memo::new(move |_| dealer.dials().get(Dial::Grade).to_owned());
    // A board that came by a link or by other dials has its own entry.
    let has_grade = Memo::new(move |_| {
        !game.with(|it| it.setup.dials.get(Dial::Grade).is_empty()) && !grade.read().is_empty()
    });
    let on_change = move |value: String| {
        dealer.choose_dials(match value.parse() {
            Ok(grade) => dealer.dials().with_grade(grade),
            Err(_) => game.with(|attempt| attempt.setup.dials.clone()),
        });
    };
    let picker = move || {
        let own = (!has_grade.get()).then(|| (String::new(), t!("Like this").to_owned()));
        let grades = GRADES.map(|grade| (grade.to_string(), t!("Grade {grade}", grade)));
        let options = own.into_iter().chain(grades).collect();
        view! { <Select form="again" id="grade" options value=grade on_change /> }
    };
    view! {
        <label class="unseen" for="grade">{t!("Grade")}</label>
        {picker}
        <button class="primary" form="again" aria-label=t!("New Puzzle")>
            <Icon path=NEW />
            <span>{t!("New")}</span>
        </button>
    }
}

/// What is left to do at a dead end in Mahjong or Connect.
#[component]
fn WaysOn(dead_end: DeadEnd) -> impl IntoView {
    view! {
        <div class="row dead-end">
            <UndoButton />
            <CommandButton command=Command::Rewind icon=BACK label=t!("Undo to a winnable move") />
            {match dead_end {
                DeadEnd::Lost => {
                    view! { <CommandButton command=Command::Shuffle icon=NEW label=t!("Shuffle the rest") /> }
                        .into_any()
                }
                DeadEnd::Hopeless => view! { <RestartButton /> }.into_any(),
            }}
            <CommandButton command=Command::Review icon=REVIEW label=t!("Review") />
        </div>
    }
}

#[component]
fn OutOfLives() -> impl IntoView {
    let preferences = use_preferences();
    let play_on = move || {
        preferences.choose(Setting::Lives, false);
        browser::focus("board");
    };
    view! {
        <div class="row">
            <RestartButton label=t!("Try again") />
            <Button label=t!("Play on without lives") on_click=play_on />
        </div>
    }
}

/// Buttons for what gestures and keys do, for those who ask for them.
#[component]
fn ExtraButtons(viewport: ViewportControl) -> impl IntoView {
    match use_game().page.game().controls {
        Controls::Tiles => view! { <ArrowButtons /> }.into_any(),
        Controls::Blocks => ().into_any(),
        Controls::Arrows | Controls::Cubes | Controls::Pairs => view! {
            <div class="arrows">
                <IconButton icon=ZOOM_OUT label=t!("Zoom out") on_click=move || viewport.zoom(1.0 / ZOOM_STEP) />
                <IconButton icon=ZOOM_IN label=t!("Zoom in") on_click=move || viewport.zoom(ZOOM_STEP) />
            </div>
        }
        .into_any(),
    }
}
