//! Bringing a deal's win rate to a target.
//!
//! Two pairs of the solution may exchange their faces, and it stays a solution. So faces are
//! exchanged at random, and each exchange is kept if it brings the rate nearer. A few games weed out
//! most exchanges, and more games decide on the rest, so that luck is seldom kept.

use super::deal::Dealer;
use super::grade;
use super::graded::Target;
use super::random_play::RandomPlayer;
use crate::pairs::deal::deal_faces;
use crate::pairs::{Difficulty, Face, GROUPS, ORDINARY};
use crate::search::progress::ProgressSink;
use crate::util::random::Random;
use crate::{GenerateError, Progress};

/// Solutions to try, and exchanges for each. Together they bound a hopeless request to about a second.
const DEALS: u32 = 4;
const EXCHANGES: u32 = 500;
const FIRST_GAMES: usize = 48;
const DECIDING_GAMES: usize = 200;
/// Above this rate, the deal begins with each face's pairs one after the other.
const GENTLE_RATE: f64 = 0.5;
/// The most tiles of a deal that has no flowers or seasons.
const PLAIN_TILES: usize = 60;

/// Pairs of places in an order that empties the layout, and the faces of each pair.
#[derive(Clone)]
pub(super) struct Deal {
    pub record: Vec<[usize; 2]>,
    pub faces: Vec<[Face; 2]>,
}

impl Deal {
    /// For each place, the group of its face.
    pub fn groups(&self) -> Vec<usize> {
        let mut groups = vec![0; 2 * self.record.len()];
        for (&tile, face) in self.record.as_flattened().iter().zip(self.faces.as_flattened()) {
            groups[tile] = face.group();
        }
        groups
    }
}

/// A deal that meets the target, or else the one that came closest.
pub(super) fn deal(
    dealer: &Dealer,
    target: &Target,
    random: &mut Random,
    progress: &mut ProgressSink,
) -> Result<Deal, GenerateError> {
    let mut player = RandomPlayer::new(&dealer.graph);
    // Flowers and seasons match without looking alike, which is too much for a first board.
    let groups = if dealer.graph.start.len() <= PLAIN_TILES { ORDINARY } else { GROUPS };
    let mut best = None::<(f64, Deal)>;
    for attempt in 0..DEALS {
        let record = dealer.record_for_recipe(random)?;
        let order = if target.rate > GENTLE_RATE { Difficulty::Easy } else { Difficulty::Normal };
        let mut deal = Deal { faces: deal_faces(record.len(), groups, order, random), record };
        let mut miss = |deal: &Deal, games: usize, random: &mut Random| {
            (player.win_rate(&deal.groups(), games, random) - target.rate).abs()
        };
        let mut current = miss(&deal, DECIDING_GAMES, random);
        for exchange in 1..=EXCHANGES {
            progress.tell(Progress::Attempt(attempt * EXCHANGES + exchange))?;
            if current <= target.tolerance() {
                let rate = grade::win_rate(&mut RandomPlayer::new(&dealer.graph), &deal.groups());
                if target.is_met(rate) {
                    return Ok(deal);
                }
                current = (rate - target.rate).abs().max(target.tolerance() * 2.0);
            }
            let [a, b] = [(); 2].map(|()| random.below(deal.faces.len()));
            deal.faces.swap(a, b);
            let is_promising = miss(&deal, FIRST_GAMES, random) < current + target.tolerance();
            match is_promising.then(|| miss(&deal, DECIDING_GAMES, random)) {
                Some(next) if next < current => current = next,
                _ => deal.faces.swap(a, b),
            }
        }
        best = best.filter(|(closest, _)| *closest <= current).or(Some((current, deal)));
    }
    Ok(best.expect("there is always a deal").1)
}
