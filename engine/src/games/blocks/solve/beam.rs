//! A good solution where the shortest is out of reach, by beam search.
//!
//! Each layer keeps only so many positions: those that the `guide` likes best. That alone would fill
//! the beam with near copies of one dead end, so most of it is saved for novel moves, made while
//! some block stands where it never did for that move before, and no place of the hero may take it
//! all. Ever wider beams run while the budget lasts, each only as deep as could beat the best
//! solution so far. Positions are told apart by hash alone, since nothing here is a proof.

use std::collections::HashSet;

use super::guide::{self, Costs};
use super::shape::Shape;
use super::shorten::shortened;
use super::space::{key, sizes, words_of};
use crate::blocks::grid::{self, CELLS};
use crate::blocks::{Board, Move};
use crate::search::progress::ProgressSink;
use crate::util::bits::members;
use crate::util::hash::Unhashed;
use crate::{Cancelled, Progress};

/// A narrow beam first, since any solution bounds the depth of the wide ones.
const FIRST_WIDTH: usize = 32;
const WIDTH_GROWTH: usize = 3;
/// Bounds the memory of a layer's moves, and the wait for a cancellation.
const MAX_WIDTH: usize = 20_000;
/// Keeping a position takes about as long as weighing this many moves.
const MOVES_PER_POSITION: usize = 16;
/// The work that the budget allows for each of its positions, in moves.
const WORK_PER_POSITION: usize = 40;
/// Layers without a new least cost after which a beam counts as stuck.
const MAX_STALLED_LAYERS: usize = 100;
/// The beam's width over the part that needs no novelty.
const PLAIN_SHARE: usize = 4;
/// The beam's width over the part that one place of the hero may take.
const PLACE_SHARE: usize = 2;
/// Costs are blurred by less than this, so that ties do not all go to the same parent.
const BLUR: u64 = 8;

/// A move from a position of the last layer.
#[derive(Clone, Copy, Default)]
struct Step {
    parent: u32,
    word: u8,
    from: u8,
    to: u8,
}

/// Positions with a word for each shape, as in `space`.
#[derive(Default)]
struct Layer {
    words: Vec<u64>,
    hashes: Vec<u64>,
}

struct Search<'a> {
    board: &'a Board,
    shapes: Vec<Shape>,
    costs: Vec<Costs>,
    /// In moves weighed.
    work_left: usize,
    work_done: usize,
}

/// What one beam remembers.
struct Beam {
    width: usize,
    layer: Layer,
    /// The steps that led to the positions of each layer.
    trail: Vec<Vec<Step>>,
    seen: HashSet<u64, Unhashed>,
    /// For each place of the hero, shape and destination: where blocks have stood after that move.
    company: Vec<u64>,
    /// The moves from the last layer, by their cost above the least that there can be.
    offers: Vec<Vec<Step>>,
}

/// The best solution that about `positions` positions yield. None is shorter than `least`, and the
/// hero stays within `range`.
pub fn search(
    board: &Board,
    range: u64,
    least: usize,
    positions: usize,
    progress: &mut ProgressSink,
) -> Result<Option<Vec<Move>>, Cancelled> {
    let mut search = Search {
        board,
        shapes: sizes(board).iter().map(|&size| Shape::new(&board.fixed, size)).collect(),
        costs: guide::costs(board, range),
        work_left: positions * WORK_PER_POSITION,
        work_done: 0,
    };
    let mut best: Option<Vec<Move>> = None;
    let mut width = FIRST_WIDTH;
    loop {
        let longest = best.as_ref().map_or(usize::MAX, |moves| moves.len() - 1);
        let work_before = search.work_left;
        if let Some(moves) = search.run(width, longest, progress)? {
            best = Some(shortened(board, moves, progress)?);
        }
        let work = (work_before - search.work_left).max(1);
        // A beam that the budget cuts short is wasted, so the last one is only as wide as fits.
        let affordable = (width as u64 * search.work_left as u64 / work as u64) as usize;
        let wider = (width * WIDTH_GROWTH).min(affordable).min(MAX_WIDTH);
        if wider <= width || best.as_ref().is_some_and(|moves| moves.len() == least) {
            return Ok(best);
        }
        width = wider;
    }
}

impl Search<'_> {
    /// One beam, which looks for a solution of at most `longest` moves.
    fn run(
        &mut self,
        width: usize,
        longest: usize,
        progress: &mut ProgressSink,
    ) -> Result<Option<Vec<Move>>, Cancelled> {
        let mut beam = self.new_beam(width);
        let (mut least_cost, mut last_gain) = (usize::MAX, 0);
        for depth in 0..longest {
            let states = (self.work_done / WORK_PER_POSITION) as u64;
            progress.tell(match longest {
                usize::MAX => Progress::Searching { depth: depth as u32 + 1, states },
                _ => Progress::Improving,
            })?;
            if let Some(last) = self.offer_moves(&mut beam) {
                return Ok(Some(self.moves_to(&beam, last)));
            }
            let Some(cost) = self.keep_best(&mut beam) else { break };
            if cost < least_cost {
                (least_cost, last_gain) = (cost, depth);
            }
            if self.work_left == 0 || depth - last_gain > MAX_STALLED_LAYERS {
                break;
            }
        }
        Ok(None)
    }

    fn new_beam(&self, width: usize) -> Beam {
        let count = self.shapes.len();
        let (mut words, mut hash) = (vec![0; count], 0);
        for (word, piece) in words_of(self.board).zip(&self.board.pieces) {
            words[word] |= 1 << grid::index(piece.at);
            hash ^= key(word, grid::index(piece.at));
        }
        Beam {
            width,
            layer: Layer { words, hashes: vec![hash] },
            trail: Vec::new(),
            seen: [hash].into_iter().collect(),
            company: vec![0; CELLS * count * CELLS * count],
            offers: Vec::new(),
        }
    }

    fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work);
        self.work_done += work;
    }

    /// Weighs every move from the last layer, unless one wins.
    fn offer_moves(&mut self, beam: &mut Beam) -> Option<Step> {
        let fixed = &self.board.fixed;
        let (floor, target) = (fixed.floor(), grid::index(fixed.target));
        let positions = beam.layer.words.chunks(self.shapes.len()).zip(&beam.layer.hashes);
        let mut work = 0;
        beam.offers.iter_mut().for_each(Vec::clear);
        for (parent, (words, &hash)) in positions.enumerate() {
            let blocks = words.iter().zip(&self.shapes);
            // No two blocks overlap, so multiplying draws them all without a carry.
            let empty = blocks.fold(floor, |empty, (word, it)| empty ^ word.wrapping_mul(it.cells));
            let hero = words[0].trailing_zeros() as usize;
            let costs = &self.costs[hero];
            let cost = costs.of_position(empty);
            work += MOVES_PER_POSITION;
            for (word, shape) in self.shapes.iter().enumerate() {
                for from in members(words[word] & shape.can_step(empty)) {
                    let lifted = cost + costs.of_gaps(shape.cells << from);
                    for to in members(shape.destinations(fixed.metric, from, empty)) {
                        let empty = empty ^ shape.cells << from ^ shape.cells << to;
                        let (hero, cost) = match word {
                            0 => (to, self.costs[to].of_position(empty)),
                            _ => (hero, lifted - costs.of_gaps(shape.cells << to)),
                        };
                        let step = Step::new(parent, word, from, to);
                        if hero == target && fixed.plates & empty == 0 {
                            self.spend(work);
                            return Some(step);
                        }
                        let blur = (step.rehash(hash) >> u32::BITS) % BLUR;
                        let rank = (cost - guide::LEAST_COST) as usize + blur as usize;
                        if rank >= beam.offers.len() {
                            beam.offers.resize(rank + 1, Vec::new());
                        }
                        beam.offers[rank].push(step);
                        work += 1;
                    }
                }
            }
        }
        self.spend(work);
        None
    }

    /// Makes the next layer out of the offers, and gives its least cost unless it is empty.
    fn keep_best(&self, beam: &mut Beam) -> Option<usize> {
        let count = self.shapes.len();
        let last = std::mem::take(&mut beam.layer);
        let mut steps = Vec::new();
        let mut least_cost = None;
        let mut at_place = [0; CELLS];
        // The second round fills what room the first has left, with any move.
        for is_choosy in [true, false] {
            let mut plain = 0;
            'round: for (cost, offers) in beam.offers.iter().enumerate() {
                for &step in offers {
                    if steps.len() == beam.width {
                        break 'round;
                    }
                    let (parent, word) = (step.parent as usize, usize::from(step.word));
                    let words = &last.words[parent * count..][..count];
                    let to = usize::from(step.to);
                    let hero = if word == 0 { to } else { words[0].trailing_zeros() as usize };
                    if is_choosy && at_place[hero] > beam.width / PLACE_SHARE {
                        continue;
                    }
                    let company = &mut beam.company[((hero * count + word) * CELLS + to) * count..];
                    let is_novel = words.iter().zip(&*company).any(|(now, ever)| now & !ever != 0);
                    if is_choosy && !is_novel && plain > beam.width / PLAIN_SHARE {
                        continue;
                    }
                    let hash = step.rehash(last.hashes[parent]);
                    if !beam.seen.insert(hash) {
                        continue;
                    }
                    company.iter_mut().zip(words).for_each(|(ever, now)| *ever |= now);
                    plain += usize::from(!is_novel);
                    at_place[hero] += 1;
                    least_cost.get_or_insert(cost);
                    beam.layer.words.extend(words);
                    beam.layer.words[steps.len() * count + word] ^= 1 << step.from | 1 << step.to;
                    beam.layer.hashes.push(hash);
                    steps.push(step);
                }
            }
        }
        beam.trail.push(steps);
        least_cost
    }

    /// The moves of the board's own pieces that end with `last`.
    fn moves_to(&self, beam: &Beam, last: Step) -> Vec<Move> {
        let mut steps = vec![last];
        for layer in beam.trail.iter().rev() {
            steps.push(layer[steps[steps.len() - 1].parent as usize]);
        }
        let mut pieces = self.board.pieces.clone();
        let named = steps.iter().rev().map(|step| {
            let piece = pieces.iter().position(|it| it.at == grid::cell(step.from.into()));
            let piece = piece.expect("a block stands where its move begins");
            pieces[piece].at = grid::cell(step.to.into());
            Move { piece, to: pieces[piece].at }
        });
        named.collect()
    }
}

impl Step {
    fn new(parent: usize, word: usize, from: usize, to: usize) -> Self {
        Self { parent: parent as u32, word: word as u8, from: from as u8, to: to as u8 }
    }

    /// The hash of the position that it leads to, from that of its parent.
    fn rehash(self, hash: u64) -> u64 {
        hash ^ key(self.word.into(), self.from.into()) ^ key(self.word.into(), self.to.into())
    }
}
