use proptest::prelude::*;
use serde_json::{Value, json};
use unshuffle_engine::{
    CodeError, GameKind, OpenError, Play, Preset, Puzzle, Recipe, generate, tiles, verify,
};

use crate::support::{cases, made, refusal, rows};

/// What every generated puzzle must satisfy.
pub fn assert_sound(puzzle: &Puzzle) {
    assert_eq!(verify(puzzle.board(), puzzle.solution()), Ok(puzzle.solution().len()));
    assert!(!puzzle.board().is_won());
    let code = puzzle.code();
    let json = serde_json::to_value(puzzle).unwrap();
    for copy in [Puzzle::from_code(&code).unwrap(), Puzzle::from_json(&json).unwrap()] {
        assert_eq!((copy.board(), copy.solution()), (puzzle.board(), puzzle.solution()));
        assert_eq!((copy.game(), copy.code()), (puzzle.game(), code.clone()));
        assert!(!copy.report().par_proven);
    }
}

fn samples() -> impl Iterator<Item = Value> {
    let files =
        [include_str!("../samples/puzzles-1.jsonl"), include_str!("../samples/puzzles-2.jsonl")];
    files.into_iter().flat_map(str::lines).map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn puzzle_json_and_codes_of_every_format_open() {
    for sample in samples() {
        let written = serde_json::to_value(Puzzle::from_json(&sample).unwrap()).unwrap();
        for field in ["game", "recipe", "board", "solution", "code"] {
            assert_eq!(written[field], sample[field]);
        }
    }
}

#[test]
fn a_stored_recipe_gives_the_same_puzzle_or_is_refused_with_what_to_do() {
    for sample in samples() {
        let recipe = &sample["recipe"];
        if ["gridlock", "klotski", "mahjong"].iter().any(|game| sample["game"] == *game) {
            let reason = refusal(recipe.clone());
            assert!(reason.contains("generator 1") && reason.contains("leave out"), "{reason}");
        } else {
            assert_eq!(made(recipe.clone()).code(), sample["code"], "{recipe}");
        }
    }
}

#[test]
fn a_recipe_without_a_generator_takes_its_games_and_the_puzzle_names_that() {
    for (game, number) in [("tiles", 1), ("gridlock", 2), ("klotski", 2)] {
        let puzzle = made(json!({"game": game, "seed": "1"}));
        let recipe = &json!(puzzle)["recipe"];
        assert_eq!(recipe["generator"], number);
        assert_eq!(made(recipe.clone()), puzzle);
    }
}

#[test]
fn every_game_has_a_pinned_sample_and_a_preset() {
    for &game in GameKind::ALL {
        assert!(samples().any(|sample| sample["game"] == game.name()), "{game} has no sample");
        assert!(Preset::of(game).next().is_some(), "{game} has no preset");
    }
}

#[test]
fn only_a_board_that_format_1_cannot_hold_gets_a_code_of_format_2() {
    // The first character is the format, in base64.
    let format =
        |game, width| made(json!({"game": game, "width": width, "seed": 1})).code().remove(0);
    assert_eq!([format("clear", 16), format("clear-3d", 8)], ['B'; 2]);
    assert_eq!([format("clear", 17), format("clear-3d", 9)], ['C'; 2]);
}

#[test]
fn packed_steps_of_format_1_open() {
    let play = Play::restore(tiles::opening(), include_str!("../samples/steps-1.txt").trim());
    let play = play.unwrap();
    assert_eq!(rows(play.board()), "1 2 3 4/5 6 7 8/9 . 10 12/13 14 11 15");
    assert!(play.can_redo());
}

#[test]
fn json_needs_only_four_fields_and_a_code_beside_them_must_agree() {
    let board = json!({"width": 2, "height": 2, "cells": [1, 2, 0, 3]});
    let mut json = json!({"format": 1, "game": "tiles", "board": board, "solution": ["R"]});
    assert!(Puzzle::from_json(&json).is_ok());
    json["code"] = tiles::opening().code().into();
    assert_eq!(Puzzle::from_json(&json), Err(OpenError::CodeDisagrees));
    json["format"] = 2.into();
    assert!(Puzzle::from_json(&json).unwrap_err().to_string().contains("format 2"));
}

#[test]
fn a_code_with_any_character_changed_or_cut_off_is_refused() {
    let code = made(json!({"game": "tiles", "seed": "42"})).code();
    for at in 0..code.len() {
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        for damaged in [&[&code[..at], other, &code[at + 1..]].concat(), &code[..at]] {
            assert_eq!(Puzzle::from_code(damaged), Err(CodeError::Checksum.into()), "{damaged}");
        }
    }
}

#[test]
fn a_wrong_recipe_names_its_fault() {
    let fault =
        |json| generate(&serde_json::from_value::<Recipe>(json).unwrap()).unwrap_err().to_string();
    assert_eq!(
        fault(json!({"game": "tiles", "seed": "1", "width": 11})),
        "width must be from 2 to 10, not “11”"
    );
    assert!(fault(json!({"game": "tiles", "seed": "1", "generator": 2})).contains("generator 2"));
    assert!(fault(json!({"game": "tiles", "seed": " "})).contains("seed"));
}

proptest! {
    #![proptest_config(cases(5_000))]

    #[test]
    fn arbitrary_text_is_refused_without_a_panic(text in ".{1,80}|[A-Za-z0-9_-]{1,90}") {
        prop_assert!(Puzzle::from_code(&text).is_err());
        prop_assert!(Play::restore(tiles::opening(), &text).is_err());
    }
}

#[test]
fn every_preset_is_met_keeps_its_puzzle_and_has_a_code_of_at_most_2000_characters() {
    // A code ends in its checksum, so its last characters stand for all of it.
    let pinned = include_str!("../samples/presets-1.txt");
    for preset in Preset::ALL {
        let puzzle = generate(&preset.recipe("1")).unwrap();
        assert_sound(&puzzle);
        assert!(!puzzle.report().fallback && puzzle.code().len() <= 2_000, "{preset:?}");
        let code = puzzle.code();
        let line = format!("{} {} {}", preset.game, preset.name, &code[code.len() - 7..]);
        assert!(pinned.lines().any(|it| it == line), "{line}");
    }
    assert_eq!(pinned.lines().count(), Preset::ALL.len(), "a released preset is gone");
}
