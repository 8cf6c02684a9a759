//! One language's messages, as a page downloads them.
//!
//! The first line has a digit for each count below [`COUNTS`], which is the index of its plural form.
//! Each other line has the hash of an English message, and then its forms with tabs between. They are sorted.

use std::cell::Cell;
use std::hash::Hasher;
use std::pin::pin;

use crate::Language;

/// CLDR's rules for a larger count look only at its last two digits, but for round millions.
pub(crate) const COUNTS: usize = 200;
const KEY_DIGITS: usize = 8;

pub struct Catalogue {
    pub language: Language,
    plural_forms: &'static str,
    lines: Vec<&'static str>,
}

static ENGLISH: Catalogue =
    Catalogue { language: Language::ENGLISH, plural_forms: "", lines: Vec::new() };

thread_local! {
    static CURRENT: Cell<&'static Catalogue> = const { Cell::new(&ENGLISH) };
}

pub(crate) fn key(message: &str) -> u32 {
    let mut hash = fnv::FnvHasher::default();
    hash.write(message.as_bytes());
    hash.finish() as u32
}

/// Puts the earlier catalogue back, also after a panic.
struct Restore(&'static Catalogue);

impl Drop for Restore {
    fn drop(&mut self) {
        CURRENT.set(self.0);
    }
}

impl Catalogue {
    pub fn new(language: Language, text: &'static str) -> Self {
        let mut lines = text.lines();
        Self { language, plural_forms: lines.next().unwrap_or_default(), lines: lines.collect() }
    }

    pub(crate) fn current() -> &'static Self {
        CURRENT.get()
    }

    /// For a page, which has one thread and one language.
    pub fn make_current(&'static self) {
        CURRENT.set(self);
    }

    /// For the server. It is current whenever `future` runs, on whichever thread.
    pub async fn during<T>(&'static self, future: impl Future<Output = T>) -> T {
        let mut future = pin!(future);
        std::future::poll_fn(|context| {
            let _earlier = Restore(CURRENT.replace(self));
            future.as_mut().poll(context)
        })
        .await
    }

    pub(crate) fn find(&self, message: &str) -> Option<&'static str> {
        let key = Some(key(message));
        let key_of = |line: &&str| u32::from_str_radix(line.get(..KEY_DIGITS)?, 16).ok();
        let index = self.lines.binary_search_by_key(&key, key_of).ok()?;
        self.lines[index].get(KEY_DIGITS..)
    }

    pub(crate) fn find_for_count(&self, message: &str, count: usize) -> Option<&'static str> {
        let alike = if count < COUNTS { count } else { 100 + count % 100 };
        let form = self.plural_forms.as_bytes().get(alike)? - b'0';
        self.find(message)?.split('\t').nth(form.into())
    }
}
