//! This page's [`Memory`] of the record, kept in step with the database and with other tabs.
//!
//! A change takes effect in memory at once, so play never waits. It goes to the journal in the same
//! moment, and to the database soon after. What cannot be stored stays in memory, and each later
//! change tries it again.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures_channel::oneshot;
use leptos::ev;
use leptos::prelude::window_event_listener;
use wasm_bindgen_futures::spawn_local;

use super::database::{Origin, STORED, store};
use super::earlier::{Earlier, Keys};
use super::journal::{self, LeftOver};
use super::{Database, INDEXED, LOCAL, Memory, NotStored, THIS_TAB, early_help};
use crate::browser::channel::Channel;
use crate::browser::slices::Slices;
use crate::browser::{self, database, history};
use crate::model::record::{Bundle, Entry, Part, Record};

/// It carries the names of the bundles that a tab has stored, one a line, or [`ERASED`].
const CHANNEL: &str = "unshuffle.record.1";
const ERASED: &str = "erased";
/// More entries than this go to the journal only if they must, since writing it blocks the page.
const JOURNALED_AT_ONCE: usize = 50;

/// What has happened to the record.
pub enum News<'a> {
    /// The database has taken these entries from this tab.
    Stored(&'a Record),
    /// The database has refused a write, or has taken one after that.
    Trouble,
    FromAnotherTab(&'a Record),
    /// From the server's copy, or from a file.
    FromElsewhere(&'a Record),
}

type Listener = Rc<dyn Fn(&News)>;

#[derive(Default)]
struct Keeper {
    memory: RefCell<Memory>,
    /// The parts that have been loaded, and are kept up to date.
    parts: RefCell<Vec<Part>>,
    /// Tells this tab's journal from others.
    tab: Cell<u32>,
    is_journaled: Cell<bool>,
    has_failed: Cell<bool>,
    /// While entries are being stored, those who wait for that.
    waiting: RefCell<Option<Vec<oneshot::Sender<()>>>>,
    other_tabs: RefCell<Option<Channel>>,
    listeners: RefCell<Vec<Listener>>,
}

thread_local! {
    static KEEPER: Rc<Keeper> = Rc::default();
}

fn keeper() -> Rc<Keeper> {
    KEEPER.with(Rc::clone)
}

/// Loads these parts, with whatever earlier pages and releases have left outside the database.
#[cfg_attr(feature = "ssr", expect(dead_code, reason = "only a browser opens the record"))]
pub async fn open(parts: Vec<Part>, earlier_keys: &'static [Keys]) {
    let keeper = keeper();
    keeper.tab.set(browser::random_number());
    keeper.other_tabs.replace(Some(Channel::join(CHANNEL, hear)));
    window_event_listener(ev::pagehide, |_| {
        self::keeper().write_journal();
        database::shut();
    });
    // A page that comes back from the browser's cache has heard nothing meanwhile, not even of an erasure.
    window_event_listener(ev::pageshow, |event| {
        if event.persisted() {
            begin_again();
        }
    });

    // A journal is read before the database, so that nothing on its way between them is missed.
    let left_over = LeftOver::gather(LOCAL);
    // Without its database, the page goes on with what the journals hold.
    load(parts).await.ok();
    change(|memory| {
        memory.record.merge(&left_over.record);
        memory.unstored.merge(&left_over.record);
        early_help::take_in(LOCAL, memory);
    });
    spawn_local(async move {
        if saved().await {
            left_over.clear_sources(LOCAL);
        }
    });
    take_in_earlier_formats(Earlier::new(earlier_keys)).await;
}

async fn take_in_earlier_formats(mut earlier: Earlier) {
    let mut slices = Slices::begin();
    for (key, text) in earlier.sources(LOCAL, INDEXED).await {
        slices.go_on().await;
        earlier.read(key, &text);
    }
    let record = earlier.record();
    remember(&record, |news| News::FromElsewhere(news)).await;
    spawn_local(async move {
        if store_and_tell(&record).await.is_ok() {
            earlier.clear_sources(LOCAL, INDEXED).await;
        }
    });
}

/// Adds parts to those in memory.
pub async fn load(parts: Vec<Part>) -> Result<(), NotStored> {
    let keeper = keeper();
    let mut loaded = Ok(());
    for part in parts {
        if keeper.parts.borrow().contains(&part) {
            continue;
        }
        // From here on, other tabs' changes to it are followed.
        keeper.parts.borrow_mut().push(part);
        if read_part(part).await.is_err() {
            keeper.parts.borrow_mut().retain(|other| *other != part);
            loaded = Err(NotStored);
        }
    }
    loaded
}

async fn read_part(part: Part) -> Result<(), NotStored> {
    let mut slices = Slices::begin();
    let mut record = Record::default();
    let prefix = format!("{STORED}{}", part.prefix());
    for (key, text) in database::entries(&prefix).await.ok_or(NotStored)? {
        slices.go_on().await;
        record.insert(&key[STORED.len()..], Bundle::parse(&text));
    }
    remember(&record, |news| News::FromAnotherTab(news)).await;
    Ok(())
}

fn hear(names: String) {
    let keeper = keeper();
    if names == ERASED {
        return forget_and_reload();
    }
    spawn_local(async move {
        let prefixes: Vec<_> = keeper.parts.borrow().iter().map(|it| it.prefix()).collect();
        let mut record = Record::default();
        for name in names.lines().filter(|name| prefixes.iter().any(|it| name.starts_with(it))) {
            if let Ok(Some(text)) = INDEXED.read(&format!("{STORED}{name}")).await {
                record.insert(name, Bundle::parse(&text));
            }
        }
        remember(&record, |news| News::FromAnotherTab(news)).await;
    });
}

/// Merges entries into memory alone, and gives those that were new to it.
async fn remember(record: &Record, as_news: fn(&Record) -> News) -> Record {
    let keeper = keeper();
    let mut slices = Slices::begin();
    let mut news = Record::default();
    for (name, bundle) in record.bundles() {
        slices.go_on().await;
        news.insert(name, keeper.memory.borrow_mut().record.merge_bundle(name, bundle));
    }
    if !news.is_empty() {
        keeper.announce(&as_news(&news));
    }
    news
}

/// Stores the entries of a file, and gives those that were new.
pub(super) async fn take_in(record: &Record) -> Result<Record, NotStored> {
    load(Part::all().collect()).await?;
    store_and_tell(record).await?;
    Ok(remember(record, |news| News::FromElsewhere(news)).await)
}

/// For entries that the server has sent, and the database has taken.
pub(super) async fn receive(record: &Record) {
    keeper().tell_other_tabs(record);
    remember(record, |news| News::FromElsewhere(news)).await;
}

async fn store_and_tell(record: &Record) -> Result<(), NotStored> {
    if record.is_empty() {
        return Ok(());
    }
    store(INDEXED, record, Origin::ThisDevice).await?;
    keeper().tell_other_tabs(record);
    keeper().announce(&News::Stored(record));
    Ok(())
}

pub fn read<T>(read: impl FnOnce(&Record) -> T) -> T {
    read(&keeper().memory.borrow().record)
}

pub fn change<T>(change: impl FnOnce(&mut Memory) -> T) -> T {
    let keeper = keeper();
    let result = change(&mut keeper.memory.borrow_mut());
    keeper.after_a_change();
    result
}

/// Waits until the database has taken all changes so far, or has refused one.
pub async fn stored() -> Result<(), NotStored> {
    let keeper = keeper();
    // The sender is dropped when the storing ends, or at once if there is none.
    let (sender, dropped) = oneshot::channel();
    match keeper.waiting.borrow_mut().as_mut() {
        Some(waiting) => waiting.push(sender),
        None => drop(sender),
    }
    dropped.await.ok();
    if keeper.has_failed.get() { Err(NotStored) } else { Ok(()) }
}

/// The same as [`is_saved`], once the database has answered.
pub async fn saved() -> bool {
    stored().await.is_ok() || is_saved()
}

/// Whether a reload would find all changes so far.
pub fn is_saved() -> bool {
    let keeper = keeper();
    !keeper.has_failed.get() || keeper.is_journaled.get()
}

/// Whether a reload would lose a result.
pub fn is_a_result_unsaved() -> bool {
    !is_saved() && keeper().memory.borrow().unstored.entries().any(Entry::is_a_result)
}

pub fn listen(listener: impl Fn(&News) + 'static) {
    keeper().listeners.borrow_mut().push(Rc::new(listener));
}

/// Removes all that this browser keeps of the player, and begins again in every tab.
pub async fn erase() -> Result<(), NotStored> {
    keeper().other_tabs.borrow().iter().for_each(|tabs| tabs.tell(ERASED));
    database::erase().await.ok_or(NotStored)?;
    forget_and_reload();
    Ok(())
}

fn forget_and_reload() {
    for storage in [LOCAL, THIS_TAB] {
        storage.keys("unshuffle.").iter().for_each(|key| storage.remove(key));
    }
    begin_again();
}

/// Reloads the page, which stores nothing more meanwhile.
fn begin_again() {
    database::shut();
    keeper().memory.take();
    // Its journal, if it has one, is now the next page's to take in.
    keeper().tab.set(browser::random_number());
    history::reload();
}

impl Keeper {
    fn after_a_change(self: Rc<Self>) {
        let unstored = self.memory.borrow().unstored.entries().take(JOURNALED_AT_ONCE + 1).count();
        if unstored == 0 {
            return;
        }
        match unstored <= JOURNALED_AT_ONCE {
            true => self.write_journal(),
            false => self.is_journaled.set(false),
        }
        if self.waiting.borrow().is_none() {
            self.waiting.replace(Some(Vec::new()));
            spawn_local(async move { self.store_changes().await });
        }
    }

    async fn store_changes(&self) {
        loop {
            let changes = self.memory.borrow().unstored.clone();
            if changes.is_empty() {
                break;
            }
            let is_stored = store_and_tell(&changes).await.is_ok();
            let had_failed = self.has_failed.replace(!is_stored);
            if is_stored {
                let unstored = &mut self.memory.borrow_mut().unstored;
                // What has changed meanwhile goes in the next round.
                *unstored = changes.clone().merge(unstored);
            }
            if !is_stored || self.memory.borrow().unstored.is_empty() {
                self.write_journal();
            }
            if had_failed || !is_stored {
                self.announce(&News::Trouble);
            }
            if !is_stored {
                break;
            }
        }
        self.waiting.take();
    }

    fn write_journal(&self) {
        let written = journal::write(LOCAL, self.tab.get(), &self.memory.borrow().unstored);
        self.is_journaled.set(written.is_ok());
    }

    fn tell_other_tabs(&self, record: &Record) {
        let names: String = record.bundles().flat_map(|(name, _)| [name, "\n"]).collect();
        self.other_tabs.borrow().iter().for_each(|tabs| tabs.tell(&names));
    }

    fn announce(&self, news: &News) {
        let listeners = self.listeners.borrow().clone();
        listeners.iter().for_each(|listener| listener(news));
    }
}
