//! The board's view, joined to the game.

use leptos::either::Either;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use unshuffle_engine::{Board, Input};

use super::current::CurrentGame;
use crate::model::attempt::Action;
use crate::model::command::Command;
use crate::model::games::GamePage;
use crate::model::levels::Pointer;
use crate::storage::settings::Setting;
use crate::ui::boards::{BoardView, Highlights, Interaction, Viewport, ViewportControl};
use crate::ui::effect;
use crate::ui::preferences::Preferences;
use crate::ui::scoped::changes_of;

pub fn view(
    game: CurrentGame,
    preferences: Preferences,
    viewport: ViewportControl,
    obey: Callback<Command>,
) -> AnyView {
    let shows_layers = Memo::new(move |_| preferences.is_on(Setting::Layers));
    effect(move || {
        _ = (game.puzzle_scope.get(), game.is_won.get(), shows_layers.get());
        viewport.current.set(Viewport::default());
    });
    let shows_cubes = move || game.is_live.get() && has_layers(game) && !shows_layers.get();
    let interaction = Interaction {
        controls: game.page.game().controls,
        is_strict: game.page == GamePage::Classic,
        is_live: game.is_live.into(),
        shows_cubes: Signal::derive(shows_cubes),
        arrows_move_tiles: Signal::derive(move || game.arrows_move_tiles()),
        highlights: Memo::new(move |_| highlights(game)),
        viewport,
        press: Callback::new(move |input| game.press(input)),
        select: Callback::new(move |piece| game.act(Action::Select(piece))),
    };
    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => {}
        "h" | "H" => obey.run(Command::Hint),
        "u" | "U" => obey.run(Command::Press(Input::Undo)),
        _ => interaction.on_key(&event),
    };
    // Changing sides gives each puzzle new elements. Old ones that were used again would slide to their
    // new places, all at once.
    let puzzles_shown = changes_of(game.puzzle);
    let board_view = move || {
        let side = if puzzles_shown.get().is_multiple_of(2) { Either::Left } else { Either::Right };
        let start = game.puzzle.get_untracked();
        side(untrack(|| BoardView::played(game.board.into(), interaction).view(start.board())))
    };
    view! {
        <div id="board" role="group" aria-label="Board" tabindex="0" data-points=move || pointer(game) on:keydown=on_key>
            {board_view}
        </div>
    }
    .into_any()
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
    let (nudged, pushed, blocker) =
        game.status.status.with(|it| (it.nudged, it.pushed, it.blocker));
    let again = nudged.is_some() && game.status.messages.get() % 2 == 1;
    game.with(|it| {
        let hint = it.hinted.or_else(|| it.setup.lesson()?.pointed_move(&it.play));
        Highlights { selected: it.selection, hint, nudged, pushed, blocker, again }
    })
}
