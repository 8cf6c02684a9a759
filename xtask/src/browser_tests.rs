//! The Playwright tests, with the packages and the browser that they need.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::shell::{Run, program};

const FOLDER: &str = "end2end";

pub fn run(binary: &Path) -> Result<()> {
    install_packages()?;
    let mut npm = npm()?;
    npm.arg("test").env("UNSHUFFLE", binary);
    // Where there is a Firefox, it runs the smoke test too.
    let firefox = env::var_os("FIREFOX").or_else(|| Some(which::which("firefox-esr").ok()?.into()));
    npm.envs(firefox.map(|path| ("FIREFOX", path)));
    npm.envs(chromium()?.map(|path| ("CHROMIUM", path))).run()
}

pub fn lint() -> Result<()> {
    install_packages()?;
    npm()?.args(["run", "lint"]).run()
}

fn npm() -> Result<Command> {
    let mut npm = program("npm").context("the browser tests need Node.js 20 or later, with npm")?;
    npm.current_dir(FOLDER);
    Ok(npm)
}

fn install_packages() -> Result<()> {
    let modified =
        |name| fs::metadata(Path::new(FOLDER).join(name)).and_then(|it| it.modified()).ok();
    if modified("package-lock.json") > modified("node_modules/.package-lock.json") {
        npm()?.args(["ci", "--no-audit", "--no-fund"]).run()?;
    }
    Ok(())
}

/// A Chromium to run, or none for Playwright's own.
fn chromium() -> Result<Option<OsString>> {
    let installed = || {
        let names = ["chromium", "chromium-browser", "google-chrome"];
        names.into_iter().find_map(|name| which::which(name).ok()).map(OsString::from)
    };
    if let Some(path) = env::var_os("CHROMIUM").or_else(installed) {
        return Ok(Some(path));
    }
    if npm()?.args(["exec", "--", "playwright", "install", "chromium"]).run().is_ok() {
        return Ok(None);
    }
    // This works only for root; nobody is asked for a password.
    let apt = |arguments: &[&str]| program("apt-get")?.args(arguments).run().ok();
    match apt(&["update"])
        .and_then(|()| apt(&["install", "--yes", "chromium"]))
        .and_then(|()| installed())
    {
        Some(path) => Ok(Some(path)),
        None => bail!("install Chromium and put it on PATH, or name its file in CHROMIUM"),
    }
}
