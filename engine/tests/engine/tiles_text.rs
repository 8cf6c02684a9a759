use proptest::prelude::*;
use unshuffle_engine::{Board, GameKind};

use crate::support::{cases, rows};

fn read(text: &str) -> String {
    Board::parse(GameKind::Tiles, text).map_or_else(|error| error.to_string(), |board| rows(&board))
}

fn read_all(text: &str) -> Vec<String> {
    let boards = Board::parse_all(GameKind::Tiles, text).into_iter();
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

proptest! {
    #![proptest_config(cases(20_000))]

    #[test]
    fn arbitrary_text_never_panics_a_reader(text in r#"[0-9 ,/\n_.xX:;\[\]{}"é×A-Do]{0,40}"#) {
        for &game in GameKind::ALL {
            for board in Board::parse_all(game, &text).into_iter().flatten() {
                prop_assert!(board.size().0 >= 2);
            }
        }
    }
}
