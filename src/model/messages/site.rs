//! What any page may say: about storage, files and the clipboard.

use unshuffle_words::t;

use super::Status;
use super::reasons::failure;

#[derive(Clone, Copy, PartialEq)]
pub enum SiteMessage<'a> {
    /// A clause of the engine's or the server's.
    Failed(&'a str),
    Copied,
    NotCopied,

    FileTooLarge {
        name: &'a str,
        megabytes: u32,
    },
    FileUnreadable(&'a str),

    ReadingLayouts,
    LayoutsKept(usize),
    LayoutRemoved(&'a str),

    GameNotSaved,
    ResultNotSaved,
    SettingNotSaved,
    LayoutsNotSaved,
    GamesKept(usize),
}

impl From<SiteMessage<'_>> for Status {
    fn from(message: SiteMessage<'_>) -> Self {
        match message {
            SiteMessage::Failed(clause) => Self::problem(failure(clause)),
            SiteMessage::Copied => Self::plain(t!("Copied.")),
            SiteMessage::NotCopied => Self::plain(t!("It is selected: copy it from there.")),
            SiteMessage::FileTooLarge { name, megabytes } => {
                Self::problem(t!("“{name}” is over the limit of {megabytes} MB.", name, megabytes))
            }
            SiteMessage::FileUnreadable(name) => {
                Self::problem(t!("“{name}” cannot be read.", name))
            }
            SiteMessage::ReadingLayouts => {
                Self::plain(t!("Reading the file, and trying each layout…"))
            }
            SiteMessage::LayoutRemoved(name) => Self::plain(t!("Removed “{name}”.", name)),
            SiteMessage::LayoutsKept(count) => Self::plain(t!(
                "Added {count} layout to yours." | "Added {count} layouts to yours.",
                count
            )),
            SiteMessage::LayoutsNotSaved => Self::problem(t!(
                "Storage is full or turned off, so they may stay only while the page is open."
            )),
            SiteMessage::GameNotSaved => {
                Self::problem(t!("Storage is full or turned off, so this game is not saved."))
            }
            SiteMessage::ResultNotSaved => {
                Self::problem(t!("Storage is full or turned off, so your result is not saved."))
            }
            SiteMessage::SettingNotSaved => {
                Self::problem(t!("Storage is full or turned off, so this choice is not saved."))
            }
            SiteMessage::GamesKept(count) => Self::plain(t!(
                "Your record keeps every daily and level under way, and your last {count} games of each other kind here.",
                count
            )),
        }
    }
}
