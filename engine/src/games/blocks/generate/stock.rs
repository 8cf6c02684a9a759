//! Fresh boards for the pool, and small changes to those in it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::arrange::{Arrangement, SINGLE, Size, any_cell};
use super::demands::Demands;
use super::request::Request;
use crate::blocks::board::FixedParts;
use crate::blocks::variant::Variant;
use crate::blocks::{Board, Piece, grid};
use crate::games::game::Game;
use crate::util::bits::members;
use crate::util::random::Random;

/// Sizes of blocks, and the weight of each place where one has room.
type Weights = &'static [(Size, usize)];

const CARS: Weights = &[((1, 2), 1), ((2, 1), 1)];
const CARS_AND_TRUCKS: Weights = &[((1, 2), 1), ((2, 1), 1), ((1, 3), 1), ((3, 1), 1)];
/// A lot with a side under this is narrow.
const NARROW_SIDE: usize = 5;
/// On a narrow lot a car can hardly clear the lane, but a single square can.
const NARROW_TRAFFIC: Weights = &[((1, 2), 3), ((2, 1), 3), ((1, 3), 3), ((3, 1), 3), (SINGLE, 1)];
/// Up to this par, cars are enough on a narrow lot that has a row to spare.
const NARROW_PAR_OF_CARS: usize = 4;
/// A lot keeps at most this many cells free, and one more for each [`CELLS_PER_GAP`] of its cells.
/// Looser traffic has more positions to map, and tighter traffic is more often stuck.
const LOT_GAPS: usize = 6;
const CELLS_PER_GAP: usize = 9;
/// For these pars a pool keeps some cells fewer, drawn evenly, and finds its board a quarter sooner.
/// The few boards of higher pars need the room.
const TIGHT_LOT_PARS: RangeInclusive<usize> = 31..=46;
const FEWER_GAPS: &[usize] = &[2, 2, 3];
/// Cars to take off and to put on, drawn evenly.
const CAR_CHANGES: &[(usize, usize)] =
    &[(1, 0), (2, 1), (0, 1), (1, 1), (1, 1), (1, 1), (1, 2), (2, 2), (2, 3)];

/// Klotski's sets of blocks, and how often a grade draws each. Without one, it takes the first, which
/// is the traditional set. Singles also fill what the others leave.
const BLOCK_SETS: &[(Weights, usize)] = &[
    (&[((1, 2), 4), ((2, 1), 4), (SINGLE, 1)], 3),
    (&[((1, 2), 4), ((2, 1), 4), ((1, 3), 4), ((3, 1), 4), (SINGLE, 1)], 3),
    (&[((1, 2), 4), ((2, 1), 4), ((2, 2), 6), (SINGLE, 1)], 2),
    (&[((1, 2), 4), ((2, 1), 4), ((1, 3), 3), ((3, 1), 3), ((2, 2), 4), (SINGLE, 1)], 2),
];
/// Large blocks leave few moves that could be made in either order, and so few rival solutions.
const BULKY_BLOCKS: Weights =
    &[((1, 2), 4), ((2, 1), 4), ((1, 3), 3), ((3, 1), 3), ((2, 2), 12), (SINGLE, 1)];
/// The cells that Klotski leaves free, and how often. More make a board loose and easy.
const KLOTSKI_GAPS: &[(usize, usize)] = &[(2, 3), (3, 1)];
/// From this par it leaves only the fewest, since a third gap nearly doubles the search.
const TIGHT_PAR: usize = 50;
/// On more cells than this, Klotski has the fewest gaps and hardly any singles, or its positions
/// would be too many to search.
const ROOMY_CELLS: usize = 30;
const ROOMY_BLOCKS: Weights = &[((1, 2), 64), ((2, 1), 64), (SINGLE, 1)];
/// Neighbouring blocks to take off before their cells are filled again, drawn evenly.
const BLOCK_CHANGES: &[usize] = &[1, 2, 2, 2, 3, 3];

/// One change in this many also moves a wall, and likewise a plate.
const MARK_MOVE_ODDS: usize = 6;

/// How the boards of one pool are filled.
pub struct Stock {
    blocks: Weights,
    /// Blocks are added while more cells than this are free.
    gaps: usize,
}

impl Stock {
    pub fn draw(request: &Request, demands: &Demands, random: &mut Random) -> Self {
        let par = demands.aim.least;
        let FixedParts { variant, width, height, .. } = request.fixed;
        match variant {
            Variant::Gridlock => {
                let needs_singles = par > NARROW_PAR_OF_CARS || height < NARROW_SIDE - 1;
                let has_singles = width.min(height) < NARROW_SIDE && needs_singles;
                let fewer = if TIGHT_LOT_PARS.contains(&par) { random.pick(FEWER_GAPS) } else { 0 };
                let gaps = LOT_GAPS + request.cells() / CELLS_PER_GAP - fewer;
                Self {
                    blocks: if has_singles { NARROW_TRAFFIC } else { CARS_AND_TRUCKS },
                    gaps: gaps.min(request.cells() / 3),
                }
            }
            Variant::Klotski if request.cells() > ROOMY_CELLS => {
                Self { blocks: ROOMY_BLOCKS, gaps: KLOTSKI_GAPS[0].0 }
            }
            Variant::Klotski if demands.is_long_and_unique => {
                Self { blocks: BULKY_BLOCKS, gaps: KLOTSKI_GAPS[0].0 }
            }
            Variant::Klotski => {
                let choices = if par < TIGHT_PAR { KLOTSKI_GAPS } else { &KLOTSKI_GAPS[..1] };
                let sets = if demands.is_graded { BLOCK_SETS } else { &BLOCK_SETS[..1] };
                Self { blocks: random.weighted(sets), gaps: random.weighted(choices) }
            }
        }
    }

    /// Gridlock's hero starts anywhere in its lane. Klotski's starts beside its empty home, since
    /// few full boards can be solved from further out.
    pub fn fresh(&self, request: &Request, random: &mut Random) -> Option<Board> {
        let FixedParts { variant, width, height, target, .. } = request.fixed;
        let home = 1 << grid::index(target);
        let room =
            grid::rectangle(height + 1 - request.hero.rows(), width + 1 - request.hero.columns());
        let places = match variant {
            Variant::Gridlock => request.lane,
            Variant::Klotski => grid::grown(home),
        };
        let at = grid::cell(any_cell(places & room & !home, random)?);
        let hero = Piece { at, ..request.hero };
        let kept_free = match variant {
            Variant::Gridlock => 0,
            Variant::Klotski => request.hero.cells() & !hero.cells(),
        };
        let free = request.fixed.floor() & !hero.cells() & !kept_free;
        let mut arrangement = Arrangement { request, random, pieces: vec![hero], free };
        let mut fixed = request.fixed.clone();
        add_marks(&mut arrangement, &mut fixed)?;
        let gaps = self.gaps.saturating_sub(kept_free.count_ones() as usize);
        if variant == Variant::Klotski {
            self.tile(&mut arrangement, gaps)?;
        }
        self.fill(arrangement, fixed, gaps)
    }

    /// Covers all but `gaps` cells in reading order. Blocks dropped anywhere would leave holes that
    /// only singles fit, and each single multiplies the positions.
    fn tile(&self, arrangement: &mut Arrangement, gaps: usize) -> Option<()> {
        let mut left_free = 0;
        for _ in 0..gaps {
            left_free |= 1 << any_cell(arrangement.free & !left_free, arrangement.random)?;
        }
        arrangement.free &= !left_free;
        while let Some(first) = members(arrangement.free).next() {
            arrangement.add_at_one_of(1 << first, self.blocks);
        }
        arrangement.free = left_free;
        Some(())
    }

    /// A board with a few neighbouring blocks exchanged, and perhaps a wall or a plate moved.
    pub fn changed(&self, request: &Request, board: &Board, random: &mut Random) -> Option<Board> {
        let (off, on) = match request.fixed.variant {
            Variant::Gridlock => random.pick(CAR_CHANGES),
            Variant::Klotski => (random.pick(BLOCK_CHANGES), 0),
        };
        let mut fixed = FixedParts::clone(&board.fixed);
        for marks in [&mut fixed.walls, &mut fixed.plates] {
            if *marks != 0 && random.below(MARK_MOVE_ODDS) == 0 {
                *marks ^= 1 << any_cell(*marks, random)?;
            }
        }
        let free = fixed.floor() & !board.covered();
        let mut arrangement = Arrangement { request, random, pieces: board.pieces.clone(), free };
        let mut emptied = 0;
        for _ in 0..off {
            emptied |= arrangement.remove_near(emptied);
        }
        add_marks(&mut arrangement, &mut fixed)?;
        for _ in 0..on {
            arrangement.add_one_of(self.blocks);
        }
        self.fill(arrangement, fixed, self.gaps)
    }

    /// Adds blocks until only `gaps` cells are free, or until there are as many as were asked for.
    fn fill(&self, mut arrangement: Arrangement, fixed: FixedParts, gaps: usize) -> Option<Board> {
        let request = arrangement.request;
        let excess = |it: &Arrangement| (it.free.count_ones() as usize).saturating_sub(gaps);
        match (request.fixed.variant, request.pieces) {
            (Variant::Gridlock, None) => {
                while excess(&arrangement) > 0 && arrangement.add_one_of(self.blocks) {}
            }
            (Variant::Gridlock, Some(count)) => {
                while let missing @ 1.. = count.saturating_sub(arrangement.pieces.len()) {
                    let has_room_for_truck = excess(&arrangement) > 2 * missing;
                    let blocks = if has_room_for_truck { self.blocks } else { CARS };
                    if !arrangement.add_one_of(blocks) {
                        break;
                    }
                }
                // Cars are cut into singles only where whole ones could not be that many.
                let cars_would_do = 2 * count + request.obstacles + gaps <= request.cells();
                if cars_would_do && arrangement.pieces.len() < count {
                    return None;
                }
            }
            (Variant::Klotski, _) => {
                while let room @ 1.. = excess(&arrangement) {
                    let fits = |&((rows, columns), _): &(Size, usize)| rows * columns <= room;
                    let blocks: Vec<_> = self.blocks.iter().copied().filter(fits).collect();
                    if !arrangement.add_one_of(&blocks) {
                        break;
                    }
                }
            }
        }
        arrangement.meet_count();
        let board = Board { pieces: arrangement.pieces, fixed: Arc::new(fixed) };
        let has_count = request.pieces.is_none_or(|count| count == board.pieces.len());
        (has_count && !board.is_won()).then_some(board)
    }
}

/// Adds the walls and plates that are missing, if they have room.
fn add_marks(arrangement: &mut Arrangement, fixed: &mut FixedParts) -> Option<()> {
    let request = arrangement.request;
    let no_wall = match fixed.variant {
        Variant::Gridlock => request.lane,
        Variant::Klotski => request.hero.cells(),
    };
    for _ in members(fixed.walls).count()..request.obstacles {
        let wall = 1 << any_cell(arrangement.free & !no_wall & !fixed.plates, arrangement.random)?;
        fixed.walls |= wall;
        arrangement.free &= !wall;
    }
    for _ in members(fixed.plates).count()..request.plates {
        let places = fixed.floor() & !request.lane & !fixed.plates;
        fixed.plates |= 1 << any_cell(places, arrangement.random)?;
    }
    Some(())
}
