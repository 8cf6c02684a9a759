//! IndexedDB as texts under keys. Each function gives none if the browser refuses.
//!
//! Stability: the two names and the version.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use idb::{
    Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Transaction,
    TransactionMode,
};

const NAME: &str = "unshuffle";
const STORE: &str = "entries";
const VERSION: u32 = 1;

/// A key and its new text, or none to remove it.
pub type KeyWrite = (String, Option<String>);

thread_local! {
    static OPEN: RefCell<Option<Rc<Database>>> = RefCell::default();
    /// One for each transaction under way.
    static IN_USE: RefCell<Vec<Weak<ObjectStore>>> = RefCell::default();
    static IS_SHUT: Cell<bool> = const { Cell::new(false) };
}

async fn connect() -> Option<Rc<Database>> {
    let mut request = Factory::new().ok()?.open(NAME, Some(VERSION)).ok()?;
    request.on_upgrade_needed(|event| {
        _ = event.database().map(|new| new.create_object_store(STORE, ObjectStoreParams::new()));
    });
    Some(Rc::new(request.await.ok()?))
}

async fn begin(mode: TransactionMode) -> Option<(Transaction, Rc<ObjectStore>)> {
    if IS_SHUT.get() {
        return None;
    }
    let begin_on = |database: &Database| database.transaction(&[STORE], mode).ok();
    // Browsers close the connection of a page that has lain idle.
    let transaction = match OPEN.with_borrow(|open| begin_on(open.as_ref()?)) {
        Some(transaction) => transaction,
        None => {
            let database = connect().await?;
            if IS_SHUT.get() {
                database.close();
                return None;
            }
            // Two tasks may connect at once, and `shut` must leave no connection open.
            OPEN.replace(Some(database.clone())).inspect(|earlier| earlier.close());
            begin_on(&database)?
        }
    };
    let store = Rc::new(transaction.object_store(STORE).ok()?);
    IN_USE.with_borrow_mut(|in_use| {
        in_use.retain(|other| other.strong_count() > 0);
        in_use.push(Rc::downgrade(&store));
    });
    Some((transaction, store))
}

fn beginning_with(prefix: &str) -> Option<Query> {
    let last = format!("{prefix}\u{ffff}");
    Some(KeyRange::bound(&prefix.into(), &last.into(), None, None).ok()?.into())
}

pub async fn read(key: &str) -> Option<Option<String>> {
    let (_, store) = begin(TransactionMode::ReadOnly).await?;
    Some(store.get(Query::Key(key.into())).ok()?.await.ok()?.and_then(|it| it.as_string()))
}

pub async fn keys(prefix: &str) -> Option<Vec<String>> {
    let (_, store) = begin(TransactionMode::ReadOnly).await?;
    let keys = store.get_all_keys(beginning_with(prefix), None).ok()?.await.ok()?;
    Some(keys.iter().filter_map(|key| key.as_string()).collect())
}

/// Every key with this prefix, and its text. What is no text reads as empty.
pub async fn entries(prefix: &str) -> Option<Vec<(String, String)>> {
    let (_, store) = begin(TransactionMode::ReadOnly).await?;
    let keys = store.get_all_keys(beginning_with(prefix), None).ok()?.into_future();
    let texts = store.get_all(beginning_with(prefix), None).ok()?.into_future();
    let (keys, texts) = (keys.await, texts.await);
    let entries = keys.ok()?.into_iter().zip(texts.ok()?);
    let entry = |(key, text): (wasm_bindgen::JsValue, wasm_bindgen::JsValue)| {
        Some((key.as_string()?, text.as_string().unwrap_or_default()))
    };
    Some(entries.filter_map(entry).collect())
}

/// Reads `keys`, and makes all the writes that `change` gives or none. It answers once they are stored.
pub async fn update(
    keys: &[String],
    change: &dyn Fn(Vec<Option<String>>) -> Vec<KeyWrite>,
) -> Option<()> {
    let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
    let mut held = Vec::new();
    for key in keys {
        let text = store.get(Query::Key(key.into())).ok()?.await.ok()?;
        held.push(text.and_then(|it| it.as_string()));
    }
    for (key, text) in &change(held) {
        let is_taken = match text {
            Some(text) => store.put(&text.into(), Some(&key.into())).is_ok(),
            None => store.delete(Query::Key(key.into())).is_ok(),
        };
        if !is_taken {
            transaction.abort().ok();
            return None;
        }
    }
    transaction.commit().ok()?.await.ok()?.is_committed().then_some(())
}

/// Ends this page's transactions, and lets it begin no other. Safari freezes a page that is left, and
/// a transaction that is frozen with it would block every later page's writes.
pub fn shut() {
    IS_SHUT.set(true);
    for store in IN_USE.take().iter().filter_map(Weak::upgrade) {
        store.transaction().abort().ok();
    }
    OPEN.take().inspect(|database| database.close());
}

/// Removes everything, and then shuts.
pub async fn erase() -> Option<()> {
    let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
    store.clear().ok()?;
    IS_SHUT.set(true);
    transaction.commit().ok()?.await.ok()?.is_committed().then_some(())
}
