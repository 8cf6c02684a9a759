use std::ops::ControlFlow;
use std::sync::Arc;

use serde::Serialize;

use crate::games::dispatch::on_board;
use crate::search::progress::ProgressSink;
use crate::tiles::{self, Goal, LargeTables};
use crate::util::choice::choice;
use crate::{Board, Cancelled, Move, Progress, Puzzle, Report};

/// The solver of a set of rules, implemented by its board.
pub(crate) trait Solve {
    fn solve(&self, solver: &Solver, progress: &mut ProgressSink) -> Result<Answer, Cancelled>;

    /// In a game of pairs, how much there is to choose from. [`Solver::guess`] goes by it.
    fn openness(&self) -> usize {
        0
    }
}

/// Searches for solutions.
///
/// ```
/// use unshuffle_engine::{Board, GameKind, Solver};
///
/// let board = Board::parse(GameKind::Tiles, "8 6 7/2 5 4/3 0 1")?;
/// let answer = Solver::default().solve(&board);
/// assert_eq!((answer.report.par, answer.report.par_proven), (Some(31), true));
/// # Ok::<(), unshuffle_engine::TextError>(())
/// ```
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Solver {
    /// How many positions a search may visit; `None` takes the game's default.
    pub budget: Option<u64>,
    /// Larger tables for 4×4 tiles.
    pub large_tables: Option<Arc<LargeTables>>,
    /// Where sliding tiles are to end. Other games have their goal in the board.
    pub goal: Goal,
    /// Whether sliding tiles are solved as people do it, a row at a time, and not by a short way.
    pub method: bool,
}

choice! {
    /// How a search ended.
    Outcome {
        /// A solution was found. The report says whether it is proven shortest.
        Solved = "solved",
        /// There is proved to be none.
        Unsolvable = "unsolvable",
        /// The budget ran out first.
        GaveUp = "gave-up",
    }
}

/// The result of a search, in the shape of its JSON.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Answer {
    /// How the search ended.
    pub status: Outcome,
    /// The board that was searched.
    pub board: Board,
    /// In sliding tiles, the position that was sought.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<tiles::Board>,
    /// Moves that win.
    pub solution: Option<Vec<Move>>,
    /// What was measured.
    pub report: Report,
    /// Why there is no solution, or no proof that it is the shortest.
    pub reason: Option<String>,
}

impl Solver {
    /// Searches `board`.
    pub fn solve(&self, board: &Board) -> Answer {
        self.solve_with(board, |_| ControlFlow::Continue(())).expect("nothing cancels")
    }

    /// For Mahjong or Connect when a search gives up: the move that leaves the most tiles free, or in
    /// Connect the most pairs on offer. It may lose.
    pub fn guess(board: &Board) -> Option<Move> {
        let openness = |next: Board| on_board!(next, next => next.openness());
        let moves = board.pairs_on_offer()?.into_iter();
        moves.max_by_key(|&step| board.apply(step).map_or(0, |(next, _)| openness(next)))
    }

    /// Like [`Solver::solve`], with a callback that hears of progress and can cancel.
    ///
    /// # Errors
    /// If the callback cancels.
    pub fn solve_with(
        &self,
        board: &Board,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Answer, Cancelled> {
        on_board!(board, board => board.solve(self, &mut ProgressSink(&mut on_progress)))
    }
}

impl Answer {
    /// The board with the solution that was found. A puzzle of tiles has only the usual goal.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let puzzle = Puzzle::new(self.board.clone(), self.solution.clone()?).ok()?;
        Some(Puzzle { report: self.report.clone(), ..puzzle })
    }

    pub(crate) fn solved(board: impl Into<Board>, solution: Vec<Move>, report: Report) -> Self {
        let status = Outcome::Solved;
        let solution = Some(solution);
        Self { status, board: board.into(), goal: None, solution, report, reason: None }
    }

    pub(crate) fn gave_up(board: impl Into<Board>, states: usize) -> Self {
        let reason = format!("no win among the first {states} positions, which is its budget");
        let report = Report { budget_spent: true, ..Report::default() };
        Self { status: Outcome::GaveUp, report, ..Self::unsolvable(board, reason) }
    }

    pub(crate) fn unsolvable(board: impl Into<Board>, reason: impl ToString) -> Self {
        Self {
            status: Outcome::Unsolvable,
            board: board.into(),
            goal: None,
            solution: None,
            report: Report::default(),
            reason: Some(reason.to_string()),
        }
    }
}
