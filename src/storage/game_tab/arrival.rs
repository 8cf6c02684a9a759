//! Which saved game belongs to the address that a page was opened by.

use super::{KeptAttempt, Offer};
use crate::model::attempt::Attempt;
use crate::model::games::GamePage;
use crate::model::mode::Mode;
use crate::model::page::Arrival;
use crate::model::record::Save;
use crate::model::record::games::{Place, SavedGames};

/// The save that the address of `shown` opens.
pub fn opening<'a>(shown: &KeptAttempt, saves: &SavedGames<'a>) -> Option<&'a Save> {
    let setup = &shown.attempt.setup;
    // A new generator deals another board for a date, but a player who has begun keeps the old one.
    let is_begun_daily = |save: &&&Save| {
        let is_of_its_day = save.daily.is_some_and(|day| setup.mode == Mode::Daily(day));
        is_of_its_day
            && !save.mode.is_challenge()
            && !save.steps.is_empty()
            && save.opens(setup.page)
    };
    // The same goes for a level that has been cut again, until it is won.
    let is_level_under_way = |save: &&&Save| {
        let is_of_its_level = setup.mode.campaign_level().is_some() && save.mode == setup.mode;
        is_of_its_level && saves.can_go_on(save) && save.opens(setup.page)
    };
    let begun = saves.all.iter().find(|save| is_begun_daily(save) || is_level_under_way(save));
    let puzzle = begun.map_or(shown.puzzle_id(), |it| &it.puzzle);
    saves.opening(Place::new(puzzle, setup))
}

/// The save that takes the place of `shown`, the game that the address describes.
pub fn save_to_resume<'a>(
    arrival: Arrival,
    shown: &KeptAttempt,
    saves: &SavedGames<'a>,
) -> Option<&'a Save> {
    let Attempt { setup, play, .. } = &shown.attempt;
    let same = opening(shown, saves);
    let steps = play.packed_steps();
    match arrival {
        // The classic page always opens on its own board.
        Arrival::Bare if setup.page == GamePage::Classic => None,
        Arrival::Bare => saves.latest_free().filter(|save| !save.is_won),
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
pub fn offer(arrival: Arrival, shown: &KeptAttempt, saves: &SavedGames) -> Option<Offer> {
    let setup = &shown.attempt.setup;
    let save = match arrival {
        Arrival::Bare if setup.page == GamePage::Classic => {
            let is_other =
                |save: &&Save| save.puzzle != shown.puzzle_id() || !save.steps.is_empty();
            saves.all.iter().copied().find(is_other).filter(|save| !save.is_won)
        }
        Arrival::Played | Arrival::Fresh if !setup.has_stakes() => {
            saves.latest_free().filter(|save| save.is_under_way())
        }
        Arrival::Bare | Arrival::Puzzle | Arrival::Played | Arrival::Fresh => None,
    };
    let game = KeptAttempt::open(save?, setup.page)?;
    Some(Offer { game, is_from_before: arrival == Arrival::Bare })
}
