//! The game on the board, as signals. Every change goes through here, and messages, the address and
//! the clock follow from it.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use unshuffle_engine::{Board, Play, Puzzle, Refusal};

use crate::browser::{self, clock, history, timers, web_storage};
use crate::model::attempt::{Action, Attempt, Bump, Event, Setup};
use crate::model::day::Moment;
use crate::model::games::{Controls, GamePage};
use crate::model::levels;
use crate::model::messages::{Message, SiteMessage, Status, names};
use crate::model::mode::Mode;
use crate::model::page::Arrival;
use crate::model::plan::Par;
use crate::model::record::Record;
use crate::storage::Memory;
use crate::storage::game_tab::{GameTab, KeptAttempt};
use crate::storage::keeper::{self, News};
use crate::storage::settings::Setting;
use crate::ui::boards::keep_focus;
use crate::ui::preferences::{Preferences, use_preferences};
use crate::ui::scoped::Scoped;
use crate::ui::status_line::{Announcer, use_status};
use crate::ui::stopwatch::Stopwatch;

const TICK: Duration = Duration::from_millis(250);

/// The entry of the browser's history that a puzzle takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    New,
    /// For one that the player did not ask for, so that Back still leaves the page.
    Same,
}

#[derive(Clone, Copy)]
pub struct CurrentGame {
    tab: RwSignal<GameTab>,
    pub page: GamePage,
    pub status: Announcer,
    pub preferences: Preferences,
    /// Set once scripts have taken over.
    pub is_live: RwSignal<bool>,
    pub puzzle: Memo<Arc<Puzzle>>,
    pub board: Memo<Board>,
    pub is_won: Memo<bool>,
    pub mode: Memo<Mode>,
    /// What the last action led to.
    pub events: RwSignal<Vec<Event>>,
    /// The piece that it could not move.
    pub bump: RwSignal<Option<Bump>>,
    /// Counts those, so that the same bump again can be told from no change.
    pub bumps: RwSignal<u32>,
    /// For what ends with this attempt.
    pub attempt_scope: Memo<u32>,
    /// For what lasts as long as the puzzle is on the board.
    pub puzzle_scope: Memo<u32>,
    /// What a search has found, which outranks the puzzle's own claim.
    found_par: Scoped<Par>,
    pub stopwatch: Stopwatch,
    /// What could not be stored, the most precious first.
    pub storage_trouble: RwSignal<Option<SiteMessage<'static>>>,
}

/// `bump` is that of the command that the server answered with this page.
pub fn provide_game(attempt: Attempt, bump: Option<Bump>) -> CurrentGame {
    let page = attempt.setup.page;
    let tab = RwSignal::new(GameTab::new(attempt));
    let puzzle_scope = Memo::new(move |_| tab.read().puzzles_shown());
    let game = CurrentGame {
        tab,
        page,
        status: use_status(),
        preferences: use_preferences(),
        is_live: RwSignal::new(false),
        puzzle: Memo::new(move |_| tab.read().attempt().play.puzzle().clone()),
        board: Memo::new(move |_| tab.read().attempt().play.board().clone()),
        is_won: Memo::new(move |_| tab.read().attempt().play.is_won()),
        mode: Memo::new(move |_| tab.read().attempt().setup.mode.clone()),
        events: RwSignal::default(),
        bump: RwSignal::new(bump),
        bumps: RwSignal::new(0),
        attempt_scope: Memo::new(move |_| tab.read().attempt().id),
        puzzle_scope,
        found_par: Scoped::new(puzzle_scope, None),
        stopwatch: Stopwatch::default(),
        storage_trouble: RwSignal::new(None),
    };
    provide_context(game);
    game
}

pub fn use_game() -> CurrentGame {
    expect_context()
}

impl CurrentGame {
    pub fn with<T>(self, read: impl FnOnce(&Attempt) -> T) -> T {
        read(self.tab.read().attempt())
    }

    pub fn play(self) -> Play {
        self.with(|attempt| attempt.play.clone())
    }

    pub fn tab(self) -> ReadSignal<GameTab> {
        self.tab.read_only()
    }

    pub fn par(self) -> Par {
        let par = self.found_par.get().unwrap_or_else(|| Par::of(self.puzzle.read().report()));
        let Some(level) = self.mode.read().campaign_level() else { return par };
        match par {
            // A test proves the par of every level that ships with the site.
            Par::Claimed(par) => Par::Proven(par),
            _ => levels::best_known(self.page.game().kind, level).map_or(par, Par::BestKnown),
        }
    }

    /// State that ends with the attempt. Coming alive begins an attempt too, which `first`, what the
    /// page came with, outlasts.
    pub fn scoped_to_attempt<T: Clone + Send + Sync>(self, first: Option<T>) -> Scoped<T> {
        let scoped = Scoped::new(self.attempt_scope, first.clone());
        if let Some(first) = first {
            Effect::new(move || {
                if self.is_live.get() {
                    scoped.set(first.clone());
                }
            });
        }
        scoped
    }

    pub fn is_classic(self) -> bool {
        self.page == GamePage::Classic
    }

    /// None unless the player has lives in this game.
    pub fn lives(self) -> Option<u32> {
        let has_lives =
            self.page.game().controls.has_lives() && self.preferences.is_on(Setting::Lives);
        has_lives.then(|| self.with(Attempt::lives_left))
    }

    /// The classic page keeps its rule, by which arrows move the blank.
    pub fn arrows_move_tiles(self) -> bool {
        let has_tiles = self.page.game().controls == Controls::Tiles && !self.is_classic();
        has_tiles && self.preferences.is_on(Setting::ArrowsMoveTiles)
    }

    pub fn learn_par(self, par: Par) {
        self.rewording_the_win(|| self.found_par.set(par));
    }

    /// After hydration, since the first render must match the server's.
    pub fn come_alive(self, arrival: Arrival) {
        let first_id = browser::random_number();
        let own = history::note();
        let has_resumed = self
            .change(|tab, memory, now| tab.arrive(memory, arrival, own.as_deref(), first_id, now));
        if has_resumed || matches!(arrival, Arrival::Played | Arrival::Fresh) {
            history::replace(&self.with(Attempt::address));
        }
        if has_resumed || self.is_won.get() {
            self.publish(Vec::new());
            self.announce_position();
        }
        self.is_live.set(true);

        self.keep_time();
        timers::every(TICK, move || self.keep_time());
        browser::on_visibility_change(move || {
            self.keep_time();
            self.store();
            self.catch_up(GameTab::catch_up);
        });
        // Room may have been made.
        web_storage::on_change(move || {
            if self.storage_trouble.get_untracked().is_some() {
                untrack(|| self.store());
            }
        });
        keeper::listen(move |news| untrack(|| self.hear(news)));
    }

    fn hear(self, news: &News) {
        match news {
            News::FromAnotherTab(_) => self.catch_up(GameTab::catch_up),
            News::FromElsewhere(_) => {
                self.catch_up(GameTab::arrive_again);
                self.catch_up(GameTab::catch_up);
            }
            News::Stored(_) | News::Trouble => self.note_storage_trouble(),
        }
    }

    /// `follow` tells whether it has put another game on the board.
    fn catch_up(self, follow: fn(&mut GameTab, &Record, Moment) -> bool) {
        if !document().hidden()
            && keeper::read(|it| follow(&mut self.tab.write(), it, clock::now()))
        {
            history::replace(&self.with(Attempt::address));
            self.publish(Vec::new());
            self.announce_position();
        }
    }

    fn change<T>(self, change: impl FnOnce(&mut GameTab, &mut Memory, Moment) -> T) -> T {
        keeper::change(|memory| change(&mut self.tab.write(), memory, clock::now()))
    }

    pub fn tell(self, news: impl Into<Status>) {
        let mut news: Status = news.into();
        // A lesson's line stays in view for as long as there is nothing else to show.
        if let Some(lesson) = self.with(|it| it.setup.lesson().filter(|_| it.win.is_none()))
            && let Some(brief) = news.brief.as_mut().filter(|brief| brief.is_empty())
        {
            *brief = lesson.line.to_string();
        }
        self.status.say(news);
    }

    pub fn act(self, action: Action) {
        self.keep_time();
        keep_focus();
        let before = self.play();
        let events = self.change(|tab, memory, now| tab.act(memory, action, now));
        self.keep_time();

        // A bare address would not bring a won game back, and a picture is part of a code.
        let is_bare = self.page != GamePage::Classic && history::address() == self.page.path();
        if is_bare && events.iter().any(Event::changes_the_game)
            || events == [Event::PictureChanged]
        {
            history::replace(&self.with(Attempt::address));
        }
        if events.contains(&Event::Won) {
            self.status.say(self.win_status());
        } else if let Some(news) = self.news(&before, &events) {
            self.tell(news);
        }
        self.publish(events);
    }

    /// Marks on the board, sounds and sheets follow from these.
    fn publish(self, events: Vec<Event>) {
        let bump = Bump::among(&events);
        *self.bumps.write() += u32::from(bump.is_some());
        self.bump.set(bump);
        self.events.set(events);
        // A reload then opens this tab's own game, whatever other tabs have played since.
        history::set_note(self.tab.read().save_id());
    }

    /// What to say of an action's events, given the player's settings.
    fn news(self, before: &Play, events: &[Event]) -> Option<Status> {
        let news = Status::from(Message::after(
            before,
            &self.play(),
            events,
            self.preferences.tile_set(),
        )?);
        Some(match events {
            [Event::Refused(Refusal::BlankAtEdge(way))] if self.arrows_move_tiles() => {
                Message::NoTileGoes(way.opposite()).into()
            }
            [Event::LifeLost, ..] => news.and(Message::LivesLeft(self.lives()?)),
            [Event::Restarted] => self.with_the_way_back(news),
            _ => news,
        })
    }

    /// Begins on a new puzzle, and keeps the last game within reach.
    pub fn start(self, setup: Setup, puzzle: Puzzle, news: Status, entry: Entry) {
        self.switch(entry, |tab, memory, now| tab.start(memory, setup, Play::new(puzzle), now));
        self.tell(self.with_the_way_back(news));
    }

    /// Goes on to a level, as far as it has been played.
    pub fn enter(self, setup: Setup, puzzle: Puzzle) {
        self.switch(Entry::New, |tab, memory, now| {
            tab.enter(memory, setup, Play::new(puzzle), now)
        });
        self.announce_position();
    }

    /// Whether Undo brings back a game under way that New or Restart has just left. The classic page has a
    /// button for that in view.
    pub fn has_left_a_game(self) -> bool {
        let tab = self.tab.read();
        let is_left = tab.offer().is_some_and(|it| it.game.attempt.is_begun());
        is_left && !tab.attempt().is_begun() && !self.is_classic()
    }

    pub fn resume_the_last(self) {
        let offer = self.tab.read().offer().cloned();
        offer.into_iter().for_each(|offer| self.resume(offer.game));
    }

    fn with_the_way_back(self, news: Status) -> Status {
        if self.has_left_a_game() { news.and(Message::UndoBringsItBack) } else { news }
    }

    pub fn resume(self, game: KeptAttempt) {
        self.switch(Entry::New, |tab, memory, now| tab.resume(memory, game, now));
        self.announce_position();
        browser::focus("board");
    }

    fn switch(self, entry: Entry, change: impl FnOnce(&mut GameTab, &mut Memory, Moment)) {
        self.keep_time();
        let left = self.with(Attempt::address);
        self.change(change);
        self.keep_time();
        let address = self.with(Attempt::address);
        // A bare address would open the newest game, so the entry that is left names its puzzle.
        history::replace(if entry == Entry::New { &left } else { &address });
        if entry == Entry::New && address != left {
            history::push(&address);
        }
        self.publish(Vec::new());
        document().set_title(&self.with(|it| names::game_title(self.page, &it.setup.mode)));
    }

    fn announce_position(self) {
        let play = self.play();
        self.status.say(if play.is_won() {
            self.win_status()
        } else if self.lives() == Some(0) {
            Message::LivesLeft(0).into()
        } else if play.board().is_stuck() {
            Status::from(Message::Resumed(&play)).and(Message::NoMovesLeft)
        } else if let Some(dead_end) = self.with(|it| it.dead_end) {
            Status::from(Message::Resumed(&play)).and(Message::DeadEnd(dead_end))
        } else if self.with(|it| it.is_begun() || it.setup.photo.is_some()) {
            Message::Resumed(&play).into()
        } else {
            self.with(|attempt| Message::Greeting(attempt).into())
        });
    }

    fn win_status(self) -> Status {
        let won = self.with(|attempt| Status::from(Message::Won(attempt, self.par())));
        match self.storage_trouble.get() {
            Some(SiteMessage::ResultNotSaved) => won.and(SiteMessage::ResultNotSaved),
            _ => won,
        }
    }

    /// If the status line tells of the win, it tells of it as things stand after `change`.
    fn rewording_the_win(self, change: impl FnOnce()) {
        let before = self.is_won.get().then(|| self.win_status());
        change();
        if before.is_some_and(|before| *self.status.current.read() == before) {
            self.status.current.set(self.win_status());
        }
    }

    /// It is said once, when it begins.
    fn note_storage_trouble(self) {
        let trouble = match keeper::is_a_result_unsaved() {
            true => Some(SiteMessage::ResultNotSaved),
            false => (!keeper::is_saved()).then_some(SiteMessage::GameNotSaved),
        };
        let earlier = self.storage_trouble.get();
        if trouble == earlier {
            return;
        }
        self.rewording_the_win(|| self.storage_trouble.set(trouble));
        if earlier.is_none() && trouble == Some(SiteMessage::GameNotSaved) {
            self.status.current.set(self.status.current.get().and(SiteMessage::GameNotSaved));
        }
    }

    /// Stores the time so far, and tries again whatever could not be stored.
    pub fn store(self) {
        keeper::change(|memory| self.tab.read().write_time(memory));
    }

    /// Stops the clock, or lets it go on.
    pub fn pause(self, is_paused: bool) {
        self.keep_time();
        self.stopwatch.pause(is_paused);
        self.keep_time();
    }

    /// Only the stopwatch's own signal follows the time, so that a tick redraws nothing else.
    fn keep_time(self) {
        let passed = self.stopwatch.lap();
        self.tab.update_untracked(|tab| tab.pass_time(passed));
        self.stopwatch.show(self.with(|attempt| attempt.millis));
    }
}
