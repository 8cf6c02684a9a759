//! Mahjong layouts: listing the built-in ones, and finding the one that a flag names.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, anyhow};
use serde_json::json;
use unshuffle_engine::Dial;
use unshuffle_engine::mahjong::Layout;

use super::{Ending, input};

#[derive(clap::Args)]
pub struct Request {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Request {
    pub fn run(self) -> anyhow::Result<Ending> {
        for name in Dial::Layout.choices() {
            let layout: Layout = name.parse()?;
            let (tiles, grade) = (layout.places().len(), layout.usual_grade().unwrap_or_default());
            match self.json {
                true => writeln!(
                    io::stdout(),
                    "{}",
                    json!({"name": name, "tiles": tiles, "grade": grade})
                ),
                false => writeln!(io::stdout(), "{name:16}{tiles:4} tiles   grade {grade}"),
            }?;
        }
        Ok(Ending::Well)
    }
}

/// A built-in layout, or else one from a file: the one of that name, or the first.
pub fn find(argument: &str, name: Option<&str>) -> anyhow::Result<Layout> {
    let path = Path::new(argument);
    match argument.parse() {
        Ok(layout) if name.is_none() => return Ok(layout),
        Err(error) if argument != "-" && !path.exists() => {
            return Err(anyhow!("layout: {error}, and no file has that name"));
        }
        _ => {}
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut found =
        Layout::read_file(&input::read(Some(argument))?, &stem).context(argument.to_owned())?;
    let names: Vec<_> = found.iter().map(|(name, _)| name.as_str()).collect();
    let names = names.join(", ");
    let index = match name.map(|name| name.trim().to_lowercase()) {
        Some(wanted) => (found.iter().position(|(name, _)| name.to_lowercase() == wanted))
            .with_context(|| format!("{argument} has no layout “{wanted}”; it has {names}"))?,
        None => {
            if found.len() > 1 {
                note!("Taking the first layout. --layout-name chooses among {names}");
            }
            0
        }
    };
    let (name, layout) = found.swap_remove(index);
    layout.with_context(|| format!("{argument}, layout “{name}”"))
}
