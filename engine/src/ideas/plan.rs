use super::{Hint, Idea, own_moves};
use crate::games::dispatch::any_moves;
use crate::{Board, Move, Puzzle};

/// A solution that hints keep to for as long as the player does, so that they always reach a win.
///
/// ```
/// use unshuffle_engine::{GameKind, Plan, Recipe, generate};
///
/// let puzzle = generate(&Recipe::new(GameKind::Mahjong, "42"))?;
/// let plan = Plan::new(&puzzle);
/// let mut board = puzzle.board().clone();
/// while let Some(hint) = plan.hint(&board, None) {
///     board = board.apply(hint.step)?.0;
/// }
/// assert!(board.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Plan {
    positions: Vec<Board>,
    moves: Vec<Move>,
}

impl Plan {
    /// Takes the puzzle's solution. Blocks make their moves in the order that is easiest to follow.
    pub fn new(solved: &Puzzle) -> Self {
        let moves = match solved.board() {
            Board::Blocks(board) => {
                any_moves(board.in_order_of_need(&own_moves(solved.solution())))
            }
            _ => solved.solution().to_vec(),
        };
        Self { positions: solved.board().positions(&moves), moves }
    }

    /// The moves that are left from `board`, if it lies on the way. Where pieces only leave, so does a
    /// board on which some of the moves have been made early.
    pub fn rest(&self, board: &Board) -> Option<Vec<Move>> {
        if let Some(made) = self.moves_made(board) {
            return Some(self.moves[made..].to_vec());
        }
        board.moves_left()?;
        let mut board = board.clone();
        let mut rest = self.moves.clone();
        rest.retain(|&step| board.apply(step).map(|(next, _)| board = next).is_ok());
        board.is_won().then_some(rest)
    }

    /// A move that keeps to the plan, and why. Among arrows it traces the chain from the piece that the
    /// player `tried` last. None if `board` is won, or does not lie on the way.
    pub fn hint(&self, board: &Board, tried: Option<usize>) -> Option<Hint> {
        let rest = self.rest(board).filter(|_| !board.is_won())?;
        let step = *rest.first()?;
        let reasoned = match board {
            Board::Tiles(_) => None,
            Board::Blocks(_) => self.stage_from(board).map(|idea| Hint::new(step, idea)),
            Board::Clear(board) => board.hint(tried),
            Board::Mahjong(board) => board.hint(&own_moves(&rest)),
            Board::Connect(board) => board.hint(&own_moves(&rest)),
        };
        Some(reasoned.unwrap_or(step.into()))
    }

    fn moves_made(&self, board: &Board) -> Option<usize> {
        self.positions.iter().rposition(|position| position == board)
    }

    /// The whole plan is cut, so that the aim stays the same until it is reached.
    fn stage_from(&self, board: &Board) -> Option<Idea> {
        let made = self.moves_made(board)?;
        let (Board::Blocks(start), Board::Blocks(board)) = (&self.positions[0], board) else {
            return None;
        };
        let moves = own_moves(&self.moves);
        let end = start.stage_ends(&moves).into_iter().find(|&end| end > made)?;
        board.stage(&moves[made..end]).map(Idea::Stage)
    }
}
