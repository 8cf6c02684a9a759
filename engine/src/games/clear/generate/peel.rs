//! Taking pieces off a full block in the order in which they will leave.

use super::grid::{Lane, NONE, PeelGrid};
use super::request::{Amount, ONE_CELL, Request};
use crate::clear::{Arrow, Piece};
use crate::util::random::{CERTAIN, Random, SALT_BITS};

/// Open lanes that compete for each piece.
const DRAWS: usize = 3;
/// While the best is poor, drawing goes on up to this many; then every lane is tried in turn.
const MAX_DRAWS: usize = 4 * DRAWS;
/// What a lane loses for a head that cannot have a body, and for each level over its limit.
const LONELY_PENALTY: i32 = 60;
const TOO_DEEP_PENALTY: i32 = 200;
/// What a lane gains if its piece would wait for another, and if it turns from the chain's tip.
const BLOCKED_BONUS: i32 = 3;
const TURN_BONUS: i32 = 4;
/// Chance adds this many bits to the score of a lane behind the tip: enough to outweigh a turn.
/// One salt serves several lanes, which saves a draw for each.
const JITTER_BITS: usize = 3;
const JITTERS_A_SALT: usize = SALT_BITS / JITTER_BITS;
/// The chain is due when this many thirds of the board are placed, which leaves time to catch up.
const CHAIN_DUE_THIRDS: usize = 2;
/// With fewer pieces than this to come for each level that it lacks, the chain takes lonely heads.
const URGENT_PIECES_A_LEVEL: usize = 3;
/// When spare cells are spread, a piece to come weighs this many tenths of one. Over ten, it keeps
/// spare cells back for later.
const PIECE_WEIGHT_TENTHS: usize = 15;

/// How one attempt is steered.
pub struct Steering {
    pub amount: Amount,
    /// The chain depth to reach, and for each cell the depth to stay within; empty for no limit.
    pub depth: usize,
    pub limits: Vec<u16>,
    /// What an arrow gains by pointing away from its nearest edge.
    pub inward: i32,
}

#[derive(Default)]
pub struct Peeled {
    /// In the order in which they leave.
    pub pieces: Vec<Piece>,
    pub cells: usize,
    pub depth: usize,
    /// Arrows that point away from their nearest edge.
    pub inward: usize,
}

pub struct Peeler<'a> {
    pub(super) request: &'a Request,
    pub(super) random: &'a mut Random,
    pub(super) grid: PeelGrid<'a>,
    pub(super) body: Vec<u16>,
    steering: Steering,
    mean_length: usize,
    /// The cells of the latest piece among the deepest, and its arrow.
    tip: (Vec<u16>, usize),
    pub(super) peeled: Peeled,
    /// For each cell, the arrow of the piece that covers it.
    pub(super) arrows: Vec<Option<Arrow>>,
}

impl<'a> Peeler<'a> {
    pub fn new(
        request: &'a Request,
        grid: PeelGrid<'a>,
        steering: Steering,
        random: &'a mut Random,
    ) -> Self {
        let peeled = Peeled { pieces: Vec::with_capacity(grid.remaining), ..Peeled::default() };
        let body = Vec::new();
        let tip = (Vec::new(), 0);
        let mean_length = request.mean_length();
        let arrows = vec![None; grid.cell_infos.len()];
        Self { request, random, grid, body, steering, mean_length, tip, peeled, arrows }
    }

    pub fn run(mut self) -> Peeled {
        let whole = self.wanted();
        while self.wanted() > 0 && !self.grid.open.is_empty() {
            let placed = whole - self.wanted().min(whole);
            let due = 3 * self.steering.depth * placed / (CHAIN_DUE_THIRDS * whole) + 1;
            let is_behind = self.peeled.depth < due.min(self.steering.depth);
            let lane = if self.request.unique && !self.peeled.pieces.is_empty() {
                self.next_in_chain()
            } else if let Some(pace) = self.request.pace {
                self.paced(pace)
            } else {
                is_behind.then(|| self.behind_tip()).flatten().or_else(|| self.drawn())
            };
            let Some(lane) = lane else { break };
            if !self.request.unique && self.is_better_empty(lane, is_behind) {
                self.grid.leave_empty(lane.head);
            } else {
                self.take(lane);
            }
        }
        self.peeled
    }

    /// The cells still to cover; an estimate if the pieces are counted.
    fn wanted(&self) -> usize {
        match self.steering.amount {
            Amount::Cells(cells) => cells - self.peeled.cells,
            Amount::Pieces(count) => {
                (count - self.peeled.pieces.len()) * self.mean_length / ONE_CELL
            }
        }
    }

    fn spare(&self) -> usize {
        self.grid.remaining.saturating_sub(self.wanted())
    }

    fn excess(&self, cell: u16, lane: Lane) -> u16 {
        self.steering
            .limits
            .get(usize::from(cell))
            .map_or(0, |&limit| lane.depth.saturating_sub(limit))
    }

    pub(super) fn allows(&self, cell: u16, lane: Lane) -> bool {
        self.excess(cell, lane) <= self.excess(lane.head, lane)
    }

    fn is_lonely(&self, lane: Lane) -> bool {
        self.mean_length > ONE_CELL && {
            let neck = self.grid.info(lane.head).next[lane.arrow as usize ^ 1];
            !self.grid.remains(neck) || !self.allows(neck, lane)
        }
    }

    fn is_inward(&self, lane: Lane) -> bool {
        lane.room > self.grid.info(lane.head).inset
    }

    /// Below zero for a lane that would be a last resort.
    #[inline]
    pub(super) fn score(&self, lane: Lane) -> i32 {
        self.steering.inward * i32::from(self.is_inward(lane))
            + BLOCKED_BONUS * i32::from(lane.depth > 0)
            - LONELY_PENALTY * i32::from(self.is_lonely(lane))
            - TOO_DEEP_PENALTY * i32::from(self.excess(lane.head, lane))
    }

    /// The best of a few open lanes; of more and then of all, while the best is poor.
    fn drawn(&mut self) -> Option<Lane> {
        let count = self.grid.open.len();
        let mut best = (i32::MIN, None);
        let first = self.random.below(count);
        for draw in 0..MAX_DRAWS + count {
            if draw >= DRAWS && best.0 >= 0 {
                break;
            }
            let at =
                if draw < MAX_DRAWS { self.random.below(count) } else { (first + draw) % count };
            let lane = self.grid.lane(self.grid.open[at]);
            let score = self.score(lane);
            if score > best.0 {
                best = (score, Some(lane));
            }
        }
        best.1
    }

    fn lanes_through_tip(&self) -> impl Iterator<Item = Lane> {
        let grid = &self.grid;
        let lanes = self.tip.0.iter().flat_map(|&cell| &grid.info(cell).lanes[..grid.arrows]);
        lanes.map(|&lane| grid.lane(lane)).filter(|lane| lane.head != NONE)
    }

    /// A lane that makes the chain longer. One that turns is harder to see through.
    fn behind_tip(&mut self) -> Option<Lane> {
        let salt = self.random.below(1 << SALT_BITS);
        let deeper =
            self.lanes_through_tip().filter(|it| usize::from(it.depth) > self.peeled.depth);
        let scored = deeper.zip(0..).map(|(lane, at)| {
            let turns = lane.arrow as usize != self.tip.1;
            let jitter = (salt >> (JITTER_BITS * (at % JITTERS_A_SALT))) % (1 << JITTER_BITS);
            (self.score(lane) + TURN_BONUS * i32::from(turns) + jitter as i32, lane)
        });
        let is_urgent = self.request.unique
            || self.wanted() * ONE_CELL
                < URGENT_PIECES_A_LEVEL * self.mean_length * self.shortfall();
        let least = if is_urgent { -LONELY_PENALTY } else { 0 };
        scored.max_by_key(|(score, _)| *score).filter(|(score, _)| *score >= least).map(|it| it.1)
    }

    fn shortfall(&self) -> usize {
        self.request.window.least.saturating_sub(self.peeled.depth)
    }

    /// For a unique board each piece must wait for the last, if need be across emptied cells.
    fn next_in_chain(&mut self) -> Option<Lane> {
        loop {
            if let Some(lane) = self.behind_tip() {
                return Some(lane);
            }
            let heads: Vec<_> = self.lanes_through_tip().map(|lane| lane.head).collect();
            let is_counted = matches!(self.steering.amount, Amount::Pieces(_));
            if heads.is_empty() || self.spare() == 0 && !is_counted {
                return None;
            }
            self.grid.leave_empty(self.random.pick(&heads));
        }
    }

    /// Spare cells go first where a piece would be a stray or too deep, and the rest evenly.
    fn is_better_empty(&mut self, lane: Lane, is_behind: bool) -> bool {
        let spare = self.spare();
        spare > 0
            && (self.score(lane) < 0 && self.shortfall() == 0
                || !is_behind
                    && self
                        .random
                        .below(spare + PIECE_WEIGHT_TENTHS * self.wanted() / self.mean_length)
                        < spare)
    }

    pub(super) fn redraw_length(&mut self, is_rope: bool) -> usize {
        let (shortest, longest) = self.request.lengths(is_rope).into_inner();
        let wanted = self.wanted();
        let remaining = self.grid.remaining;
        let room = match self.steering.amount {
            Amount::Cells(_) => wanted,
            Amount::Pieces(count) => {
                let to_come = count - self.peeled.pieces.len();
                // Leave a cell for each other piece, and take at most twice a fair share.
                (remaining + 1).saturating_sub(to_come).min(2 * remaining / to_come)
            }
        };
        // A deep chain on a small board needs many pieces, and so short ones.
        let room = room.min(
            wanted
                .div_ceil(self.shortfall() + 1)
                .max(shortest.min(wanted / (self.shortfall() + 1))),
        );
        let length = if shortest < longest {
            shortest + self.random.below(longest + 1 - shortest)
        } else {
            longest
        };
        let would_strand_one = length + 1 == wanted && length > 2;
        (length - usize::from(would_strand_one)).min(room.max(1))
    }

    fn take(&mut self, lane: Lane) {
        let is_rope = self.request.ropes > 0 && self.random.below(CERTAIN) < self.request.ropes;
        let length = self.redraw_length(is_rope);
        self.grow(lane, length, is_rope);
        for &cell in &self.body {
            self.grid.commit(cell);
            self.arrows[usize::from(cell)] = Some(lane.arrow);
        }
        let cells = self.body.iter().map(|&cell| self.grid.info(cell).spot).collect();
        self.peeled.pieces.push(Piece { cells, arrow: lane.arrow });
        self.peeled.cells += self.body.len();
        self.peeled.inward += usize::from(self.is_inward(lane));
        if usize::from(lane.depth) >= self.peeled.depth {
            self.peeled.depth = lane.depth.into();
            std::mem::swap(&mut self.tip.0, &mut self.body);
            self.tip.1 = lane.arrow as usize;
        }
    }
}
