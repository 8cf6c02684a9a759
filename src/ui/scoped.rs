//! State that belongs to one thing, such as a puzzle, and ends with it.

use leptos::prelude::*;

/// A value that is gone once its scope has moved on. So nothing has to clear it, and an answer that
/// comes late cannot land on what has taken the place of whatever asked.
pub struct Scoped<T: 'static> {
    scope: Memo<u32>,
    value: RwSignal<Option<(u32, T)>>,
}

impl<T> Clone for Scoped<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Scoped<T> {}

impl<T: Clone + Send + Sync> Scoped<T> {
    /// `scope` never returns to a number that it has left.
    pub fn new(scope: Memo<u32>, first: Option<T>) -> Self {
        Self { scope, value: RwSignal::new(first.map(|value| (scope.get_untracked(), value))) }
    }

    pub fn get(self) -> Option<T> {
        self.value.get().filter(|(scope, _)| *scope == self.scope.get()).map(|(_, value)| value)
    }

    pub fn set(self, value: T) {
        self.value.set(Some((self.scope.get_untracked(), value)));
    }

    pub fn clear(self) {
        self.value.set(None);
    }

    /// For an answer that takes a while: it sets the value, and tells true, only in today's scope.
    pub fn setter(self) -> impl Fn(T) -> bool + Copy + use<T> {
        let asked_in = self.scope.get_untracked();
        move |value| {
            let is_current = self.scope.try_get_untracked() == Some(asked_in);
            if is_current {
                self.set(value);
            }
            is_current
        }
    }
}

/// A scope that ends with each change of `value`.
pub fn changes_of<T: Send + Sync + 'static>(value: Memo<T>) -> Memo<u32> {
    Memo::new(move |last: Option<&u32>| {
        // Merely tracking a memo that nobody has read would not wake it.
        value.with(|_| ());
        last.map_or(0, |last| last + 1)
    })
}
