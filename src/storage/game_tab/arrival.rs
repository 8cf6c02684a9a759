//! Which saved game belongs to the address that a page was opened by.

use super::{KeptAttempt, Offer};
use crate::model::attempt::{Attempt, Setup};
use crate::model::games::GamePage;
use crate::model::mode::Mode;
use crate::model::page::Arrival;
use crate::storage::saves::{self, Save};

/// A daily under way is one game, by its own address and by a plain link.
pub fn newest_of_the_same_game<'a>(shown: &KeptAttempt, saves: &'a [Save]) -> Option<&'a Save> {
    let setup = &shown.attempt.setup;
    let puzzle = begun_daily(setup, saves).map_or(shown.puzzle_id(), |save| &save.puzzle);
    let is_same = |save: &&Save| {
        let is_daily =
            setup.daily.is_some() && !is_challenge(&setup.mode) && !is_challenge(&save.mode);
        let is_same_way = save.mode == setup.mode || is_daily && save.is_under_way();
        save.puzzle == puzzle && save.daily == setup.daily && is_same_way
    };
    saves.iter().filter(is_same).find(|save| save.opens(setup.page))
}

fn is_challenge(mode: &Mode) -> bool {
    matches!(mode, Mode::Challenge(_))
}

/// A new generator deals another board for a date, but a player who has begun keeps the old one.
fn begun_daily<'a>(setup: &Setup, saves: &'a [Save]) -> Option<&'a Save> {
    let Mode::Daily(day) = setup.mode else { return None };
    let is_begun = |save: &&Save| {
        save.daily == Some(day) && !is_challenge(&save.mode) && !save.steps.is_empty()
    };
    saves.iter().filter(is_begun).find(|save| save.opens(setup.page))
}

/// The save that takes the place of `shown`, the game that the address describes.
pub fn save_to_resume<'a>(
    arrival: Arrival,
    shown: &KeptAttempt,
    saves: &'a [Save],
) -> Option<&'a Save> {
    let Attempt { setup, play, .. } = &shown.attempt;
    let same = newest_of_the_same_game(shown, saves);
    let steps = play.packed_steps();
    match arrival {
        // The classic page always opens on its own board.
        Arrival::Bare if setup.page == GamePage::Classic => None,
        Arrival::Bare => saves::unfinished(saves, setup.page),
        Arrival::Puzzle => same,
        // The page showed the starting board, so a press there knew nothing of the save.
        Arrival::Played | Arrival::Fresh if setup.has_stakes() => {
            same.filter(|save| !save.steps.is_empty() || steps.is_empty())
        }
        Arrival::Played => {
            same.filter(|save| save.steps == steps || steps.is_empty() && save.is_under_way())
        }
        Arrival::Fresh => None,
    }
}

/// Where no save takes its place: the game that `shown` has displaced.
pub fn offer(arrival: Arrival, shown: &KeptAttempt, saves: &[Save]) -> Option<Offer> {
    let setup = &shown.attempt.setup;
    let save = match arrival {
        Arrival::Bare if setup.page == GamePage::Classic => {
            let is_other =
                |save: &&Save| save.puzzle != shown.puzzle_id() || !save.steps.is_empty();
            saves.iter().find(is_other).filter(|save| !save.is_won)
        }
        Arrival::Played | Arrival::Fresh if !setup.has_stakes() => {
            saves::unfinished(saves, setup.page).filter(|save| save.is_under_way())
        }
        Arrival::Bare | Arrival::Puzzle | Arrival::Played | Arrival::Fresh => None,
    };
    let game = KeptAttempt::open(save?, setup.page)?;
    Some(Offer { game, is_from_before: arrival == Arrival::Bare })
}
