//! Boards built from their removal order.
//!
//! An attempt starts from a full block and peels pieces off it. A new piece's head is the first
//! cell that remains in some lane, so its arrow crosses only pieces that leave earlier. Among the
//! lanes on offer it takes those that bring the chain depth toward the window.

mod brief;
mod ground;
mod grow;
mod peel;
mod stock;

use serde::Deserialize;

use super::setup::Setup;
use super::{Board, solve};
use crate::board::any_moves;
use crate::generate::Maker;
use crate::progress::Watcher;
use crate::random::Random;
use crate::recipe::{UNBOUNDED, window_in_words};
use crate::{
    Answer, Cancelled, GameKind, GenerateError, Progress, Puzzle, Recipe, RecipeError, Solver,
};
use brief::{Amount, Brief};
use peel::{Aim, Peeled, Peeler};
use stock::{Site, Stock};

const DEFAULT_ATTEMPTS: u32 = 1_000;
/// The least percentage of arrows that point away from their nearest edge, on a five-star board.
const INWARD_PERCENT: usize = 40;

struct Draft {
    peeled: Peeled,
    walls: Vec<usize>,
}

/// How far a draft is from the request. Less is better, and earlier fields weigh more.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    walls: usize,
    amount: usize,
    not_unique: bool,
    miss: usize,
    peels_outward: bool,
}

impl Maker for Board {
    fn foresee(recipe: &Recipe) -> Result<Option<String>, RecipeError> {
        Ok(Brief::new(recipe)?.impossibility())
    }

    fn band(_: &Recipe, stars: usize) -> Option<std::ops::RangeInclusive<usize>> {
        Some(solve::band(stars))
    }

    fn generate(
        recipe: &Recipe,
        random: &mut Random,
        watcher: &mut Watcher,
    ) -> Result<Puzzle, GenerateError> {
        let brief = Brief::new(recipe)?;
        let (sites, impossibility) = (stock::sites(brief.lattice), brief.impossibility());
        let attempts = recipe.max_attempts.unwrap_or(DEFAULT_ATTEMPTS);
        let attempts = if impossibility.is_some() { attempts.min(20) } else { attempts };
        let (mut best, mut fill) = (None::<Draft>, first_fill(&brief));
        for attempt in 1..=attempts {
            watcher.tell(Progress::Attempt(attempt))?;
            let draft = Draft::new(&brief, &sites, fill, attempt as usize, random);
            let flaws = draft.flaws(&brief);
            fill = match draft.peeled.depth {
                depth if depth > *brief.window.end() => (fill * 92 / 100).max(1),
                depth if depth < *brief.window.start() => (fill + 5).min(100),
                _ => fill,
            };
            let is_met = flaws == Flaws::default();
            best = best.filter(|best| best.flaws(&brief) <= flaws).or(Some(draft));
            if is_met {
                break;
            }
        }
        Ok(best.expect("there is always an attempt").into_puzzle(&brief, impossibility, random))
    }

    fn solve(&self, _: &Solver, _: &mut Watcher) -> Result<Answer, Cancelled> {
        Ok(solve::answer(self))
    }

    fn from_json(game: GameKind, json: &serde_json::Value) -> Result<Self, serde_json::Error> {
        Setup::deserialize(json)?.check(game).map_err(serde::de::Error::custom)
    }
}

/// The percentage of cells to cover if the recipe does not say: less for a shallow band, and no
/// more than the band's depth can carry from the centre to the edge.
fn first_fill(brief: &Brief) -> usize {
    let (lattice, deepest) = (brief.lattice, *brief.window.end());
    let side = lattice.width.min(lattice.height);
    let side = if lattice.depth > 1 { side.min(lattice.depth) } else { side };
    let carried = 14 * (deepest + 1) * brief.mean_length().min(25) / side;
    let usual = if lattice.depth > 1 { 100 } else { 90 };
    carried.min(60 + 5 * deepest).min(usual)
}

impl Draft {
    fn new(
        brief: &Brief,
        sites: &[Site],
        fill: usize,
        attempt: usize,
        random: &mut Random,
    ) -> Self {
        let walls = if brief.obstacles > 0 { ground::walls(brief, random) } else { Vec::new() };
        let (floor, mean) = (brief.floor(), brief.mean_length());
        let (least, most) = (*brief.window.start(), *brief.window.end());
        let amount = match brief.amount {
            Some(Amount::Pieces(count)) => Amount::Pieces(count.min(floor)),
            Some(cells) => cells,
            // One chain runs through a unique board, so the depth decides the count.
            None if brief.unique => {
                Amount::Pieces((8 * floor / mean).clamp(least, most).min(floor - 1) + 1)
            }
            None => Amount::Cells((floor * fill).div_ceil(100).max(least + 1).min(floor)),
        };
        let spare = match amount {
            Amount::Cells(cells) => floor - cells,
            Amount::Pieces(count) => floor.saturating_sub(count * mean / 10),
        };
        // Long pieces keep most spare cells back, for those that they would strand.
        let early = if brief.is_singles() && !brief.unique { spare } else { spare / 3 };
        let draws = if most < UNBOUNDED { 1 + attempt % 32 / 4 } else { 1 };
        let holes = ground::holes(sites, &walls, (early, draws * draws), random);
        let stock = Stock::new(sites, brief.lattice.arrows().len(), &walls, &holes);

        let mut limits = if most < UNBOUNDED { stock.queues() } else { Vec::new() };
        // A long piece covers several cells of a queue, how many is hard to say.
        let covers = 10 + random.below(mean.min(30) - 9);
        for limit in &mut limits {
            *limit = most.saturating_sub((usize::from(*limit) * 10).div_ceil(covers)) as u16;
        }
        let depth = least + random.below(most.min(least + 3) + 1 - least);
        let inward = if most >= *solve::band(5).start() { 8 } else { 2 };
        let peeled = Peeler::new(brief, stock, Aim { amount, depth, limits, inward }, random).run();
        Self { peeled, walls }
    }

    fn flaws(&self, brief: &Brief) -> Flaws {
        let Peeled { ref pieces, cells, depth, inward } = self.peeled;
        Flaws {
            walls: brief.obstacles - self.walls.len(),
            amount: match brief.amount {
                Some(Amount::Cells(wanted)) => wanted - cells,
                Some(Amount::Pieces(wanted)) => wanted - pieces.len(),
                // A unique board that ends after a piece or two is no puzzle.
                None if brief.unique => (brief.floor() / 4)
                    .min(brief.window.end() + 1)
                    .min(8)
                    .saturating_sub(pieces.len()),
                None => 0,
            },
            not_unique: brief.unique && depth + 1 != pieces.len(),
            miss: brief.miss(depth),
            peels_outward: depth >= *solve::band(5).start()
                && inward * 100 < INWARD_PERCENT * pieces.len(),
        }
    }

    fn into_puzzle(
        self,
        brief: &Brief,
        impossibility: Option<String>,
        random: &mut Random,
    ) -> Puzzle {
        let (flaws, Self { peeled, walls }) = (self.flaws(brief), self);
        let (count, depth) = (peeled.pieces.len(), peeled.depth);
        let window = || window_in_words(&brief.window);
        let empty = brief.lattice.len() - walls.len() - peeled.cells;
        let misses = [
            impossibility,
            (flaws.miss > 0).then(|| {
                format!(
                    "No board with a chain depth of {} turned up; the closest has {depth}.",
                    window()
                )
            }),
            brief.amount.filter(|_| flaws.amount > 0).map(|amount| match amount {
                Amount::Cells(cells) => format!("It covers {} cells, not {cells}.", peeled.cells),
                Amount::Pieces(wanted) => format!("It has {count} pieces, not {wanted}."),
            }),
            (flaws.walls > 0).then(|| {
                format!(
                    "Only {} of {} obstacles could be kept apart.",
                    walls.len(),
                    brief.obstacles
                )
            }),
            flaws.not_unique.then(|| "It has more than one removal order.".into()),
            flaws.peels_outward.then(|| {
                format!("Under {INWARD_PERCENT}% of its arrows point away from their nearest edge.")
            }),
        ];
        let is_missed = misses.iter().any(Option::is_some);
        let misses =
            misses.into_iter().chain([is_missed.then(|| format!("Cells left empty: {empty}."))]);

        // Indices must not give the order away.
        let mut order: Vec<_> = (0..count).collect();
        random.shuffle(&mut order);
        let mut pieces = vec![None; count];
        order.iter().zip(peeled.pieces).for_each(|(&index, piece)| pieces[index] = Some(piece));
        let walls = walls.into_iter().map(|wall| brief.lattice.spot(wall)).collect();
        let board = Board::lawful(brief.game, brief.lattice, pieces, walls);
        let report = solve::report(&board, depth).missing(misses);
        Puzzle { report, ..Puzzle::built(board.into(), any_moves(order)) }
    }
}
