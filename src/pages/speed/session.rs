//! One scramble after another, and the solves that they leave.

use leptos::prelude::*;
use unshuffle_engine::tiles::{self, Shuffle};
use unshuffle_engine::{Board, GameKind, Input, Play, Puzzle, Recipe};
use unshuffle_protocol::request;

use crate::browser::worker::{self, WorkerError};
use crate::browser::{self, clock, loading};
use crate::model::messages::{SiteMessage, SpeedMessage, Status};
use crate::model::record::{Entry, Record};
use crate::model::speed::{SIDES, Solve, with_the_gap_at};
use crate::storage::keeper;
use crate::storage::settings::Figure;
use crate::ui::status_line::{Announcer, use_status};
use crate::ui::stored::{FollowedRecord, use_record};
use crate::ui::{next_frame, spawn};

const USUAL_SIDE: usize = 4;

#[derive(Clone, Copy)]
pub struct Session {
    pub side: RwSignal<usize>,
    /// None while a scramble is awaited.
    pub play: RwSignal<Option<Play>>,
    pub millis: RwSignal<u32>,
    /// The solves of this size and session, the oldest first.
    pub solves: Memo<Vec<Solve>>,
    /// When the session began, or 0 if all solves count.
    pub began_at: Memo<u64>,
    status: Announcer,
    /// The solve that is running, and the page's clock at its first move.
    running: RwSignal<Option<(Solve, f64)>>,
    /// The next scramble, made while this one is solved.
    spare: StoredValue<Option<Puzzle>>,
    record: FollowedRecord,
}

/// Gives the page's components a [`Session`], which speaks in the page's status line.
pub fn provide_session() -> Session {
    let record = use_record();
    let side = RwSignal::new(USUAL_SIDE);
    let running = RwSignal::new(None::<(Solve, f64)>);
    let began_at = record.follow(|record| Figure::SessionStart.read(record));
    let solves = record.follow(move |record| {
        let mut all = record.solves();
        let (side, began_at) = (side.get(), began_at.get());
        all.retain(|solve| solve.side == side && solve.begun_at >= began_at && !solve.is_deleted());
        all.sort_unstable_by_key(|solve| solve.begun_at);
        all
    });
    let session = Session {
        side,
        play: RwSignal::new(None),
        millis: RwSignal::new(0),
        solves,
        began_at,
        status: use_status(),
        running,
        spare: StoredValue::new(None),
        record,
    };
    provide_context(session);
    session
}

pub fn use_session() -> Session {
    expect_context()
}

impl Session {
    /// Takes up the size that was chosen last, or else solved last.
    pub fn begin(self) {
        let last = keeper::read(Record::solves).into_iter().max_by_key(|solve| solve.begun_at);
        let sides = [
            keeper::read(|record| Figure::Side.read(record)) as usize,
            last.map_or(0, |it| it.side),
        ];
        self.side.set(sides.into_iter().find(|it| SIDES.contains(it)).unwrap_or(USUAL_SIDE));
        self.scramble();
        window_event_listener_untyped("pagehide", move |_| untrack(|| self.give_up()));
    }

    pub fn choose_side(self, side: usize) {
        self.side.set(side);
        self.choose(Figure::Side, side as u64);
        self.scramble();
    }

    /// From now on only new solves count. The earlier ones stay in the record.
    pub fn begin_another(self) {
        self.give_up();
        self.choose(Figure::SessionStart, clock::now().millis);
        self.scramble();
        browser::focus("board");
    }

    pub fn take_in_all(self) {
        self.choose(Figure::SessionStart, 0);
        browser::focus_in_place("board");
    }

    fn choose(self, figure: Figure, value: u64) {
        self.record.change(|memory| figure.write(memory, value, clock::now().millis));
    }

    /// Deletes a solve or brings it back, and gives it as it then is.
    pub fn toggle_deletion(self, solve: Solve) -> Solve {
        let toggled = Solve { deletions: solve.deletions.saturating_add(1), ..solve };
        self.keep(toggled);
        toggled
    }

    pub fn is_running(self) -> bool {
        self.running.read().is_some()
    }

    /// A solve comes into the record only when it ends, so no other tab counts one that is running.
    fn give_up(self) {
        let running = self.running.write().take();
        running.into_iter().for_each(|(solve, _)| self.keep(solve));
    }

    /// In order while a scramble is awaited.
    pub fn board(self) -> Board {
        let in_order = || {
            let side = self.side.get();
            let cells: Vec<_> = (1..side * side).chain([0]).collect();
            tiles::Board::new(side, side, &cells).expect("every size has a goal").into()
        };
        self.play.read().as_ref().map_or_else(in_order, |play| play.board().clone())
    }

    pub fn is_won(self) -> bool {
        self.play.read().as_ref().is_some_and(Play::is_won)
    }

    pub fn moves(self) -> u32 {
        self.play.read().as_ref().map_or(0, Play::count) as u32
    }

    /// Gives up any solve that is running.
    pub fn scramble(self) {
        self.give_up();
        self.millis.set(0);
        self.play.set(None);
        self.status.say(SpeedMessage::Scrambling);
        let spare = self.spare.write_value().take();
        if let Some(puzzle) = spare {
            self.receive(puzzle);
        }
        spawn(loading::before_ready(self.stock_up()));
    }

    /// Asks for scrambles until one is on the board, and then for a spare.
    async fn stock_up(self) {
        while self.play.read().is_none() {
            match self.make_scramble().await {
                Ok(puzzle) => self.receive(puzzle),
                Err(problem) => return self.status.say(problem),
            }
        }
        spawn(async move {
            if let Ok(puzzle) = self.make_scramble().await {
                self.receive(puzzle);
            }
        });
    }

    async fn make_scramble(self) -> Result<Puzzle, Status> {
        let mut recipe = Recipe::new(GameKind::Tiles, browser::random_seed());
        let side = Some(self.side.get() as u32);
        (recipe.width, recipe.height, recipe.shuffle) = (side, side, Some(Shuffle::Uniform));
        let dealt = match worker::ask(request::Generate(recipe)).await {
            Ok(dealt) => dealt,
            Err(WorkerError::Failed(reason)) => return Err(SiteMessage::Failed(&reason).into()),
            Err(WorkerError::Cancelled) => return Err(SiteMessage::WorkerFailed.into()),
        };
        let shuffled = Puzzle::from_code(&dealt.code).map_err(|_| SiteMessage::WorkerFailed)?;
        let (width, height) = shuffled.board().size();
        let gap = browser::random_number() as usize % (width * height);
        Ok(with_the_gap_at(&shuffled, gap).ok_or(SiteMessage::WorkerFailed)?)
    }

    fn receive(self, puzzle: Puzzle) {
        if puzzle.board().size().0 != self.side.get() {
            return;
        }
        if self.play.read().is_some() {
            return self.spare.set_value(Some(puzzle));
        }
        self.play.set(Some(Play::new(puzzle)));
        self.status.say(SpeedMessage::Ready);
    }

    /// What the rules refuse is passed over, as a slip at speed is.
    pub fn press(self, input: Input) {
        let now = clock::elapsed();
        let pressed = self.play.read().as_ref().and_then(|it| it.press(None, input).ok());
        let Some(play) = pressed.map(|pressed| pressed.play) else { return };
        let (solve, since) = self.running.get().unwrap_or_else(|| self.start(now));
        let (moves, is_won) = (play.count() as u32, play.is_won());
        self.play.set(Some(play));
        if is_won {
            self.finish(Solve { moves, ..solve }, (now - since) as u32);
        }
    }

    fn start(self, now: f64) -> (Solve, f64) {
        let side = self.side.get();
        let solve =
            Solve { begun_at: clock::now().millis, side, millis: None, moves: 0, deletions: 0 };
        self.running.set(Some((solve, now)));
        self.status.say(SpeedMessage::Running);
        self.tick(now);
        (solve, now)
    }

    fn tick(self, since: f64) {
        if self.running.get().is_some_and(|(_, began)| began == since) {
            self.millis.set((clock::elapsed() - since) as u32);
            next_frame(move || self.tick(since));
        }
    }

    fn finish(self, solve: Solve, millis: u32) {
        let best = self.solves.read().iter().filter_map(|it| it.millis).min();
        let is_best = best.is_some_and(|best| millis < best);
        self.running.set(None);
        self.millis.set(millis);
        self.keep(Solve { millis: Some(millis), ..solve });
        let news = Status::from(SpeedMessage::Solved { millis, moves: solve.moves, is_best });
        self.status.say(news.clone());
        let reply = self.status.reply();
        spawn(async move {
            if !keeper::saved().await {
                reply(news.and(SiteMessage::ResultNotSaved));
            }
        });
    }

    fn keep(self, solve: Solve) {
        self.record.change(|memory| memory.keep(Entry::Solve(solve)));
    }
}
