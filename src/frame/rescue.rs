//! Ways on from a dead end in Mahjong and Connect, and from a level that is won.

use leptos::prelude::*;
use unshuffle_engine::{Board, GameKind, Input, Play, Preset, Puzzle};
use unshuffle_worker::{Job, Reply};

use super::Table;
use super::advice::Plan;
use super::widgets::action_button;
use crate::action::Action;
use crate::browser;
use crate::icons::{BACK, NEW, RESTART, UNDO};
use crate::status::Status;
use crate::words::counted;

/// What a search has proved of the current position.
#[derive(Clone, Copy, PartialEq)]
pub enum DeadEnd {
    Lost,
    /// No shuffle can help either.
    Hopeless,
}

impl Table {
    pub(super) fn shuffle(self) {
        if self.play.with_untracked(Play::is_won) {
            return self.say(Status::plain("It is solved already."));
        }
        let job = Job::Shuffle { position: self.position(), seed: browser::random_seed() };
        self.work(self.await_answer("Shuffling…", true), &job, move |reply| {
            let dealt = match reply {
                Reply::Dealt(dealt) => Puzzle::from_code(&dealt.code).ok(),
                Reply::Lost => {
                    self.dead_end.set(Some(DeadEnd::Hopeless));
                    return self.say(Status::problem(
                        "no shuffle can help: these places cannot be emptied two at a time",
                    ));
                }
                other => return self.say(Status::problem(other.failure())),
            };
            if let Some(dealt) = dealt
                && let Ok(play) = self.play.with_untracked(|play| play.redeal(dealt.board()))
            {
                self.plan.set_value(Some(Plan::new(&dealt, true)));
                self.recover(play, "Shuffled. The board can be won from here.".into());
            }
        });
    }

    pub(super) fn rewind(self) {
        self.work(
            self.await_answer("Searching…", true),
            &Job::Rewind(self.position()),
            move |reply| {
                let Reply::Rewind(steps) = reply else {
                    return self.say(Status::problem(reply.failure()));
                };
                let undo = |play: Play, _| play.press(None, Input::Undo).map_or(play, |it| it.play);
                let play = (0..steps).fold(self.play.get_untracked(), undo);
                self.recover(
                    play,
                    format!("Undid {}. The board can be won from here.", counted(steps, "move")),
                );
            },
        );
    }

    fn recover(self, play: Play, news: String) {
        self.say(Status::plain(news));
        self.selection.set(None);
        self.advance(play);
        browser::focus("board");
    }
}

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
#[component]
pub fn Banner(table: Table) -> impl IntoView {
    let state = Memo::new(move |_| {
        let play = table.play.read();
        let is_cleared = play.board().moves_left() == Some(0);
        let dead_end =
            table.dead_end.get().or_else(|| play.board().is_stuck().then_some(DeadEnd::Lost));
        (dead_end, is_cleared.then(|| next_level(play.board())))
    });
    move || {
        let buttons = match state.get() {
            (Some(DeadEnd::Lost), _) => {
                (action_button(Action::Rewind, BACK, "Undo to a winnable move"), action_button(Action::Shuffle, NEW, "Shuffle the rest")).into_any()
            }
            (Some(DeadEnd::Hopeless), _) => {
                let (undo, restart) = (Action::Press(Input::Undo), Action::Press(Input::Restart));
                (action_button(undo, UNDO, "Undo a move"), action_button(restart, RESTART, "Restart the deal")).into_any()
            }
            (_, Some(level)) => view! {
                <strong>"Cleared!"</strong>
                <button class="primary" form="new" on:click=|_| browser::focus("board") hidden=move || table.occasion.read().is_some() name=level.map(|_| "preset") value=level.map(|it| it.name)>
                    {if level.is_some() { "Next level" } else { "Another one" }}
                </button>
            }
            .into_any(),
            _ => return None,
        };
        Some(view! { <div class="banner">{buttons}</div> })
    }
}
