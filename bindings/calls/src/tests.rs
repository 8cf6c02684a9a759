use serde_json::{Value, json};
use unshuffle_engine::GameKind;

use super::*;

const KLOTSKI: &str = "BAAC/BAAC/DFFE/DGHE/I..J";

fn call(call: Call, request: impl ToString) -> Result<Value, Error> {
    let answer = call.answer(&request.to_string(), 7, &mut |_| ControlFlow::Continue(()))?;
    Ok(serde_json::from_str(&answer).unwrap())
}

#[test]
fn a_solution_applied_move_by_move_wins_every_game() {
    for game in GameKind::ALL {
        let puzzle = call(Call::Generate, json!({"game": game, "seed": 1, "grade": 3})).unwrap();
        let mut applied = json!({"board": puzzle["board"], "won": false});
        for step in puzzle["solution"].as_array().unwrap() {
            assert_eq!(applied["won"], false, "{game}");
            let request = json!({"game": game, "board": applied["board"], "move": step});
            applied = call(Call::Apply, request).unwrap();
        }
        assert_eq!(applied["won"], true, "{game}");
    }
}

#[test]
fn a_board_without_a_pair_is_stuck() {
    let cells = json!(["dots-1", "dots-2", "dots-2", "dots-1", "dots-3", "dots-3"]);
    let board = json!({"width": 2, "height": 3, "cells": cells});
    let request = json!({"game": "connect", "board": board, "move": [[2, 0], [2, 1]]});
    assert_eq!(call(Call::Apply, request).unwrap()["stuck"], true);
}

#[test]
fn only_a_recipe_without_a_seed_takes_the_spare_one() {
    let seed = |recipe| call(Call::Generate, recipe).unwrap()["recipe"]["seed"].clone();
    assert_eq!(seed(json!({"game": "clear"})), "7");
    assert_eq!(seed(json!({"game": "clear", "seed": 0})), "0");
    let pack = call(Call::Campaign, json!({"recipe": {"game": "clear"}})).unwrap();
    assert_eq!((&pack["name"], pack["puzzles"].as_array().unwrap().len()), (&json!("7"), 50));
}

#[test]
fn a_search_takes_its_options() {
    let by_steps = json!({"game": "klotski", "board": KLOTSKI, "metric": "step"});
    assert_eq!(call(Call::Solve, by_steps).unwrap()["report"]["par"], 116);
    let brief = json!({"game": "klotski", "board": KLOTSKI, "budget": 10});
    assert_eq!(call(Call::Solve, brief).unwrap()["status"], "gave-up");
}

#[test]
fn stages_leave_the_answer_as_it_is_and_read_back() {
    for request in [
        json!({"game": "klotski", "board": KLOTSKI}),
        json!({"game": "tiles", "board": "8 6 7/2 5 4/3 0 1", "method": true}),
    ] {
        let mut asked = request.clone();
        asked["stages"] = true.into();
        let mut staged = call(Call::Solve, asked.clone()).unwrap();
        asked["board"] = staged.clone();
        assert_eq!(call(Call::Solve, asked).unwrap(), staged);
        let steps = call(Call::Verify, staged.clone()).unwrap()["steps"].clone();
        let stages = staged.as_object_mut().unwrap().remove("stages").unwrap();
        let moves = stages.as_array().unwrap().iter().map(|it| it["moves"].as_u64().unwrap());
        assert_eq!(
            (moves.sum::<u64>().into(), staged),
            (steps, call(Call::Solve, request).unwrap())
        );
    }
}

#[test]
fn a_board_is_read_from_text_json_or_a_puzzle() {
    let solved = call(Call::Solve, json!({"game": "klotski", "board": KLOTSKI})).unwrap();
    for board in [solved["board"].clone(), solved["board"].to_string().into(), solved.clone()] {
        let again = call(Call::Solve, json!({"game": "klotski", "board": board})).unwrap();
        assert_eq!(again, solved);
    }
    assert_eq!(call(Call::Verify, solved).unwrap()["steps"], 81);
}

#[test]
fn a_changed_puzzle_gets_a_verdict_and_no_error() {
    let puzzle = call(Call::Generate, json!({"game": "clear"})).unwrap();
    let other = call(Call::Generate, json!({"game": "clear", "seed": 8})).unwrap();
    for (field, value, reason) in
        [("solution", json!([]), "not solved"), ("code", other["code"].clone(), "does not agree")]
    {
        let mut changed = puzzle.clone();
        changed[field] = value;
        let verdict = call(Call::Verify, changed).unwrap();
        assert_eq!(verdict["valid"], false);
        assert!(verdict["reason"].as_str().unwrap().contains(reason), "{verdict}");
    }
}

#[test]
fn bad_input_is_an_error_that_names_the_fault() {
    let tiles = "1 2/3 0";
    for (kind, request, fault) in [
        (Call::Generate, json!({"game": "tiles", "widht": 3}), "widht"),
        (Call::Generate, json!(null), "cannot be read"),
        (Call::Campaign, json!({"recipe": {"game": "tiles"}, "count": 0}), "1 to 10000 levels"),
        (Call::Campaign, json!({"recipe": {"game": "tiles"}, "levels": 3}), "levels"),
        (Call::Solve, json!({"game": "tiles", "board": tiles, "metric": "step"}), "no metric"),
        (Call::Solve, json!({"game": "tiles", "board": tiles, "budgit": 1}), "budgit"),
        (Call::Solve, json!({"game": "tiles"}), "board"),
        (Call::Verify, json!("https://example.org/p/49bc9d275197"), "short link"),
        (Call::Verify, json!({"format": 1}), "not a puzzle"),
        (Call::Apply, json!({"game": "tiles", "board": tiles, "move": 3}), "not a move of tiles"),
        (Call::Apply, json!({"game": "tiles", "board": tiles, "move": "D"}), "at the edge"),
    ] {
        let Err(Error::Input(reason)) = call(kind, &request) else { panic!("{request} passed") };
        assert!(reason.contains(fault), "{reason}");
    }
}

#[test]
fn a_campaign_tells_its_level_and_can_be_cancelled() {
    let request = json!({"recipe": {"game": "clear"}}).to_string();
    let mut last = 0;
    let answer = Call::Campaign.answer(&request, 0, &mut |progress| {
        last = progress.level;
        if last < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert!(matches!(answer, Err(Error::Cancelled(_))));
    assert_eq!(last, 3);
}
