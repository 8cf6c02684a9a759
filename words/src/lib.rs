//! Messages in the player's language. The English in the code is the key to a gettext catalogue.
//!
//! The build turns each catalogue in `locales/` into a [`Catalogue`]'s text. A page makes its own the
//! current one once, and the server does so for each request. With none, all is English.

mod catalogue;
mod language;
#[cfg(feature = "po")]
pub mod po;

use std::fmt::{self, Display, Write};

pub use catalogue::Catalogue;
pub use language::Language;

/// Between a context and its message, as in gettext's own files.
const CONTEXT_END: char = '\u{4}';
/// The contexts of messages that reach a page as data, and not in its code.
pub const NAME: &str = "name";
pub const REASON: &str = "reason";

/// A message in the current language. One without places is a `&'static str`, and any other a `String`.
///
/// ```
/// use unshuffle_words::t;
///
/// let level = 7;
/// assert_eq!(t!("Undo"), "Undo");
/// assert_eq!(t!("a game's name" => "Clear"), "Clear");
/// assert_eq!(t!("Level {level} of {last}", level, last = 200), "Level 7 of 200");
/// assert_eq!(t!("{count} move" | "{count} moves", 1), "1 move");
/// ```
#[macro_export]
macro_rules! t {
    ($context:literal => $text:literal $($rest:tt)*) => {
        $crate::t!(@of ($crate::phrase!($context => $text)) $($rest)*)
    };
    ($text:literal $($rest:tt)*) => {
        $crate::t!(@of ($crate::phrase!($text)) $($rest)*)
    };
    (@of ($phrase:expr) $(,)?) => {
        $phrase.text()
    };
    (@of ($phrase:expr) | $plural:literal, $count:expr $(, $place:ident $(= $value:expr)?)* $(,)?) => {
        $phrase.counted(
            $plural,
            $count as usize,
            concat!($(stringify!($place), " "),*),
            &[$($crate::t!(@value $place $($value)?)),*],
        )
    };
    (@of ($phrase:expr) $(, $place:ident $(= $value:expr)?)+ $(,)?) => {
        $phrase.filled(
            concat!($(stringify!($place), " "),+),
            &[$($crate::t!(@value $place $($value)?)),+],
        )
    };
    (@value $place:ident) => { &$place };
    (@value $place:ident $value:expr) => { &$value };
}

/// A message for a constant, which is translated where it is shown.
#[macro_export]
macro_rules! phrase {
    ($context:literal => $text:literal $(,)?) => {
        $crate::Phrase(concat!($context, "\u{4}", $text))
    };
    ($text:literal $(,)?) => {
        $crate::Phrase($text)
    };
}

/// Puts the reason of a refusal into the catalogues. It stays English, as the API gives it, and a page
/// looks it up with [`find`].
#[macro_export]
macro_rules! reason {
    ($text:literal $(,)?) => {
        $text
    };
}

/// A message that is not translated yet. Make one with [`phrase!`], so that it reaches the catalogues.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Phrase(#[doc(hidden)] pub &'static str);

impl Phrase {
    pub fn text(self) -> &'static str {
        Catalogue::current().find(self.0).unwrap_or_else(|| self.english())
    }

    pub fn english(self) -> &'static str {
        self.0.rsplit(CONTEXT_END).next().unwrap_or_default()
    }

    #[doc(hidden)]
    pub fn filled(self, places: &str, values: &[&dyn Display]) -> String {
        fill(self.text(), places, values, "")
    }

    /// Translates `filled`, if that is this message's English with its places filled. `value` is given
    /// each place and what stands in it, and answers with what should.
    pub fn refilled(
        self,
        filled: &str,
        value: &dyn Fn(&str, &str) -> Option<String>,
    ) -> Option<String> {
        let mut parts = self.english().split(['{', '}']).peekable();
        let mut rest = filled.strip_prefix(parts.next()?)?;
        let (mut places, mut values) = (String::new(), Vec::new());
        while let Some((place, words)) = parts.next().zip(parts.next()) {
            let found;
            (found, rest) = match parts.peek() {
                Some(_) => rest.split_once(words)?,
                None => (rest.strip_suffix(words)?, ""),
            };
            places = places + place + " ";
            values.push(value(place, found)?);
        }
        let values: Vec<&dyn Display> = values.iter().map(|it| it as _).collect();
        rest.is_empty().then(|| self.filled(&places, &values))
    }

    #[doc(hidden)]
    pub fn counted(
        self,
        plural: &str,
        count: usize,
        places: &str,
        values: &[&dyn Display],
    ) -> String {
        let english = if count == 1 { self.english() } else { plural };
        let text = Catalogue::current().find_for_count(self.0, count).unwrap_or(english);
        fill(text, places, values, &language().number(count))
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

pub fn language() -> Language {
    Catalogue::current().language
}

/// The translation of an English text that is known only as the program runs.
pub fn find(context: &str, text: &str) -> Option<&'static str> {
    Catalogue::current().find(&format!("{context}{CONTEXT_END}{text}"))
}

/// In one pass, so that braces in a value stay text.
fn fill(text: &str, places: &str, values: &[&dyn Display], count: &str) -> String {
    let mut parts = text.split(['{', '}']);
    let mut filled = String::new();
    while let Some(words) = parts.next() {
        filled += words;
        let Some(place) = parts.next() else { break };
        let value = places.split(' ').zip(values).find(|(name, _)| *name == place);
        match value {
            Some((_, value)) => write!(filled, "{value}").expect("memory takes every write"),
            None => filled += count,
        }
    }
    filled
}

#[test]
fn a_value_is_never_taken_for_a_place() {
    assert_eq!(t!("{a} and {b}", a = "{b}", b = "}{a"), "{b} and }{a");
}

#[test]
fn only_the_whole_of_a_filled_message_is_filled_again() {
    let marked = |place: &str, value: &str| Some(format!("{place}={value}"));
    let range = phrase!("from {least} to {most}.");
    assert_eq!(range.refilled("from 0.5 to 1.5.", &marked).unwrap(), "from least=0.5 to most=1.5.");
    for other in ["from 1 to 2", "not from 1 to 2.", "from 1."] {
        assert_eq!(range.refilled(other, &marked), None);
    }
    assert_eq!(phrase!("no more").refilled("no more than 3", &marked), None);
}
