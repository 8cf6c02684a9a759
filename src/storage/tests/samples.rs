//! What released builds stored, as the browser gave it.

use super::studio::Database;
use super::*;
use crate::model::statistics::Statistics;
use crate::model::studio::draft::Draft;
use crate::storage::drafts::DraftTab;
use crate::storage::settings::{self, Setting};
use crate::storage::transfer::{self, Unstored};
use crate::storage::{played, results};

const FORMAT_1: &str = include_str!("../../../end2end/samples/storage-1-every-key.json");
const FORMAT_2: &str = include_str!("../../../end2end/samples/storage-2.json");

/// Each sample holds the same evening's work.
fn samples() -> [(Browser, Database); 2] {
    let browser = |entries| Browser { entries: RefCell::new(entries), ..Browser::default() };
    let mut parts: BTreeMap<String, BTreeMap<String, String>> =
        serde_json::from_str(FORMAT_2).unwrap();
    let mut part = |name| parts.remove(name).unwrap();
    [
        (browser(serde_json::from_str(FORMAT_1).unwrap()), Database::default()),
        (browser(part("local")), Database(part("database"))),
    ]
}

#[test]
fn every_saved_game_opens_with_its_steps_mode_and_help() {
    let expected = [
        "classic free: 2 moves, more to redo, 0 help",
        "tiles free: 1 moves, a photo, 0 help",
        "gridlock challenge: 1 moves, 6 help",
        "gridlock daily: 6 moves, won, 6 help",
        "gridlock free: 0 moves, 0 help",
        "klotski free: 1 moves, 1 help",
        "clear level: 1 moves, 1 help",
        "clear level: 5 moves, won, 5 help",
        "clear-3d free: 1 moves, 1 help",
        "clear-snakes free: 1 moves, 1 help",
        "mahjong free: 1 moves, 2 help",
        "connect daily: 2 moves, 2 help",
    ];
    for (browser, _) in samples() {
        let mut found = Vec::new();
        for page in GamePage::all() {
            let starter = page.starter();
            let shown = Attempt::new(0, Setup::free(page, &starter), Play::new(starter));
            for game in GameTab::new(shown.clone()).earlier_games(&browser) {
                let copy = browser.clone();
                let mut tab = GameTab::new(shown.clone());
                tab.resume(&copy, game, copy.now());
                found.push(described(tab.attempt()));
            }
        }
        assert_eq!(found, expected);
    }
}

fn described(Attempt { setup, play, help, .. }: &Attempt) -> String {
    let mode = match setup.mode {
        Mode::Free => "free",
        Mode::Level(_) => "level",
        Mode::Daily(_) => "daily",
        Mode::Challenge(_) => "challenge",
        Mode::Campaign(_) => "campaign",
    };
    let notes = [
        (play.can_redo(), "more to redo, "),
        (play.is_won(), "won, "),
        (setup.photo.is_some(), "a photo, "),
    ];
    let notes: String = notes.iter().filter(|(holds, _)| *holds).map(|(_, note)| *note).collect();
    format!(
        "{} {mode}: {} moves, {notes}{} help",
        setup.page.name(),
        play.count(),
        help.count().total()
    )
}

#[test]
fn results_and_settings_open() {
    for (browser, _) in samples() {
        let records = results::records(&browser);
        let figures: Vec<_> =
            records.iter().map(|it| (it.moves, it.hints, it.on_the_day)).collect();
        assert_eq!(figures, [(6, 6, true)]);
        assert_eq!(
            [1, 2].map(|number| results::is_solved(&browser, "f9b91bbcc722", number)),
            [true, false]
        );
        assert_eq!(
            Setting::ALL.map(|setting| setting.read(&browser)),
            [false, true, true, false, true, false, false, false, false, true]
        );
    }
}

#[test]
fn the_games_of_format_1_count_in_the_statistics() {
    let [(browser, _), _] = samples();
    let counts = |browser: &Browser, game| {
        let mut dailies = results::records(browser);
        dailies.retain(|record| record.game == game);
        let statistics = Statistics::new(played::whole_log(browser, game), dailies);
        (statistics.played, statistics.wins.len(), statistics.stars())
    };
    let elsewhere = Browser::default();
    transfer::import(&elsewhere, &transfer::export(&browser, Unstored::default()));
    for browser in [&browser, &elsewhere] {
        let games = [GameKind::Gridlock, GameKind::Clear, GameKind::Tiles];
        assert_eq!(games.map(|game| counts(browser, game)), [(2, 1, 1), (2, 1, 0), (2, 0, 0)]);
        assert_eq!(results::solved_pack_level_count(browser), 1);
    }
}

#[test]
fn the_studios_form_set_drop_and_draft_open() {
    for (browser, mut database) in samples() {
        let form = settings::studio_form(&browser);
        assert_eq!(form.as_deref(), Some("game=clear&width=3&height=3&seed=kept&count=4"));
        database.take_in(&browser);
        assert_eq!(database.set().name(), "Kept");
        assert_eq!(database.seeds(), ["kept-3", "kept-2", "kept-4"]);
        database.change(database.set().undo());
        assert_eq!(database.seeds(), ["kept", "kept-3", "kept-2", "kept-4"]);
        for _ in ["when it is first read", "afterwards"] {
            let tab = DraftTab::restore(&browser, &Browser::default(), 1);
            let Some(Draft::Board(draft)) = tab.current() else { panic!("it is a board") };
            assert_eq!(
                (draft.game, draft.pieces.len(), draft.plates.len()),
                (GameKind::Klotski, 1, 1)
            );
        }
    }
}

#[test]
fn a_save_of_format_1_that_is_played_on_moves_to_format_2() {
    let [(browser, _), _] = samples();
    let counts = || ["unshuffle.game.", "unshuffle.attempt.2."].map(|it| browser.keys(it).len());
    assert_eq!(counts(), [12, 0]);
    let mut tab = browser.arrive(dealt(0), Arrival::Bare);
    browser.play(&mut tab, 1);
    assert_eq!((moves(&tab), tab.earlier_games(&browser).len()), (2, 0));
    assert_eq!(counts(), [11, 1]);
}
