//! The file that carries a record to another browser.

use super::*;

const FORMAT_2: &str = include_str!("../../../end2end/samples/results-2.json");
const FORMAT_3: &str = include_str!("../../../end2end/samples/results-3.json");

fn said_of(text: &str) -> String {
    Browser::default().import(text)
}

#[test]
fn a_file_carries_the_whole_record_and_an_import_says_what_it_changed() {
    let there = Browser::default();
    there.play(&mut there.open(&level(1)), usize::MAX);
    there.play(&mut there.open(&daily()), usize::MAX);
    let mut tab = there.open(&level(2));
    there.play(&mut tab, 2);
    there.watch(&mut tab);

    let here = Browser::default();
    assert_eq!(here.import(&there.export()), "Imported 2 results and 1 game under way.");
    assert_eq!(here.record(), there.record());
    let mut tab = here.open(&level(2));
    assert_eq!((moves(&tab), tab.attempt().help_count().solutions), (2, 1));

    here.play(&mut tab, usize::MAX);
    let record = here.record();
    assert!(here.import(&there.export()).starts_with("Nothing has changed"));
    assert_eq!(here.record(), record);
    assert_eq!(there.import(&here.export()), "Imported 1 result.");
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
        files.iter().for_each(|text| assert_eq!(browser.import(text), "Imported 1 result."));
        assert_eq!(browser.result().map(|it| (it.stars(), it.on_the_day)), Some((3, true)));
    }
}

#[test]
fn files_of_released_formats_open_however_they_are_laid_out() {
    let of_format_3 =
        "Imported 1 result, 9 games under way, 3 settings and 4 boards for the Studio.";
    for (file, news) in
        [(FORMAT_2, "Imported 2 results and 1 game under way."), (FORMAT_3, of_format_3)]
    {
        let sorted_and_indented =
            format!("{:#}", serde_json::from_str::<serde_json::Value>(file).unwrap());
        assert_eq!([said_of(file), said_of(&sorted_and_indented)], [news; 2]);
    }
}

#[test]
fn a_damaged_item_costs_no_other() {
    assert_eq!(
        said_of(&FORMAT_2.replacen(r#""code":"B"#, r#""code":"?"#, 1)),
        "Imported 2 results. 1 could not be read or stored."
    );
}

#[test]
fn a_later_file_of_format_2_replaces_the_game_that_it_continues() {
    let mut file: serde_json::Value = serde_json::from_str(FORMAT_2).unwrap();
    file["games"][0][1]["saved_at"] = 1_798_319_400_000_u64.into();
    file["games"][0][1]["millis"] = 9_000.into();
    let browser = Browser::default();
    for text in [FORMAT_2, &file.to_string(), FORMAT_2] {
        browser.import(text);
    }
    let record = browser.record();
    let saves =
        crate::model::record::games::SavedGames::of(&record, GamePage::Game(GameKind::Tiles));
    assert_eq!(saves.all.iter().map(|save| save.millis).collect::<Vec<_>>(), [9_000]);
}

#[test]
fn a_wrong_file_is_refused_in_a_players_words_and_changes_nothing() {
    let puzzle = serde_json::to_string(&**dealt(0).play.puzzle()).unwrap();
    let other = "This is not a file of results; choose one that “Export results” saved.";
    for (text, words) in [
        ("", other),
        ("name,score\nAda,3", other),
        ("[1, 2]", other),
        (r#"{"name": "a package", "version": 2}"#, other),
        (r#"{"records": []}"#, other),
        (&puzzle, "holds puzzles"),
        (&format!(r#"{{"format":1,"name":"Mine","puzzles":[{puzzle}]}}"#), "holds puzzles"),
        (&FORMAT_2.replacen(r#""format":2"#, r#""format":4"#, 1), "newer version"),
        (&FORMAT_2[..FORMAT_2.len() / 2], "end of this file is missing"),
        (&FORMAT_2.replacen(r#""help":5}"#, "?", 1), "is damaged"),
    ] {
        let browser = Browser::default();
        let said = browser.import(text);
        assert!(said.contains(words) && browser.record().is_empty(), "{text}: {said}");
    }
}
