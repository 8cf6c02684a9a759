//! Rooms and results, out of one store and into another. Their lines follow those of their players.

use anyhow::Result;
use sqlx::AnyConnection;

use super::{ROWS_AT_ONCE, lock, parsed, results, write};
use crate::model::room::stored::StoredRoom;
use crate::server::store::export_file::{FORMAT, Line, ResultsLine, RoomLine};
use crate::server::store::records::Locked;
use crate::server::store::records::transfer::Write;

/// A line stays far below the limit on its length.
const RESULTS_A_LINE: usize = 100;

pub async fn export_results(
    snapshot: &mut AnyConnection,
    player: &str,
    write: Write<'_>,
) -> Result<()> {
    for results in results::all_of(snapshot, player).await?.chunks(RESULTS_A_LINE) {
        write(Line::Results(ResultsLine {
            format: FORMAT,
            player: player.into(),
            results: results.into(),
        }))?;
    }
    Ok(())
}

/// Gives the number of those that are not deleted.
pub async fn export_rooms(snapshot: &mut AnyConnection, write: Write<'_>) -> Result<u64> {
    let (mut count, mut after) = (0, String::new());
    loop {
        let some =
            "SELECT id, body, version, opened_at FROM rooms WHERE id > $1 ORDER BY id LIMIT $2";
        let some = sqlx::query_as::<_, (String, String, i64, i64)>(some)
            .bind(&after)
            .bind(ROWS_AT_ONCE as i64);
        let some = some.fetch_all(&mut *snapshot).await?;
        let Some((last, ..)) = some.last() else { return Ok(count) };
        after = last.clone();
        for (room, body, version, opened_at) in some {
            let state = parsed((body, version, 0))?;
            count += u64::from(state.is_some());
            write(Line::Room(Box::new(RoomLine {
                format: FORMAT,
                room,
                state,
                version,
                opened_at,
            })))?;
        }
    }
}

/// Those of a copy that is gone are left out.
pub async fn import_results(transaction: &mut AnyConnection, line: ResultsLine) -> Result<()> {
    if Locked::find(transaction, &line.player).await?.is_some() {
        for won in &line.results {
            results::keep(transaction, &line.player, won).await?;
        }
    }
    Ok(())
}

/// The later version stands, and a deletion on either side. Tells whether a room came or changed.
pub async fn import_room(transaction: &mut AnyConnection, line: RoomLine) -> Result<bool> {
    let RoomLine { room: id, state, version, opened_at, .. } = line;
    let held = lock(transaction, &id).await?;
    let held_version = sqlx::query_scalar::<_, i64>("SELECT version FROM rooms WHERE id = $1");
    let held_version = held_version.bind(&id).fetch_optional(&mut *transaction).await?;
    let is_news = held_version.is_none_or(|it| held.is_some() && (it < version || state.is_none()));
    if !is_news {
        return Ok(false);
    }
    let mut room: StoredRoom = state.unwrap_or_default();
    for member in room.members.clone() {
        if Locked::find(transaction, &member.player).await?.is_none() {
            room.replace_player(&member.player, None);
        }
    }
    room.version = version as u64;
    write(transaction, &id, &held.unwrap_or_default(), &mut room).await?;
    if held_version.is_none() {
        let date = sqlx::query("UPDATE rooms SET opened_at = $2 WHERE id = $1");
        date.bind(&id).bind(opened_at).execute(transaction).await?;
    }
    Ok(!room.members.is_empty())
}
