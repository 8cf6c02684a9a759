use std::path::Path;

use serde_json::json;
use unshuffle_engine::connect::Slide;
use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{Board, GameKind, Outcome, Solver, generate};

use crate::measure::{check, generated, show, spread, table, timed};

pub fn turtle_deals(data: &Path) {
    let turtle: Layout = "turtle".parse().unwrap();
    let places =
        turtle.places().iter().map(|&at| <[u8; 3]>::from(at).map(|it| it.to_string()).to_vec());
    assert_eq!(places.collect::<Vec<_>>(), table(data, "turtle.tsv"));
    let solve = |row: &Vec<String>| {
        let board = Board::parse(GameKind::Mahjong, &row[1]).unwrap();
        let (answer, time) = timed(|| Solver::default().solve(&board));
        assert_ne!(answer.status, Outcome::GaveUp);
        check(&board, &answer, (row[0] == "yes").then_some(72));
        time
    };
    let times: Vec<_> = table(data, "turtle-deals.tsv").iter().map(solve).collect();
    let total: std::time::Duration = times.iter().sum();
    show(&format!("{} deals", times.len()), format!("{total:.2?} in all; {}", spread(times)));
    tall_stacks(data);
}

/// A layout of tall stacks, on which the budget has to bound the time.
fn tall_stacks(data: &Path) {
    let text = std::fs::read_to_string(data.join("hard/mahjong-tall.json")).unwrap();
    let board = Board::from_json(GameKind::Mahjong, &serde_json::from_str(&text).unwrap()).unwrap();
    let (answer, time) = timed(|| Solver::default().solve(&board));
    show("400 tiles in tall stacks", format!("{time:.2?}, {}", answer.status));
}

pub fn layouts(data: &Path) {
    let rows = table(data, "layouts/expected.tsv");
    for row in &rows {
        let path = data.join("layouts").join(&row[0]);
        let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
        let found = Layout::read_file(&text, path.file_stem().unwrap().to_str().unwrap()).unwrap();
        let (_, layout) = found.into_iter().find(|(name, _)| *name == row[1]).expect(&row[1]);
        let recipe = json!({"game": "mahjong", "seed": "1", "layout": layout.unwrap()});
        let puzzle = generate(&serde_json::from_value(recipe).unwrap()).unwrap();
        let Board::Mahjong(board) = puzzle.board() else { unreachable!() };
        let layers = board.tiles().map(|(_, tile)| usize::from(tile.at.layer) + 1).max().unwrap();
        let free = board.tiles().filter(|&(index, _)| board.is_free(index)).count();
        assert_eq!(
            [board.tiles().count(), layers, free].map(|it| it.to_string()),
            row[2..5],
            "{row:?}"
        );
    }
    show("layouts that match", rows.len());
}

pub fn generate_and_solve(_: &Path) {
    generated("Turtle", json!({"game": "mahjong"}), 1_000);
    for slide in Slide::ALL {
        let recipe = json!({"game": "connect", "width": 18, "height": 10, "slide": slide});
        let deals = generated(&format!("Connect 18×10, {slide}"), recipe, 100);
        let solve = |board: &Board| {
            let (answer, time) = timed(|| Solver::default().solve(board));
            check(board, &answer, Some(90));
            time
        };
        show("  solved afresh", spread(deals.iter().map(|deal| solve(deal.board())).collect()));
    }
}
