//! The one obvious next step for a player who comes back.

use unshuffle_engine::GameKind;
use unshuffle_protocol::Position;
use unshuffle_words::t;

use super::games::Game;
use super::levels::{Series, Standing};
use super::messages::names;
use super::record::Record;

/// Where a newcomer begins: its rule takes one tap to learn.
const FIRST_GAME: GameKind = GameKind::ClearSnakes;

#[derive(Clone, PartialEq)]
pub struct Step {
    pub verb: &'static str,
    pub title: String,
    pub detail: String,
    pub path: String,
    pub picture: StepPicture,
}

#[derive(Clone, PartialEq)]
pub enum StepPicture {
    Level(Series, usize),
    /// A code, and the steps taken in it.
    UnderWay(String, String),
}

impl Step {
    pub fn first() -> Self {
        Self { verb: t!("Start here"), ..Self::to_level(Series::BuiltIn(FIRST_GAME), 1) }
    }

    /// The game under way or the next level, whichever follows the latest play. None for a newcomer.
    pub fn of(record: &Record) -> Option<Self> {
        let of_game = |&game| (Series::BuiltIn(game), Standing::of(&record.log(game)));
        let packs = record.packs_begun().into_iter().map(|(pack, it)| (Series::Pack(pack), it));
        let all = GameKind::ALL.iter().map(of_game).chain(packs);
        let next_levels = all.filter_map(|(series, it)| Some((it.latest?.0, series, it.next()?)));
        let next_level = next_levels.max_by_key(|&(at, ..)| at);
        let is_later = |(at, _): &(u64, _)| next_level.as_ref().is_none_or(|it| it.0 <= *at);
        let Some((_, attempt)) = record.latest_under_way().filter(is_later) else {
            return next_level.map(|(_, series, level)| Self::to_level(series, level));
        };
        let Position { code, steps } = Position::of(&attempt.play);
        Some(Self {
            verb: t!("Continue"),
            title: attempt.setup.page.game().title.to_string(),
            detail: names::saved_game(&attempt),
            path: attempt.address(),
            picture: StepPicture::UnderWay(code, steps),
        })
    }

    fn to_level(series: Series, level: usize) -> Self {
        let (title, detail) = match &series {
            Series::BuiltIn(game) => {
                (Game::of(*game).title.to_string(), t!("Level {level}", level))
            }
            Series::Pack(pack) => {
                (pack.name.clone(), t!("Level {level} of {last}", level, last = pack.count))
            }
        };
        let path = series.level_path(level);
        Self {
            verb: t!("Continue"),
            title,
            detail,
            path,
            picture: StepPicture::Level(series, level),
        }
    }
}
