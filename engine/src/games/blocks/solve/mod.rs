//! Solving blocks: `answer` settles one board, and a `Basin` gives the par of all its positions.

mod answer;
mod basin;
mod beam;
mod couples;
mod fewer;
mod guide;
mod lot;
mod moves;
mod obstacles;
mod search;
mod seen;
mod shape;
mod shorten;
mod space;
mod tray;
mod walk;

pub(super) use basin::Basin;
pub(super) use search::{SearchResult, search};

use super::scale::scale;
use super::variant::Variant;
use crate::Report;
use crate::recipes::window::{UNBOUNDED, Window};

/// The greatest par of no stars, of one, and so on to five.
const GRIDLOCK_BANDS: [usize; 6] = [0, 4, 8, 13, 19, UNBOUNDED];
const KLOTSKI_BANDS: [usize; 6] = [0, 10, 25, 45, 70, UNBOUNDED];

/// The pars of a star.
pub(super) fn band(variant: Variant, stars: usize) -> Window {
    let ends = match variant {
        Variant::Gridlock => GRIDLOCK_BANDS,
        Variant::Klotski => KLOTSKI_BANDS,
    };
    Window::new(ends[stars - 1] + 1, ends[stars])
}

pub(super) fn report(variant: Variant, par: usize, solutions: u128) -> Report {
    uncounted_report(variant, par).counting(solutions)
}

fn uncounted_report(variant: Variant, par: usize) -> Report {
    let report = Report::proven(par, |stars| band(variant, stars));
    Report { grade: Some(scale(variant).grade(par)), ..report }
}
