//! The grade of a tile board: by par up to 16 cells, and then by size.

use super::{Board, solve};
use crate::Cancelled;
use crate::recipes::grade::Scale;
use crate::recipes::window::UNBOUNDED;
use crate::search::progress::ProgressSink;

/// No par gives a grade above [`HIGHEST_BY_PAR`].
pub(super) const PARS: Scale = Scale([5, 10, 16, 22, 30, 40, UNBOUNDED, UNBOUNDED, UNBOUNDED]);
pub(super) const HIGHEST_BY_PAR: u32 = 7;
/// The most cells of each grade from there on, but the last.
const CELLS: [usize; 3] = [16, 25, 36];

/// The grade of a well shuffled board with this many cells.
pub(super) fn of_size(cells: usize) -> u32 {
    HIGHEST_BY_PAR + CELLS.partition_point(|&most| most < cells) as u32
}

/// The grade of a board whose par is known.
pub(super) fn of_par(board: &Board, par: usize) -> u32 {
    if solve::is_small(board) { PARS.grade(par) } else { of_large(board) }
}

/// A large board that is barely shuffled is easy, and its tiles' distances from home tell that
/// without a search.
fn of_large(board: &Board) -> u32 {
    match PARS.grade(board.manhattan_distance()) {
        HIGHEST_BY_PAR => of_size(board.cells().len()),
        lower => lower,
    }
}

/// The grade of a solvable board. It searches only as deep as the bands go.
pub(super) fn measure(board: &Board, progress: &mut ProgressSink) -> Result<u32, Cancelled> {
    if !solve::is_small(board) {
        return Ok(of_large(board));
    }
    let par = solve::par_up_to(board, PARS.band(HIGHEST_BY_PAR - 1).most, progress)?;
    Ok(par.map_or(HIGHEST_BY_PAR, |par| PARS.grade(par)))
}
