//! Devices with the real client and a database of their own, which call the store without HTTP.

mod random_calls;

use unshuffle_engine::GameKind;

use super::*;
use crate::model::access_code::{AccessCode, CodeKind};
use crate::model::played::Played;
use crate::model::record::copy::{Answer, Behind, Call, Standing};
use crate::model::record::{Choice, Entry, Record, Topic};
use crate::server::Database;
use crate::server::store::export_file::lines_missing;
use crate::server::store::tests::{ADMIT_ALL, execute, export, on_each_database};
use crate::server::store::{Moved, Store};
use crate::storage::copy::{self, Outcome};
use crate::storage::tests::Texts;

on_each_database! {
    a_device_with_only_its_cookie_gets_a_large_record_back_and_a_later_win_is_small,
    a_link_code_works_once_and_for_ten_minutes,
    a_recovery_key_works_until_it_is_replaced,
    joining_brings_all_devices_of_both_records_together,
    deleting_leaves_no_entry_and_turns_every_device_off,
    leaving_keeps_a_copy_only_while_something_leads_to_it,
    a_record_stops_at_its_limit_and_a_removal_makes_room,
    a_database_that_is_put_back_is_filled_again,
    records_move_with_their_secrets_and_what_was_deleted_stays_so,
    a_later_export_brings_its_deletions_and_joins_along,
    a_download_that_breaks_off_is_not_taken_for_whole,
    the_export_of_format_1_opens,
    devices_that_call_at_once_through_two_instances_lose_nothing,
}

struct Phone {
    secret: String,
    database: Texts,
}

impl Phone {
    fn new() -> Self {
        Self { secret: rand::random::<u128>().to_string(), database: Texts::default() }
    }

    fn play(&self, entries: impl IntoIterator<Item = Entry>) {
        self.database.store(&Record::from_iter(entries)).unwrap();
    }

    fn record(&self) -> Record {
        self.database.record()
    }

    /// The same cookie, in a browser that has lost all else.
    fn wiped(&self) -> Self {
        Self { secret: self.secret.clone(), database: Texts::default() }
    }

    async fn call(&self, store: &Store, call: Call) -> Result<Answer, Behind> {
        exchange(store, &self.secret, call).await.map_err(|_| Behind::Unreachable)
    }

    async fn copy(&self, store: &Store) -> Outcome {
        copy::exchange(&self.database, async |call| self.call(store, call).await, async |_| {})
            .await
    }

    async fn that_won(store: &Store, level: usize) -> Self {
        let phone = Self::new();
        phone.play([win(level)]);
        assert_eq!(phone.copy(store).await.behind, None);
        phone
    }

    /// What a wiped browser with its cookie gets.
    async fn restored(&self, store: &Store) -> Record {
        let wiped = self.wiped();
        wiped.copy(store).await;
        wiped.record()
    }

    async fn issue(&self, store: &Store, kind: CodeKind) -> AccessCode {
        copy::expect_a_new_cookie(&self.database).await;
        let code = AccessCode::random(kind);
        assert_eq!(store.issue(&self.secret, &code, ADMIT_ALL).await.unwrap(), Issued::Done);
        code
    }

    async fn join(&self, store: &Store, code: &AccessCode) -> Joined {
        copy::expect_a_new_cookie(&self.database).await;
        store.join(&self.secret, code).await.unwrap()
    }
}

async fn exchange(store: &Store, secret: &str, call: Call) -> Result<Answer> {
    let entries = Record::of_distinct(call.entries.clone()).unwrap();
    store.exchange(secret, &call, &entries, ADMIT_ALL).await
}

fn win(level: usize) -> Entry {
    Entry::pack_level("pack", level)
}

fn wins(levels: impl IntoIterator<Item = usize>) -> Record {
    levels.into_iter().map(win).collect()
}

fn board(number: usize, at: u64, bytes: Option<usize>) -> Entry {
    let value = bytes.map(|bytes| "x".repeat(bytes));
    Entry::Choice(Choice { topic: Topic::Set, name: format!("board.{number}"), at, value })
}

async fn count(store: &Store, query: &'static str) -> i64 {
    sqlx::query_scalar(query).fetch_one(&store.pool).await.unwrap()
}

async fn a_device_with_only_its_cookie_gets_a_large_record_back_and_a_later_win_is_small(
    database: &Database,
) {
    let store = Store::open(database).await.unwrap();
    let game = |begun_at| Entry::Played(GameKind::Clear, Played { begun_at, ..Played::default() });
    let phone = Phone::new();
    phone.play((1_797_000_000_000..).take(25_000).map(game));
    phone.copy(&store).await;
    assert_eq!(phone.restored(&store).await, phone.record());

    phone.play([game(1)]);
    let sizes = std::cell::RefCell::new(Vec::new());
    let measured = async |call: Call| {
        let sent = call.entries.len();
        let answer = phone.call(&store, call).await?;
        sizes.borrow_mut().push((sent, answer.entries.len()));
        Ok(answer)
    };
    copy::exchange(&phone.database, measured, async |_| {}).await;
    assert_eq!(sizes.into_inner(), [(1, 0)]);
}

async fn a_link_code_works_once_and_for_ten_minutes(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let first = Phone::that_won(&store, 1).await;
    let replaced = first.issue(&store, CodeKind::Link).await;
    let code = first.issue(&store, CodeKind::Link).await;
    assert_eq!(Phone::new().join(&store, &replaced).await, Joined::NoSuchCode);
    assert_eq!(first.join(&store, &code).await, Joined::Already);
    execute(&store, "UPDATE secrets SET used_at = used_at - 540000").await;
    assert_eq!(Phone::new().join(&store, &code).await, Joined::Done);
    assert_eq!(Phone::new().join(&store, &code).await, Joined::NoSuchCode);

    let code = first.issue(&store, CodeKind::Link).await;
    execute(&store, "UPDATE secrets SET used_at = used_at - 600001").await;
    assert_eq!(Phone::new().join(&store, &code).await, Joined::NoSuchCode);
}

async fn a_recovery_key_works_until_it_is_replaced(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let first = Phone::that_won(&store, 1).await;
    let key = first.issue(&store, CodeKind::Recovery).await;
    execute(&store, "UPDATE secrets SET used_at = 0").await;
    for phone in [Phone::new(), Phone::new()] {
        assert_eq!(phone.join(&store, &key).await, Joined::Done);
        assert_eq!(phone.restored(&store).await, wins([1]));
    }
    let new = first.issue(&store, CodeKind::Recovery).await;
    assert_eq!(Phone::new().join(&store, &key).await, Joined::NoSuchCode);
    assert_eq!(Phone::new().join(&store, &new).await, Joined::Done);
    let file = export(&store).await;
    assert!(!file.contains(&new.digits) && !file.contains(&first.secret));
}

async fn joining_brings_all_devices_of_both_records_together(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let mut phones = Vec::new();
    for level in 0..4 {
        phones.push(Phone::that_won(&store, level).await);
    }
    let key = phones[2].issue(&store, CodeKind::Recovery).await;
    for (shows, joins) in [(1, 2), (0, 1)] {
        phones[joins].join(&store, &phones[shows].issue(&store, CodeKind::Link).await).await;
    }
    let recovered = Phone::new();
    recovered.join(&store, &key).await;
    for phone in phones[..3].iter().chain([&recovered]) {
        phone.copy(&store).await;
        assert_eq!(phone.record(), wins(0..3));
    }
    assert_eq!(phones[3].restored(&store).await, wins([3]));
    assert_eq!(count(&store, "SELECT count(*) FROM players").await, 2);
}

async fn deleting_leaves_no_entry_and_turns_every_device_off(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let (first, second) = (Phone::that_won(&store, 1).await, Phone::that_won(&store, 2).await);
    let key = first.issue(&store, CodeKind::Recovery).await;
    second.join(&store, &key).await;
    store.delete_copy(&first.secret, true).await.unwrap();
    for phone in [&first, &second, &second.wiped()] {
        phone.play([win(3)]);
        assert_eq!(
            phone.copy(&store).await,
            Outcome { standing: Standing::TurnedOff, ..Outcome::default() }
        );
    }
    assert_eq!(Phone::new().join(&store, &key).await, Joined::NoSuchCode);
    assert_eq!(
        count(&store, "SELECT (SELECT count(*) FROM bundles) + count(*) FROM players").await,
        0
    );

    let turned_on = Phone { database: first.database, ..Phone::new() };
    copy::expect_a_new_cookie(&turned_on.database).await;
    turned_on.copy(&store).await;
    assert_eq!(turned_on.restored(&store).await, wins([1, 3]));
}

async fn leaving_keeps_a_copy_only_while_something_leads_to_it(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let (first, second) = (Phone::that_won(&store, 1).await, Phone::new());
    second.join(&store, &first.issue(&store, CodeKind::Link).await).await;
    let left_on_screen = first.issue(&store, CodeKind::Link).await;
    store.leave(&first.secret).await.unwrap();
    assert_eq!(Phone::new().join(&store, &left_on_screen).await, Joined::NoSuchCode);
    assert_eq!(
        (first.restored(&store).await, second.restored(&store).await),
        (wins([]), wins([1]))
    );
    store.leave(&second.secret).await.unwrap();
    assert_eq!(count(&store, "SELECT count(*) FROM bundles").await, 0);
}

async fn a_record_stops_at_its_limit_and_a_removal_makes_room(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let (phone, other) = (Phone::new(), Phone::new());
    phone.play((0..21).map(|number| board(number, 1, Some(1_000_000))).chain([win(1)]));
    let behind = phone.copy(&store).await.behind;
    assert_eq!(behind, Some(Behind::Refused("it has reached its limit of 20 MB".into())));
    assert!(phone.restored(&store).await.is_solved("pack", 1));
    assert!(
        count(&store, "SELECT CAST(sum(octet_length(body)) AS BIGINT) FROM bundles").await
            <= MOST_BYTES
    );

    other.play((30..32).map(|number| board(number, 1, Some(1_000_000))));
    other.copy(&store).await;
    assert_eq!(
        other.join(&store, &phone.issue(&store, CodeKind::Link).await).await,
        Joined::TooLarge
    );
    assert_eq!(other.restored(&store).await, other.record());

    phone.play((0..4).map(|number| board(number, 2, None)));
    phone.copy(&store).await;
    assert_eq!(phone.copy(&store).await.behind, None);
    assert!(phone.restored(&store).await == phone.record());
}

async fn a_database_that_is_put_back_is_filled_again(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let (first, second) = (Phone::that_won(&store, 1).await, Phone::new());
    second.join(&store, &first.issue(&store, CodeKind::Link).await).await;
    second.copy(&store).await;
    execute(&store, "CREATE TABLE old_players AS SELECT * FROM players; CREATE TABLE old_bundles AS SELECT * FROM bundles; CREATE TABLE old_secrets AS SELECT * FROM secrets").await;
    second.play([win(2)]);
    second.copy(&store).await;
    execute(&store, "DELETE FROM players; DELETE FROM bundles; DELETE FROM secrets; INSERT INTO players SELECT * FROM old_players; INSERT INTO bundles SELECT * FROM old_bundles; INSERT INTO secrets SELECT * FROM old_secrets").await;
    // The first takes the sequence numbers that the second believes it has seen.
    first.play((3..9).map(win));
    first.copy(&store).await;
    second.copy(&store).await;
    assert_eq!((first.restored(&store).await, second.record()), (wins(1..9), wins(1..9)));
}

async fn records_move_with_their_secrets_and_what_was_deleted_stays_so(database: &Database) {
    let source = Store::open(&Database { url: "sqlite::memory:".into() }).await.unwrap();
    let (stays, deletes) = (Phone::that_won(&source, 1).await, Phone::that_won(&source, 2).await);
    let key = stays.issue(&source, CodeKind::Recovery).await;
    let file = export(&source).await;
    stays.play([win(3)]);
    stays.copy(&source).await;

    let store = Store::open(database).await.unwrap();
    let import = async |text: &str| store.import(text.as_bytes(), drop).await.unwrap();
    assert_eq!(import(&file).await, Moved { records: 2, ..Moved::default() });
    assert_eq!((import(&file).await, export(&store).await), (Moved::default(), file.clone()));
    assert_eq!(Phone::new().join(&store, &key).await, Joined::Done);
    assert_eq!(deletes.restored(&store).await, wins([2]));
    stays.copy(&store).await;
    assert_eq!(stays.restored(&store).await, wins([1, 3]));

    store.delete_copy(&deletes.secret, true).await.unwrap();
    assert_eq!(import(&file).await, Moved::default());
    let later = export(&store).await;
    assert!(file.contains("pack.2") && !later.contains("pack.2"));
    let missing = |old: &str, new: &str| lines_missing(old.as_bytes(), new.as_bytes()).unwrap();
    assert!(missing(&file, &later) == 0 && missing(&later, &file) > 0 && missing(&file, "") == 3);
}

async fn a_later_export_brings_its_deletions_and_joins_along(database: &Database) {
    let source = Store::open(&Database { url: "sqlite::memory:".into() }).await.unwrap();
    let mut phones = Vec::new();
    for level in 0..4 {
        phones.push(Phone::that_won(&source, level).await);
    }
    let leaked = phones[0].issue(&source, CodeKind::Recovery).await;
    execute(&source, "UPDATE secrets SET used_at = 0").await;
    let monday = export(&source).await;
    phones[1].join(&source, &phones[0].issue(&source, CodeKind::Recovery).await).await;
    source.delete_copy(&phones[2].secret, true).await.unwrap();
    let tuesday = export(&source).await;

    let store = Store::open(database).await.unwrap();
    for file in [&monday, &tuesday, &monday] {
        assert_eq!(store.import(file.as_bytes(), drop).await.unwrap().faulty, 0);
    }
    assert_eq!(Phone::new().join(&store, &leaked).await, Joined::NoSuchCode);
    for (phone, expected) in phones.iter().zip([wins([0, 1]), wins([0, 1]), wins([]), wins([3])]) {
        assert_eq!(phone.restored(&store).await, expected);
    }
    let ids: Vec<String> =
        sqlx::query_scalar("SELECT id FROM players").fetch_all(&store.pool).await.unwrap();
    assert!(
        ids.len() == 2
            && store.remove(&ids[0]).await.unwrap()
            && store.remove(&ids[1]).await.unwrap()
    );
    assert_eq!(count(&store, "SELECT count(*) FROM bundles").await, 0);
}

async fn a_download_that_breaks_off_is_not_taken_for_whole(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let wiped = Phone::that_won(&store, 1).await.wiped();
    let first_only = async |call: Call| match call.round {
        None => wiped.call(&store, call).await,
        Some(_) => Err(Behind::Unreachable),
    };
    assert!(copy::exchange(&wiped.database, first_only, async |_| {}).await.is_cut_short);
    assert!(!wiped.copy(&store).await.is_cut_short && wiped.record() == wins([1]));
}

async fn the_export_of_format_1_opens(database: &Database) {
    let file = include_str!("../../../../../tests/samples/records-1.jsonl");
    let store = Store::open(database).await.unwrap();
    assert_eq!(
        store.import(file.as_bytes(), drop).await.unwrap(),
        Moved { records: 1, ..Moved::default() }
    );
    assert_eq!(export(&store).await, file);
    let phone = Phone { secret: "5a".repeat(32), ..Phone::new() };
    assert_eq!(phone.restored(&store).await.dailies().len(), 1);
}

async fn devices_that_call_at_once_through_two_instances_lose_nothing(database: &Database) {
    let stores = [Store::open(database).await.unwrap(), Store::open(database).await.unwrap()];
    let (first, second) = (Phone::that_won(&stores[0], 0).await, Phone::new());
    second.join(&stores[1], &first.issue(&stores[0], CodeKind::Link).await).await;
    let play = async |phone: &Phone, store: &Store, levels: std::ops::Range<usize>| {
        for level in levels {
            phone.play([win(level)]);
            assert_eq!(phone.copy(store).await.behind, None);
        }
    };
    // The third is another tab of the first.
    tokio::join!(
        play(&first, &stores[0], 1..40),
        play(&second, &stores[1], 40..80),
        play(&first, &stores[1], 80..120)
    );
    for phone in [&first, &second] {
        phone.copy(&stores[0]).await;
        assert_eq!(phone.record(), wins(0..120));
    }
}
