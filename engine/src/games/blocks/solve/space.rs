//! Positions and moves in the form that searches use: for each shape of block, one word with a bit
//! at the top-left cell of each such block. Blocks of one shape are thereby interchangeable.

use super::shape::Shape;
use crate::blocks::grid::{self, CELLS, SIDE};
use crate::blocks::{Board, Metric, Piece};
use crate::util::bits::members;
use crate::util::hash::scramble;

/// The hero, and as many different rectangles as fit on 64 cells.
pub const MAX_SHAPES: usize = 17;
/// Stands for no cell.
pub const NOWHERE: usize = CELLS;

/// As the blocks that may move.
pub const EVERY_BLOCK: u64 = !0;

/// Every block but the one at this cell, which may be [`NOWHERE`].
#[inline(always)]
pub fn all_but(resting: usize) -> u64 {
    if resting == NOWHERE { EVERY_BLOCK } else { !(1 << resting) }
}

/// The hero's word comes first.
pub type State<const N: usize> = [u64; N];

/// Calls a function that is generic over the number of words, with the fewest that suit the board.
/// Each size is another copy of the search, so only these few are compiled.
macro_rules! with_words {
    ($board:expr, $function:ident($($argument:expr),*)) => {
        match $crate::blocks::solve::space::sizes($board).len() {
            ..=4 => $function::<4>($($argument),*),
            5 => $function::<5>($($argument),*),
            6..=7 => $function::<7>($($argument),*),
            _ => $function::<{ $crate::blocks::solve::space::MAX_SHAPES }>($($argument),*),
        }
    };
}
pub(super) use with_words;

static KEYS: [u64; MAX_SHAPES * CELLS] = {
    let mut keys = [0; MAX_SHAPES * CELLS];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = scramble(index as u64);
        index += 1;
    }
    keys
};

#[inline(always)]
pub fn key(shape: usize, cell: usize) -> u64 {
    KEYS[shape * CELLS + cell % CELLS]
}

/// The size that each word stands for. The hero has a word to itself.
pub fn sizes(board: &Board) -> Vec<[u8; 2]> {
    let mut sizes = vec![board.pieces[0].size];
    for piece in &board.pieces[1..] {
        if !sizes[1..].contains(&piece.size) {
            sizes.push(piece.size);
        }
    }
    sizes
}

/// The word of each block, among those of [`sizes`].
pub fn words_of(board: &Board) -> impl Iterator<Item = usize> {
    let sizes = sizes(board);
    board.pieces.iter().enumerate().map(move |(index, piece)| {
        let word = (index.min(1)..sizes.len()).find(|&word| sizes[word] == piece.size);
        word.expect("every size has a word")
    })
}

/// Whether walls, plates and target are their own mirror images.
pub fn is_symmetric(board: &Board) -> bool {
    let fixed = &board.fixed;
    let home = Piece { at: fixed.target, ..board.pieces[0] }.cells();
    [home, fixed.walls, fixed.plates].iter().all(|&set| mirrored(set, fixed.width - 1) == set)
}

/// A position with its hash, and the same for its mirror image where those are merged.
pub struct Parent<const N: usize> {
    sides: [State<N>; 2],
    hashes: [u64; 2],
    pub covered: u64,
}

/// A move of the block of `shape` that stands at `from`.
#[derive(Clone, Copy)]
pub struct Slide {
    pub shape: usize,
    pub from: usize,
    pub to: usize,
}

pub struct Space<const N: usize> {
    shapes: [Shape; N],
    floor: u64,
    metric: Metric,
    target: u64,
    plates: u64,
    /// Whether a position and its mirror image count as one.
    is_symmetric: bool,
    pub start: State<N>,
}

impl<const N: usize> Space<N> {
    /// `merge_mirrors` takes effect only if walls, plates and target are symmetric.
    pub fn new(board: &Board, merge_mirrors: bool) -> Self {
        let fixed = &board.fixed;
        let sizes = sizes(board);
        let shapes = std::array::from_fn(|shape| {
            Shape::new(fixed, sizes.get(shape).copied().unwrap_or([1, 1]))
        });
        let mut start = [0; N];
        for (word, piece) in words_of(board).zip(&board.pieces) {
            start[word] |= 1 << grid::index(piece.at);
        }
        Self {
            shapes,
            floor: fixed.floor(),
            metric: fixed.metric,
            target: 1 << grid::index(fixed.target),
            plates: fixed.plates,
            is_symmetric: merge_mirrors && is_symmetric(board),
            start,
        }
    }

    #[inline(always)]
    pub fn parent(&self, state: State<N>) -> Parent<N> {
        // No two blocks overlap, so multiplying draws them all without a carry.
        let covered = (0..N).fold(0, |covered, shape| {
            covered | state[shape].wrapping_mul(self.shapes[shape].cells)
        });
        let mut parent = Parent { sides: [state; 2], hashes: [self.hash(&state); 2], covered };
        if self.is_symmetric {
            parent.sides[1] =
                std::array::from_fn(|at| mirrored(state[at], self.shapes[at].last_column));
            parent.hashes[1] = self.hash(&parent.sides[1]);
        }
        parent
    }

    #[inline(always)]
    fn hash(&self, state: &State<N>) -> u64 {
        (0..N).fold(0, |hash, shape| {
            members(state[shape]).fold(hash, |hash, at| hash ^ key(shape, at))
        })
    }

    /// The form in which a position is stored, and its hash.
    pub fn stored(&self, state: State<N>) -> (State<N>, u64) {
        let (state, hash, _) = self.child(&self.parent(state), Slide { shape: 0, from: 0, to: 0 });
        (state, hash)
    }

    /// The stored form of the position after `slide`, its hash, and where the moved block is in it
    /// (`NOWHERE` if moving that block again could lead somewhere new).
    #[inline(always)]
    pub fn child(
        &self,
        parent: &Parent<N>,
        Slide { shape, from, to }: Slide,
    ) -> (State<N>, u64, usize) {
        let mut chosen = (0, from, to, parent.hashes[0] ^ key(shape, from) ^ key(shape, to));
        if self.is_symmetric {
            let image =
                |cell: usize| (cell + self.shapes[shape].last_column - 2 * (cell % SIDE)) % CELLS;
            let hash = parent.hashes[1] ^ key(shape, image(from)) ^ key(shape, image(to));
            chosen = std::hint::select_unpredictable(
                hash < chosen.3,
                (1, image(from), image(to), hash),
                chosen,
            );
        }
        let (side, from, to, hash) = chosen;
        let change = 1 << from ^ 1 << to;
        let state =
            std::array::from_fn(|at| parent.sides[side][at] ^ if at == shape { change } else { 0 });
        (state, hash, if self.shapes[shape].moves_join { to } else { NOWHERE })
    }

    #[inline(always)]
    pub fn wins(&self, parent: &Parent<N>, Slide { shape, from, to }: Slide) -> bool {
        let hero = if shape == 0 { 1 << to } else { parent.sides[0][0] };
        let cells = self.shapes[shape].cells;
        hero == self.target && self.plates & !(parent.covered ^ cells << from | cells << to) == 0
    }

    /// The top-left cells of the blocks whose move might win.
    #[inline(always)]
    pub fn finishers(&self, parent: &Parent<N>) -> u64 {
        let hero = parent.sides[0][0];
        if hero == self.target { EVERY_BLOCK } else { hero }
    }

    /// Calls `visit` with every move of the blocks whose top-left cells are among `movers`.
    #[inline(always)]
    pub fn moves(&self, parent: &Parent<N>, movers: u64, mut visit: impl FnMut(Slide)) {
        let empty = self.floor & !parent.covered;
        for (index, shape) in self.shapes.iter().enumerate() {
            for from in members(parent.sides[0][index] & shape.can_step(empty) & movers) {
                for to in members(shape.destinations(self.metric, from, empty)) {
                    visit(Slide { shape: index, from, to });
                }
            }
        }
    }
}

/// Each row reversed within its columns `0..=last`.
#[inline(always)]
fn mirrored(set: u64, last: usize) -> u64 {
    set.reverse_bits().swap_bytes() >> (SIDE - 1 - last)
}
