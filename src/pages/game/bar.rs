//! What stands above the board: the game's name, its figures, and the ways out of it.

use leptos::prelude::*;
use unshuffle_words::t;

use super::current::use_game;
use super::sheets::use_sheets;
use crate::model::attempt::LIVES;
use crate::model::command::Command;
use crate::model::levels;
use crate::model::messages::names::mode_label;
use crate::model::mode::Mode;
use crate::model::page::Sheet;
use crate::model::plan::Par;
use crate::model::plates::Plates;
use crate::storage::settings::Setting;
use crate::ui::icons::{Icon, LEAVE, MENU};
use crate::ui::preferences::use_preferences;

#[component]
pub fn Bar() -> impl IntoView {
    let game = use_game();
    let preferences = use_preferences();
    let label = Memo::new(move |_| game.with(|attempt| mode_label(&attempt.setup)));
    view! {
        <div class="bar">
            {(!game.is_classic()).then(|| view! { <WayBack /> })}
            <h1>{game.page.title()} " " <small>{label}</small></h1>
            <p class="figure scripted" hidden=move || !preferences.is_on(Setting::Timer)>
                {t!("Time")} " "
                <strong id="time">{move || game.stopwatch.reading()}</strong>
            </p>
            <Stake />
            <Target />
            // Where pieces only leave, the moves made say nothing that the pieces left do not.
            <p class="figure" hidden=move || game.board.read().moves_left().is_some()>
                {t!("Moves")} " "
                <strong id="count">{move || game.with(|attempt| attempt.play.count())}</strong>
            </p>
            {(!game.is_classic()).then(|| view! { <MenuButton /> })}
        </div>
    }
}

#[component]
fn WayBack() -> impl IntoView {
    let game = use_game();
    let place = move || match game.mode.get() {
        Mode::Free | Mode::Campaign(_) => {
            (levels::map_path(game.page.game().kind), t!("Back to the levels"))
        }
        Mode::Daily(day) => (format!("/daily/{day}"), t!("Back to the dailies")),
        Mode::Level(level) => (level.series().map_path(), t!("Back to the levels")),
        Mode::Challenge(_) => ("/games".into(), t!("Back to all games")),
    };
    view! {
        <a class="button square quiet back" href=move || place().0 aria-label=move || place().1>
            <Icon path=LEAVE />
        </a>
    }
}

#[component]
fn MenuButton() -> impl IntoView {
    let sheets = use_sheets();
    view! {
        <button
            class="square quiet"
            form="play"
            name="do"
            value=Command::Menu.value()
            aria-label=t!("Menu")
            aria-expanded=move || (sheets.current() == Some(Sheet::Menu)).to_string()
        >
            <Icon path=MENU />
        </button>
    }
}

#[component]
fn Figure(
    label: &'static str,
    id: &'static str,
    reading: String,
    #[prop(optional, into)] title: Option<String>,
) -> impl IntoView {
    view! { <p class="figure" title=title>{label} " " <strong id=id>{reading}</strong></p> }
}

/// The lives that are left, or the plates that are covered.
#[component]
fn Stake() -> impl IntoView {
    let game = use_game();
    move || {
        if let Some(lives) = game.lives() {
            let reading = "♥".repeat(lives as usize) + &"♡".repeat((LIVES - lives) as usize);
            let title = t!("{part} of {whole}", part = lives, whole = LIVES);
            return Some(view! { <Figure label=t!("Lives") id="lives" reading title /> });
        }
        let Plates { all, bare, .. } = Plates::of(&game.board.read())?;
        let reading = format!("{}/{all}", all - bare);
        Some(
            view! { <Figure label=t!("Plates") id="plates" reading title=t!("plates" => "{count} bare" | "{count} bare", bare) /> },
        )
    }
}

/// The pieces that are left, par, or the best known.
#[component]
fn Target() -> impl IntoView {
    let game = use_game();
    move || {
        if let Some(left) = game.board.read().moves_left() {
            return Some(
                view! { <Figure label=t!("pieces that remain" => "Left") id="left" reading=left.to_string() /> },
            );
        }
        let (title, reading) = match game.par() {
            Par::Unknown => return None,
            Par::BestKnown(best) => {
                let (title, reading) = (t!("A shorter way may exist"), best.to_string());
                return Some(
                    view! { <Figure label=t!("Best known") id="best-known" reading title /> },
                );
            }
            Par::Claimed(par) => {
                (t!("Claimed by the link, and not yet proved here"), format!("{par}?"))
            }
            Par::Proven(par) => (t!("The fewest moves that win"), par.to_string()),
        };
        Some(view! { <Figure label=t!("Par") id="par" reading title /> })
    }
}
