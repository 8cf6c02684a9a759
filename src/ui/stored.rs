//! What a page reads from the browser once it has hydrated, and again when that may have changed.

use std::time::Duration;

use leptos::prelude::*;

use super::on_mount;
use crate::browser::{clock, web_storage};
use crate::model::day::Day;

/// How soon a page that stays open notices midnight.
const DATE_CHECK: Duration = Duration::from_secs(30);

/// Follows the storage that all tabs share.
#[derive(Clone, Copy)]
pub struct Stored {
    /// The times that it may have changed; 0 until it may be read.
    changes: RwSignal<u32>,
    /// The server's date, and then the player's own.
    pub today: Memo<Day>,
}

/// Gives the page's components a [`Stored`].
pub fn provide_stored(servers_day: Day) -> Stored {
    let day = RwSignal::new(servers_day);
    let stored = Stored { changes: RwSignal::new(0), today: Memo::new(move |_| day.get()) };
    let check_date = move || day.set(clock::now().day);
    let refresh = move || {
        check_date();
        stored.reread();
    };
    on_mount(move || {
        refresh();
        set_interval(check_date, DATE_CHECK);
        web_storage::on_change(refresh);
    });
    provide_context(stored);
    stored
}

pub fn use_stored() -> Stored {
    expect_context()
}

impl Stored {
    /// For a change that this tab has made.
    pub fn reread(self) {
        *self.changes.write() += 1;
    }

    /// Runs the effect that calls it again whenever storage may have changed.
    pub fn track(self) {
        self.changes.track();
    }

    /// `read` is told whether storage may be read yet.
    pub fn follow<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(bool) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(self.changes.get() > 0))
    }
}
