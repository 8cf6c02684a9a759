//! What a room says.

use unshuffle_words::{Phrase, phrase, t};

use super::words::{board_count, clock_reading, decimal};
use super::{Status, names};
use crate::model::games::Game;
use crate::model::room::{Pack, Race, Racer};

pub const EXPIRY: Phrase = phrase!("A room that nobody has opened for a year is deleted.");
pub const WHAT_MEMBERS_SEE: Phrase = phrase!(
    "Members see your name, and your results in dailies, packs and races. Nobody else does."
);

pub enum RoomMessage {
    OutOfReach,
    Back,
    NoMember,
    Left,
    Deleted,
    NoPackLink,
    NextBoard(usize, usize),
    NoShuffle,
}

impl From<RoomMessage> for Status {
    fn from(message: RoomMessage) -> Self {
        match message {
            RoomMessage::OutOfReach => {
                Self::problem(t!("The room is out of reach; what you win is sent when it is back."))
            }
            RoomMessage::Back => Self::plain(t!("Connected again.")),
            RoomMessage::NoMember => Self::problem(t!("You are no member of this room any more.")),
            RoomMessage::Left => {
                Self::plain(t!("You have left this room, and taken your results along."))
            }
            RoomMessage::Deleted => Self::plain(t!("The room is deleted.")),
            RoomMessage::NoPackLink => {
                Self::problem(t!("A pack's link has /pack/ in it; the Studio's Share gives one."))
            }
            RoomMessage::NextBoard(nth, count) => {
                Self::plain(t!("Board {board} of {last}. Go!", board = nth, last = count))
            }
            RoomMessage::NoShuffle => {
                Self::problem(t!("No shuffle can help here; undo, or restart."))
            }
        }
    }
}

pub fn member_count(count: usize) -> String {
    t!("{count} member" | "{count} members", count)
}

pub fn race_title(race: &Race) -> String {
    let grade = t!("Grade {grade}", grade = race.grade);
    format!("{} · {grade} · {}", Game::of(race.game).title, board_count(race.boards))
}

/// With tenths, since a second may part two places.
pub fn racers_figure(race: &Race, racer: &Racer) -> String {
    match racer.boards == race.boards {
        true => decimal(format!(
            "{}.{}",
            clock_reading((racer.millis / 1_000) as u32),
            racer.millis / 100 % 10
        )),
        false => t!("{part} of {whole}", part = racer.boards, whole = race.boards),
    }
}

pub fn pack_title(pack: &Pack) -> String {
    match pack {
        &Pack::Chapter(game, index) => {
            format!("{}: {}", Game::of(game).title, names::chapter(&pack.series(), index).0)
        }
        Pack::Shared(shared) => shared.name.clone(),
    }
}
