//! The record and the date as a page reads them: once it has hydrated, and again when they change.

use std::time::Duration;

use leptos::prelude::*;

use super::{on_mount, spawn};
use crate::browser::{clock, timers, web_storage};
use crate::model::day::Day;
use crate::model::record::{Part, Record};
use crate::storage::Memory;
use crate::storage::keeper::{self, News};

/// How soon a page that stays open notices midnight.
const DATE_CHECK: Duration = Duration::from_secs(30);

/// The record, as a signal. It is empty in the first render, which must match the server's.
#[derive(Clone, Copy)]
pub struct FollowedRecord {
    /// The times that it has changed; 0 until it may be read.
    changes: RwSignal<u32>,
}

impl FollowedRecord {
    /// Changes the record, and with it all that follows it.
    pub fn change(self, change: impl FnOnce(&mut Memory)) {
        keeper::change(change);
        self.reread();
    }

    /// Adds parts that the page did not need at first.
    pub fn load(self, parts: Vec<Part>) {
        spawn(async move {
            keeper::load(parts).await.ok();
            self.reread();
        });
    }

    fn reread(self) {
        *self.changes.write() += 1;
    }

    pub fn with<T>(self, read: impl FnOnce(&Record) -> T) -> T {
        if self.changes.get() > 0 { keeper::read(read) } else { read(Record::EMPTY) }
    }

    pub fn follow<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Record) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&read))
    }
}

/// Gives the page's components the record.
pub fn provide_record() {
    let record = FollowedRecord { changes: RwSignal::new(0) };
    on_mount(move || {
        record.reread();
        keeper::listen(move |news| {
            if matches!(news, News::FromAnotherTab(_) | News::FromElsewhere(_)) {
                record.reread();
            }
        });
    });
    provide_context(record);
}

pub fn use_record() -> FollowedRecord {
    expect_context()
}

/// The server's date, and then the player's own.
#[derive(Clone, Copy)]
struct Today(Memo<Day>);

pub fn provide_today(servers_day: Day) {
    let day = RwSignal::new(servers_day);
    let check_date = move || day.set(clock::now().day);
    on_mount(move || {
        check_date();
        timers::every(DATE_CHECK, check_date);
        web_storage::on_change(check_date);
    });
    provide_context(Today(Memo::new(move |_| day.get())));
}

pub fn use_today() -> Memo<Day> {
    expect_context::<Today>().0
}
