//! The page that every game is played on. It is one form, whose buttons carry a [`Command`]: without
//! scripts the server answers it, and after hydration the parts that are put together here do.

mod banner;
mod board;
mod controls;
mod current;
mod dealer;
mod earlier_games;
mod hints;
mod jobs;
mod layouts;
mod mode_cards;
mod new_form;
mod pictures;
mod preferences;
mod proof_card;
mod replay_card;
mod score;
mod share_cards;
mod stopwatch;
mod typed_board;
mod widgets;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::{Dial, tiles};

use crate::model::attempt::{Action, Setup};
use crate::model::command::Command;
use crate::model::games::{Controls, GamePage};
use crate::model::messages::Message;
use crate::model::page::InitialGame;
use crate::storage::settings::Setting;
use crate::ui::boards::{ViewportControl, face_sheet};
use crate::ui::effect;
use crate::ui::replay::Replay;
use current::CurrentGame;
use dealer::Dealer;
use hints::Hints;
use jobs::Jobs;
use pictures::Pictures;
use preferences::Preferences;
use proof_card::ProofCard;
use replay_card::ReplayCard;
use share_cards::ShareCards;

pub fn view(mut initial: InitialGame) -> AnyView {
    let attempt = initial.attempt();
    let InitialGame { page, code, steps, selection, arrival, .. } = initial;
    let form_action = if attempt.setup.has_stakes() { attempt.address() } else { page.path() };
    let descriptor = page.game();

    let game = CurrentGame::new(attempt, initial.status);
    let preferences = Preferences::new(game.status);
    effect(move || {
        untrack(|| {
            preferences.load();
            game.come_alive(arrival);
        });
    });
    let viewport = ViewportControl::default();
    let jobs = Jobs::new(game);
    let hints = Hints::new(game, jobs, viewport);
    let dealer = Dealer::new(game, jobs, hints.plan);
    let pictures = Pictures::new(game, dealer);
    let proof = ProofCard::new(game, initial.server_verdict);
    let replay = ReplayCard::new(game, initial.shows_steps);
    let sharing = ShareCards::new(game, initial.link);

    let obey = Callback::new(move |command| match command {
        Command::Press(input) => game.act(Action::Press(input)),
        Command::Reset => {
            let opening = tiles::opening();
            game.start(Setup::free(page, &opening), opening, Message::Reset.into());
        }
        Command::Hint => hints.hint(),
        Command::Shuffle => hints.shuffle(),
        Command::Rewind => hints.rewind(),
        Command::Solution => hints.show_solution(replay),
        Command::Verify => proof.verify(),
        Command::Steps => replay.watch(Replay::construction(&game.puzzle.get_untracked())),
        Command::Share => sharing.share(),
        Command::Challenge => sharing.send_challenge(),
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
    let has_layouts = descriptor.has_dial(Dial::Layout);
    let has_pictures = descriptor.has_dial(Dial::Picture) && page != GamePage::Classic;
    let typing_example = descriptor.typing_example.filter(|_| page != GamePage::Classic);
    view! {
        <main
            class="game"
            class:won=game.is_won
            class:dims=move || preferences.is_on(Setting::Dims)
            class:numbered=move || preferences.is_on(Setting::Numbers)
            data-picture=move || pictures.shown().map(|picture| picture.name())
            style:--photo=move || pictures.photo_url.get().map(|url| format!("url({url})"))
        >
            {score::figures(game, preferences)}
            <form id="play" action=form_action on:submit=on_submit>
                <input type="hidden" name="code" value=code />
                <input type="hidden" name="taken" value=steps />
                <input type="hidden" name="selected" value=selection />
                {board::view(game, preferences, viewport, obey)}
                {banner::view(game)}
                {(descriptor.controls == Controls::Pairs).then(face_sheet)}
            </form>
            <div class="side">
                {score::status_row(game, jobs)}
                {controls::view(game, preferences, viewport, pictures)}
                {earlier_games::unsaved_card(game)}
                {sharing.view()}
                {proof.view()}
                {replay.view()}
                {mode_cards::view(game, replay)}
                <section class="card" aria-label="How to play">
                    <h2>"How to play"</h2>
                    <ul class="rules">{descriptor.rules.map(|line| view! { <li>{line}</li> })}</ul>
                    <p class="aside keys scripted">{descriptor.controls.keys()}</p>
                </section>
                {has_layouts.then(|| layouts::card(dealer))}
                {new_form::view(dealer)}
                {has_pictures.then(|| pictures.card(preferences))}
                {typing_example.map(|example| typed_board::card(dealer, example))}
                {earlier_games::list(game)}
                {has_layouts.then(|| preferences.switch("Dim blocked tiles", Setting::Dims))}
                {preferences.switch("Timer", Setting::Timer)}
            </div>
        </main>
    }
    .into_any()
}
