//! What the page says above and below the board.

use leptos::prelude::*;

use super::current::CurrentGame;
use super::earlier_games::offer_button;
use super::jobs::Jobs;
use super::preferences::Preferences;
use crate::model::command::Command;
use crate::model::messages::names::mode_label;
use crate::model::mode::Mode;
use crate::model::plan::Par;
use crate::storage::settings::Setting;

pub fn figures(game: CurrentGame, preferences: Preferences) -> AnyView {
    let par = move || {
        if let Some(left) = game.board.read().moves_left() {
            return Some(
                view! { <p class="figure">"Left " <strong id="left">{left}</strong></p> }
                    .into_any(),
            );
        }
        let (label, par, doubt) = match game.par() {
            Par::Unknown => return None,
            Par::Claimed(par) => ("Claimed by the link, and not yet proved here", par, "?"),
            Par::Proven(par) => ("The fewest moves that win, proved here", par, ""),
        };
        Some(
            view! { <p class="figure" title=label>"Par " <strong id="par">{format!("{par}{doubt}")}</strong></p> }.into_any(),
        )
    };
    let mode = move || Some(view! { <small>{game.with(|it| mode_label(&it.setup.mode))?}</small> });
    view! {
        <div class="score">
            <h1>{game.page.title()} {mode}</h1>
            <p class="figure scripted" hidden=move || !preferences.is_on(Setting::Timer)>
                "Time "
                <strong id="time">{move || game.stopwatch.reading()}</strong>
            </p>
            {par}
            <p class="figure">
                "Moves "
                <strong id="count">{move || game.with(|attempt| attempt.play.count())}</strong>
            </p>
        </div>
    }
    .into_any()
}

pub fn status_row(game: CurrentGame, jobs: Jobs) -> AnyView {
    let onward = move || {
        _ = game.attempt_scope.get();
        game.is_won.get().then(|| match game.peek(|attempt| attempt.setup.mode.clone()) {
            Mode::Level(level) if level.number < level.count => {
                view! { <a class="button primary" href=level.path_of(level.number + 1)>"Next level"</a> }.into_any()
            }
            _ => view! { <button class="scripted" form="play" name="do" value=Command::Challenge.value()>"Challenge"</button> }.into_any(),
        })
    };
    view! { <div class="status-line">{game.status.view()} {offer_button(game)} {onward} {jobs.view()}</div> }
        .into_any()
}
