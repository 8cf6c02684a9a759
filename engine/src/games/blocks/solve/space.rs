//! The positions of any board: for each shape of block, one word with a bit at the top-left cell of
//! each such block. Blocks of one shape are thereby interchangeable. The hero's word comes first.

use super::moves::{Moves, NOWHERE, Outcome, State};
use super::shape::Shape;
use crate::blocks::grid::{self, CELLS, SIDE};
use crate::blocks::{Board, Metric, Piece};
use crate::util::bits::members;
use crate::util::hash::scramble;

/// The hero, and as many different rectangles as fit on 64 cells.
pub const MAX_SHAPES: usize = 17;
/// As the blocks that may move.
const EVERY_BLOCK: u64 = !0;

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
struct Parent<const N: usize> {
    sides: [State<N>; 2],
    hashes: [u64; 2],
    covered: u64,
}

/// A move of the block of `shape` that stands at `from`.
#[derive(Clone, Copy)]
struct Slide {
    shape: usize,
    from: usize,
    to: usize,
}

pub struct Space<const N: usize> {
    shapes: [Shape; N],
    floor: u64,
    metric: Metric,
    target: u64,
    plates: u64,
    /// Whether a position and its mirror image count as one.
    is_symmetric: bool,
    /// The word of each of the board's blocks.
    words: Vec<usize>,
}

impl<const N: usize> Space<N> {
    pub fn new(board: &Board) -> Self {
        let fixed = &board.fixed;
        let sizes = sizes(board);
        let shapes = std::array::from_fn(|shape| {
            Shape::new(fixed, sizes.get(shape).copied().unwrap_or([1, 1]))
        });
        Self {
            shapes,
            floor: fixed.floor(),
            metric: fixed.metric,
            target: 1 << grid::index(fixed.target),
            plates: fixed.plates,
            is_symmetric: is_symmetric(board),
            words: words_of(board).collect(),
        }
    }

    #[inline(always)]
    fn covered(&self, state: &State<N>) -> u64 {
        // No two blocks overlap, so multiplying draws them all without a carry.
        (0..N).fold(0, |covered, at| covered | state[at].wrapping_mul(self.shapes[at].cells))
    }

    #[inline(always)]
    fn parent(&self, state: State<N>) -> Parent<N> {
        let covered = self.covered(&state);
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

    /// Where `slide` leads. Of a position and its mirror image, that of the lesser hash is kept.
    #[inline(always)]
    fn outcome(&self, parent: &Parent<N>, slide @ Slide { shape, from, to }: Slide) -> Outcome<N> {
        if self.wins(parent, slide) {
            return Outcome::Goal;
        }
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
        let resting = if self.shapes[shape].moves_join { to } else { NOWHERE };
        Outcome::Position { state, hash: hash as u32, resting }
    }

    #[inline(always)]
    fn wins(&self, parent: &Parent<N>, Slide { shape, from, to }: Slide) -> bool {
        let hero = if shape == 0 { 1 << to } else { parent.sides[0][0] };
        let cells = self.shapes[shape].cells;
        hero == self.target && self.plates & !(parent.covered ^ cells << from | cells << to) == 0
    }

    /// Calls `visit` with every move of the blocks whose top-left cells are among `movers`.
    #[inline(always)]
    fn moves(&self, parent: &Parent<N>, movers: u64, mut visit: impl FnMut(Slide)) {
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

impl<const N: usize> Moves<N> for Space<N> {
    fn read(&self, pieces: &[Piece]) -> Outcome<N> {
        let mut state = [0; N];
        for (&word, piece) in self.words.iter().zip(pieces) {
            state[word] |= 1 << grid::index(piece.at);
        }
        let hero = grid::index(pieces[0].at);
        self.outcome(&self.parent(state), Slide { shape: 0, from: hero, to: hero })
    }

    fn pieces(&self, state: State<N>) -> Vec<Piece> {
        let mut pieces = Vec::with_capacity(self.words.len());
        for (word, shape) in state.into_iter().zip(&self.shapes) {
            pieces.extend(members(word).map(|at| Piece::new(at, shape.rows, shape.columns)));
        }
        pieces
    }

    fn hero_and_covered(&self, state: State<N>) -> (usize, u64) {
        (state[0].trailing_zeros() as usize, self.covered(&state))
    }

    #[inline(always)]
    fn expand(&self, state: State<N>, resting: usize, mut visit: impl FnMut(Outcome<N>)) {
        let parent = self.parent(state);
        let movers = if resting == NOWHERE { EVERY_BLOCK } else { !(1 << resting) };
        self.moves(&parent, movers, |slide| visit(self.outcome(&parent, slide)));
    }

    fn goal_count(&self, state: State<N>) -> u32 {
        let parent = self.parent(state);
        // Unless the hero is home, no other block's move can win.
        let movers = if state[0] == self.target { EVERY_BLOCK } else { state[0] };
        let mut count = 0;
        self.moves(&parent, movers, |slide| count += u32::from(self.wins(&parent, slide)));
        count
    }
}

/// Each row reversed within its columns `0..=last`.
#[inline(always)]
fn mirrored(set: u64, last: usize) -> u64 {
    set.reverse_bits().swap_bytes() >> (SIDE - 1 - last)
}
