//! npm, for the folders that hold tests in JavaScript.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{Run, program};

/// npm in `folder`, whose packages are installed first if the lock file is newer than they are.
pub fn with_packages(folder: &str) -> Result<Command> {
    let modified =
        |name| fs::metadata(Path::new(folder).join(name)).and_then(|it| it.modified()).ok();
    if modified("package-lock.json") > modified("node_modules/.package-lock.json") {
        npm(folder)?.args(["ci", "--no-audit", "--no-fund"]).run()?;
    }
    npm(folder)
}

fn npm(folder: &str) -> Result<Command> {
    let mut npm = program("npm").context("the tests need Node.js 20 or later, with npm")?;
    npm.current_dir(folder);
    Ok(npm)
}
