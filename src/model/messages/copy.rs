//! What any page may say about keeping the record.

use super::Status;
use crate::model::record::copy::Behind;

pub enum CopyMessage<'a> {
    /// Said once.
    CopyBegun,
    Behind(&'a Behind),
    /// There is no copy, and the browser has not promised to keep this site's storage.
    MayBeCleared,
    ExportNotWhole,
}

impl From<CopyMessage<'_>> for Status {
    fn from(message: CopyMessage<'_>) -> Self {
        match message {
            CopyMessage::ExportNotWhole => Self::problem(
                "this browser’s storage could not be read, so the file holds only what this page has",
            ),
            CopyMessage::CopyBegun => Self::plain("This site now keeps a copy of your record."),
            CopyMessage::Behind(behind) => Self::problem(&format!(
                "your copy is behind: {}",
                match behind {
                    Behind::Unreachable => "the server cannot take it now, and will get it later",
                    Behind::Refused(reason) => reason,
                    Behind::NoCookies => "this browser refuses the cookie that it needs",
                    Behind::NoStorage => "this browser’s storage is full or turned off",
                }
            )),
            CopyMessage::MayBeCleared => Self::plain(
                "This browser may clear your record; Safari does so after a week without a visit. Export it to keep a copy.",
            ),
        }
    }
}
