//! Games that two devices have played, once their records meet.

use super::*;

fn bring(from: &Browser, to: &Browser) {
    to.import(&from.export());
}

#[test]
fn of_two_games_of_a_level_the_further_opens_and_both_stay() {
    let (a, b) = (Browser::default(), Browser::default());
    b.play(&mut b.open(&level(1)), 8);
    a.play(&mut a.open(&level(1)), 1);
    bring(&a, &b);
    let mut tab = b.open(&dealt(0));
    for seed in 0..70 {
        b.play(&mut tab, 1);
        b.restart(&mut tab);
        b.start(&mut tab, &dealt(seed % 2));
    }
    let third = Browser::default();
    bring(&b, &third);
    for browser in [&b, &third] {
        let tab = browser.open(&level(1));
        let games = tab.earlier_games(&browser.record());
        let of_the_level = games.iter().filter(|it| it.attempt.setup.mode == Mode::Campaign(1));
        assert_eq!((moves(&tab), of_the_level.count(), browser.offered()), (8, 1, Some(8)));
    }
}

#[test]
fn a_level_that_was_only_opened_hides_no_game() {
    let (a, b) = (Browser::default(), Browser::default());
    a.play(&mut a.open(&level(2)), 3);
    b.enter(&mut b.open(&level(1)), &level(2));
    bring(&a, &b);
    assert_eq!(moves(&b.open(&level(2))), 3);
}

#[test]
fn a_save_replaces_the_one_that_it_continues_and_a_win_retires_it() {
    let (a, b) = (Browser::default(), Browser::default());
    let mut files = Vec::new();
    for count in [2, 2, usize::MAX] {
        a.play(&mut a.open(&level(1)), count);
        files.push(a.export());
    }
    let games = || b.earlier(&b.open(&dealt(0)));
    for file in [&files[0], &files[1], &files[0]] {
        b.import(file);
    }
    assert_eq!((games(), b.offered()), (vec![4], Some(4)));
    for file in [&files[2], &files[1]] {
        b.import(file);
    }
    assert_eq!((games(), b.offered()), (vec![18], None));
}

#[test]
fn a_game_that_two_devices_played_on_is_retired_by_either_win() {
    let (a, b) = (Browser::default(), Browser::default());
    a.play(&mut a.open(&level(1)), 2);
    bring(&a, &b);
    a.play(&mut a.open(&level(1)), usize::MAX);
    let mut tab = b.open(&level(1));
    b.play(&mut tab, 1);
    bring(&a, &b);
    assert!(b.offered().is_none() && b.open(&level(1)).attempt().play.is_won());

    // Whoever plays on all the same has a game of their own.
    b.play(&mut tab, 1);
    assert_eq!((b.offered(), moves(&b.open(&level(1))), b.log().len()), (Some(4), 4, 2));
}

#[test]
fn after_a_restart_the_front_door_offers_nothing_that_its_address_does_not_open() {
    for start in [level(1), daily(), dealt(0)] {
        let browser = Browser::default();
        let mut tab = browser.open(&start);
        browser.play(&mut tab, 5);
        let before = browser.export();
        browser.restart(&mut tab);
        browser.import(&before);
        assert_eq!((browser.offered(), moves(&browser.open(&start))), (None, 0));
        browser.play(&mut tab, 1);
        assert_eq!((browser.offered(), moves(&browser.open(&start))), (Some(1), 1));
        let abandoned = tab.earlier_games(&browser.record()).remove(0);
        tab.resume(&mut browser.0.borrow_mut(), abandoned, now());
        assert_eq!((browser.offered(), moves(&browser.open(&start))), (Some(5), 5));
    }
}

#[test]
fn undo_does_not_hand_a_level_to_another_game() {
    let (a, b) = (Browser::default(), Browser::default());
    a.play(&mut a.open(&level(1)), 2);
    let mut tab = b.open(&level(1));
    b.play(&mut tab, 3);
    bring(&a, &b);
    (0..2).for_each(|_| b.act(&mut tab, Action::Press(Input::Undo)));
    assert!(!tab.catch_up(&b.record(), now()));
    assert_eq!(moves(&b.open(&level(1))), 1);
}

#[test]
fn a_page_that_is_untouched_takes_up_the_game_that_the_copy_brings() {
    let a = Browser::default();
    a.play(&mut a.open(&dealt(1)), 4);
    for (own_moves, expected) in [(0, 4), (1, 1)] {
        let b = Browser::default();
        let mut tab = b.arrive(dealt(0), Arrival::Bare);
        b.play(&mut tab, own_moves);
        bring(&a, &b);
        tab.arrive_again(&b.record(), now());
        assert_eq!(moves(&tab), expected);
    }
}
