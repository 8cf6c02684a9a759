//! What a ranking sees of a position, and the number of the weight for each such thing.
//!
//! It sees how far each tile and the blank are from home. It also sees pairs: two tiles that lie near
//! each other, and two whose homes do. Of each tile in a pair it knows only its [`Mark`]. Turning or
//! mirroring a pair leaves its weight the same, and no feature depends on the size of the board.

use crate::tiles::board::SIDES;

/// Rows down and columns to the right.
pub type Offset = (isize, isize);

/// A tile's way home, cut to [`FARTHEST`] rows and columns; or else [`WALL`] or [`BLANK`].
pub type Mark = u8;

const FARTHEST: isize = 3;
const SPAN: isize = 2 * FARTHEST + 1;
pub const WALL: Mark = (SPAN * SPAN) as Mark;
pub const BLANK: Mark = WALL + 1;
/// Room for every mark. As a power of two, it makes a look-up cheap.
pub const MARKS: usize = (BLANK as usize + 1).next_power_of_two();

/// Where the other tile of a pair may be. The first four are in the order of `Direction::ALL`.
pub const NEAR: [Offset; 12] = [
    (-1, 0),
    (1, 0),
    (0, -1),
    (0, 1),
    (-1, -1),
    (-1, 1),
    (1, -1),
    (1, 1),
    (-2, 0),
    (2, 0),
    (0, -2),
    (0, 2),
];
/// The most rows or columns of those.
pub const REACH: usize = 2;

/// Whether two tiles make a pair by their cells or by their homes.
#[derive(Clone, Copy)]
pub enum Pairing {
    Cells,
    Homes,
}

pub const PAIRINGS: [Pairing; 2] = [Pairing::Cells, Pairing::Homes];

/// The features of one tile or the blank by itself. Their weights come first, under the same numbers.
pub const SINGLES: usize = 2 * *SIDES.end() * *SIDES.end();
/// The pairs that have a given first mark and pairing.
pub const ROW: usize = NEAR.len() * MARKS;
pub const PAIRS: usize = PAIRINGS.len() * MARKS * ROW;

pub fn mark((rows, columns): Offset) -> Mark {
    let cut = |steps: isize| steps.clamp(-FARTHEST, FARTHEST) + FARTHEST;
    (cut(rows) * SPAN + cut(columns)) as Mark
}

pub fn single(is_blank: bool, (rows, columns): Offset) -> usize {
    let (rows, columns) = (rows.unsigned_abs(), columns.unsigned_abs());
    let side = *SIDES.end();
    (usize::from(is_blank) * side + rows.max(columns)) * side + rows.min(columns)
}

/// `near` is the place in [`NEAR`] of the way from the first to the second.
#[inline(always)]
pub fn pair(pairing: Pairing, first: Mark, near: usize, second: Mark) -> usize {
    (pairing as usize * MARKS + usize::from(first)) * ROW + near * MARKS + usize::from(second)
}

/// The number of each pair's weight, and how many weights there are, with those of the singles.
pub fn weight_numbers() -> (Vec<Option<u16>>, usize) {
    let mut numbers = vec![None; PAIRS];
    let mut count = SINGLES;
    for pairing in PAIRINGS {
        for (near, &offset) in NEAR.iter().enumerate() {
            for (first, second) in (0..=BLANK).flat_map(|it| (0..=BLANK).map(move |to| (it, to))) {
                if numbers[pair(pairing, first, near, second)].is_none() {
                    for image in images(pairing, first, offset, second) {
                        numbers[image] = Some(count as u16);
                    }
                    count += 1;
                }
            }
        }
    }
    (numbers, count)
}

/// A pair in all eight turns and mirror images, each told from both of its ends.
fn images(pairing: Pairing, first: Mark, offset: Offset, second: Mark) -> Vec<usize> {
    let place = |offset| NEAR.iter().position(|&it| it == offset).expect("NEAR is symmetric");
    let mut images = Vec::new();
    for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        for is_transposed in [false, true] {
            let turned = |(rows, columns): Offset| match is_transposed {
                true => (columns * down, rows * right),
                false => (rows * down, columns * right),
            };
            let [first, second] = [first, second].map(|it| match it {
                WALL | BLANK => it,
                _ => mark(turned((it as isize / SPAN - FARTHEST, it as isize % SPAN - FARTHEST))),
            });
            let (rows, columns) = turned(offset);
            images.push(pair(pairing, first, place((rows, columns)), second));
            images.push(pair(pairing, second, place((-rows, -columns)), first));
        }
    }
    images
}
