use super::Board;
use crate::board::any_moves;
use crate::game::Game;
use crate::generate::Maker;
use crate::progress::Watcher;
use crate::random::Random;
use crate::{Direction, GenerateError, Progress, Puzzle, Recipe};

const CLASSIC_SIDE: u32 = 4;
const CLASSIC_STEPS: u32 = 100;

impl Maker for Board {
    fn generate(
        recipe: &Recipe,
        random: &mut Random,
        watcher: &mut Watcher,
    ) -> Result<Puzzle, GenerateError> {
        watcher.tell(Progress::Attempt(1))?;
        let side = |dial: Option<u32>| dial.unwrap_or(CLASSIC_SIDE) as usize;
        let goal = Board::goal(side(recipe.width), side(recipe.height));
        Ok(walk(&goal, recipe.steps.unwrap_or(CLASSIC_STEPS), random))
    }
}

/// Walks the blank at random from the goal. Steps may undo each other.
fn walk(goal: &Board, length: u32, random: &mut Random) -> Puzzle {
    let mut blank = goal.blank();
    let steps = (0..length).map(|_| {
        let ways =
            Direction::ALL.iter().filter_map(|&way| Some((way, goal.neighbour(blank, way)?)));
        let direction;
        (direction, blank) = random.pick(&ways.collect::<Vec<_>>());
        direction
    });
    let puzzle = walked(goal, &steps.collect::<Vec<_>>());
    if !puzzle.board.is_won() {
        return puzzle;
    }
    let fallback = walked(goal, &[Direction::Left, Direction::Up]);
    let reason =
        format!("The {length}-step walk ended on the goal, so this is the two-step board.");
    Puzzle { report: fallback.report.missed(reason), ..fallback }
}

/// The board that `steps` lead to, with the way back as its solution.
fn walked(goal: &Board, steps: &[Direction]) -> Puzzle {
    debug_assert!(goal.is_won());
    let mut board = goal.clone();
    for &direction in steps {
        board.slide(direction).expect("a walk keeps to the board");
    }
    let way_back: Vec<_> = steps.iter().rev().map(|step| step.opposite()).collect();
    Puzzle::built(board.into(), any_moves(way_back))
}
