//! Every copy, out of one store and into another.

use std::collections::HashSet;

use anyhow::Result;
use sqlx::AnyConnection;

use super::access::merge_copies;
use super::{Locked, SPENT, add_player, add_secret};
use crate::model::record::{Bundle, Record};
use crate::server::store::connect::is_sqlite;
use crate::server::store::export_file::{BundleLine, FORMAT, Line, SecretLine};
use crate::server::store::rooms::transfer::{export_results, export_rooms};
use crate::server::store::{Fault, Store};

const ROWS_AT_ONCE: i64 = 500;

pub type Write<'a> = &'a mut dyn FnMut(Line) -> Result<()>;

impl Store {
    /// Each player's secrets, bundles and results, then the spent secrets, and then the rooms. It gives
    /// the numbers of players and of rooms.
    pub(in crate::server::store) async fn export_records(
        &self,
        write: Write<'_>,
    ) -> Result<(u64, u64)> {
        // An export migrates nothing, so its database may be from before there were rooms.
        let has_rooms = match sqlx::query("SELECT 1 FROM rooms LIMIT 1").execute(&self.pool).await {
            Err(error) if Fault::of_sqlx(&error) == Fault::NoTable => false,
            other => other.map(|_| true)?,
        };
        // Otherwise a copy that joins another meanwhile could be in neither's lines.
        let mut snapshot = self.pool.begin().await?;
        if !is_sqlite(&self.url) {
            let isolate = sqlx::raw_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
            isolate.execute(&mut *snapshot).await?;
        }
        let mut count = 0;
        let mut after = String::new();
        loop {
            let some =
                sqlx::query_scalar("SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT $2");
            let some: Vec<String> =
                match some.bind(&after).bind(ROWS_AT_ONCE).fetch_all(&mut *snapshot).await {
                    // Or from before there were records.
                    Err(error) if Fault::of_sqlx(&error) == Fault::NoTable => return Ok((0, 0)),
                    other => other?,
                };
            let Some(last) = some.last().cloned() else { break };
            for player in some {
                export_secrets(&mut snapshot, &player, write).await?;
                export_bundles(&mut snapshot, &player, write).await?;
                if has_rooms {
                    export_results(&mut snapshot, &player, write).await?;
                }
                count += 1;
            }
            after = last;
        }
        export_secrets(&mut snapshot, "", write).await?;
        Ok((count, if has_rooms { export_rooms(&mut snapshot, write).await? } else { 0 }))
    }
}

/// A link code lasts only minutes, and is left out.
async fn export_secrets(
    snapshot: &mut AnyConnection,
    player: &str,
    write: Write<'_>,
) -> Result<()> {
    let mut after = String::new();
    loop {
        let some = "SELECT hash, kind, used_at FROM secrets \
            WHERE player = $1 AND kind <> 'link' AND hash > $2 ORDER BY hash LIMIT $3";
        let some = sqlx::query_as(some).bind(player).bind(&after).bind(ROWS_AT_ONCE);
        let some: Vec<(String, String, i64)> = some.fetch_all(&mut *snapshot).await?;
        let is_the_end = some.len() < ROWS_AT_ONCE as usize;
        for (hash, kind, used_at) in some {
            after.clone_from(&hash);
            let player = player.into();
            write(Line::Secret(SecretLine { format: FORMAT, player, hash, kind, used_at }))?;
        }
        if is_the_end {
            return Ok(());
        }
    }
}

async fn export_bundles(
    snapshot: &mut AnyConnection,
    player: &str,
    write: Write<'_>,
) -> Result<()> {
    let bodies =
        sqlx::query_scalar::<_, String>("SELECT body FROM bundles WHERE player = $1 ORDER BY name");
    for body in bodies.bind(player).fetch_all(snapshot).await? {
        let entries = Bundle::parse(&body).into_entries().collect();
        write(Line::Bundle(BundleLine { format: FORMAT, player: player.into(), entries }))?;
    }
    Ok(())
}

/// Merges the lines of records into a store. What a player has deleted, replaced or joined, be it
/// there or in the file, stays so.
#[derive(Default)]
pub(in crate::server::store) struct Import {
    /// The players of the secrets so far.
    named: HashSet<String>,
    /// Those whose copies have been added or have grown.
    pub changed: HashSet<String>,
}

impl Import {
    pub async fn secret(
        &mut self,
        transaction: &mut AnyConnection,
        line: SecretLine,
    ) -> Result<()> {
        let SecretLine { player, hash, kind, used_at, .. } = line;
        self.named.insert(player.clone());
        if add_secret(transaction, &hash, &kind, &player, used_at).await? {
            if kind != SPENT {
                add_player(transaction, &player).await?;
                self.changed.insert(player);
            }
            return Ok(());
        }
        let held =
            sqlx::query_as("SELECT player, used_at FROM secrets WHERE hash = $1").bind(&hash);
        let (held_by, held_used_at): (String, i64) = held.fetch_one(&mut *transaction).await?;
        let Some(copy) = Locked::find(transaction, &held_by).await? else { return Ok(()) };
        if kind == SPENT {
            copy.spend(transaction, &hash).await?;
        } else if held_by != player && used_at > held_used_at {
            add_player(transaction, &player).await?;
            merge_copies(transaction, &held_by, &player).await?;
            self.changed.insert(player);
        }
        Ok(())
    }

    /// False if nothing leads to its player, here or in the lines so far.
    pub async fn bundle(
        &mut self,
        transaction: &mut AnyConnection,
        line: BundleLine,
    ) -> Result<bool> {
        let Some(mut copy) = Locked::find(transaction, &line.player).await? else {
            return Ok(self.named.contains(&line.player));
        };
        for (name, bundle) in Record::from_iter(line.entries).bundles() {
            if let Some(merged) = copy.merge(transaction, name, bundle).await? {
                copy.write(transaction, &merged).await?;
                copy.finish(transaction).await?;
                self.changed.insert(line.player.clone());
            }
        }
        Ok(true)
    }
}
