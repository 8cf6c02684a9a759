//! `export` and `import`.

use std::fs::File;
use std::io::{self, BufReader, BufWriter};
use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::Ending;
use crate::server::{Database, Store};
use crate::status::counted;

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
    eprintln!("error: {fault}");
}

impl Request {
    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    async fn store(&self) -> anyhow::Result<Store> {
        Store::open(&self.database.url).await.context("cannot open the database")
    }

    #[tokio::main(flavor = "current_thread")]
    pub async fn export(self) -> anyhow::Result<Ending> {
        // A mistyped name would otherwise make an empty database, and an empty backup of it.
        let file = self
            .database
            .url
            .strip_prefix("sqlite:")
            .and_then(|rest| rest.strip_prefix("//").unwrap_or(rest).split('?').next());
        let file = file.filter(|file| !file.contains('%'));
        ensure!(
            file.is_none_or(|file| std::path::Path::new(file).exists()),
            "there is no database {}",
            file.unwrap_or_default()
        );
        let store = self.store().await?;
        let moved = match self.path() {
            None => store.export(BufWriter::new(io::stdout()), report).await?,
            Some(path) => {
                // An earlier backup under that name stays until this one is whole.
                let partial = path.with_added_extension("partial");
                let file = File::create(&partial)
                    .with_context(|| format!("cannot write {}", partial.display()))?;
                let moved = store.export(BufWriter::new(&file), report).await?;
                file.sync_all()?;
                std::fs::rename(partial, path)?;
                moved
            }
        };
        store.close().await;
        eprintln!(
            "Exported {}; {} failed their check.",
            counted(moved.links as usize, "link"),
            moved.faulty
        );
        Ok(if moved.faulty == 0 { Ending::Well } else { Ending::Disproved })
    }

    #[tokio::main(flavor = "current_thread")]
    pub async fn import(self) -> anyhow::Result<Ending> {
        let from: Box<dyn io::Read> = match self.path() {
            Some(path) => Box::new(
                File::open(path).with_context(|| format!("cannot read {}", path.display()))?,
            ),
            None => Box::new(io::stdin()),
        };
        let store = self.store().await?;
        let moved = store.import(BufReader::new(from), report).await?;
        store.close().await;
        let new = counted((moved.links - moved.known) as usize, "link");
        eprintln!(
            "Imported {new}; {} were there already, and {} were left out.",
            moved.known, moved.faulty
        );
        Ok(if moved.faulty == 0 { Ending::Well } else { Ending::Disproved })
    }
}
