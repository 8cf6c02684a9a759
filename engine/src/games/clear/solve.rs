//! Solving and measuring a board.
//!
//! Removing a piece only frees others, so no search is needed: a board can be cleared exactly when
//! "is blocked by" has no cycle, and then pieces may leave in the order of their chain depth.

use super::grade::Measure;
use super::{Board, orders};
use crate::games::dispatch::any_moves;
use crate::recipes::window::{MAX_STARS, UNBOUNDED, Window, stars};
use crate::search::progress::ProgressSink;
use crate::search::solve::Solve;
use crate::{Answer, Cancelled, Report, Solver};

/// The least and the greatest chain depth of one star, and so on to five.
const BANDS: [(usize, usize); MAX_STARS] = [(0, 2), (3, 3), (4, 5), (6, 7), (8, UNBOUNDED)];

/// The chain depths of a star.
pub(super) fn band(stars: usize) -> Window {
    let (least, most) = BANDS[stars - 1];
    Window::new(least, most)
}

/// For a board that can be cleared.
pub(super) fn report(board: &Board, chain_depth: usize) -> Report {
    let count = board.pieces().count();
    // Exactly one piece is free at each step when one chain runs through them all.
    let is_unique = chain_depth + 1 >= count;
    let measure = Measure::of(board);
    let report = Report {
        grade: Some(measure.grade),
        mean_on_offer: Some(measure.mean_free),
        stars: Some(stars(chain_depth, band)),
        chain_depth: Some(chain_depth as u32),
        unique: Some(is_unique),
        ..Report::fixed(count)
    };
    match if is_unique { Some(1) } else { orders::count(board) } {
        Some(orders) => report.counting(orders.into()),
        None => report,
    }
}

/// The pieces that can leave, shallowest first, with their chain depth; and the board of the rest.
pub(super) fn by_depth(board: &Board) -> ((Vec<usize>, usize), Board) {
    let mut rest = board.clone();
    let mut order = Vec::new();
    let mut rounds = 0_usize;
    loop {
        let before = order.len();
        let free = rest.pieces().filter(|(_, piece)| rest.blockers(piece).next().is_none());
        order.extend(free.map(|(index, _)| index));
        if order.len() == before {
            break;
        }
        order[before..].iter().for_each(|&index| rest.gone.add(index));
        rounds += 1;
    }
    ((order, rounds.saturating_sub(1)), rest)
}

impl Solve for Board {
    fn solve(&self, _: &Solver, _: &mut ProgressSink) -> Result<Answer, Cancelled> {
        let ((order, depth), rest) = by_depth(self);
        let Some((stuck, _)) = rest.pieces().next() else {
            let report = report(self, depth);
            return Ok(Answer::solved(self.clone(), any_moves(order), report));
        };
        let names =
            cycle(&rest, stuck).into_iter().map(|at| format!("piece {at} ({})", rest.name(at)));
        let names: Vec<_> = names.collect();
        let reason = format!(
            "a cycle deadlocks it: {} is blocked by {}",
            names[0],
            names[1..].join(", which is blocked by ")
        );
        Ok(Answer::unsolvable(self.clone(), reason))
    }
}

/// Follows blockers on a board where every piece has one. The first piece comes last again.
fn cycle(board: &Board, start: usize) -> Vec<usize> {
    let mut path = vec![start];
    loop {
        let blocker = board.piece(path[path.len() - 1]).and_then(|it| board.blockers(it).next());
        let blocker = blocker.expect("no piece here is free");
        let met = path.iter().position(|&earlier| earlier == blocker);
        path.push(blocker);
        if let Some(first) = met {
            return path.split_off(first);
        }
    }
}
