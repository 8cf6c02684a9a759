//! Prints the code of a Klotski puzzle whose solution has as many moves as the argument says, and then
//! those moves as packed steps. Each crosses a large, nearly empty tray, which makes it slow to
//! replay. The server's trials use it.

use std::error::Error;

use unshuffle_engine::{Board, GameKind, Play, Puzzle, Solver, blocks};

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = std::env::args().nth(1).ok_or("name a number of moves")?.parse()?;
    let board = Board::parse(GameKind::Klotski, &format!("A......B{}", "/........".repeat(7)))?;
    let answer = Solver::default().solve(&board);
    let solved = answer.puzzle().ok_or("the board is not solved")?;
    let ending = solved.solution();

    // Two moves of one piece in a row would count as one.
    let round = [(0, [7, 7]), (1, [7, 0]), (0, [0, 0]), (1, [0, 7])];
    let round = round.map(|(piece, to): (_, [u8; 2])| blocks::Move { piece, to: to.into() }.into());
    let mut moves = round.repeat(count.saturating_sub(ending.len()) / round.len());
    moves.extend(ending);
    let puzzle = Puzzle::new(board, moves.clone())?;
    println!("{}", puzzle.code());
    println!("{}", Play::new(puzzle).make(&moves)?.play.packed_steps());
    Ok(())
}
