//! Every copy, out of one store and into another.

use std::collections::HashSet;

use anyhow::Result;
use sqlx::AnyConnection;

use super::{Locked, SPENT, add_player, add_secret};
use crate::model::record::{Bundle, Record};
use crate::server::store::export_file::{BundleLine, FORMAT, Line, SecretLine};
use crate::server::store::{Fault, Store};

const ROWS_AT_ONCE: i64 = 500;

type Secrets = Vec<(String, String, i64)>;

impl Store {
    /// Each player's secrets and then their bundles, and at the end the spent secrets. It gives the
    /// number of players.
    pub(in crate::server::store) async fn export_records(
        &self,
        write: &mut impl FnMut(Line) -> Result<()>,
    ) -> Result<u64> {
        let mut count = 0;
        let mut after = String::new();
        loop {
            let some =
                sqlx::query_scalar("SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT $2");
            let some: Vec<String> =
                match some.bind(&after).bind(ROWS_AT_ONCE).fetch_all(&self.pool).await {
                    // An export migrates nothing, so its database may be from before there were records.
                    Err(error) if Fault::of_sqlx(&error) == Fault::NoTable => return Ok(0),
                    other => other?,
                };
            let Some(last) = some.last().cloned() else { break };
            for player in some {
                self.export_secrets(&player, write).await?;
                self.export_bundles(&player, write).await?;
                count += 1;
            }
            after = last;
        }
        self.export_secrets("", write).await?;
        Ok(count)
    }

    /// A link code lasts only minutes, and is left out.
    async fn export_secrets(
        &self,
        player: &str,
        write: &mut impl FnMut(Line) -> Result<()>,
    ) -> Result<()> {
        let mut after = String::new();
        loop {
            let some = "SELECT hash, kind, used_at FROM secrets \
                WHERE player = $1 AND kind <> 'link' AND hash > $2 ORDER BY hash LIMIT $3";
            let some = sqlx::query_as(some).bind(player).bind(&after).bind(ROWS_AT_ONCE);
            let some: Secrets = some.fetch_all(&self.pool).await?;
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
        &self,
        player: &str,
        write: &mut impl FnMut(Line) -> Result<()>,
    ) -> Result<()> {
        let bodies = sqlx::query_scalar::<_, String>(
            "SELECT body FROM bundles WHERE player = $1 ORDER BY name",
        );
        for body in bodies.bind(player).fetch_all(&self.pool).await? {
            let entries = Bundle::parse(&body).into_entries().collect();
            write(Line::Bundle(BundleLine { format: FORMAT, player: player.into(), entries }))?;
        }
        Ok(())
    }
}

/// Merges the lines of records into a store. What a player has deleted or replaced there stays so.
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
        if add_secret(transaction, &hash, &kind, &player, used_at).await? && kind != SPENT {
            add_player(transaction, &player).await?;
            self.changed.insert(player.clone());
        }
        self.named.insert(player);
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
