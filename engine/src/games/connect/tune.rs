//! Deals that offer a chosen number of pairs at a time.
//!
//! The grid is emptied before it has faces, noting for every two tiles how many moves a path joined
//! them for. Summed over the tiles that match, those numbers are the pairs on offer along the whole
//! solution. So the solution takes pairs that have been open for about the right time, and then its
//! pairs exchange faces until the sum is right.

use super::generate::Entry;
use super::grid::Grid;
use crate::pairs::deal::deal_faces;
use crate::pairs::{Difficulty, Face, ORDINARY};
use crate::util::random::Random;

/// Open pairs that compete for each move. More would hold the aim better, and make deals alike.
const DRAWS: usize = 12;
/// The share of the pairs on offer that should be the solution's own.
const OWN_SHARE: f64 = 0.6;
/// Exchanges to try, for each pair.
const EXCHANGES_A_PAIR: usize = 40;

/// For every two tiles, by the cells where they began: the moves before which a path joined them.
struct OpenTimes {
    tiles: usize,
    times: Vec<usize>,
}

impl OpenTimes {
    fn index(&self, [a, b]: [usize; 2]) -> usize {
        a.min(b) * self.tiles + a.max(b)
    }

    fn of(&self, pair: [usize; 2]) -> usize {
        self.times[self.index(pair)]
    }

    /// What two pairs of the solution add to the offer by having the same face.
    fn between(&self, one: &Entry, other: &Entry) -> usize {
        one.began.iter().flat_map(|&a| other.began.map(|b| self.of([a, b]))).sum()
    }
}

/// A record that empties `start`, and its faces.
pub(super) fn deal(
    start: &Grid<u16>,
    on_offer: f64,
    random: &mut Random,
) -> (Vec<Entry>, Vec<[Face; 2]>) {
    let (record, times) = record(start, OWN_SHARE * on_offer, random);
    let mut faces = deal_faces(record.len(), ORDINARY, Difficulty::Normal, random);
    let shared = |faces: &[[Face; 2]], pair: usize| -> usize {
        let alike = (0..record.len()).filter(|&other| other != pair && faces[other] == faces[pair]);
        alike.map(|other| times.between(&record[pair], &record[other])).sum()
    };
    let own: usize = record.iter().map(|entry| times.of(entry.began)).sum();
    let mut sum = own + (0..record.len()).map(|pair| shared(&faces, pair)).sum::<usize>() / 2;
    let wanted = (on_offer * record.len() as f64) as usize;
    for _ in 0..EXCHANGES_A_PAIR * record.len() {
        let [a, b] = [(); 2].map(|()| random.below(record.len()));
        let before = shared(&faces, a) + shared(&faces, b);
        faces.swap(a, b);
        let next = sum + shared(&faces, a) + shared(&faces, b) - before;
        if next.abs_diff(wanted) < sum.abs_diff(wanted) {
            sum = next;
        } else {
            faces.swap(a, b);
        }
    }
    (record, faces)
}

fn record(start: &Grid<u16>, wanted_time: f64, random: &mut Random) -> (Vec<Entry>, OpenTimes) {
    let tiles = start.cells.len();
    let mut times = OpenTimes { tiles, times: vec![0; tiles * tiles] };
    let mut grid = start.clone();
    let mut record = Vec::new();
    while 2 * record.len() < tiles {
        let covered: Vec<_> = grid.covered().collect();
        let mut open = Vec::new();
        for (nth, a) in covered.iter().enumerate() {
            let pairs =
                covered[..nth].iter().map(|b| Entry { goes: [a.0, b.0], began: [a.1, b.1] });
            open.extend(pairs.filter(|entry| grid.joins(entry.goes)));
        }
        for entry in &open {
            let index = times.index(entry.began);
            times.times[index] += 1;
        }
        let miss = |entry: &Entry| (times.of(entry.began) as f64 - wanted_time).abs();
        let drawn = (0..DRAWS).map(|_| random.pick(&open));
        let entry = drawn.min_by(|a, b| miss(a).total_cmp(&miss(b))).expect("some are drawn");
        grid.remove(entry.goes);
        record.push(entry);
    }
    (record, times)
}
