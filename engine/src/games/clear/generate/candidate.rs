//! One attempt's board: how it is aimed, how far it misses, and the puzzle that it becomes.

use super::grid::{CellInfo, PeelGrid};
use super::peel::{Peeled, Peeler, Steering};
use super::request::{Amount, ONE_CELL, Request};
use super::{strays, walls_and_holes};
use crate::Miss;
use crate::Puzzle;
use crate::clear::grade::Measure;
use crate::clear::{Board, Piece, solve};
use crate::games::dispatch::any_moves;
use crate::recipes::grade::grade_miss;
use crate::recipes::window::{MAX_STARS, Window};
use crate::util::random::Random;

/// The least percentage of arrows that point away from their nearest edge, on a five-star board.
const INWARD_PERCENT: usize = 40;
/// What such an arrow adds to a lane's score: much if the window reaches five stars, else little.
const STRONG_INWARD_BONUS: i32 = 8;
const WEAK_INWARD_BONUS: i32 = 2;
/// Up to this grade it adds little too, or a small solid block would have too few free pieces.
const LAST_GENTLE_GRADE: u32 = 5;
/// A unique board aims at a chain that covers this many tenths of the floor.
const UNIQUE_FILL_TENTHS: usize = 8;
/// It needs this many pieces, or on a small board one for each [`UNIQUE_CELLS_A_PIECE`] cells.
const UNIQUE_LEAST_PIECES: usize = 8;
const UNIQUE_CELLS_A_PIECE: usize = 4;
/// Long pieces spend one in this many spare cells on holes before peeling begins.
const EARLY_HOLE_ONE_IN: usize = 3;
/// Under a greatest depth, holes are drawn further inward every few attempts, which makes boards
/// shallower and more hollow. After the last level it begins again.
const HOLE_LEVELS: usize = 8;
const ATTEMPTS_A_HOLE_LEVEL: usize = 4;
/// The most of a queue that one piece is assumed to cover. More allows deeper pieces, at the risk
/// of overshooting the window.
const MAX_QUEUE_COVER: usize = 3 * ONE_CELL;
/// The depth aimed at is at most this far above the window's least.
const DEPTH_SPREAD: usize = 3;

pub struct Candidate {
    pub peeled: Peeled,
    walls: Vec<usize>,
}

/// How far a candidate is from the request. Less is better, and earlier fields weigh more.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaws {
    walls: usize,
    amount: usize,
    not_unique: bool,
    miss: usize,
    peels_outward: bool,
}

impl Candidate {
    pub fn new(
        request: &Request,
        cell_infos: &[CellInfo],
        fill: usize,
        attempt: usize,
        random: &mut Random,
    ) -> Self {
        let walls = if request.obstacles > 0 {
            walls_and_holes::walls(request, random)
        } else {
            Vec::new()
        };
        let floor = request.floor;
        let mean = request.mean_length();
        let Window { least, most } = request.window;
        let amount = match request.amount {
            Some(Amount::Pieces(count)) => Amount::Pieces(count.min(floor)),
            Some(cells) => cells,
            // One chain runs through a unique board, so the depth decides the count.
            None if request.unique => Amount::Pieces(
                (UNIQUE_FILL_TENTHS * floor / mean).clamp(least, most).min(floor - 1) + 1,
            ),
            None => Amount::Cells((floor * fill).div_ceil(100).max(least + 1).min(floor)),
        };
        let spare = match amount {
            Amount::Cells(cells) => floor - cells,
            Amount::Pieces(count) => floor.saturating_sub(count * mean / ONE_CELL),
        };
        // Long pieces keep most spare cells back, for those that they would strand.
        let early =
            if request.is_singles() && !request.unique { spare } else { spare / EARLY_HOLE_ONE_IN };
        let level = attempt / ATTEMPTS_A_HOLE_LEVEL % HOLE_LEVELS;
        let draws = if request.window.is_bounded() { 1 + level } else { 1 };
        let is_floor = |cell: usize| request.frame.holds(cell) && !walls.contains(&cell);
        let mut holes =
            walls_and_holes::holes(cell_infos, is_floor, (early, draws * draws), random);
        holes.extend(request.frame.outside());
        let grid = PeelGrid::new(cell_infos, request.frame.lattice.arrows().len(), &walls, &holes);

        let mut limits = if request.window.is_bounded() { grid.queues() } else { Vec::new() };
        // A long piece covers several cells of a queue, how many is hard to say.
        let covers = ONE_CELL + random.below(mean.min(MAX_QUEUE_COVER) + 1 - ONE_CELL);
        for limit in &mut limits {
            *limit = most.saturating_sub((usize::from(*limit) * ONE_CELL).div_ceil(covers)) as u16;
        }
        let depth = least + random.below(most.min(least + DEPTH_SPREAD) + 1 - least);
        let is_gentle = request.grade.is_some_and(|grade| grade <= LAST_GENTLE_GRADE);
        let inward = if most >= solve::band(MAX_STARS).least && !is_gentle {
            STRONG_INWARD_BONUS
        } else {
            WEAK_INWARD_BONUS
        };
        let mut peeled =
            Peeler::new(request, grid, Steering { amount, depth, limits, inward }, random).run();
        if request.pace.is_some() && !request.unique && matches!(amount, Amount::Cells(_)) {
            let has_ropes = request.ropes > 0;
            let longest = *request.lengths(has_ropes).end();
            strays::absorb(&mut peeled.pieces, request.frame.lattice, has_ropes, longest);
        }
        Self { peeled, walls }
    }

    pub fn flaws(&self, request: &Request) -> Flaws {
        let Peeled { ref pieces, cells, depth, inward } = self.peeled;
        Flaws {
            walls: request.obstacles - self.walls.len(),
            amount: match request.amount {
                Some(Amount::Cells(wanted)) => wanted - cells,
                Some(Amount::Pieces(wanted)) => wanted - pieces.len(),
                // A unique board that ends after a piece or two is no puzzle.
                None if request.unique => (request.floor / UNIQUE_CELLS_A_PIECE)
                    .min(request.window.most + 1)
                    .min(UNIQUE_LEAST_PIECES)
                    .saturating_sub(pieces.len()),
                None => 0,
            },
            not_unique: request.unique && depth + 1 != pieces.len(),
            miss: request.window.miss(depth),
            peels_outward: request.needs_inward_arrows()
                && depth >= solve::band(MAX_STARS).least
                && inward * 100 < INWARD_PERCENT * pieces.len(),
        }
    }

    pub(super) fn measure(&self, request: &Request) -> Measure {
        let pieces = self.peeled.pieces.iter().cloned().map(Some).collect();
        Measure::of(&board(request, pieces, &self.walls))
    }

    pub fn into_puzzle(
        self,
        request: &Request,
        impossibility: Option<String>,
        random: &mut Random,
    ) -> Puzzle {
        let flaws = self.flaws(request);
        let Self { peeled, walls } = self;
        let count = peeled.pieces.len();
        let depth = peeled.depth;

        let empty = request.frame.cells() - walls.len() - peeled.cells;
        let sentences = [
            impossibility,
            (flaws.miss > 0).then(|| {
                format!(
                    "No board with a chain depth of {} turned up; the closest has {depth}.",
                    request.window
                )
            }),
            request.amount.filter(|_| flaws.amount > 0).map(|amount| match amount {
                Amount::Cells(cells) => format!("It covers {} cells, not {cells}.", peeled.cells),
                Amount::Pieces(wanted) => format!("It has {count} pieces, not {wanted}."),
            }),
            (flaws.walls > 0).then(|| {
                format!(
                    "Only {} of {} obstacles could be kept apart.",
                    walls.len(),
                    request.obstacles
                )
            }),
            flaws.not_unique.then(|| "It has more than one removal order.".into()),
            flaws.peels_outward.then(|| {
                format!("Under {INWARD_PERCENT}% of its arrows point away from their nearest edge.")
            }),
        ];
        let kinds = [
            Miss::Difficulty,
            Miss::Difficulty,
            Miss::Amount,
            Miss::Amount,
            Miss::Uniqueness,
            Miss::Quality,
        ];
        let mut misses: Vec<_> =
            kinds.into_iter().zip(sentences).filter_map(|(kind, it)| Some((kind, it?))).collect();
        if let Some((_, last)) = misses.last_mut() {
            *last += &format!(" Cells left empty: {empty}.");
        }

        // Indices must not give the order away.
        let mut order: Vec<_> = (0..count).collect();
        random.shuffle(&mut order);
        let mut pieces = vec![None; count];
        order.iter().zip(peeled.pieces).for_each(|(&index, piece)| pieces[index] = Some(piece));
        let board = board(request, pieces, &walls);
        // Under a grade, strays have changed the depth, and the peeling order leaves pieces waiting
        // that a player would have taken.
        let (order, depth) =
            if request.grade.is_some() { solve::by_depth(&board).0 } else { (order, depth) };
        let report = solve::report(&board, depth);
        let wrong_grade = report.grade.and_then(|grade| grade_miss(request.grade, grade));
        let report = report.missing([wrong_grade].into_iter().chain(misses.into_iter().map(Some)));
        Puzzle { report, ..Puzzle::built(board.into(), any_moves(order)) }
    }
}

fn board(request: &Request, pieces: Vec<Option<Piece>>, walls: &[usize]) -> Board {
    let lattice = request.frame.lattice;
    let walls = walls.iter().map(|&wall| lattice.spot(wall)).collect();
    Board::new_unchecked(request.game, lattice, pieces, walls)
}
