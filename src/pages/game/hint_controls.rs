//! What comes into view with hints: the other way for tiles, and the offer of a lesson.

use leptos::prelude::*;
use unshuffle_words::t;

use super::current::use_game;
use super::hints::use_hints;
use crate::browser;
use crate::model::games::Controls;
use crate::ui::icons::{CLOSE, Icon, REVIEW};
use crate::ui::widgets::IconButton;

/// It shows with a hint. In a row of controls, it takes the place of the next one.
#[component]
pub fn OtherWayButton() -> impl IntoView {
    let (game, hints) = (use_game(), use_hints());
    let has_tiles = game.page.game().controls == Controls::Tiles;
    let is_hidden = move || !has_tiles || game.with(|attempt| attempt.hint.is_none());
    view! {
        <button id="other-way" type="button" hidden=is_hidden on:click=move |_| hints.change_the_way()>
            <Icon path=REVIEW />
            <span>{move || if hints.goes_row_by_row() { t!("Shortest") } else { t!("Row by row") }}</span>
        </button>
    }
}

#[component]
pub fn LessonOffer() -> impl IntoView {
    let offer = use_hints().offer;
    let decline = move || {
        offer.clear();
        browser::focus_in_place("board");
    };
    move || {
        let skill = offer.get()?;
        Some(view! {
            <p id="lesson-offer">
                <a href=skill.path()>{t!("There is a lesson on this: {title}", title = skill.title)}</a>
                <IconButton icon=CLOSE label=t!("No lesson, thanks") on_click=decline />
            </p>
        })
    }
}
