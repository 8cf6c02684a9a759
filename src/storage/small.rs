//! The small storage: `localStorage` and `sessionStorage`.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::browser::web_storage::Area;
use crate::model::json;

pub const LOCAL: &dyn Storage = &Area::Local;
pub const THIS_TAB: &dyn Storage = &Area::Tab;

/// The storage is full or turned off.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct NotStored;

/// Texts under keys. Tests have one of their own, which fails on demand.
pub trait Storage {
    fn text(&self, key: &str) -> Option<String>;
    fn set_text(&self, key: &str, text: &str) -> Result<(), NotStored>;
    fn remove(&self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;
}

impl dyn Storage + '_ {
    pub(super) fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        json::read(&self.text(key)?).ok()
    }

    pub(super) fn write(&self, key: &str, value: &impl Serialize) -> Result<(), NotStored> {
        self.set_text(key, &serde_json::to_string(value).map_err(|_| NotStored)?)
    }
}

impl Storage for Area {
    fn text(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set_text(&self, key: &str, text: &str) -> Result<(), NotStored> {
        self.open().ok_or(NotStored)?.set_item(key, text).map_err(|_| NotStored)
    }

    fn remove(&self, key: &str) {
        self.open().and_then(|storage| storage.remove_item(key).ok());
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter(|key| key.starts_with(prefix)).collect()
    }
}
