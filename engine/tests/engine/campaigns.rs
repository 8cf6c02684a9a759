use std::collections::BTreeSet;
use std::ops::{ControlFlow, RangeInclusive};

use serde_json::{Value, json};
use unshuffle_engine::{Campaign, GameKind, GenerateError, Puzzle, Recipe, generate};

use crate::formats::assert_sound;

fn recipe(mut dials: Value) -> Recipe {
    dials.as_object_mut().unwrap().entry("seed").or_insert("spring".into());
    serde_json::from_value(dials).unwrap()
}

fn levels(dials: Value, count: usize, grades: RangeInclusive<u32>) -> Vec<Puzzle> {
    let campaign = Campaign::new(recipe(dials), count, grades).unwrap();
    campaign.generate(|_, _| ControlFlow::Continue(())).unwrap()
}

fn grades(levels: &[Puzzle]) -> Vec<u32> {
    levels.iter().map(|level| level.report().grade.unwrap()).collect()
}

fn board(level: &Puzzle) -> Value {
    serde_json::to_value(level.board()).unwrap()
}

#[test]
fn levels_rise_through_every_grade_vary_and_never_repeat() {
    for &game in GameKind::ALL {
        // The top grades of blocks take seconds.
        let top = if matches!(game, GameKind::Gridlock | GameKind::Klotski) { 6 } else { 10 };
        let levels = levels(json!({"game": game}), 6 * top as usize, 1..=top);
        let expected: Vec<_> = (1..=top).flat_map(|grade| [grade; 6]).collect();
        assert_eq!(grades(&levels), expected, "{game}");
        levels.iter().for_each(assert_sound);
        assert!(levels.iter().all(|level| !level.report().fallback), "{game}");
        let boards: BTreeSet<_> = levels.iter().map(|level| level.board().to_string()).collect();
        let sizes: BTreeSet<_> = levels.iter().map(|level| level.board().size()).collect();
        assert!(boards.len() == levels.len() && sizes.len() >= 3, "{game}");
    }
}

#[test]
fn with_few_levels_the_first_and_the_last_grade_are_still_met() {
    let clear = || json!({"game": "clear"});
    assert_eq!(grades(&levels(clear(), 1, 3..=8)), [3]);
    assert_eq!(grades(&levels(clear(), 4, 1..=10)), [1, 4, 7, 10]);
    assert_eq!(grades(&levels(clear(), 5, 4..=6)), [4, 4, 5, 5, 6]);
}

#[test]
fn a_levels_recipe_makes_it_alone() {
    for game in ["tiles", "clear-snakes", "mahjong", "connect"] {
        for level in levels(json!({"game": game}), 12, 1..=6) {
            let json = serde_json::to_string(level.recipe().unwrap()).unwrap();
            assert_eq!(generate(&serde_json::from_str(&json).unwrap()), Ok(level));
        }
    }
}

#[test]
fn drafts_may_be_made_in_any_order() {
    // So many levels of grade 1 that some drafts repeat.
    let campaign = Campaign::new(recipe(json!({"game": "tiles"})), 30, 1..=1).unwrap();
    let go_on = |_| ControlFlow::Continue(());
    let drafts: Vec<_> = (0..30).rev().map(|index| campaign.draft(index, go_on).unwrap()).collect();
    let mut collector = campaign.levels();
    let collect = |draft: &Puzzle| collector.next(draft.clone(), go_on).unwrap();
    let collected: Vec<_> = drafts.iter().rev().map(collect).collect();
    assert!(collected.iter().ne(drafts.iter().rev()));
    assert_eq!(collected, levels(json!({"game": "tiles"}), 30, 1..=1));
    let boards: BTreeSet<_> = collected.iter().map(|level| level.board().to_string()).collect();
    assert_eq!(boards.len(), 30);
}

#[test]
fn a_sliding_rule_first_comes_on_the_smallest_board_of_its_grade() {
    for grades in [1..=10, 7..=10] {
        let levels = levels(json!({"game": "connect"}), 100, grades);
        let mut known = BTreeSet::from(["\"none\"".to_owned()]);
        for (index, level) in levels.iter().enumerate() {
            if known.insert(board(level)["slide"].to_string()) {
                let peers = levels.iter().filter(|it| it.report().grade == level.report().grade);
                let fewest = peers.map(|it| it.solution().len()).min();
                assert!(index > 0 && fewest == Some(level.solution().len()), "level {index}");
            }
        }
        assert_eq!(known.len(), 9);
    }
}

#[test]
fn walls_and_shapes_come_on_some_levels_and_not_at_first() {
    let levels = levels(json!({"game": "clear-snakes"}), 60, 1..=10);
    let has_walls = |level: &Puzzle| board(level)["walls"] != json!([]);
    let has_shape = |level: &Puzzle| level.recipe().unwrap().shape.is_some();
    assert_eq!(levels.iter().position(has_walls), Some(12));
    assert_eq!(levels.iter().position(has_shape), Some(24));
    assert!((10..40).contains(&levels.iter().filter(|it| has_shape(it)).count()));
}

#[test]
fn tile_levels_show_every_picture_but_the_photo_that_a_player_may_lack() {
    let levels = levels(json!({"game": "tiles"}), 500, 2..=4);
    for &picture in unshuffle_engine::tiles::Picture::ALL {
        let is_shown = levels.iter().any(|level| level.picture() == Some(picture));
        assert_eq!(is_shown, picture.name() != "photo", "{picture:?}");
    }
}

#[test]
fn other_dials_hold_for_every_level() {
    for level in levels(json!({"game": "connect", "slide": "up", "width": 6}), 16, 2..=9) {
        assert!(board(&level)["slide"] == "up" && board(&level)["width"] == 6);
    }
    for level in levels(json!({"game": "clear", "obstacles": 0, "shape": "cat"}), 12, 5..=10) {
        let shape = level.recipe().unwrap().shape.as_ref().unwrap().to_string();
        assert!(board(&level)["walls"] == json!([]) && shape == "cat");
    }
}

#[test]
fn what_cannot_be_is_refused_before_any_level_is_made() {
    let clear = || json!({"game": "clear"});
    for (dials, count, (from, to), cause) in [
        (clear(), 0, (1, 10), "not 0"),
        (clear(), 5, (0, 3), "from 1 to 10, not 0"),
        (clear(), 5, (7, 3), "from grade 7 to grade 3"),
        (json!({"game": "clear", "grade": 3}), 5, (1, 10), "no grade"),
        (json!({"game": "clear", "seed": "s".repeat(199)}), 5, (1, 10), "seed is too long"),
        (json!({"game": "tiles", "width": 3, "height": 3}), 20, (1, 10), "grade 7"),
    ] {
        let reason = Campaign::new(recipe(dials), count, from..=to).unwrap_err().to_string();
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn a_grade_that_runs_out_of_boards_gives_its_share_to_the_next() {
    let levels = levels(json!({"game": "tiles"}), 120, 1..=2);
    let first_grade = grades(&levels).iter().take_while(|&&grade| grade == 1).count();
    assert!((40..60).contains(&first_grade), "{first_grade}");
    assert_eq!(grades(&levels)[first_grade..], vec![2; 120 - first_grade]);
    let boards: BTreeSet<_> = levels.iter().map(|level| level.board().to_string()).collect();
    assert_eq!(boards.len(), 120);
}

#[test]
fn it_ends_with_the_reason_rather_than_repeat_a_level() {
    let tiny = recipe(json!({"game": "tiles", "width": 2, "height": 2}));
    let made = Campaign::new(tiny, 20, 1..=1).unwrap().generate(|_, _| ControlFlow::Continue(()));
    assert!(made.unwrap_err().to_string().contains("would repeat an earlier one"));
}

#[test]
fn the_callback_hears_each_level_and_can_cancel() {
    let campaign = Campaign::new(recipe(json!({"game": "clear"})), 10, 1..=10).unwrap();
    let mut heard = BTreeSet::new();
    let made = campaign.generate(|index, _| {
        heard.insert(index);
        if index < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert!(matches!(made, Err(GenerateError::Cancelled(_))) && heard.into_iter().eq(0..=3));
}
