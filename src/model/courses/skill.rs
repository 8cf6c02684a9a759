//! What each lesson teaches, and which hints call for it. A game's page needs only this of a course.
//!
//! Stability: a skill's id is in addresses and in the record.

use unshuffle_engine::tiles::Trick;
use unshuffle_engine::{Board, GameKind, Idea};
use unshuffle_words::{Phrase, phrase};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Skill {
    pub game: GameKind,
    pub id: &'static str,
    pub title: Phrase,
}

const fn skill(game: GameKind, id: &'static str, title: Phrase) -> Skill {
    Skill { game, id, title }
}

pub const CARRY: Skill = skill(GameKind::Tiles, "carry", phrase!("Carry a tile"));
pub const KEEP: Skill = skill(GameKind::Tiles, "keep", phrase!("Keep what is home"));
pub const ROW_END: Skill = skill(GameKind::Tiles, "row-end", phrase!("The end of a row"));
pub const STUCK: Skill = skill(GameKind::Tiles, "stuck", phrase!("When a tile is stuck"));
pub const SECOND_ROW: Skill = skill(GameKind::Tiles, "second-row", phrase!("The second row"));
pub const COLUMNS: Skill = skill(GameKind::Tiles, "columns", phrase!("The last two rows"));
pub const LAST_THREE: Skill = skill(GameKind::Tiles, "last-three", phrase!("The last three"));
pub const WHOLE_BOARD: Skill = skill(GameKind::Tiles, "whole", phrase!("A whole board"));

pub const LANE: Skill = skill(GameKind::Gridlock, "lane", phrase!("Clear the lane"));
pub const BLOCKERS: Skill =
    skill(GameKind::Gridlock, "blockers", phrase!("Who blocks the blocker?"));
pub const TRUCKS: Skill = skill(GameKind::Gridlock, "trucks", phrase!("Make room for a truck"));
pub const BACK_UP: Skill = skill(GameKind::Gridlock, "back-up", phrase!("Back up to get on"));
pub const WHOLE_JAM: Skill = skill(GameKind::Gridlock, "whole", phrase!("A whole jam"));

pub const GAPS: Skill = skill(GameKind::Klotski, "gaps", phrase!("Keep the gaps together"));
pub const CORNERS: Skill = skill(GameKind::Klotski, "corners", phrase!("Small blocks go round"));
pub const RED_BLOCK: Skill =
    skill(GameKind::Klotski, "red-block", phrase!("Make room for the red block"));
pub const WIDE_BLOCK: Skill =
    skill(GameKind::Klotski, "wide-block", phrase!("Get past the wide block"));
pub const WHOLE_TRAY: Skill = skill(GameKind::Klotski, "whole", phrase!("A whole tray"));

pub const FREE: Skill = skill(GameKind::Mahjong, "free", phrase!("Free a tile"));
pub const SAFE: Skill = skill(GameKind::Mahjong, "safe", phrase!("Pairs that cannot hurt"));
pub const THREE: Skill = skill(GameKind::Mahjong, "three", phrase!("Three of a kind"));
pub const LOCKS: Skill = skill(GameKind::Mahjong, "locks", phrase!("Tiles that lock each other"));

/// The games that have a course.
pub const GAMES: [GameKind; 4] =
    [GameKind::Tiles, GameKind::Gridlock, GameKind::Klotski, GameKind::Mahjong];

pub fn course_path(game: GameKind) -> Option<String> {
    GAMES.contains(&game).then(|| format!("/learn/{game}"))
}

impl Skill {
    pub fn path(self) -> String {
        format!("/learn/{}/{}", self.game, self.id)
    }

    /// The skill that would have found this idea.
    pub fn behind(board: &Board, idea: &Idea) -> Option<Self> {
        Some(match (board, idea) {
            (Board::Tiles(board), Idea::Aim(aim)) => match aim.trick {
                None => CARRY,
                Some(Trick::LastThree) => LAST_THREE,
                Some(Trick::StepAside(_)) => STUCK,
                Some(_) if aim.tile > (board.height() - 2) * board.width() => COLUMNS,
                Some(_) => ROW_END,
            },
            (Board::Blocks(blocks), Idea::Stage(stage)) => {
                let block = blocks.pieces().get(stage.piece)?;
                let [rows, columns] = block.size;
                let from_the_exit = |column: u8| column.abs_diff(blocks.target().column);
                let goes_back = from_the_exit(stage.to.column) > from_the_exit(block.at.column);
                match (board.game() == GameKind::Gridlock, stage.piece == 0) {
                    (true, true) if goes_back => BACK_UP,
                    (true, true) => LANE,
                    (true, false) if rows * columns > 2 => TRUCKS,
                    (true, false) => BLOCKERS,
                    (false, true) => RED_BLOCK,
                    (false, false) if rows * columns == 1 => CORNERS,
                    (false, false) if columns > rows => WIDE_BLOCK,
                    (false, false) => GAPS,
                }
            }
            (Board::Mahjong(_), Idea::Frees(_)) => FREE,
            (Board::Mahjong(_), Idea::Safe(_)) => SAFE,
            (Board::Mahjong(_), Idea::OtherLoses(_)) => THREE,
            _ => return None,
        })
    }
}
