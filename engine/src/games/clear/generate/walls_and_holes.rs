//! What is decided before peeling begins: the walls, and cells that stay empty.

use super::grid::CellInfo;
use super::request::Request;
use crate::clear::lattice::Lattice;
use crate::clear::setup::MAX_FLAT_SIDE;
use crate::games::walls;
use crate::util::random::Random;

/// Up to this side, a recipe without a grade or a shape has released boards, which settle ties
/// among walls in the order of the rows.
const ORDERED_SIDE: usize = 16;

/// Walls that do not touch, and that leave every other cell a lane without one.
pub fn walls(request: &Request, random: &mut Random) -> Vec<usize> {
    let Lattice { width, height, .. } = request.frame.lattice;
    let mut cells: Vec<_> = (0..width * height).filter(|&it| request.frame.holds(it)).collect();
    if request.grade.is_some() || request.frame.is_shaped() || width.max(height) > ORDERED_SIDE {
        random.shuffle(&mut cells);
    }
    let mut walls =
        walls::spread_among(cells, (width, height), request.obstacles, random, |cell, walls| {
            // An empty row above and below spares the test of neighbours an edge case.
            let mut rows = [0_u64; MAX_FLAT_SIDE + 2];
            walls.iter().for_each(|wall| rows[wall / width + 1] |= 1 << (wall % width));
            let row = cell / width + 1;
            let bit = 1 << (cell % width);
            let touches =
                (rows[row - 1] | rows[row + 1] | rows[row] << 1 | rows[row] >> 1) & bit != 0;
            rows[row] |= bit;
            !touches && !shuts_a_cell_in(&rows)
        });
    walls.sort_unstable();
    walls
}

fn shuts_a_cell_in(rows: &[u64]) -> bool {
    let columns_of = |rows: &[u64]| rows.iter().fold(0, |columns, row| columns | row);
    rows.iter().enumerate().filter(|(_, walls)| walls.count_ones() > 1).any(|(row, &walls)| {
        let between = ((1 << walls.ilog2()) - (1 << walls.trailing_zeros())) & !walls;
        between & columns_of(&rows[..row]) & columns_of(&rows[row + 1..]) != 0
    })
}

/// `count` cells to leave empty. Those far from the edge make a board shallowest, so each is the
/// innermost of `draws` cells.
pub fn holes(
    cell_infos: &[CellInfo],
    is_floor: impl Fn(usize) -> bool,
    (count, draws): (usize, usize),
    random: &mut Random,
) -> Vec<u16> {
    let floor = (0..cell_infos.len()).filter(|&cell| count > 0 && is_floor(cell));
    let mut cells: Vec<_> = floor.map(|cell| cell as u16).collect();
    for taken in 0..count.min(cells.len()) {
        let drawn = (0..draws).map(|_| taken + random.below(cells.len() - taken));
        let innermost = drawn.max_by_key(|&at| cell_infos[usize::from(cells[at])].inset);
        cells.swap(taken, innermost.unwrap_or(taken));
    }
    cells.truncate(count);
    cells
}
