//! What any page may say about keeping the record.

use unshuffle_words::t;

use super::Status;
use super::reasons::failure;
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
            CopyMessage::ExportNotWhole => Self::problem(t!(
                "This browser’s storage could not be read, so the file holds only what this page has."
            )),
            CopyMessage::CopyBegun => Self::plain(t!("This site now keeps a copy of your record.")),
            CopyMessage::Behind(behind) => Self::problem(match behind {
                Behind::Unreachable => {
                    t!("Your copy is behind: the server cannot take it now, and will get it later.")
                        .into()
                }
                Behind::Refused(reason) => {
                    t!("Your copy is behind. {reason}", reason = failure(reason))
                }
                Behind::NoCookies => {
                    t!("Your copy is behind: this browser refuses the cookie that it needs.").into()
                }
                Behind::NoStorage => {
                    t!("Your copy is behind: this browser’s storage is full or turned off.").into()
                }
            }),
            CopyMessage::MayBeCleared => Self::plain(t!(
                "This browser may clear your record; Safari does so after a week without a visit. Export it to keep a copy."
            )),
        }
    }
}
