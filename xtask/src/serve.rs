use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use walkdir::WalkDir;

use crate::build;
use crate::profile::Profile;
use crate::shell::Run;

const SOURCES: [&str; 10] = [
    "src",
    "art/src",
    "bindings/calls/src",
    "engine/src",
    "protocol/src",
    "worker/src",
    "style",
    "public",
    "migrations",
    "Cargo.toml",
];

pub fn once(arguments: &[String]) -> Result<()> {
    Command::new(build(Profile::Light)?).arg("serve").args(arguments).run()
}

/// Rebuilds on every change. A failed build leaves the last good server running.
pub fn watch(arguments: &[String]) -> Result<()> {
    let mut server: Option<Child> = None;
    loop {
        let seen = last_change();
        // Windows cannot replace the file of a running program.
        if cfg!(windows) {
            stop(&mut server)?;
        }
        match build(Profile::Debug) {
            Ok(binary) => {
                stop(&mut server)?;
                server = Some(Command::new(binary).arg("serve").args(arguments).spawn()?);
            }
            Err(error) => eprintln!("{error:#}"),
        }
        while last_change() == seen {
            sleep(Duration::from_millis(300));
        }
    }
}

fn stop(server: &mut Option<Child>) -> Result<()> {
    if let Some(mut server) = server.take() {
        server.kill()?;
        server.wait()?;
    }
    Ok(())
}

fn last_change() -> Option<SystemTime> {
    let entries = SOURCES.iter().flat_map(WalkDir::new).flatten();
    entries.filter_map(|entry| entry.metadata().ok()?.modified().ok()).max()
}
