//! The file that an export goes to. It is written under another name first, so that an earlier
//! backup stays until this one is whole.

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::server::Store;

/// The links of an earlier backup that are looked for in the database.
const SAMPLE: usize = 100;

pub struct Backup {
    pub file: File,
    /// That other name, and the real one; none for a pipe or a device.
    names: Option<(PathBuf, PathBuf)>,
}

impl Backup {
    pub fn create(path: &Path) -> Result<Self> {
        if path.exists() && !path.is_file() {
            return Ok(Self { file: File::create(path)?, names: None });
        }
        let (path, mut first) = (path.canonicalize().unwrap_or_else(|_| path.into()), [b'{']);
        File::open(&path).and_then(|mut old| old.read(&mut first)).ok();
        let is_journal = ["-wal", "-shm"].iter().any(|end| path.to_string_lossy().ends_with(end));
        ensure!(
            first == [b'{'] && !is_journal,
            "it is not an export, so it is not replaced; --database names the source"
        );
        let partial = path.with_added_extension(format!("{}.partial", std::process::id()));
        let file = File::create(&partial)?;
        if let Ok(old) = path.metadata() {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, names: Some((partial, path)) })
    }

    pub async fn finish(self, store: &Store) -> Result<()> {
        let Some((partial, path)) = &self.names else { return Ok(()) };
        let old_size = path.metadata().map_or(0, |old| old.len());
        ensure!(
            old_size <= self.file.metadata()?.len() || is_mostly_in(store, path).await?,
            "it holds more than this database does, and most of its links are not here, so it is \
             not replaced; check --database, or delete it first"
        );
        self.file.sync_all()?;
        Ok(fs::rename(partial, path)?)
    }
}

/// A smaller export is from a database that had links removed, or from another one.
async fn is_mostly_in(store: &Store, backup: &Path) -> Result<bool> {
    #[derive(Deserialize)]
    struct Link {
        id: String,
    }
    let links = serde_json::Deserializer::from_reader(BufReader::new(File::open(backup)?));
    let (mut present, mut absent) = (0, 0);
    for Link { id } in links.into_iter().map_while(Result::ok).take(SAMPLE) {
        if store.has(&id).await? { present += 1 } else { absent += 1 }
    }
    Ok(present > 0 && present >= absent)
}

impl Drop for Backup {
    fn drop(&mut self) {
        self.names.iter().for_each(|(partial, _)| _ = fs::remove_file(partial));
    }
}
