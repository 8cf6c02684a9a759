use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unshuffle_engine::blocks::Metric;
use unshuffle_engine::{Answer, Board, Dial, GameKind, Solver};

use crate::{Error, Progress, request};

/// The format of puzzle JSON, so that a solved board can be verified as it stands.
const PUZZLE_FORMAT: u32 = 1;

/// A board to solve.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct SolveRequest {
    pub game: GameKind,
    /// The board as JSON or as text, or a puzzle that holds it.
    #[cfg_attr(feature = "json-schema", schemars(schema_with = "board_schema"))]
    pub board: Value,
    #[serde(flatten)]
    pub options: SolveOptions,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct SolveOptions {
    /// How many positions the search may visit, in place of the game's default.
    pub budget: Option<u64>,
    /// What counts as one move in Gridlock and Klotski.
    pub metric: Option<Metric>,
}

/// A request that was found sound, and waits for its turn.
pub struct Search {
    game: GameKind,
    board: Board,
    solver: Solver,
}

/// How a search ended, with the code that plays its solution.
#[derive(Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Solved {
    format: u32,
    game: GameKind,
    #[serde(flatten)]
    answer: Answer,
    code: Option<String>,
}

impl SolveRequest {
    /// Reads the board, which is quick.
    pub fn check(self) -> Result<Search, Error> {
        let Self { game, board, options } = self;
        options.check(game)?;
        let board = options.applied_to(request::board(game, &board)?);
        Ok(Search { game, board, solver: options.solver() })
    }
}

impl SolveOptions {
    /// Refuses an option that `game` does not have.
    pub fn check(&self, game: GameKind) -> Result<(), Error> {
        let has_metric = game.dials().iter().any(|range| range.dial == Dial::Metric);
        if self.metric.is_some() && !has_metric {
            return Err(Error::Input(format!("{game} has no metric to choose")));
        }
        Ok(())
    }

    pub fn applied_to(&self, board: Board) -> Board {
        match (board, self.metric) {
            (Board::Blocks(board), Some(metric)) => board.with_metric(metric).into(),
            (board, _) => board,
        }
    }

    pub fn solver(&self) -> Solver {
        let mut solver = Solver::default();
        solver.budget = self.budget;
        solver
    }
}

impl Search {
    pub fn run(
        &self,
        on_progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Solved, Error> {
        let tell = |progress| on_progress(Progress::new(0, progress));
        Ok(Solved::new(self.game, self.solver.solve_with(&self.board, tell)?))
    }
}

impl Solved {
    pub fn new(game: GameKind, answer: Answer) -> Self {
        let code = answer.puzzle().map(|puzzle| puzzle.code());
        Self { format: PUZZLE_FORMAT, game, answer, code }
    }
}

#[cfg(feature = "json-schema")]
fn board_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
    let puzzle = serde_json::json!({"type": "object", "required": ["board"]});
    schemars::json_schema!({"anyOf": [{"type": "string"}, generator.subschema_for::<Board>(), puzzle]})
}
