//! Reads a file as people save it, and splits it into JSON values and plain text.

use std::fs::File;
use std::io::{self, Read};

use anyhow::{Context, ensure};
use serde_json::value::RawValue;
use unshuffle_worker::bundle::{Bundle, MAX_ITEMS};

const MAX_BYTES: u64 = 256 << 20;

/// The text of a file, or of standard input for none or `-`.
pub fn read(path: Option<&str>) -> anyhow::Result<String> {
    let (name, source): (&str, Box<dyn Read>) = match path {
        None | Some("-") => ("standard input", Box::new(io::stdin())),
        Some(path) => {
            (path, Box::new(File::open(path).with_context(|| format!("cannot read {path}"))?))
        }
    };
    let mut bytes = Vec::new();
    source
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "{name} is over the limit of {} MB", MAX_BYTES >> 20);
    Ok(crate::text_file::decode(bytes))
}

pub enum Part<'a> {
    /// One puzzle or board, or why it cannot be read.
    Json(Result<&'a RawValue, String>),
    /// Whole lines that are not JSON.
    Text(&'a str),
}

/// Splits input at JSON objects, which may span lines or stand in an array or a pack. A broken one
/// costs only itself: reading goes on at the next line that cannot be part of it.
pub fn parts(input: &str) -> anyhow::Result<Vec<Part<'_>>> {
    let (mut parts, mut rest, mut lines_of_text) = (Vec::new(), input, 0);
    while !rest.trim_start().is_empty() {
        if begins_with_object(rest) {
            rest = take_json(rest.trim_start(), &mut parts);
        } else {
            let lines = rest.split_inclusive('\n').take_while(|line| !begins_with_object(line));
            let (text, after) = rest.split_at(lines.map(str::len).sum());
            parts.push(Part::Text(text));
            (rest, lines_of_text) = (after, lines_of_text + text.lines().count());
        }
        ensure!(
            parts.len() + lines_of_text <= MAX_ITEMS,
            "the input is over the limit of {MAX_ITEMS} puzzles or lines of text"
        );
    }
    Ok(parts)
}

/// Adds what the first JSON value holds, and gives the text after it.
fn take_json<'a>(text: &'a str, parts: &mut Vec<Part<'a>>) -> &'a str {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let (bundle, length) = match values.next().expect("an object begins here") {
        Ok(json) => (Bundle::open(json), values.byte_offset()),
        Err(error) => {
            let first_line = text.lines().next().unwrap_or_default();
            let is_fresh =
                |&at: &usize| !text[at + 1..].starts_with([' ', '\t', '"', '}', ']', '\n']);
            let fresh = text.match_indices('\n').map(|(at, _)| at).find(is_fresh);
            (
                Err(format!("broken JSON: {error} of “{first_line:.24}…”")),
                fresh.unwrap_or(text.len()),
            )
        }
    };
    match bundle {
        Ok(bundle) => parts.extend(bundle.items.into_iter().map(Ok).map(Part::Json)),
        Err(reason) => parts.push(Part::Json(Err(reason))),
    }
    // What stood between the puzzles of a pack that broke.
    text[length..].trim_start_matches([',', ']', '}', '\n'])
}

fn begins_with_object(text: &str) -> bool {
    text.trim_start().trim_start_matches('[').trim_start().starts_with('{')
}
