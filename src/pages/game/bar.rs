//! What stands above the board: the game's name, its figures, and the ways out of it.

use leptos::prelude::*;

use super::current::CurrentGame;
use super::sheets::Sheets;
use crate::model::attempt::LIVES;
use crate::model::command::Command;
use crate::model::levels;
use crate::model::messages::names::mode_label;
use crate::model::mode::Mode;
use crate::model::page::Sheet;
use crate::model::plan::Par;
use crate::model::plates::Plates;
use crate::storage::settings::Setting;
use crate::ui::icons::{LEAVE, MENU, icon};
use crate::ui::preferences::Preferences;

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
            {move || stake(game)}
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
        Mode::Level(level) => (level.series().map_path(), "Back to the levels"),
        Mode::Challenge(_) => ("/games".into(), "Back to all games"),
    });
    view! {
        <a class="button square quiet back" href=move || place.get().0 aria-label=move || place.get().1>
            {icon(LEAVE)}
        </a>
    }
    .into_any()
}

fn figure(
    label: &'static str,
    id: &'static str,
    reading: String,
    title: Option<String>,
) -> AnyView {
    view! { <p class="figure" title=title>{label} <strong id=id>{reading}</strong></p> }.into_any()
}

/// The lives that are left, or the plates that are covered.
fn stake(game: CurrentGame) -> Option<AnyView> {
    if let Some(lives) = game.lives() {
        let hearts = "♥".repeat(lives as usize) + &"♡".repeat((LIVES - lives) as usize);
        return Some(figure("Lives ", "lives", hearts, Some(format!("{lives} of {LIVES}"))));
    }
    let Plates { all, bare, .. } = Plates::of(&game.board.read())?;
    Some(figure("Plates ", "plates", format!("{}/{all}", all - bare), Some(format!("{bare} bare"))))
}

/// The pieces that are left, or par.
fn target(game: CurrentGame) -> Option<AnyView> {
    if let Some(left) = game.board.read().moves_left() {
        return Some(figure("Left ", "left", left.to_string(), None));
    }
    let (label, par, doubt) = match game.par() {
        Par::Unknown => return None,
        Par::Claimed(par) => ("Claimed by the link, and not yet proved here", par, "?"),
        Par::Proven(par) => ("The fewest moves that win", par, ""),
    };
    Some(figure("Par ", "par", format!("{par}{doubt}"), Some(label.into())))
}
