//! A race as its racer sees it: the countdown, the board, and a strip with everyone's progress.

use leptos::prelude::*;
use unshuffle_engine::{Play, Puzzle};
use unshuffle_protocol::Position;
use unshuffle_protocol::request::Shuffle;
use unshuffle_words::t;

use super::connection::{Access, use_room};
use super::race_card::{Countdown, Standings};
use super::racing::use_racing;
use crate::browser::{self, worker};
use crate::model::attempt::Action;
use crate::model::games::{Controls, Game};
use crate::model::levels;
use crate::model::messages::room::RoomMessage;
use crate::model::messages::words::clock_reading;
use crate::model::messages::{SiteMessage, Status};
use crate::pages::plain_game::{PlainBoard, PlainGame, UndoAndRestart, submitting};
use crate::storage::settings::Setting;
use crate::ui::icons::{CLOSE, Icon, NEW};
use crate::ui::preferences::{LayersButton, provide_preferences, use_preferences};
use crate::ui::status_line::StatusLine;
use crate::ui::{sounds, spawn};

#[component]
pub fn RaceScreen() -> impl IntoView {
    let room = use_room();
    let race = room
        .follow(|room| room.race.as_ref().map(|it| (it.starts_at, it.game, it.grade, it.boards)));
    move || {
        let (_, game, grade, boards) = race.get()?;
        Some(view! { <OneRace game=Game::of(game) grade boards /> })
    }
}

#[component]
fn OneRace(game: &'static Game, grade: u32, boards: usize) -> impl IntoView {
    let (room, racing) = (use_room(), use_racing());
    let preferences = provide_preferences(game.kind);
    let has_boards =
        room.follow(|room| room.race.as_ref().is_some_and(|race| !race.codes.is_empty()));
    let board = Memo::new(move |_| racing.board.get().filter(|_| has_boards.get()));
    untrack(|| racing.tell(0, 0, false));
    // What was said of a board means nothing once it is gone.
    on_cleanup(move || {
        if room.access.get_untracked() == Access::Member {
            room.status.say(Status::default());
        }
    });
    let time_left = Memo::new(move |_| {
        let race = room.race.read();
        let left =
            race.as_ref().map(|it| it.ends_at.saturating_sub(room.now.get().max(it.starts_at)));
        clock_reading(left.unwrap_or(0).div_ceil(1_000) as u32)
    });
    let is_giving_up = RwSignal::new(false);
    let shuffle = Trigger::new();
    let buttons = move || {
        view! {
            <UndoAndRestart />
            {(game.controls == Controls::Cubes).then(|| view! { <LayersButton /> })}
            {(game.controls == Controls::Pairs).then(|| view! {
                <button type="button" on:click=move |_| shuffle.notify()><Icon path=NEW /> <span>{t!("Shuffle")}</span></button>
            })}
        }
    };
    view! {
        <main
            class="game screen scenic race"
            class:dims=move || preferences.is_on(Setting::Dims)
            class:turns=move || preferences.is_on(Setting::Turns)
            data-look=move || preferences.looks(Some(levels::scene(grade as usize - 1)))
        >
            <div class="bar">
                <button type="button" class="square quiet back" aria-label=t!("Leave the race") on:click=move |_| is_giving_up.set(!is_giving_up.get())>
                    <Icon path=CLOSE />
                </button>
                <h1>{game.title.text()} " " <small>{move || t!("Board {board} of {last}", board = racing.board.get().unwrap_or(0) + 1, last = boards)}</small></h1>
                <p class="figure">{t!("Ends in")} " " <strong role="timer">{time_left}</strong></p>
            </div>
            <Show when=move || !has_boards.get()><Countdown /></Show>
            <For each=move || board.get() key=|board| *board let:board>
                {untrack(|| racing.open(board)).map(|play| view! { <RaceBoard board boards play shuffle /> })}
            </For>
            <div class="side">
                <Standings class="strip" />
                <div class="status-line"><StatusLine /></div>
                <div id="controls" class="controls">
                    <div class="row">
                        <Show when=move || is_giving_up.get() fallback=buttons>
                            <button type="button" on:click=move |_| racing.give_up()>{t!("Give up")}</button>
                            <button type="button" class="primary" on:click=move |_| is_giving_up.set(false)>{t!("Race on")}</button>
                        </Show>
                    </div>
                </div>
            </div>
        </main>
    }
}

#[component]
fn RaceBoard(board: usize, boards: usize, play: Play, shuffle: Trigger) -> impl IntoView {
    let (room, racing, preferences) = (use_room(), use_racing(), use_preferences());
    let pieces_leave = play.board().moves_left().is_some();
    let game = PlainGame::new(play);
    let on_action = Callback::new(move |action| {
        let (events, news) = game.act(action);
        news.into_iter().for_each(|news| room.status.say(news));
        sounds::play(&events, pieces_leave, preferences);
        racing.keep(board, &game.play());
    });
    let deal_again = move || {
        let before = game.play();
        let reply =
            worker::ask(Shuffle { position: Position::of(&before), seed: browser::random_seed() });
        spawn(async move {
            let dealt = reply.await.map(|dealt| Puzzle::from_code(&dealt?.code).ok());
            match dealt {
                _ if game.attempt.try_with(|it| it.play == before) != Some(true) => {}
                Ok(Some(dealt)) => on_action.run(Action::Shuffle(dealt.board().clone())),
                Ok(None) => room.status.say(RoomMessage::NoShuffle),
                Err(error) => room.status.say(SiteMessage::Failed(&error.to_string())),
            }
        });
    };
    Effect::watch(move || shuffle.track(), move |(), _, _| untrack(deal_again), false);
    room.status.say(RoomMessage::NextBoard(board + 1, boards));
    browser::focus_soon("board");
    view! {
        <form id="play" on:submit=submitting(on_action)>
            <PlainBoard game on_action />
        </form>
    }
}
