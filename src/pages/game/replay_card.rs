//! A solution, shown beside the game.

use leptos::prelude::*;

use super::current::CurrentGame;
use super::widgets::card;
use crate::browser;
use crate::model::attempt::Action;
use crate::ui::effect;
use crate::ui::replay::{Player, Replay};
use crate::ui::scoped::Scoped;

#[derive(Clone, Copy)]
pub struct ReplayCard {
    game: CurrentGame,
    replay: Scoped<Replay>,
}

impl ReplayCard {
    pub fn new(game: CurrentGame, shows_steps: bool) -> Self {
        let first = shows_steps.then(|| Replay::construction(&game.puzzle.get_untracked()));
        let replay = Scoped::new(game.attempt_scope, first.clone());
        // Coming alive begins an attempt, which must not close the steps that the page came with.
        if let Some(first) = first {
            effect(move || {
                if game.is_live.get() {
                    replay.set(first.clone());
                }
            });
        }
        Self { game, replay }
    }

    /// It counts as help even after a win, for the attempts that follow.
    pub fn watch(self, replay: Replay) {
        self.game.act(Action::WatchSolution(replay.start().clone()));
        self.replay.set(replay);
        browser::reveal("replay");
    }

    pub fn view(self) -> AnyView {
        let content = move || {
            let player = view! { <Player replay=self.replay.get()? /> };
            Some(card("replay", "Steps", move || self.replay.clear(), player.into_any()))
        };
        content.into_any()
    }
}
