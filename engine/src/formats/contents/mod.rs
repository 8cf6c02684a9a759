//! A file split into puzzles and plain text, for the Studio and the command line. Parsed JSON takes
//! up to a hundred times the room of its text, so each puzzle stays a slice until its turn comes.

mod bundle;

use serde_json::Value;
use serde_json::value::RawValue;

use crate::formats::plain_words::trouble;
use crate::{GameKind, Reader, Reading};
use bundle::Bundle;

const MAX_ITEMS: usize = 3_000_000;
const MAX_ITEM_BYTES: usize = 4 << 20;
/// After broken JSON, part of it is read again. All those readings may cover a file this often.
const MAX_READINGS: u64 = 20;

/// What a file holds, in order.
#[derive(Default)]
pub struct Contents<'a> {
    /// That of the first pack, or empty.
    pub name: String,
    /// A pack gives one for each of its puzzles.
    pub parts: Vec<Part<'a>>,
}

/// A stretch of a file.
pub enum Part<'a> {
    /// One JSON value.
    Json(Json<'a>),
    /// Whole lines that are not JSON.
    Text(&'a str),
}

/// One puzzle or board, or why it cannot be read.
pub struct Json<'a>(Result<&'a RawValue, String>);

impl Part<'_> {
    /// The boards of `game` that it holds, or why each cannot be read.
    pub fn boards(&self, reader: &Reader, game: GameKind) -> Vec<Result<Reading, String>> {
        let readings = match self {
            Self::Text(text) => reader.read_all(game, text),
            Self::Json(json) => match json.parse() {
                Ok(json) => vec![reader.read_json(game, &json)],
                Err(reason) => return vec![Err(reason)],
            },
        };
        readings.into_iter().map(|it| it.map_err(|error| error.to_string())).collect()
    }
}

impl Json<'_> {
    /// The value, or why it cannot be read.
    pub fn parse(&self) -> Result<Value, String> {
        let text = self.0.clone()?.get();
        if text.len() > MAX_ITEM_BYTES {
            return Err(format!("one puzzle or board has at most {} MB", MAX_ITEM_BYTES >> 20));
        }
        serde_json::from_str(text)
            .map_err(|error| format!("this JSON cannot be read: {}", trouble(&error)))
    }
}

impl<'a> Contents<'a> {
    /// Splits at JSON objects, which may span lines or stand in an array or a pack. A broken one
    /// costs only itself: reading goes on at the next line that cannot be part of it.
    pub fn split(input: &'a str) -> Result<Self, String> {
        let (mut contents, mut rest) = (Self::default(), input);
        let (mut lines_of_text, mut wasted) = (0, 0);
        while !rest.trim_start().is_empty() {
            if begins_with_object(rest) {
                rest = contents.take_json(rest.trim_start(), &mut wasted);
            } else {
                let (text, after) = rest.split_at(text_length(rest));
                contents.parts.push(Part::Text(text));
                (rest, lines_of_text) = (after, lines_of_text + text.lines().count());
            }
            if contents.parts.len() + lines_of_text > MAX_ITEMS {
                return Err(format!(
                    "the input is over the limit of {MAX_ITEMS} puzzles or lines of text"
                ));
            }
            if wasted > MAX_READINGS * (input.len() as u64).max(1 << 20) {
                return Err("too much of the input is JSON that never closes".into());
            }
        }
        Ok(contents)
    }

    /// Adds what the first JSON value holds, and gives the text after it.
    fn take_json(&mut self, text: &'a str, wasted: &mut u64) -> &'a str {
        let mut values = serde_json::Deserializer::from_str(text).into_iter();
        let (bundle, length) = match values.next().expect("an object begins here") {
            Ok(json) => (Bundle::open(json), values.byte_offset()),
            Err(error) => {
                let read = text.split_inclusive('\n').take(error.line());
                *wasted += read.map(|line| line.len() as u64).sum::<u64>();
                let first_line = text.lines().next().unwrap_or_default();
                let reason = format!("the JSON that begins “{first_line:.24}…” cannot be read");
                (Err(format!("{reason}: {}", trouble(&error))), fresh_start(text))
            }
        };
        match bundle {
            Ok(Bundle { name, items }) => {
                self.parts.extend(items.into_iter().map(|item| Part::Json(Json(Ok(item)))));
                if self.name.is_empty() {
                    self.name = name;
                }
            }
            Err(reason) => self.parts.push(Part::Json(Json(Err(reason)))),
        }
        // What stood between the puzzles of a pack that broke.
        text[length..].trim_start_matches([',', ']', '}', '\n'])
    }
}

/// Where the first line begins that cannot belong to the JSON above it.
fn fresh_start(text: &str) -> usize {
    let is_fresh = |&at: &usize| !text[at + 1..].starts_with([' ', '\t', '"', '}', ']', '\n']);
    text.match_indices('\n').map(|(at, _)| at).find(is_fresh).unwrap_or(text.len())
}

/// The length of the lines before the next that begins an object.
fn text_length(text: &str) -> usize {
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        if after_brace(line).is_some() && begins_with_object(&text[length..]) {
            break;
        }
        length += line.len();
    }
    length
}

fn after_brace(text: &str) -> Option<&str> {
    text.trim_start().trim_start_matches('[').trim_start().strip_prefix('{')
}

/// Braces may also hold the rows of a board, as C writes them.
fn begins_with_object(text: &str) -> bool {
    after_brace(text).map(str::trim_start).is_some_and(|inside| {
        let is_cell = |first: &str| {
            let first = first.trim();
            let is_string = first.len() > 1 && first.ends_with(['"', '\'']);
            is_string || first.len() == 1 || first.starts_with(|it: char| it.is_ascii_digit())
        };
        let first =
            inside.find([',', '}', ':', '{']).filter(|&end| inside[end..].starts_with([',', '}']));
        !inside.starts_with('{') && !first.is_some_and(|end| is_cell(&inside[..end]))
    })
}
