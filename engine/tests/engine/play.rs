use serde_json::json;
use unshuffle_engine::{Input, Play, Refusal, tiles};

use crate::support::{after, made};

fn opening() -> Play {
    Play::new(tiles::opening())
}

#[test]
fn a_win_freezes_everything_but_restart() {
    let won = after(opening(), "right");
    for input in ["left", "piece-15", "undo", "redo"] {
        assert_eq!(won.press(None, Input::parse(input).unwrap()), Err(Refusal::Won));
    }
    assert_eq!(after(won, "restart"), opening());
}

#[test]
fn undo_and_redo_walk_the_steps_until_a_new_move_replaces_them() {
    let two = after(opening(), "up left");
    let one = after(two.clone(), "undo");
    assert_eq!((one.count(), one.board()), (1, after(opening(), "up").board()));
    assert_eq!(after(one.clone(), "redo"), two);
    assert_eq!(after(one, "up").press(None, Input::Redo), Err(Refusal::NothingToRedo));
    assert_eq!(opening().press(None, Input::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn packed_steps_restore_the_game_with_its_undone_moves() {
    let play = after(opening(), "up left up undo");
    assert_eq!(Play::restore(tiles::opening(), &play.packed_steps()), Ok(play));
}

#[test]
fn steps_from_another_puzzle_are_refused_even_if_undone() {
    let elsewhere = after(Play::new(made(json!({"game": "tiles", "seed": "42"}))), "down undo");
    let error = Play::restore(tiles::opening(), &elsewhere.packed_steps()).unwrap_err();
    assert!(error.to_string().starts_with("step 1 is illegal"), "{error}");
}
