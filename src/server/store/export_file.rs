//! The file of an export: a line of JSON for each link, and then those of the records and the rooms.
//!
//! Stability: lines of format 1 must import into every later release.

use std::collections::BTreeMap;
use std::io::{BufRead, Read};

use anyhow::{Context, Result, ensure};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use unshuffle_engine::check_format;

use super::rooms::is_an_id;
use super::{ID_LENGTH, Kind, Won, hash};
use crate::model::record::Entry;
use crate::model::room::stored::StoredRoom;

pub(super) const FORMAT: u32 = 1;
const MAX_LINE_BYTES: u64 = 16 << 20;

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Line {
    Link(Link),
    Secret(SecretLine),
    Bundle(BundleLine),
    Results(ResultsLine),
    Room(Box<RoomLine>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Link {
    pub format: u32,
    pub id: String,
    pub kind: String,
    pub body: String,
    pub created_at: i64,
}

/// The hash of a device's cookie or of a recovery key.
#[derive(Serialize, Deserialize)]
pub(super) struct SecretLine {
    pub format: u32,
    pub player: String,
    pub hash: String,
    pub kind: String,
    pub used_at: i64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct BundleLine {
    pub format: u32,
    pub player: String,
    pub entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ResultsLine {
    pub format: u32,
    pub player: String,
    pub results: Vec<Won>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct RoomLine {
    pub format: u32,
    /// Its id.
    pub room: String,
    /// None once it is deleted.
    pub state: Option<StoredRoom>,
    pub version: i64,
    pub opened_at: i64,
}

#[derive(Serialize)]
pub(super) struct Written {
    #[serde(flatten)]
    pub line: Line,
    /// Whether the export ends here. Those of the first release do not say.
    pub last: bool,
}

/// The fields that tell the kinds of line apart, and the mark of the end.
#[derive(Deserialize)]
struct Outline {
    player: Option<String>,
    hash: Option<String>,
    used_at: Option<i64>,
    room: Option<String>,
    results: Option<IgnoredAny>,
    last: Option<bool>,
}

impl Line {
    /// A line that has passed its checks, and whether it says that it is the last.
    pub fn read(text: &[u8]) -> Result<(Self, Option<bool>)> {
        const UNKNOWN: &str = "it is not a link or a part of a record";
        let Outline { player, hash, room, results, last, .. } =
            serde_json::from_slice(text).context(UNKNOWN)?;
        let line = match (player, hash) {
            (None, _) if room.is_some() => serde_json::from_slice(text).map(Self::Room),
            (Some(_), None) if results.is_some() => serde_json::from_slice(text).map(Self::Results),
            (None, _) => serde_json::from_slice(text).map(Self::Link),
            (Some(_), Some(_)) => serde_json::from_slice(text).map(Self::Secret),
            (Some(_), None) => serde_json::from_slice(text).map(Self::Bundle),
        };
        let line = line.context(UNKNOWN)?;
        line.verify()?;
        Ok((line, last))
    }

    fn verify(&self) -> Result<()> {
        let is_hex = |text: &str| text.bytes().all(|it| it.is_ascii_hexdigit());
        let (format, is_sound) = match self {
            Self::Link(link) => return link.verify(),
            Self::Secret(SecretLine { format, player, hash, kind, .. }) => {
                let kinds: &[&str] =
                    if player.is_empty() { &["spent"] } else { &["device", "recovery"] };
                (
                    format,
                    is_hex(player) && hash.len() == 64 && is_hex(hash) && kinds.contains(&&**kind),
                )
            }
            Self::Bundle(BundleLine { format, player, .. })
            | Self::Results(ResultsLine { format, player, .. }) => (format, is_hex(player)),
            Self::Room(line) => (&line.format, is_an_id(&line.room)),
        };
        check_format(*format, FORMAT).map_err(anyhow::Error::msg)?;
        ensure!(is_sound, "its player, room, hash or kind is damaged");
        Ok(())
    }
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
        first => Ok(first?.is_none_or(|line| {
            serde_json::from_slice::<Link>(&line).is_ok() || Line::read(&line).is_ok()
        })),
    }
}

/// How many lines of `old` are not in `new`, in whatever order.
///
/// Records change all the time, and what a player has deleted must not stay in a dated copy. So a
/// record counts as present if each of its secrets is, be it spent, and was used no earlier.
pub fn lines_missing(old: impl BufRead, new: impl BufRead) -> Result<usize> {
    let mut present = Vec::new();
    let mut new = Lines::new(new);
    while let Some(line) = new.read()? {
        present.extend(fingerprint(&line));
    }
    present.sort_unstable();
    let is_present = |old: Fingerprint| {
        present.get(present.partition_point(|new| *new < old)).is_some_and(|new| new.0 == old.0)
    };

    let mut missing = 0;
    let mut old = Lines::new(old);
    loop {
        match old.read() {
            Ok(None) => return Ok(missing),
            Ok(Some(line)) if fingerprint(&line).is_none_or(is_present) => {}
            Ok(Some(_)) => missing += 1,
            Err(error) if error.is::<LineTooLong>() => return Ok(missing + 1),
            Err(error) => return Err(error),
        }
    }
}

/// A hash, and for a secret the time of its last use.
type Fingerprint = ([u8; 16], i64);

/// That of a link covers all that the line holds, also fields that this release does not know, but
/// not its spacing or its place in the file. A bundle, results and a room have none.
fn fingerprint(line: &[u8]) -> Option<Fingerprint> {
    let short = |bytes: &[u8]| *Sha256::digest(bytes).first_chunk().expect("SHA-256 has 32 bytes");
    if let Ok(Outline { player, room, hash, used_at, .. }) = serde_json::from_slice(line)
        && player.or(room).is_some()
    {
        return Some((short(hash?.as_bytes()), used_at.unwrap_or(0)));
    }
    Some(match serde_json::from_slice::<BTreeMap<String, Value>>(line) {
        Ok(mut fields) => {
            fields.remove("last");
            (short(&serde_json::to_vec(&fields).expect("it was read from JSON")), 0)
        }
        Err(_) => (short(line), 0),
    })
}
