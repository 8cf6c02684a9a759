//! The method that people use: a row at a time, the last two of a row together, and the last two rows
//! by columns.
//!
//! Each aim follows from the position alone, so the method can be taken up anywhere. The moves for an
//! aim are the fewest that keep off the finished tiles. They come from a breadth-first search over the
//! places of the gap and of one or two tiles.
//!
//! Two tiles that go in together use a window of six cells. A column's window lies on its side.
//!
//! ```text
//! A B    the homes of the first tile and the second
//! C D    the first is parked on B, the second lines up on D, and both are turned in
//! E F    where the second steps aside to, if it would be stuck on A
//! ```

use super::Board;
use crate::{Cell, Direction, Hint, Idea};

/// The place of a second tile, where a search follows only one.
const NOWHERE: usize = 127;
const WINDOW_CELLS: usize = 6;
const ANYWHERE: u128 = u128::MAX;

/// A tile, and the place that the method takes it to next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aim {
    /// Its number.
    pub tile: usize,
    /// The place.
    pub to: Cell,
    /// None if it simply goes home.
    pub trick: Option<Trick>,
}

/// A part of getting two tiles in together. Each variant holds the other tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trick {
    /// The first goes to the home of the second.
    Park(usize),
    /// The second gets out of the way, so that the first can be parked.
    StepAside(usize),
    /// The second comes next to the first, which stays parked.
    LineUp(usize),
    /// Both go round a square of four cells, until they are home.
    TurnIn(usize),
    /// The same for the three tiles of the last square.
    LastThree,
}

/// The cells of the gap and of the tiles that a search follows.
#[derive(Clone, Copy)]
struct Places {
    gap: usize,
    tiles: [usize; 2],
}

/// A position, with the cells that the gap must keep off.
#[derive(Clone, Copy)]
struct Work<'a> {
    board: &'a Board,
    finished: u128,
}

/// The cells that the method fills together, in its order.
pub(super) fn groups(width: usize, height: usize) -> Vec<Vec<usize>> {
    let last_rows = (height - 2) * width;
    let mut groups = Vec::new();
    for row in (0..last_rows).step_by(width) {
        groups.extend((row..row + width - 2).map(|cell| vec![cell]));
        groups.push(vec![row + width - 2, row + width - 1]);
    }
    let square = last_rows + width - 2;
    groups.extend((last_rows..square).map(|cell| vec![cell, cell + width]));
    groups.push(vec![square, square + 1, square + width, square + width + 1]);
    groups
}

impl Board {
    /// The method's next move, and its aim. None if the board is won or cannot be.
    pub fn method_hint(&self) -> Option<Hint> {
        let (aim, moves) = self.next_aim().filter(|_| self.is_solvable())?;
        Some(Hint::new(*moves.first()?, Idea::Aim(aim)))
    }

    /// The moves by which the method wins. None if the board cannot be won.
    pub fn by_the_method(&self) -> Option<Vec<Direction>> {
        let mut board = self.clone();
        let mut solution = Vec::new();
        while let Some((_, moves)) = board.next_aim() {
            board = board.after(&moves);
            solution.extend(moves);
        }
        self.is_solvable().then_some(solution)
    }

    fn next_aim(&self) -> Option<(Aim, Vec<Direction>)> {
        let is_home =
            |&cell: &usize| usize::from(self.cells()[cell]) == (cell + 1) % self.cells().len();
        let mut work = Work { board: self, finished: 0 };
        for group in groups(self.width(), self.height()) {
            if group.iter().all(is_home) {
                work.finished |= set_of(&group);
                continue;
            }
            let (aim, trail) = match group[..] {
                [home] => work.bring(home + 1, home, None),
                [a, b] => work.pair(a, b),
                _ => work.last_three(&group),
            }?;
            return Some((aim, self.moves_along(trail.into_iter().map(|places| places.gap))));
        }
        None
    }
}

/// An aim, and the places after each of its moves.
type Step = (Aim, Vec<Places>);

impl Work<'_> {
    fn bring(self, tile: usize, to: usize, trick: Option<Trick>) -> Option<Step> {
        let tiles = [self.cell_of(tile), NOWHERE];
        let trail = self.search(tiles, [ANYWHERE, 1 << NOWHERE], &|it| it.tiles[0] == to)?;
        Some((self.aim(tile, to, trick), trail))
    }

    fn pair(self, a: usize, b: usize) -> Option<Step> {
        let inward = if b == a + 1 { self.board.width() } else { 1 };
        let (c, d) = (a + inward, b + inward);
        let square = set_of(&[a, b, c, d]);
        let window = square | set_of(&[c + inward, d + inward]);
        let (first, second) = (a + 1, b + 1);
        let tiles = [first, second].map(|tile| self.cell_of(tile));
        let is_parked = |Places { gap, tiles: [first, second] }| {
            let is_stuck = second == a || second == c && gap == a;
            first == b && !is_stuck
        };

        if is_parked(Places { gap: self.board.blank(), tiles }) && tiles[1] != d {
            let holding_the_first = Self { finished: self.finished | 1 << b, ..self };
            return holding_the_first.bring(second, d, Some(Trick::LineUp(first)));
        }
        if let Some(trail) = self.search(tiles, [square; 2], &|it| it.tiles == [a, b]) {
            return Some((self.aim(first, a, Some(Trick::TurnIn(second))), trail));
        }
        let park = Some(Trick::Park(second));
        let room_of_the_first = if has(square, tiles[0]) { square } else { window };
        let Some(mut trail) = self.search(tiles, [room_of_the_first, window], &is_parked) else {
            return self.bring(first, b, park);
        };
        match trail.iter().position(|it| !has(square, it.tiles[1])) {
            Some(aside) if has(square, tiles[1]) => {
                trail.truncate(aside + 1);
                Some((
                    self.aim(second, trail[aside].tiles[1], Some(Trick::StepAside(first))),
                    trail,
                ))
            }
            _ => Some((self.aim(first, b, park), trail)),
        }
    }

    fn last_three(self, square: &[usize]) -> Option<Step> {
        let homes = [square[0], square[1]];
        let tiles = homes.map(|home| self.cell_of(home + 1));
        let is_done = |it: Places| it.tiles == homes && it.gap == square[3];
        let trail = self.search(tiles, [set_of(square); 2], &is_done)?;
        let is_away = |&&home: &&usize| self.cell_of(home + 1) != home;
        let home = *square[..3].iter().find(is_away)?;
        Some((self.aim(home + 1, home, Some(Trick::LastThree)), trail))
    }

    /// The fewest moves until `is_done`, in which each tile keeps to its room. That of the second is no
    /// larger than a window.
    fn search(
        self,
        tiles: [usize; 2],
        rooms: [u128; 2],
        is_done: &dyn Fn(Places) -> bool,
    ) -> Option<Vec<Places>> {
        let cells = self.board.cells().len();
        let mut seen = vec![false; cells * cells * WINDOW_CELLS];
        let mut is_new = |Places { gap, tiles }| {
            if has(self.finished, gap) || !has(rooms[0], tiles[0]) || !has(rooms[1], tiles[1]) {
                return false;
            }
            let place_in_its_room = (rooms[1] & ((1 << tiles[1]) - 1)).count_ones() as usize;
            !std::mem::replace(
                &mut seen[(place_in_its_room * cells + tiles[0]) * cells + gap],
                true,
            )
        };
        // Each with the index of the one before it.
        let mut reached = Vec::new();
        reached
            .push((Some(Places { gap: self.board.blank(), tiles }).filter(|&it| is_new(it))?, 0));
        let mut index = 0;
        while !is_done(reached.get(index)?.0) {
            let from = reached[index].0;
            for gap in Direction::ALL.iter().filter_map(|&way| self.board.neighbour(from.gap, way))
            {
                let tiles = from.tiles.map(|cell| if cell == gap { from.gap } else { cell });
                if is_new(Places { gap, tiles }) {
                    reached.push((Places { gap, tiles }, index));
                }
            }
            index += 1;
        }
        let mut trail = Vec::new();
        while index > 0 {
            trail.insert(0, reached[index].0);
            index = reached[index].1;
        }
        Some(trail)
    }

    fn cell_of(self, tile: usize) -> usize {
        let mut cells = self.board.cells().iter();
        cells.position(|&it| usize::from(it) == tile).expect("a board has every tile")
    }

    fn aim(self, tile: usize, to: usize, trick: Option<Trick>) -> Aim {
        let width = self.board.width();
        Aim { tile, to: Cell { row: (to / width) as u8, column: (to % width) as u8 }, trick }
    }
}

fn set_of(cells: &[usize]) -> u128 {
    cells.iter().map(|cell| 1 << cell).sum()
}

fn has(set: u128, cell: usize) -> bool {
    set >> cell & 1 == 1
}
