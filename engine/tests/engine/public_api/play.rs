use std::sync::Arc;

use unshuffle_engine::*;

#[test]
fn input_stays() {
    implements! { Input: Debug, Display, Clone, Copy, PartialEq, Eq, Send, Sync }
    let _: fn(usize) -> Input = Input::Piece;
    let _: fn(usize) -> Input = Input::Line;
    let _: fn(usize, Cell) -> Input = Input::Drag;
    let _: fn(Direction) -> Input = Input::Arrow;
    let _: Input = Input::Undo;
    let _: Input = Input::Redo;
    let _: Input = Input::Restart;
    let _: fn(&str) -> Option<Input> = Input::parse;
}

#[test]
fn play_stays() {
    implements! { Play: Debug, Clone, PartialEq, Send, Sync }
    let _: fn(Puzzle) -> Play = Play::new;
    let _: fn(Puzzle, &str) -> Result<Play, OpenError> = Play::restore;
    let _: fn(&Play) -> String = Play::packed_steps;
    let _: fn(&Play) -> &Arc<Puzzle> = Play::puzzle;
    let _: fn(&Play) -> &Board = Play::board;
    let _: fn(&Play) -> Vec<Option<Move>> = |it| Play::steps(it).rev().collect();
    let _: fn(&Play) -> Vec<Board> = Play::positions;
    let _: fn(&Play) -> usize = Play::count;
    let _: fn(&Play) -> usize = Play::redeals;
    let _: fn(&Play) -> bool = Play::is_won;
    let _: fn(&Play) -> bool = Play::can_undo;
    let _: fn(&Play) -> bool = Play::can_redo;
    let _: fn(&Play, Option<usize>, Input) -> Result<Pressed, Refusal> = Play::press;
    let _: fn(&Play, &Board) -> Result<Play, Refusal> = Play::redeal;
    let _: fn(&Play, &[Move]) -> Result<Pressed, Refusal> = Play::make;
}

#[test]
fn pressed_stays() {
    implements! { Pressed: Debug, Clone, PartialEq, Send, Sync }
    let _: fn(Pressed) -> Play = |it| it.play;
    let _: fn(Pressed) -> Option<usize> = |it| it.selection;
    let _: fn(Pressed) -> Vec<Move> = |it| it.moves;
}

#[test]
fn obstacle_stays() {
    implements! { Obstacle: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: fn(usize, String) -> Obstacle = Obstacle::Piece;
    let _: Obstacle = Obstacle::Wall;
    let _: Obstacle = Obstacle::Edge;
}

#[test]
fn refusal_stays() {
    implements! { Refusal: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: fn(Direction) -> Refusal = Refusal::BlankAtEdge;
    let _: fn(usize) -> Refusal = Refusal::NotBesideBlank;
    let _: fn(usize) -> Refusal = Refusal::NotInLine;
    let _: fn(usize, String, Obstacle) -> Refusal =
        |piece, name, by| Refusal::Blocked { piece, name, by };
    let _: fn(usize, String, bool) -> Refusal =
        |piece, name, sideways| Refusal::WrongAxis { piece, name, sideways };
    let _: fn(usize, String, Cell) -> Refusal =
        |piece, name, to| Refusal::NoWay { piece, name, to };
    let _: fn(usize, pairs::Face, usize, bool) -> Refusal =
        |piece, face, blocker, is_covered| Refusal::NotFree { piece, face, blocker, is_covered };
    let _: fn(pairs::Face, pairs::Face) -> Refusal = Refusal::NoMatch;
    let _: Refusal = Refusal::SameTile;
    let _: fn(usize) -> Refusal = Refusal::NoPath;
    let _: fn(Cell) -> Refusal = Refusal::NoTile;
    let _: Refusal = Refusal::NotARedeal;
    let _: Refusal = Refusal::NothingSelected;
    let _: fn(usize) -> Refusal = Refusal::NoSuchPiece;
    let _: Refusal = Refusal::OtherGame;
    let _: Refusal = Refusal::Won;
    let _: Refusal = Refusal::NothingToUndo;
    let _: Refusal = Refusal::NothingToRedo;
    let _: Refusal = Refusal::TooManyMoves;
    let _: fn(&Refusal) -> Option<usize> = Refusal::piece;
    let _: fn(&Refusal) -> Option<usize> = Refusal::blocker;
}
