use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use unshuffle_engine::{Answer, Board, Puzzle, Recipe, generate, verify};

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

pub fn show(name: &str, figure: impl std::fmt::Display) {
    println!("  {name:44}{figure}");
}

/// The rows of a file of tab-separated values, without its header.
pub fn table(data: &Path, name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(data.join(name));
    let text = text.unwrap_or_else(|error| panic!("{name} is not in the --data folder: {error}"));
    let rows: Vec<_> =
        text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}

/// Holds an answer to a known par, and its solution to the rules.
pub fn check(board: &Board, answer: &Answer, par: Option<u32>) {
    assert_eq!(answer.report.par, par, "\n{board}");
    let replayed = answer.solution.as_ref().map(|moves| verify(board, moves).unwrap() as u32);
    assert_eq!(replayed, par, "\n{board}");
}

pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    format!("median {:.2?}, 95% {:.2?}, worst {:.2?}", at(50), at(95), at(100))
}

/// Generates a recipe with the seeds 1 to `count`, and shows the times and the fallbacks.
pub fn generated(name: &str, mut recipe: Value, count: usize) -> Vec<Puzzle> {
    let (puzzles, times): (Vec<Puzzle>, _) = (1..=count)
        .map(|seed| {
            recipe["seed"] = json!(seed);
            let recipe: Recipe = serde_json::from_value(recipe.clone()).unwrap();
            timed(|| generate(&recipe).unwrap())
        })
        .unzip();
    assert!(puzzles.iter().all(|puzzle| verify(puzzle.board(), puzzle.solution()).is_ok()));
    let met = puzzles.iter().filter(|puzzle| !puzzle.report().fallback).count();
    show(name, format!("{}; {met} of {count} met", spread(times)));
    puzzles
}
