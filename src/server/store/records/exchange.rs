//! One call of a device: its changes go into the copy, and it gets what is new there.

use anyhow::{Result, bail};
use sqlx::{AnyConnection, Connection};

use super::{
    Caller, DEVICE, Device, Locked, MEGABYTES_OF_A_PLAYER, MOST_BYTES, PLAYER_OVERHEAD, RECOVERY,
    SECRET_BYTES, add_player, add_secret, caller, new_round, now,
};
use crate::model::record::copy::{
    Answer, BATCH_BYTES, Call, Refusal, Standing, Summary, TOO_LARGE,
};
use crate::model::record::{Bundle, Record};
use crate::server::store::{Store, hash};

/// Is asked before the copies grow by so many bytes, and may refuse with a reason.
pub type Admit<'a> = &'a (dyn Fn(u64) -> Result<(), String> + Sync);

/// What came of a call's entries.
#[derive(Default)]
struct Taken {
    /// The sequence numbers of the changed bundles that the device has whole.
    known: Vec<i64>,
    refusal: Option<Refusal>,
}

impl Store {
    /// `entries` are those of the call.
    pub async fn exchange(
        &self,
        secret: &str,
        call: &Call,
        entries: &Record,
        admit: Admit<'_>,
    ) -> Result<Answer> {
        let hash = hash(secret);
        self.write(|| self.answer(&hash, call, entries, admit)).await
    }

    async fn answer(
        &self,
        hash: &str,
        call: &Call,
        entries: &Record,
        admit: Admit<'_>,
    ) -> Result<Answer> {
        let mut database = self.pool.acquire().await?;
        let mut device = match caller(&mut database, hash).await? {
            Caller::Device(device) => device,
            Caller::TurnedOff => {
                return Ok(Answer { standing: Standing::TurnedOff, ..Answer::default() });
            }
            Caller::Unknown if !call.wants_a_copy => return Ok(Answer::default()),
            Caller::Unknown => match admit(PLAYER_OVERHEAD as u64 + SECRET_BYTES) {
                Ok(()) => begin_a_copy(&mut database, hash).await?,
                Err(reason) => {
                    let refusal = Some(Refusal { bundles: Vec::new(), reason });
                    return Ok(Answer { refusal, ..Answer::default() });
                }
            },
        };
        // The device remembers more than the database does, so that has been put back.
        if call.round == Some(device.round) && call.since > device.told {
            device.round = new_round();
            let begin = sqlx::query("UPDATE secrets SET round = $2, told = 0 WHERE hash = $1");
            begin.bind(hash).bind(device.round).execute(&mut *database).await?;
        }
        let mut answer = Answer { round: Some(device.round), has_more: true, ..Answer::default() };
        if call.round == answer.round && entries.is_empty() {
            answer = tell(&mut database, hash, &device, call.since, Taken::default()).await?;
        } else if call.round == answer.round {
            let mut both = database.begin().await?;
            let taken = take(&mut both, &device.player, entries, call.since, admit).await?;
            answer = tell(&mut both, hash, &device, call.since, taken).await?;
            both.commit().await?;
        }
        Ok(Answer {
            standing: Standing::Kept(summary(&mut database, &device.player).await?),
            ..answer
        })
    }
}

/// Two tabs may both come here, and then get the same copy.
pub(super) async fn begin_a_copy(database: &mut AnyConnection, hash: &str) -> Result<Device> {
    let player = format!("{:032x}", rand::random::<u128>());
    let mut both = database.begin().await?;
    if add_secret(&mut both, hash, DEVICE, &player, now()).await? {
        add_player(&mut both, &player).await?;
    }
    both.commit().await?;
    match caller(database, hash).await? {
        Caller::Device(device) => Ok(device),
        _ => bail!("the copy was deleted meanwhile"),
    }
}

async fn take(
    transaction: &mut AnyConnection,
    player: &str,
    entries: &Record,
    since: i64,
    admit: Admit<'_>,
) -> Result<Taken> {
    let mut copy = Locked::new(transaction, player).await?;
    let mut taken = Taken::default();
    let before = copy.sequence;
    for (name, bundle) in entries.bundles() {
        let Some(merged) = copy.merge(transaction, name, bundle).await? else { continue };
        let room = match merged.growth {
            ..=0 => Ok(()),
            _ if merged.is_too_large() => Err(TOO_LARGE.into()),
            growth if copy.bytes + growth > MOST_BYTES => {
                Err(format!("it has reached its limit of {MEGABYTES_OF_A_PLAYER} MB"))
            }
            growth => admit(growth as u64),
        };
        match room {
            Ok(()) => {
                copy.write(transaction, &merged).await?;
                taken.known.extend((merged.earlier <= since).then_some(copy.sequence));
            }
            Err(reason) => {
                let refusal = taken.refusal.get_or_insert(Refusal { bundles: Vec::new(), reason });
                refusal.bundles.push(name.into());
            }
        }
    }
    if copy.sequence > before {
        copy.finish(transaction).await?;
    }
    Ok(taken)
}

/// The next bundles after `since`, but for those that the device has.
async fn tell(
    database: &mut AnyConnection,
    hash: &str,
    device: &Device,
    since: i64,
    taken: Taken,
) -> Result<Answer> {
    let sizes = "SELECT sequence, CAST(octet_length(body) AS BIGINT) FROM bundles \
        WHERE player = $1 AND sequence > $2 ORDER BY sequence";
    let sizes = sqlx::query_as::<_, (i64, i64)>(sizes).bind(&device.player).bind(since);
    let mut answer = Answer { round: Some(device.round), since, ..Answer::default() };
    let mut bytes = 0;
    for (sequence, size) in sizes.fetch_all(&mut *database).await? {
        if bytes >= BATCH_BYTES {
            answer.has_more = true;
            break;
        }
        answer.since = sequence;
        if taken.known.contains(&sequence) {
            continue;
        }
        bytes += size as usize;
        let body = "SELECT body FROM bundles WHERE player = $1 AND sequence = $2";
        let body = sqlx::query_scalar::<_, String>(body).bind(&device.player).bind(sequence);
        // One that has changed meanwhile has a later number.
        match body.fetch_optional(&mut *database).await? {
            Some(body) => answer.entries.extend(Bundle::parse(&body).into_entries()),
            None => answer.has_more = true,
        }
    }
    if answer.since > device.told {
        let told = "UPDATE secrets SET told = $2, used_at = $3 WHERE hash = $1 AND round = $4 AND told < $2";
        let told = sqlx::query(told).bind(hash).bind(answer.since).bind(now()).bind(device.round);
        told.execute(database).await?;
    }
    Ok(Answer { refusal: taken.refusal, ..answer })
}

async fn summary(database: &mut AnyConnection, player: &str) -> Result<Summary> {
    let row = "SELECT copied_at, \
        (SELECT count(*) FROM secrets WHERE player = $1 AND kind = $2), \
        (SELECT count(*) FROM secrets WHERE player = $1 AND kind = $3) \
        FROM players WHERE id = $1";
    let row = sqlx::query_as::<_, (i64, i64, i64)>(row).bind(player).bind(DEVICE).bind(RECOVERY);
    let (copied_at, devices, recovery_keys) = row.fetch_one(database).await?;
    Ok(Summary {
        copied_at: copied_at as u64,
        devices: devices as usize,
        has_recovery_key: recovery_keys > 0,
    })
}
