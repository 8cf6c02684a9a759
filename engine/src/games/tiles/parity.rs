//! Which boards can be solved.
//!
//! A sideways move changes no inversion. A vertical one carries a tile past `width - 1` others: on
//! an odd width that keeps the inversions' parity, and on an even width flips it along with the
//! blank's row. The goal has no inversion and the blank in the last row.

use std::fmt;

use super::{Board, Goal};

const OTHER_PARITY: &str = "its parity differs from the goal's, and no move changes that. \
                            Swapping any two tiles would mend it";

/// Why a board cannot be solved. `Display` explains it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongParity {
    inversions: usize,
    /// Rows below the blank; they matter only on an even width.
    rows_below: Option<usize>,
    /// Two tiles that make the board solvable by changing places.
    pub swap: (usize, usize),
    /// The board after that swap.
    pub mended: Board,
}

impl Board {
    /// Pairs of tiles that read in the wrong order.
    fn inversions(&self) -> usize {
        let cells = self.cells();
        let smaller_after =
            |at: usize| cells[at..].iter().filter(move |&&t| 0 < t && t < cells[at]);
        (0..cells.len()).map(|at| smaller_after(at).count()).sum()
    }

    fn rows_below_blank(&self) -> Option<usize> {
        self.width().is_multiple_of(2).then(|| self.height() - 1 - self.blank() / self.width())
    }

    pub(super) fn is_solvable(&self) -> bool {
        (self.inversions() + self.rows_below_blank().unwrap_or(0)).is_multiple_of(2)
    }

    /// Why no moves lead to the goal; `None` if some do.
    pub fn wrong_parity(&self) -> Option<WrongParity> {
        if self.is_solvable() {
            return None;
        }
        // Any two tiles would do. The pair that gains most is the likeliest slip of a typist.
        let tile = |cell: usize| usize::from(self.cells()[cell]);
        let tiles = || (0..self.cells().len()).filter(|&cell| tile(cell) > 0);
        let pairs = tiles().flat_map(|a| tiles().filter(move |&b| a < b).map(move |b| (a, b)));
        let (a, b) = pairs.min_by_key(|&(a, b)| {
            let away = |from, at| self.distance_home(tile(from), at) as isize;
            away(a, b) + away(b, a) - away(a, a) - away(b, b)
        })?;
        let mut cells = self.cells().to_vec();
        cells.swap(a, b);
        Some(WrongParity {
            inversions: self.inversions(),
            rows_below: self.rows_below_blank(),
            swap: (tile(a).min(tile(b)), tile(a).max(tile(b))),
            mended: Self::permuted(self.width(), self.height(), cells),
        })
    }

    /// Why no moves lead to `goal`, and what they do lead to; `None` if some do.
    pub(super) fn why_not_to(&self, goal: &Self) -> Option<String> {
        let (width, height) = (self.width(), self.height());
        if (goal.width(), goal.height()) != (width, height) {
            let (goal_width, goal_height) = (goal.width(), goal.height());
            return Some(format!(
                "it is {width}×{height}, and the goal is {goal_width}×{goal_height}"
            ));
        }
        if self.can_reach(goal) {
            return None;
        }
        let mut reason = match self.wrong_parity().filter(|_| *goal == Self::goal(width, height)) {
            Some(parity) => parity.to_string(),
            None => OTHER_PARITY.into(),
        };
        let mut others: Vec<_> = Goal::usual_for(self).collect();
        let mut joint = match others.len() {
            1 => ". It can reach another usual goal:",
            _ => ". It can reach other usual goals:",
        };
        // There are too few to be worth the code of a sort.
        while let Some(nearest) = (0..others.len()).min_by_key(|&at| others[at].1) {
            reason += &format!("{joint} --goal {}", others.remove(nearest).0);
            joint = " or";
        }
        Some(reason)
    }
}

impl fmt::Display for WrongParity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { inversions, swap: (a, b), .. } = self;
        let plural = |count| if count == 1 { "" } else { "s" };
        write!(
            f,
            "it has {inversions} inversion{} (pairs of tiles out of order)",
            plural(*inversions)
        )?;
        match self.rows_below {
            None => {
                write!(f, ". On an odd width that number must be even, whatever the blank's row")?
            }
            Some(rows) => write!(
                f,
                " and {rows} row{} below the blank. On an even width their sum must be even",
                plural(rows)
            )?,
        }
        write!(f, ". Swapping {a} and {b} would mend it")
    }
}
