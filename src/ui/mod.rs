//! Widgets, board views and the replay player. None of them knows the page that it stands in.

pub mod boards;
pub mod editor;
pub mod fields;
pub mod icons;
pub mod preferences;
pub mod replay;
pub mod scoped;
pub mod sounds;
pub mod status_line;
pub mod stopwatch;
pub mod stored;
pub mod widgets;

use leptos::prelude::{Effect, ScopedFuture, untrack};
use leptos::task::spawn_local;

use crate::browser::timers;

/// Runs once in the browser, after the first render, which must match the server's.
pub fn on_mount(run: impl Fn() + 'static) {
    Effect::new(move || untrack(&run));
}

/// Goes on with what an event began. Like its handler, the task reads signals and follows none.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    spawn_local(ScopedFuture::new_untracked(task));
}

/// Runs once before the next paint. It reads signals and follows none.
pub fn next_frame(run: impl FnOnce() + 'static) {
    timers::before_paint(move || untrack(run));
}
