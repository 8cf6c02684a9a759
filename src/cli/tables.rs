//! The large tile tables, cached on disk.

use std::fs::{self, File};
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::Context;
use unshuffle_engine::tiles::LargeTables;

pub fn load_or_build(folder: Option<PathBuf>) -> anyhow::Result<LargeTables> {
    let folder = folder.or_else(|| Some(dirs::cache_dir()?.join("unshuffle")));
    let folder = folder.context("there is no cache folder; name one with --cache")?;
    let path = folder.join("tiles-4x4.tables");
    match File::open(&path).and_then(LargeTables::read) {
        Ok(tables) => return Ok(tables),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => note!("{} cannot be used: {error}", path.display()),
    }
    note!("Building the large tables, once, as {}", path.display());
    let tables = LargeTables::build(|_| ControlFlow::Continue(()))?;
    if let Err(error) = save(&tables, &folder, &path) {
        note!("They could not be kept for next time: {error}");
    }
    Ok(tables)
}

/// Writes under another name first, so that no other run ever reads half a file.
fn save(tables: &LargeTables, folder: &Path, path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let partial = path.with_added_extension(std::process::id().to_string());
    let written = File::create(&partial).and_then(|file| tables.write(file));
    written.and_then(|()| fs::rename(&partial, path)).inspect_err(|_| _ = fs::remove_file(&partial))
}
