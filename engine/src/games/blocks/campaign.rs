//! What a campaign needs to know of blocks: their features, each level's par, and when two levels
//! are alike.

use super::generate::spread_window;
use super::variant::Variant;
use super::{Board, Piece};
use crate::campaign::design::{DesignLevels, Feature};
use crate::util::hash::scramble;
use crate::util::random::{CERTAIN, Random};
use crate::{Cell, Dial, GRADES, GameKind, Move, Puzzle, Recipe};

const GRIDLOCK_FEATURES: &[Feature] = &[
    Feature { grades: 3..=10, dial: Dial::Obstacles, values: &["1", "1", "2"], chance: 300 },
    Feature { grades: 5..=9, dial: Dial::Plates, values: &["1", "1", "2"], chance: 200 },
];
const KLOTSKI_FEATURES: &[Feature] = &[
    Feature { grades: 4..=9, dial: Dial::Obstacles, values: &["1", "1", "2"], chance: 150 },
    Feature { grades: 6..=8, dial: Dial::Plates, values: &["1"], chance: 150 },
];

/// The width and height of the very first level, on which the rule is plain to see.
const FIRST_LOT: (u32, u32) = (4, 4);
const FIRST_KLOTSKI: (u32, u32) = (3, 4);
/// The side of Klotski's hero there: the largest block is plainly the one that matters.
const FIRST_KLOTSKI_HERO: u32 = 2;
/// In these grades, Gridlock's hero is a truck by this chance. Hard boards with one are few.
const TRUCK_GRADES: std::ops::RangeInclusive<u32> = 2..=7;
const TRUCK_CHANCE: usize = 150;
const TRUCK_LENGTH: u32 = 3;
/// The lot of such a level, if none is given: on a narrower one, a truck has little way to go.
const TRUCK_WIDTHS: [u32; 2] = [6, 7];

impl DesignLevels for Board {
    fn features(game: GameKind) -> &'static [Feature] {
        match Variant::of(game) {
            Variant::Gridlock => GRIDLOCK_FEATURES,
            Variant::Klotski => KLOTSKI_FEATURES,
        }
    }

    /// Gives a level one par of its grade, and now and then a look that the grade would not choose.
    fn fit_level(recipe: &mut Recipe, rise: usize, random: &mut Random) {
        let (Some(grade), Ok(pars)) = (recipe.grade, spread_window(recipe)) else { return };
        let par = pars.least + (pars.most + 1 - pars.least) * rise / CERTAIN;
        recipe.min_moves = Some(par as u32);
        recipe.max_moves = Some(par as u32);

        let variant = Variant::of(recipe.game);
        // Other dials may need more room, so only a plain recipe is given a size.
        let crowding = [recipe.pieces, recipe.obstacles, recipe.plates, recipe.hero];
        let is_plain = crowding.iter().chain([&recipe.width, &recipe.height]).all(Option::is_none);
        if grade == *GRADES.start() && rise == 0 && is_plain {
            let (width, height) = match variant {
                Variant::Gridlock => FIRST_LOT,
                Variant::Klotski => FIRST_KLOTSKI,
            };
            recipe.width = Some(width);
            recipe.height = Some(height);
            if variant == Variant::Klotski {
                recipe.hero = Some(FIRST_KLOTSKI_HERO);
            }
        }
        let may_be_truck = match variant {
            Variant::Gridlock => is_plain && TRUCK_GRADES.contains(&grade),
            Variant::Klotski => false,
        };
        if may_be_truck && random.below(CERTAIN) < TRUCK_CHANCE {
            recipe.hero = Some(TRUCK_LENGTH);
            recipe.width = Some(random.pick(&TRUCK_WIDTHS));
        }
    }

    /// A number for each position along the solution, the same for its mirror images.
    fn landmarks(puzzle: &Puzzle) -> Vec<u64> {
        let crate::Board::Blocks(start) = &puzzle.board else { unreachable!("it has other rules") };
        let mut board = start.clone();
        let mut landmarks = vec![landmark(&board)];
        for step in &puzzle.solution {
            let Move::Blocks(step) = step else { unreachable!("a solution suits its board") };
            board.pieces[step.piece].at = step.to;
            landmarks.push(landmark(&board));
        }
        landmarks.sort_unstable();
        landmarks.dedup();
        landmarks
    }
}

fn landmark(board: &Board) -> u64 {
    let (width, height) = (board.width() as u8, board.height() as u8);
    let hash = |is_upside_down: bool, is_reversed: bool| {
        let of_piece = |&Piece { at: Cell { row, column }, size: [rows, columns] }| {
            let row = if is_upside_down { height - rows - row } else { row };
            let column = if is_reversed { width - columns - column } else { column };
            scramble(u64::from_le_bytes([width, height, rows, columns, row, column, 0, 0]))
        };
        board.pieces.iter().map(of_piece).fold(0, u64::wrapping_add)
    };
    scramble(hash(false, false).min(hash(false, true)).min(hash(true, false)).min(hash(true, true)))
}
