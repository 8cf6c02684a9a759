//! The tables of results, which are too large to come with every event.

use std::time::Duration;

use leptos::prelude::*;

use super::connection::{TIMEOUT, use_room};
use crate::api;
use crate::browser::slices;
use crate::model::room::Tables;
use crate::ui::spawn;
use crate::ui::stored::use_today;

/// A class that wins level after level asks no more often.
const LEAST_GAP: Duration = Duration::from_secs(1);

/// They are fetched again whenever the room says that they have changed.
pub fn use_tables() -> Memo<Tables> {
    let (room, today) = (use_room(), use_today());
    let sources = room.follow(move |room| {
        let members: Vec<_> = room.members.iter().map(|member| member.id).collect();
        (room.results_version, members, room.pack.clone(), today.get())
    });
    let tables = RwSignal::new(Tables::default());
    let (is_stale, is_fetching) = (StoredValue::new(false), StoredValue::new(false));
    Effect::new(move || {
        sources.with(|_| is_stale.set_value(true));
        if std::mem::replace(&mut *is_fetching.write_value(), true) {
            return;
        }
        spawn(async move {
            // This ends with the cards, too.
            while is_stale.try_update_value(std::mem::take) == Some(true) {
                match api::within(TIMEOUT, api::room::tables(room.id(), today.get())).await {
                    Ok(fresh) => _ = tables.try_set(fresh),
                    Err(_) => _ = is_stale.try_set_value(true),
                }
                slices::sleep(LEAST_GAP).await;
            }
            is_fetching.try_set_value(false);
        });
    });
    Memo::new(move |_| tables.get())
}
