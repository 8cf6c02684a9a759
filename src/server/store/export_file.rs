//! The file of an export: a line of JSON for each link.
//!
//! Stability: lines of format 1 must import into every later release.

use std::collections::BTreeMap;
use std::io::{BufRead, Read};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use unshuffle_engine::check_format;

use super::{ID_LENGTH, Kind, hash};

pub(super) const FORMAT: u32 = 1;
const MAX_LINE_BYTES: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Link {
    pub format: u32,
    pub id: String,
    pub kind: String,
    pub body: String,
    pub created_at: i64,
    /// Whether the export ends here. Those of the first release do not say.
    pub last: Option<bool>,
}

impl Link {
    pub fn verify(&self) -> Result<()> {
        check_format(self.format, FORMAT).map_err(anyhow::Error::msg)?;
        Kind::deserialize(serde_json::json!(self.kind))?.verify(&self.body)?;
        ensure!(
            self.id.len() >= ID_LENGTH && hash(&self.body).starts_with(&self.id),
            "its id is not its body's hash"
        );
        Ok(())
    }
}

/// The lines that are not blank.
pub(super) struct Lines<R> {
    from: R,
    /// Of the last that was read.
    pub number: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("line {0} is over the limit of {limit} MB", limit = MAX_LINE_BYTES >> 20)]
struct LineTooLong(u64);

impl<R: BufRead> Lines<R> {
    pub fn new(from: R) -> Self {
        Self { from, number: 0 }
    }

    pub fn read(&mut self) -> Result<Option<Vec<u8>>> {
        loop {
            let mut line = Vec::new();
            if (&mut self.from).take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
                return Ok(None);
            }
            self.number += 1;
            ensure!((line.len() as u64) < MAX_LINE_BYTES, LineTooLong(self.number));
            // Files that were joined have a mark each.
            let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            if !text.is_empty() {
                return Ok(Some(text.to_vec()));
            }
        }
    }
}

/// Whether a file begins as an export does. That of an empty database is empty.
pub fn is_one(file: impl BufRead) -> Result<bool> {
    match Lines::new(file).read() {
        Err(error) if error.is::<LineTooLong>() => Ok(false),
        first => Ok(first?.is_none_or(|line| serde_json::from_slice::<Link>(&line).is_ok())),
    }
}

/// How many lines of `old` are not in `new`, in whatever order.
pub fn lines_missing(old: impl BufRead, new: impl BufRead) -> Result<usize> {
    let mut present = Vec::new();
    let mut new = Lines::new(new);
    while let Some(line) = new.read()? {
        present.push(fingerprint(&line));
    }
    present.sort_unstable();

    let mut missing = 0;
    let mut old = Lines::new(old);
    loop {
        match old.read() {
            Ok(None) => return Ok(missing),
            Ok(Some(line)) if present.binary_search(&fingerprint(&line)).is_ok() => {}
            Ok(Some(_)) => missing += 1,
            Err(error) if error.is::<LineTooLong>() => return Ok(missing + 1),
            Err(error) => return Err(error),
        }
    }
}

/// It covers all that a line holds, also fields that this release does not know, but not its spacing
/// or its place in the file.
fn fingerprint(line: &[u8]) -> [u8; 16] {
    let hash = match serde_json::from_slice::<BTreeMap<String, Value>>(line) {
        Ok(mut fields) => {
            fields.remove("last");
            Sha256::digest(serde_json::to_vec(&fields).expect("it was read from JSON"))
        }
        Err(_) => Sha256::digest(line),
    };
    *hash.first_chunk().expect("SHA-256 has 32 bytes")
}
