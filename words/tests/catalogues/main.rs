//! The catalogues in `locales/` against the code. With `UPDATE=1`, the template is written anew.

mod template;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use template::Template;
use unshuffle_words::po::{self, Entry};
use unshuffle_words::{Catalogue, Language, t};

const FOLDER: &str = "../locales";

fn read(language: Language) -> BTreeMap<u32, Entry> {
    po::read(Path::new(FOLDER), language).unwrap().into_iter().map(|it| (it.key(), it)).collect()
}

/// Sorted, and each once.
fn places(text: &str) -> Vec<String> {
    let places: BTreeSet<_> = text.split(['{', '}']).skip(1).step_by(2).map(String::from).collect();
    places.into_iter().collect()
}

#[test]
fn the_template_holds_every_message_of_the_code_under_a_key_of_its_own() {
    let (template, path) = (Template::of(Path::new("..")), Path::new(FOLDER).join(po::TEMPLATE));
    if env::var_os("UPDATE").is_some() {
        fs::write(&path, template.to_po()).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == template.to_po(), "run this test with UPDATE=1");
    assert_eq!(read(Language::PSEUDO).len(), template.len(), "two messages have one key");
}

#[test]
fn every_language_has_every_message_with_its_places_and_plural_forms() {
    let rows = fs::read_to_string(Path::new(FOLDER).join("languages.tsv")).unwrap().lines().count();
    assert_eq!(Language::all().count(), rows, "a row of languages.tsv cannot be read");
    let (template, mut faults) = (read(Language::PSEUDO), Vec::new());
    for language in Language::all().skip(1) {
        let (entries, plural_forms) = (read(language), po::plural_forms(language));
        for (key, Entry { english, plural, .. }) in &template {
            let forms = entries.get(key).map_or(&[][..], |it| &it.forms);
            let due = plural.as_ref().map_or(1, |_| plural_forms.iter().max().unwrap() + 1);
            if forms.len() != due {
                faults.push(format!(
                    "{}: “{english}” has {} of {due} forms",
                    language.tag,
                    forms.len()
                ));
            }
            for (index, form) in forms.iter().enumerate() {
                // A form that stands for one number alone may say it in words.
                let is_for_one = plural_forms.iter().filter(|&&it| it == index).count() == 1;
                let matters =
                    |place: &String| !(plural.is_some() && is_for_one && place == "count");
                let [found, due] = [form, plural.as_ref().unwrap_or(english)]
                    .map(|text| places(text).into_iter().filter(matters).collect::<Vec<_>>());
                if found != due || form.matches('|').count() != english.matches('|').count() {
                    faults.push(format!(
                        "{}: “{form}” needs the places and the bars of “{english}”",
                        language.tag
                    ));
                }
                // Pieces and printed sheets are written as HTML.
                if form.contains(['\t', '<', '>', '"', '&']) {
                    faults.push(format!("{}: “{form}” has a tab or a mark of HTML", language.tag));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_count_takes_cldrs_form_and_what_is_missing_stays_english() {
    let forms = ["{count} ход", "{count} хода", "{count} ходов"].map(String::from).to_vec();
    let entry = Entry { context: None, english: "{count} move".into(), plural: None, forms };
    let russian = Language::of_tag("ru").unwrap();
    let text = po::compile(russian, [&entry]).leak();
    Box::leak(Box::new(Catalogue::new(russian, text))).make_current();
    let moves =
        [0, 1, 3, 11, 21, 112, 1_002].map(|count| t!("{count} move" | "{count} moves", count));
    assert_eq!(
        moves,
        ["0 ходов", "1 ход", "3 хода", "11 ходов", "21 ход", "112 ходов", "1002 хода"]
    );
    assert_eq!((t!("Undo"), &*t!("{count} star" | "{count} stars", 21)), ("Undo", "21 stars"));
}
