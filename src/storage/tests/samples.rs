//! What released builds stored, as the browser gave it.

use super::studio::Studio;
use super::*;
use crate::model::record::Part;
use crate::model::statistics::Statistics;
use crate::model::studio::draft::Draft;
use crate::storage::drafts::DraftTab;
use crate::storage::settings::{self, Setting};

const FORMAT_1: &str = include_str!("../../../end2end/samples/storage-1-every-key.json");
const FORMAT_2: &str = include_str!("../../../end2end/samples/storage-2.json");
const FORMAT_3: &str = include_str!("../../../end2end/samples/storage-3.json");

/// The small storage and the database. Each sample holds the same evening's work.
fn stored() -> [(Texts, Texts); 3] {
    let both = |json| {
        let mut parts: BTreeMap<String, _> = serde_json::from_str(json).unwrap();
        let mut part = |name| Texts::of(parts.remove(name).unwrap());
        (part("local"), part("database"))
    };
    let first = (Texts::of(serde_json::from_str(FORMAT_1).unwrap()), Texts::default());
    [first, both(FORMAT_2), both(FORMAT_3)]
}

/// Once a page has opened them, and with their small storage.
fn samples() -> [(Browser, Texts); 3] {
    stored().map(|(small, database)| {
        database.take_in_earlier_formats(&small);
        (Browser::with(database.record()), small)
    })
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
            for game in GameTab::new(shown.clone()).earlier_games(&browser.record()) {
                let copy = browser.clone();
                let mut tab = GameTab::new(shown.clone());
                tab.resume(&mut copy.0.borrow_mut(), game, now());
                found.push(described(tab.attempt()));
            }
        }
        assert_eq!(found, expected);
    }
}

fn described(attempt: &Attempt) -> String {
    let Attempt { setup, play, .. } = attempt;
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
        attempt.help_count().total()
    )
}

#[test]
fn results_and_settings_open() {
    for (browser, _) in samples() {
        let record = browser.record();
        let figures: Vec<_> =
            record.dailies().iter().map(|it| (it.moves, it.hints, it.on_the_day)).collect();
        assert_eq!(figures, [(6, 6, true)]);
        assert_eq!([1, 2].map(|number| record.is_solved("f9b91bbcc722", number)), [true, false]);
        assert_eq!(
            Setting::ALL.map(|setting| setting.read(&record)),
            [false, true, true, false, true, false, false, false, false, true, false, false, true]
        );
    }
}

#[test]
fn the_games_of_format_1_count_in_the_statistics() {
    let [(browser, _), ..] = samples();
    let counts = |browser: &Browser, game| {
        let mut dailies = browser.record().dailies();
        dailies.retain(|record| record.game == game);
        let statistics = Statistics::new(&browser.record().log(game), dailies);
        (statistics.played, statistics.wins.len(), statistics.stars())
    };
    let elsewhere = Browser::default();
    elsewhere.import(&browser.export());
    for browser in [&browser, &elsewhere] {
        let games = [GameKind::Gridlock, GameKind::Clear, GameKind::Tiles];
        assert_eq!(games.map(|game| counts(browser, game)), [(2, 1, 1), (2, 1, 0), (2, 0, 0)]);
        assert_eq!(browser.record().entries_of(Part::PackLevels).count(), 1);
    }
}

#[test]
fn the_studios_form_set_drop_and_draft_open() {
    for (browser, small) in samples() {
        let form = settings::studio_form(&small);
        assert_eq!(form.as_deref(), Some("game=clear&width=3&height=3&seed=kept&count=4"));
        let mut studio = Studio(browser.0.into_inner());
        assert_eq!(studio.set().name(), "Kept");
        assert_eq!(studio.seeds(), ["kept-3", "kept-2", "kept-4"]);
        studio.change(studio.set().undo());
        assert_eq!(studio.seeds(), ["kept", "kept-3", "kept-2", "kept-4"]);
        for _ in ["when it is first read", "afterwards"] {
            let tab = DraftTab::restore(&small, &Texts::default(), 1);
            let Some(Draft::Board(draft)) = tab.current() else { panic!("it is a board") };
            assert_eq!(
                (draft.game, draft.pieces.len(), draft.plates.len()),
                (GameKind::Klotski, 1, 1)
            );
        }
    }
}

#[test]
fn old_keys_go_only_once_the_database_has_the_record_and_a_second_run_changes_nothing() {
    for (small, database) in stored() {
        let before = small.clone();
        database.is_full.set(true);
        database.take_in_earlier_formats(&small);
        assert_eq!(small.all_keys(), before.all_keys());

        database.is_full.set(false);
        database.take_in_earlier_formats(&small);
        let is_its_own = |key: &String| {
            ["photo.", "studio.1.form", "studio.2.form", "draft"].iter().any(|it| key.contains(it))
        };
        assert!(small.all_keys().iter().all(is_its_own), "{:?}", small.all_keys());
        assert!(database.all_keys().iter().all(|key| !key.starts_with("studio.")));
        let record = database.record();
        database.take_in_earlier_formats(&before);
        assert_eq!(database.record(), record);
    }
}

#[test]
fn logs_of_format_1_move_to_the_database_and_a_damaged_line_keeps_its_key() {
    let lines = |times: std::ops::Range<u64>, rest: &str| {
        times.map(|at| format!("{{\"begun_at\":{at},{rest}}}")).collect::<Vec<_>>().join("\n")
    };
    let (small, database) = (Texts::default(), Texts::default());
    let win = r#""level":1,"win":{"moves":3,"par":null,"seconds":2,"help":0}"#;
    small.set_text("unshuffle.played.1.clear-3d.0", &lines(0..500, win)).unwrap();
    small.set_text("unshuffle.played.1.clear.0", &(lines(0..2, win) + "\n{damaged")).unwrap();
    small
        .set_text("unshuffle.solves.1.0", &lines(0..70, r#""side":4,"millis":9,"moves":9"#))
        .unwrap();
    database.take_in_earlier_formats(&small);
    let record = database.record();
    let sizes = [GameKind::Clear3d, GameKind::Clear].map(|game| record.log(game).len());
    assert_eq!((sizes, record.solves().len()), ([500, 2], 70));
    assert_eq!(small.all_keys(), ["unshuffle.played.1.clear.0"]);
}
