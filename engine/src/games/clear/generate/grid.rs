//! The block that pieces are peeled from. For each lane it keeps the first cell that remains and
//! the deepest piece taken before that, so that a new piece's chain depth is known beforehand.

use crate::Spot;
use crate::clear::Arrow;
use crate::clear::lattice::Lattice;

/// What a cell holds is one of these, or else its piece's chain depth plus one.
const EMPTY: u16 = 0;
const REMAINS: u16 = u16::MAX;
const WALL: u16 = u16::MAX - 1;
/// In place of a cell or a lane.
pub const NONE: u16 = u16::MAX;

/// A line of cells, seen from the edge that `arrow` points at.
#[derive(Clone, Copy)]
pub struct Lane {
    pub arrow: Arrow,
    /// The first cell that remains, or [`NONE`] if none does before a wall or the far edge.
    pub head: u16,
    /// The chain depth of a piece with that head and this arrow.
    pub depth: u16,
    /// The cells between the head and the edge.
    pub room: u8,
    /// Its place among the open lanes.
    slot: u16,
}

/// What is fixed about a cell.
#[derive(Clone, Copy)]
pub struct CellInfo {
    pub spot: Spot,
    /// For each arrow: the next cell that way or [`NONE`], and the lane that leaves that way.
    pub next: [u16; Arrow::ALL.len()],
    pub lanes: [u16; Arrow::ALL.len()],
    /// The cells between it and the nearest edge.
    pub inset: u8,
}

pub struct PeelGrid<'a> {
    pub cell_infos: &'a [CellInfo],
    pub arrows: usize,
    cells: Vec<u16>,
    pub lanes: Vec<Lane>,
    /// The lanes that have a head.
    pub open: Vec<u16>,
    pub remaining: usize,
}

pub fn cell_infos(lattice: Lattice) -> Vec<CellInfo> {
    let Lattice { width, height, depth } = lattice;
    let strides = Arrow::ALL.map(|arrow| lattice.stride(arrow));
    let arrows = lattice.arrows().len();
    let info = |(index, spot): (usize, Spot)| {
        let room = lattice.room(spot);
        let [row, column, layer] = <[u8; 3]>::from(spot).map(usize::from);
        // A line of cells along each axis. It is two lanes, one for each way.
        let lines = [
            layer * width + column,
            (width * depth) + layer * height + row,
            (width + height) * depth + row * width + column,
        ];
        let step = |way: usize| index.wrapping_add_signed(strides[way]) as u16;
        CellInfo {
            spot,
            next: std::array::from_fn(|way| if room[way] == 0 { NONE } else { step(way) }),
            lanes: std::array::from_fn(|way| (2 * lines[way / 2] + way % 2) as u16),
            inset: room[..arrows].iter().copied().min().unwrap_or(0) as u8,
        }
    };
    lattice.spots().into_iter().enumerate().map(info).collect()
}

impl<'a> PeelGrid<'a> {
    pub fn new(cell_infos: &'a [CellInfo], arrows: usize, walls: &[usize], holes: &[u16]) -> Self {
        let mut cells = vec![REMAINS; cell_infos.len()];
        walls.iter().for_each(|&wall| cells[wall] = WALL);
        holes.iter().for_each(|&hole| cells[usize::from(hole)] = EMPTY);
        let count = cell_infos[cell_infos.len() - 1].lanes[arrows - 1] + 1;
        let unset = Lane { arrow: Arrow::North, head: NONE, depth: 0, room: 0, slot: 0 };
        let mut lanes = vec![unset; count.into()];
        for (cell, info) in (0..).zip(cell_infos).filter(|(_, info)| info.inset == 0) {
            for way in (0..arrows).filter(|&way| info.next[way] == NONE) {
                let slot = info.lanes[way];
                lanes[usize::from(slot)] =
                    Lane { arrow: Arrow::ALL[way], head: cell, slot, ..unset };
            }
        }
        let remaining = cell_infos.len() - walls.len() - holes.len();
        let mut grid =
            Self { cell_infos, arrows, cells, lanes, open: (0..count).collect(), remaining };
        (0..count).for_each(|lane| grid.advance(lane));
        grid
    }

    #[inline]
    pub fn info(&self, cell: u16) -> &'a CellInfo {
        &self.cell_infos[usize::from(cell)]
    }

    #[inline]
    pub fn lane(&self, lane: u16) -> Lane {
        self.lanes[usize::from(lane)]
    }

    #[inline]
    pub fn remains(&self, cell: u16) -> bool {
        self.cells.get(usize::from(cell)) == Some(&REMAINS)
    }

    pub fn is_wall(&self, cell: u16) -> bool {
        self.cells[usize::from(cell)] == WALL
    }

    /// Whether no neighbour remains, so that only a single could cover this cell.
    pub fn is_stranded(&self, cell: u16) -> bool {
        !self.info(cell).next[..self.arrows].iter().any(|&next| self.remains(next))
    }

    /// Marks a cell as part of a growing piece. Lanes hear of it in [`PeelGrid::commit`].
    #[inline]
    pub fn claim(&mut self, cell: u16, depth: u16) {
        self.cells[usize::from(cell)] = depth + 1;
    }

    pub fn release(&mut self, cell: u16) {
        self.cells[usize::from(cell)] = REMAINS;
    }

    pub fn leave_empty(&mut self, cell: u16) {
        self.cells[usize::from(cell)] = EMPTY;
        self.commit(cell);
    }

    /// Moves the lanes on that had a claimed cell as their head.
    #[inline]
    pub fn commit(&mut self, cell: u16) {
        self.remaining -= 1;
        for &lane in &self.info(cell).lanes[..self.arrows] {
            if self.lane(lane).head == cell {
                self.advance(lane);
            }
        }
    }

    fn advance(&mut self, index: u16) {
        let mut lane = self.lane(index);
        while lane.head != NONE {
            lane.head = match self.cells[usize::from(lane.head)] {
                REMAINS => break,
                WALL => NONE,
                level => {
                    (lane.depth, lane.room) = (lane.depth.max(level), lane.room + 1);
                    self.info(lane.head).next[lane.arrow as usize ^ 1]
                }
            };
        }
        self.lanes[usize::from(index)] = lane;
        if lane.head == NONE {
            self.open.swap_remove(lane.slot.into());
            if let Some(&moved) = self.open.get(usize::from(lane.slot)) {
                self.lanes[usize::from(moved)].slot = lane.slot;
            }
        }
    }

    /// For each cell, the longest queue of cells that would leave through it if every cell took its
    /// emptiest lane. A piece that stays that far under the greatest depth leaves them all a way.
    pub fn queues(&self) -> Vec<u16> {
        let mut exits = vec![(u16::MAX, NONE); self.cells.len()];
        for lane in self.open.iter().map(|&lane| self.lane(lane)) {
            let mut cell = lane.head;
            let mut exit = (0, NONE);
            while cell != NONE && !self.is_wall(cell) {
                if self.remains(cell) {
                    exits[usize::from(cell)] = exits[usize::from(cell)].min(exit);
                    exit = (exit.0 + 1, cell);
                }
                cell = self.info(cell).next[lane.arrow as usize ^ 1];
            }
        }
        let mut queues = vec![0; exits.len()];
        for mut exit in exits.iter().copied() {
            let mut length = 1;
            while exit.1 != NONE && queues[usize::from(exit.1)] < length {
                queues[usize::from(exit.1)] = length;
                (exit, length) = (exits[usize::from(exit.1)], length + 1);
            }
        }
        queues
    }
}
