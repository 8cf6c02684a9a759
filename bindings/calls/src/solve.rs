use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unshuffle_engine::blocks::Metric;
use unshuffle_engine::tiles::Goal;
use unshuffle_engine::{Answer, Board, Cell, Dial, GameKind, Reader, Reading, Solver, Stage};

use crate::{Error, Progress};

/// The format of puzzle JSON, so that a solved board can be verified as it stands.
const PUZZLE_FORMAT: u32 = 1;

/// A board to solve.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct SolveRequest {
    pub game: GameKind,
    /// The board as JSON, as a list of rows or as text, or a puzzle, code or link that holds it.
    pub board: Value,
    #[serde(flatten)]
    pub options: SolveOptions,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct SolveOptions {
    /// How many positions the search may visit, in place of the game's default.
    pub budget: Option<u64>,
    /// What counts as one move in Gridlock and Klotski.
    pub metric: Option<Metric>,
    /// In those games, the name of the piece that must get out.
    pub hero: Option<char>,
    /// Where that piece's top-left cell must go.
    pub target: Option<Cell>,
    /// For sliding tiles: `blank-last`, `blank-first`, `snail`, or any board.
    pub goal: Option<Value>,
    /// Whether to part the solution into stages, in sliding tiles, Gridlock and Klotski.
    pub stages: Option<bool>,
    /// Whether to solve sliding tiles as people do, a row at a time.
    pub method: Option<bool>,
}

/// Options that were found sound for a game.
pub struct Solving {
    pub reader: Reader,
    pub solver: Solver,
    pub wants_stages: bool,
}

/// A request that was found sound, and waits for its turn.
pub struct Search {
    reading: Reading,
    solving: Solving,
}

/// How a search ended, with the code that plays its solution.
#[derive(Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Solved {
    format: u32,
    game: GameKind,
    #[serde(flatten)]
    answer: Answer,
    /// In Gridlock and Klotski, the name of the board's first piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    hero: Option<char>,
    /// If they were asked for, and there is a solution. They part it in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    stages: Option<Vec<Stage>>,
    /// What was guessed in reading the board.
    notes: Vec<String>,
    code: Option<String>,
}

impl SolveRequest {
    /// Reads the board, which is quick.
    pub fn check(self) -> Result<Search, Error> {
        let solving = self.options.check(self.game)?;
        let reading = solving.reader.read_json(self.game, &self.board).map_err(Error::input)?;
        Ok(Search { reading, solving })
    }
}

impl SolveOptions {
    /// Refuses an option that `game` does not have.
    pub fn check(self, game: GameKind) -> Result<Solving, Error> {
        let has_blocks = game.dials().iter().any(|range| range.dial == Dial::Metric);
        let is_tiles = game == GameKind::Tiles;
        let wants_stages = self.stages == Some(true);
        let misplaced = [
            ("metric", self.metric.is_some() && !has_blocks),
            ("hero", self.hero.is_some() && !has_blocks),
            ("target", self.target.is_some() && !has_blocks),
            ("goal", self.goal.is_some() && !is_tiles),
            ("method", self.method == Some(true) && !is_tiles),
        ];
        if let Some((option, _)) = misplaced.iter().find(|(_, is_misplaced)| *is_misplaced) {
            return Err(Error::Input(format!("{game} has no {option} to choose")));
        }
        if wants_stages && !has_blocks && !is_tiles {
            return Err(Error::Input(format!(
                "{game} has no stages; tiles, gridlock and klotski do"
            )));
        }
        let mut reader = Reader::default();
        reader.hero = self.hero;
        reader.target = self.target;
        reader.metric = self.metric;
        reader.goal = self.goal.as_ref().map(goal).transpose()?;
        let mut solver = Solver::default();
        solver.budget = self.budget;
        solver.method = self.method == Some(true);
        Ok(Solving { reader, solver, wants_stages })
    }
}

fn goal(given: &Value) -> Result<Goal, Error> {
    let text = given.as_str().map_or_else(|| given.to_string(), String::from);
    text.parse().map_err(|error| Error::Input(format!("in the goal, {error}")))
}

impl Solving {
    /// The solver, with the goal that was asked for or that came with the board.
    pub fn solver_for(&self, reading: &Reading) -> Solver {
        let mut solver = self.solver.clone();
        solver.goal = reading.goal.clone();
        solver
    }
}

impl Search {
    pub fn run(
        &self,
        on_progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Solved, Error> {
        let tell = |progress| on_progress(Progress::new(0, progress));
        let Self { reading, solving } = self;
        let answer = solving.solver_for(reading).solve_with(&reading.board, tell)?;
        Ok(Solved::new(answer, reading, solving))
    }
}

impl Solved {
    pub fn new(answer: Answer, reading: &Reading, solving: &Solving) -> Self {
        let stages = solving.wants_stages.then(|| answer.stages()).flatten();
        let code = answer.puzzle().map(|puzzle| puzzle.code());
        let hero =
            if let Board::Blocks(board) = &answer.board { Some(board.name(0)) } else { None };
        let game = answer.board.game();
        let notes = reading.notes.iter().map(ToString::to_string).collect();
        Self { format: PUZZLE_FORMAT, game, answer, hero, stages, notes, code }
    }
}
