//! From gettext's PO files to the text of a [`Catalogue`](crate::Catalogue).

use std::path::Path;

use icu_plurals::PluralCategory::{Few, Many, One, Other, Two, Zero};
use icu_plurals::PluralRules;
use polib::message::MessageView;

use crate::catalogue::{COUNTS, key};
use crate::{CONTEXT_END, Language};

pub const TEMPLATE: &str = "unshuffle.pot";

/// A message with its translation, which has one form unless it has a plural.
#[derive(Debug, Clone)]
pub struct Entry {
    pub context: Option<String>,
    pub english: String,
    pub plural: Option<String>,
    /// None until it is translated, and while it is marked as fuzzy.
    pub forms: Vec<String>,
}

impl Entry {
    fn of(message: &dyn MessageView) -> Self {
        let forms = match message.msgstr_plural() {
            _ if !message.is_translated() || message.is_fuzzy() => Vec::new(),
            Ok(forms) => forms.clone(),
            Err(_) => message.msgstr().into_iter().map(String::from).collect(),
        };
        Self {
            context: message.msgctxt().map(String::from),
            english: message.msgid().into(),
            plural: message.msgid_plural().ok().map(String::from),
            forms,
        }
    }

    pub fn key(&self) -> u32 {
        match &self.context {
            Some(context) => key(&format!("{context}{CONTEXT_END}{}", self.english)),
            None => key(&self.english),
        }
    }
}

/// `folder` holds the catalogues. That of the pseudo-language is made from their template.
pub fn read(folder: &Path, language: Language) -> Result<Vec<Entry>, String> {
    let is_pseudo = language == Language::PSEUDO;
    let path =
        folder.join(if is_pseudo { TEMPLATE.into() } else { format!("{}.po", language.tag) });
    let file =
        polib::po_file::parse(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let mut entries: Vec<_> = file.messages().map(Entry::of).collect();
    for entry in entries.iter_mut().filter(|_| is_pseudo) {
        entry.forms =
            [&entry.english].into_iter().chain(&entry.plural).map(|it| pseudo(it)).collect();
    }
    Ok(entries)
}

/// For each count from 0, the index of its form. Forms stand in CLDR's order, from “zero” to “other”.
pub fn plural_forms(language: Language) -> Vec<usize> {
    let locale: icu_locale_core::Locale = language.tag.parse().expect("a language has a valid tag");
    let rules = PluralRules::try_new_cardinal(locale.into()).expect("CLDR has rules for any tag");
    let categories: Vec<_> = (0..COUNTS).map(|count| rules.category_for(count)).collect();
    let used: Vec<_> = [Zero, One, Two, Few, Many, Other]
        .into_iter()
        .filter(|it| categories.contains(it))
        .collect();
    categories.iter().filter_map(|category| used.iter().position(|it| it == category)).collect()
}

pub fn compile<'a>(language: Language, entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let line = |entry: &Entry| {
        let forms = entry.forms.join("\t").replace('\n', " ");
        // A name or a place such as “B3” keeps its own direction, and disturbs nothing round it.
        let forms = match language.direction {
            "rtl" => forms.replace('{', "\u{2068}{").replace('}', "}\u{2069}"),
            _ => forms,
        };
        format!("{:08x}{forms}\n", entry.key())
    };
    let mut lines: Vec<_> =
        entries.into_iter().filter(|it| !it.forms.is_empty()).map(line).collect();
    lines.sort();
    let plural_forms: String = plural_forms(language).iter().map(usize::to_string).collect();
    plural_forms + "\n" + &lines.concat()
}

fn pseudo(english: &str) -> String {
    const ACCENTED: &str = "áƀçďéƒğĥíĵķĺɱñóƥɋŕšţúʋŵẋýž";
    let mut is_in_a_place = false;
    let mut text = String::new();
    for letter in english.chars() {
        is_in_a_place = letter == '{' || is_in_a_place && letter != '}';
        let accented = ('a'..='z').zip(ACCENTED.chars()).find(|(plain, _)| *plain == letter);
        match accented.filter(|_| !is_in_a_place) {
            Some(('a' | 'e' | 'o' | 'u', accented)) => text.extend([accented; 2]),
            Some((_, accented)) => text.push(accented),
            None => text.push(letter),
        }
    }
    text
}
