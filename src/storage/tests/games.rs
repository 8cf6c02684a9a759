use super::*;
use crate::model::record::games::GAMES_KEPT;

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
    idle.write_time(&mut browser.0.borrow_mut());
    let reopened = browser.open(&daily());
    assert_eq!((moves(&reopened), browser.earlier(&reopened)), (4, vec![]));
}

#[test]
fn two_tabs_that_both_play_on_keep_a_game_each() {
    let browser = Browser::default();
    let mut first = browser.open(&daily());
    browser.play(&mut first, 1);
    browser.play(&mut browser.open(&daily()), 3);
    browser.play(&mut first, 1);
    assert_eq!((moves(&first), browser.earlier(&first)), (2, vec![4]));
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
fn a_level_that_is_cut_again_keeps_its_old_board_until_that_is_won() {
    let level = |nth| fresh(Mode::Campaign(7), Puzzle::clone(dealt(nth).play.puzzle()));
    let code = |tab: &GameTab| tab.attempt().play.puzzle().code();
    let browser = Browser::default();
    browser.play(&mut browser.open(&level(0)), 2);
    let mut tab = browser.open(&level(1));
    assert_eq!((code(&tab), moves(&tab)), (level(0).play.puzzle().code(), 2));
    browser.play(&mut tab, level(0).play.puzzle().solution().len() - 2);
    assert!(tab.attempt().play.is_won());
    assert_eq!(code(&browser.open(&level(1))), level(1).play.puzzle().code());
}

#[test]
fn a_tap_before_the_wasm_yields_to_the_daily_under_way() {
    let browser = Browser::default();
    browser.play(&mut browser.open(&daily()), 5);
    let tab = browser.arrive(tapped(&daily(), 1), Arrival::Played);
    assert_eq!((moves(&tab), browser.earlier(&tab)), (5, vec![1]));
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
    assert!(browser.earlier(&tab).len() <= GAMES_KEPT + 2);
}

#[test]
fn free_games_beyond_the_limit_go_and_a_daily_stays() {
    let browser = Browser::default();
    let mut tab = browser.open(&daily());
    for seed in 0..=GAMES_KEPT + 1 {
        browser.play(&mut tab, 1);
        browser.start(&mut tab, &dealt(seed));
    }
    let kept = [daily(), dealt(0), dealt(1)].map(|start| browser.open(&start));
    assert_eq!(kept.map(|tab| moves(&tab)), [1, 0, 1]);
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
    assert_eq!(browser.earlier(&tab), [2]);
    browser.take_offer(&mut tab);
    assert_eq!(moves(&tab), 2);
}

#[test]
fn a_clock_that_is_set_back_does_not_reorder_games() {
    let browser = Browser::default();
    TICKS.set(1_000);
    browser.play(&mut browser.open(&dealt(0)), 1);
    TICKS.set(0);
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
        idle.catch_up(&browser.record(), now());
        assert_eq!(moves(&idle), expected);
        assert!(
            !idle.catch_up(&browser.record(), now()) && !other.catch_up(&browser.record(), now())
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

#[test]
fn a_game_has_one_line_from_its_first_move_through_reloads_to_its_win() {
    let browser = Browser::default();
    let wins = || browser.log().iter().map(|played| played.win.is_some()).collect::<Vec<_>>();
    let mut tab = browser.open(&level(1));
    assert_eq!(wins(), [false; 0]);
    browser.play(&mut tab, 1);
    let mut tab = browser.open(&level(1));
    browser.play(&mut tab, 1);
    assert_eq!(wins(), [false]);
    browser.play(&mut tab, usize::MAX);
    let mut tab = browser.open(&level(1));
    assert_eq!(wins(), [true]);
    browser.restart(&mut tab);
    browser.play(&mut tab, 1);
    assert_eq!(wins(), [true, false]);
}

#[test]
fn the_next_level_goes_on_where_it_was_left() {
    let browser = Browser::default();
    browser.play(&mut browser.open(&level(2)), 3);
    let mut tab = browser.open(&level(1));
    browser.enter(&mut tab, &level(2));
    assert_eq!(moves(&tab), 3);
}

#[test]
fn what_a_closing_tab_left_in_its_journal_is_there_for_the_next() {
    use crate::storage::journal;
    let (browser, small) = (Browser::default(), Texts::default());
    browser.play(&mut browser.open(&daily()), usize::MAX);
    journal::write(&small, 1, &browser.0.borrow().unstored).unwrap();
    small.set_text("unshuffle.journal.1.2", "{damaged").unwrap();
    let left = LeftOver::gather(&small);
    assert_eq!(left.record, browser.record());
    left.clear_sources(&small);
    assert_eq!(small.all_keys(), ["unshuffle.journal.1.2"]);
}
