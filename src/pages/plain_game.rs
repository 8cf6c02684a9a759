//! A board that is played without saves, stars or sheets, as in a lesson, a sprint or a race.

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::prelude::*;
use unshuffle_engine::{Input, Play};
use unshuffle_words::t;

use crate::browser::clock;
use crate::model::attempt::{Action, Attempt, Bump, Event, Setup};
use crate::model::games::{Controls, Game, GamePage};
use crate::model::messages::{Message, Status};
use crate::model::pointing::Pointing;
use crate::storage::settings::Setting;
use crate::ui::boards::{BoardView, Highlights, Interaction, ViewportControl, keep_focus};
use crate::ui::icons::{Icon, RESTART, UNDO};
use crate::ui::preferences::{Preferences, use_tile_set};

#[derive(Clone, Copy)]
pub struct PlainGame {
    pub attempt: RwSignal<Attempt>,
    pub tile_set: Signal<&'static str>,
    /// The last refusal, and how many actions there have been.
    bump: RwSignal<(Option<Bump>, u32)>,
}

impl PlainGame {
    pub fn new(play: Play) -> Self {
        let game = play.puzzle().game();
        let setup = Setup::free(GamePage::Game(game), play.puzzle());
        let attempt = RwSignal::new(Attempt::new(0, setup, play));
        Self { attempt, tile_set: use_tile_set(game), bump: RwSignal::default() }
    }

    pub fn play(self) -> Play {
        self.attempt.read().play.clone()
    }

    /// Gives what happened, and what there is to say of it.
    pub fn act(self, action: Action) -> (Vec<Event>, Option<Status>) {
        keep_focus();
        let before = self.play();
        let (next, events) = self.attempt.read().act(action, clock::now().day);
        self.attempt.set(next);
        self.bump.update(|(bump, count)| (*bump, *count) = (Bump::among(&events), *count + 1));
        let after = self.play();
        let news = Message::after(&before, &after, &events, self.tile_set.get()).map(Status::from);
        (events, news)
    }

    fn highlights(self) -> Highlights {
        let (attempt, (bump, count)) = (self.attempt.read(), self.bump.get());
        Highlights {
            selected: attempt.selection,
            hint: attempt.hinted,
            ..Highlights::of_bump(bump, count)
        }
    }
}

/// The handler of the form round a board, whose pieces and buttons carry inputs.
pub fn submitting(on_action: Callback<Action>) -> impl Fn(SubmitEvent) {
    move |event| {
        event.prevent_default();
        let value = event.submitter().and_then(|button| button.get_attribute("value"));
        if let Some(input) = value.as_deref().and_then(Input::parse) {
            on_action.run(Action::Press(input));
        }
    }
}

#[component]
pub fn PlainBoard(
    game: PlainGame,
    on_action: Callback<Action>,
    #[prop(into, default = true.into())] is_live: Signal<bool>,
    #[prop(optional, into)] pointing: Signal<Pointing>,
    #[prop(optional, into)] on_hint: Option<Callback<()>>,
) -> impl IntoView {
    let start = game.attempt.read_untracked().play.puzzle().board().clone();
    let controls = Game::of(start.game()).controls;
    let preferences = use_context::<Preferences>();
    let is_on = move |setting| preferences.is_some_and(|it| it.is_on(setting));
    let interaction = Interaction {
        controls,
        is_strict: false,
        is_live,
        shows_cubes: Signal::derive(move || {
            controls == Controls::Cubes && is_live.get() && !is_on(Setting::Layers)
        }),
        arrows_move_tiles: Signal::derive(move || {
            controls == Controls::Tiles && is_on(Setting::ArrowsMoveTiles)
        }),
        viewport: ViewportControl::default(),
        on_press: Callback::new(move |input| on_action.run(Action::Press(input))),
        on_select: Callback::new(move |piece| on_action.run(Action::Select(piece))),
    };
    let on_key = move |event: KeyboardEvent| interaction.on_key(&event, on_hint);
    let board = Memo::new(move |_| game.attempt.read().play.board().clone());
    let highlights = Memo::new(move |_| game.highlights());
    view! {
        <div id="board" role="group" aria-label=t!("Board") tabindex="0" on:keydown=on_key>
            <BoardView start board highlights pointing interaction />
        </div>
    }
}

/// Buttons of the form `play`.
#[component]
pub fn UndoAndRestart(#[prop(into, default = true.into())] is_live: Signal<bool>) -> impl IntoView {
    [(Input::Undo, UNDO, t!("Undo")), (Input::Restart, RESTART, t!("Restart"))].map(|(input, icon, label)| {
        view! {
            <button class="scripted" form="play" value=input.to_string() disabled=move || !is_live.get()>
                <Icon path=icon />
                <span>{label}</span>
            </button>
        }
    })
}
