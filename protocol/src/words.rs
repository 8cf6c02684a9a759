//! Sentences, which the worker writes as the pages and the command line do.

pub fn capitalised(words: &str) -> String {
    let mut text = words.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Turns a clause, as errors are written, into a sentence.
pub fn sentence(clause: &str) -> String {
    let mut text = capitalised(clause);
    if !text.ends_with(['.', '!', '?']) {
        text.push('.');
    }
    text
}
