//! What counts against a win, and for a streak.

use super::*;
use crate::model::messages::results::why_it_does_not_count;
use crate::model::mode::Level;

fn bump(browser: &Browser, tab: &mut GameTab) {
    let play = &tab.attempt().play;
    let blocked = (0..).map(Input::Piece).find(|input| play.press(None, *input).is_err());
    browser.act(tab, Action::Press(blocked.unwrap()));
}

fn stars_of_a_win(browser: &Browser, tab: &mut GameTab) -> Option<usize> {
    browser.play(tab, usize::MAX);
    tab.attempt().score().map(|score| score.stars())
}

#[test]
fn a_bump_outlasts_a_reload_and_not_a_restart() {
    let browser = Browser::default();
    bump(&browser, &mut browser.open(&level(1)));
    let mut tab = browser.open(&level(1));
    assert_eq!(tab.attempt().bumps, 1);
    browser.play(&mut tab, 1);
    bump(&browser, &mut tab);
    browser.restart(&mut tab);
    assert_eq!(browser.open(&level(1)).attempt().bumps, 0);
    let (other, mut other_tab) = (browser.clone(), browser.open(&level(1)));
    assert_eq!(stars_of_a_win(&other, &mut other_tab), Some(3));
    browser.take_offer(&mut tab);
    assert_eq!((tab.attempt().bumps, stars_of_a_win(&browser, &mut tab)), (2, Some(2)));
}

#[test]
fn help_stays_for_the_day_and_with_every_attempt_that_was_begun_by_then() {
    let browser = Browser::default();
    let mut tab = browser.open(&level(1));
    browser.play(&mut tab, 1);
    browser.restart(&mut tab);
    browser.watch(&mut browser.open(&level(1)));
    assert_eq!(stars_of_a_win(&browser, &mut tab), Some(2));

    DAYS_AFTER_MONDAY.set(1);
    browser.restart(&mut tab);
    assert_eq!(stars_of_a_win(&browser, &mut tab), Some(3));
    let mut games = tab.earlier_games(&browser.record());
    tab.resume(&mut browser.0.borrow_mut(), games.pop().unwrap(), now());
    assert_eq!((moves(&tab), stars_of_a_win(&browser, &mut tab)), (1, Some(2)));
}

#[test]
fn help_that_is_asked_for_again_on_the_next_day_counts_on_that_day() {
    let browser = Browser::default();
    let mut tab = browser.open(&level(1));
    browser.play(&mut tab, 1);
    browser.watch(&mut tab);
    DAYS_AFTER_MONDAY.set(1);
    browser.watch(&mut tab);
    assert_eq!(tab.attempt().help_count().solutions, 1);
    browser.restart(&mut tab);
    assert_eq!(stars_of_a_win(&browser, &mut tab), Some(2));
}

#[test]
fn help_on_another_device_costs_its_star_too() {
    let (here, there) = (Browser::default(), Browser::default());
    let mut tab = here.open(&daily());
    here.play(&mut tab, 1);
    there.watch(&mut there.open(&daily()));
    here.import(&there.export());
    assert_eq!(stars_of_a_win(&here, &mut tab), Some(2));
}

#[test]
fn a_game_of_someone_elses_moves_earns_nothing_even_after_a_reload() {
    let in_a_pack =
        Mode::Level(Level { pack: "abc".into(), name: "Pack".into(), number: 1, count: 1 });
    let of_a_pack = fresh(in_a_pack, Puzzle::clone(dealt(9).play.puzzle()));
    for start in [daily(), level(1), of_a_pack, dealt(0)] {
        let browser = Browser::default();
        browser.arrive(Attempt { is_borrowed: true, ..tapped(&start, 17) }, Arrival::Played);
        let mut tab = browser.open(&start);
        assert_eq!((moves(&tab), stars_of_a_win(&browser, &mut tab)), (17, None));
        assert!(why_it_does_not_count(tab.attempt()).unwrap().text.contains("moves from a link"));
        assert!(
            browser.record().entries().all(|entry| !entry.is_a_result())
                && browser.log().is_empty()
        );
        browser.restart(&mut tab);
        assert_eq!(stars_of_a_win(&browser, &mut tab), Some(3));
    }
}

#[test]
fn a_streak_needs_a_move_on_the_day_and_a_win_by_the_next_whatever_is_reloaded_or_restarted() {
    for (opened, moves_made, won, words) in [
        (0, 1, 0, None),
        (0, 1, 1, None),
        (-1, 1, 0, None),
        (0, 0, 1, Some("not play it on its day")),
        (-1, 1, -1, Some("not play it on its day")),
        (-1, 1, 1, Some("not play it on its day")),
        (0, 1, 2, Some("more than a day late")),
    ] {
        for (reloads, restarts) in [(false, false), (true, false), (false, true), (true, true)] {
            let browser = Browser::default();
            DAYS_AFTER_MONDAY.set(opened);
            let mut tab = browser.open(&daily());
            browser.play(&mut tab, moves_made);
            DAYS_AFTER_MONDAY.set(won);
            if restarts {
                browser.restart(&mut tab);
            }
            if reloads {
                tab = browser.open(&daily());
            }
            browser.play(&mut tab, usize::MAX);
            assert_eq!(browser.result().unwrap().on_the_day, words.is_none());
            let why = why_it_does_not_count(browser.open(&daily()).attempt());
            assert!(
                why.is_some() == words.is_some()
                    && why.zip(words).is_none_or(|(why, it)| why.text.contains(it))
            );
        }
    }
}

#[test]
fn the_manual_has_the_rule_of_streaks_in_the_same_words() {
    let manual = include_str!("../../../docs/playing.md").replace('\n', " ");
    assert!(manual.contains(crate::model::messages::results::STREAK_RULE.english()));
}
