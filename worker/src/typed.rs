//! A board that a player typed: solved, or explained and mended.

use unshuffle_engine::tiles::{self, Goal, WrongParity};
use unshuffle_engine::{Board, GameKind, Note, Reader, Reading, TextError, blocks};
use unshuffle_protocol::words::sentence;
use unshuffle_protocol::{Dealt, Mend, Role, Sketch, SketchPiece, Typed};

use crate::hints::{refuse_if_won, solver, why_not};
use crate::{Done, Tell};

/// More than the digits and letters that a board can have; it bounds the readings of a wrong text.
const MOST_SYMBOLS: usize = 100;

pub fn read(game: GameKind, text: &str, hero: Option<char>, tell: Tell) -> Done<Typed> {
    let reading = match with_hero(game, text, hero) {
        Ok(reading) => reading,
        Err(error) => return without_a_hero(game, text).ok_or_else(|| error.into()),
    };
    if !reading.is_hero_in_doubt {
        refuse_if_won(&reading.board)?;
    }
    let answer = solver(&reading.board).solve_with(&reading.board, tell)?;
    let puzzle = answer.puzzle().filter(|_| !reading.board.is_won());
    let sentences = reading.notes.iter().map(in_words).collect();
    let mut typed = Typed { sentences, ..Typed::default() };
    match &reading.board {
        Board::Tiles(board) if let Some(parity) = board.wrong_parity() => {
            explain(board, &parity, &mut typed)
        }
        Board::Blocks(board) if puzzle.is_none() || reading.is_hero_in_doubt || hero.is_some() => {
            typed.sketch = Some(of_blocks(board, &candidates(game, text), Role::Hero));
        }
        _ => {}
    }
    match puzzle {
        Some(puzzle) => typed.dealt = Some(Dealt::from(&puzzle)),
        None if reading.board.is_won() => {
            typed.sentences += "That leaves the board solved already."
        }
        None if typed.mends.is_empty() => typed.sentences += &sentence(&why_not(&answer)),
        None => {}
    }
    Ok(typed)
}

fn with_hero(game: GameKind, text: &str, hero: Option<char>) -> Result<Reading, TextError> {
    let mut reader = Reader::default();
    reader.hero = hero;
    reader.read(game, text)
}

/// A note as a sentence with a space after it. A page has no flags, so that part is left out.
fn in_words(Note { guess, .. }: &Note) -> String {
    // A lone small letter is a piece's name, and keeps its case.
    let begins_with_a_name = guess.get(1..2) == Some(" ");
    if begins_with_a_name { format!("{guess}. ") } else { sentence(guess) + " " }
}

/// Each symbol of the text that could name the hero, and the board then.
fn candidates(game: GameKind, text: &str) -> Vec<(char, blocks::Board)> {
    let mut symbols: Vec<_> =
        text.chars().chain('A'..='Z').filter(|it| it.is_alphanumeric()).collect();
    symbols.sort_unstable();
    symbols.dedup();
    let board = |symbol| match with_hero(game, text, Some(symbol)).ok()?.board {
        Board::Blocks(board) => Some((symbol, board)),
        _ => None,
    };
    symbols.into_iter().take(MOST_SYMBOLS).filter_map(board).collect()
}

/// A board that is refused only for its hero is shown, so that the player can tap one.
fn without_a_hero(game: GameKind, text: &str) -> Option<Typed> {
    let candidates = candidates(game, text);
    let (symbol, board) = candidates.first()?;
    let sketch = Some(of_blocks(board, &candidates, Role::Candidate(*symbol)));
    let sentences = "It is not clear which piece is the hero.".into();
    Some(Typed { sentences, sketch, ..Typed::default() })
}

fn of_blocks(board: &blocks::Board, candidates: &[(char, blocks::Board)], first: Role) -> Sketch {
    let role_at = |place: [u8; 4]| {
        let candidate = candidates.iter().find(|(_, other)| place_of(other.pieces()[0]) == place);
        candidate.map_or(Role::Other, |(symbol, _)| Role::Candidate(*symbol))
    };
    let blocks = board.pieces().iter().enumerate().map(|(index, &piece)| {
        let place = place_of(piece);
        let role = if index == 0 { first } else { role_at(place) };
        SketchPiece { place, name: board.name(index).into(), role }
    });
    let walls = board.walls().into_iter().map(|wall| SketchPiece {
        place: [wall.row, wall.column, 1, 1],
        name: String::new(),
        role: Role::Other,
    });
    Sketch { width: board.width(), height: board.height(), pieces: blocks.chain(walls).collect() }
}

fn place_of(piece: blocks::Piece) -> [u8; 4] {
    [piece.at.row, piece.at.column, piece.size[0], piece.size[1]]
}

fn explain(board: &tiles::Board, parity: &WrongParity, typed: &mut Typed) {
    let WrongParity { swap, mended, .. } = parity;
    typed.sentences += "No moves can solve this board: two of its tiles have changed places.";
    let (swap, mended) = match Board::from(mended.clone()).is_won() {
        false => (*swap, mended.clone()),
        true => {
            let other = if *swap == (1, 2) { (2, 3) } else { (1, 2) };
            (other, renumbered(board.cells().iter(), board, |tile| swapped(tile, other)))
        }
    };
    typed.sentences += " Swap mends that.";
    let label = format!("Swap {} and {}", swap.0, swap.1);
    typed.mends.push(Mend { label, board: mended.to_string() });

    let reaches =
        |goal: Goal| goal.on(board).is_some_and(|goal| board.can_reach(&goal) && goal != *board);
    if reaches(Goal::BlankFirst) {
        typed.sentences += " Turned round, it aims for the gap in the first corner.";
        let count = board.cells().len();
        let turned = renumbered(board.cells().iter().rev(), board, |tile| (count - tile) % count);
        typed.mends.push(Mend { label: "Play it turned round".into(), board: turned.to_string() });
    } else if reaches(Goal::Snail) {
        typed.sentences += " It can reach the snail goal, which the command line solves for.";
    }
    let tile = |tile: usize| {
        let (row, column) = board.place_of(tile)?;
        Some(SketchPiece {
            place: [row as u8, column as u8, 1, 1],
            name: tile.to_string(),
            role: Role::Tile,
        })
    };
    let pieces = (1..board.cells().len()).filter_map(tile).collect();
    typed.sketch = Some(Sketch { width: board.width(), height: board.height(), pieces });
}

fn swapped(tile: usize, (first, second): (usize, usize)) -> usize {
    if tile == first {
        second
    } else if tile == second {
        first
    } else {
        tile
    }
}

fn renumbered<'a>(
    cells: impl Iterator<Item = &'a u8>,
    like: &tiles::Board,
    number: impl Fn(usize) -> usize,
) -> tiles::Board {
    let cells: Vec<_> = cells.map(|&tile| number(tile.into())).collect();
    tiles::Board::new(like.width(), like.height(), &cells).expect("each number is there once")
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;

    fn typed(game: GameKind, text: &str, hero: Option<char>) -> Typed {
        read(game, text, hero, &|_| ControlFlow::Continue(())).unwrap()
    }

    #[test]
    fn every_mend_leaves_something_to_play() {
        for text in
            ["1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "2 1/3 0", "2 1 3/4 5 0", "1 2 3/4 5 6/8 0 7"]
        {
            let refused = typed(GameKind::Tiles, text, None);
            assert!(refused.dealt.is_none() && !refused.mends.is_empty(), "{text}");
            for mend in refused.mends {
                assert!(
                    typed(GameKind::Tiles, &mend.board, None).dealt.is_some(),
                    "{text}: {mend:?}"
                );
            }
        }
    }

    #[test]
    fn a_guess_is_told_without_its_flag_and_a_name_keeps_its_case() {
        let hero = typed(GameKind::Klotski, "a.bb/..bb/....", None);
        assert_eq!(hero.sentences, "a was taken as the hero. ");
        let goal = typed(GameKind::Tiles, "3 1 2/0 4 5/6 7 8", None);
        assert_eq!(goal.sentences, "The tiles lie much nearer to another goal. ");
    }

    #[test]
    fn a_board_without_a_hero_offers_the_pieces_that_could_be_it() {
        let text = "BB.C/...C/DD../....";
        let sketch = typed(GameKind::Gridlock, text, None).sketch.unwrap();
        let roles: Vec<_> = sketch.pieces.iter().map(|piece| piece.role).collect();
        assert_eq!(roles, [Role::Candidate('B'), Role::Other, Role::Candidate('D')]);
        assert_eq!(typed(GameKind::Gridlock, text, Some('B')).dealt.unwrap().report.par, Some(2));
    }
}
