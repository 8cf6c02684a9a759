//! Pars that no board can have, with so little room or so few pieces.
//!
//! Each figure comes from a search back from every win at once, over all arrangements of the blocks
//! that the generator deals. Walls and plates were left out, so a request with either has no limit.

use super::request::Request;
use crate::blocks::variant::Variant;
use crate::blocks::{Metric, grid};

/// The boards that a limit holds for.
enum Boards {
    /// Those of this width and height.
    Size(usize, usize),
    /// Those of at most this many pieces, and this many cells a side.
    Pieces { most: usize, side: usize },
}

/// Some boards, and their greatest par in paths, slides and steps.
type Limit = (Boards, [usize; 3]);

/// These hold for a hero of two cells or three. A square one may leave its lane, and has none.
const GRIDLOCK: &[Limit] = &[
    (Boards::Pieces { most: 2, side: grid::SIDE }, [2, 2, 9]),
    (Boards::Pieces { most: 3, side: grid::SIDE }, [3, 3, 12]),
    (Boards::Size(3, 3), [4, 4, 4]),
    (Boards::Pieces { most: 4, side: 6 }, [8, 8, 20]),
    (Boards::Size(3, 4), [7, 8, 9]),
    (Boards::Size(3, 5), [9, 10, 11]),
    (Boards::Size(4, 3), [10, 10, 10]),
    (Boards::Size(5, 3), [17, 17, 17]),
    (Boards::Size(4, 4), [46, 51, 61]),
];
const KLOTSKI: &[Limit] = &[
    (Boards::Pieces { most: 1, side: grid::SIDE }, [1, 2, 14]),
    (Boards::Pieces { most: 2, side: 6 }, [3, 5, 11]),
    (Boards::Pieces { most: 3, side: 5 }, [7, 8, 14]),
    (Boards::Size(3, 3), [24, 24, 24]),
    (Boards::Size(3, 4), [46, 46, 57]),
    (Boards::Size(4, 3), [46, 46, 57]),
];

/// Gives the reason if the whole window of a request is out of reach.
pub fn check(request: &Request, grade: Option<u32>) -> Result<(), String> {
    let window = request.window;
    if request.is_gridlock() && window.most == 1 {
        let reason = "a par of 1 is a clear lane, which is no puzzle; allow a par of 2 or more";
        return Err(reason.into());
    }
    let limits = match request.fixed.variant {
        Variant::Gridlock if request.hero.columns() == 1 => &[],
        Variant::Gridlock => GRIDLOCK,
        Variant::Klotski => KLOTSKI,
    };
    let greatest = |[paths, slides, steps]: [usize; 3]| match request.fixed.metric {
        Metric::Path => paths,
        Metric::Slide => slides,
        Metric::Step => steps,
    };
    let is_plain = request.obstacles == 0 && request.plates == 0;
    let is_in_the_way = |(boards, pars): &&Limit| {
        is_plain && boards.hold(request) && greatest(*pars) < window.least
    };
    let Some((boards, pars)) = limits.iter().find(is_in_the_way) else { return Ok(()) };
    let need = match grade {
        Some(grade) => format!("grade {grade} needs"),
        None => "the recipe asks for".into(),
    };
    Err(format!(
        "{need} a par of {window}, but {} has a par of at most {}",
        boards.describe(request),
        greatest(*pars)
    ))
}

impl Boards {
    fn hold(&self, request: &Request) -> bool {
        let (width, height) = (request.fixed.width, request.fixed.height);
        match *self {
            Self::Size(columns, rows) => (width, height) == (columns, rows),
            Self::Pieces { most, side } => {
                request.pieces.is_some_and(|pieces| pieces <= most) && width.max(height) <= side
            }
        }
    }

    fn describe(&self, request: &Request) -> String {
        let pieces = match request.pieces {
            Some(count @ 2..) => format!("{count} pieces"),
            _ => "one piece".into(),
        };
        match *self {
            Self::Size(width, height) => format!("a {width}×{height} board"),
            Self::Pieces { side: grid::SIDE, .. } => format!("a board with {pieces}"),
            Self::Pieces { side, .. } => format!("a board of up to {side}×{side} with {pieces}"),
        }
    }
}
