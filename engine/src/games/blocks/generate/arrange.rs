//! Arrangements of blocks: fresh ones round a hero that is home, and small changes to others.

use std::sync::Arc;

use super::request::Request;
use crate::Direction;
use crate::blocks::board::FixedParts;
use crate::blocks::{Board, Piece, grid};
use crate::games::walls;
use crate::util::bits::members;
use crate::util::random::Random;

/// Rows and columns.
pub type Size = (usize, usize);

/// Sizes, and how often each is drawn.
const CARS: &[(Size, usize)] = &[((1, 2), 3), ((2, 1), 3), ((1, 3), 3), ((3, 1), 4)];
pub const SINGLE: Size = (1, 1);
/// Sizes drawn for a car before the lot counts as full.
const CAR_DRAWS: usize = 6;
/// On a lot with a side under this, one car in [`NARROW_SINGLE_ODDS`] is a single square.
pub const NARROW_SIDE: usize = 5;
const NARROW_SINGLE_ODDS: usize = 4;

/// How dense the traffic of a lot is kept. Looser cars have more moves, and so more positions to
/// map.
struct Traffic {
    /// A fresh lot is filled to this percentage, plus up to [`FILL_SPREAD`].
    least_fill: usize,
    /// After a change, cars are added while more than this percentage of the cells is free.
    most_free: usize,
    /// Cars to take off and to put on, drawn evenly.
    changes: &'static [(usize, usize)],
}

const FILL_SPREAD: usize = 10;
const SMALL_LOT: Traffic = Traffic {
    least_fill: 66,
    most_free: 36,
    changes: &[(1, 0), (2, 1), (0, 1), (1, 1), (1, 1), (1, 1), (1, 2), (2, 2), (2, 3)],
};
/// No change here takes off more cars than it tries to put on.
const LARGE_LOT: Traffic = Traffic {
    least_fill: 84,
    most_free: 20,
    changes: &[(0, 1), (1, 1), (1, 1), (1, 1), (1, 2), (2, 2), (2, 3)],
};

/// Over this many cells, a Klotski board gets fewer singles, and may get one more gap.
const LARGE_KLOTSKI_CELLS: usize = 25;
/// A block is made a single by a chance out of this, drawn once a board.
const SINGLE_CHANCE_OUT_OF: usize = 16;
/// That chance is one of this many, from the least on a small board and from 0 on a large one.
const SINGLE_CHANCES: usize = 3;
const LEAST_SINGLE_CHANCE: usize = 2;

fn traffic(request: &Request) -> &'static Traffic {
    if request.is_large_lot() { &LARGE_LOT } else { &SMALL_LOT }
}

pub struct Arrangement<'a> {
    pub request: &'a Request,
    pub random: &'a mut Random,
    pub pieces: Vec<Piece>,
    /// The cells that may still be taken.
    pub free: u64,
}

pub fn fresh(request: &Request, random: &mut Random) -> Board {
    let FixedParts { width, height, .. } = request.fixed;
    let home = request.hero.cells();
    let floor = request.fixed.floor();
    // The hero's first step out is kept clear, so that the board can always be unsolved.
    let ways = if request.is_gridlock() {
        &[Direction::Left][..]
    } else {
        &[Direction::Up, Direction::Left, Direction::Right]
    };
    let steps = ways
        .iter()
        .map(|&way| grid::shifted(home, way) & floor & !home)
        .filter(|&cells| cells != 0);
    let step = random.pick(&steps.collect::<Vec<_>>());

    let no_wall = home | step | if request.is_gridlock() { request.lane } else { 0 };
    let bit = |cell: usize| 1_u64 << (cell / width * grid::SIDE + cell % width);
    let walls = walls::spread((width, height), request.obstacles, random, |cell, _| {
        bit(cell) & no_wall == 0
    });
    let fixed = FixedParts { walls: walls.into_iter().map(bit).sum(), ..request.fixed.clone() };

    let mut arrangement = Arrangement {
        request,
        random,
        pieces: vec![request.hero],
        free: fixed.floor() & !home & !step,
    };
    if request.is_gridlock() {
        let fill = arrangement.random.below(FILL_SPREAD + 1) + traffic(request).least_fill;
        while (request.cells() - arrangement.free.count_ones() as usize - 1) * 100
            < fill * request.cells()
            && arrangement.add_car()
        {}
    } else {
        arrangement.tile();
    }
    arrangement.meet_count();
    Board { pieces: arrangement.pieces, fixed: Arc::new(fixed) }
}

/// A Gridlock board with a car or two exchanged or added.
pub fn changed(request: &Request, board: &Board, random: &mut Random) -> Board {
    let free = board.fixed.floor() & !board.covered();
    let mut arrangement = Arrangement { request, random, pieces: board.pieces.clone(), free };
    let traffic = traffic(request);
    let (off, on) = arrangement.random.pick(traffic.changes);
    (0..off).for_each(|_| arrangement.remove_any());
    (0..on).for_each(|_| _ = arrangement.add_car());
    while arrangement.free.count_ones() as usize * 100 > traffic.most_free * request.cells()
        && arrangement.add_car()
    {}
    arrangement.meet_count();
    Board { pieces: arrangement.pieces, fixed: board.fixed.clone() }
}

/// One of these cells, each as likely.
pub fn any_cell(cells: u64, random: &mut Random) -> Option<usize> {
    (cells != 0).then(|| members(cells).nth(random.below(cells.count_ones() as usize)))?
}

impl Arrangement<'_> {
    fn fits(&self, piece: Piece) -> bool {
        piece.fits(self.request.fixed.width, self.request.fixed.height)
            && piece.cells() & !self.free == 0
    }

    pub fn put(&mut self, piece: Piece) {
        self.free &= !piece.cells();
        self.pieces.push(piece);
    }

    fn remove(&mut self, index: usize) -> Piece {
        self.free |= self.pieces[index].cells();
        self.pieces.swap_remove(index)
    }

    fn remove_any(&mut self) {
        if self.pieces.len() > 1 {
            let index = 1 + self.random.below(self.pieces.len() - 1);
            self.remove(index);
        }
    }

    /// Takes off a block other than the hero, by preference one that touches `near`, and gives its
    /// cells.
    pub fn remove_near(&mut self, near: u64) -> u64 {
        let near = grid::grown(near);
        let touching = (1..self.pieces.len()).filter(|&at| self.pieces[at].cells() & near != 0);
        let mut choices: Vec<_> = touching.collect();
        if choices.is_empty() {
            choices.extend(1..self.pieces.len());
        }
        if choices.is_empty() {
            return 0;
        }
        let index = self.random.pick(&choices);
        self.remove(index).cells()
    }

    /// Adds a block of one of these sizes, if any has room. Each place is as likely as the weight of
    /// the size that would stand there.
    pub fn add_one_of(&mut self, sizes: &[(Size, usize)]) -> bool {
        let choices = sizes.iter().map(|&(size, weight)| {
            let places = self.places(size);
            ((size, places), weight * places.count_ones() as usize)
        });
        let choices: Vec<_> = choices.filter(|&(_, weight)| weight > 0).collect();
        if choices.is_empty() {
            return false;
        }
        let ((rows, columns), places) = self.random.weighted(&choices);
        let at = any_cell(places, self.random).expect("a size without a place has no weight");
        self.put(Piece::new(at, rows, columns));
        true
    }

    /// The top-left cells where a block of this size has room.
    fn places(&self, (rows, columns): Size) -> u64 {
        let FixedParts { width, height, .. } = self.request.fixed;
        let on_board = grid::rectangle(height + 1 - rows, width + 1 - columns);
        // A car that lies in the lane could never leave it.
        let barred = if self.request.is_gridlock() && columns > 1 { self.request.lane } else { 0 };
        let parts = members(grid::rectangle(rows, columns));
        parts.fold(on_board & !barred, |places, part| places & self.free >> part)
    }

    fn add_car(&mut self) -> bool {
        // On a narrow board a car can hardly clear the lane, but a single square can.
        let is_narrow = self.request.fixed.width.min(self.request.fixed.height) < NARROW_SIDE;
        (0..CAR_DRAWS).any(|_| {
            let is_single = is_narrow && self.random.below(NARROW_SINGLE_ODDS) == 0;
            let (rows, columns) = if is_single { SINGLE } else { self.random.weighted(CARS) };
            // A car that lies in the lane could never leave it.
            let is_stuck = |car: &Piece| columns > 1 && car.cells() & self.request.lane != 0;
            let places = members(self.free).map(|at| Piece::new(at, rows, columns));
            let places: Vec<_> = places.filter(|&car| self.fits(car) && !is_stuck(&car)).collect();
            !places.is_empty() && {
                let car = self.random.pick(&places);
                self.put(car);
                true
            }
        })
    }

    /// Covers the free cells with Klotski blocks, all but a few.
    fn tile(&mut self) {
        let is_large = self.request.cells() > LARGE_KLOTSKI_CELLS;
        let spare = usize::from(self.request.hero.rows() == 1)
            + if is_large { self.random.below(2) } else { 0 };
        for _ in 0..spare {
            let cells: Vec<_> = members(self.free).collect();
            if cells.len() > 1 {
                self.free &= !(1 << self.random.pick(&cells));
            }
        }
        // Singles make a board easy, and on a large one they make its positions too many to search.
        let singles =
            self.random.below(SINGLE_CHANCES) + if is_large { 0 } else { LEAST_SINGLE_CHANCE };
        while let Some(at) = members(self.free).next() {
            let mut sizes = [(1, 2), (2, 1)];
            self.random.shuffle(&mut sizes);
            let wants_single = self.random.below(SINGLE_CHANCE_OUT_OF) < singles;
            let blocks = sizes.into_iter().map(|(rows, columns)| Piece::new(at, rows, columns));
            let block = blocks.into_iter().find(|&block| !wants_single && self.fits(block));
            self.put(block.unwrap_or(Piece::new(at, 1, 1)));
        }
    }

    /// Adds, splits, joins or removes blocks until there are as many as were asked for.
    pub fn meet_count(&mut self) {
        let Some(count) = self.request.pieces else { return };
        while self.pieces.len() > count {
            if self.request.is_gridlock() || !self.join_two() {
                self.remove_any();
            }
        }
        while self.pieces.len() < count
            && (self.request.is_gridlock() && self.add_car()
                || self.split_one()
                || self.add_single())
        {}
    }

    /// Joins two blocks that make a rectangle of at most 2×2 or 1×3.
    fn join_two(&mut self) -> bool {
        let others = || 1..self.pieces.len();
        let joined = |(a, b): (usize, usize)| {
            let cells = self.pieces[a].cells() | self.pieces[b].cells();
            let at = cells.trailing_zeros() as usize;
            let blocks = [(1, 2), (2, 1), (2, 2), (1, 3), (3, 1)]
                .map(|(rows, columns)| Piece::new(at, rows, columns));
            Some((
                a,
                b,
                blocks
                    .into_iter()
                    .find(|block| block.fits(grid::SIDE, grid::SIDE) && block.cells() == cells)?,
            ))
        };
        let pairs = others().flat_map(|a| others().filter(move |&b| a < b).map(move |b| (a, b)));
        let choices: Vec<_> = pairs.filter_map(joined).collect();
        if choices.is_empty() {
            return false;
        }
        let (a, b, block) = self.random.pick(&choices);
        self.remove(b);
        self.remove(a);
        self.put(block);
        true
    }

    /// Cuts a cell off the end of a block.
    fn split_one(&mut self) -> bool {
        let long: Vec<_> =
            (1..self.pieces.len()).filter(|&at| self.pieces[at].size != [1, 1]).collect();
        if long.is_empty() {
            return false;
        }
        let index = self.random.pick(&long);
        let whole = self.remove(index);
        let (at, rows, columns) = (grid::index(whole.at), whole.rows(), whole.columns());
        let parts = match rows > 1 {
            true => [Piece::new(at, 1, columns), Piece::new(at + grid::SIDE, rows - 1, columns)],
            false => [Piece::new(at, 1, 1), Piece::new(at + 1, 1, columns - 1)],
        };
        parts.into_iter().for_each(|part| self.put(part));
        true
    }

    fn add_single(&mut self) -> bool {
        let cell = members(self.free).next();
        cell.map(|at| self.put(Piece::new(at, 1, 1))).is_some()
    }
}
