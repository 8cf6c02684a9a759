//! What any page may say: about storage, files and the clipboard.

use super::Status;
use super::words::counted;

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
    NotResults(&'a str),
    Imported {
        results: usize,
        games: usize,
        lost: usize,
    },

    ReadingLayouts,
    LayoutsKept(usize),
    LayoutRemoved(&'a str),

    GameNotSaved,
    EarlierGameNotSaved,
    ResultNotSaved,
    SettingNotSaved,
    LayoutsNotSaved,
    /// The browser has not promised to keep this site's storage.
    ResultsMayBeCleared,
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
            SiteMessage::NotResults(cause) => {
                Self::problem(&format!("this is not a file of results: {cause}"))
            }
            SiteMessage::Imported { results, games, lost } => {
                let mut kept = counted(results, "result");
                if games > 0 {
                    kept += &format!(" and {} under way", counted(games, "game"));
                }
                match lost {
                    0 => Self::plain(format!("Imported {kept}.")),
                    _ => Self::problem(&format!(
                        "imported {kept}; {lost} could not be read or stored"
                    )),
                }
            }
            SiteMessage::ReadingLayouts => Self::plain("Reading the file, and trying each layout…"),
            SiteMessage::LayoutRemoved(name) => Self::plain(format!("Removed “{name}”.")),
            SiteMessage::LayoutsKept(count) => {
                Self::plain(format!("Added {} to yours.", counted(count, "layout")))
            }
            SiteMessage::LayoutsNotSaved => no_storage("they stay only while the page is open"),
            SiteMessage::GameNotSaved => no_storage("this game is not saved"),
            SiteMessage::EarlierGameNotSaved => no_storage("an earlier game is not saved"),
            SiteMessage::ResultNotSaved => no_storage("your result is not saved"),
            SiteMessage::SettingNotSaved => no_storage("this choice is not saved"),
            SiteMessage::ResultsMayBeCleared => Self::plain(
                "This browser may clear your results; Safari does so after a week without a visit. Export them to keep a copy.",
            ),
            SiteMessage::GamesKept(count) => Self::plain(format!(
                "This browser keeps every daily and level under way, and your last {count} other games here."
            )),
        }
    }
}
