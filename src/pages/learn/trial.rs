//! The player's try at one board of a lesson. It is an [`Attempt`] that is not saved and earns no stars.

use leptos::prelude::*;
use unshuffle_engine::{Input, Play};

use crate::browser::clock;
use crate::model::attempt::{Action, Attempt, Bump, Event, Setup};
use crate::model::courses::{BOARDS, Exercise, Outcome};
use crate::model::games::GamePage;
use crate::model::messages::{HintClaim, Message, Status, ideas, lessons};
use crate::model::pointing::Pointing;
use crate::ui::boards::{Highlights, focus_hint, keep_focus};
use crate::ui::preferences::use_tile_set;
use crate::ui::status_line::{Announcer, use_status};

#[derive(Clone, Copy)]
pub struct Trial {
    exercise: StoredValue<Exercise>,
    /// Of the lesson's boards, from 0. The first has help.
    index: usize,
    pub attempt: RwSignal<Attempt>,
    pub outcome: Memo<Outcome>,
    /// The last refusal, and how many there have been.
    bump: RwSignal<(Option<Bump>, u32)>,
    status: Announcer,
    tile_set: Signal<&'static str>,
}

impl Trial {
    pub fn new(exercise: Exercise, index: usize) -> Self {
        let setup = Setup::free(GamePage::Game(exercise.puzzle.game()), &exercise.puzzle);
        let attempt = RwSignal::new(Attempt::new(0, setup, Play::new(exercise.puzzle.clone())));
        let exercise = StoredValue::new(exercise);
        Self {
            exercise,
            index,
            attempt,
            outcome: Memo::new(move |_| exercise.read_value().judge(&attempt.read().play)),
            bump: RwSignal::default(),
            status: use_status(),
            tile_set: use_tile_set(),
        }
    }

    pub fn has_help(self) -> bool {
        self.index == 0
    }

    pub fn is_done(self) -> bool {
        *self.outcome.read() == Outcome::Reached
    }

    /// Once the goal is missed, only a way back is taken.
    pub fn press(self, input: Input) {
        let goes_back = matches!(input, Input::Undo | Input::Restart);
        if *self.outcome.read() == Outcome::Open || goes_back && !self.is_done() {
            self.act(Action::Press(input));
        }
    }

    pub fn select(self, piece: usize) {
        self.act(Action::Select(piece));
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
            self.tile_set.get(),
        ));
        self.status.say(match undo {
            0 => told,
            _ => told.and(lessons::guidance(lessons::BACK_ON_THE_WAY, "")),
        });
        focus_hint();
    }

    fn play(self) -> Play {
        self.attempt.read().play.clone()
    }

    fn act(self, action: Action) {
        keep_focus();
        let before = self.play();
        let (next, events) = self.attempt.read().act(action, clock::now().day);
        self.attempt.set(next);
        self.bump.update(|(bump, count)| (*bump, *count) = (Bump::among(&events), *count + 1));
        let after = self.play();
        let news = Message::after(&before, &after, &events, self.tile_set.get()).map(Status::from);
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
        let marks = ideas::marks(&board, &self.pointing(), self.tile_set.get());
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

    pub fn highlights(self) -> Highlights {
        let (attempt, (bump, count)) = (self.attempt.read(), self.bump.get());
        Highlights {
            selected: attempt.selection,
            hint: attempt.hinted,
            ..Highlights::of_bump(bump, count)
        }
    }
}
