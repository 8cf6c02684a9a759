//! Choosing the best start, and its plates, among the positions of a map.

use std::cmp::Reverse;
use std::sync::Arc;

use super::request::Request;
use crate::blocks::board::FixedParts;
use crate::blocks::solve::{Distances, PositionMap};
use crate::blocks::{Board, grid};
use crate::util::bits::members;
use crate::util::hash::scramble;
use crate::util::random::{Random, SALT_BITS};

/// Sets of plates drawn for each map. Each costs a pass over the map.
const PLATE_DRAWS: usize = 3;
/// On a complete map, a hero this many cells from home is as good as one further out.
const REMOTE_ENOUGH: usize = 2;

/// How far a start is from the request. Less is better, and earlier fields weigh more.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaws {
    pub poor_start: usize,
    pub idle_plates: bool,
    pub not_unique: bool,
    /// Moves outside the window.
    pub miss: usize,
    /// Where a minimal board is wanted, the pieces that could go without a change of par.
    pub idle_pieces: usize,
}

pub struct Start {
    pub board: Board,
    /// Exact on a complete map, and otherwise no less than the truth.
    pub par: usize,
    pub flaws: Flaws,
}

/// The start with the fewest flaws, drawn at random among equals.
pub fn best_start(
    request: &Request,
    fixed: &FixedParts,
    map: &PositionMap,
    random: &mut Random,
) -> Option<Start> {
    let is_home = |position| map.hero(position) == grid::index(fixed.target);
    let bare = map.distances(is_home);
    if request.plates == 0 {
        return choose(request, fixed, map, (&bare, None), random);
    }
    let homes: Vec<_> =
        (0..map.len()).filter(|&at| is_home(at)).map(|at| map.covered[at]).collect();
    if homes.is_empty() {
        return None;
    }
    // The plates so far compete with new ones, which is cheap beside making the map.
    let drawn = [(); PLATE_DRAWS].map(|()| draw_plates(request, fixed, &homes, random));
    let choices = [fixed.plates].into_iter().chain(drawn);
    let starts = choices
        .filter(|plates| plates.count_ones() as usize == request.plates)
        .filter_map(|plates| {
            let distances = map.distances(|at| is_home(at) && plates & !map.covered[at] == 0);
            choose(
                request,
                &FixedParts { plates, ..fixed.clone() },
                map,
                (&distances, Some(&bare)),
                random,
            )
        });
    starts.min_by_key(|start| start.flaws)
}

/// Cells that one home position covers, by preference those that others leave bare.
fn draw_plates(request: &Request, fixed: &FixedParts, homes: &[u64], random: &mut Random) -> u64 {
    let coverable = random.pick(homes) & fixed.floor() & !request.lane;
    let always = homes.iter().fold(coverable, |always, covered| always & covered);
    let [mut changing, mut constant] =
        [coverable & !always, always].map(|set| members(set).collect::<Vec<_>>());
    random.shuffle(&mut changing);
    random.shuffle(&mut constant);
    changing.into_iter().chain(constant).take(request.plates).map(|cell| 1 << cell).sum()
}

fn choose(
    request: &Request,
    fixed: &FixedParts,
    map: &PositionMap,
    (distances, without_plates): (&Distances, Option<&Distances>),
    random: &mut Random,
) -> Option<Start> {
    let salt = random.below(1 << SALT_BITS) as u64;
    let unsolved =
        (0..map.len()).filter(|&at| (1..Distances::UNREACHED).contains(&distances.moves[at]));
    let rated = unsolved.map(|at| {
        let par = usize::from(distances.moves[at]);
        let hero = map.hero(at);
        let flaws = Flaws {
            poor_start: request.start_faults(hero, map.covered[at], fixed.plates, par),
            idle_plates: without_plates.is_some_and(|bare| bare.moves[at] == distances.moves[at]),
            not_unique: request.unique && !distances.is_unique[at],
            miss: request.window.miss(par),
            idle_pieces: 0,
        };
        // A hero beside its home looks dull, and on a partial map it may have a hidden short cut.
        let remoteness = request.hero_distance(hero).min(if map.is_complete {
            REMOTE_ENOUGH
        } else {
            usize::MAX
        });
        let rating =
            (flaws, Reverse(remoteness), request.shortfall(par), scramble(salt + at as u64));
        (rating, at, par)
    });
    let ((flaws, ..), at, par) = rated.min_by_key(|&(rating, ..)| rating)?;
    Some(Start {
        board: Board { pieces: map.pieces(at), fixed: Arc::new(fixed.clone()) },
        par,
        flaws,
    })
}
