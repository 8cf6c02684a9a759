//! Reads a file as people save it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};

use crate::model::lines::with_plain_lines;

const MAX_BYTES: u64 = 256 << 20;

/// The text of a file, or of standard input for none or `-`. It is UTF-8 unless a byte order mark
/// says otherwise, and a byte that is not becomes a replacement character.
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
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(with_plain_lines(text.into_owned()))
}

/// The same, but an argument that is a code or a link stands for itself.
pub fn read_unless_code(argument: Option<&str>) -> anyhow::Result<String> {
    match argument {
        Some(argument) if is_code_or_link(argument) => Ok(argument.to_owned()),
        path => read(path),
    }
}

/// A mistyped file name should be reported as one, not as a damaged code.
fn is_code_or_link(argument: &str) -> bool {
    let is_link = ["://", "/play/", "/p/"].iter().any(|mark| argument.contains(mark));
    let is_code = !argument.contains(['.', '/']) && !argument.starts_with(char::is_lowercase);
    argument != "-" && !Path::new(argument).exists() && (is_link || is_code)
}
