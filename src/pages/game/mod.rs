//! The page that every game is played on. It is one form, whose buttons carry a [`Command`]: without
//! scripts the server answers it, and after hydration the parts that are put together here do.

mod bar;
mod board;
mod classic;
mod controls;
mod current;
mod dealer;
mod earlier_games;
mod hints;
mod jobs;
mod menu;
mod mode_cards;
mod new_form;
mod next;
mod pictures;
mod proof_card;
mod replay_card;
mod share_cards;
mod sheets;
mod sounds;
mod stopwatch;
mod typed_board;
mod widgets;
mod win;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::tiles;

use crate::model::attempt::Setup;
use crate::model::command::Command;
use crate::model::messages::Message;
use crate::model::page::{Arrival, InitialGame, Sheet};
use crate::storage::settings::Setting;
use crate::ui::boards::ViewportControl;
use crate::ui::effect;
use crate::ui::replay::Replay;
use current::{CurrentGame, Entry};
use dealer::Dealer;
use hints::Hints;
use jobs::Jobs;
use pictures::Pictures;
use proof_card::ProofCard;
use replay_card::ReplayCard;
use share_cards::ShareCards;
use sheets::Sheets;

pub fn view(mut initial: InitialGame) -> AnyView {
    let attempt = initial.attempt();
    let InitialGame { page, code, steps, selection, arrival, name, .. } = initial;
    let form_action = if attempt.setup.has_stakes() { attempt.address() } else { page.path() };

    let game = CurrentGame::new(attempt, initial.status);
    let preferences = game.preferences;
    effect(move || {
        untrack(|| {
            if arrival == Arrival::Puzzle && next::skip_solved_levels(&game.mode.read()) {
                return;
            }
            preferences.load();
            game.come_alive(arrival);
        });
    });
    let viewport = ViewportControl::default();
    let jobs = Jobs::new(game);
    let hints = Hints::new(game, jobs);
    let dealer = Dealer::new(game, jobs, hints.plan);
    effect(move || {
        if game.is_live.get() && arrival == Arrival::Bare {
            dealer.go_on_from_the_last_game();
        }
    });
    let pictures = Pictures::new(game, dealer);
    let sheets = Sheets::new(game, initial.sheet);
    let proof = ProofCard::new(game, sheets, initial.server_verdict);
    let replay = ReplayCard::new(game, sheets, initial.sheet == Some(Sheet::Steps));
    let sharing = ShareCards::new(game, sheets, initial.link);
    let mode_cards = mode_cards::prepare(game, replay);
    sounds::follow(game, preferences);

    let obey = Callback::new(move |command| match command {
        Command::Press(input) => game.press(input),
        Command::Reset => {
            let opening = tiles::opening();
            game.start(Setup::free(page, &opening), opening, Message::Reset.into(), Entry::New);
        }
        Command::Hint => hints.hint(),
        Command::Shuffle => {
            sheets.close();
            hints.shuffle();
        }
        Command::Rewind => hints.rewind(),
        Command::Solution => hints.show_solution(replay),
        Command::Verify => proof.verify(),
        Command::Steps => replay.watch(Replay::construction(&game.puzzle.get_untracked())),
        Command::Share => sharing.share(),
        Command::Challenge => sharing.send_challenge(),
        Command::Review => replay.review(jobs),
        Command::Menu if untrack(|| sheets.current()) != Some(Sheet::Menu) => {
            sheets.show(Sheet::Menu)
        }
        Command::Menu | Command::Close => sheets.close(),
    });
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let value = event.submitter().and_then(|button| button.get_attribute("value"));
        if let Some(command) = value.as_deref().and_then(Command::parse) {
            obey.run(command);
        }
    };
    // The first code is at hand, which spares the server writing it again.
    let code = move || if game.is_live.get() { game.puzzle.read().code() } else { code.clone() };
    let is_classic = game.is_classic();
    let (controls, more) = if is_classic {
        (
            classic::controls(game),
            (mode_cards.run(()), menu::cards(dealer, preferences, pictures)).into_any(),
        )
    } else {
        (
            controls::view(dealer, preferences, viewport),
            menu::view(dealer, preferences, pictures, sheets, mode_cards),
        )
    };
    view! {
        <main
            class=if is_classic { "game classic" } else { "game screen" }
            class:has-sheet=move || sheets.current().is_some()
            class:won=game.is_won
            class:dims=move || preferences.is_on(Setting::Dims)
            class:turns=move || preferences.is_on(Setting::Turns)
            class:out-of-lives=move || game.lives() == Some(0)
            data-look=move || (!is_classic).then(|| preferences.looks())
            class:numbered=move || preferences.is_on(Setting::Numbers)
            data-picture=move || pictures.shown().map(|picture| picture.name())
            style:--photo=move || pictures.photo_url.get().map(|url| format!("url({url})"))
            on:keydown=move |event| sheets.on_key(&event)
        >
            {bar::view(game, preferences, sheets)}
            <form id="play" action=form_action on:submit=on_submit>
                <input type="hidden" name="code" value=code />
                <input type="hidden" name="taken" value=steps />
                <input type="hidden" name="selected" value=selection />
                {name.map(|name| view! { <input type="hidden" name="name" value=name /> })}
                {board::view(game, preferences, viewport, obey)}
            </form>
            <div class="side">
                <div class="status-line">
                    {game.status.view()}
                    {is_classic.then(|| earlier_games::offer_button(game))}
                    {jobs.view()}
                </div>
                {controls}
                {earlier_games::unsaved_card(game)}
                {win::view(game, sharing)}
                {sharing.view()}
                {proof.view()}
                {replay.view()}
                {more}
            </div>
        </main>
    }
    .into_any()
}
