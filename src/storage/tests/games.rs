use super::*;
use crate::model::help::HelpCount;
use crate::model::record::Record;
use crate::storage::transfer;
use crate::storage::{GAMES_KEPT, results};

fn earlier_counts(browser: &Browser, tab: &GameTab) -> Vec<usize> {
    tab.earlier_games(browser).iter().map(|game| game.attempt.play.count()).collect()
}

fn record(browser: &Browser) -> Option<Record> {
    results::record(browser, monday(), GameKind::Mahjong)
}

fn watch(tab: &GameTab) -> Action {
    Action::WatchSolution(tab.attempt().play.board().clone())
}

#[test]
fn new_leaves_alone_a_board_that_another_tab_has_played() {
    let browser = Browser::default();
    let mut first = browser.open(&dealt(0));
    browser.start(&mut first, &dealt(1));
    browser.play(&mut browser.open(&dealt(1)), 3);
    browser.start(&mut first, &dealt(2));
    assert_eq!(moves(&browser.open(&dealt(1))), 3);
}

#[test]
fn an_idle_tab_does_not_roll_a_game_back() {
    let browser = Browser::default();
    let mut idle = browser.open(&daily());
    browser.play(&mut idle, 1);
    browser.play(&mut browser.open(&daily()), 3);
    idle.pass_time(5_000);
    idle.store(&browser);
    let reopened = browser.open(&daily());
    assert_eq!((moves(&reopened), earlier_counts(&browser, &reopened)), (4, vec![]));
}

#[test]
fn two_tabs_that_both_play_on_keep_a_game_each() {
    let browser = Browser::default();
    let mut first = browser.open(&daily());
    browser.play(&mut first, 1);
    browser.play(&mut browser.open(&daily()), 3);
    browser.play(&mut first, 1);
    assert_eq!((moves(&first), earlier_counts(&browser, &first)), (2, vec![4]));
}

#[test]
fn a_daily_that_was_begun_keeps_its_board_when_its_date_is_dealt_another() {
    let redealt = fresh(Mode::Daily(monday()), Puzzle::clone(dealt(0).play.puzzle()));
    for (count, expected) in [(0, &redealt), (2, &daily())] {
        let browser = Browser::default();
        browser.play(&mut browser.open(&daily()), count);
        let tab = browser.open(&redealt);
        assert_eq!(tab.attempt().play.puzzle().code(), expected.play.puzzle().code());
        assert_eq!(moves(&tab), count);
    }
}

#[test]
fn a_tap_before_the_wasm_yields_to_the_daily_under_way() {
    let browser = Browser::default();
    browser.play(&mut browser.open(&daily()), 5);
    let tab = browser.arrive(tapped(&daily(), 1), Arrival::Played);
    assert_eq!((moves(&tab), earlier_counts(&browser, &tab)), (5, vec![1]));
    assert_eq!(moves(&browser.open(&daily())), 5);
}

#[test]
fn steps_in_an_address_of_free_play_win_and_the_saved_game_is_offered() {
    let browser = Browser::default();
    browser.play(&mut browser.open(&dealt(0)), 5);
    let mut tab = browser.arrive(tapped(&dealt(0), 1), Arrival::Played);
    assert_eq!(moves(&tab), 1);
    browser.take_offer(&mut tab);
    assert_eq!(moves(&tab), 5);
}

#[test]
fn restarts_push_out_neither_a_daily_nor_another_game_under_way() {
    let browser = Browser::default();
    browser.play(&mut browser.open(&daily()), 2);
    browser.play(&mut browser.open(&dealt(0)), 3);
    let mut tab = browser.open(&dealt(1));
    for _ in 0..2 * GAMES_KEPT {
        browser.play(&mut tab, 1);
        browser.restart(&mut tab);
    }
    assert_eq!([daily(), dealt(0)].map(|start| moves(&browser.open(&start))), [2, 3]);
    assert!(tab.earlier_games(&browser).len() <= GAMES_KEPT + 2);
}

#[test]
fn free_games_beyond_the_limit_go_with_their_help_and_a_daily_stays() {
    let browser = Browser::default();
    let mut tab = browser.open(&daily());
    for seed in 0..=GAMES_KEPT + 1 {
        let help = watch(&tab);
        browser.act(&mut tab, help);
        browser.play(&mut tab, 1);
        browser.start(&mut tab, &dealt(seed));
    }
    let kept = [daily(), dealt(0), dealt(1)].map(|start| browser.open(&start));
    assert_eq!(
        kept.map(|tab| (moves(&tab), tab.attempt().help.count().total())),
        [(1, 1), (0, 0), (1, 1)]
    );
}

#[test]
fn untouched_boards_do_not_take_the_place_of_the_last_game() {
    let browser = Browser::default();
    let mut tab = browser.open(&dealt(0));
    browser.play(&mut tab, 2);
    browser.restart(&mut tab);
    browser.restart(&mut tab);
    browser.start(&mut tab, &dealt(1));
    browser.start(&mut tab, &dealt(2));
    assert_eq!(earlier_counts(&browser, &tab), [2]);
    browser.take_offer(&mut tab);
    assert_eq!(moves(&tab), 2);
}

#[test]
fn what_could_not_be_stored_is_reported_and_stored_once_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.open(&daily());
    browser.set_full(true);
    browser.play(&mut tab, usize::MAX);
    assert!(!tab.is_result_saved() && record(&browser).is_none());
    browser.start(&mut tab, &dealt(0));
    assert!(!tab.are_earlier_games_saved());
    assert_eq!(tab.unstored().records.len(), 1);

    browser.set_full(false);
    tab.store(&browser);
    assert!(tab.is_game_saved() && tab.are_earlier_games_saved());
    assert_eq!(record(&browser).unwrap().stars(), 3);
}

#[test]
fn a_result_that_found_room_is_not_called_lost() {
    let browser = Browser::default();
    let mut tab = browser.open(&daily());
    let moves_to_win = way_to_win(tab.attempt()).len();
    browser.play(&mut tab, moves_to_win - 1);
    browser.writes_left.set(Some(1));
    browser.play(&mut tab, 1);
    assert!(tab.is_result_saved() && !tab.is_game_saved() && record(&browser).is_some());
}

#[test]
fn the_last_game_comes_back_with_its_help_when_nothing_can_be_stored() {
    let browser = Browser::default();
    browser.set_full(true);
    let mut tab = browser.open(&dealt(0));
    browser.play(&mut tab, 2);
    browser.restart(&mut tab);
    let help = watch(&tab);
    browser.act(&mut tab, help);
    browser.start(&mut tab, &dealt(1));
    browser.take_offer(&mut tab);
    assert_eq!((moves(&tab), tab.attempt().help.count().solutions), (2, 1));
}

#[test]
fn help_in_a_second_tab_costs_the_first_its_star() {
    let browser = Browser::default();
    let mut first = browser.open(&daily());
    browser.play(&mut first, 1);
    let mut second = browser.open(&daily());
    let help = watch(&second);
    browser.act(&mut second, help);
    browser.play(&mut first, usize::MAX);
    let record = record(&browser).unwrap();
    assert_eq!((record.stars(), record.help().solutions), (2, 1));
}

#[test]
fn an_import_keeps_the_better_result_whichever_came_first() {
    let file = |hints: u32, on_the_day: bool| {
        let record = format!(
            r#"{{"day":"2026-12-21","game":"mahjong","moves":18,"par":null,"seconds":9,"hints":{hints},"bumps":0,"shuffles":0,"on_the_day":{on_the_day}}}"#
        );
        format!(r#"{{"format":1,"records":[{record}]}}"#)
    };
    for files in [[file(0, false), file(9, true)], [file(9, true), file(0, false)]] {
        let browser = Browser::default();
        for text in files {
            assert_eq!(transfer::import(&browser, &text).text, "Imported 1 result.");
        }
        assert_eq!(record(&browser).map(|it| (it.stars(), it.on_the_day)), Some((3, true)));
    }
}

#[test]
fn the_help_of_an_imported_result_stays_with_its_daily() {
    let (here, there) = (Browser::default(), Browser::default());
    let mut tab = there.open(&daily());
    let help = watch(&tab);
    there.act(&mut tab, help);
    there.play(&mut tab, usize::MAX);
    transfer::import(&here, &transfer::export(&there, <_>::default()));
    let help = here.open(&daily()).attempt().help.count();
    assert_eq!(help, HelpCount { solutions: 1, ..HelpCount::default() });
}

#[test]
fn a_clock_that_is_set_back_does_not_reorder_games() {
    let browser = Browser::default();
    browser.ticks.set(1_000);
    browser.play(&mut browser.open(&dealt(0)), 1);
    browser.ticks.set(0);
    browser.play(&mut browser.open(&dealt(1)), 2);
    assert_eq!(moves(&browser.arrive(dealt(2), Arrival::Bare)), 2);
}

#[test]
fn a_daily_catches_up_with_its_newest_attempt_and_free_play_does_not() {
    let browser = Browser::default();
    for (start, expected) in [(daily(), 2), (dealt(0), 0)] {
        let mut idle = browser.open(&start);
        let mut other = browser.open(&start);
        browser.play(&mut other, 5);
        browser.restart(&mut other);
        browser.play(&mut other, 2);
        idle.catch_up(&browser, browser.now());
        assert_eq!(moves(&idle), expected);
        assert!(
            !idle.catch_up(&browser, browser.now()) && !other.catch_up(&browser, browser.now())
        );
    }
}

#[test]
fn a_daily_under_way_is_one_game_by_its_address_and_by_a_link() {
    let browser = Browser::default();
    let mut linked = daily();
    linked.setup.mode = Mode::Free;
    browser.play(&mut browser.open(&linked), 2);
    browser.play(&mut browser.open(&daily()), 1);
    assert_eq!(moves(&browser.arrive(tapped(&linked, 1), Arrival::Played)), 3);
    linked.setup.daily = None;
    assert_eq!(moves(&browser.open(&linked)), 0);
}
