//! The file that an export goes to. The export is written under another name first, and whatever
//! the old file held is either in the new one or kept beside it.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytes;

use crate::server::{export_file, today};

/// SQLite's files beside a database, which may be empty and would then pass for an export.
const JOURNALS: [&str; 3] = ["-wal", "-shm", "-journal"];

pub struct Backup {
    pub file: File,
    /// None for a pipe or a device, which is written directly.
    names: Option<Names>,
}

struct Names {
    partial: PathBuf,
    target: PathBuf,
}

/// An old export that was not replaced.
pub struct Kept {
    pub path: PathBuf,
    /// How many of its lines the new one lacks.
    pub lines: usize,
}

impl Backup {
    pub fn create(path: &Path) -> Result<Self> {
        if path.exists() && !path.is_file() {
            return Ok(Self { file: File::create(path)?, names: None });
        }
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let is_journal = JOURNALS.iter().any(|end| target.to_string_lossy().ends_with(end));
        ensure!(
            !is_journal && (!target.exists() || export_file::is_one(read(&target)?)?),
            "it is not an export, so it is not replaced; --database names the source"
        );
        let partial = target.with_added_extension(format!("{}.partial", std::process::id()));
        let file = File::create(&partial)?;
        if let Ok(old) = target.metadata() {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, names: Some(Names { partial, target }) })
    }

    pub fn finish(self) -> Result<Option<Kept>> {
        let Some(Names { partial, target }) = &self.names else { return Ok(None) };
        self.file.sync_all()?;
        // Two exports to one file take turns here. Not every system can lock or sync a folder.
        let folder = target.parent().and_then(|folder| File::open(folder).ok());
        folder.iter().for_each(|folder| _ = folder.lock());

        let lines = match target.exists() {
            true => export_file::lines_missing(read(target)?, read(partial)?)?,
            false => 0,
        };
        let kept = if lines > 0 { Some(Kept { path: set_aside(target)?, lines }) } else { None };
        fs::rename(partial, target)?;
        folder.iter().for_each(|folder| _ = folder.sync_all());
        Ok(kept)
    }
}

impl Drop for Backup {
    fn drop(&mut self) {
        self.names.iter().for_each(|names| _ = fs::remove_file(&names.partial));
    }
}

/// An export as text, which a shell on Windows may have saved as UTF-16.
pub fn decoded(bytes: impl Read) -> impl io::BufRead {
    BufReader::new(DecodeReaderBytes::new(bytes))
}

fn read(path: &Path) -> Result<impl io::BufRead + use<>> {
    Ok(decoded(File::open(path).context("it cannot be read, to see what it holds")?))
}

/// Renames `links.jsonl` to `links.2026-12-25.jsonl`, or to `links.2026-12-25-2.jsonl` and so on.
fn set_aside(path: &Path) -> Result<PathBuf> {
    let day = today();
    for number in 1..=u32::MAX {
        let date = if number == 1 { day.to_string() } else { format!("{day}-{number}") };
        let mut dated = path.with_extension(date);
        dated.add_extension(path.extension().unwrap_or_default());
        // Making the file claims its name, so the renaming replaces nothing else.
        match File::create_new(&dated) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            claimed => drop(claimed?),
        }
        fs::rename(path, &dated)?;
        return Ok(dated);
    }
    bail!("every dated name beside it is taken")
}
