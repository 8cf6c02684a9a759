//! One suite for both databases. Its tests on PostgreSQL run with `--include-ignored`, and fail unless
//! `UNSHUFFLE_TEST_POSTGRES` holds the URL of a server, without a database's name, on which databases
//! may be made. For the test of TLS, `UNSHUFFLE_TEST_POSTGRES_CA` names the certificate that signed
//! the server's own. `.ci/postgres` starts such a server.

use sqlx::AssertSqlSafe;
use unshuffle_engine::tiles;

use super::*;
use crate::server::Database;

/// Makes two tests of each function: `sqlite::NAME` and `postgres::NAME`.
macro_rules! on_each_database {
    ($($name:ident,)+) => {
        mod sqlite {
            $(
                #[tokio::test]
                async fn $name() {
                    $crate::server::store::tests::on_sqlite(super::$name).await;
                }
            )+
        }

        mod postgres {
            $(
                #[tokio::test]
                #[ignore = "needs PostgreSQL at UNSHUFFLE_TEST_POSTGRES"]
                async fn $name() {
                    $crate::server::store::tests::on_postgres(super::$name).await;
                }
            )+
        }
    };
}

pub(super) use on_each_database;

on_each_database! {
    instances_that_start_at_once_serve_the_same_links,
    a_colliding_id_never_gives_another_puzzle,
    a_database_from_a_newer_release_is_refused_untouched,
    links_move_with_their_ids_and_a_second_run_changes_nothing,
    a_current_database_that_is_read_only_serves_and_exports,
    a_database_that_comes_back_empty_is_migrated_again,
    the_size_counts_the_links_of_every_instance_and_the_room_that_is_reserved,
    an_export_of_many_batches_holds_each_link_once,
}

pub(super) const ADMIT_ALL: Admit = &|_| Ok(());

/// Runs `test` with an empty database.
pub(super) async fn on_sqlite(test: impl AsyncFn(&Database)) {
    let folder = tempfile::tempdir().unwrap();
    test(&Database { url: format!("sqlite://{}", folder.path().join("links.db").display()) }).await;
}

pub(super) async fn on_postgres(test: impl AsyncFn(&Database)) {
    let server = required("UNSHUFFLE_TEST_POSTGRES");
    sqlx::any::install_default_drivers();
    let admin = AnyPool::connect(&format!("{server}/postgres")).await.unwrap();
    let name = format!("unshuffle_test_{}", rand::random::<u32>());
    let run = async |sql: String| sqlx::raw_sql(AssertSqlSafe(sql)).execute(&admin).await.unwrap();
    run(format!("CREATE DATABASE {name}")).await;
    test(&Database { url: format!("{server}/{name}") }).await;
    run(format!("DROP DATABASE {name} WITH (FORCE)")).await;
}

fn required(variable: &str) -> String {
    std::env::var(variable).unwrap_or_else(|_| panic!("this test needs {variable} to be set"))
}

pub(super) async fn execute(store: &Store, sql: &'static str) {
    sqlx::raw_sql(sql).execute(&store.pool).await.unwrap();
}

pub(super) async fn export(store: &Store) -> String {
    let mut file = Vec::new();
    store.export(&mut file, drop).await.unwrap();
    String::from_utf8(file).unwrap()
}

async fn instances_that_start_at_once_serve_the_same_links(database: &Database) {
    let (a, b, c) =
        tokio::try_join!(Store::open(database), Store::open(database), Store::open(database))
            .unwrap();
    let (id, same) =
        tokio::try_join!(a.put(Kind::Puzzle, "one"), b.put(Kind::Puzzle, "one")).unwrap();
    assert_eq!(id, same);
    assert_eq!(c.get(Kind::Puzzle, &id).await.unwrap().unwrap(), "one");
    assert_eq!(c.get(Kind::Pack, &id).await.unwrap(), None);
    assert_eq!(c.get(Kind::Puzzle, "\0").await.unwrap(), None);
}

async fn a_colliding_id_never_gives_another_puzzle(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let id = store.put(Kind::Puzzle, "mine").await.unwrap();
    execute(&store, "UPDATE links SET body = 'theirs'").await;

    let longer = store.put(Kind::Puzzle, "mine").await.unwrap();
    assert_eq!(longer.len(), ID_LENGTH + 4);
    assert_eq!(store.put(Kind::Puzzle, "mine").await.unwrap(), longer);
    assert_eq!(store.get(Kind::Puzzle, &longer).await.unwrap().unwrap(), "mine");
    assert_eq!(store.get(Kind::Puzzle, &id).await.unwrap().unwrap(), "theirs");
}

async fn a_database_from_a_newer_release_is_refused_untouched(database: &Database) {
    let store = Store::open(database).await.unwrap();
    execute(&store, "UPDATE _sqlx_migrations SET version = version + 9999; DROP TABLE links").await;
    let error = Store::open_or_wait(database).await.err().unwrap().to_string();
    assert!(error.contains("newer release"), "{error}");
    assert!(sqlx::query("SELECT id FROM links").execute(&store.pool).await.is_err());
}

async fn links_move_with_their_ids_and_a_second_run_changes_nothing(database: &Database) {
    let sample = include_str!("../../../tests/samples/links-1.jsonl");
    let marked = include_str!("../../../tests/samples/links-1-marked.jsonl");
    let store = Store::open(database).await.unwrap();
    let import = async |text: &str| store.import(text.as_bytes(), drop).await.unwrap();
    let forged = sample
        .replace(r#""body":"B"#, r#""body":"C"#)
        .replace(r#""kind":"pack""#, r#""kind":"puzzle""#);
    assert_eq!(import(&format!("{forged}{{")).await, Moved { faulty: 3, ..Moved::default() });
    assert_eq!(import(sample).await, Moved { links: 2, ..Moved::default() });
    assert_eq!(
        import(&sample.replace('\n', "\r\n\n")).await,
        Moved { links: 2, known: 2, ..Moved::default() }
    );
    let mut exported = Vec::new();
    assert_eq!(store.export(&mut exported, drop).await.unwrap().faulty, 0);
    assert_eq!(String::from_utf8(exported).unwrap(), marked);
    assert!(!import(marked).await.is_cut_short);
    assert!(import(marked.lines().next().unwrap()).await.is_cut_short);
}

async fn a_current_database_that_is_read_only_serves_and_exports(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let id = store.put(Kind::Puzzle, &tiles::opening().code()).await.unwrap();
    let option = if database.url.starts_with("sqlite") {
        "mode=ro"
    } else {
        "options[default_transaction_read_only]=on"
    };
    let read_only = Database { url: format!("{}?{option}", database.url) };
    let reader = Store::open(&read_only).await.unwrap();
    assert!(reader.get(Kind::Puzzle, &id).await.unwrap().is_some());
    assert!(reader.put(Kind::Puzzle, "new").await.is_err());
    assert!(reader.trouble().await.unwrap().contains("read-only"));
    let exporter = Store::open_as_it_is(&read_only).await.unwrap();
    assert_eq!(exporter.export(Vec::new(), drop).await.unwrap().links, 1);
}

#[tokio::test]
async fn a_full_database_keeps_its_links_tells_and_recovers() {
    let store = Store::open(&Database { url: "sqlite::memory:".into() }).await.unwrap();
    let id = store.put(Kind::Puzzle, &tiles::opening().code()).await.unwrap();
    execute(&store, "PRAGMA max_page_count = 1").await;
    let large = "x".repeat(20_000);
    assert!(store.put(Kind::Pack, &large).await.is_err());
    assert!(store.trouble().await.unwrap().contains("full"));
    assert!(store.get(Kind::Puzzle, &id).await.unwrap().is_some());
    execute(&store, "PRAGMA max_page_count = 10000").await;
    assert_eq!(store.trouble().await, None);
    assert!(store.put(Kind::Pack, &large).await.is_ok());
}

async fn a_database_that_comes_back_empty_is_migrated_again(database: &Database) {
    let store = Store::open(database).await.unwrap();
    store.put(Kind::Puzzle, "one").await.unwrap();
    execute(&store, "DROP TABLE links; DROP TABLE players; DROP TABLE bundles; DROP TABLE secrets; DROP TABLE rooms; DROP TABLE members; DROP TABLE results; DROP TABLE _sqlx_migrations").await;
    let id = store.put(Kind::Puzzle, "two").await.unwrap();
    assert_eq!(store.get(Kind::Puzzle, &id).await.unwrap().unwrap(), "two");
}

async fn the_size_counts_the_links_of_every_instance_and_the_room_that_is_reserved(
    database: &Database,
) {
    let (body, other) = ("é".repeat(5_000), Store::open(database).await.unwrap());
    let id = other.put(Kind::Pack, &body).await.unwrap();
    let store = Store::open(database).await.unwrap();
    assert_eq!(store.size_of_links.bytes().await, weight(&body));
    let room = store.size_of_links.reserve(9_000, 20_000).await;
    assert!(room.is_some() && store.size_of_links.reserve(9_000, 20_000).await.is_none());
    drop(room);
    assert!(store.size_of_links.reserve(9_000, 20_000).await.is_some());
    assert!(other.remove(&id).await.unwrap() && !other.remove(&id).await.unwrap());
    assert_eq!(other.size_of_links.bytes().await, 0);
}

async fn an_export_of_many_batches_holds_each_link_once(database: &Database) {
    let store = Store::open(database).await.unwrap();
    for number in 0..7 {
        store.put(Kind::Pack, &number.to_string().repeat(900_000)).await.unwrap();
    }
    let mut exported = Vec::new();
    assert_eq!(store.export(&mut exported, drop).await.unwrap().links, 7);
    let text = String::from_utf8(exported).unwrap();
    let ends: Vec<_> = text.lines().map(|line| line.ends_with("true}")).collect();
    assert_eq!(ends, [false, false, false, false, false, false, true]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL with TLS, and UNSHUFFLE_TEST_POSTGRES_CA"]
async fn tls_is_used_and_a_certificate_that_is_refused_is_named() {
    let authority = required("UNSHUFFLE_TEST_POSTGRES_CA");
    on_postgres(async |database| {
        let checked = format!("{}?sslmode=verify-full", database.url);
        let trusting = Database { url: format!("{checked}&sslrootcert={authority}") };
        let store = Store::open(&trusting).await.unwrap();
        let is_encrypted = sqlx::query_scalar::<_, bool>(
            "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()",
        );
        assert!(is_encrypted.fetch_one(&store.pool).await.unwrap());

        let misnamed = trusting.url.replace("127.0.0.1", "localhost");
        for wrong in [checked, misnamed].map(|url| Database { url }) {
            let error = Store::open(&wrong).await.err().unwrap().to_string();
            assert!(error.contains("TLS certificate"), "{error}");
            let waiting = Store::open_or_wait(&wrong).await.unwrap();
            assert!(waiting.trouble().await.unwrap().contains("TLS certificate"));
        }
    })
    .await;
}
