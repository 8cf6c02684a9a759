//! The page that every game is played on. It is one form, whose buttons carry a [`Command`]: without
//! scripts the server answers it, and after hydration [`Commands`] does.
//!
//! Its components share the game, the hints, the dealer, the sheets and the replays as contexts, beside the
//! status line and the preferences.

mod bar;
mod board;
mod buttons;
mod classic;
mod commands;
mod controls;
mod crowd_chart;
mod current;
mod dealer;
mod earlier_games;
mod hint_controls;
mod hints;
mod jobs;
mod menu;
mod mode_cards;
mod new_form;
mod next;
mod pictures;
mod proof;
mod replays;
mod sharing;
mod sheets;
mod trophies;
mod win;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::model::command::Command;
use crate::model::levels;
use crate::model::page::{Arrival, InitialGame, Sheet};
use crate::storage::settings::Setting;
use crate::ui::boards::ViewportControl;
use crate::ui::preferences::provide_preferences;
use crate::ui::status_line::{StatusLine, provide_status};
use crate::ui::{on_mount, sounds};
use bar::Bar;
use board::PlayedBoard;
use classic::{ClassicControls, OnToTheLevels};
use commands::Commands;
use controls::ControlRow;
use current::provide_game;
use dealer::provide_dealer;
use earlier_games::{ResumeButton, UnsavedCard};
use hint_controls::LessonOffer;
use hints::provide_hints;
use jobs::{JobProgress, Jobs};
use menu::{Menu, MenuCards};
use mode_cards::ModeCards;
use pictures::Pictures;
use proof::{Proof, ProofSheet};
use replays::{ReplaySheet, provide_replays};
use sharing::{ShareSheets, Sharing};
use sheets::{Veil, provide_sheets};
use win::WinCard;

#[component]
pub fn GameScreen(mut initial: InitialGame) -> impl IntoView {
    let attempt = initial.attempt();
    let InitialGame { page, code, steps, selection, arrival, name, bumps, is_borrowed, .. } =
        initial;
    let form_action = if attempt.setup.has_stakes() { attempt.address() } else { page.path() };

    provide_status(initial.status);
    let preferences = provide_preferences(page.game().kind);
    let game = provide_game(attempt, initial.bump);
    let jobs = Jobs::new(game);
    let hints = provide_hints(game, jobs);
    let dealer = provide_dealer(jobs, hints.way);
    on_mount(move || {
        if arrival == Arrival::Puzzle && next::skip_solved_levels(&game.mode.get()) {
            return;
        }
        game.come_alive(arrival);
        if arrival == Arrival::Bare {
            dealer.go_on_from_the_last_game();
        }
    });
    let sheets = provide_sheets(initial.sheet);
    let replays = provide_replays(initial.sheet == Some(Sheet::Steps));
    let pictures = Pictures::new(dealer);
    let proof = Proof::new(game, initial.server_verdict);
    let sharing = Sharing::new(game, sheets, initial.link);
    let viewport = ViewportControl::default();
    Effect::new(move || {
        let pieces_leave = game.board.read_untracked().moves_left().is_some();
        game.events.with(|events| untrack(|| sounds::play(events, pieces_leave, preferences)));
    });

    let commands = Commands { game, sheets, jobs, hints, replays, proof, sharing };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let value = event.submitter().and_then(|button| button.get_attribute("value"));
        if let Some(command) = value.as_deref().and_then(Command::parse) {
            commands.run(command);
        }
    };
    // The first code is at hand, which spares the server writing it again.
    let code = move || if game.is_live.get() { game.puzzle.read().code() } else { code.clone() };
    let is_classic = game.is_classic();
    let scene = move || game.mode.read().level().map(|level| levels::scene(levels::chapter(level)));
    view! {
        <main
            class=if is_classic { "game classic" } else { "game screen scenic" }
            class:has-sheet=move || sheets.current().is_some()
            class:won=game.is_won
            class:has-idea=move || game.with(|it| it.hint.is_some() && it.hinted.is_none())
            class:dims=move || preferences.is_on(Setting::Dims)
            class:turns=move || preferences.is_on(Setting::Turns)
            class:out-of-lives=move || game.lives() == Some(0)
            data-look=move || (!is_classic).then(|| preferences.looks(scene()))
            class:numbered=move || preferences.is_on(Setting::Numbers)
            data-picture=move || pictures.shown().map(|picture| picture.name())
            class:has-prize=move || pictures.prize().is_some()
            style:--picture=move || pictures.url().map(|url| format!("url({url})"))
            on:keydown=move |event| sheets.on_key(&event)
        >
            <Bar />
            <form id="play" action=form_action on:submit=on_submit>
                <input type="hidden" name="code" value=code />
                <input type="hidden" name="taken" value=steps />
                <input type="hidden" name="selected" value=selection />
                {name.map(|name| view! { <input type="hidden" name="name" value=name /> })}
                <input type="hidden" name="bumps" value=bumps disabled=bumps == 0 />
                <input type="hidden" name="borrowed" value="1" disabled=!is_borrowed />
                <PlayedBoard viewport on_command=move |command| commands.run(command) />
                <Veil />
            </form>
            <div class="side">
                <div class="status-line">
                    <StatusLine />
                    {is_classic.then(|| view! { <ResumeButton /> <OnToTheLevels /> })}
                    <JobProgress jobs />
                </div>
                {match is_classic {
                    true => view! { <ClassicControls /> }.into_any(),
                    false => view! { <ControlRow viewport /> }.into_any(),
                }}
                <LessonOffer />
                <UnsavedCard />
                <WinCard />
                <ShareSheets sharing />
                <ProofSheet proof />
                <ReplaySheet />
                {match is_classic {
                    true => view! { <ModeCards /> <MenuCards pictures /> }.into_any(),
                    false => view! { <Menu pictures /> }.into_any(),
                }}
            </div>
        </main>
    }
}
