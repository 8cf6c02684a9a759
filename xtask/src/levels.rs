//! Making the levels that ship with the site.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const FOLDER: &str = "public/levels";
/// Stability: released levels follow from these.
const RECIPE: [&str; 4] = ["--count", "200", "--seed", "level"];

/// Writes each game's file anew. A new game begins with an empty one.
pub fn make(binary: &Path) -> Result<()> {
    for entry in fs::read_dir(FOLDER)? {
        let file = entry?.path();
        let game = file.file_stem().context("a file of levels is named after its game")?;
        let mut campaign = Command::new(binary);
        campaign.arg("campaign").arg(game).args(RECIPE).arg("--json");
        let output = campaign.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "no campaign was made for {}", file.display());
        let mut codes = String::new();
        for level in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
            let level = level?;
            ensure!(level["report"]["fallback"] == false, "a level fell back: {}", level["recipe"]);
            codes.extend([level["code"].as_str().context("a level has a code")?, "\n"]);
        }
        fs::write(&file, codes)?;
        eprintln!("Wrote {}", file.display());
    }
    Ok(())
}
