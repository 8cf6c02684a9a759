//! Storage under tabs that have no browser round them.

mod games;
mod log;
mod random_play;
mod samples;
mod studio;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use unshuffle_engine::{GameKind, Input, Move, Play, Preset, Puzzle, Solver, generate};

use super::game_tab::GameTab;
use super::{NotStored, Storage};
use crate::model::attempt::{Action, Attempt, Setup};
use crate::model::day::{Day, Moment};
use crate::model::games::GamePage;
use crate::model::mode::Mode;
use crate::model::page::Arrival;

const PAGE: GamePage = GamePage::Game(GameKind::Mahjong);

/// A browser's storage and its clock.
#[derive(Default, Clone)]
struct Browser {
    entries: RefCell<BTreeMap<String, String>>,
    /// How many more writes succeed; none for all.
    writes_left: Cell<Option<usize>>,
    ticks: Cell<u32>,
}

impl Storage for Browser {
    fn text(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set_text(&self, key: &str, text: &str) -> Result<(), NotStored> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(NotStored)?));
        }
        self.entries.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.entries.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}

impl Browser {
    fn now(&self) -> Moment {
        self.ticks.set(self.ticks.get() + 1);
        Moment { millis: 1_797_000_000_000 + u64::from(self.ticks.get()) * 10, day: monday() }
    }

    fn set_full(&self, is_full: bool) {
        self.writes_left.set(is_full.then_some(0));
    }

    fn holds(&self, text: &str) -> bool {
        self.entries.borrow().values().any(|stored| stored.contains(text))
    }

    fn arrive(&self, shown: Attempt, arrival: Arrival) -> GameTab {
        let mut tab = GameTab::new(shown);
        let now = self.now();
        tab.arrive(self, arrival, self.ticks.get() * 1_000, now);
        tab
    }

    fn open(&self, shown: &Attempt) -> GameTab {
        self.arrive(shown.clone(), Arrival::Puzzle)
    }

    fn act(&self, tab: &mut GameTab, action: Action) {
        tab.act(self, action, self.now());
    }

    fn restart(&self, tab: &mut GameTab) {
        self.act(tab, Action::Press(Input::Restart));
    }

    fn start(&self, tab: &mut GameTab, new: &Attempt) {
        tab.start(self, new.setup.clone(), new.play.clone(), self.now());
    }

    fn take_offer(&self, tab: &mut GameTab) {
        let offered = tab.offer().expect("a game is offered").game.clone();
        tab.resume(self, offered, self.now());
    }

    /// Makes up to `count` moves toward the win.
    fn play(&self, tab: &mut GameTab, count: usize) {
        for action in presses(tab.attempt(), count) {
            self.act(tab, action);
        }
    }
}

fn monday() -> Day {
    Day::parse("2026-12-21").unwrap()
}

fn way_to_win(attempt: &Attempt) -> Vec<Move> {
    let solved = Solver::default().solve(attempt.play.board()).puzzle();
    solved.map(|puzzle| puzzle.solution().to_vec()).unwrap_or_default()
}

fn presses(attempt: &Attempt, moves: usize) -> Vec<Action> {
    let tiles = way_to_win(attempt)
        .into_iter()
        .take(moves)
        .flat_map(|step| <[usize; 2]>::try_from(step).expect("these tests play Mahjong"));
    tiles.map(|tile| Action::Press(Input::Piece(tile))).collect()
}

fn fresh(mode: Mode, puzzle: Puzzle) -> Attempt {
    let daily = if let Mode::Daily(day) = mode { Some(day) } else { None };
    let setup = Setup { mode, daily, ..Setup::free(GamePage::Game(puzzle.game()), &puzzle) };
    Attempt::new(0, setup, Play::new(puzzle))
}

fn daily() -> Attempt {
    fresh(Mode::Daily(monday()), generate(&monday().recipe(GameKind::Mahjong)).unwrap())
}

fn dealt(seed: usize) -> Attempt {
    let recipe = Preset::find(GameKind::Mahjong, "first-steps").unwrap().recipe(seed.to_string());
    fresh(Mode::Free, generate(&recipe).unwrap())
}

/// What the server shows after moves that were made before the wasm had loaded.
fn tapped(start: &Attempt, moves: usize) -> Attempt {
    let play = start.play.make(&way_to_win(start)[..moves]).unwrap().play;
    Attempt { play, ..start.clone() }
}

fn moves(tab: &GameTab) -> usize {
    tab.attempt().play.count()
}
