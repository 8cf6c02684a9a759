//! The Playwright tests, with the packages and the browser that they need.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};

use crate::npm;
use crate::profile::Profile;
use crate::shell::{Run, program};

const FOLDER: &str = "end2end";

pub fn run(binary: &Path, profile: Profile) -> Result<()> {
    let mut npm = npm::with_packages(FOLDER)?;
    npm.arg("test").env("UNSHUFFLE", binary).env("UNSHUFFLE_PROFILE", profile.name());
    // Firefox and WebKit run a smoke test each, where they are installed.
    npm.envs(named_or_found("FIREFOX", "firefox-esr"));
    if which::which("xvfb-run").is_ok() {
        npm.envs(named_or_found("WEBKIT", "WebKitWebDriver"));
    }
    npm.envs(chromium(FOLDER)?.map(|path| ("CHROMIUM", path))).run()
}

/// The variable with its own value, or else with the path of the program.
fn named_or_found<'a>(variable: &'a str, program: &str) -> Option<(&'a str, OsString)> {
    let path = env::var_os(variable).or_else(|| Some(which::which(program).ok()?.into()))?;
    Some((variable, path))
}

pub fn lint() -> Result<()> {
    npm::with_packages(FOLDER)?.args(["run", "lint"]).run()
}

/// A Chromium to run, or none for that of the Playwright in `folder`.
pub fn chromium(folder: &str) -> Result<Option<OsString>> {
    let installed = || {
        // The shell opens no window for each test, which saves a third of the time.
        let names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
        names.into_iter().find_map(|name| which::which(name).ok()).map(OsString::from)
    };
    if let Some(path) = env::var_os("CHROMIUM").or_else(installed) {
        return Ok(Some(path));
    }
    let install = ["exec", "--", "playwright-core", "install", "chromium"];
    if npm::with_packages(folder)?.args(install).run().is_ok() {
        return Ok(None);
    }
    // This works only for root; nobody is asked for a password.
    let apt = |arguments: &[&str]| program("apt-get")?.args(arguments).run().ok();
    match apt(&["update"])
        .and_then(|()| apt(&["install", "--yes", "chromium-headless-shell"]))
        .and_then(|()| installed())
    {
        Some(path) => Ok(Some(path)),
        None => bail!("install Chromium and put it on PATH, or name its file in CHROMIUM"),
    }
}
