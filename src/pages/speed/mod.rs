//! Speed-solving sliding tiles. No move is saved, sounded or spoken, so that none is ever late.

mod figures;
mod inputs;
mod replay;
mod scrambles;
mod session;
mod solves;

use figures::{Bests, Clock, SolveCard};
use leptos::prelude::*;
pub use replay::ReplayPage;
use replay::TilesOfAnySize;
use session::{provide_session, use_session};
use solves::LastSolves;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use crate::browser;
use crate::model::games::Controls;
use crate::model::messages::SpeedMessage;
use crate::model::messages::speed::drill_name;
use crate::model::speed::{Discipline, Drill, SIDES};
use crate::pages::record::CopyNews;
use crate::storage::settings::{Look, Setting};
use crate::ui::boards::{Interaction, ViewportControl};
use crate::ui::fields::Select;
use crate::ui::icons::{Icon, NEW};
use crate::ui::on_mount;
use crate::ui::preferences::{Swatches, Switch, provide_preferences, use_preferences};
use crate::ui::status_line::{StatusLine, provide_status};

#[component]
pub fn SpeedPage() -> impl IntoView {
    provide_status(SpeedMessage::Scrambling.into());
    let preferences = provide_preferences(GameKind::Tiles);
    let session = provide_session();
    on_mount(move || {
        session.begin();
        inputs::listen_to_keys(session, preferences);
    });
    let finished = move || session.run.read().as_ref().filter(|run| run.is_done()).cloned();
    // After any setting the keys move tiles again, unless they are still choosing among its options.
    let is_by_keys = StoredValue::new(false);
    let return_the_keys = move |event| {
        let has_options = event_target::<web_sys::Element>(&event).matches("select, [type=radio]");
        if !is_by_keys.get_value() || has_options != Ok(true) {
            browser::focus_in_place("board");
        }
    };
    view! {
        <main
            class="sheet speed"
            class:won=move || session.is_won()
            data-look=move || preferences.looks(None)
            on:pointerdown=move |_| is_by_keys.set_value(false)
            on:keydown=move |_| is_by_keys.set_value(true)
            on:change=return_the_keys
        >
            <h1 class="unseen">{t!("Speed-solving")}</h1>
            <noscript>{t!("Speed-solving needs scripts.")}</noscript>
            <div class="track scripted">
                <Clock />
                <SpeedBoard />
                <StatusLine />
                <ScrambleRow />
            </div>
            <div class="standing scripted">
                <Bests />
                <ShowLet some=finished let:run>
                    <SolveCard run />
                </ShowLet>
                <LastSolves />
                <CopyNews />
                <section class="card">
                    <h2>{t!("Controls")}</h2>
                    <Switch label=t!("Move by hovering") setting=Setting::Hover />
                    <Switch label=t!("Arrows move the tile, not the gap") setting=Setting::ArrowsMoveTiles />
                    <p class="aside">
                        {t!("Press a tile, or draw the gap along with a finger. Hovering begins once you press the gap or a tile. \
                        Arrows or W A S D move, and repeat when held. Space scrambles.")}
                    </p>
                </section>
                <Swatches label=t!("Colours") look=Look::Colours />
            </div>
        </main>
    }
}

#[component]
fn ScrambleRow() -> impl IntoView {
    let session = use_session();
    let squares = SIDES.map(|side| (side, side));
    let oblongs =
        SIDES.flat_map(|width| SIDES.map(move |height| (width, height))).filter(|(a, b)| a != b);
    let sizes = squares
        .chain(oblongs)
        .map(|(width, height)| (size_value(width, height), format!("{width}×{height}")));
    let size =
        Signal::derive(move || session.discipline.with(|it| size_value(it.width, it.height)));
    let on_size = move |size: String| {
        let (width, height) = size.split_once('x').unwrap_or((&size, &size));
        if let (Ok(width), Ok(height)) = (width.parse(), height.parse()) {
            session.choose_discipline(Discipline { width, height, ..session.discipline.get() });
        }
    };
    let drills =
        Drill::ALL.map(|drill| (drill_name(drill).to_owned(), drill_name(drill).to_owned()));
    let drill = Signal::derive(move || drill_name(session.discipline.get().drill).to_owned());
    let on_drill = move |name: String| {
        let drill = Drill::ALL.into_iter().find(|&it| drill_name(it) == name).unwrap_or_default();
        session.choose_discipline(Discipline { drill, ..session.discipline.get() });
    };
    let scramble = move |_| {
        session.scramble();
        browser::focus_in_place("board");
    };
    view! {
        <div class="row">
            <label class="unseen" for="size">{t!("Size")}</label>
            <Select id="size" options=sizes.collect() value=size on_change=on_size />
            <label class="unseen" for="drill">{t!("Drill")}</label>
            <Select id="drill" options=drills.into() value=drill on_change=on_drill />
            <button type="button" class="primary" on:click=scramble>
                <Icon path=NEW />
                {t!("Scramble")}
            </button>
        </div>
    }
}

fn size_value(width: usize, height: usize) -> String {
    if width == height { width.to_string() } else { format!("{width}x{height}") }
}

#[component]
fn SpeedBoard() -> impl IntoView {
    let session = use_session();
    let preferences = use_preferences();
    let interaction = Interaction {
        controls: Controls::Tiles,
        // The page follows the pointer itself, so the view needs no swipes.
        is_strict: true,
        is_live: true.into(),
        shows_cubes: false.into(),
        arrows_move_tiles: false.into(),
        viewport: ViewportControl::default(),
        on_press: Callback::new(move |input| session.press(input)),
        on_select: Callback::new(|_| ()),
    };
    let pointer = inputs::Pointer::new(session);
    let board = Signal::derive(move || session.board());
    view! {
        <div
            id="board"
            role="group"
            aria-label=t!("Board")
            tabindex="0"
            class:running=move || session.is_running()
            on:pointerdown=move |event| pointer.on_down(&event)
            on:pointermove=move |event| pointer.on_move(&event, preferences.is_on(Setting::Hover))
            on:pointerup=move |event| pointer.on_up(&event)
            on:pointerleave=move |_| pointer.let_go()
            on:click=move |event| inputs::press_by_key(session, &event)
        >
            <TilesOfAnySize board interaction />
        </div>
    }
}
