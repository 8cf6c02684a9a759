//! The Mahjong layouts of the player's own files, each a choice of the record.
//!
//! Stability: the names and values of these choices.

use super::Memory;
use crate::model::hash::hash;
use crate::model::json;
use crate::model::layouts::OwnLayout;
use crate::model::record::{Record, Topic};

/// Opening a file again adds nothing, and another layout of the same name replaces nothing.
fn name(own: &OwnLayout) -> String {
    format!("{:016x}", hash(&format!("{} {}", own.layout, own.name)))
}

/// By their names.
pub fn all(record: &Record) -> Vec<OwnLayout> {
    let texts = record.choices(Topic::Layout).filter_map(|choice| choice.value.as_deref());
    let mut all: Vec<OwnLayout> = texts.filter_map(|text| json::read(text).ok()).collect();
    all.sort_by(|a, b| (&a.name, &a.layout).cmp(&(&b.name, &b.layout)));
    all
}

pub fn keep(memory: &mut Memory, own: &OwnLayout, now: u64) {
    let text = serde_json::to_string(own).expect("a layout is plain data");
    memory.choose(Topic::Layout, &name(own), Some(text), now);
}

pub fn remove(memory: &mut Memory, own: &OwnLayout, now: u64) {
    memory.choose(Topic::Layout, &name(own), None, now);
}
