use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use unshuffle_engine::{
    Board, GameKind, Input, Play, Puzzle, Reader, Reading, Recipe, TextError, generate,
};

/// Seeded, so that a failure repeats.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn made(recipe: Value) -> Puzzle {
    generate(&serde_json::from_value(recipe).unwrap()).unwrap()
}

/// Presses inputs written as a form sends them: `"left piece-15 undo"`.
pub fn after(mut play: Play, inputs: &str) -> Play {
    let mut selection = None;
    for input in inputs.split_whitespace() {
        let pressed = play.press(selection, Input::parse(input).unwrap()).unwrap();
        (play, selection) = (pressed.play, pressed.selection);
    }
    play
}

/// The boards in a text, without their notes.
pub fn boards_in(game: GameKind, text: &str) -> Vec<Result<Board, TextError>> {
    let readings = Reader::default().read_all(game, text).into_iter();
    readings.map(|reading| Ok(reading?.board)).collect()
}

/// Every note, with its flag.
pub fn notes(reading: &Reading) -> String {
    reading.notes.iter().map(ToString::to_string).collect()
}

/// A board as its rows, joined by `/`.
pub fn rows(board: &impl ToString) -> String {
    let drawn = board.to_string();
    let rows = drawn.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
    rows.collect::<Vec<_>>().join("/")
}

/// Why a recipe is refused, which must be known without generating.
pub fn refusal(recipe: Value) -> String {
    let recipe: Recipe = serde_json::from_value(recipe).unwrap();
    let error = recipe.foresee().unwrap_err();
    assert_eq!(generate(&recipe), Err(error.clone().into()));
    error.to_string()
}

/// Dice for plain players, which share nothing with the engine's.
pub struct Dice(pub u64);

impl Dice {
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        items[(self.0 >> 33) as usize % items.len()]
    }
}

/// A board of blocks without its names.
pub fn unnamed(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
    let Board::Blocks(board) = board else { unreachable!() };
    let mut others: Vec<_> =
        board.pieces()[1..].iter().map(|it| (it.at.row, it.at.column, it.size)).collect();
    others.sort_unstable();
    (board.width(), board.height(), board.pieces()[0], board.target(), board.walls(), others)
}
