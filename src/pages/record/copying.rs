//! When a page brings the server's copy up to date, and how that went.

use std::time::Duration;

use leptos::prelude::*;

use crate::api;
use crate::browser::{self, timers};
use crate::model::error::ApiError;
use crate::model::record::copy::{Answer, Behind, Call, Standing};
use crate::model::record::{Entry, Record};
use crate::storage::INDEXED;
use crate::storage::copy::{self, Outcome};
use crate::storage::keeper::{self, News};
use crate::ui::{on_mount, spawn};

/// A result goes at once. Moves are gathered for this long.
const GATHERING: Duration = Duration::from_secs(2);
/// After a failure. Each further one doubles the wait.
const FIRST_RETRY: Duration = Duration::from_secs(5);
const LAST_RETRY: Duration = Duration::from_secs(300);
/// Enough for a whole batch on a slow line.
const SERVER_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct Copying {
    /// None until it is known.
    outcome: RwSignal<Option<Outcome>>,
    /// Whether an exchange is under way, or about to be.
    pub is_busy: RwSignal<bool>,
    schedule: StoredValue<Schedule>,
}

#[derive(Default)]
struct Schedule {
    timer: Option<timers::Timer>,
    is_running: bool,
    /// Whether something has changed while it ran.
    is_due_again: bool,
    last_wait: Duration,
}

/// Keeps the copy up to date for as long as the page is open.
pub fn provide_copying() {
    let copying = Copying {
        outcome: RwSignal::new(None),
        is_busy: RwSignal::new(false),
        schedule: StoredValue::default(),
    };
    on_mount(move || {
        keeper::listen(move |news| match news {
            News::Stored(record) if has_a_result(record) => copying.now(),
            News::Stored(_) | News::Trouble => copying.soon(),
            News::FromAnotherTab(_) | News::FromElsewhere(_) => {}
        });
        // A page that is hidden may be closed, and one that shows again may have missed another device.
        browser::on_visibility_change(move || copying.now());
        window_event_listener_untyped("online", move |_| copying.now());
        copying.is_busy.set(true);
        spawn(async move {
            let known = copy::last_standing().await;
            copying.outcome.set(known.map(|standing| Outcome { standing, ..Outcome::default() }));
            copying.now();
        });
    });
    provide_context(copying);
}

pub fn use_copying() -> Copying {
    expect_context()
}

fn has_a_result(record: &Record) -> bool {
    record.entries().any(Entry::is_a_result)
}

pub async fn ask_the_server<T>(
    call: impl Future<Output = Result<T, ApiError>>,
) -> Result<T, ApiError> {
    api::within(SERVER_TIMEOUT, call).await
}

async fn exchange(call: Call) -> Result<Answer, Behind> {
    ask_the_server(api::record::exchange(call)).await.map_err(|error| match error.is_refusal() {
        true => Behind::Refused(error.reason),
        false => Behind::Unreachable,
    })
}

impl Copying {
    pub fn standing(self) -> Option<Standing> {
        self.outcome.read().as_ref().map(|outcome| outcome.standing)
    }

    pub fn behind(self) -> Option<Behind> {
        self.outcome.read().as_ref()?.behind.clone()
    }

    pub fn is_cut_short(self) -> bool {
        self.outcome.read().as_ref().is_some_and(|outcome| outcome.is_cut_short)
    }

    /// Makes an exchange of its own, for a caller that must wait for one.
    pub async fn bring_up_to_date(self) -> Outcome {
        let outcome = copy::bring_up_to_date(exchange).await;
        self.outcome.set(Some(outcome.clone()));
        outcome
    }

    /// Makes a call that may change the cookie, and then an exchange, also if no answer came.
    pub async fn change_the_cookie<T>(
        self,
        call: impl Future<Output = Result<T, ApiError>>,
    ) -> Result<T, ApiError> {
        // Before it, in case the page closes; after it, in case another exchange came between.
        copy::expect_a_new_cookie(INDEXED).await;
        let answer = ask_the_server(call).await;
        copy::expect_a_new_cookie(INDEXED).await;
        if self.bring_up_to_date().await.is_cut_short {
            self.after(FIRST_RETRY);
        }
        answer
    }

    /// It does not cut short the wait after a failure.
    fn soon(self) {
        self.is_busy.set(true);
        if self.schedule.read_value().timer.is_none() {
            self.after(GATHERING);
        }
    }

    fn after(self, wait: Duration) {
        let timer = Some(timers::after(wait, move || self.now()));
        std::mem::replace(&mut self.schedule.write_value().timer, timer).inspect(|it| it.clear());
    }

    pub fn now(self) {
        let mut schedule = self.schedule.write_value();
        schedule.timer.take().inspect(|timer| timer.clear());
        schedule.is_due_again = std::mem::replace(&mut schedule.is_running, true);
        if !schedule.is_due_again {
            self.is_busy.set(true);
            spawn(self.run());
        }
    }

    async fn run(self) {
        let outcome = self.bring_up_to_date().await;
        let has_failed = outcome.behind.is_some() || outcome.is_cut_short;
        let mut schedule = self.schedule.write_value();
        schedule.is_running = false;
        schedule.last_wait = match has_failed {
            true => (2 * schedule.last_wait).clamp(FIRST_RETRY, LAST_RETRY),
            false => Duration::ZERO,
        };
        let Schedule { is_due_again, last_wait, timer, .. } = *schedule;
        drop(schedule);
        self.is_busy.set(timer.is_some());
        if is_due_again {
            self.now();
        } else if has_failed {
            self.after(last_wait);
        }
    }
}
