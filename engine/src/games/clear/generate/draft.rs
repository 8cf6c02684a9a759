//! One attempt's board: how it is aimed, how far it misses, and the puzzle that it becomes.

use super::brief::{Amount, Brief};
use super::ground;
use super::peel::{Aim, Peeled, Peeler};
use super::stock::{Site, Stock};
use crate::Puzzle;
use crate::clear::{Board, solve};
use crate::games::dispatch::any_moves;
use crate::recipes::window::Window;
use crate::util::random::Random;

/// The least percentage of arrows that point away from their nearest edge, on a five-star board.
const INWARD_PERCENT: usize = 40;

pub struct Draft {
    pub peeled: Peeled,
    walls: Vec<usize>,
}

/// How far a draft is from the request. Less is better, and earlier fields weigh more.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaws {
    walls: usize,
    amount: usize,
    not_unique: bool,
    miss: usize,
    peels_outward: bool,
}

impl Draft {
    pub fn new(
        brief: &Brief,
        sites: &[Site],
        fill: usize,
        attempt: usize,
        random: &mut Random,
    ) -> Self {
        let walls = if brief.obstacles > 0 { ground::walls(brief, random) } else { Vec::new() };
        let (floor, mean) = (brief.floor(), brief.mean_length());
        let Window { least, most } = brief.window;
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
        let draws = if brief.window.is_bounded() { 1 + attempt % 32 / 4 } else { 1 };
        let holes = ground::holes(sites, &walls, (early, draws * draws), random);
        let stock = Stock::new(sites, brief.lattice.arrows().len(), &walls, &holes);

        let mut limits = if brief.window.is_bounded() { stock.queues() } else { Vec::new() };
        // A long piece covers several cells of a queue, how many is hard to say.
        let covers = 10 + random.below(mean.min(30) - 9);
        for limit in &mut limits {
            *limit = most.saturating_sub((usize::from(*limit) * 10).div_ceil(covers)) as u16;
        }
        let depth = least + random.below(most.min(least + 3) + 1 - least);
        let inward = if most >= solve::band(5).least { 8 } else { 2 };
        let peeled = Peeler::new(brief, stock, Aim { amount, depth, limits, inward }, random).run();
        Self { peeled, walls }
    }

    pub fn flaws(&self, brief: &Brief) -> Flaws {
        let Peeled { ref pieces, cells, depth, inward } = self.peeled;
        Flaws {
            walls: brief.obstacles - self.walls.len(),
            amount: match brief.amount {
                Some(Amount::Cells(wanted)) => wanted - cells,
                Some(Amount::Pieces(wanted)) => wanted - pieces.len(),
                // A unique board that ends after a piece or two is no puzzle.
                None if brief.unique => (brief.floor() / 4)
                    .min(brief.window.most + 1)
                    .min(8)
                    .saturating_sub(pieces.len()),
                None => 0,
            },
            not_unique: brief.unique && depth + 1 != pieces.len(),
            miss: brief.window.miss(depth),
            peels_outward: depth >= solve::band(5).least
                && inward * 100 < INWARD_PERCENT * pieces.len(),
        }
    }

    pub fn into_puzzle(
        self,
        brief: &Brief,
        impossibility: Option<String>,
        random: &mut Random,
    ) -> Puzzle {
        let (flaws, Self { peeled, walls }) = (self.flaws(brief), self);
        let (count, depth) = (peeled.pieces.len(), peeled.depth);

        let empty = brief.lattice.len() - walls.len() - peeled.cells;
        let misses = [
            impossibility,
            (flaws.miss > 0).then(|| {
                format!(
                    "No board with a chain depth of {} turned up; the closest has {depth}.",
                    brief.window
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
