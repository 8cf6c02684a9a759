//! Which devices reach a copy: codes for others to join it, joining, leaving and deleting.

use anyhow::Result;
use sqlx::{AnyConnection, Connection};

use super::exchange::{Admit, begin_a_copy};
use super::{
    Caller, DEVICE, LINK, Locked, MOST_BYTES, PLAYER_OVERHEAD, RECOVERY, SPENT, add_secret, caller,
    new_round, now,
};
use crate::model::access_code::{AccessCode, CodeKind};
use crate::model::record::Bundle;
use crate::model::record::copy::MINUTES_OF_A_LINK_CODE;
use crate::server::store::{Store, hash};

#[derive(Debug, PartialEq)]
pub enum Issued {
    Done,
    TurnedOff,
    /// There was no copy yet, and this is why none was begun.
    Refused(String),
}

#[derive(Debug, PartialEq)]
pub enum Joined {
    Done,
    /// The code is wrong, used or too old.
    NoSuchCode,
    /// It leads to the copy that the device has.
    Already,
    TooLarge,
}

fn oldest_live_link() -> i64 {
    now() - MINUTES_OF_A_LINK_CODE as i64 * 60_000
}

impl Store {
    /// Makes `code` lead to the device's copy, in the place of any earlier code of its kind.
    pub async fn issue(&self, secret: &str, code: &AccessCode, admit: Admit<'_>) -> Result<Issued> {
        self.with_timeout(|| async {
            let mut database = self.pool.acquire().await?;
            let device = match caller(&mut database, &hash(secret)).await? {
                Caller::Device(device) => device,
                Caller::TurnedOff => return Ok(Issued::TurnedOff),
                Caller::Unknown => match admit(PLAYER_OVERHEAD as u64) {
                    Ok(()) => begin_a_copy(&mut database, &hash(secret)).await?,
                    Err(reason) => return Ok(Issued::Refused(reason)),
                },
            };
            let (kind, end_the_earlier) = match code.kind {
                CodeKind::Link => (LINK, "DELETE FROM secrets WHERE player = $1 AND kind = 'link'"),
                CodeKind::Recovery => (
                    RECOVERY,
                    "UPDATE secrets SET kind = 'spent', player = '' WHERE player = $1 AND kind = 'recovery'",
                ),
            };
            let mut all = database.begin().await?;
            Locked::new(&mut all, &device.player).await?;
            sqlx::query(end_the_earlier).bind(&device.player).execute(&mut *all).await?;
            let is_new = add_secret(&mut all, &hash(&code.digits), kind, &device.player, now()).await?;
            anyhow::ensure!(is_new, "another copy has the same code");
            all.commit().await?;
            Ok(Issued::Done)
        })
        .await
    }

    /// Whether the device with this secret was turned off, and so needs another to have a copy again.
    pub async fn is_spent(&self, secret: &str) -> Result<bool> {
        self.with_timeout(|| async {
            let caller = caller(&mut *self.pool.acquire().await?, &hash(secret)).await?;
            Ok(matches!(caller, Caller::TurnedOff))
        })
        .await
    }

    /// Joins a device to the copy that `code` leads to. Any copy of its own is merged into that, with
    /// all that led to it.
    pub async fn join(&self, secret: &str, code: &AccessCode) -> Result<Joined> {
        self.with_timeout(|| async {
            let mut all = self.pool.begin().await?;
            let joined = join(&mut all, &hash(secret), &hash(&code.digits)).await?;
            // Otherwise the code is not used up.
            if joined == Joined::Done {
                all.commit().await?;
            }
            Ok(joined)
        })
        .await
    }

    /// Parts a device from its copy. A copy that nothing leads to any more is deleted.
    pub async fn leave(&self, secret: &str) -> Result<()> {
        self.with_timeout(|| async {
            let mut database = self.pool.acquire().await?;
            let Caller::Device(device) = caller(&mut database, &hash(secret)).await? else {
                return Ok(());
            };
            let mut all = database.begin().await?;
            let copy = Locked::new(&mut all, &device.player).await?;
            let spend =
                sqlx::query("UPDATE secrets SET kind = 'spent', player = '' WHERE hash = $1");
            spend.bind(hash(secret)).execute(&mut *all).await?;
            let ways = "SELECT count(*) FROM secrets WHERE player = $1 AND kind <> 'link'";
            let ways = sqlx::query_scalar::<_, i64>(ways).bind(&device.player);
            if ways.fetch_one(&mut *all).await? == 0 {
                copy.delete(&mut all).await?;
            } else {
                // Whoever comes to this device next may find the code on its screen.
                let end = sqlx::query("DELETE FROM secrets WHERE player = $1 AND kind = 'link'");
                end.bind(&device.player).execute(&mut *all).await?;
            }
            Ok(all.commit().await?)
        })
        .await
    }

    /// Deletes a device's copy, and turns copying off for all the devices that shared it.
    pub async fn delete_copy(&self, secret: &str) -> Result<()> {
        self.with_timeout(|| async {
            let mut all = self.pool.begin().await?;
            add_secret(&mut all, &hash(secret), SPENT, "", now()).await?;
            if let Caller::Device(device) = caller(&mut all, &hash(secret)).await? {
                Locked::new(&mut all, &device.player).await?.delete(&mut all).await?;
            }
            Ok(all.commit().await?)
        })
        .await
    }
}

async fn join(transaction: &mut AnyConnection, hash: &str, code: &str) -> Result<Joined> {
    // Of two devices that give a short code at once, only one gets this row.
    let link =
        "DELETE FROM secrets WHERE hash = $1 AND kind = 'link' AND used_at >= $2 RETURNING player";
    let link = sqlx::query_scalar::<_, String>(link).bind(code).bind(oldest_live_link());
    let recovery = "SELECT player FROM secrets WHERE hash = $1 AND kind = 'recovery'";
    let target = match link.fetch_optional(&mut *transaction).await? {
        Some(player) => Some(player),
        None => sqlx::query_scalar(recovery).bind(code).fetch_optional(&mut *transaction).await?,
    };
    let Some(target) = target else { return Ok(Joined::NoSuchCode) };
    match caller(transaction, hash).await? {
        Caller::Device(own) if own.player == target => Ok(Joined::Already),
        Caller::Device(own) => merge_copies(transaction, &own.player, &target).await,
        Caller::Unknown | Caller::TurnedOff => {
            Locked::new(transaction, &target).await?;
            let is_new = add_secret(transaction, hash, DEVICE, &target, now()).await?;
            anyhow::ensure!(is_new, "the device has changed meanwhile");
            Ok(Joined::Done)
        }
    }
}

async fn merge_copies(transaction: &mut AnyConnection, from: &str, into: &str) -> Result<Joined> {
    // Locks are taken in one order, so that two who join each other do not wait for ever.
    Locked::new(transaction, from.min(into)).await?;
    let source = Locked::new(transaction, from).await?;
    let mut target = Locked::new(transaction, into).await?;
    let bundles =
        sqlx::query_as::<_, (String, String)>("SELECT name, body FROM bundles WHERE player = $1");
    for (name, body) in bundles.bind(from).fetch_all(&mut *transaction).await? {
        if let Some(merged) = target.merge(transaction, &name, &Bundle::parse(&body)).await? {
            target.write(transaction, &merged).await?;
        }
    }
    if target.bytes > MOST_BYTES {
        return Ok(Joined::TooLarge);
    }
    target.finish(transaction).await?;
    let lead_there =
        "UPDATE secrets SET player = $2, round = $3, told = 0 WHERE player = $1 AND kind <> 'link'";
    sqlx::query(lead_there)
        .bind(from)
        .bind(into)
        .bind(new_round())
        .execute(&mut *transaction)
        .await?;
    source.delete(transaction).await?;
    Ok(Joined::Done)
}
