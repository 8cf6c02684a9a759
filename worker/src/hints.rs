//! Searches on behalf of a player, who is waiting.

use unshuffle_engine::pairs::{RedealError, redeal};
use unshuffle_engine::tiles::WrongParity;
use unshuffle_engine::{Answer, Board, GameKind, Outcome, Solver};

use crate::{Done, Mend, Position, Reply, Tell};

/// Positions that take a few seconds.
const TILES_BUDGET: u64 = 40_000_000;
/// Positions that take a fraction of a second, after which a hint is a guess.
const MAHJONG_BUDGET: u64 = 150_000;
const CONNECT_BUDGET: u64 = 20_000;

pub fn solver(board: &Board) -> Solver {
    let mut solver = Solver::default();
    solver.budget = match board {
        Board::Tiles(_) => Some(TILES_BUDGET),
        Board::Mahjong(_) => Some(MAHJONG_BUDGET),
        Board::Connect(_) => Some(CONNECT_BUDGET),
        Board::Blocks(_) | Board::Clear(_) => None,
    };
    solver
}

pub fn solve(position: &Position, tell: Tell) -> Done {
    let play = position.play()?;
    let answer = solver(play.board()).solve_with(play.board(), tell)?;
    match answer.status {
        Outcome::Unsolvable if play.board().pairs_on_offer().is_some() => Ok(Reply::Lost),
        Outcome::GaveUp if let Some(step) = Solver::guess(play.board()) => {
            Ok(Reply::Guess(play.make(&[step])?.play.packed_steps()))
        }
        _ => told(answer),
    }
}

pub fn read(game: GameKind, text: &str, tell: Tell) -> Done {
    match Board::parse(game, text)? {
        board if board.is_won() => Err("this board is solved already".into()),
        board => told(solver(&board).solve_with(&board, tell)?),
    }
}

fn told(answer: Answer) -> Done {
    if let Some(puzzle) = answer.puzzle() {
        return Ok(Reply::dealt(&puzzle));
    }
    let verdict = match answer.status {
        Outcome::Unsolvable => "this board cannot be solved",
        _ => "the search gave up",
    };
    let reason = format!("{verdict}: {}", answer.reason.unwrap_or_default());
    if let Board::Tiles(board) = answer.board
        && let Some(WrongParity { swap: (a, b), mended, .. }) = board.wrong_parity()
    {
        let label = format!("Swap {a} and {b}");
        return Ok(Reply::Mendable(Mend { reason, label, board: mended.to_string() }));
    }
    Err(reason.into())
}

pub fn shuffle(position: &Position, seed: &str) -> Done {
    match redeal(position.play()?.board(), seed) {
        Err(RedealError::Hopeless) => Ok(Reply::Lost),
        dealt => Ok(Reply::dealt(&dealt?)),
    }
}

/// The deal and every shuffle can be won, and no move makes a lost position winnable. So after the
/// last shuffle, a binary search finds the turning point.
pub fn rewind(position: &Position) -> Done {
    let play = position.play()?;
    let (positions, moves) = (play.positions(), play.steps().rev().map_while(|step| step).count());
    let since = &positions[positions.len() - moves..];
    let winnable = since.partition_point(|it| solver(it).solve(it).status == Outcome::Solved);
    Ok(Reply::Rewind(moves - winnable))
}
