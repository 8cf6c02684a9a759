//! Where a block goes under a finger.

use unshuffle_engine::{Cell, Direction, Input, blocks};

use crate::ui::boards::gesture::heading;

/// A pull of this many cells against something is a try to go that way, and no tremor.
const PUSH: f64 = 0.25;
/// How far a block gives toward what stops it, in cells.
const GIVE: f64 = 0.05;

/// A block under the finger: the cell that it would come to rest in, and how far beyond that it leans.
#[derive(Clone, Copy, PartialEq)]
pub struct Held {
    pub piece: usize,
    pub cell: Cell,
    pub lean: (f64, f64),
    /// The way that it is pushed in vain, while it has not left its place.
    strain: Option<Direction>,
}

impl Held {
    /// What letting go of the selected block asks for. The rules refuse a strain, and say why.
    pub fn input(self) -> Input {
        self.strain.map_or(Input::Drag(self.piece, self.cell), Input::Arrow)
    }
}

/// Walks a block from where it is held toward the finger, which has gone `travel` cells right and
/// down, as far as the rules let it.
pub fn follow(board: &blocks::Board, piece: usize, held: Option<Cell>, travel: (f64, f64)) -> Held {
    let origin = board.pieces()[piece].at;
    let mut cell = held.unwrap_or(origin);
    loop {
        let behind = |travel, from: u8, at: u8| travel + f64::from(from) - f64::from(at);
        let (right, down) =
            (behind(travel.0, origin.column, cell.column), behind(travel.1, origin.row, cell.row));
        let mut pulls = [(right, 0.0), (0.0, down)];
        if down.abs() > right.abs() {
            pulls.reverse();
        }
        let step = |way: Direction| board.step(piece, cell, way).ok();
        let open = pulls.into_iter().find_map(|pull| Some((pull, step(heading(pull, 0.01)?)?)));
        if let Some((_, next)) = open.filter(|(pull, _)| (pull.0 + pull.1).abs() > 0.51) {
            cell = next;
            continue;
        }
        let strain = heading(pulls[0], PUSH).filter(|&way| cell == origin && step(way).is_none());
        let lean = match strain.map(Direction::offset) {
            Some((down, right)) => (GIVE * f64::from(right), GIVE * f64::from(down)),
            None => open.map_or((0.0, 0.0), |(pull, _)| pull),
        };
        return Held { piece, cell, lean, strain };
    }
}
