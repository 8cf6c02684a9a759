use proptest::prelude::*;
use unshuffle_engine::{Board, GameKind, Reader};

use crate::support::{boards_in, cases, notes, rows};

fn read(text: &str) -> String {
    Board::parse(GameKind::Tiles, text).map_or_else(|error| error.to_string(), |board| rows(&board))
}

fn read_all(text: &str) -> Vec<String> {
    let boards = boards_in(GameKind::Tiles, text).into_iter();
    boards.map(|board| board.map_or_else(|error| error.to_string(), |board| rows(&board))).collect()
}

#[test]
fn a_board_is_read_however_it_is_typed() {
    for text in [
        "1 2 3/4 0 5",
        "1,2,3\r\n\r\n4,_,5\r\n",
        "\u{feff}1\t2\t3\n4\t.\t5",
        "[[1, 2, 3], [4, 0, 5]]",
        "[\n  [1, 2, 3],\n  [4, 0, 5]\n]",
        "(1 2 3; 4 0 5)",
        "1;2;3\n4;0;5",
        "3x2: 1 2 3 4 0 5",
        "3 × 2:\n01 02 03\n04 00 05",
        "# from a book\n| 1 | 2 | 3 |\n| 4 | _ | 5 |",
        r#"{"width": 3, "height": 2, "cells": [1, 2, 3, 4, 0, 5]}"#,
    ] {
        assert_eq!(read(text), "1 2 3/4 . 5", "{text:?}");
    }
    assert_eq!(read("[3, 1, 0, 2]"), "3 1/. 2");
}

#[test]
fn wrong_text_names_its_cause() {
    for (text, cause) in [
        ("1 2 3/4 4 0", "4 is repeated, and 5 is missing"),
        ("1 2 3/4 5/6 7 0", "row 2 has 2 cells where the others have 3"),
        ("1 2 3 4 0", "5 cells do not make a square"),
        ("1 2 x 0", "“x” is not a number"),
        ("2x3: 1 2 3/4 5 0", "the size says 2×3"),
        ("4x4: 1 2 3 0", "16 cells, not 4"),
        (" \n", "no board"),
    ] {
        assert!(read(text).contains(cause), "{}", read(text));
    }
}

#[test]
fn boards_are_told_from_rows() {
    assert_eq!(read_all("1 2 3 0\n4 5 6 7"), ["1 2 3 ./4 5 6 7"]);
    assert_eq!(read_all("1 2 3 0\n1 2 0 3"), ["1 2/3 .", "1 2/. 3"]);
    assert_eq!(read_all("1 2\n3 0\n\n1 2\n0 3\n"), ["1 2/3 .", "1 2/. 3"]);
    assert_eq!(read_all("1 2 3\n\n4 5 5"), ["5 is repeated, and the blank is missing"]);
    assert_eq!(read_all("1 2/3 0\n1 1/3 0\n1 2/0 3").len(), 3);
    assert_eq!(
        read_all("1 2 3 0\n5 6 7 8\n9 10 11 12\n13 14 15 15"),
        ["15 is repeated, and 4 is missing"]
    );
}

#[test]
fn figures_beside_a_board_and_its_blank_are_told_apart_and_noted() {
    for (text, note) in [
        ("152403786", ""),
        ("152 403 786", ""),
        ("Start: 1 5 2 4 x 3 7 8 6", ""),
        ("1,5,2,4,,3,7,8,6,,", ""),
        ("3\n1\n5\n2\n4\n0\n3\n7\n8\n6", "3 before the cells"),
        ("[1][5][2]\n[4][ ][3]\n[7][8][6]", ""),
        ("array([[1., 5., 2.],\n       [4., 0., 3.],\n       [7., 8., 6.]])", ""),
        (",0,1,2\n0,1,5,2\n1,4,0,3\n2,7,8,6", ""),
        ("sep=;\n;;;\n;1;5;2\n;4;;3\n;7;8;6\n;;;", ""),
        ("8\n1 5 2\n4 0 3\n7 8 6", ""),
        (r#"{"board": [[1, 5, 2], [4, null, 3], [7, 8, 6]]}"#, ""),
        ("1 5 2 4 9 3 7 8 6", "9 was read as the blank"),
        ("7) 1 5 2 4 0 3 7 8 6", "7 before the cells was read as an index"),
        ("12  1 5 2 4 0 3 7 8 6  4  1,234,567", "after the cells"),
        ("1 1 5 2\n2 4 0 3\n3 7 8 6", "first column"),
        ("id,tiles\n7,152403786", "title"),
    ] {
        let reading = Reader::default().read(GameKind::Tiles, text);
        let reading = reading.unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(rows(&reading.board), "1 5 2/4 . 3/7 8 6", "{text}");
        assert!(notes(&reading).contains(note), "{text}: {:?}", reading.notes);
        assert_eq!(reading.notes.is_empty(), note.is_empty(), "{text}: {:?}", reading.notes);
    }
    assert_eq!(read("123456789abcdef0"), "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .");
}

#[test]
fn a_board_that_lies_near_another_goal_says_so() {
    let mut reader = Reader::default();
    let notes =
        |reader: &Reader| reader.read(GameKind::Tiles, "3 1 2/0 4 5/6 7 8").map(|it| it.notes);
    assert_eq!(notes(&reader).unwrap()[0].flag.as_deref(), Some("--goal blank-first chooses it"));
    reader.goal = Some("blank-last".parse().unwrap());
    assert_eq!(notes(&reader), Ok(Vec::new()));
    reader.goal = Some("1 2/0 3".parse().unwrap());
    assert_eq!(notes(&reader).unwrap_err().to_string(), "the goal is 2×2, and this board 3×3");
}

#[test]
fn a_goal_beside_a_board_is_that_boards_goal() {
    let goals = |text: &str| -> Vec<String> {
        let readings = Reader::default().read_all(GameKind::Tiles, text).into_iter();
        readings
            .map(|it| it.map_or_else(|error| error.to_string(), |it| it.goal.to_string()))
            .collect()
    };
    for text in [
        "From\n3 1 2\n6 4 5\n7 8 0\n\nGoal\n0 1 2\n3 4 5\n6 7 8",
        "Goal state:\n_ 1 2\n3 4 5\n6 7 8\nStart:\n3 1 2\n6 4 5\n7 8 _",
        "start: 3 1 2 6 4 5 7 8 0\ngoal: 0 1 2 3 4 5 6 7 8",
        "start = [[3, 1, 2], [6, 4, 5], [7, 8, 0]]\ngoal_state = [[0, 1, 2],\n [3, 4, 5], [6, 7, 8]]",
        "int startState[9] = {3, 1, 2, 6, 4, 5, 7, 8, 0};\nint endState[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};",
        "# goal\n0 1 2\n3 4 5\n6 7 8\n# start\n3 1 2\n6 4 5\n7 8 0",
        "3 1 2\n6 4 5\n7 8 .\n# the goal is . 1 2 / 3 4 5 / 6 7 8",
        "3，1，2\n6，4，5\n7，8，0\n目标状态：\n0，1，2\n3，4，5\n6，7，8",
        r#"{"board": "3 1 2/6 4 5/7 8 0", "goal": [[0, 1, 2], [3, 4, 5], [6, 7, 8]]}"#,
    ] {
        assert_eq!(goals(text), ["0 1 2/3 4 5/6 7 8"], "{text}");
    }
    assert_eq!(goals("Goal: snail\n123456708\n123456078"), ["snail", "snail"]);
    assert_eq!(
        goals("123456708\nGoal: snail\n123456078\nGoal: blank-first"),
        ["snail", "blank-first"]
    );
    assert_eq!(
        goals("Goal: snail\n123456708\nGoal: blank-first\n123456078"),
        ["snail", "blank-first"]
    );
    assert_eq!(goals("123456708\nend\n123456078\nend"), ["blank-last", "blank-last"]);
    for (text, cause) in [
        ("1,2,3,4,5,6,7,0,8,1", "its first or its last"),
        ("1 4 2 3 0 5 6 7 8 # goal: 0 1 2 3 4 5 6 7 8", "was not understood"),
        (r#"{"board": "3 1 2/6 4 5/7 8 0", "options": {"goal": "snail"}}"#, "“options”"),
        ("3 1 2\n6 4 5\n7 8 0\n\n0 1 2\n3 4 5\n6 7 8", "write Goal above it"),
        ("3 1 2\n6 4 5\n7 8 0\nGoal\n0 1 2\n3 4 4\n6 7 8", "in the goal, 4 is repeated"),
        ("The goal has the gap first\n3 1 2\n6 4 5\n7 8 0", "was not understood"),
        (r#"{"board": "3 1 2/6 4 5/7 8 0", "goalState": "012345678"}"#, "“goalState”"),
        (r#"{"board": "3 1 2/6 4 5/7 8 0", "gaol": "snail"}"#, "is “goal” meant?"),
    ] {
        assert!(matches!(&goals(text)[..], [it] if it.contains(cause)), "{:?}", goals(text));
    }
}

#[test]
fn a_wrong_board_over_several_lines_gets_one_message_that_quotes_its_cell() {
    for (text, cause) in [
        ("1 2 3\n4 5 6\n7 8", "the blank is left out"),
        ("#DIV/0!,2,3\n4,5,1\n3,2,0", "“#DIV/0!”"),
        ("1 2 3 4\n5 6 7 8\n9 ten 11 12\n13 14 15 0", "“ten”"),
        ("n/a,2,3\n4,5,6\n7,8,0", "“n/a”"),
        ("3\n1 2 3\n4 5 0", "the size says 3×3"),
        ("+---+---+\n| 1 | 2 |\n+---+---+\n| 2 | 0 |\n+---+---+", "2 is repeated"),
        ("[\n [\n  1,\n  2\n ],\n [\n  7,\n  0\n ]\n]", "7 is too great"),
    ] {
        assert!(matches!(&read_all(text)[..], [it] if it.contains(cause)), "{:?}", read_all(text));
    }
}

#[test]
fn lists_of_boards_are_parted() {
    for text in [
        "[[1,2,3,4,5,6,7,0,8], [1,2,3,4,5,6,0,7,8]]",
        "[[[1,2,3],[4,5,6],[7,0,8]],\n [[1,2,3],[4,5,6],[0,7,8]]]",
        "[\"123456708\", \"123456078\"]",
        "2\n1 2 3\n4 5 6\n7 0 8\n1 2 3\n4 5 6\n0 7 8",
        "2\n123456708\n123456078",
        "3\n1 2 3\n4 5 6\n7 0 8\n3\n1 2 3\n4 5 6\n0 7 8",
        "1,2,3\n4,5,6\n7,,8\n,,\n1,2,3\n4,5,6\n,7,8",
    ] {
        assert_eq!(read_all(text), ["1 2 3/4 5 6/7 . 8", "1 2 3/4 5 6/. 7 8"], "{text}");
        assert!(read(text).contains("2 boards"), "{text}");
    }
}

proptest! {
    #![proptest_config(cases(20_000))]

    #[test]
    fn arbitrary_text_never_panics_a_reader(text in r##"[0-9 ,/\n\t_.xX:;\[\]{}"é×A-Do#|<>=→-]{0,40}"##) {
        for &game in GameKind::ALL {
            for board in boards_in(game, &text).into_iter().flatten() {
                prop_assert!(board.size().0 >= 2);
            }
        }
    }
}
