use serde_json::json;

use crate::run;

#[test]
fn boards_as_text_and_json_are_answered_in_order() {
    let board = json!({"width": 2, "height": 2, "cells": [1, 2, 0, 3]});
    let ran = run("solve tiles --json", format!("8 6 7/2 5 4/3 0 1\n{board:#}\n1 2 3\n0 4 5\n"));
    let pars: Vec<_> = ran.lines().iter().map(|line| line["report"]["par"].clone()).collect();
    assert_eq!((ran.status, pars), (0, vec![json!(31), json!(1), json!(2)]));
    assert_eq!(ran.lines()[1]["solution"], json!(["R"]));
}

#[test]
fn a_stray_latin_1_byte_in_a_comment_or_a_title_leaves_the_board_as_it_is() {
    let clean = run("solve tiles --json", "1 2 3\n4 5 6\n0 7 8\n");
    for heading in [&b"# caf\xe9\n"[..], b"Probl\xe8me du jour\n"] {
        let ran = run("solve tiles --json", [heading, b"1 2 3\n4 5 6\n0 7 8\n"].concat());
        assert_eq!((ran.status, &ran.lines()[0]["code"]), (0, &clean.lines()[0]["code"]));
        assert!(ran.lines()[0]["code"].is_string());
    }
}

#[test]
fn the_exit_status_tells_unsolvable_from_bad_from_unproven() {
    let ran = run("solve tiles --json", "2 1/3 0\n1 2/0 3");
    assert_eq!((ran.status, ran.lines()[0]["status"].as_str()), (1, Some("unsolvable")));

    let ran = run("solve tiles --json", "1 1/3 0\n1 2/0 3");
    assert_eq!((ran.status, ran.lines()[1]["status"].as_str()), (2, Some("solved")));
    assert!(ran.err.contains("board 1: 1 is repeated"), "{}", ran.err);

    let ran = run("solve tiles --budget 1", "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1");
    assert_eq!(ran.status, 3);
    assert!(ran.out.contains("not proven shortest"), "{}", ran.out);
}

#[test]
fn what_generate_prints_can_be_solved() {
    let puzzles = run("generate tiles --preset eight --count 3 --json", "");
    let answers = run("solve tiles --json", &puzzles.out).lines();
    assert_eq!(answers.len(), 3);
    for (puzzle, answer) in puzzles.lines().iter().zip(answers) {
        assert_eq!(
            (&puzzle["board"], &answer["report"]["par_proven"]),
            (&answer["board"], &json!(true))
        );
    }
}

#[test]
fn blocks_are_solved_in_the_metric_asked_for() {
    let lines = "60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332\r\nAAx/.../...\r\n";
    let ran = run("solve gridlock --json", lines);
    assert_eq!((ran.status, &ran.lines()[0]["report"]["par"]), (1, &json!(60)));

    let ran = run("solve klotski --metric step", "BAAC\nBAAC\nDFFE\nDGHE\nI..J\n");
    assert!(ran.out.contains("Solved in 116 moves"), "{}", ran.out);
    assert_eq!(run("solve tiles --metric step", "").status, 2);
}

#[test]
fn broken_json_costs_only_itself_and_an_answer_verifies() {
    let ran = run("solve tiles --json", "{bad\n1 2 3/4 5 6/7 0 8\n1 2 3/4 5 6/0 7 8\n");
    assert_eq!((ran.status, ran.lines().len()), (2, 3));
    assert_eq!(run("verify", ran.lines()[2].to_string()).status, 0);
}

#[test]
fn an_answer_shows_the_hero_and_the_flag_that_chooses_another() {
    let card = "AA.O\nXX.O\n....\n....\n";
    let answer = &run("solve gridlock --json", card).lines()[0];
    assert_eq!(answer["hero"], "X");
    assert!(answer["notes"][0].as_str().unwrap().contains("--hero A"));
    let ran = run("solve gridlock --hero A", card);
    assert!(ran.out.contains("# A must reach row 0, column 2"), "{}", ran.out);
    let ran = run("solve klotski --target 0,2 --json", "AA../AA../....");
    assert_eq!(ran.lines()[0]["board"]["target"], json!([0, 2]));
    for wrong in ["tiles --hero A", "klotski --goal snail", "klotski --target 3", "tiles --goal up"]
    {
        assert_eq!(run(&format!("solve {wrong}"), "").status, 2, "{wrong}");
    }
}

#[test]
fn another_goal_is_named_solved_for_and_verified() {
    let board = "{{1, 2, 3}, {8, 4, 5}, {7, 6, 0}}";
    let ran = run("solve tiles", board);
    assert!(ran.status == 1 && ran.out.contains("--goal snail"), "{}", ran.out);
    let mut answer = run("solve tiles --goal snail --json", board).lines().remove(0);
    assert_eq!((&answer["solution"], &answer["code"]), (&json!(["U", "L"]), &json!(null)));
    assert_eq!(run("verify", answer.to_string()).status, 0);
    answer["solution"] = json!(["U"]);
    assert_eq!(run("verify", answer.to_string()).status, 1);
}

#[test]
fn an_answer_reads_back_as_the_question_that_it_answered() {
    for (flags, board) in [
        ("tiles --goal snail", "1 2 3/8 4 5/7 6 0"),
        ("gridlock --hero B --metric step", "AA.C/BB.C/..../...."),
        ("klotski --target 0,2 --metric step", "AA../AA.B/...."),
    ] {
        let answer = run(&format!("solve {flags} --json"), board).lines().remove(0);
        let game = answer["game"].as_str().unwrap();
        let mut asked = json!({"board": board});
        for key in ["goal", "hero"] {
            asked[key] = answer[key].clone();
        }
        for key in ["metric", "target"] {
            asked[key] = answer["board"][key].clone();
        }
        for input in [&answer, &asked] {
            let again = run(&format!("solve {game} --json"), input.to_string()).lines().remove(0);
            assert_eq!(again["solution"], answer["solution"], "{input}");
        }
    }
}

#[test]
fn a_code_is_solved_from_the_input_or_as_the_argument() {
    let puzzle = run("generate connect --seed 1 --json", "").lines().remove(0);
    let code = puzzle["code"].as_str().unwrap();
    for ran in [run("solve connect --json", code), run(&format!("solve connect {code} --json"), "")]
    {
        assert_eq!((ran.status, &ran.lines()[0]["board"]), (0, &puzzle["board"]));
    }
}

#[test]
fn stages_part_the_steps_and_are_refused_for_a_game_without_any() {
    let ran = run("solve tiles --method --stages", "1 2 3/4 6 8/7 5 0");
    assert_eq!(ran.status, 0);
    assert!(ran.out.contains("Stage 1 of 1: the rest home\n   1. "), "{}", ran.out);
    let stages = run("solve gridlock --stages --json", "....../....B./AA..B./....../....../......");
    let stage = json!({"moves": 2, "piece": 0, "to": [2, 4], "blockers": [1]});
    assert_eq!(stages.lines()[0]["stages"], json!([stage]));
    for (flags, cause) in
        [("mahjong --stages", "has no stages"), ("klotski --method", "has no method")]
    {
        let ran = run(&format!("solve {flags}"), "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}
