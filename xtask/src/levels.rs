//! Making the levels that ship with the site.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::cargo;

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
        let game = game.to_string_lossy();
        let codes =
            if game.starts_with("clear") { arrow_levels(&game)? } else { campaign(binary, &game)? };
        fs::write(&file, codes)?;
        eprintln!("Wrote {}", file.display());
    }
    Ok(())
}

fn arrow_levels(game: &str) -> Result<String> {
    let mut cutter = cargo();
    cutter.args(["run", "--locked", "--package=unshuffle-engine", "--example=arrow_levels", game]);
    printed_by(cutter.arg(format!("src/model/album/{game}.txt")))
}

fn campaign(binary: &Path, game: &str) -> Result<String> {
    let lines = printed_by(Command::new(binary).args(["campaign", game, "--json"]).args(RECIPE))?;
    let mut codes = String::new();
    for line in lines.lines() {
        let level: Value = serde_json::from_str(line)?;
        ensure!(level["report"]["fallback"] == false, "a level fell back: {}", level["recipe"]);
        codes.extend([level["code"].as_str().context("a level has a code")?, "\n"]);
    }
    Ok(codes)
}

fn printed_by(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "no levels were made");
    Ok(String::from_utf8(output.stdout)?)
}
