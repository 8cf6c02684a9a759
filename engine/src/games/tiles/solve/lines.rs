//! A solution at any size, the way people find one: finish the top row or the left column, never
//! touch it again, and go on with the smaller board. It is quick and always works, but is long.

use std::collections::VecDeque;

use super::ida_star::{WAYS, neighbours};
use crate::Direction;
use crate::tiles::Board;

/// The 2×2 corner that is left at the end, which has no line to finish by itself.
const LAST_CELLS: usize = 4;

pub(super) struct Lines {
    board: Board,
    neighbours: Vec<(usize, [u8; WAYS])>,
    /// The cells that are finished, or held for the moment.
    locked: u128,
    top: usize,
    left: usize,
    moves: Vec<Direction>,
}

impl Lines {
    /// Begins on a solvable board.
    pub fn new(board: &Board) -> Self {
        let neighbours = neighbours(board);
        Self { board: board.clone(), neighbours, locked: 0, top: 0, left: 0, moves: Vec::new() }
    }

    pub fn solve(mut self) -> Vec<Direction> {
        self.shrink_to(LAST_CELLS);
        let width = self.board.width();
        let last = self.board.cells().len() - 1;
        let square = [last - width - 1, last - width, last - 1, last];
        self.arrange(&square[..3], &square);
        self.moves
    }

    /// Finishes lines until at most `cells` are left. Gives the moves, and the rest as a board.
    pub fn reduce(mut self, cells: usize) -> (Vec<Direction>, Board) {
        self.shrink_to(cells);
        (self.moves, self.board.corner(self.top, self.left))
    }

    fn shrink_to(&mut self, cells: usize) {
        let (width, height) = (self.board.width(), self.board.height());
        while (width - self.left) * (height - self.top) > cells {
            if height - self.top >= width - self.left {
                let row = (self.left..width).map(|column| self.top * width + column);
                self.finish(&row.collect::<Vec<_>>(), width);
                self.top += 1;
            } else {
                let column = (self.top..height).map(|row| row * width + self.left);
                self.finish(&column.collect::<Vec<_>>(), 1);
                self.left += 1;
            }
        }
    }

    /// Fills a line; `inward` is the step from its cells toward the rest of the board.
    fn finish(&mut self, line: &[usize], inward: usize) {
        let (easy, &[first, second]) = line.split_last_chunk().expect("a line has two cells");
        for &home in easy {
            self.bring(home, home, &[home]);
            self.locked |= 1 << home;
        }
        // The last two go in together, so both come into a 2×3 window where search can finish.
        let window = [0, 1, 2].map(|depth| [first + depth * inward, second + depth * inward]);
        let window = window.as_flattened();
        if (self.cell_of(first), self.cell_of(second)) != (first, second) {
            self.bring(first, second, &[second]);
            self.locked |= 1 << second;
            self.bring(second, second + inward, window);
            let held = self.locked | 1 << self.cell_of(second);
            self.walk_blank(window.iter().map(|cell| 1 << cell).sum(), held);
            self.arrange(&[first, second], window);
        }
        self.locked |= 1 << first | 1 << second;
    }

    /// Where the tile is that belongs in `home`.
    fn cell_of(&self, home: usize) -> usize {
        let mut cells = self.board.cells().iter();
        cells.position(|&tile| usize::from(tile) == home + 1).expect("a board has every tile")
    }

    fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (count, cells) = self.neighbours[cell];
        cells.into_iter().take(count).map(usize::from)
    }

    /// Pushes the tile of `home` toward `target`, until it is in one of the cells `enough`.
    fn bring(&mut self, home: usize, target: usize, enough: &[usize]) {
        let mut at = self.cell_of(home);
        while !enough.contains(&at) {
            let away = |cell: usize| self.board.distance_home(target + 1, cell);
            let nearer = self.around(at).filter(|&cell| away(cell) < away(at));
            self.walk_blank(nearer.map(|cell| 1 << cell).sum(), self.locked | 1 << at);
            let next = self.board.blank();
            self.follow(vec![at]);
            at = next;
        }
    }

    /// Takes the blank to the nearest of `targets`, round the cells to `avoid`.
    fn walk_blank(&mut self, targets: u128, avoid: u128) {
        let start = self.board.blank();
        let mut came_from = [0_u8; u128::BITS as usize];
        let mut seen = avoid | 1 << start;
        let mut queue = VecDeque::new();
        let mut at = start;
        while targets >> at & 1 == 0 {
            for next in self.around(at) {
                if seen >> next & 1 == 0 {
                    seen |= 1 << next;
                    came_from[next] = at as u8;
                    queue.push_back(next);
                }
            }
            at = queue.pop_front().expect("the unfinished cells hang together");
        }
        let back = std::iter::successors(Some(at), |&cell| Some(came_from[cell].into()));
        self.follow(back.take_while(|&cell| cell != start).collect());
    }

    /// Gets the tiles of `homes` there by the fewest moves within `window`.
    fn arrange(&mut self, homes: &[usize], window: &[usize]) {
        let start: Vec<_> = homes.iter().map(|&home| self.cell_of(home)).collect();
        let mut found = vec![(start, self.board.blank(), 0)];
        let mut index = 0;
        while found[index].0 != homes {
            let (tiles, blank, _) = found[index].clone();
            for next in self.around(blank).filter(|cell| window.contains(cell)) {
                let slid = tiles.iter().map(|&cell| if cell == next { blank } else { cell });
                let slid: Vec<_> = slid.collect();
                if !found.iter().any(|(tiles, blank, _)| *blank == next && *tiles == slid) {
                    found.push((slid, next, index));
                }
            }
            index += 1;
        }
        let back = std::iter::successors(Some(index), |&index| Some(found[index].2));
        self.follow(back.take_while(|&index| index != 0).map(|index| found[index].1).collect());
    }

    /// Moves the blank along a trail of cells, given last first.
    fn follow(&mut self, trail: Vec<usize>) {
        for direction in self.board.moves_along(trail.into_iter().rev()) {
            self.board.slide(direction).expect("a trail keeps to the board");
            if self.moves.pop_if(|last| *last == direction.opposite()).is_none() {
                self.moves.push(direction);
            }
        }
    }
}
