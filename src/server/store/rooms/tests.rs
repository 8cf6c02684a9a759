//! Rooms and results, on both databases.

use unshuffle_engine::GameKind;

use super::*;
use crate::model::access_code::{AccessCode, CodeKind};
use crate::model::room::Change;
use crate::model::score::Score;
use crate::server::Database;
use crate::server::store::Moved;
use crate::server::store::tests::{ADMIT_ALL, execute, export, on_each_database};

on_each_database! {
    a_class_that_joins_at_once_through_two_instances_is_all_there,
    a_player_is_in_fifty_rooms_at_most,
    only_a_better_result_replaces_one_and_its_room_hears_of_it,
    rooms_and_results_follow_a_link_and_go_with_the_copy,
    rooms_move_to_another_database_and_a_deleted_one_stays_so,
    a_room_goes_after_a_year_unopened_and_a_daily_after_its_week,
    the_export_of_format_1_opens,
}

fn monday() -> Day {
    Day::parse("2026-12-21").unwrap()
}

/// Gives the id of the player whose secret is `name`.
async fn player(store: &Store, name: &str) -> String {
    store.new_player(name).await.unwrap()
}

async fn room_of(store: &Store, players: &[&String]) -> String {
    let room = StoredRoom::new("Club", players[0], "Ann").unwrap();
    let id = store.add_room(&room, ADMIT_ALL).await.unwrap().unwrap();
    for player in players {
        store.join_room(&id, player, "Bo", ADMIT_ALL).await.unwrap().unwrap();
    }
    id
}

async fn win(store: &Store, player: &str, day: Day, moves: u32) {
    let score = Score { moves, par: Some(20), seconds: 30, help: 0 };
    let won = Won { board: Board::daily(day, GameKind::Tiles), score, steps: "steps".into() };
    store.keep_results(player, &[won], ADMIT_ALL).await.unwrap();
}

async fn moves_in(store: &Store, room: &str, day: Day) -> Vec<u32> {
    let results = store.results_in(room, &Board::dailies(day)).await.unwrap();
    let mut moves: Vec<_> = results.iter().map(|(.., score)| score.moves).collect();
    moves.sort_unstable();
    moves
}

async fn names_in(store: &Store, room: &str) -> Vec<String> {
    let members = store.room(room).await.unwrap().unwrap_or_default().members;
    members.into_iter().map(|member| member.name).collect()
}

async fn a_class_that_joins_at_once_through_two_instances_is_all_there(database: &Database) {
    let stores = [Store::open(database).await.unwrap(), Store::open(database).await.unwrap()];
    let id = room_of(&stores[0], &[&player(&stores[0], "teacher").await]).await;
    let join = async |nth: usize| {
        let store = &stores[nth % 2];
        let pupil = player(store, &nth.to_string()).await;
        store.join_room(&id, &pupil, "Pupil", ADMIT_ALL).await.unwrap().unwrap();
        assert_eq!(store.rooms_of(&pupil).await.unwrap()[0].id, id);
    };
    futures_util::future::join_all((0..40).map(join)).await;
    assert_eq!(names_in(&stores[1], &id).await.len(), 41);
}

async fn a_player_is_in_fifty_rooms_at_most(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let (ann, bo) = (player(&store, "ann").await, player(&store, "bo").await);
    for _ in 0..50 {
        room_of(&store, &[&ann]).await;
    }
    let own = StoredRoom::new("One more", &ann, "Ann").unwrap();
    let refusal = store.add_room(&own, ADMIT_ALL).await.unwrap().unwrap_err();
    assert!(refusal.status == 409 && refusal.reason.contains("50 rooms"));
    let bos = room_of(&store, &[&bo]).await;
    assert!(store.join_room(&bos, &ann, "Ann", ADMIT_ALL).await.unwrap().is_err());
    assert_eq!(store.rooms_of(&ann).await.unwrap().len(), 50);
}

async fn only_a_better_result_replaces_one_and_its_room_hears_of_it(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let (ann, bo) = (player(&store, "ann").await, player(&store, "bo").await);
    let id = room_of(&store, &[&ann, &bo]).await;
    let mut versions = Vec::new();
    for moves in [30, 40, 25] {
        win(&store, &bo, monday(), moves).await;
        versions.push(store.room(&id).await.unwrap().unwrap().results_version);
    }
    assert!(versions[0] == versions[1] && versions[1] < versions[2], "{versions:?}");
    assert_eq!(moves_in(&store, &id, monday()).await, [25]);

    let leave = |room: &mut StoredRoom| room.change(room.member(&bo)?, Change::Leave, 0);
    store.change_room(&id, leave).await.unwrap().unwrap();
    assert!(moves_in(&store, &id, monday()).await.is_empty());
}

async fn rooms_and_results_follow_a_link_and_go_with_the_copy(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let (phone, laptop) = (player(&store, "phone").await, player(&store, "laptop").await);
    let friend = player(&store, "friend").await;
    let shared = room_of(&store, &[&phone, &laptop, &friend]).await;
    let own = room_of(&store, &[&laptop]).await;
    win(&store, &phone, monday(), 30).await;
    win(&store, &laptop, monday(), 22).await;

    let code = AccessCode::random(CodeKind::Link);
    store.issue("phone", &code, ADMIT_ALL).await.unwrap();
    store.join("laptop", &code).await.unwrap();
    let both = store.player("laptop").await.unwrap().unwrap();
    assert_eq!(store.rooms_of(&both).await.unwrap().len(), 2);
    assert_eq!(names_in(&store, &shared).await.len(), 2);
    assert_eq!(moves_in(&store, &shared, monday()).await, [22]);

    store.delete_copy("phone", true).await.unwrap();
    assert_eq!(names_in(&store, &shared).await, ["Bo 2"]);
    assert_eq!(store.room(&own).await.unwrap(), None);
    assert!(!export(&store).await.contains("steps"));
}

async fn rooms_move_to_another_database_and_a_deleted_one_stays_so(database: &Database) {
    let old = Store::open(&Database { url: "sqlite::memory:".into() }).await.unwrap();
    let (ann, bo) = (player(&old, "ann").await, player(&old, "bo").await);
    let id = room_of(&old, &[&ann, &bo]).await;
    win(&old, &bo, monday(), 30).await;
    let backup = export(&old).await;

    let store = Store::open(database).await.unwrap();
    let import = async || store.import(backup.as_bytes(), drop).await.unwrap().rooms;
    assert_eq!([import().await, import().await], [1, 0]);
    assert_eq!(export(&store).await, backup);
    assert_eq!(store.rooms_of(&bo).await.unwrap()[0].members, 2);

    assert!(store.remove(&id).await.unwrap());
    assert_eq!(import().await, 0);
    assert_eq!(store.rooms_of(&bo).await.unwrap(), []);
    old.import(export(&store).await.as_bytes(), drop).await.unwrap();
    assert_eq!(old.room(&id).await.unwrap(), None);
}

async fn a_room_goes_after_a_year_unopened_and_a_daily_after_its_week(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let ann = player(&store, "ann").await;
    let (opened, forgotten) = (room_of(&store, &[&ann]).await, room_of(&store, &[&ann]).await);
    execute(&store, "UPDATE rooms SET opened_at = opened_at - 31622400000").await;
    store.note_opening(&opened).await.unwrap();
    for days_ago in [8, 9] {
        win(&store, &ann, monday().plus(-days_ago), 30).await;
    }

    store.sweep(monday()).await.unwrap();
    assert_eq!(store.room(&forgotten).await.unwrap(), None);
    assert_eq!(store.rooms_of(&ann).await.unwrap().len(), 1);
    assert_eq!(moves_in(&store, &opened, monday().plus(-8)).await, [30]);
    assert!(moves_in(&store, &opened, monday().plus(-9)).await.is_empty());
}

async fn the_export_of_format_1_opens(database: &Database) {
    let file = include_str!("../../../../tests/samples/rooms-1.jsonl");
    let store = Store::open(database).await.unwrap();
    let moved = store.import(file.as_bytes(), drop).await.unwrap();
    assert_eq!(moved, Moved { records: 2, rooms: 1, ..Moved::default() });
    assert_eq!(export(&store).await, file);
}
