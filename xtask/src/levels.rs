//! Making the levels that ship with the site.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const FOLDER: &str = "public/levels";
const RECIPE: [&str; 4] = ["--count", "200", "--seed", "level"];

/// Fills each empty file. The others stay, since a later generator would cut other levels.
pub fn make(binary: &Path) -> Result<()> {
    for entry in fs::read_dir(FOLDER)? {
        let file = entry?.path();
        if fs::metadata(&file)?.len() > 0 {
            continue;
        }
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
