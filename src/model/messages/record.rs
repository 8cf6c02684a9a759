//! What is said of an import, and on the card about the server's copy.

use unshuffle_words::t;

use super::Status;
use super::words::{listed, sentences};
use crate::model::record::copy::KNOWS_OF_THE_COPY;
use crate::model::record::{Choice, Entry, LESSON_DONE, Record, Topic};

/// Why a file was not imported.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WrongFile {
    /// It holds puzzles.
    Pack,
    Newer,
    CutShort,
    Damaged,
    Other,
}

/// What an import has added or improved.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub results: usize,
    pub games: usize,
    pub settings: usize,
    pub layouts: usize,
    pub boards: usize,
    pub photos: usize,
    /// Whether anything at all has changed.
    pub has_news: bool,
    pub lost: usize,
}

impl Imported {
    /// `news` holds the entries that changed the record.
    pub fn of(news: &Record) -> Self {
        let mut imported = Self { has_news: !news.is_empty(), ..Self::default() };
        for entry in news.entries() {
            let count = match entry {
                Entry::Played(_, it) if it.win.is_some() && it.daily.is_none() => {
                    &mut imported.results
                }
                Entry::Solve(solve) if solve.millis.is_some() => &mut imported.results,
                Entry::Daily(_) | Entry::Sprint(_) => &mut imported.results,
                Entry::Game(_, it) if it.is_under_way() && !it.is_set_aside => &mut imported.games,
                Entry::Choice(Choice { topic, name, value: Some(_), .. }) => match topic {
                    // That one is no choice of the player's.
                    Topic::Setting if name != KNOWS_OF_THE_COPY => &mut imported.settings,
                    Topic::Layout => &mut imported.layouts,
                    Topic::Set if name.contains("board.") => &mut imported.boards,
                    Topic::Lesson if name.starts_with(LESSON_DONE) => &mut imported.results,
                    Topic::Setting | Topic::Set | Topic::Lesson => continue,
                },
                _ => continue,
            };
            *count += 1;
        }
        imported
    }

    fn status(&self) -> Status {
        let counts = [
            (self.results, t!("{count} result" | "{count} results", self.results)),
            (self.games, t!("{count} game under way" | "{count} games under way", self.games)),
            (self.settings, t!("{count} setting" | "{count} settings", self.settings)),
            (self.layouts, t!("{count} layout" | "{count} layouts", self.layouts)),
            (
                self.boards,
                t!("{count} board for the Studio" | "{count} boards for the Studio", self.boards),
            ),
            (self.photos, t!("{count} photo" | "{count} photos", self.photos)),
        ];
        let kinds: Vec<_> =
            counts.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words).collect();
        let news = match kinds.is_empty() {
            false => t!("Imported {things}.", things = listed(&kinds)),
            true if self.has_news => t!("Imported the file, which has no new result.").into(),
            true if self.lost > 0 => t!("Nothing was imported.").into(),
            true => {
                t!("Nothing has changed: your record already has all that is in this file.").into()
            }
        };
        match self.lost {
            0 => Status::plain(news),
            lost => Status::problem(sentences(&[
                &news,
                &t!("{number} could not be read or stored.", number = lost),
            ])),
        }
    }
}

/// The text of a recovery key's file. It ends in the link, so that all of it can be pasted.
pub fn recovery_file(key: &str, link: &str) -> String {
    let heading = t!("Your Unshuffle recovery key");
    let advice = t!(
        "Whoever has it has your record. To get that back on any device, type the key under Record, Link a device, or open this link:"
    );
    format!("{heading}\n\n{key}\n\n{advice}\n\n{link}\n")
}

pub enum RecordMessage<'a> {
    Importing,
    Imported(Imported),
    WrongFile(WrongFile),
    ImportNotSaved,

    NoCopyYet,
    /// With the time in the player's words.
    CopiedAt(&'a str),
    OutOfReach,
    TurnedOff,
    NotOffered,

    NotACode,
    Joining,
    Joined,
    OtherDeviceJoined,
    CodeExpired,
    KeySaved,
    CopyDeleted,
    NotDeleted,
    TurnedOn,
    CannotLeave,
    NotErased,
}

impl From<RecordMessage<'_>> for Status {
    fn from(message: RecordMessage<'_>) -> Self {
        match message {
            RecordMessage::Importing => Self::plain(t!("Importing…")),
            RecordMessage::Imported(imported) => imported.status(),
            RecordMessage::WrongFile(fault) => Self::problem(match fault {
                WrongFile::Pack => {
                    t!("This file holds puzzles, not results; open it in the Studio.")
                }
                WrongFile::Newer => {
                    t!(
                        "This file is from a newer version of Unshuffle; reload this page and try again."
                    )
                }
                WrongFile::CutShort => t!("The end of this file is missing; export it again."),
                WrongFile::Damaged => t!("This file is damaged; export it again."),
                WrongFile::Other => {
                    t!("This is not a file of results; choose one that “Export results” saved.")
                }
            }),
            RecordMessage::ImportNotSaved => Self::problem(t!(
                "Storage is full or turned off, so not all was imported; make room and try again."
            )),

            RecordMessage::NoCopyYet => Self::plain(t!(
                "Once you play, this site keeps a copy of your record, with no account."
            )),
            RecordMessage::CopiedAt(time) => Self::plain(t!("Last copied {time}.", time)),
            RecordMessage::OutOfReach => Self::plain(t!(
                "The server is out of reach, so some of your record may be missing here."
            )),
            RecordMessage::TurnedOff => {
                Self::plain(t!("The copy is turned off, so your record is only in this browser."))
            }
            RecordMessage::NotOffered => Self::plain(t!(
                "This site keeps no copies, so your record is only in this browser."
            )),

            RecordMessage::NotACode => Self::problem(t!(
                "A code has 8 letters and digits, and a recovery key has 24; check what you typed."
            )),
            RecordMessage::Joining => Self::plain(t!("Linking…")),
            RecordMessage::Joined => Self::plain(t!("Linked. This device now shares that record.")),
            RecordMessage::OtherDeviceJoined => {
                Self::plain(t!("Linked. Both devices now share one record."))
            }
            RecordMessage::CodeExpired => Self::plain(t!("That code has expired.")),
            RecordMessage::KeySaved => Self::plain(t!(
                "Your recovery key is saved as a file. Keep it away from this device too."
            )),
            RecordMessage::CopyDeleted => Self::plain(t!("Your copy is deleted.")),
            RecordMessage::NotDeleted => {
                Self::problem(t!("Nothing was deleted, since the server could not be reached."))
            }
            RecordMessage::TurnedOn => Self::plain(t!("The copy is turned on.")),
            RecordMessage::CannotLeave => Self::problem(t!(
                "Nothing was removed, since your copy is behind; try again once it has caught up."
            )),
            RecordMessage::NotErased => Self::problem(t!(
                "This browser did not let the record be removed; clear this site’s data in its settings."
            )),
        }
    }
}
