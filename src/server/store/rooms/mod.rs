//! Rooms, and the results that they show. `migrations/0003_rooms.sql` describes the tables.

use unshuffle_words::reason;

mod results;
#[cfg(test)]
mod tests;
pub(super) mod transfer;

use anyhow::Result;
pub(super) use results::RESULT_OVERHEAD;
pub use results::{Board, Won};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::records::{Locked, now};
use super::{Admit, Fault, Store};
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::room::Listed;
use crate::model::room::stored::StoredRoom;

const MOST_ROOMS_OF_A_PLAYER: i64 = 50;
const ID_DIGITS: usize = 24;
const DAY_MILLIS: i64 = 24 * 60 * 60 * 1_000;
const DAYS_UNOPENED: i64 = 365;
/// A week's standings need seven, and the date differs round the world.
pub const DAYS_OF_DAILIES: i32 = 8;
const ROWS_AT_ONCE: usize = 500;
/// What the rows of a room take beside its body, and those of a member.
pub(super) const ROOM_OVERHEAD: u64 = 200;
const MEMBER_BYTES: u64 = 250;

/// The outer error is the database's, and the inner one a refusal.
pub type Ruling<T> = Result<Result<T, ApiError>>;

pub(super) fn is_an_id(text: &str) -> bool {
    text.len() == ID_DIGITS && text.bytes().all(|it| it.is_ascii_hexdigit())
}

/// A body, and its two versions.
type Row = (String, i64, i64);

/// None if it is deleted.
fn parsed((body, version, results_version): Row) -> Result<Option<StoredRoom>> {
    if body.is_empty() {
        return Ok(None);
    }
    let mut room: StoredRoom = serde_json::from_str(&body)?;
    (room.version, room.results_version) = (version as u64, results_version as u64);
    Ok(Some(room))
}

/// On SQLite, a transaction must begin with this or another write.
async fn lock(transaction: &mut AnyConnection, id: &str) -> Result<Option<StoredRoom>> {
    let lock =
        "UPDATE rooms SET version = version WHERE id = $1 RETURNING body, version, results_version";
    sqlx::query_as(lock).bind(id).fetch_optional(transaction).await?.map_or(Ok(None), parsed)
}

/// Stores `room` as the next version after `before`.
async fn write(
    transaction: &mut AnyConnection,
    id: &str,
    before: &StoredRoom,
    room: &mut StoredRoom,
) -> Result<()> {
    room.version = room.version.max(before.version + 1);
    let body = if room.members.is_empty() { String::new() } else { serde_json::to_string(room)? };
    let write = "INSERT INTO rooms (id, body, version, results_version, opened_at) VALUES ($1, $2, $3, 0, $4) \
        ON CONFLICT (id) DO UPDATE SET body = excluded.body, version = excluded.version, opened_at = excluded.opened_at";
    let write = sqlx::query(write).bind(id).bind(body).bind(room.version as i64).bind(now());
    write.execute(&mut *transaction).await?;
    for (of, missing_in, statement) in [
        (before, &*room, "DELETE FROM members WHERE player = $1 AND room = $2"),
        (&*room, before, "INSERT INTO members (player, room) VALUES ($1, $2)"),
    ] {
        for member in of.members.iter().filter(|it| missing_in.member(&it.player).is_err()) {
            sqlx::query(statement).bind(&member.player).bind(id).execute(&mut *transaction).await?;
        }
    }
    Ok(())
}

async fn rooms_of(database: &mut AnyConnection, player: &str) -> Result<Vec<String>> {
    let ids = sqlx::query_scalar("SELECT room FROM members WHERE player = $1 ORDER BY room");
    Ok(ids.bind(player).fetch_all(database).await?)
}

/// Hands a locked copy's rooms and results to the copy that it is joined to. With none, they go.
pub(super) async fn replace_player(
    transaction: &mut AnyConnection,
    player: &str,
    successor: Option<&str>,
) -> Result<()> {
    results::hand_over(transaction, player, successor).await?;
    for id in rooms_of(transaction, player).await? {
        if let Some(before) = lock(transaction, &id).await? {
            let mut room = before.clone();
            room.replace_player(player, successor);
            write(transaction, &id, &before, &mut room).await?;
        }
    }
    Ok(())
}

/// Locks a player, and tells why they cannot enter one more room.
async fn check_room_for_a_room(
    transaction: &mut AnyConnection,
    player: &str,
    admit: Admit<'_>,
) -> Ruling<()> {
    Locked::new(transaction, player).await?;
    if rooms_of(transaction, player).await?.len() as i64 >= MOST_ROOMS_OF_A_PLAYER {
        let reason = reason!("you are in 50 rooms, which is the most; leave one first");
        return Ok(Err(ApiError::new(409, reason)));
    }
    Ok(admit(MEMBER_BYTES).map_err(|reason| ApiError::new(507, reason)))
}

impl Store {
    /// Gives its id. `room` has its one member.
    pub async fn add_room(&self, room: &StoredRoom, admit: Admit<'_>) -> Ruling<String> {
        self.write(|| async {
            let mut all = self.pool.begin().await?;
            if let Err(refusal) =
                check_room_for_a_room(&mut all, &room.members[0].player, admit).await?
            {
                return Ok(Err(refusal));
            }
            let id = format!("{:032x}", rand::random::<u128>())[..ID_DIGITS].to_owned();
            write(&mut all, &id, &StoredRoom::default(), &mut room.clone()).await?;
            all.commit().await?;
            Ok(Ok(id))
        })
        .await
    }

    /// None if there is no such room.
    pub async fn join_room(
        &self,
        id: &str,
        player: &str,
        name: &str,
        admit: Admit<'_>,
    ) -> Ruling<Option<StoredRoom>> {
        self.write(|| async {
            let mut all = self.pool.begin().await?;
            let may_enter = check_room_for_a_room(&mut all, player, admit).await?;
            let join = |room: &mut StoredRoom| match room.member(player) {
                Ok(_) => Ok(()),
                Err(_) => may_enter.clone().and_then(|()| room.join(player, name)),
            };
            change(all, id, join).await
        })
        .await
    }

    /// Gives the room as it then is; none if there was none. No other change comes between.
    pub async fn change_room(
        &self,
        id: &str,
        rule: impl Fn(&mut StoredRoom) -> Result<(), ApiError>,
    ) -> Ruling<Option<StoredRoom>> {
        self.write(|| async { change(self.pool.begin().await?, id, &rule).await }).await
    }

    pub async fn room(&self, id: &str) -> Result<Option<StoredRoom>> {
        if !is_an_id(id) {
            return Ok(None);
        }
        self.with_timeout(|| async {
            let row =
                sqlx::query_as("SELECT body, version, results_version FROM rooms WHERE id = $1");
            row.bind(id).fetch_optional(&self.pool).await?.map_or(Ok(None), parsed)
        })
        .await
    }

    /// It writes once a day at most.
    pub async fn note_opening(&self, id: &str) -> Result<()> {
        let opened_at = sqlx::query_scalar::<_, i64>("SELECT opened_at FROM rooms WHERE id = $1");
        if opened_at.bind(id).fetch_one(&self.pool).await? < now() - DAY_MILLIS {
            let note = || {
                sqlx::query("UPDATE rooms SET opened_at = $2 WHERE id = $1").bind(id).bind(now())
            };
            self.write(|| async { Ok(note().execute(&self.pool).await?) }).await?;
        }
        Ok(())
    }

    /// The one that was opened last comes first.
    pub async fn rooms_of(&self, player: &str) -> Result<Vec<Listed>> {
        self.with_timeout(|| async {
            let rows = "SELECT id, body FROM members JOIN rooms ON id = room WHERE player = $1 ORDER BY opened_at DESC";
            let rows = sqlx::query_as::<_, (String, String)>(rows).bind(player).fetch_all(&self.pool).await?;
            let listed = |(id, body): (String, String)| {
                let StoredRoom { name, members, .. } = serde_json::from_str(&body)?;
                Ok(Listed { id, name, members: members.len() })
            };
            rows.into_iter().map(listed).collect()
        })
        .await
    }

    /// Of those rooms that have a row.
    pub async fn versions(&self, ids: &[String]) -> Result<Vec<(String, i64)>> {
        self.with_timeout(|| async {
            let mut versions = Vec::new();
            for ids in ids.chunks(ROWS_AT_ONCE) {
                let places: Vec<_> = (1..=ids.len()).map(|nth| format!("${nth}")).collect();
                let query =
                    format!("SELECT id, version FROM rooms WHERE id IN ({})", places.join(","));
                let query =
                    ids.iter().fold(sqlx::query_as(AssertSqlSafe(query)), |it, id| it.bind(id));
                versions.extend(query.fetch_all(&self.pool).await?);
            }
            Ok(versions)
        })
        .await
    }

    /// Deletes the rooms that nobody has opened for a year, and the results of dailies that no table shows.
    pub async fn sweep(&self, today: Day) -> Result<()> {
        self.write(|| async {
            let mut all = self.pool.begin().await?;
            let long_ago = now() - DAYS_UNOPENED * DAY_MILLIS;
            let rooms = sqlx::query_scalar::<_, String>(
                "DELETE FROM rooms WHERE opened_at < $1 RETURNING id",
            );
            for id in rooms.bind(long_ago).fetch_all(&mut *all).await? {
                sqlx::query("DELETE FROM members WHERE room = $1")
                    .bind(id)
                    .execute(&mut *all)
                    .await?;
            }
            let [first, kept] = [Day::at(0), today.plus(-DAYS_OF_DAILIES)].map(Board::dailies);
            let old = sqlx::query("DELETE FROM results WHERE series >= $1 AND series < $2");
            old.bind(first).bind(kept).execute(&mut *all).await?;
            Ok(all.commit().await?)
        })
        .await
    }

    /// For the host. It tells whether there was such a room.
    pub(super) async fn remove_room(&self, id: &str) -> Result<bool> {
        let delete = |room: &mut StoredRoom| {
            room.members.clear();
            Ok(())
        };
        match change(self.pool.begin().await?, id, delete).await {
            Err(error) if Fault::of(&error) == Fault::NoTable => Ok(false),
            ruling => Ok(ruling??.is_some()),
        }
    }
}

async fn change(
    mut transaction: sqlx::Transaction<'_, sqlx::Any>,
    id: &str,
    rule: impl Fn(&mut StoredRoom) -> Result<(), ApiError>,
) -> Ruling<Option<StoredRoom>> {
    let found = if is_an_id(id) { lock(&mut transaction, id).await? } else { None };
    let Some(before) = found else { return Ok(Ok(None)) };
    let mut room = before.clone();
    if let Err(refusal) = rule(&mut room) {
        return Ok(Err(refusal));
    }
    if room != before {
        write(&mut transaction, id, &before, &mut room).await?;
        transaction.commit().await?;
    }
    Ok(Ok(Some(room)))
}
