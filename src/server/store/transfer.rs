//! Every link as a line of JSON, out of one store and into another.
//!
//! Stability: lines of format 1 must import into every later release.

use std::io::{BufRead, Read, Write};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use unshuffle_engine::check_format;

use super::{ID_LENGTH, INSERT, Kind, SELECT, Store, hash};

const FORMAT: u32 = 1;
const ROWS_AT_ONCE: usize = 500;
const MAX_LINE_BYTES: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Link {
    format: u32,
    id: String,
    kind: String,
    body: String,
    created_at: i64,
}

#[derive(Debug, Default, PartialEq)]
pub struct Moved {
    pub links: u64,
    /// Those that the store held already.
    pub known: u64,
    pub faulty: u64,
}

impl Link {
    fn verify(&self) -> Result<()> {
        check_format(self.format, FORMAT).map_err(anyhow::Error::msg)?;
        Kind::deserialize(serde_json::json!(self.kind))?.verify(&self.body)?;
        ensure!(
            self.id.len() >= ID_LENGTH && hash(&self.body).starts_with(&self.id),
            "its id is not its body's hash"
        );
        Ok(())
    }
}

impl Store {
    /// A link that fails its check is reported, and written all the same: nothing is lost.
    pub async fn export(&self, mut to: impl Write, report: impl Fn(String)) -> Result<Moved> {
        let (mut after, mut moved) = (String::new(), Moved::default());
        loop {
            let page =
                "SELECT id, kind, body, created_at FROM links WHERE id > $1 ORDER BY id LIMIT $2";
            let page = sqlx::query_as(page).bind(&after).bind(ROWS_AT_ONCE as i64);
            let rows: Vec<(String, String, String, i64)> = page.fetch_all(&self.pool).await?;
            if rows.is_empty() {
                to.flush()?;
                return Ok(moved);
            }
            for (id, kind, body, created_at) in rows {
                let link = Link { format: FORMAT, id, kind, body, created_at };
                if let Err(fault) = link.verify() {
                    report(format!("link {}: {fault}", link.id.escape_debug()));
                    moved.faulty += 1;
                }
                writeln!(to, "{}", serde_json::to_string(&link)?)?;
                (after, moved.links) = (link.id, moved.links + 1);
            }
        }
    }

    /// A line that fails its check is reported and left out. No stored link is ever changed.
    pub async fn import(&self, mut from: impl BufRead, report: impl Fn(String)) -> Result<Moved> {
        let (mut moved, mut number, mut line) = (Moved::default(), 0, Vec::new());
        loop {
            // Read before the transaction begins, so that slow input holds no lock.
            let mut batch = Vec::new();
            while batch.len() < ROWS_AT_ONCE {
                line.clear();
                if (&mut from).take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
                    break;
                }
                number += 1;
                ensure!(
                    (line.len() as u64) < MAX_LINE_BYTES,
                    "line {number} is over the limit of {} MB",
                    MAX_LINE_BYTES >> 20
                );
                let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
                batch.extend((!text.is_empty()).then(|| (number, read(text))));
            }
            if batch.is_empty() {
                return Ok(moved);
            }
            let mut all = self.pool.begin().await?;
            for (number, link) in batch {
                let fault = match link {
                    Err(fault) => format!("{fault:#}"),
                    Ok(Link { id, kind, body, created_at, .. }) => {
                        let insert =
                            sqlx::query(INSERT).bind(&id).bind(&kind).bind(&body).bind(created_at);
                        let is_new = insert.execute(&mut *all).await?.rows_affected() == 1;
                        let stored = sqlx::query_scalar::<_, String>(SELECT).bind(&id).bind(&kind);
                        if is_new || stored.fetch_optional(&mut *all).await? == Some(body) {
                            (moved.links, moved.known) =
                                (moved.links + 1, moved.known + u64::from(!is_new));
                            continue;
                        }
                        format!("the id {id} holds another link here")
                    }
                };
                report(format!("line {number}: {fault}"));
                moved.faulty += 1;
            }
            all.commit().await?;
        }
    }
}

fn read(text: &[u8]) -> Result<Link> {
    let link: Link = serde_json::from_slice(text).context("it is not a link")?;
    link.verify().map(|()| link)
}
