//! Joining stray single cells to the pieces beside them, which tidies a solid board.

use crate::clear::Piece;
use crate::clear::lattice::{Lattice, between};

/// Adds each single cell to the tail of a piece that ends beside it, where the order still clears
/// the board. A straight piece stays straight unless `may_bend`, and none outgrows `longest`.
pub(super) fn absorb(pieces: &mut Vec<Piece>, lattice: Lattice, may_bend: bool, longest: usize) {
    let mut owners = vec![None; lattice.len()];
    // For each cell, the first piece to leave across it. The cell must be empty by then.
    let mut first_across = vec![usize::MAX; lattice.len()];
    for (order, piece) in pieces.iter().enumerate().rev() {
        piece.cells.iter().for_each(|&cell| owners[lattice.index(cell)] = Some(order));
        lattice.lane(piece.head(), piece.arrow).for_each(|cell| first_across[cell] = order);
    }
    for stray in 0..pieces.len() {
        let [cell] = pieces[stray].cells[..] else { continue };
        let beside = lattice.arrows().iter().map(|arrow| arrow.beside(cell));
        let beside = beside.filter(|&it| lattice.holds(it));
        let takes = |&order: &usize| {
            let Piece { cells, arrow } = &pieces[order];
            let link = between(cell, cells[cells.len() - 1]);
            // The neck lies straight behind the head.
            let fits = link == Some(*arrow) || link.is_some() && may_bend && cells.len() > 1;
            fits && cells.len() < longest && order < first_across[lattice.index(cell)]
        };
        // The latest keeps most of the waiting that the stray caused.
        if let Some(order) = beside.filter_map(|it| owners[lattice.index(it)]).filter(takes).max() {
            pieces[stray].cells.clear();
            pieces[order].cells.push(cell);
            owners[lattice.index(cell)] = Some(order);
        }
    }
    pieces.retain(|piece| !piece.cells.is_empty());
}
