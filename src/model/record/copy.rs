//! What a device and the server say to each other about the server's copy of a record. One call sends
//! what changed on the device, and gets what is new since a sequence number.

use serde::{Deserialize, Serialize};
use unshuffle_words::reason;

use super::Entry;

/// A call or an answer is filled with bundles until it holds this many bytes.
pub const BATCH_BYTES: usize = 512 << 10;
/// The server keeps no larger bundle. Those of a record at its limit have a third of this.
pub const MOST_BUNDLE_BYTES: usize = 1 << 20;
pub const TOO_LARGE: &str = reason!("a part of it is too large for the server");
/// The name of the setting which notes that the player has been told of the copy.
pub const KNOWS_OF_THE_COPY: &str = "knows-of-the-copy";
pub const MINUTES_OF_A_LINK_CODE: u64 = 10;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Call {
    /// Whether to begin a copy, if the device has none.
    pub wants_a_copy: bool,
    /// As the last answer gave them.
    pub round: Option<i64>,
    pub since: i64,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Answer {
    pub standing: Standing,
    /// It changes whenever the copy may lack what this device was told that it holds, as after a
    /// restore from a backup. The call is then not taken, and the device sends everything again.
    pub round: Option<i64>,
    /// The sequence number up to which the device now has the copy.
    pub since: i64,
    pub entries: Vec<Entry>,
    pub has_more: bool,
    pub refusal: Option<Refusal>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// There has been nothing to keep.
    #[default]
    NoCopy,
    TurnedOff,
    /// The host keeps no records.
    NotOffered,
    Kept(Summary),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Milliseconds since 1970 at the copy's last change.
    pub copied_at: u64,
    pub devices: usize,
    pub has_recovery_key: bool,
}

/// Bundles of a call that found no room. All others were kept.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Refusal {
    pub bundles: Vec<String>,
    pub reason: String,
}

/// Why the copy lacks something that this device has.
#[derive(Debug, Clone, PartialEq)]
pub enum Behind {
    /// The server or its database does not answer.
    Unreachable,
    /// With the server's reason.
    Refused(String),
    NoCookies,
    NoStorage,
}

/// What one device shows, for another to join it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: String,
    /// The link to that code, as a QR code in SVG.
    pub picture: String,
}
