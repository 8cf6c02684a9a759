//! What a player may see of others' results.

use std::cmp::Reverse;
use std::collections::HashMap;

use unshuffle_engine::GameKind;
use unshuffle_protocol::Position;
use unshuffle_words::reason;

use super::Membership;
use crate::model::crowd::Crowd;
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::room::stored::{StoredMember, StoredRoom};
use crate::model::room::{DailyLine, MemberId, PackLine, Tables, WeekLine};
use crate::model::route::Source;
use crate::server::Player;
use crate::server::store::{Board, Store};

impl Player {
    /// `day` is the caller's own date.
    pub async fn tables(self, id: String, day: Day) -> Result<Tables, ApiError> {
        let Membership { room, .. } = self.membership(&id).await?;
        self.with_store(async move |store| {
            let (today, week) = dailies(store, &id, &room, day).await?;
            Ok(Tables { today, week, pack: pack(store, &id, &room).await? })
        })
        .await
    }

    /// Another member's game of a daily.
    pub async fn moves_of(
        self,
        id: &str,
        other: MemberId,
        day: Day,
        game: GameKind,
    ) -> Result<Position, ApiError> {
        let Membership { room, player, .. } = self.membership(id).await?;
        let other = room.members.into_iter().find(|it| it.id == other).map(|it| it.player);
        let board = Board::daily(day, game);
        let (own, theirs) = self
            .with_store(async move |store| {
                let theirs = store.result(&other.unwrap_or_default(), &board).await?;
                Ok((store.result(&player, &board).await?, theirs))
            })
            .await?;
        own.ok_or_else(|| {
            ApiError::new(403, reason!("win this board first, and then you can watch others"))
        })?;
        let steps =
            theirs.ok_or_else(|| ApiError::new(404, reason!("that member has not won it")))?.steps;
        Ok(Position { code: self.context.of_the_day(day, game).await?.code, steps })
    }

    /// None unless the server has replayed the player's own win, and enough others.
    pub async fn crowd(self, day: Day, game: GameKind) -> Result<Option<Crowd>, ApiError> {
        let Some(player) = self.id().await? else { return Ok(None) };
        let board = Board::daily(day, game);
        self.with_store(async move |store| {
            let Some(own) = store.result(&player, &board).await? else { return Ok(None) };
            let is_by_moves = own.score.par.is_some();
            let figure = if is_by_moves { Some(own.score.moves) } else { own.score.time() };
            let Some(figure) = figure else { return Ok(None) };
            Ok(Crowd::of(&store.counts(&board, is_by_moves).await?, figure, is_by_moves))
        })
        .await
    }
}

async fn dailies(
    store: &Store,
    id: &str,
    room: &StoredRoom,
    today: Day,
) -> anyhow::Result<(Vec<DailyLine>, Vec<WeekLine>)> {
    let mut of_today = Vec::new();
    let mut week: Vec<_> =
        room.members.iter().map(|it| WeekLine { member: it.id, ..WeekLine::default() }).collect();
    for days_back in 0..=today.weekday() as i32 {
        for (player, place, score) in
            store.results_in(id, &Board::dailies(today.plus(-days_back))).await?
        {
            let Some(index) = room.members.iter().position(|it| it.player == player) else {
                continue;
            };
            week[index].stars += score.stars();
            week[index].wins += 1;
            if let (0, Some(&game)) = (days_back, GameKind::ALL.get(place)) {
                of_today.push(DailyLine { member: week[index].member, game, score });
            }
        }
    }
    week.sort_by_key(|line| Reverse((line.stars, line.wins)));
    Ok((of_today, week))
}

async fn pack(store: &Store, id: &str, room: &StoredRoom) -> anyhow::Result<Vec<PackLine>> {
    let Some(pack) = &room.pack else { return Ok(Vec::new()) };
    let results = store.results_in(id, &Board::levels(&pack.series())).await?;
    let stars: HashMap<_, _> =
        results.iter().map(|(player, level, score)| ((player, *level), score.stars())).collect();
    let line = |member: &StoredMember| {
        let digit =
            |level| char::from(b'0' + *stars.get(&(&member.player, level)).unwrap_or(&0) as u8);
        PackLine { member: member.id, stars: pack.levels().map(digit).collect() }
    };
    Ok(room.members.iter().map(line).collect())
}
