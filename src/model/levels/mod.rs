//! The levels that ship with the site: their files, their lessons, and a player's way through them.
//!
//! Stability: where levels are cut again, stars stay with their numbers, and a game under way keeps its
//! board. `cargo xtask levels` made the files.

mod series;

pub use series::{Series, SharedPack};
use unshuffle_engine::{GameKind, Move, Plan, Play};
use unshuffle_words::Phrase;

use super::games::Game;
use super::played::Played;

/// Of each game.
pub const LEVEL_COUNT: usize = 200;
pub const CHAPTER_LENGTH: usize = 20;
/// Where each chapter plays. Stability: a setting holds these, and the styles know them.
pub const SCENES: [&str; LEVEL_COUNT / CHAPTER_LENGTH] = [
    "workshop", "meadow", "seaside", "forest", "desert", "blossom", "lagoon", "glacier", "volcano",
    "cosmos",
];
/// The first level of each grade in the games of arrows, whose lowest grades are soon learnt.
const FIRST_ARROW_LEVELS: [usize; 10] = [1, 4, 9, 18, 29, 50, 78, 108, 140, 174];

/// The fewest moves known for each of the last levels of tiles, which are too large to have a par.
/// The solutions are in `worker/src/best-known.txt`.
const BEST_KNOWN: [u16; 60] = [
    78, 66, 72, 78, 78, 76, 78, 124, 88, 84, 92, 100, 102, 106, 106, 114, 100, 100, 104, 116, 142,
    126, 138, 122, 116, 136, 132, 162, 174, 160, 172, 168, 178, 186, 178, 188, 170, 186, 180, 180,
    208, 230, 216, 200, 248, 268, 260, 282, 282, 308, 340, 390, 340, 348, 340, 414, 468, 446, 446,
    414,
];

/// A level that teaches something.
#[derive(Debug)]
pub struct Lesson {
    pub level: usize,
    pub line: Phrase,
    pub pointer: Pointer,
}

/// What a lesson's hand points at.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pointer {
    EveryMove,
    FirstMove,
    Wall,
    Plate,
}

/// The file of a game's codes, one a line, among the site's files.
pub fn file_name(game: GameKind) -> String {
    format!("levels/{game}.txt")
}

pub fn code(file: &str, level: usize) -> Option<&str> {
    file.lines().nth(level.checked_sub(1)?)
}

pub fn grade(game: GameKind, level: usize) -> u32 {
    match game {
        GameKind::Clear | GameKind::Clear3d | GameKind::ClearSnakes => {
            FIRST_ARROW_LEVELS.partition_point(|&first| first <= level) as u32
        }
        _ => chapter(level) as u32 + 1,
    }
}

/// From 0.
pub fn chapter(level: usize) -> usize {
    level.saturating_sub(1) / CHAPTER_LENGTH
}

/// A long pack begins again with the first.
pub fn scene(chapter: usize) -> &'static str {
    SCENES[chapter % SCENES.len()]
}

pub fn best_known(game: GameKind, level: usize) -> Option<u32> {
    let from_last = LEVEL_COUNT.checked_sub(level).filter(|_| game == GameKind::Tiles)?;
    BEST_KNOWN.iter().rev().nth(from_last).copied().map(u32::from)
}

pub fn map_path(game: GameKind) -> String {
    format!("/levels/{game}")
}

pub fn path(game: GameKind, level: usize) -> String {
    format!("/levels/{game}/{level}")
}

impl Lesson {
    pub const fn new(level: usize, pointer: Pointer, line: Phrase) -> Self {
        Self { level, line, pointer }
    }

    pub fn of(game: GameKind, level: usize) -> Option<&'static Self> {
        Game::of(game).lessons.iter().find(|lesson| lesson.level == level)
    }

    /// The hand leaves a player who has found another way.
    pub fn pointed_move(&self, play: &Play) -> Option<Move> {
        match self.pointer {
            Pointer::EveryMove => Plan::new(play.puzzle()).rest(play.board())?.first().copied(),
            Pointer::FirstMove if play.count() == 0 => play.puzzle().solution().first().copied(),
            Pointer::FirstMove | Pointer::Wall | Pointer::Plate => None,
        }
    }
}

/// How far a player has come in a [`Series`].
#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    /// The best of each level, in order; 0 until it is won.
    pub stars: Vec<usize>,
    /// When a level was begun last, and the level from which play goes on.
    pub latest: Option<(u64, usize)>,
}

impl Standing {
    pub fn of(log: &[&Played]) -> Self {
        Self::gather(LEVEL_COUNT, log, &|played| played.level)
    }

    /// `is_solved` knows of wins that the log lacks, which get one star. Play goes on from the start.
    pub fn of_pack(pack: &SharedPack, log: &[&Played], is_solved: &dyn Fn(usize) -> bool) -> Self {
        let level_of =
            |played: &Played| Some(played.pack.as_ref().filter(|it| it.pack == pack.id)?.number);
        let mut standing = Self::gather(pack.count, log, &level_of);
        for (stars, level) in standing.stars.iter_mut().zip(1..) {
            *stars = usize::from(is_solved(level)).max(*stars);
        }
        Self { latest: standing.latest.map(|(at, _)| (at, 1)), ..standing }
    }

    fn gather(count: usize, log: &[&Played], level_of: &dyn Fn(&Played) -> Option<usize>) -> Self {
        let mut standing = Self { stars: vec![0; count], latest: None };
        for played in log {
            let Some(level) = level_of(played).filter(|it| (1..=count).contains(it)) else {
                continue;
            };
            let best = &mut standing.stars[level - 1];
            *best = played.win.map_or(0, |score| score.stars()).max(*best);
            standing.latest = standing.latest.max(Some((played.begun_at, level)));
        }
        standing
    }

    pub fn solved(&self) -> usize {
        self.stars.iter().filter(|&&stars| stars > 0).count()
    }

    pub fn total_stars(&self) -> usize {
        self.stars.iter().sum()
    }

    pub fn stars_of(&self, chapter: usize) -> &[usize] {
        self.stars.chunks(CHAPTER_LENGTH).nth(chapter).unwrap_or_default()
    }

    pub fn has_finished(&self, chapter: usize) -> bool {
        !self.stars_of(chapter).contains(&0)
    }

    /// The first level that is not won, from the latest on and then from the start.
    pub fn next(&self) -> Option<usize> {
        let from = self.latest.map_or(1, |(_, level)| level);
        (from..=self.stars.len()).chain(1..from).find(|level| self.stars[level - 1] == 0)
    }
}

#[cfg(test)]
mod tests;
