//! A solution, a friend's game or a review, on a second board.

use leptos::prelude::*;
use unshuffle_worker::{Job, Position, Reply};

use super::current::CurrentGame;
use super::jobs::Jobs;
use super::sheets::Sheets;
use crate::model::attempt::Action;
use crate::model::messages::{SiteMessage, Waiting};
use crate::model::page::Sheet;
use crate::ui::effect;
use crate::ui::replay::{Player, Replay};
use crate::ui::scoped::Scoped;

#[derive(Clone, Copy)]
pub struct ReplayCard {
    game: CurrentGame,
    sheets: Sheets,
    replay: Scoped<Replay>,
}

impl ReplayCard {
    pub fn new(game: CurrentGame, sheets: Sheets, shows_steps: bool) -> Self {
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
        Self { game, sheets, replay }
    }

    /// It counts as help even after a win, for the attempts that follow.
    pub fn watch(self, replay: Replay) {
        self.game.act(Action::WatchSolution(replay.start().clone()));
        self.show(replay);
    }

    pub fn review(self, jobs: Jobs) {
        let play = self.game.play();
        let job = Job::Review(Position::of(&play));
        jobs.run(jobs.begin(Waiting::Review), &job, move |reply| match reply {
            Reply::Review(found) => {
                let replay = Replay::reviewed(&play, &found);
                self.game.status.say(replay.caption.clone());
                self.show(replay);
            }
            other => self.game.status.say(SiteMessage::Failed(other.failure())),
        });
    }

    fn show(self, replay: Replay) {
        self.replay.set(replay);
        self.sheets.show(Sheet::Steps);
    }

    pub fn view(self) -> AnyView {
        let on_better_move = Callback::new(move |from| self.game.act(Action::SeeBetterMove(from)));
        let content = move || {
            let replay = self.replay.get()?;
            let title = if replay.is_review() { "Review" } else { "Steps" };
            let player = view! { <Player replay on_better_move /> };
            Some(self.sheets.frame(
                Sheet::Steps,
                title,
                move || self.replay.clear(),
                player.into_any(),
            ))
        };
        content.into_any()
    }
}
