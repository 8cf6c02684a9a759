//! Every link, out of one store and into another.

use std::io::{BufRead, Write};

use anyhow::{Context, Result};

use super::export_file::{FORMAT, Lines, Link};
use super::{INSERT, SELECT, Store};

const ROWS_AT_ONCE: usize = 500;
/// With the rows, this bounds the memory of a transfer. One link may be larger.
const BYTES_AT_ONCE: usize = 2 << 20;

#[derive(Debug, Default, PartialEq)]
pub struct Moved {
    pub links: u64,
    /// Those that the store held already.
    pub known: u64,
    pub faulty: u64,
    /// The import ended before the last line of its export.
    pub is_cut_short: bool,
}

impl Store {
    /// A link that fails its check is reported, and written all the same: nothing is lost.
    pub async fn export(&self, mut to: impl Write, report: impl Fn(String)) -> Result<Moved> {
        let mut write = |link: Link, is_last| -> Result<()> {
            serde_json::to_writer(&mut to, &Link { last: Some(is_last), ..link })?;
            Ok(writeln!(to)?)
        };
        let mut moved = Moved::default();
        // Each link waits for the next, to know whether it is the last.
        let mut held: Option<Link> = None;
        let mut after = String::new();
        while let Some(end) = self.end_of_batch(&after).await? {
            let batch = "SELECT id, kind, body, created_at FROM links WHERE id > $1 AND id <= $2 ORDER BY id";
            let batch = sqlx::query_as(batch).bind(&after).bind(&end);
            for (id, kind, body, created_at) in batch.fetch_all(&self.pool).await? {
                let link = Link { format: FORMAT, id, kind, body, created_at, last: None };
                if let Err(fault) = link.verify() {
                    report(format!("link {}: {fault}", link.id.escape_debug()));
                    moved.faulty += 1;
                }
                moved.links += 1;
                held.replace(link).map_or(Ok(()), |earlier| write(earlier, false))?;
            }
            after = end;
        }
        held.map_or(Ok(()), |last| write(last, true))?;
        to.flush()?;
        Ok(moved)
    }

    /// The last id of the next batch, which is found without reading the bodies.
    async fn end_of_batch(&self, after: &str) -> Result<Option<String>> {
        let sizes = "SELECT id, CAST(octet_length(body) AS BIGINT) FROM links WHERE id > $1 ORDER BY id LIMIT $2";
        let sizes = sqlx::query_as::<_, (String, i64)>(sizes).bind(after).bind(ROWS_AT_ONCE as i64);
        let (mut end, mut bytes) = (None, 0);
        for (id, size) in sizes.fetch_all(&self.pool).await? {
            if bytes >= BYTES_AT_ONCE {
                break;
            }
            bytes += size as usize;
            end = Some(id);
        }
        Ok(end)
    }

    /// A line that fails its check is reported and left out. No stored link is ever changed.
    pub async fn import(&self, from: impl BufRead, report: impl Fn(String)) -> Result<Moved> {
        let mut lines = Lines::new(from);
        let mut moved = Moved::default();
        loop {
            // Read before the transaction begins, so that slow input holds no lock.
            let batch = next_batch(&mut lines)?;
            if batch.is_empty() {
                return Ok(moved);
            }
            let mut all = self.pool.begin().await?;
            for (number, link) in batch {
                let fault = match link {
                    Err(fault) => format!("{fault:#}"),
                    Ok(Link { id, kind, body, created_at, last, .. }) => {
                        moved.is_cut_short = last == Some(false);
                        let insert =
                            sqlx::query(INSERT).bind(&id).bind(&kind).bind(&body).bind(created_at);
                        let is_new = insert.execute(&mut *all).await?.rows_affected() == 1;
                        let stored = sqlx::query_scalar::<_, String>(SELECT).bind(&id).bind(&kind);
                        if is_new || stored.fetch_optional(&mut *all).await? == Some(body) {
                            moved.links += 1;
                            moved.known += u64::from(!is_new);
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

/// Links, each with the number of its line; none at the end.
fn next_batch(lines: &mut Lines<impl BufRead>) -> Result<Vec<(u64, Result<Link>)>> {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while batch.len() < ROWS_AT_ONCE
        && bytes < BYTES_AT_ONCE
        && let Some(line) = lines.read()?
    {
        bytes += line.len();
        batch.push((lines.number, read(&line)));
    }
    Ok(batch)
}

fn read(text: &[u8]) -> Result<Link> {
    let link: Link = serde_json::from_slice(text).context("it is not a link")?;
    link.verify().map(|()| link)
}
