//! Reads a file as people save it.

use std::fs::File;
use std::io::{self, Read};

use anyhow::{Context, ensure};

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
    Ok(unshuffle_worker::text_file::decode(&bytes))
}
