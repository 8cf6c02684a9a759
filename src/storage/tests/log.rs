//! The log of games, and the file that carries everything to another browser.

use super::*;
use crate::model::levels::Standing;
use crate::model::played::Played;
use crate::storage::{played, transfer};

fn level(number: usize) -> Attempt {
    let puzzle = Puzzle::clone(dealt(number).play.puzzle());
    Attempt::new(0, Setup::of_level(&puzzle, number), Play::new(puzzle))
}

fn log(browser: &Browser) -> Vec<Played> {
    played::whole_log(browser, GameKind::Mahjong)
}

fn wins(browser: &Browser) -> Vec<bool> {
    log(browser).iter().map(|played| played.win.is_some()).collect()
}

fn export(browser: &Browser) -> String {
    transfer::export(browser, <_>::default())
}

#[test]
fn a_game_has_one_line_from_its_first_move_through_reloads_to_its_win() {
    let browser = Browser::default();
    let mut tab = browser.open(&level(1));
    assert_eq!(wins(&browser), [false; 0]);
    browser.play(&mut tab, 1);
    let mut tab = browser.open(&level(1));
    browser.play(&mut tab, 1);
    assert_eq!(wins(&browser), [false]);
    browser.play(&mut tab, usize::MAX);
    let mut tab = browser.open(&level(1));
    assert_eq!(wins(&browser), [true]);
    browser.restart(&mut tab);
    browser.play(&mut tab, 1);
    assert_eq!(wins(&browser), [true, false]);
    assert_eq!(Standing::of(&log(&browser)).stars[..2], [3, 0]);
}

#[test]
fn a_friends_win_is_not_in_the_log() {
    let browser = Browser::default();
    let start = dealt(0);
    browser.arrive(tapped(&start, way_to_win(&start).len()), Arrival::Played);
    assert_eq!(log(&browser), []);
}

#[test]
fn two_tabs_keep_each_others_lines_and_a_line_that_cannot_be_read_stays() {
    let browser = Browser::default();
    let mut tabs = [browser.open(&level(1)), browser.open(&level(2))];
    tabs.iter_mut().for_each(|tab| browser.play(tab, 1));
    let key = browser.keys("unshuffle.played.").remove(0);
    browser.set_text(&key, &(browser.text(&key).unwrap() + "\n{damaged")).unwrap();
    tabs.iter_mut().for_each(|tab| browser.play(tab, usize::MAX));
    assert_eq!(Standing::of(&played::log(&browser, GameKind::Mahjong)).stars[..2], [3, 3]);
    assert!(browser.holds("{damaged"));
}

#[test]
fn stars_that_found_no_room_are_reported_and_can_be_exported() {
    let browser = Browser::default();
    let mut tab = browser.open(&level(1));
    browser.set_full(true);
    browser.play(&mut tab, usize::MAX);
    assert!(!tab.is_result_saved());
    let elsewhere = Browser::default();
    transfer::import(&elsewhere, &transfer::export(&browser, tab.unstored()));
    browser.set_full(false);
    tab.store(&browser);
    assert!(tab.is_game_saved());
    assert_eq!((wins(&browser), wins(&elsewhere)), (vec![true], vec![true]));
}

#[test]
fn the_next_level_goes_on_where_it_was_left() {
    let browser = Browser::default();
    browser.play(&mut browser.open(&level(2)), 3);
    let mut tab = browser.open(&level(1));
    let Attempt { setup, play, .. } = level(2);
    tab.enter(&browser, setup, play, browser.now());
    assert_eq!(moves(&tab), 3);
}

#[test]
fn a_file_carries_levels_dailies_and_games_under_way_and_a_second_import_changes_nothing() {
    let there = Browser::default();
    there.play(&mut there.open(&level(1)), usize::MAX);
    there.play(&mut there.open(&daily()), usize::MAX);
    let mut tab = there.open(&level(2));
    there.play(&mut tab, 2);
    there.act(&mut tab, Action::WatchSolution(level(2).play.board().clone()));

    let here = Browser::default();
    let news = transfer::import(&here, &export(&there)).text;
    assert_eq!(news, "Imported 2 results and 1 game under way.");
    assert_eq!(export(&here), export(&there));
    let mut tab = here.open(&level(2));
    assert_eq!((moves(&tab), tab.attempt().help.count().solutions), (2, 1));

    here.play(&mut tab, usize::MAX);
    let entries = here.entries.borrow().clone();
    transfer::import(&here, &export(&there));
    assert_eq!(*here.entries.borrow(), entries);
}

#[test]
fn a_file_of_format_2_opens_and_a_damaged_item_costs_no_other() {
    let file = include_str!("../../../end2end/samples/results-2.json");
    let news = |text: &str| transfer::import(&Browser::default(), text).text;
    assert_eq!(news(file), "Imported 2 results and 1 game under way.");
    assert_eq!(
        news(&file.replacen(r#""code":"B"#, r#""code":"?"#, 1)),
        "Imported 2 results; 1 could not be read or stored."
    );
    assert!(news(&file.replacen(r#""format":2"#, r#""format":3"#, 1)).contains("format 3"));
}
