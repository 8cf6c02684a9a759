use std::ops::ControlFlow;
use std::sync::Arc;

use unshuffle_engine::*;

#[test]
fn generate_error_stays() {
    implements! { GenerateError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: fn(RecipeError) -> GenerateError = GenerateError::Recipe;
    let _: fn(Cancelled) -> GenerateError = GenerateError::Cancelled;
    let _: fn(Cancelled) -> GenerateError = From::from;
}

#[test]
fn generate_stays() {
    let _: fn(&Recipe) -> Result<Puzzle, GenerateError> = generate;
}

#[test]
fn generate_batch_stays() {
    let _: fn(
        &Recipe,
        usize,
        fn(usize, Progress) -> ControlFlow<()>,
    ) -> Vec<Result<Puzzle, GenerateError>> =
        |recipe, count, on_progress| generate_batch(recipe, count, on_progress).collect();
}

#[test]
fn generate_with_stays() {
    let _: fn(&Recipe, fn(Progress) -> ControlFlow<()>) -> Result<Puzzle, GenerateError> =
        generate_with;
}

#[test]
fn cancelled_stays() {
    implements! { Cancelled: Debug, Display, Error, Clone, Copy, PartialEq, Eq, Send, Sync }
    let _: Cancelled = Cancelled;
}

#[test]
fn progress_stays() {
    implements! {
        Progress: Debug, Clone, Copy, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync
    }
    let _: fn(u32) -> Progress = Progress::Attempt;
    let _: Progress = Progress::Tables;
    let _: fn(u32, u64) -> Progress = |depth, states| Progress::Searching { depth, states };
    let _: Progress = Progress::Improving;
}

#[test]
fn answer_stays() {
    implements! { Answer: Debug, Clone, PartialEq, Serialize, Send, Sync }
    let _: fn(Answer) -> Outcome = |it| it.status;
    let _: fn(Answer) -> Board = |it| it.board;
    let _: fn(Answer) -> Option<Vec<Move>> = |it| it.solution;
    let _: fn(Answer) -> Report = |it| it.report;
    let _: fn(Answer) -> Option<String> = |it| it.reason;
    let _: fn(&Answer) -> Option<Puzzle> = Answer::puzzle;
}

#[test]
fn outcome_stays() {
    implements! {
        Outcome: Debug, Display, Clone, Copy, PartialEq, Eq, Hash, FromStr, Serialize,
            DeserializeOwned, Send, Sync
    }
    let _: Outcome = Outcome::Solved;
    let _: Outcome = Outcome::Unsolvable;
    let _: Outcome = Outcome::GaveUp;
    let _: &[Outcome] = Outcome::ALL;
    let _: fn(Outcome) -> &'static str = Outcome::name;
}

#[test]
fn solver_stays() {
    implements! { Solver: Clone, Default, Send, Sync }
    let _: fn(Solver) -> Option<u64> = |it| it.budget;
    let _: fn(Solver) -> Option<Arc<tiles::LargeTables>> = |it| it.large_tables;
    let _: fn(&Solver, &Board) -> Answer = Solver::solve;
    let _: fn(&Board) -> Option<Move> = Solver::guess;
    let _: fn(&Solver, &Board, fn(Progress) -> ControlFlow<()>) -> Result<Answer, Cancelled> =
        Solver::solve_with;
}
