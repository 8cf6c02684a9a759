//! One scramble after another, and the solves that they leave.

use leptos::prelude::*;
use unshuffle_engine::{Board, Input, tiles};

use super::scrambles::scrambled;
use crate::browser::{self, clock, loading};
use crate::model::messages::{SiteMessage, SpeedMessage, Status};
use crate::model::record::{Entry, Record};
use crate::model::speed::{Discipline, Drill, Run, Solve};
use crate::storage::keeper;
use crate::storage::settings::Figure;
use crate::ui::status_line::{Announcer, use_status};
use crate::ui::stored::{FollowedRecord, use_record};
use crate::ui::{next_frame, spawn};

#[derive(Clone, Copy)]
pub struct Session {
    pub discipline: RwSignal<Discipline>,
    /// None while a scramble is awaited.
    pub run: RwSignal<Option<Run>>,
    pub millis: RwSignal<u32>,
    /// The solves of this discipline and session, the oldest first.
    pub solves: Memo<Vec<Solve>>,
    /// When the session began, or 0 if all solves count.
    pub began_at: Memo<u64>,
    status: Announcer,
    /// The solve that is running, and the page's clock at its first move.
    running: RwSignal<Option<(Solve, f64)>>,
    /// The next scramble, made while this one is solved.
    spare: StoredValue<Option<Run>>,
    record: FollowedRecord,
}

/// Gives the page's components a [`Session`], which speaks in the page's status line.
pub fn provide_session() -> Session {
    let record = use_record();
    let discipline = RwSignal::new(Discipline::default());
    let running = RwSignal::new(None::<(Solve, f64)>);
    let began_at = record.follow(|record| Figure::SessionStart.read(record));
    let solves = record.follow(move |record| {
        let mut all = record.solves();
        let (discipline, began_at) = (discipline.get(), began_at.get());
        all.retain(|it| {
            it.discipline() == discipline && it.begun_at >= began_at && !it.is_deleted()
        });
        all.sort_unstable_by_key(|solve| solve.begun_at);
        all.into_iter().cloned().collect()
    });
    let session = Session {
        discipline,
        run: RwSignal::new(None),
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
    pub fn begin(self) {
        self.discipline.set(keeper::read(last_discipline));
        self.scramble();
        window_event_listener_untyped("pagehide", move |_| untrack(|| self.give_up()));
    }

    pub fn choose_discipline(self, discipline: Discipline) {
        self.discipline.set(discipline);
        self.choose(Figure::Side, discipline.width as u64);
        self.choose(Figure::Height, discipline.height as u64);
        self.choose(Figure::Drill, discipline.drill as u64);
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
        self.keep(toggled.clone());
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
            let (width, height) = self.discipline.get().sizes()[0];
            let cells: Vec<_> = (1..width * height).chain([0]).collect();
            tiles::Board::new(width, height, &cells).expect("every size has a goal").into()
        };
        self.run.read().as_ref().map_or_else(in_order, |run| run.play.board().clone())
    }

    pub fn is_won(self) -> bool {
        self.run.read().as_ref().is_some_and(Run::is_done)
    }

    pub fn moves(self) -> u32 {
        self.run.read().as_ref().map_or(0, Run::count)
    }

    /// Gives up any solve that is running.
    pub fn scramble(self) {
        self.give_up();
        self.millis.set(0);
        self.run.set(None);
        self.status.say(SpeedMessage::Scrambling);
        let spare = self.spare.write_value().take();
        self.receive(spare);
        spawn(loading::before_ready(self.stock_up()));
    }

    /// Asks for scrambles until one is on the board, and then for a spare.
    async fn stock_up(self) {
        while self.run.read().is_none() {
            match scrambled(self.discipline.get()).await {
                Ok(run) => self.receive(run),
                Err(problem) => return self.status.say(SiteMessage::Failed(&problem.to_string())),
            }
        }
        spawn(async move { self.receive(scrambled(self.discipline.get()).await.unwrap_or(None)) });
    }

    fn receive(self, run: Option<Run>) {
        let Some(run) = run.filter(|run| run.discipline == self.discipline.get()) else { return };
        if self.run.read().is_some() {
            return self.spare.set_value(Some(run));
        }
        self.status.say(SpeedMessage::Ready(run.discipline.drill));
        self.run.set(Some(run));
    }

    /// What the rules refuse is passed over, as a slip at speed is.
    pub fn press(self, input: Input) {
        let now = clock::elapsed();
        let millis = self.running.read().as_ref().map_or(0, |(_, since)| (now - since) as u32);
        let leg = || self.run.read().as_ref().map_or(0, |run| run.leg);
        let leg_before = leg();
        if !self.run.write().as_mut().is_some_and(|run| run.press(input, millis)) {
            return;
        }
        if !self.is_running() || leg() != leg_before {
            self.status.say(SpeedMessage::Running(leg() + 1, self.discipline.get().sizes().len()));
        }
        if !self.is_running() {
            self.running.set(Some((Solve::new(self.discipline.get(), clock::now().millis), now)));
            self.tick(now);
        }
        if self.is_won() {
            self.finish(millis);
        }
    }

    fn tick(self, since: f64) {
        if self.running.read().as_ref().is_some_and(|(_, began)| *began == since) {
            self.millis.set((clock::elapsed() - since) as u32);
            next_frame(move || self.tick(since));
        }
    }

    fn finish(self, millis: u32) {
        let Some((solve, _)) = self.running.write().take() else { return };
        let (moves, recording) =
            (self.moves(), self.run.read().as_ref().map(|it| it.recording().code()));
        let best = self.solves.read().iter().filter_map(|it| it.millis).min();
        let is_best = best.is_some_and(|best| millis < best);
        self.millis.set(millis);
        self.keep(Solve { millis: Some(millis), moves, recording, ..solve });
        let news = Status::from(SpeedMessage::Solved { millis, moves, is_best });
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

/// The one that was chosen last, or else solved last.
fn last_discipline(record: &Record) -> Discipline {
    let [width, height, drill] =
        [Figure::Side, Figure::Height, Figure::Drill].map(|it| it.read(record) as usize);
    let height = if height == 0 { width } else { height };
    let chosen =
        Discipline { width, height, drill: Drill::ALL.get(drill).copied().unwrap_or_default() };
    let solved =
        record.solves().into_iter().max_by_key(|solve| solve.begun_at).map(Solve::discipline);
    [chosen].into_iter().chain(solved).find(|it| it.is_valid()).unwrap_or_default()
}
