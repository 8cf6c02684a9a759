//! The board's view, joined to the game.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use unshuffle_engine::Board;
use unshuffle_words::t;

use super::current::{CurrentGame, use_game};
use super::sheets::use_sheets;
use crate::model::attempt::{Action, Attempt};
use crate::model::command::Command;
use crate::model::levels::Pointer;
use crate::model::messages::Message;
use crate::storage::settings::Setting;
use crate::ui::boards::{BoardView, Highlights, Interaction, Viewport, ViewportControl};
use crate::ui::next_frame;
use crate::ui::preferences::use_preferences;
use crate::ui::scoped::changes_of;

/// A finger cannot pick among smaller cells.
const LEAST_CELL_PIXELS: f64 = 20.0;
const ZOOMED_CELL_PIXELS: f64 = 23.0;

#[component]
pub fn PlayedBoard(
    viewport: ViewportControl,
    #[prop(into)] on_command: Callback<Command>,
) -> impl IntoView {
    let game = use_game();
    let preferences = use_preferences();
    let sheets = use_sheets();
    let shows_layers = Memo::new(move |_| preferences.is_on(Setting::Layers));
    Effect::watch(
        move || (game.puzzle_scope.get(), game.is_won.get(), shows_layers.get()),
        move |_, _, _| {
            viewport.current.set(Viewport::default());
            next_frame(move || _ = open_a_dense_level_zoomed_in(game, viewport));
        },
        true,
    );
    let shows_cubes = move || game.is_live.get() && has_layers(game) && !shows_layers.get();
    let interaction = Interaction {
        controls: game.page.game().controls,
        is_strict: game.is_classic(),
        is_live: game.is_live.into(),
        shows_cubes: Signal::derive(shows_cubes),
        arrows_move_tiles: Signal::derive(move || game.arrows_move_tiles()),
        viewport,
        on_press: Callback::new(move |input| on_command.run(Command::Press(input))),
        on_select: Callback::new(move |piece| game.act(Action::Select(piece))),
    };
    let on_hint = Callback::new(move |()| on_command.run(Command::Hint));
    let on_key = move |event: KeyboardEvent| interaction.on_key(&event, Some(on_hint));
    let highlights = Memo::new(move |_| highlights(game));
    let pointing = Memo::new(move |_| game.with(Attempt::pointing));
    // The key gives each puzzle new elements. Old ones that were used again would slide to their
    // new places, all at once.
    let puzzles_shown = changes_of(game.puzzle);
    view! {
        <div
            id="board"
            role="group"
            aria-label=t!("Board")
            tabindex="0"
            inert=move || sheets.is_paused()
            data-points=move || pointer(game)
            on:keydown=on_key
        >
            <For each=move || [(puzzles_shown.get(), game.puzzle.get())] key=|(nth, _)| *nth let((_, puzzle))>
                <BoardView start=puzzle.board().clone() board=game.board highlights pointing interaction />
            </For>
        </div>
    }
}

fn open_a_dense_level_zoomed_in(game: CurrentGame, viewport: ViewportControl) -> Option<()> {
    game.mode.read().campaign_level().filter(|_| !game.is_won.get() && !has_layers(game))?;
    let well = document().query_selector("#board .clear .well").ok()??;
    let cell = f64::from(well.client_width()) / game.board.read().size().0 as f64;
    if 0.0 < cell && cell < LEAST_CELL_PIXELS {
        viewport.zoom(ZOOMED_CELL_PIXELS / cell);
        if !game.status.current.read().is_problem {
            game.status.say(Message::ZoomedIn);
        }
    }
    Some(())
}

fn has_layers(game: CurrentGame) -> bool {
    matches!(game.puzzle.read().board(), Board::Clear(board) if board.depth() > 1)
}

/// What the style sheet puts a lesson's hand on.
fn pointer(game: CurrentGame) -> Option<&'static str> {
    game.with(|attempt| match attempt.setup.lesson()?.pointer {
        Pointer::EveryMove | Pointer::FirstMove => Some("move"),
        Pointer::Wall | Pointer::Plate if attempt.is_begun() => None,
        Pointer::Wall => Some("wall"),
        Pointer::Plate => Some("plate"),
    })
}

fn highlights(game: CurrentGame) -> Highlights {
    game.with(|attempt| Highlights {
        selected: attempt.selection,
        hint: attempt.hinted.or_else(|| attempt.setup.lesson()?.pointed_move(&attempt.play)),
        ..Highlights::of_bump(game.bump.get(), game.bumps.get())
    })
}
