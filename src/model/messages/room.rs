//! What a room says.

use super::words::{clock_reading, counted};
use super::{Status, names};
use crate::model::games::Game;
use crate::model::room::{Pack, Race, Racer};

pub const EXPIRY: &str = "A room that nobody has opened for a year is deleted.";
pub const WHAT_MEMBERS_SEE: &str =
    "Members see your name, and your results in dailies, packs and races. Nobody else does.";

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
                Self::problem("the room is out of reach; what you win is sent when it is back")
            }
            RoomMessage::Back => Self::plain("Connected again."),
            RoomMessage::NoMember => Self::problem("you are no member of this room any more"),
            RoomMessage::Left => {
                Self::plain("You have left this room, and taken your results along.")
            }
            RoomMessage::Deleted => Self::plain("The room is deleted."),
            RoomMessage::NoPackLink => {
                Self::problem("a pack's link has /pack/ in it; the Studio's Share gives one")
            }
            RoomMessage::NextBoard(nth, count) => {
                Self::plain(format!("Board {nth} of {count}. Go!"))
            }
            RoomMessage::NoShuffle => Self::problem("no shuffle can help here; undo, or restart"),
        }
    }
}

pub fn race_title(race: &Race) -> String {
    format!(
        "{} · Grade {} · {}",
        Game::of(race.game).title,
        race.grade,
        counted(race.boards, "board")
    )
}

/// With tenths, since a second may part two places.
pub fn racers_figure(race: &Race, racer: &Racer) -> String {
    match racer.boards == race.boards {
        true => {
            format!("{}.{}", clock_reading((racer.millis / 1_000) as u32), racer.millis / 100 % 10)
        }
        false => format!("{} of {}", racer.boards, race.boards),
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
