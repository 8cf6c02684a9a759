//! What the server does for the members of rooms.

mod events;
mod progress;
mod tables;
mod watchers;
mod wins;

use std::time::SystemTime;

pub use events::stream;
pub use progress::UnwrittenProgress;
use serde_json::json;
use serde_json::value::RawValue;
use unshuffle_engine::{GameKind, OpenError, Play, Puzzle, Recipe};
use unshuffle_words::reason;
pub use watchers::Watchers;
pub use wins::replayed_wins;

use super::Player;
use crate::model::error::ApiError;
use crate::model::levels::{CHAPTER_LENGTH, LEVEL_COUNT, SharedPack};
use crate::model::nickname;
use crate::model::room::stored::{StoredRoom, no_member};
use crate::model::room::{self, Change, Listed, MOST_BOARDS, MemberId, Pack, Progress, Room};
use crate::model::route::{Source, open};

/// The lowest grades have so few boards that one may come twice.
const TRIES_A_BOARD: usize = 4;

/// Milliseconds since 1970.
fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

fn no_room() -> ApiError {
    ApiError::new(
        404,
        reason!("no room has this address; it may have been deleted, or its link cut short"),
    )
}

/// A room, and the caller's place in it.
struct Membership {
    room: StoredRoom,
    player: String,
    member: MemberId,
}

impl Player {
    async fn membership(&self, id: &str) -> Result<Membership, ApiError> {
        let player = self.id().await?.ok_or_else(no_member)?;
        let id = id.to_owned();
        let room = self.with_store(async move |store| store.room(&id).await).await?;
        let room = room.ok_or_else(no_member)?;
        Ok(Membership { member: room.member(&player)?, room, player })
    }

    /// Changes a room in a member's name, and tells those who watch it.
    async fn as_a_member(
        &self,
        id: &str,
        rule: impl Fn(&mut StoredRoom, MemberId) -> Result<(), ApiError> + Send + Sync + 'static,
    ) -> Result<Option<Room>, ApiError> {
        let player = self.id().await?.ok_or_else(no_member)?;
        let (own_id, own_player) = (id.to_owned(), player.clone());
        let changed = self.with_store(async move |store| {
            store.change_room(&own_id, |room| rule(room, room.member(&own_player)?)).await
        });
        Ok(self.announce(id, changed.await??.ok_or_else(no_member)?, &player))
    }

    /// Gives the room as the player sees it, unless they have left it.
    fn announce(&self, id: &str, room: StoredRoom, player: &str) -> Option<Room> {
        let seen = room.member(player).ok().map(|you| room.seen(Some(you), now()));
        self.context.site.watchers.tell(id, room);
        seen
    }

    /// Gives its id.
    pub async fn create_room(self, name: &str, own_name: &str) -> Result<String, ApiError> {
        // A wrong name begins no copy.
        nickname::checked(name).and(nickname::checked(own_name))?;
        let room = StoredRoom::new(name, &self.id_or_a_new_one().await?, own_name)?;
        self.within_limits(async move |store, admit| store.add_room(&room, admit).await).await?
    }

    pub async fn join_room(self, id: String, name: String) -> Result<Room, ApiError> {
        nickname::checked(&name)?;
        self.expect_a_room(&id).await?;
        let player = self.id_or_a_new_one().await?;
        let (own_id, own_player) = (id.clone(), player.clone());
        let joined = self.within_limits(async move |store, admit| {
            store.join_room(&own_id, &own_player, &name, admit).await
        });
        self.announce(&id, joined.await??.ok_or_else(no_room)?, &player).ok_or_else(no_member)
    }

    async fn expect_a_room(&self, id: &str) -> Result<(), ApiError> {
        self.expect_records()?;
        let id = id.to_owned();
        self.with_store(async move |store| store.room(&id).await)
            .await?
            .map(drop)
            .ok_or_else(no_room)
    }

    pub async fn room(&self, id: String) -> Result<Room, ApiError> {
        let Membership { room, member, .. } = self.membership(&id).await?;
        // A database that cannot be written to still shows its rooms.
        self.with_store(async move |store| store.note_opening(&id).await).await.ok();
        Ok(room.seen(Some(member), now()))
    }

    /// None for someone who may yet join it.
    pub async fn visit_room(self, id: String) -> Result<Option<Room>, ApiError> {
        match self.room(id.clone()).await {
            Err(error) if error.status == no_member().status => {
                self.expect_a_room(&id).await.map(|()| None)
            }
            room => room.map(Some),
        }
    }

    pub async fn rooms(self) -> Result<Vec<Listed>, ApiError> {
        let Some(player) = self.id().await? else { return Ok(Vec::new()) };
        self.with_store(async move |store| store.rooms_of(&player).await).await
    }

    pub async fn qr_code_of_room(self, id: &str) -> Result<String, ApiError> {
        self.membership(id).await?;
        self.qr_code(&room::path(id))
    }

    /// None if the caller is then no member.
    pub async fn change_room(self, id: &str, mut change: Change) -> Result<Option<Room>, ApiError> {
        self.context.site.writes.take(self.context.client, 1)?;
        if let Change::SetPack(Some(pack)) = &mut change {
            self.membership(id).await?;
            *pack = self.checked(pack).await?;
        }
        self.as_a_member(id, move |room, by| room.change(by, change.clone(), now())).await
    }

    async fn checked(&self, pack: &Pack) -> Result<Pack, ApiError> {
        match pack {
            Pack::Chapter(_, index) if *index < LEVEL_COUNT / CHAPTER_LENGTH => Ok(pack.clone()),
            Pack::Chapter(..) => Err(ApiError::new(400, "there is no such chapter")),
            Pack::Shared(SharedPack { id, .. }) => {
                let stored = self.context.pack(id).await?;
                Ok(Pack::Shared(SharedPack {
                    id: id.clone(),
                    name: stored.name,
                    count: stored.codes.len(),
                }))
            }
        }
    }

    pub async fn start_race(
        self,
        id: &str,
        game: GameKind,
        grade: u32,
        boards: usize,
    ) -> Result<Room, ApiError> {
        let Membership { room, member, .. } = self.membership(id).await?;
        // Whether one is under way is settled below, so that two who press Again get the same race.
        room.check_start(member, u64::MAX)?;
        if !(1..=MOST_BOARDS).contains(&boards) {
            return Err(ApiError::new(400, format!("a race has 1 to {MOST_BOARDS} boards")));
        }
        self.context.site.writes.take(self.context.client, 1)?;
        let codes = self.fresh_boards(game, grade, boards).await?;
        let start = move |room: &mut StoredRoom, by| room.start(by, game, grade, &codes, now());
        self.as_a_member(id, start).await?.ok_or_else(no_member)
    }

    async fn fresh_boards(
        &self,
        game: GameKind,
        grade: u32,
        count: usize,
    ) -> Result<Vec<String>, ApiError> {
        let mut puzzles = Vec::<Puzzle>::new();
        for tries_left in (0..count * TRIES_A_BOARD).rev() {
            let mut recipe = Recipe::new(game, format!("{:016x}", rand::random::<u64>()));
            recipe.grade = Some(grade);
            let puzzle = self.context.make(recipe).await?;
            let is_new = puzzles.iter().all(|other| other.board() != puzzle.board());
            if is_new || tries_left < count {
                puzzles.push(puzzle);
            }
            if puzzles.len() == count {
                break;
            }
        }
        Ok(puzzles.iter().map(Puzzle::code).collect())
    }

    /// The race's clock stops when the call arrives, and not when it has had its turn at the database.
    pub async fn finish_board(
        self,
        id: &str,
        code: String,
        moves: Option<Box<RawValue>>,
        taken: Option<String>,
    ) -> Result<Room, ApiError> {
        let arrived_at = now();
        let proof = replay(&code, moves, taken);
        let finish = move |room: &mut StoredRoom, by| {
            room.finish(by, code.trim(), proof.clone(), arrived_at)
        };
        self.as_a_member(id, finish).await?.ok_or_else(no_member)
    }

    pub async fn note_progress(self, id: &str, progress: Progress) -> Result<(), ApiError> {
        // Entering a race and giving it up decide when it ends, and so cannot wait.
        if progress.quarters > 0 && !progress.gives_up {
            let Membership { member, .. } = self.membership(id).await?;
            self.context.site.progress.add(id, member, progress);
            return Ok(());
        }
        let note = move |room: &mut StoredRoom, by| {
            room.note(by, progress, now());
            Ok(())
        };
        self.as_a_member(id, note).await.map(drop)
    }
}

fn replay(code: &str, moves: Option<Box<RawValue>>, taken: Option<String>) -> Result<(), ApiError> {
    let puzzle = open(code)?;
    let is_won = match (taken, moves) {
        (Some(taken), _) => Play::restore(puzzle, &taken).map(|play| play.is_won()),
        (None, Some(moves)) => {
            let json = json!({"format": 1, "game": puzzle.game(), "board": puzzle.board(), "solution": moves});
            Puzzle::from_json(&json).map(|_| true)
        }
        (None, None) => return Err(ApiError::new(400, "the request has neither moves nor taken")),
    };
    let refusal = |cause: &dyn ToString| {
        ApiError::new(422, format!("these moves do not win that board: {}", cause.to_string()))
    };
    match is_won.map_err(|error: OpenError| refusal(&error))? {
        true => Ok(()),
        false => Err(refusal(&"they stop short")),
    }
}
