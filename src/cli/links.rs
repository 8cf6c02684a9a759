//! `export` and `import`.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::Ending;
use crate::server::{Database, Store};
use crate::words::counted;

const EXAMPLES: &str = "Examples:
  unshuffle export links.jsonl
  unshuffle export --database sqlite://unshuffle.db | unshuffle import --database postgres://me@localhost/links";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Request {
    /// A line of JSON for each link; standard output or input if left out
    file: Option<PathBuf>,
    #[command(flatten)]
    database: Database,
}

fn report(fault: String) {
    note!("error: {fault}");
}

impl Request {
    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    #[tokio::main(flavor = "current_thread")]
    pub async fn export(self) -> anyhow::Result<Ending> {
        let store =
            Store::open_existing(&self.database.url).await.context("cannot open the database")?;
        let moved = match self.path() {
            None => store.export(BufWriter::new(io::stdout()), report).await?,
            Some(path) => {
                let cannot = || format!("cannot write {}", path.display());
                let target = Target::create(path).with_context(cannot)?;
                let moved = store.export(BufWriter::new(&target.file), report).await?;
                target.finish().with_context(cannot)?;
                moved
            }
        };
        store.close().await;
        note!(
            "Exported {}; {} failed their check.",
            counted(moved.links as usize, "link"),
            moved.faulty
        );
        Ok(if moved.faulty == 0 { Ending::Well } else { Ending::Disproved })
    }

    #[tokio::main(flavor = "current_thread")]
    pub async fn import(self) -> anyhow::Result<Ending> {
        let from: Box<dyn Read> = match self.path() {
            Some(path) => Box::new(
                File::open(path).with_context(|| format!("cannot read {}", path.display()))?,
            ),
            None => Box::new(io::stdin()),
        };
        let store = Store::open(&self.database.url).await.context("cannot open the database")?;
        let moved = store.import(BufReader::new(from), report).await?;
        store.close().await;
        let new = counted((moved.links - moved.known) as usize, "link");
        note!(
            "Imported {new}; {} were there already, and {} were left out.",
            moved.known,
            moved.faulty
        );
        Ok(if moved.faulty == 0 { Ending::Well } else { Ending::Disproved })
    }
}

/// Where an export goes. A plain file is written under another name first, so that an earlier backup
/// stays until this one is whole.
struct Target {
    file: File,
    /// That other name, and the real one.
    names: Option<(PathBuf, PathBuf)>,
}

impl Target {
    fn create(path: &Path) -> anyhow::Result<Self> {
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
        let partial = path.with_added_extension("partial");
        Ok(Self { file: File::create(&partial)?, names: Some((partial, path)) })
    }

    fn finish(self) -> io::Result<()> {
        let Some((partial, path)) = &self.names else { return Ok(()) };
        self.file.sync_all()?;
        fs::rename(partial, path)
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        self.names.iter().for_each(|(partial, _)| _ = fs::remove_file(partial));
    }
}
