//! Why the engine or the server has refused something, in the player's language.
//!
//! Both give an English clause, the same as in the shell and the API. One without numbers is a key of
//! the catalogue. One with numbers is known by the words round them.

mod of_dials;
mod of_play;

use unshuffle_words::{Language, Phrase, REASON, find, language, t};

use super::words::{label_of, sentence, sentences};
use of_dials::OF_DIALS;
use of_play::OF_PLAY;

/// A clause that the catalogue lacks stays English, and follows `first_line`.
pub fn reason(first_line: &str, clause: &str) -> String {
    among(&[OF_PLAY], first_line, clause)
}

/// The same, where nothing more is known of it.
pub fn failure(clause: &str) -> String {
    reason(t!("That did not work."), clause)
}

/// The same for the Studio and the solvers, so that a game's page need not download their reasons.
pub fn reason_of_dials(first_line: &str, clause: &str) -> String {
    among(&[OF_PLAY, OF_DIALS], first_line, clause)
}

fn among(known: &[&[Phrase]], first_line: &str, clause: &str) -> String {
    if language() == Language::ENGLISH {
        return sentence(clause);
    }
    if let Some(whole) = translated(known, clause) {
        return sentence(&whole);
    }
    let verdict_and_cause = clause.split_once(": ").and_then(|(verdict, cause)| {
        let cause = translated(known, cause).unwrap_or_else(|| cause.into());
        Some(sentences(&[&sentence(&translated(known, verdict)?), &sentence(&cause)]))
    });
    verdict_and_cause.unwrap_or_else(|| sentences(&[first_line, &sentence(clause)]))
}

fn translated(known: &[&[Phrase]], clause: &str) -> Option<String> {
    let value = |place: &str, value: &str| match place {
        "dial" if !value.contains(' ') => Some(label_of(value)),
        "names" | "value" => Some(value.into()),
        // Such as the range “7 or more”.
        _ if value.contains(' ') => translated(known, value),
        _ => Some(value.into()),
    };
    let with_places = || known.iter().copied().flatten().find_map(|it| it.refilled(clause, &value));
    find(REASON, clause).map(String::from).or_else(with_places)
}
