//! Reads a file as people save it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};

use crate::model::lines::with_plain_lines;

const MAX_BYTES: u64 = 256 << 20;

/// The text of a file, or of standard input for none or `-`. It is UTF-8 unless a byte order mark
/// says otherwise, and a byte that is not becomes a replacement character.
pub fn read(path: Option<&str>) -> anyhow::Result<String> {
    let bytes = match path {
        None | Some("-") => bytes_of(io::stdin(), None).context("cannot read standard input")?,
        Some(path) => file_bytes(path).with_context(|| format!("cannot read {path}"))?,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(with_plain_lines(text.into_owned()))
}

fn file_bytes(path: &str) -> anyhow::Result<Vec<u8>> {
    let file = File::open(path)?;
    let about = file.metadata()?;
    bytes_of(file, about.is_file().then_some(about.len()))
}

/// A pipe has no `length`.
fn bytes_of(source: impl Read, length: Option<u64>) -> anyhow::Result<Vec<u8>> {
    let too_large = || anyhow!("it is over the limit of {} MB", MAX_BYTES >> 20);
    let length = length.unwrap_or(MAX_BYTES);
    ensure!(length <= MAX_BYTES, too_large());
    // Room that is never written to takes no memory, but a buffer that grows is copied.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, too_large());
    Ok(bytes)
}

/// The same as [`read`], but an argument that is a code or a link stands for itself.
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
