//! The copies of players' records. `migrations/0002_records.sql` describes the tables.
//!
//! Every function takes a secret as the player gave it, and the database sees only its hash.

mod access;
mod exchange;
#[cfg(test)]
mod tests;
pub(super) mod transfer;

use std::time::SystemTime;

pub use access::{Issued, Joined};
use anyhow::{Context, Result};
pub use exchange::Admit;
use sqlx::AnyConnection;

use super::rooms;
use crate::model::record::Bundle;
use crate::model::record::copy::MOST_BUNDLE_BYTES;
use crate::server::settings::MEGABYTE;

pub const MEGABYTES_OF_A_PLAYER: u64 = 20;
const MOST_BYTES: i64 = (MEGABYTES_OF_A_PLAYER * MEGABYTE) as i64;
/// What the row of a secret takes, that of a player, and that of a bundle beside its body.
pub const SECRET_BYTES: u64 = 300;
const PLAYER_OVERHEAD: i64 = 200;
const BUNDLE_OVERHEAD: i64 = 150;

const DEVICE: &str = "device";
const RECOVERY: &str = "recovery";
const LINK: &str = "link";
const SPENT: &str = "spent";

pub(super) fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as i64)
}

/// Small enough for every reader of JSON.
fn new_round() -> i64 {
    rand::random_range(0..1 << 50)
}

/// What a cookie's secret stands for.
enum Caller {
    Unknown,
    /// Its copy was deleted, or it has left that.
    TurnedOff,
    Device(Device),
}

struct Device {
    player: String,
    round: i64,
    told: i64,
}

async fn caller(database: &mut AnyConnection, hash: &str) -> Result<Caller> {
    let row = sqlx::query_as("SELECT kind, player, round, told FROM secrets WHERE hash = $1");
    let row: Option<(String, _, _, _)> = row.bind(hash).fetch_optional(database).await?;
    Ok(match row {
        None => Caller::Unknown,
        Some((kind, player, round, told)) if kind == DEVICE => {
            Caller::Device(Device { player, round, told })
        }
        Some(_) => Caller::TurnedOff,
    })
}

/// Tells whether it is new.
async fn add_secret(
    database: &mut AnyConnection,
    hash: &str,
    kind: &str,
    player: &str,
    used_at: i64,
) -> Result<bool> {
    let insert = "INSERT INTO secrets (hash, kind, player, used_at, round, told) \
        VALUES ($1, $2, $3, $4, $5, 0) ON CONFLICT (hash) DO NOTHING";
    let insert = sqlx::query(insert).bind(hash).bind(kind).bind(player).bind(used_at);
    Ok(insert.bind(new_round()).execute(database).await?.rows_affected() == 1)
}

async fn add_player(database: &mut AnyConnection, id: &str) -> Result<()> {
    let insert = "INSERT INTO players (id, sequence, bytes, copied_at) VALUES ($1, 0, $2, $3) \
        ON CONFLICT (id) DO NOTHING";
    sqlx::query(insert).bind(id).bind(PLAYER_OVERHEAD).bind(now()).execute(database).await?;
    Ok(())
}

/// A copy that a transaction has locked.
pub(super) struct Locked {
    player: String,
    sequence: i64,
    bytes: i64,
}

/// A bundle as it would be after a merge.
struct Merged<'a> {
    name: &'a str,
    body: String,
    /// In bytes. A removal makes it negative.
    growth: i64,
    /// The sequence number that the bundle had before, or 0.
    earlier: i64,
}

impl Merged<'_> {
    fn is_too_large(&self) -> bool {
        self.growth > 0 && self.body.len() > MOST_BUNDLE_BYTES
    }
}

impl Locked {
    /// On SQLite, a transaction must begin with this or another write, to wait for its turn.
    pub(super) async fn find(
        transaction: &mut AnyConnection,
        player: &str,
    ) -> Result<Option<Self>> {
        let lock = "UPDATE players SET bytes = bytes WHERE id = $1 RETURNING sequence, bytes";
        let row = sqlx::query_as(lock).bind(player).fetch_optional(transaction).await?;
        Ok(row.map(|(sequence, bytes)| Self { player: player.into(), sequence, bytes }))
    }

    pub(super) async fn new(transaction: &mut AnyConnection, player: &str) -> Result<Self> {
        Self::find(transaction, player).await?.context("the copy was joined or deleted meanwhile")
    }

    /// None if the copy holds all of it already.
    async fn merge<'a>(
        &self,
        transaction: &mut AnyConnection,
        name: &'a str,
        bundle: &Bundle,
    ) -> Result<Option<Merged<'a>>> {
        let held =
            sqlx::query_as("SELECT body, sequence FROM bundles WHERE player = $1 AND name = $2");
        let held = held.bind(&self.player).bind(name).fetch_optional(transaction).await?;
        let (held, earlier): (Option<String>, Option<i64>) = held.unzip();
        let body = bundle.merged_into(held.as_deref());
        let weight = |body: &String| body.len() as i64 + BUNDLE_OVERHEAD;
        let growth = weight(&body) - held.as_ref().map_or(0, weight);
        let is_new = held.as_ref() != Some(&body);
        Ok(is_new.then(|| Merged { name, body, growth, earlier: earlier.unwrap_or(0) }))
    }

    /// Gives the bundle the next sequence number.
    async fn write(&mut self, transaction: &mut AnyConnection, merged: &Merged<'_>) -> Result<()> {
        self.sequence += 1;
        self.bytes += merged.growth;
        let write = "INSERT INTO bundles (player, name, sequence, body) VALUES ($1, $2, $3, $4) \
            ON CONFLICT (player, name) DO UPDATE SET sequence = excluded.sequence, body = excluded.body";
        let write = sqlx::query(write).bind(&self.player).bind(merged.name).bind(self.sequence);
        write.bind(&merged.body).execute(transaction).await?;
        Ok(())
    }

    /// After its bundles are written.
    async fn finish(&self, transaction: &mut AnyConnection) -> Result<()> {
        let update = "UPDATE players SET sequence = $2, bytes = $3, copied_at = $4 WHERE id = $1";
        let update = sqlx::query(update).bind(&self.player).bind(self.sequence).bind(self.bytes);
        update.bind(now()).execute(transaction).await?;
        Ok(())
    }

    /// Ends one of its secrets. A copy that nothing leads to any more is deleted.
    async fn spend(self, transaction: &mut AnyConnection, hash: &str) -> Result<()> {
        let spend = sqlx::query("UPDATE secrets SET kind = 'spent', player = '' WHERE hash = $1");
        spend.bind(hash).execute(&mut *transaction).await?;
        // Whoever comes to a device next may find such a code on its screen.
        let end = sqlx::query("DELETE FROM secrets WHERE player = $1 AND kind = 'link'");
        end.bind(&self.player).execute(&mut *transaction).await?;
        let ways = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM secrets WHERE player = $1");
        if ways.bind(&self.player).fetch_one(&mut *transaction).await? == 0 {
            self.delete(transaction).await?;
        }
        Ok(())
    }

    /// Its devices and recovery keys are spent, and not removed: such a device must not begin another
    /// copy, and no import of an older backup may bring them back.
    async fn delete(self, transaction: &mut AnyConnection) -> Result<()> {
        rooms::replace_player(transaction, &self.player, None).await?;
        for statement in [
            "DELETE FROM bundles WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
            "DELETE FROM secrets WHERE player = $1 AND kind = 'link'",
            "UPDATE secrets SET kind = 'spent', player = '' WHERE player = $1",
        ] {
            sqlx::query(statement).bind(&self.player).execute(&mut *transaction).await?;
        }
        Ok(())
    }
}
