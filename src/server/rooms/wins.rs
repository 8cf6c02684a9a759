//! Finding wins among the saves that a device sends for its copy. So a result needs no call of its own,
//! and one that was won offline comes with the rest.

use std::collections::HashMap;

use unshuffle_engine::{GameKind, Play, Puzzle};

use crate::model::error::ApiError;
use crate::model::levels::Series;
use crate::model::mode::Mode;
use crate::model::record::{Entry, Record, Save};
use crate::model::route::{Source, open_verified};
use crate::model::score::Score;
use crate::server::store::{Board, DAYS_OF_DAILIES, Won};
use crate::server::{RequestContext, levels};

/// A call may name any number, and each can be 2 MB to read.
const MOST_PACKS: usize = 20;

/// The codes of each pack that has been looked up; none for one that is not stored.
type Packs = HashMap<String, Vec<String>>;

/// Only the steps are taken from a save. They are replayed on the server's own board.
pub async fn replayed_wins(
    context: &RequestContext,
    entries: &Record,
) -> Result<Vec<Won>, ApiError> {
    let (mut wins, mut packs) = (Vec::new(), Packs::new());
    for entry in entries.entries() {
        if let Entry::Game(page, save) = entry
            && save.is_won
            && !save.is_borrowed
            && let Some((board, puzzle)) =
                board_of(context, page.game().kind, save, &mut packs).await?
            && let Some(play) = Play::restore(puzzle, &save.steps).ok().filter(Play::is_won)
        {
            let steps = if save.daily.is_some() { play.packed_steps() } else { String::new() };
            wins.push(Won { board, score: score(&play, save), steps });
        }
    }
    Ok(wins)
}

async fn board_of(
    context: &RequestContext,
    game: GameKind,
    save: &Save,
    packs: &mut Packs,
) -> Result<Option<(Board, Puzzle)>, ApiError> {
    let today = context.today();
    let level = |series, place| Board { series: Board::levels(&series), place };
    Ok(match (save.daily, &save.mode) {
        (Some(day), _) if (today.plus(-DAYS_OF_DAILIES)..=today.plus(1)).contains(&day) => {
            let puzzle = open_verified(&context.of_the_day(day, game).await?.code)?;
            Some((Board::daily(day, game), puzzle))
        }
        (None, &Mode::Campaign(number)) => {
            levels::puzzle(game, number).ok().map(|it| (level(Series::BuiltIn(game), number), it))
        }
        (None, Mode::Level(of_a_pack)) => {
            let id = &of_a_pack.pack;
            if !packs.contains_key(id) && packs.len() < MOST_PACKS {
                let codes = match context.pack(id).await {
                    Err(error) if error.status == 404 => Vec::new(),
                    pack => pack?.codes,
                };
                packs.insert(id.clone(), codes);
            }
            let code = packs.get(id).and_then(|codes| codes.get(of_a_pack.number.wrapping_sub(1)));
            let puzzle = code.map(|code| open_verified(code)).transpose()?;
            puzzle.map(|it| (level(of_a_pack.series(), of_a_pack.number), it))
        }
        _ => None,
    })
}

/// The time and the help are the player's word, but the steps show their shuffles.
fn score(play: &Play, save: &Save) -> Score {
    let puzzle = play.puzzle();
    Score {
        moves: play.count() as u32,
        par: puzzle.report().par.filter(|_| puzzle.board().moves_left().is_none()),
        seconds: save.millis / 1_000,
        help: save.help.total().max(play.redeals() as u32),
    }
}
