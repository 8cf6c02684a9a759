//! The tests of the built packages, their examples and the HTTP API.

use std::path::Path;

use anyhow::Result;

use crate::profile::Profile;
use crate::shell::{self, Run};
use crate::{browser_tests, npm};

const FOLDER: &str = "bindings";

pub fn run(binary: &Path, profile: Profile) -> Result<()> {
    let mut npm = npm::with_packages(FOLDER)?;
    npm.arg("test").env("UNSHUFFLE", binary).env("UNSHUFFLE_PROFILE", profile.name());
    // Cargo has put `target/debug` there, whose C library would take the place of the packaged one.
    npm.env_remove("LD_LIBRARY_PATH");
    npm.env("UNSHUFFLE_DIST", shell::target_folder().join("dist"));
    npm.envs(browser_tests::chromium(FOLDER)?.map(|path| ("CHROMIUM", path))).run()
}

pub fn lint() -> Result<()> {
    npm::with_packages(FOLDER)?.args(["run", "lint"]).run()
}
