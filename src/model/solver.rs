//! A player's own puzzle, as it stands on a solver's page.

use serde::{Deserialize, Serialize};
use unshuffle_engine::tiles::{self, Goal};
use unshuffle_engine::{Board, GameKind, Move, Note, Reader, TextError};
use unshuffle_words::reason;

use super::route::Fields;
use super::studio::draft::{BoardDraft, Fault};

/// More than the digits and letters that a board can have; it bounds the readings of a wrong text.
const MOST_SYMBOLS: usize = 100;

/// Stability: an entry of the browser's history holds this, as format 1.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OwnPuzzle {
    pub draft: BoardDraft,
    /// Of tiles, as `--goal` takes it.
    pub goal: String,
}

/// What can be told of it without a search.
#[derive(Clone, PartialEq)]
pub enum Standing {
    Unfinished(Fault),
    /// Why it is no board.
    Wrong(String),
    Solved,
    /// No moves lead to its goal. They would after a swap of these two tiles, and they do lead to those goals.
    WrongParity {
        swap: (usize, usize),
        reachable: Vec<Goal>,
    },
    /// With its goal, unless that is the usual one.
    Open(Box<Board>, Option<Goal>),
}

/// Moves to follow.
#[derive(Clone, PartialEq)]
pub struct Solution {
    pub start: Board,
    pub moves: Vec<Move>,
    pub is_shortest: bool,
    /// A puzzle has only the usual goal, so for another there is none.
    pub code: Option<String>,
}

impl Solution {
    /// The same board row by row, if it is of tiles and has the usual goal.
    pub fn by_the_method(&self) -> Option<Self> {
        let (Board::Tiles(start), Some(_)) = (&self.start, &self.code) else { return None };
        let moves = start.by_the_method()?.into_iter().map(Move::Tiles).collect();
        Some(Self { moves, is_shortest: false, ..self.clone() })
    }
}

impl OwnPuzzle {
    pub fn empty(game: GameKind) -> Self {
        let draft = BoardDraft::empty(game).expect("a game with a solver has an editor");
        Self { draft, goal: Goal::BlankLast.to_string() }
    }

    /// A typed board, with what was guessed. One that lacks only a hero is taken too, so that it can be tapped.
    pub fn read(game: GameKind, text: &str) -> Result<(Self, Vec<Note>), TextError> {
        let with_hero = |hero| {
            let mut reader = Reader::default();
            reader.hero = hero;
            let reading = reader.read(game, text)?;
            let draft = BoardDraft::of(&reading.board).expect("the editor takes every such board");
            Ok((Self { draft, goal: reading.goal.to_string() }, reading.notes))
        };
        with_hero(None).or_else(|error| {
            use unshuffle_engine::blocks::BoardError::{Exit, HeroSize, NoHero};
            let TextError::Blocks(NoHero | HeroSize | Exit) = error else { return Err(error) };
            let mut symbols: Vec<_> = text.chars().filter(|it| it.is_alphanumeric()).collect();
            symbols.sort_unstable();
            symbols.dedup();
            let found =
                symbols.into_iter().take(MOST_SYMBOLS).find_map(|it| with_hero(Some(it)).ok());
            let (mut own, notes) = found.ok_or(error)?;
            own.draft.forget_the_hero();
            Ok((own, notes))
        })
    }

    /// The address that opens it again.
    pub fn address(&self, board: &Board) -> String {
        let mut fields = Fields::default();
        fields.set("board", &format!("{board}Goal: {}", self.goal));
        format!("/solve/{}?{fields}", self.draft.game)
    }

    pub fn standing(&self) -> Standing {
        let editor = self.draft.editor().expect("a game with a solver has an editor");
        let board =
            match self.draft.json(editor).map(|json| Board::from_json(self.draft.game, &json)) {
                Ok(Ok(board)) => board,
                Ok(Err(TextError::Json(reason))) => return Standing::Wrong(reason),
                Ok(Err(error)) => return Standing::Wrong(error.to_string()),
                Err(fault) => return Standing::Unfinished(fault),
            };
        let Board::Tiles(tiles) = &board else {
            return if board.is_won() {
                Standing::Solved
            } else {
                Standing::Open(board.into(), None)
            };
        };
        let goal: Goal = self.goal.parse().unwrap_or_default();
        let Some(end) = goal.on(tiles) else {
            return Standing::Wrong(
                reason!("the goal has another size than this board; choose another goal").into(),
            );
        };
        if *tiles == end {
            Standing::Solved
        } else if tiles.can_reach(&end) {
            let is_usual = Board::from(end).is_won();
            Standing::Open(board.into(), (!is_usual).then_some(goal))
        } else {
            let reaches = |goal: &Goal| goal.on(tiles).is_some_and(|end| tiles.can_reach(&end));
            let reachable = Goal::USUAL.into_iter().filter(reaches).collect();
            Standing::WrongParity { swap: best_swap(tiles, &end), reachable }
        }
    }
}

/// Any swap of two tiles mends the parity. Where two lie in each other's places, they are the likeliest slip.
fn best_swap(board: &tiles::Board, goal: &tiles::Board) -> (usize, usize) {
    let pairs: Vec<_> = board
        .cells()
        .iter()
        .zip(goal.cells())
        .map(|(&it, &wanted)| (it.into(), wanted.into()))
        .collect();
    let is_crossed =
        |&&(it, wanted): &&(usize, usize)| 0 < it && it < wanted && pairs.contains(&(wanted, it));
    let last = board.cells().len() - 1;
    pairs.iter().rfind(is_crossed).copied().unwrap_or((last - 1, last))
}
