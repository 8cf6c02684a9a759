//! A room as the database holds it, and the rules by which it changes.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use unshuffle_engine::GameKind;
use unshuffle_words::reason;

use super::{Change, Member, MemberId, Pack, Progress, QUARTERS, Race, Racer, Room};
use crate::model::error::ApiError;
use crate::model::nickname::{self, LONGEST_NAME};

const MOST_MEMBERS: usize = 100;
const COUNTDOWN_MILLIS: u64 = 4_000;
const MINUTE: u64 = 60_000;
/// After the first finish, the others have twice the winner's time, or this if it is more.
const LEAST_TIME_AFTER_A_FINISH: u64 = 2 * MINUTE;

/// Stability: this is format 1 of a room's body. One with no members is deleted.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredRoom {
    pub name: String,
    pub members: Vec<StoredMember>,
    owner: MemberId,
    /// No id is given twice, so that a late call cannot remove a newcomer.
    last_id: MemberId,
    is_closed: bool,
    anyone_starts: bool,
    pub pack: Option<Pack>,
    race: Option<Race>,
    /// These two have columns of their own.
    #[serde(skip)]
    pub version: u64,
    #[serde(skip)]
    pub results_version: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredMember {
    pub id: MemberId,
    pub name: String,
    /// The id of a copy, which no other member learns.
    pub player: String,
}

pub fn no_member() -> ApiError {
    ApiError::new(403, reason!("only a room's members may see or change it"))
}

impl StoredRoom {
    pub fn new(name: &str, player: &str, players_name: &str) -> Result<Self, ApiError> {
        let mut room = Self { name: nickname::checked(name)?, ..Self::default() };
        room.join(player, players_name)?;
        Ok(Self { owner: room.last_id, ..room })
    }

    pub fn member(&self, player: &str) -> Result<MemberId, ApiError> {
        self.members.iter().find(|it| it.player == player).map(|it| it.id).ok_or_else(no_member)
    }

    pub fn has_started(&self, now: u64) -> bool {
        self.race.as_ref().is_some_and(|race| now >= race.starts_at)
    }

    pub fn seen(&self, you: Option<MemberId>, now: u64) -> Room {
        let Self { name, members, owner, is_closed, anyone_starts, pack, mut race, .. } =
            self.clone();
        race.iter_mut().filter(|race| now < race.starts_at).for_each(|race| race.codes.clear());
        let members = members.into_iter().map(|it| Member { id: it.id, name: it.name }).collect();
        let Self { version, results_version, .. } = *self;
        Room {
            name,
            members,
            owner,
            is_closed,
            anyone_starts,
            pack,
            race,
            version,
            results_version,
            now,
            you,
        }
    }

    /// A member who joins again keeps the name that the room knows.
    pub fn join(&mut self, player: &str, name: &str) -> Result<(), ApiError> {
        if self.member(player).is_ok() {
            return Ok(());
        } else if self.is_closed {
            return Err(ApiError::new(403, reason!("this room is closed to newcomers")));
        } else if self.members.len() >= MOST_MEMBERS {
            return Err(ApiError::new(409, reason!("this room is full: it has 100 members")));
        }
        let name = self.unlike_the_others(&nickname::checked(name)?, None);
        self.last_id += 1;
        self.members.push(StoredMember { id: self.last_id, name, player: player.into() });
        Ok(())
    }

    /// A second Sam is “Sam 2”.
    fn unlike_the_others(&self, name: &str, own: Option<MemberId>) -> String {
        let numbered = (2..).map(|number| {
            let ending = format!(" {number}");
            name.chars().take(LONGEST_NAME - ending.len()).collect::<String>() + &ending
        });
        let is_taken = |name: &String| {
            let mut others = self.members.iter().filter(|it| Some(it.id) != own);
            others.any(|it| it.name.to_lowercase() == name.to_lowercase())
        };
        [name.to_owned()]
            .into_iter()
            .chain(numbered)
            .find(|it| !is_taken(it))
            .expect("numbers do not end")
    }

    pub fn change(&mut self, by: MemberId, change: Change, now: u64) -> Result<(), ApiError> {
        match change {
            Change::Leave => self.remove(by),
            _ if by != self.owner => {
                return Err(ApiError::new(403, reason!("only the room's owner may do that")));
            }
            Change::Rename(member, name) => self.rename(member, &nickname::checked(&name)?),
            Change::Remove(member) => self.remove(member),
            Change::Close(is_closed) => self.is_closed = is_closed,
            Change::LetAnyoneStart(anyone_starts) => self.anyone_starts = anyone_starts,
            Change::SetPack(pack) => self.pack = pack,
            Change::EndRace => {
                self.race.take_if(|race| now < race.starts_at);
                self.race.iter_mut().for_each(|race| race.ends_at = race.ends_at.min(now));
            }
            Change::Delete => self.members.clear(),
        }
        Ok(())
    }

    fn rename(&mut self, member: MemberId, name: &str) {
        let name = self.unlike_the_others(name, Some(member));
        let of_members =
            self.members.iter_mut().filter(|it| it.id == member).map(|it| &mut it.name);
        let racers = self.race.iter_mut().flat_map(|race| &mut race.results);
        let of_racers = racers.filter(|it| it.id == member).map(|it| &mut it.name);
        of_members.chain(of_racers).for_each(|it| it.clone_from(&name));
    }

    /// The member of longest standing takes over from an owner who goes.
    fn remove(&mut self, member: MemberId) {
        self.members.retain(|it| it.id != member);
        self.race.iter_mut().for_each(|race| race.results.retain(|it| it.id != member));
        if self.owner == member {
            self.owner = self.members.first().map_or(0, |it| it.id);
        }
    }

    /// For a copy that is joined to another, or with none is deleted.
    pub fn replace_player(&mut self, player: &str, successor: Option<&str>) {
        let Ok(member) = self.member(player) else { return };
        match successor.map(|it| (it, self.member(it))) {
            None => self.remove(member),
            Some((_, Ok(same_person))) => {
                if self.owner == member {
                    self.owner = same_person;
                }
                self.remove(member);
            }
            Some((successor, Err(_))) => {
                let own = self.members.iter_mut().filter(|it| it.id == member);
                own.for_each(|it| it.player = successor.into());
            }
        }
    }

    pub fn check_start(&self, by: MemberId, now: u64) -> Result<(), ApiError> {
        if by == self.owner {
            Ok(())
        } else if !self.anyone_starts {
            Err(ApiError::new(403, reason!("only the room's owner may start a race")))
        } else if self.race.as_ref().is_some_and(|race| !race.is_settled(now)) {
            Err(ApiError::new(409, reason!("a race is under way")))
        } else {
            Ok(())
        }
    }

    pub fn start(
        &mut self,
        by: MemberId,
        game: GameKind,
        grade: u32,
        codes: &[String],
        now: u64,
    ) -> Result<(), ApiError> {
        let boards = codes.len();
        // Several may press Again at once.
        let is_the_same =
            |race: &Race| (race.game, race.grade, race.boards) == (game, grade, boards);
        if self.race.as_ref().is_some_and(|race| now < race.starts_at && is_the_same(race)) {
            return Ok(());
        }
        self.check_start(by, now)?;
        let starts_at = now + COUNTDOWN_MILLIS;
        let ends_at = starts_at + boards as u64 * u64::from(1 + grade) * MINUTE;
        let codes = codes.to_vec();
        self.race =
            Some(Race { game, grade, boards, starts_at, ends_at, codes, results: Vec::new() });
        Ok(())
    }

    /// `proof` is what came of replaying the member's moves on that board. A finish may be sent again.
    pub fn finish(
        &mut self,
        by: MemberId,
        code: &str,
        proof: Result<(), ApiError>,
        now: u64,
    ) -> Result<(), ApiError> {
        let race = self.race.as_ref().ok_or_else(|| ApiError::new(409, "this room has no race"))?;
        if now < race.starts_at {
            return Err(ApiError::new(409, reason!("the race has not started")));
        }
        let board = race.codes.iter().position(|it| it == code);
        let board =
            board.ok_or_else(|| ApiError::new(422, "that board is not one of this race"))?;
        proof?;
        if race.racer(by).is_some_and(|racer| racer.won.contains(&board)) {
            return Ok(());
        } else if now >= race.ends_at {
            return Err(ApiError::new(409, reason!("the race is over")));
        }
        let millis = now - race.starts_at;
        self.change_racer(by, now, |racer| {
            racer.won.push(board);
            (racer.boards, racer.millis, racer.quarters) =
                (racer.won.len(), millis.max(racer.millis), 0);
        });
        Ok(())
    }

    /// Word of a race that is over, or of a board that is won, is passed over.
    pub fn note(&mut self, by: MemberId, progress: Progress, now: u64) {
        if self
            .race
            .as_ref()
            .is_some_and(|it| it.starts_at == progress.starts_at && now < it.ends_at)
        {
            self.change_racer(by, now, |racer| {
                racer.has_given_up |= progress.gives_up;
                if progress.boards == racer.boards {
                    racer.quarters = progress.quarters.clamp(racer.quarters, QUARTERS - 1);
                }
            });
        }
    }

    fn change_racer(&mut self, member: MemberId, now: u64, change: impl FnOnce(&mut Racer)) {
        let Some(race) = &mut self.race else { return };
        let Some(StoredMember { name, .. }) = self.members.iter().find(|it| it.id == member) else {
            return;
        };
        if race.racer(member).is_none() {
            race.results.push(Racer { id: member, name: name.clone(), ..Racer::default() });
        }
        race.results.iter_mut().find(|racer| racer.id == member).map(change);
        race.results
            .iter_mut()
            .filter(|it| it.boards == race.boards)
            .for_each(|it| it.quarters = 0);
        race.results.sort_by_key(|racer| (Reverse(racer.boards), racer.millis));
        if let Some(winner) = race.results.first().filter(|it| it.boards == race.boards) {
            let rest = (2 * winner.millis).max(LEAST_TIME_AFTER_A_FINISH);
            race.ends_at = race.ends_at.min(race.starts_at + winner.millis + rest);
        }
        if race.results.len() == self.members.len() && race.is_settled(now) {
            race.ends_at = race.ends_at.min(now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: u64 = 1_000 + COUNTDOWN_MILLIS;

    fn room(members: usize) -> StoredRoom {
        let mut room = StoredRoom::new("Club", "p1", "Sam").unwrap();
        (2..=members).for_each(|nth| room.join(&format!("p{nth}"), "sam").unwrap());
        room
    }

    fn racing(members: usize) -> StoredRoom {
        let mut room = room(members);
        room.start(1, GameKind::Clear, 5, &["a".into(), "b".into()], 1_000).unwrap();
        room
    }

    fn status(result: Result<(), ApiError>) -> u16 {
        result.err().map_or(200, |error| error.status)
    }

    #[test]
    fn a_room_takes_a_hundred_members_under_names_of_their_own() {
        let mut room = room(100);
        assert_eq!([0, 1, 99].map(|nth| &*room.members[nth].name), ["Sam", "sam 2", "sam 100"]);
        assert_eq!([status(room.join("new", "Al")), status(room.join("p7", "Al"))], [409, 200]);
        room.change(7, Change::Leave, 0).unwrap();
        room.change(1, Change::Close(true), 0).unwrap();
        assert_eq!(status(room.join("new", "Al")), 403);
    }

    #[test]
    fn only_the_owner_rules_and_another_takes_over_when_the_owner_goes() {
        let mut room = room(3);
        for change in
            [Change::Remove(3), Change::Rename(3, "X".into()), Change::Delete, Change::EndRace]
        {
            assert_eq!(status(room.change(2, change, 0)), 403);
        }
        assert_eq!(status(room.check_start(2, 0)), 403);
        room.replace_player("p1", Some("p3"));
        assert_eq!((room.owner, room.members.len()), (3, 2));
        room.replace_player("p3", None);
        room.replace_player("p2", Some("laptop"));
        assert_eq!((room.owner, room.member("laptop").unwrap()), (2, 2));
    }

    #[test]
    fn the_boards_are_hidden_and_no_finish_counts_until_the_start() {
        let mut room = racing(2);
        let codes = |room: &StoredRoom, now| room.seen(None, now).race.unwrap().codes.len();
        assert_eq!([codes(&room, START - 1), codes(&room, START)], [0, 2]);
        assert_eq!(status(room.finish(1, "a", Ok(()), START - 1)), 409);
        assert_eq!(status(room.finish(1, "c", Ok(()), START)), 422);
        assert_eq!(room.race.unwrap().results, []);
    }

    #[test]
    fn more_boards_lead_and_then_less_time_and_a_repeated_finish_changes_nothing() {
        let mut room = racing(3);
        for (member, code, millis) in
            [(1, "a", 50), (2, "b", 40), (3, "a", 60), (3, "b", 70), (2, "b", 80)]
        {
            room.finish(member, code, Ok(()), START + millis).unwrap();
        }
        let results = room.race.unwrap().results;
        let figures: Vec<_> = results.iter().map(|it| (it.id, it.boards, it.millis)).collect();
        assert_eq!(figures, [(3, 2, 70), (2, 1, 40), (1, 1, 50)]);
    }

    #[test]
    fn a_race_ends_although_somebody_never_finishes() {
        let mut room = racing(2);
        let ends_at = |room: &StoredRoom| room.race.as_ref().unwrap().ends_at - START;
        assert_eq!(ends_at(&room), 12 * MINUTE);
        room.note(2, Progress { starts_at: START, boards: 0, quarters: 9, gives_up: false }, START);
        ["a", "b"].iter().for_each(|code| room.finish(1, code, Ok(()), START + 30_000).unwrap());
        assert_eq!(ends_at(&room), 150_000);
        let race = room.race.clone().unwrap();
        assert_eq!([149_999, 150_000].map(|it| race.is_settled(START + it)), [false, true]);
        assert_eq!(status(room.finish(2, "a", Ok(()), START + 150_000)), 409);
        assert_eq!(status(room.finish(1, "a", Ok(()), START + 150_000)), 200);
    }
}
