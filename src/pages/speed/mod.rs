//! Speed-solving sliding tiles. No move is saved, sounded or spoken, so that none is ever late.

mod figures;
mod inputs;
mod session;

use leptos::prelude::*;
use unshuffle_engine::Board;

use crate::browser;
use crate::model::day::Day;
use crate::model::games::Controls;
use crate::model::speed::SIDES;
use crate::storage::settings::{Look, Setting};
use crate::ui::boards::{BoardView, Highlights, Interaction, ViewportControl};
use crate::ui::effect;
use crate::ui::icons::{NEW, icon};
use crate::ui::preferences::Preferences;
use crate::ui::stored::Stored;
use crate::ui::widgets::select;
use session::Session;

pub fn view(day: Day) -> AnyView {
    let session = Session::new(Stored::new(day));
    let preferences = Preferences::new(session.status);
    effect(move || {
        untrack(|| {
            preferences.load();
            session.begin();
            inputs::listen_to_keys(session, preferences);
        });
    });
    let sizes = SIDES.map(|side| (side.to_string(), format!("{side}×{side}"))).collect();
    let side = Signal::derive(move || session.side.get().to_string());
    let is_by_pointer = StoredValue::new(false);
    let choose = Callback::new(move |side: String| {
        session.side.set(side.parse().unwrap_or(*SIDES.start()));
        session.scramble();
        // The arrow keys should now move tiles, unless they are still choosing a size.
        if is_by_pointer.get_value() {
            browser::focus("board");
        }
    });
    view! {
        <main class="sheet speed" class:won=move || session.is_won() data-look=move || preferences.looks()>
            <h1 class="unseen">"Speed-solving"</h1>
            <noscript>"Speed-solving needs scripts."</noscript>
            <div class="track scripted">
                {figures::clock(session)}
                {board(session, preferences)}
                {session.status.view()}
                <div class="row" on:pointerdown=move |_| is_by_pointer.set_value(true) on:keydown=move |_| is_by_pointer.set_value(false)>
                    <label class="unseen" for="size">"Size"</label>
                    {select("size".into(), sizes, side, choose)}
                    <button type="button" class="primary" on:click=move |_| session.scramble()>{icon(NEW)} "Scramble"</button>
                </div>
            </div>
            <div class="standing scripted">
                {figures::bests(session)}
                {figures::solution(session)}
                {figures::latest(session)}
                <section class="card">
                    <h2>"Controls"</h2>
                    {preferences.switch("Move by hovering", Setting::Hover)}
                    {preferences.switch("Arrows move the tile, not the gap", Setting::ArrowsMoveTiles)}
                    <p class="aside">"Press a tile, or draw the gap along with a finger. Arrows or W A S D move, and repeat when held. Space scrambles."</p>
                </section>
                {preferences.swatches("Colours", Look::Colours)}
            </div>
        </main>
    }
    .into_any()
}

fn board(session: Session, preferences: Preferences) -> AnyView {
    let interaction = Interaction {
        controls: Controls::Tiles,
        // The page follows the pointer itself, so the view needs no swipes.
        is_strict: true,
        is_live: true.into(),
        shows_cubes: false.into(),
        arrows_move_tiles: false.into(),
        highlights: Memo::new(|_| Highlights::default()),
        viewport: ViewportControl::default(),
        press: Callback::new(move |input| session.press(input)),
        select: Callback::new(|_| ()),
    };
    let board = Signal::derive(move || session.board());
    let size = Memo::new(move |_| board.with(Board::size));
    let tiles = move || {
        _ = size.get();
        untrack(|| BoardView::played(board, interaction).view(&board.get()))
    };
    view! {
        <div
            id="board"
            role="group"
            aria-label="Board"
            tabindex="0"
            on:pointerdown=move |event| inputs::follow_pointer(session, &event)
            on:pointermove=move |event| {
                if event.buttons() != 0 || untrack(|| preferences.is_on(Setting::Hover)) {
                    inputs::follow_pointer(session, &event);
                }
            }
            on:click=move |event| inputs::press_by_key(session, &event)
        >
            {tiles}
        </div>
    }
    .into_any()
}
