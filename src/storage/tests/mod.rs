//! Storage under tabs that have no browser round them.

mod fairness;
mod files;
mod games;
mod merging;
mod random_play;
mod samples;
mod studio;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use futures_util::FutureExt;
use unshuffle_engine::{GameKind, Input, Move, Play, Preset, Puzzle, Solver, generate};

use super::database::{Origin, STORED, store};
use super::earlier::{ALL_KEYS, Earlier};
use super::game_tab::GameTab;
use super::journal::LeftOver;
use super::transfer::{Reader, Writer};
use super::{Database, Memory, NotStored, Storage};
use crate::browser::database::KeyWrite;
use crate::model::attempt::{Action, Attempt, Setup};
use crate::model::daily::DailyResult;
use crate::model::day::{Day, Moment};
use crate::model::games::GamePage;
use crate::model::messages::{Imported, RecordMessage, Status};
use crate::model::mode::Mode;
use crate::model::page::Arrival;
use crate::model::played::Played;
use crate::model::record::{Bundle, Record};

/// Texts under keys, as the small storage or as the database.
#[derive(Default, Clone)]
pub struct Texts {
    entries: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

impl Storage for Texts {
    fn text(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set_text(&self, key: &str, text: &str) -> Result<(), NotStored> {
        if self.is_full.get() {
            return Err(NotStored);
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

impl Database for Texts {
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, NotStored> {
        Ok(Storage::keys(self, prefix))
    }

    async fn read(&self, key: &str) -> Result<Option<String>, NotStored> {
        Ok(self.text(key))
    }

    async fn update(
        &self,
        keys: &[String],
        change: &dyn Fn(Vec<Option<String>>) -> Vec<KeyWrite>,
    ) -> Result<(), NotStored> {
        if self.is_full.get() {
            return Err(NotStored);
        }
        for (key, text) in change(keys.iter().map(|key| self.text(key)).collect()) {
            text.map_or_else(|| self.remove(&key), |text| self.set_text(&key, &text).unwrap());
        }
        Ok(())
    }
}

impl Texts {
    fn of(entries: BTreeMap<String, String>) -> Self {
        Self { entries: RefCell::new(entries), ..Self::default() }
    }

    fn all_keys(&self) -> Vec<String> {
        Storage::keys(self, "")
    }

    /// As a tab does with its own changes.
    pub fn store(&self, record: &Record) -> Result<(), NotStored> {
        store(self, record, Origin::ThisDevice).now_or_never().unwrap()
    }

    pub fn record(&self) -> Record {
        let texts = Storage::keys(self, STORED).into_iter().filter_map(|key| self.text(&key));
        texts.flat_map(|text| Bundle::parse(&text).into_entries()).collect()
    }

    /// As a page does when it opens, with `self` as its database.
    fn take_in_earlier_formats(&self, small: &Texts) {
        let left_over = LeftOver::gather(small);
        let mut memory = Memory { record: left_over.record.clone(), ..Memory::default() };
        if !self.is_full.get() {
            super::early_help::take_in(small, &mut memory);
            self.store(&memory.record).unwrap();
            left_over.clear_sources(small);
        }
        let mut earlier = Earlier::new(ALL_KEYS);
        for (key, text) in earlier.sources(small, self).now_or_never().unwrap() {
            earlier.read(key, &text);
        }
        if self.store(&earlier.record()).is_ok() {
            earlier.clear_sources(small, self).now_or_never().unwrap();
        }
    }
}

thread_local! {
    /// All browsers of a test share one clock.
    static TICKS: Cell<u32> = const { Cell::new(0) };
    static DAYS_AFTER_MONDAY: Cell<i32> = const { Cell::new(0) };
}

fn now() -> Moment {
    TICKS.set(TICKS.get() + 1);
    let day = monday().plus(DAYS_AFTER_MONDAY.get());
    Moment { millis: day.first_millisecond() + u64::from(TICKS.get()) * 10, day }
}

/// A browser whose tabs hear of each other's changes at once.
#[derive(Default, Clone)]
struct Browser(RefCell<Memory>);

impl Browser {
    fn with(record: Record) -> Self {
        Self(RefCell::new(Memory { record, ..Memory::default() }))
    }

    fn record(&self) -> Record {
        self.0.borrow().record.clone()
    }

    fn export(&self) -> String {
        let mut writer = Writer::default();
        self.record().bundles().for_each(|(_, bundle)| writer.add(bundle));
        writer.finish(&[])
    }

    /// Gives what the page says.
    fn import(&self, text: &str) -> String {
        let mut reader = Reader::new(text);
        while reader.read_some() {}
        let message = reader.finish().map_or_else(RecordMessage::WrongFile, |file| {
            let news = self.0.borrow_mut().record.merge(&file.record);
            RecordMessage::Imported(Imported { lost: file.unreadable, ..Imported::of(&news) })
        });
        Status::from(message).text
    }

    fn arrive(&self, shown: Attempt, arrival: Arrival) -> GameTab {
        let mut tab = GameTab::new(shown);
        let now = now();
        tab.arrive(&mut self.0.borrow_mut(), arrival, None, TICKS.get() * 1_000, now);
        tab
    }

    fn open(&self, shown: &Attempt) -> GameTab {
        self.arrive(shown.clone(), Arrival::Puzzle)
    }

    fn act(&self, tab: &mut GameTab, action: Action) {
        tab.act(&mut self.0.borrow_mut(), action, now());
    }

    fn restart(&self, tab: &mut GameTab) {
        self.act(tab, Action::Press(Input::Restart));
    }

    fn watch(&self, tab: &mut GameTab) {
        let board = tab.attempt().play.board().clone();
        self.act(tab, Action::WatchSolution(board));
    }

    fn start(&self, tab: &mut GameTab, new: &Attempt) {
        tab.start(&mut self.0.borrow_mut(), new.setup.clone(), new.play.clone(), now());
    }

    fn enter(&self, tab: &mut GameTab, new: &Attempt) {
        tab.enter(&mut self.0.borrow_mut(), new.setup.clone(), new.play.clone(), now());
    }

    fn take_offer(&self, tab: &mut GameTab) {
        let offered = tab.offer().expect("a game is offered").game.clone();
        tab.resume(&mut self.0.borrow_mut(), offered, now());
    }

    /// Makes up to `count` moves toward the win.
    fn play(&self, tab: &mut GameTab, count: usize) {
        for action in presses(tab.attempt(), count) {
            self.act(tab, action);
        }
    }

    /// The moves of each of a tab's earlier games.
    fn earlier(&self, tab: &GameTab) -> Vec<usize> {
        tab.earlier_games(&self.record()).iter().map(|game| game.attempt.play.count()).collect()
    }

    /// The moves of the game that the front door offers.
    fn offered(&self) -> Option<usize> {
        self.record().latest_under_way().map(|(_, attempt)| attempt.play.count())
    }

    /// The oldest first.
    fn log(&self) -> Vec<Played> {
        let mut log: Vec<_> = self.record().log(GameKind::Mahjong).into_iter().cloned().collect();
        log.sort_by_key(|played| played.begun_at);
        log
    }

    fn result(&self) -> Option<DailyResult> {
        self.record().dailies().pop()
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

fn level(number: usize) -> Attempt {
    let puzzle = Puzzle::clone(dealt(number).play.puzzle());
    Attempt::new(0, Setup::of_level(&puzzle, number), Play::new(puzzle))
}

/// What the server shows after moves that were made before the wasm had loaded.
fn tapped(start: &Attempt, moves: usize) -> Attempt {
    let play = start.play.make(&way_to_win(start)[..moves]).unwrap().play;
    Attempt { play, ..start.clone() }
}

fn moves(tab: &GameTab) -> usize {
    tab.attempt().play.count()
}
