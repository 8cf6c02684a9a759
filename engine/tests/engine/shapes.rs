use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Value, json};
use unshuffle_engine::clear::Shape;
use unshuffle_engine::{Board, GameKind, Puzzle, Solver};

use crate::formats::assert_sound;
use crate::support::{cases, made, refusal};

/// As `[layer, row, column]`.
type Cells = BTreeSet<[usize; 3]>;

fn covered(puzzle: &Puzzle) -> Cells {
    let Board::Clear(board) = puzzle.board() else { panic!() };
    let cells = board.pieces().flat_map(|(_, piece)| &piece.cells).chain(board.walls());
    cells.map(|at| [at.layer, at.row, at.column].map(usize::from)).collect()
}

fn drawing(cells: &Cells, [depth, height, width]: [usize; 3]) -> String {
    let symbol = |cell| if cells.contains(&cell) { '#' } else { '.' };
    let row =
        |layer, row| (0..width).map(|column| symbol([layer, row, column])).collect::<String>();
    let layer = |layer| (0..height).map(|at| row(layer, at) + "\n").collect::<String>();
    (0..depth).map(layer).collect::<Vec<_>>().join("\n")
}

fn shaped(game: &str, shape: impl Into<Value>, mut dials: Value) -> Puzzle {
    (dials["game"], dials["shape"]) = (game.into(), shape.into());
    dials.as_object_mut().unwrap().entry("seed").or_insert(1.into());
    made(dials)
}

fn any_shape() -> impl Strategy<Value = (&'static str, [usize; 3], Cells)> {
    let flat =
        (prop::sample::select(&["clear", "clear-snakes"][..]), [1..=1, 3..=40, 3..=40_usize]);
    let solid = (Just("clear-3d"), [1..=12, 3..=12, 3..=12_usize]);
    prop_oneof![flat, solid].prop_flat_map(|(game, size @ [depth, height, width])| {
        let cells =
            prop::collection::vec([0..depth, 0..height, 0..width], 1..2 * depth * height * width);
        cells.prop_map(move |cells| (game, size, cells.into_iter().collect()))
    })
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_fill_of_1_covers_exactly_the_cells_of_a_file((game, size, cells) in any_shape(), seed: u32) {
        let shape = Shape::read_file(&drawing(&cells, size)).unwrap();
        let puzzle = shaped(game, shape.to_string(), json!({"fill": 1, "seed": seed}));
        assert_sound(&puzzle);
        prop_assert_eq!(puzzle.board().size(), (size[2], size[1]));
        prop_assert_eq!((covered(&puzzle), puzzle.report().fallback), (cells, false));
    }

    #[test]
    fn no_dial_puts_anything_outside_the_shape(
        (game, size, cells) in any_shape(), dials in 0..4_usize, grade in 1..=10,
    ) {
        let shape = Shape::read_file(&drawing(&cells, size)).unwrap();
        let mut recipe = [
            json!({"fill": 0.6}),
            json!({"stars": 2, "max_attempts": 9}),
            json!({"grade": grade, "max_attempts": 15}),
            if game == "clear-3d" { json!({"max_length": 3}) } else { json!({"obstacles": 2}) },
        ][dials].clone();
        (recipe["game"], recipe["shape"], recipe["seed"]) = (game.into(), json!(shape), 1.into());
        if let Ok(puzzle) = unshuffle_engine::generate(&serde_json::from_value(recipe).unwrap()) {
            assert_sound(&puzzle);
            prop_assert!(covered(&puzzle).is_subset(&cells));
            let solved = Solver::default().solve(puzzle.board()).report;
            prop_assert_eq!(solved.chain_depth, puzzle.report().chain_depth);
        }
    }
}

#[test]
fn the_built_in_shapes_are_many_different_and_the_same_under_every_seed() {
    for (game, least) in
        [(GameKind::Clear, 20), (GameKind::ClearSnakes, 20), (GameKind::Clear3d, 6)]
    {
        let cells = |name: &&str| {
            let [one, other] = [1, 2].map(|seed| shaped(game.name(), *name, json!({"seed": seed})));
            assert_sound(&one);
            assert!(!one.report().fallback && covered(&one) == covered(&other), "{name}");
            covered(&one)
        };
        let different: BTreeSet<_> = Shape::names(game).iter().map(cells).collect();
        assert!(different.len() >= least && different.len() == Shape::names(game).len());
    }
    assert!(Shape::names(GameKind::Mahjong).is_empty());
}

#[test]
fn a_built_in_shape_is_drawn_as_large_as_the_size_allows_and_keeps_its_symmetry() {
    for side in [9, 16, 27, 40] {
        let puzzle = shaped("clear", "heart", json!({"width": side, "height": side}));
        let cells = covered(&puzzle);
        assert_eq!(puzzle.board().size(), (side, side));
        assert!(cells.iter().all(|&[_, row, column]| cells.contains(&[0, row, side - 1 - column])));
        assert!((55..75).contains(&(100 * cells.len() / (side * side))), "{side}");
    }
}

#[test]
fn the_largest_boards_can_be_solid() {
    for (recipe, cells) in [
        (json!({"game": "clear", "width": 40, "height": 40, "max_length": 1}), 1_600),
        (json!({"game": "clear", "width": 40, "height": 40, "stars": 5}), 1_600),
        (json!({"game": "clear-snakes", "width": 40, "height": 40, "obstacles": 30}), 1_600),
        (json!({"game": "clear-3d", "width": 12, "height": 12, "depth": 12}), 1_728),
    ] {
        let mut recipe = recipe;
        (recipe["fill"], recipe["seed"]) = (1.into(), 1.into());
        let puzzle = made(recipe);
        assert_sound(&puzzle);
        assert_eq!((covered(&puzzle).len(), puzzle.report().fallback), (cells, false));
    }
}

#[test]
fn every_cell_of_the_widest_board_has_a_name_of_its_own() {
    let names: BTreeSet<_> = (0..40).map(unshuffle_engine::column_name).collect();
    assert_eq!(names.len(), 40);
}

#[test]
fn a_bad_file_is_refused_with_its_row() {
    let wide = "#".repeat(41);
    let tall = "###\n".repeat(41);
    let deep = "###\n\n".repeat(13);
    let broad_layers = format!("{0}\n\n{0}", "#".repeat(13));
    for (text, cause) in [
        ("", "it is empty: row 1"),
        ("...\n...\n", "no # from row 1 to row 2"),
        ("\n###\n###\n##\n", "row 4 has 2 cells, but row 2 has 3"),
        ("###\n#x#\n", "row 2 holds 'x'"),
        (&wide, "row 1 has 41 cells"),
        (&tall, "row 41 is too many"),
        ("###\n###\n\n###\n", "begins at row 4 has 1 rows"),
        (&deep, "row 25 begins a layer too many"),
        (&broad_layers, "before row 3"),
    ] {
        let reason = Shape::read_file(text).unwrap_err().to_string();
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn spaces_and_line_ends_round_a_drawing_do_not_matter() {
    let plain = Shape::read_file(".#.\n###").unwrap();
    assert_eq!(Shape::read_file("\r\n  .#. \r\n\t###\r\n\r\n\r\n"), Ok(plain));
}

#[test]
fn a_shape_that_does_not_suit_the_game_or_the_size_is_refused() {
    let long = "#".repeat(13);
    for (game, shape, width, cause) in [
        ("clear", "ball", None, "only clear-3d"),
        ("clear-3d", &long, None, "row 1 is past the 12 cells"),
        ("clear", "#####/#####", Some(4), "larger than the size"),
    ] {
        let reason = refusal(json!({"game": game, "shape": shape, "width": width, "seed": 1}));
        assert!(reason.contains(cause), "{reason}");
    }
    assert!("hart".parse::<Shape>().unwrap_err().to_string().contains("one of heart"));
}
