//! Codes that only a forger could write: the checksum holds, and the content is wrong.

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::{Direction, OpenError, Play, Refusal, tiles};

fn sealed(game: usize, body: &[u8]) -> String {
    let mut bits = begin();
    bits.put(game, GAME_BITS);
    body.iter().for_each(|&byte| bits.put(byte.into(), 8));
    bits.into_text()
}

#[test]
fn a_forged_solution_is_refused_at_its_first_illegal_step() {
    let steps = [Direction::Up, Direction::Down, Direction::Down].map(Move::from);
    let forged = Puzzle::built(tiles::opening().board, steps.to_vec()).code();
    assert_eq!(
        Puzzle::from_code(&forged).unwrap_err().to_string(),
        "step 3 is illegal: the blank cannot move down: it is at the edge"
    );
}

#[test]
fn a_second_spelling_of_a_puzzle_is_refused() {
    let puzzle = tiles::opening();
    let mut bits = begin();
    bits.put(GameKind::Tiles as usize, GAME_BITS);
    puzzle.board.write(&mut bits);
    write_moves(&puzzle.board, &puzzle.solution, &mut bits);
    bits.put(TEXT_SEED, TAG_BITS);
    bits.put_text("42");
    bits.put(END, TAG_BITS);
    assert_eq!(decode(&bits.into_text()), Err(CodeError::NotCanonical));
}

#[test]
fn an_unknown_game_is_blamed_on_a_newer_release() {
    assert_eq!(Puzzle::from_code(&sealed(15, &[0; 9])), Err(OpenError::Code(CodeError::Newer)));
}

/// Legal moves from the opening board, which go up and down and never win.
fn idle_moves(count: usize) -> Vec<Move> {
    [Direction::Up, Direction::Down].into_iter().map(Move::from).cycle().take(count).collect()
}

#[test]
fn a_code_holds_moves_up_to_the_limit_and_no_more() {
    let code = |count| Puzzle::built(tiles::opening().board, idle_moves(count)).code();
    assert_eq!(decode(&code(MAX_MOVES)).map(|puzzle| puzzle.solution.len()), Ok(MAX_MOVES));
    assert_eq!(decode(&code(MAX_MOVES + 1)).err(), Some(CodeError::TooManyMoves));
}

#[test]
fn packed_steps_hold_moves_up_to_the_limit_and_no_more() {
    let restored = |count| {
        let steps: Vec<_> = idle_moves(count).into_iter().map(Step::Move).collect();
        Play::restore(tiles::opening(), &pack_steps(&tiles::opening().board, &steps, count))
    };
    assert_eq!(restored(MAX_MOVES).map(|play| play.count()), Ok(MAX_MOVES));
    assert_eq!(restored(MAX_MOVES + 1).err(), Some(CodeError::TooManyMoves.into()));
}

#[test]
fn no_game_and_no_puzzle_grows_longer_than_a_code_can_hold() {
    let full = Play::new(tiles::opening()).make(&idle_moves(MAX_MOVES)).unwrap().play;
    let winning_move = Move::from(Direction::Right);
    assert_eq!(full.make(&[winning_move]).err(), Some(Refusal::TooManyMoves));

    let solution = [idle_moves(MAX_MOVES), vec![winning_move]].concat();
    let puzzle = Puzzle::new(tiles::opening().board, solution);
    assert_eq!(puzzle.err(), Some(CodeError::TooManyMoves.into()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_bytes_behind_a_good_checksum_never_panic(
        game in 0..GameKind::ALL.len(),
        body in vec(any::<u8>(), 0..80),
    ) {
        let code = sealed(game, &body);
        _ = Puzzle::from_code(&code);
        _ = Play::restore(tiles::opening(), &code);
    }
}
