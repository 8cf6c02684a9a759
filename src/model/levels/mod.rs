//! The levels that ship with the site: their files, their lessons, and a player's way through them.
//!
//! Stability: once released, a level never changes. `cargo xtask levels` made the files.

mod series;

pub use series::{Series, SharedPack};
use unshuffle_engine::{GameKind, Move, Plan, Play};

use super::games::Game;
use super::played::Played;

/// Of each game.
pub const LEVEL_COUNT: usize = 200;
/// The levels of one grade.
pub const CHAPTER_LENGTH: usize = 20;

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
    pub line: &'static str,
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

pub fn grade(level: usize) -> u32 {
    level.div_ceil(CHAPTER_LENGTH) as u32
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
    pub const fn new(level: usize, pointer: Pointer, line: &'static str) -> Self {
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

    /// The first level that is not won, from the latest on and then from the start.
    pub fn next(&self) -> Option<usize> {
        let from = self.latest.map_or(1, |(_, level)| level);
        (from..=self.stars.len()).chain(1..from).find(|level| self.stars[level - 1] == 0)
    }
}

#[cfg(test)]
mod tests;
