//! Searches on behalf of a player, who is waiting.

use unshuffle_engine::pairs::{RedealError, redeal};
use unshuffle_engine::{Answer, Board, GameKind, Move, Outcome, Play, Puzzle, Solver, blocks};
use unshuffle_protocol::{Advice, Dealt, Position, Slides};

use crate::{Done, Tell};

/// Positions that take about a second, and prove nearly every 4×4 board.
const TILES_BUDGET: u64 = 8_000_000;
/// The same for a par, which nobody waits for.
const PATIENT_TILES_BUDGET: u64 = 40_000_000;
/// Over this many cells a beam search answers, which always spends its budget: about half a second.
const SMALL_TILES_CELLS: usize = 16;
const LARGE_TILES_BUDGET: u64 = 400_000;
/// Positions that take a fraction of a second, after which a hint is a guess.
const MAHJONG_BUDGET: u64 = 150_000;
const CONNECT_BUDGET: u64 = 20_000;

/// The codes of the large tile levels, each with the shortest solution that is known.
const BEST_KNOWN: &str = include_str!("best-known.txt");

pub fn solver(board: &Board) -> Solver {
    let mut solver = Solver::default();
    solver.budget = match board {
        Board::Tiles(it) if it.cells().len() > SMALL_TILES_CELLS => Some(LARGE_TILES_BUDGET),
        Board::Tiles(_) => Some(TILES_BUDGET),
        Board::Mahjong(_) => Some(MAHJONG_BUDGET),
        Board::Connect(_) => Some(CONNECT_BUDGET),
        Board::Blocks(_) | Board::Clear(_) => None,
    };
    solver
}

pub fn par(position: &Position, tell: Tell) -> Done<Dealt> {
    let play = position.play()?;
    let mut solver = solver(play.board());
    if solver.budget == Some(TILES_BUDGET) {
        solver.budget = Some(PATIENT_TILES_BUDGET);
    }
    told(&solver.solve_with(play.board(), tell)?)
}

pub fn solve(position: &Position, tell: Tell) -> Done<Advice> {
    let play = position.play()?;
    let answer = solver(play.board()).solve_with(play.board(), tell)?;
    let is_bettered = |known: &Puzzle| {
        answer.solution.as_ref().is_some_and(|found| found.len() <= known.solution().len())
    };
    match answer.status {
        Outcome::Unsolvable if play.board().pairs_on_offer().is_some() => Ok(Advice::Lost),
        Outcome::GaveUp if let Some(step) = Solver::guess(play.board()) => {
            Ok(Advice::Guess(play.make(&[step])?.play.packed_steps()))
        }
        _ if !answer.report.par_proven
            && let Some(known) = by_the_puzzles_solution(&play).filter(|it| !is_bettered(it)) =>
        {
            Ok(Advice::Solved(Dealt::from(&known).into()))
        }
        _ => Ok(Advice::Solved(told(&answer)?.into())),
    }
}

/// Where moves can be taken back: back to the last position that lay on the puzzle's best known
/// solution, and on along that.
fn by_the_puzzles_solution(play: &Play) -> Option<Puzzle> {
    let codes = BEST_KNOWN.lines().filter(|_| play.board().game() == GameKind::Tiles);
    let bettered = codes.flat_map(Puzzle::from_code).find(|it| it.board() == play.puzzle().board());
    let solution = bettered.as_ref().unwrap_or(play.puzzle()).solution();
    let way = play.puzzle().board().positions(solution);
    let mut earlier = play.positions().into_iter().rev().skip(1).zip(play.steps().rev());
    let mut board = play.board().clone();
    let mut moves = Vec::new();
    loop {
        if let Some(joined) = way.iter().rposition(|position| *position == board) {
            moves.extend(&solution[joined..]);
            return Puzzle::new(play.board().clone(), moves).ok();
        }
        let (before, step) = earlier.next()?;
        moves.push(match (step?, &before) {
            (Move::Tiles(went), _) => Move::Tiles(went.opposite()),
            (Move::Blocks(step), Board::Blocks(before)) => {
                Move::Blocks(blocks::Move { to: before.pieces()[step.piece].at, ..step })
            }
            _ => return None,
        });
        board = before;
    }
}

fn told(answer: &Answer) -> Done<Dealt> {
    Ok(Dealt::from(&answer.puzzle().ok_or_else(|| why_not(answer))?))
}

/// A bare board with a solution, or why it has none.
pub fn solved(board: &Board) -> Result<Puzzle, String> {
    if board.is_won() {
        return Err("this board is solved already".into());
    }
    let answer = solver(board).solve(board);
    answer.puzzle().ok_or_else(|| why_not(&answer))
}

pub fn slide_to(json: &str, goal: &str) -> Done<Slides> {
    let board = Board::parse(GameKind::Tiles, json)?;
    let mut solver = solver(&board);
    solver.goal = goal.parse()?;
    let answer = solver.solve(&board);
    let moves = answer.solution.as_ref().ok_or_else(|| why_not(&answer))?;
    let ways = moves.iter().filter_map(|&step| step.try_into().ok()).collect();
    Ok(Slides { ways, is_shortest: answer.report.par_proven })
}

/// Why an answer has no solution.
fn why_not(answer: &Answer) -> String {
    let verdict = match answer.status {
        Outcome::Unsolvable => "this board cannot be solved",
        _ => "the search gave up",
    };
    match &answer.board {
        // The reason goes on to name a flag, which a page does not have.
        Board::Tiles(board) if let Some(parity) = board.wrong_parity() => {
            format!("{verdict}: {parity}")
        }
        _ => format!("{verdict}: {}", answer.reason.as_deref().unwrap_or_default()),
    }
}

pub fn shuffle(position: &Position, seed: &str) -> Done<Option<Dealt>> {
    match redeal(position.play()?.board(), seed) {
        Err(RedealError::Hopeless) => Ok(None),
        dealt => Ok(Some(Dealt::from(&dealt?))),
    }
}

/// The deal and every shuffle can be won, and no move makes a lost position winnable. So after the
/// last shuffle, a binary search finds the turning point.
pub fn rewind(position: &Position) -> Done<usize> {
    let play = position.play()?;
    let (positions, moves) = (play.positions(), play.steps().rev().map_while(|step| step).count());
    let since = &positions[positions.len() - moves..];
    let winnable = since.partition_point(|it| solver(it).solve(it).status == Outcome::Solved);
    Ok(moves - winnable)
}

#[test]
fn a_game_that_strays_is_led_back_to_its_puzzles_solution() {
    use unshuffle_engine::Input;

    for (game, text, inputs) in [
        (GameKind::Tiles, "1 2 3/4 5 6/7 0 8", "up up left"),
        (GameKind::Klotski, "AA../AA../..B./....", "drag-1-3-3 drag-0-0-2"),
    ] {
        let board = Board::parse(game, text).unwrap();
        let mut play = Play::new(Solver::default().solve(&board).puzzle().unwrap());
        let par = play.puzzle().solution().len();
        for input in inputs.split(' ') {
            play = play.press(None, Input::parse(input).unwrap()).unwrap().play;
        }
        let known = by_the_puzzles_solution(&play).unwrap();
        assert_eq!((known.board(), known.solution().len()), (play.board(), play.count() + par));
    }
}
