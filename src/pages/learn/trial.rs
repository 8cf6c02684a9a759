//! The player's try at one board of a lesson.

use leptos::prelude::*;
use unshuffle_engine::{Input, Play};

use crate::model::attempt::{Action, Event};
use crate::model::courses::{BOARDS, Exercise, Outcome};
use crate::model::messages::{HintClaim, Message, Status, ideas, lessons};
use crate::model::pointing::Pointing;
use crate::pages::plain_game::PlainGame;
use crate::ui::boards::focus_hint;
use crate::ui::status_line::{Announcer, use_status};

#[derive(Clone, Copy)]
pub struct Trial {
    exercise: StoredValue<Exercise>,
    /// Of the lesson's boards, from 0. The first has help.
    index: usize,
    pub game: PlainGame,
    pub outcome: Memo<Outcome>,
    status: Announcer,
}

impl Trial {
    pub fn new(exercise: Exercise, index: usize) -> Self {
        let game = PlainGame::new(Play::new(exercise.puzzle.clone()));
        let exercise = StoredValue::new(exercise);
        let outcome = Memo::new(move |_| exercise.read_value().judge(&game.play()));
        Self { exercise, index, game, outcome, status: use_status() }
    }

    pub fn has_help(self) -> bool {
        self.index == 0
    }

    pub fn is_done(self) -> bool {
        *self.outcome.read() == Outcome::Reached
    }

    /// Once the goal is missed, only a way back is taken.
    pub fn take(self, action: Action) {
        let goes_back = matches!(action, Action::Press(Input::Undo | Input::Restart));
        if *self.outcome.read() == Outcome::Open || goes_back && !self.is_done() {
            self.act(action);
        }
    }

    pub fn hint(self) {
        let Some((undo, hint)) = self.exercise.read_value().hint(&self.play()) else { return };
        self.act(Action::Rewind(undo));
        self.act(Action::Hint(hint.step.into()));
        let play = self.play();
        let told = Status::from(Message::Hint(
            play.board(),
            hint.step,
            HintClaim::Lesson,
            self.game.tile_set.get(),
        ));
        self.status.say(match undo {
            0 => told,
            _ => told.and(lessons::guidance(lessons::BACK_ON_THE_WAY.text(), "")),
        });
        focus_hint();
    }

    fn play(self) -> Play {
        self.game.play()
    }

    fn act(self, action: Action) {
        let (events, news) = self.game.act(action);
        self.status.say(match (news, events.last()) {
            (Some(news), Some(Event::Refused(_))) => news,
            (Some(news), _) if *self.outcome.read() == Outcome::Open => {
                let guidance = self.guidance();
                Status { text: format!("{} {}", news.text, guidance.text), ..guidance }
            }
            _ => self.guidance(),
        });
    }

    /// The outcome, or else with help the next idea, or else the goal.
    pub fn guidance(self) -> Status {
        let board = self.play().board().clone();
        let marks = ideas::marks(&board, &self.pointing(), self.game.tile_set.get());
        if let Some(outcome) = lessons::outcome(&self.outcome.read(), self.index + 1 == BOARDS) {
            return Status {
                text: outcome.text.clone() + &marks,
                brief: Some(outcome.text),
                ..outcome
            };
        }
        let exercise = self.exercise.read_value();
        let line = match self.idea() {
            Some(hint) => ideas::line(&board, &hint),
            None => lessons::goal(exercise.puzzle.board(), &exercise.goal),
        };
        lessons::guidance(&line, &marks)
    }

    fn idea(self) -> Option<unshuffle_engine::Hint> {
        let (undo, hint) =
            self.has_help().then(|| self.exercise.read_value().hint(&self.play()))??;
        (undo == 0 && hint.idea.is_some()).then_some(hint)
    }

    pub fn pointing(self) -> Pointing {
        let play = self.play();
        match (self.outcome.get(), self.idea()) {
            (Outcome::Locked(obstacles) | Outcome::Risky(obstacles), _) => {
                Pointing { obstacles, ..Pointing::default() }
            }
            (Outcome::Reached, _) => Pointing::default(),
            (_, Some(hint)) => Pointing::of_hint(play.board(), &hint),
            (_, None) => self.exercise.read_value().pointing(play.board()),
        }
    }
}
