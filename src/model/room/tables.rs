//! The members' results, as the server has replayed them.

use serde::{Deserialize, Serialize};
use unshuffle_engine::GameKind;

use super::{MemberId, Pack, Room};
use crate::model::score::Score;
use crate::model::spreadsheet::{Spreadsheet, first_cell};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    pub today: Vec<DailyLine>,
    /// From Monday on, with the leader first.
    pub week: Vec<WeekLine>,
    /// For each member, in their order.
    pub pack: Vec<PackLine>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DailyLine {
    pub member: MemberId,
    pub game: GameKind,
    pub score: Score,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WeekLine {
    pub member: MemberId,
    pub stars: usize,
    pub wins: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PackLine {
    pub member: MemberId,
    /// A digit for each level; 0 until it is won.
    pub stars: String,
}

impl PackLine {
    pub fn solved(&self) -> usize {
        self.stars.bytes().filter(|&digit| digit != b'0').count()
    }
}

impl Tables {
    pub fn daily(&self, member: MemberId, game: GameKind) -> Option<Score> {
        self.today.iter().find(|it| (it.member, it.game) == (member, game)).map(|it| it.score)
    }

    /// A row for each member, with the stars of each level.
    pub fn pack_as_csv(&self, room: &Room, pack: &Pack) -> Vec<u8> {
        let mut sheet = Spreadsheet::default();
        let levels = pack.levels().map(|level| format!("level {level}"));
        sheet.add_row(["name".into(), "solved".into()].into_iter().chain(levels));
        for line in &self.pack {
            let first = [first_cell(room.name_of(line.member)), line.solved().to_string()];
            sheet.add_row(first.into_iter().chain(line.stars.chars().map(String::from)));
        }
        sheet.into_bytes()
    }
}
