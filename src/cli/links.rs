//! `export`, `import` and `remove`.

use std::fs::File;
use std::io::{self, BufWriter, Read};
use std::path::PathBuf;

use anyhow::{Context, anyhow};

use super::Ending;
use super::backup::{Backup, Kept, decoded};
use super::output::counted;
use crate::server::{Database, Moved, Store};

const EXAMPLES: &str = "Examples:
  unshuffle export links.jsonl --database sqlite://unshuffle.db
  unshuffle import links.jsonl --database postgres://me@localhost/links";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Request {
    /// Lines of JSON, for the links, the records and the rooms; standard output or input if left out
    file: Option<PathBuf>,
    #[command(flatten)]
    database: Database,
}

fn report(fault: String) {
    note!("error: {fault}");
}

fn ending(moved: &Moved) -> Ending {
    if moved.faulty == 0 && !moved.is_cut_short { Ending::Well } else { Ending::Disproved }
}

fn and_records(moved: &Moved) -> String {
    let counts = [(moved.records, "record"), (moved.rooms, "room")];
    let some = counts.into_iter().filter(|&(count, _)| count > 0);
    some.map(|(count, noun)| format!(" and {}", counted(count as usize, noun))).collect()
}

impl Request {
    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    fn failed(&self, error: &anyhow::Error) -> anyhow::Error {
        anyhow!("the transfer with {} is incomplete: {error}", self.database)
    }

    #[tokio::main(flavor = "current_thread")]
    pub async fn export(self) -> anyhow::Result<Ending> {
        let store = Store::open_as_it_is(&self.database).await?;
        let moved = match self.path() {
            // A reader that leaves early has an incomplete backup, so a closed pipe is an error here.
            None => store
                .export(BufWriter::new(io::stdout()), report)
                .await
                .map_err(|error| self.failed(&error))?,
            Some(path) => {
                let cannot = || format!("cannot write {}", path.display());
                let target = Backup::create(path).with_context(cannot)?;
                let moved = store
                    .export(BufWriter::new(&target.file), report)
                    .await
                    .map_err(|error| self.failed(&error))
                    .with_context(cannot)?;
                if let Some(Kept { path: kept, lines }) = target.finish().with_context(cannot)? {
                    note!(
                        "The old {} holds {} that this export lacks, so it is kept as {}.",
                        path.display(),
                        counted(lines, "line"),
                        kept.display()
                    );
                }
                moved
            }
        };
        store.close().await;
        note!(
            "Exported {}{} from {}; {} failed their check.",
            counted(moved.links as usize, "link"),
            and_records(&moved),
            self.database,
            moved.faulty
        );
        Ok(ending(&moved))
    }

    #[tokio::main(flavor = "current_thread")]
    pub async fn import(self) -> anyhow::Result<Ending> {
        let from: Box<dyn Read> = match self.path() {
            Some(path) => Box::new(
                File::open(path).with_context(|| format!("cannot read {}", path.display()))?,
            ),
            None => Box::new(io::stdin()),
        };
        let store = Store::open(&self.database).await?;
        let moved =
            store.import(decoded(from), report).await.map_err(|error| self.failed(&error))?;
        store.close().await;
        let new = counted((moved.links - moved.known) as usize, "link") + &and_records(&moved);
        note!(
            "Imported {new} into {}; {} were there already, and {} were left out.",
            self.database,
            moved.known,
            moved.faulty
        );
        if moved.is_cut_short {
            note!("error: the export is cut short: its last line says that more follow");
        }
        Ok(ending(&moved))
    }
}

#[derive(clap::Args)]
pub struct Removal {
    /// The id of a puzzle, a pack or a room, or its link; or the id of a player
    #[arg(value_name = "ID", required = true)]
    links: Vec<String>,
    #[command(flatten)]
    database: Database,
}

impl Removal {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self) -> anyhow::Result<Ending> {
        let store = Store::open_as_it_is(&self.database).await?;
        let mut removed = 0;
        for id in self.links.iter().map(|link| id_in(link)) {
            let cannot = |error| anyhow!("cannot remove {id} from {}: {error}", self.database);
            match store.remove(id).await.map_err(cannot)? {
                true => removed += 1,
                false => report(format!("no link has the id {id}")),
            }
        }
        store.close().await;
        note!("Removed {} from {}.", counted(removed, "link"), self.database);
        Ok(if removed == self.links.len() { Ending::Well } else { Ending::Disproved })
    }
}

fn id_in(link: &str) -> &str {
    let rest = ["/p/", "/pack/", "/room/"].iter().find_map(|mark| Some(link.split_once(mark)?.1));
    rest.and_then(|rest| rest.split(['/', '?', '#']).next()).unwrap_or(link).trim()
}
