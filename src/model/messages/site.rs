//! What any page may say: about storage, files and the clipboard.

use super::Status;
use super::words::counted;

#[derive(Clone, Copy, PartialEq)]
pub enum SiteMessage<'a> {
    /// A clause of the engine's or the server's.
    Failed(&'a str),
    WorkerFailed,
    /// One of the worker's wasm modules did not arrive.
    ModuleMissing,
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
        let no_storage = |loss| Self::problem(&format!("storage is full or turned off, so {loss}"));
        match message {
            SiteMessage::Failed(clause) => Self::problem(clause),
            SiteMessage::WorkerFailed => {
                Self::problem("the puzzle engine could not be run in this browser")
            }
            SiteMessage::ModuleMissing => Self::problem(
                "this part of the puzzle engine could not be fetched; reload when you are online",
            ),
            SiteMessage::Copied => Self::plain("Copied."),
            SiteMessage::NotCopied => Self::plain("It is selected: copy it from there."),
            SiteMessage::FileTooLarge { name, megabytes } => {
                Self::problem(&format!("“{name}” is over the limit of {megabytes} MB"))
            }
            SiteMessage::FileUnreadable(name) => Self::problem(&format!("“{name}” cannot be read")),
            SiteMessage::ReadingLayouts => Self::plain("Reading the file, and trying each layout…"),
            SiteMessage::LayoutRemoved(name) => Self::plain(format!("Removed “{name}”.")),
            SiteMessage::LayoutsKept(count) => {
                Self::plain(format!("Added {} to yours.", counted(count, "layout")))
            }
            SiteMessage::LayoutsNotSaved => no_storage("they may stay only while the page is open"),
            SiteMessage::GameNotSaved => no_storage("this game is not saved"),
            SiteMessage::ResultNotSaved => no_storage("your result is not saved"),
            SiteMessage::SettingNotSaved => no_storage("this choice is not saved"),
            SiteMessage::GamesKept(count) => Self::plain(format!(
                "Your record keeps every daily and level under way, and your last {count} games of each other kind here."
            )),
        }
    }
}
