//! One board inside another site's page. It keeps nothing, and asks the server for nothing.

use leptos::prelude::*;
use unshuffle_art::faces::usual_set;
use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Play, Puzzle};
use unshuffle_words::t;

use super::plain_game::{PlainBoard, PlainGame, UndoAndRestart, submitting};
use crate::browser::scripts::asset;
use crate::model::album;
use crate::model::day::Day;
use crate::model::games::{Game, GamePage};
use crate::model::levels::SCENES;
use crate::model::messages::{Message, Status};
use crate::model::mode::Mode;
use crate::ui::icons::{Icon, ONWARD};
use crate::ui::on_mount;
use crate::ui::status_line::{StatusLine, provide_status};

/// `day` is the date of which it is the daily.
#[component]
pub fn EmbedPage(puzzle: Puzzle, day: Option<Day>) -> impl IntoView {
    let kind = puzzle.game();
    let way_back = day.map_or(Mode::Free, Mode::Daily).address(GamePage::Game(kind), &puzzle);
    let picture = puzzle.picture().filter(|&it| it != Picture::Photo).map(Picture::name);
    let url = picture.map(|name| format!("url({})", asset(&album::file_name(kind, name))));
    let game = PlainGame::new(Play::new(puzzle));
    let status = provide_status(Status::from(Message::Greeting(&game.attempt.read_untracked())));
    let is_live = RwSignal::new(false);
    on_mount(move || is_live.set(true));
    let on_action = Callback::new(move |action| {
        let (_, news) = game.act(action);
        // No card tells of a win here, so the line does.
        let is_won = game.play().is_won();
        news.into_iter()
            .for_each(|it| status.say(Status { brief: it.brief.filter(|_| !is_won), ..it }));
    });
    view! {
        <main
            class="game screen scenic numbered dims turns"
            class:cheering=move || game.attempt.read().play.is_won()
            data-look=format!("{} scenic {}", usual_set(kind), SCENES[0])
            data-picture=picture
            style:--picture=url
        >
            <h1 class="unseen">{Game::of(kind).title.text()}</h1>
            // Until the page is live, a press would send the form.
            <form id="play" inert=move || !is_live.get() on:submit=submitting(on_action)>
                <PlainBoard game on_action is_live />
            </form>
            <div class="side">
                <div class="status-line"><StatusLine /></div>
                <div id="controls" class="controls">
                    <div class="row">
                        <UndoAndRestart is_live />
                        <a id="way-back" class="button primary" href=way_back>{t!("Play on Unshuffle")} <Icon path=ONWARD /></a>
                    </div>
                </div>
            </div>
        </main>
    }
}
