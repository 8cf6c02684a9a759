//! Each player's best wins of dailies, levels and packs.

use std::cmp::Reverse;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use unshuffle_engine::GameKind;

use super::rooms_of;
use crate::model::day::Day;
use crate::model::levels::Series;
use crate::model::score::Score;
use crate::server::store::records::Locked;
use crate::server::store::{Admit, Store};

/// What a row takes beside its steps.
pub(in crate::server::store) const RESULT_OVERHEAD: u64 = 220;

/// Stability: an export holds this.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub series: String,
    pub place: usize,
}

/// A win that has been replayed. Stability: an export holds this.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Won {
    pub board: Board,
    pub score: Score,
    pub steps: String,
}

/// A place, moves, par, seconds and help, after some text.
type Row = (String, i64, i64, i64, i64, i64);

impl Board {
    pub fn dailies(day: Day) -> String {
        format!("daily/{day}")
    }

    pub fn daily(day: Day, game: GameKind) -> Self {
        Self { series: Self::dailies(day), place: game as usize }
    }

    pub fn levels(series: &Series) -> String {
        match series {
            Series::BuiltIn(game) => format!("levels/{game}"),
            Series::Pack(pack) => format!("pack/{}", pack.id),
        }
    }
}

fn read((text, place, moves, par, seconds, help): Row) -> (String, usize, Score) {
    let par = Some(par as u32).filter(|&par| par > 0);
    (
        text,
        place as usize,
        Score { moves: moves as u32, par, seconds: seconds as u32, help: help as u32 },
    )
}

/// In the order in which the record takes the better of two.
fn rank(score: Score) -> impl Ord {
    (score.stars(), Reverse(score.moves), Reverse(score.time().unwrap_or(u32::MAX)))
}

async fn find(database: &mut AnyConnection, player: &str, board: &Board) -> Result<Option<Won>> {
    let row = "SELECT steps, place, moves, par, seconds, help FROM results WHERE player = $1 AND series = $2 AND place = $3";
    let row = sqlx::query_as(row).bind(player).bind(&board.series).bind(board.place as i64);
    let row = row.fetch_optional(database).await?;
    Ok(row.map(read).map(|(steps, _, score)| Won { board: board.clone(), score, steps }))
}

async fn is_better(database: &mut AnyConnection, player: &str, won: &Won) -> Result<bool> {
    Ok(find(database, player, &won.board)
        .await?
        .is_none_or(|held| rank(won.score) > rank(held.score)))
}

/// It stays unless the player has one as good.
pub(super) async fn keep(transaction: &mut AnyConnection, player: &str, won: &Won) -> Result<()> {
    if !is_better(transaction, player, won).await? {
        return Ok(());
    }
    let Score { moves, par, seconds, help } = won.score;
    let write = "INSERT INTO results (player, series, steps, place, moves, par, seconds, help) \
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (player, series, place) DO UPDATE SET \
        steps = excluded.steps, moves = excluded.moves, par = excluded.par, seconds = excluded.seconds, help = excluded.help";
    let write = sqlx::query(write).bind(player).bind(&won.board.series).bind(&won.steps);
    let figures = [won.board.place as u32, moves, par.unwrap_or(0), seconds, help];
    figures
        .into_iter()
        .fold(write, |it, figure| it.bind(i64::from(figure)))
        .execute(transaction)
        .await?;
    Ok(())
}

pub(super) async fn all_of(database: &mut AnyConnection, player: &str) -> Result<Vec<Won>> {
    let rows = "SELECT steps, series, place, moves, par, seconds, help FROM results WHERE player = $1 ORDER BY series, place";
    let rows = sqlx::query_as(rows).bind(player).fetch_all(database).await?;
    let won = |(steps, series, place, moves, par, seconds, help)| {
        let (series, place, score) = read((series, place, moves, par, seconds, help));
        Won { board: Board { series, place }, score, steps }
    };
    Ok(rows.into_iter().map(won).collect())
}

pub(super) async fn hand_over(
    transaction: &mut AnyConnection,
    player: &str,
    successor: Option<&str>,
) -> Result<()> {
    if let Some(successor) = successor {
        for won in all_of(transaction, player).await? {
            keep(transaction, successor, &won).await?;
        }
        tell_the_rooms(transaction, player).await?;
        tell_the_rooms(transaction, successor).await?;
    }
    sqlx::query("DELETE FROM results WHERE player = $1").bind(player).execute(transaction).await?;
    Ok(())
}

/// Rooms are locked in one order, so that two members do not wait for each other.
async fn tell_the_rooms(transaction: &mut AnyConnection, player: &str) -> Result<()> {
    for id in rooms_of(transaction, player).await? {
        let raise =
            "UPDATE rooms SET version = version + 1, results_version = version + 1 WHERE id = $1";
        sqlx::query(raise).bind(id).execute(&mut *transaction).await?;
    }
    Ok(())
}

impl Store {
    /// Those that find no room are left out, as the saves that they came with are.
    pub async fn keep_results(&self, player: &str, wins: &[Won], admit: Admit<'_>) -> Result<()> {
        self.write(|| async {
            let mut all = self.pool.begin().await?;
            Locked::new(&mut all, player).await?;
            let mut has_news = false;
            for won in wins {
                let bytes = RESULT_OVERHEAD + won.steps.len() as u64;
                if is_better(&mut all, player, won).await? && admit(bytes).is_ok() {
                    keep(&mut all, player, won).await?;
                    has_news = true;
                }
            }
            if has_news {
                tell_the_rooms(&mut all, player).await?;
                all.commit().await?;
            }
            Ok(())
        })
        .await
    }

    pub async fn result(&self, player: &str, board: &Board) -> Result<Option<Won>> {
        self.with_timeout(|| async { find(&mut *self.pool.acquire().await?, player, board).await })
            .await
    }

    /// Those of a room's members in one series, each with its player and its place.
    pub async fn results_in(
        &self,
        room: &str,
        series: &str,
    ) -> Result<Vec<(String, usize, Score)>> {
        self.with_timeout(|| async {
            let rows = "SELECT members.player, place, moves, par, seconds, help FROM members \
                JOIN results ON results.player = members.player WHERE room = $1 AND series = $2";
            let rows = sqlx::query_as(rows).bind(room).bind(series).fetch_all(&self.pool).await?;
            Ok(rows.into_iter().map(read).collect())
        })
        .await
    }

    /// How many players have won a board in each number of moves, or else of seconds, the least first.
    pub async fn counts(&self, board: &Board, is_by_moves: bool) -> Result<Vec<(u32, u32)>> {
        self.with_timeout(|| async {
            let rows = match is_by_moves {
                true => "SELECT moves, count(*) FROM results WHERE series = $1 AND place = $2 GROUP BY 1 ORDER BY 1",
                false => "SELECT seconds, count(*) FROM results WHERE series = $1 AND place = $2 AND seconds > 0 GROUP BY 1 ORDER BY 1",
            };
            let rows = sqlx::query_as::<_, (i64, i64)>(rows).bind(&board.series).bind(board.place as i64);
            let rows = rows.fetch_all(&self.pool).await?;
            Ok(rows.into_iter().map(|(figure, count)| (figure as u32, count as u32)).collect())
        })
        .await
    }
}
