//! Every link, record and room, out of one store and into another.

use std::io::{BufRead, Write};

use anyhow::Result;
use sqlx::AnyConnection;

use super::export_file::{FORMAT, Line, Lines, Link, Written};
use super::records::transfer::Import;
use super::rooms::transfer::{import_results, import_room};
use super::{INSERT, SELECT, Store};

const ROWS_AT_ONCE: usize = 500;
/// With the rows, this bounds the memory of a transfer. One link may be larger.
const BYTES_AT_ONCE: usize = 2 << 20;

#[derive(Debug, Default, PartialEq)]
pub struct Moved {
    pub links: u64,
    /// Those that the store held already.
    pub known: u64,
    /// Of an import, those that it has added or added to.
    pub records: u64,
    pub rooms: u64,
    pub faulty: u64,
    /// The import ended before the last line of its export.
    pub is_cut_short: bool,
}

impl Store {
    /// A link that fails its check is reported, and written all the same: nothing is lost.
    pub async fn export(&self, mut to: impl Write, report: impl Fn(String)) -> Result<Moved> {
        let mut write_out = |line: Line, last| -> Result<()> {
            serde_json::to_writer(&mut to, &Written { line, last })?;
            Ok(writeln!(to)?)
        };
        // Each line waits for the next, to know whether it is the last.
        let mut held: Option<Line> = None;
        let mut write =
            |line| held.replace(line).map_or(Ok(()), |earlier| write_out(earlier, false));
        let mut moved = Moved::default();
        let mut after = String::new();
        while let Some(end) = self.end_of_batch(&after).await? {
            let batch = "SELECT id, kind, body, created_at FROM links WHERE id > $1 AND id <= $2 ORDER BY id";
            let batch = sqlx::query_as(batch).bind(&after).bind(&end);
            for (id, kind, body, created_at) in batch.fetch_all(&self.pool).await? {
                let link = Link { format: FORMAT, id, kind, body, created_at };
                if let Err(fault) = link.verify() {
                    report(format!("link {}: {fault}", link.id.escape_debug()));
                    moved.faulty += 1;
                }
                moved.links += 1;
                write(Line::Link(link))?;
            }
            after = end;
        }
        (moved.records, moved.rooms) = self.export_records(&mut write).await?;
        held.map_or(Ok(()), |last| write_out(last, true))?;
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

    /// A line that fails its check is reported and left out. No stored link is ever changed, and
    /// records are merged.
    pub async fn import(&self, from: impl BufRead, report: impl Fn(String)) -> Result<Moved> {
        let mut lines = Lines::new(from);
        let mut moved = Moved::default();
        let mut records = Import::default();
        loop {
            // Read before the transaction begins, so that slow input holds no lock.
            let batch = next_batch(&mut lines)?;
            if batch.is_empty() {
                return Ok(Moved { records: records.changed.len() as u64, ..moved });
            }
            let mut all = self.pool.begin().await?;
            for (number, line) in batch {
                let fault = match line {
                    Err(fault) => Some(format!("{fault:#}")),
                    Ok((line, last)) => {
                        moved.is_cut_short = last == Some(false);
                        import_line(&mut all, line, &mut moved, &mut records).await?
                    }
                };
                if let Some(fault) = fault {
                    report(format!("line {number}: {fault}"));
                    moved.faulty += 1;
                }
            }
            all.commit().await?;
        }
    }
}

/// Gives the reason, if it is left out.
async fn import_line(
    transaction: &mut AnyConnection,
    line: Line,
    moved: &mut Moved,
    records: &mut Import,
) -> Result<Option<String>> {
    match line {
        Line::Link(Link { id, kind, body, created_at, .. }) => {
            let insert = sqlx::query(INSERT).bind(&id).bind(&kind).bind(&body).bind(created_at);
            let is_new = insert.execute(&mut *transaction).await?.rows_affected() == 1;
            let stored = sqlx::query_scalar::<_, String>(SELECT).bind(&id).bind(&kind);
            if !is_new && stored.fetch_optional(transaction).await? != Some(body) {
                return Ok(Some(format!("the id {id} holds another link here")));
            }
            moved.links += 1;
            moved.known += u64::from(!is_new);
        }
        Line::Secret(secret) => records.secret(transaction, secret).await?,
        Line::Results(results) => import_results(transaction, results).await?,
        Line::Room(room) => moved.rooms += u64::from(import_room(transaction, *room).await?),
        Line::Bundle(bundle) => {
            if !records.bundle(transaction, bundle).await? {
                return Ok(Some("no line before it names a device of its player".into()));
            }
        }
    }
    Ok(None)
}

type Read = Result<(Line, Option<bool>)>;

/// Lines, each with its number; none at the end.
fn next_batch(lines: &mut Lines<impl BufRead>) -> Result<Vec<(u64, Read)>> {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while batch.len() < ROWS_AT_ONCE
        && bytes < BYTES_AT_ONCE
        && let Some(line) = lines.read()?
    {
        bytes += line.len();
        batch.push((lines.number, Line::read(&line)));
    }
    Ok(batch)
}
