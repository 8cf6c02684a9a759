//! What stands above the board: the game's name, its figures, and the ways out of it.

use leptos::prelude::*;

use super::current::CurrentGame;
use super::preferences::Preferences;
use super::sheets::Sheets;
use crate::model::command::Command;
use crate::model::levels;
use crate::model::messages::names::mode_label;
use crate::model::mode::Mode;
use crate::model::page::Sheet;
use crate::model::plan::Par;
use crate::storage::settings::Setting;
use crate::ui::icons::{LEAVE, MENU, icon};

pub fn view(game: CurrentGame, preferences: Preferences, sheets: Sheets) -> AnyView {
    let label = Memo::new(move |_| game.with(|attempt| mode_label(&attempt.setup)));
    // Where pieces only leave, the moves made say nothing that the pieces left do not.
    let counts_down = game.board.read_untracked().moves_left().is_some();
    let menu_button = || {
        view! {
            <button
                class="square quiet"
                form="play"
                name="do"
                value=Command::Menu.value()
                aria-label="Menu"
                aria-expanded=move || (sheets.current() == Some(Sheet::Menu)).to_string()
            >
                {icon(MENU)}
            </button>
        }
    };
    view! {
        <div class="bar">
            {(!game.is_classic()).then(|| way_back(game))}
            <h1>{game.page.title()} <small>{move || label.get()}</small></h1>
            <p class="figure scripted" hidden=move || !preferences.is_on(Setting::Timer)>
                "Time "
                <strong id="time">{move || game.stopwatch.reading()}</strong>
            </p>
            {move || target(game)}
            <p class="figure" hidden=counts_down>
                "Moves "
                <strong id="count">{move || game.with(|attempt| attempt.play.count())}</strong>
            </p>
            {(!game.is_classic()).then(menu_button)}
        </div>
    }
    .into_any()
}

fn way_back(game: CurrentGame) -> AnyView {
    let place = Memo::new(move |_| match game.mode.get() {
        Mode::Free | Mode::Campaign(_) => {
            (levels::map_path(game.page.game().kind), "Back to the levels")
        }
        Mode::Daily(day) => (format!("/daily/{day}"), "Back to the dailies"),
        Mode::Level(_) | Mode::Challenge(_) => ("/games".into(), "Back to all games"),
    });
    view! {
        <a class="button square quiet back" href=move || place.get().0 aria-label=move || place.get().1>
            {icon(LEAVE)}
        </a>
    }
    .into_any()
}

/// The pieces that are left, or par.
fn target(game: CurrentGame) -> Option<AnyView> {
    if let Some(left) = game.board.read().moves_left() {
        return Some(
            view! { <p class="figure">"Left " <strong id="left">{left}</strong></p> }.into_any(),
        );
    }
    let (label, par, doubt) = match game.par() {
        Par::Unknown => return None,
        Par::Claimed(par) => ("Claimed by the link, and not yet proved here", par, "?"),
        Par::Proven(par) => ("The fewest moves that win", par, ""),
    };
    let par = format!("{par}{doubt}");
    Some(
        view! { <p class="figure" title=label>"Par " <strong id="par">{par}</strong></p> }
            .into_any(),
    )
}
