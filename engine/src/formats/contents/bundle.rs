//! The items of one JSON value, as slices of its text.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::json;
use serde_json::value::RawValue;

use super::{Json, MAX_ITEMS};
use crate::Pack;
use crate::formats::plain_words::trouble;

/// A pack's puzzles, an array's items, or a value by itself.
pub struct Bundle<'a> {
    /// Empty unless it is a pack.
    pub name: String,
    pub items: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct PackFields<'a> {
    format: Option<&'a RawValue>,
    name: Option<&'a RawValue>,
    #[serde(borrow)]
    puzzles: &'a RawValue,
}

impl<'a> Bundle<'a> {
    pub fn open(json: &'a RawValue) -> Result<Self, String> {
        if json.get().starts_with('[') {
            return Ok(Self { name: String::new(), items: items(json)? });
        }
        let Ok(PackFields { format, name, puzzles }) = serde_json::from_str(json.get()) else {
            return Ok(Self { name: String::new(), items: vec![json] });
        };
        let [format, name] = [format, name].map(|field| Json(Ok(field?)).parse().ok());
        let empty = Pack::from_json(&json!({"format": format, "name": name, "puzzles": []}));
        Ok(Self { name: empty.map_err(|error| error.to_string())?.0.name, items: items(puzzles)? })
    }
}

fn items(list: &RawValue) -> Result<Vec<&RawValue>, String> {
    list.deserialize_seq(Items).map_err(|error| trouble(&error))
}

struct Items;

impl<'a> Visitor<'a> for Items {
    type Value = Vec<&'a RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of puzzles")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == MAX_ITEMS {
                return Err(A::Error::custom(format!("a list has at most {MAX_ITEMS} puzzles")));
            }
            items.push(item);
        }
        Ok(items)
    }
}
