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
use crate::server::store::{Fault, Store, hash, rooms};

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
        self.write(|| async {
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

    /// The id of the device's copy, if it has one.
    pub async fn player(&self, secret: &str) -> Result<Option<String>> {
        self.with_timeout(|| async {
            Ok(match caller(&mut *self.pool.acquire().await?, &hash(secret)).await? {
                Caller::Device(device) => Some(device.player),
                Caller::Unknown | Caller::TurnedOff => None,
            })
        })
        .await
    }

    /// Begins a copy for a device that has none and is not turned off, and gives its id.
    pub async fn new_player(&self, secret: &str) -> Result<String> {
        self.write(|| async {
            Ok(begin_a_copy(&mut *self.pool.acquire().await?, &hash(secret)).await?.player)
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
        self.write(|| async {
            join(&mut *self.pool.acquire().await?, &hash(secret), &hash(&code.digits)).await
        })
        .await
    }

    /// Parts a device from its copy.
    pub async fn leave(&self, secret: &str) -> Result<()> {
        self.write(|| async {
            let mut database = self.pool.acquire().await?;
            let Caller::Device(device) = caller(&mut database, &hash(secret)).await? else {
                return Ok(());
            };
            let mut all = database.begin().await?;
            Locked::new(&mut all, &device.player).await?.spend(&mut all, &hash(secret)).await?;
            Ok(all.commit().await?)
        })
        .await
    }

    /// Deletes a device's copy, and turns copying off for all the devices that shared it. One that has
    /// no copy is noted as turned off, if there is room for that.
    pub async fn delete_copy(&self, secret: &str, has_room: bool) -> Result<()> {
        self.write(|| async {
            let mut database = self.pool.acquire().await?;
            if has_room {
                add_secret(&mut database, &hash(secret), SPENT, "", now()).await?;
            }
            let Caller::Device(device) = caller(&mut database, &hash(secret)).await? else {
                return Ok(());
            };
            let mut all = database.begin().await?;
            Locked::new(&mut all, &device.player).await?.delete(&mut all).await?;
            Ok(all.commit().await?)
        })
        .await
    }

    /// For the host. It tells whether there was such a player.
    pub(in crate::server::store) async fn remove_player(&self, id: &str) -> Result<bool> {
        let mut all = self.pool.begin().await?;
        match Locked::find(&mut all, id).await {
            Ok(Some(copy)) => copy.delete(&mut all).await?,
            Err(error) if Fault::of(&error) != Fault::NoTable => return Err(error),
            _ => return Ok(false),
        }
        all.commit().await?;
        Ok(true)
    }
}

/// The player that a link code or a recovery key leads to.
async fn target_of(database: &mut AnyConnection, code: &str) -> Result<Option<String>> {
    let live = "SELECT player FROM secrets \
        WHERE hash = $1 AND (kind = 'recovery' OR kind = 'link' AND used_at >= $2)";
    Ok(sqlx::query_scalar(live)
        .bind(code)
        .bind(oldest_live_link())
        .fetch_optional(database)
        .await?)
}

async fn join(database: &mut AnyConnection, hash: &str, code: &str) -> Result<Joined> {
    let Some(target) = target_of(database, code).await? else { return Ok(Joined::NoSuchCode) };
    let own = match caller(database, hash).await? {
        Caller::Device(own) if own.player == target => return Ok(Joined::Already),
        Caller::Device(own) => Some(own.player),
        Caller::Unknown | Caller::TurnedOff => None,
    };
    // Unless this is committed, the code is not used up.
    let mut all = database.begin().await?;
    // Locks are taken in one order, so that two who join each other do not wait for ever.
    Locked::new(&mut all, own.as_ref().map_or(&target, |own| own.min(&target))).await?;
    Locked::new(&mut all, &target).await?;
    // Of two devices that give a short code at once, the second finds it gone here.
    if target_of(&mut all, code).await?.as_ref() != Some(&target) {
        return Ok(Joined::NoSuchCode);
    }
    let use_up = sqlx::query("DELETE FROM secrets WHERE hash = $1 AND kind = 'link'");
    use_up.bind(code).execute(&mut *all).await?;
    match own {
        Some(own) if !merge_copies(&mut all, &own, &target).await? => return Ok(Joined::TooLarge),
        Some(_) => {}
        None => {
            let is_new = add_secret(&mut all, hash, DEVICE, &target, now()).await?;
            anyhow::ensure!(is_new, "the device has changed meanwhile");
        }
    }
    all.commit().await?;
    Ok(Joined::Done)
}

/// Tells whether the one copy that is left keeps to its limits.
pub(super) async fn merge_copies(
    transaction: &mut AnyConnection,
    from: &str,
    into: &str,
) -> Result<bool> {
    let source = Locked::new(transaction, from).await?;
    let mut target = Locked::new(transaction, into).await?;
    let mut fits = true;
    let bundles =
        sqlx::query_as::<_, (String, String)>("SELECT name, body FROM bundles WHERE player = $1");
    for (name, body) in bundles.bind(from).fetch_all(&mut *transaction).await? {
        if let Some(merged) = target.merge(transaction, &name, &Bundle::parse(&body)).await? {
            fits &= !merged.is_too_large();
            target.write(transaction, &merged).await?;
        }
    }
    target.finish(transaction).await?;
    let lead_there = "UPDATE secrets SET player = $2, round = $3, told = 0, used_at = $4 \
        WHERE player = $1 AND kind <> 'link'";
    let lead_there = sqlx::query(lead_there).bind(from).bind(into).bind(new_round()).bind(now());
    lead_there.execute(&mut *transaction).await?;
    rooms::replace_player(transaction, from, Some(into)).await?;
    source.delete(transaction).await?;
    Ok(fits && target.bytes <= MOST_BYTES)
}
