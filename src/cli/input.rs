//! Reads a file as people save it, and splits it into JSON values and plain text.

use std::fs::File;
use std::io::{self, Read};

use anyhow::{Context, ensure};
use serde_json::Value;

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
    /// A JSON object, or why it cannot be read.
    Json(Result<Value, String>),
    /// Whole lines that are not JSON.
    Text(&'a str),
}

/// Splits input at JSON objects, which may span lines or stand in an array. A broken one costs only
/// itself: reading goes on at the next line that cannot be part of it.
pub fn parts(input: &str) -> Vec<Part<'_>> {
    let (mut parts, mut rest) = (Vec::new(), input);
    while !rest.trim_start().is_empty() {
        if !begins_with_object(rest) {
            let lines = rest.split_inclusive('\n').take_while(|line| !begins_with_object(line));
            let (text, after) = rest.split_at(lines.map(str::len).sum());
            parts.push(Part::Text(text));
            rest = after;
            continue;
        }
        rest = rest.trim_start();
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        let length = match values.next().unwrap_or(Ok(Value::Null)) {
            Ok(Value::Array(items)) => {
                parts.extend(items.into_iter().map(Ok).map(Part::Json));
                values.byte_offset()
            }
            Ok(value) => {
                parts.push(Part::Json(Ok(value)));
                values.byte_offset()
            }
            Err(error) => {
                parts.push(Part::Json(Err(format!(
                    "broken JSON: {error} of “{:.24}…”",
                    rest.lines().next().unwrap_or_default()
                ))));
                let is_fresh =
                    |&at: &usize| !rest[at + 1..].starts_with([' ', '\t', '"', '}', ']', '\n']);
                rest.match_indices('\n').map(|(at, _)| at).find(is_fresh).unwrap_or(rest.len())
            }
        };
        // What stood between the puzzles of a pack that broke.
        rest = rest[length..].trim_start_matches([',', ']', '}', '\n']);
    }
    parts
}

fn begins_with_object(text: &str) -> bool {
    text.trim_start().trim_start_matches('[').trim_start().starts_with('{')
}
