//! Ways on from a dead end in Mahjong and Connect, and from a level that is won.

use leptos::prelude::*;
use unshuffle_engine::{Board, GameKind, Input, Preset};

use super::current::CurrentGame;
use super::widgets::command_button;
use crate::browser;
use crate::model::attempt::DeadEnd;
use crate::model::command::Command;
use crate::model::mode::Mode;
use crate::ui::icons::{BACK, NEW, RESTART, UNDO};

/// The preset after the level that a Connect board belongs to.
fn next_level(board: &Board) -> Option<Preset> {
    let Board::Connect(board) = board else { return None };
    let shape = (Some(board.width() as u32), Some(board.height() as u32), Some(board.slide()));
    let levels = Preset::of(GameKind::Connect).filter(|preset| preset.name.starts_with("level"));
    let is_other = |level: &Preset| {
        let recipe = level.recipe("");
        (recipe.width, recipe.height, recipe.slide) != shape
    };
    levels.skip_while(is_other).nth(1)
}

/// It lies over the board, where nothing is left to do.
pub fn view(game: CurrentGame) -> AnyView {
    let is_stuck = Memo::new(move |_| game.board.read().is_stuck());
    let state = Memo::new(move |_| {
        let board = game.board.read();
        let proved = game.with(|attempt| attempt.dead_end);
        let dead_end = proved.or_else(|| is_stuck.get().then_some(DeadEnd::Lost));
        (dead_end, (board.moves_left() == Some(0)).then(|| next_level(&board)))
    });
    let banner = move || {
        let buttons = match state.get() {
            (Some(DeadEnd::Lost), _) => {
                (command_button(Command::Rewind, BACK, "Undo to a winnable move"), command_button(Command::Shuffle, NEW, "Shuffle the rest")).into_any()
            }
            (Some(DeadEnd::Hopeless), _) => {
                let (undo, restart) = (Command::Press(Input::Undo), Command::Press(Input::Restart));
                (command_button(undo, UNDO, "Undo a move"), command_button(restart, RESTART, "Restart the deal")).into_any()
            }
            (_, Some(level)) => view! {
                <strong>"Cleared!"</strong>
                <button class="primary" form="new" on:click=|_| browser::focus("board") hidden=move || game.with(|it| it.setup.mode != Mode::Free) name=level.map(|_| "preset") value=level.map(|it| it.name)>
                    {if level.is_some() { "Next level" } else { "Another one" }}
                </button>
            }
            .into_any(),
            _ => return None,
        };
        Some(view! { <div class="banner">{buttons}</div> })
    };
    banner.into_any()
}
