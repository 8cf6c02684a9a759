//! A solution, a friend's game or a review, on a second board.

use leptos::prelude::*;
use unshuffle_protocol::{Position, request};
use unshuffle_words::t;

use super::current::{CurrentGame, use_game};
use super::jobs::Jobs;
use super::sheets::{SheetFrame, Sheets, use_sheets};
use crate::model::attempt::Action;
use crate::model::messages::Waiting;
use crate::model::page::Sheet;
use crate::ui::replay::{Player, Replay};
use crate::ui::scoped::Scoped;

#[derive(Clone, Copy)]
pub struct Replays {
    game: CurrentGame,
    sheets: Sheets,
    shown: Scoped<Replay>,
}

/// `shows_steps` says whether the page came with the puzzle's own solution open.
pub fn provide_replays(shows_steps: bool) -> Replays {
    let game = use_game();
    let first = shows_steps.then(|| Replay::construction(&game.puzzle.get_untracked()));
    let replays = Replays { game, sheets: use_sheets(), shown: game.scoped_to_attempt(first) };
    provide_context(replays);
    replays
}

pub fn use_replays() -> Replays {
    expect_context()
}

impl Replays {
    /// It counts as help even after a win, for the attempts that follow.
    pub fn watch(self, replay: Replay) {
        self.game.act(Action::WatchSolution(replay.start().clone()));
        self.show(replay);
    }

    pub fn show_construction(self) {
        self.show(Replay::construction(&self.game.puzzle.get()));
    }

    pub fn review(self, jobs: Jobs) {
        let play = self.game.play();
        jobs.ask(Waiting::Review, request::ReviewGame(Position::of(&play)), move |found| {
            let replay = Replay::reviewed(&play, &found);
            self.game.status.say(replay.caption.clone());
            self.show(replay);
        });
    }

    fn show(self, replay: Replay) {
        self.shown.set(replay);
        self.sheets.show(Sheet::Steps);
    }
}

#[component]
pub fn ReplaySheet() -> impl IntoView {
    let Replays { game, shown, .. } = use_replays();
    view! {
        <ShowLet some=move || shown.get() let:replay>
            <SheetFrame
                sheet=Sheet::Steps
                title=if replay.is_review() { t!("Review") } else { t!("Steps") }
                on_close=move || shown.clear()
            >
                <Player replay on_better_move=move |from| game.act(Action::SeeBetterMove(from)) />
            </SheetFrame>
        </ShowLet>
    }
}
