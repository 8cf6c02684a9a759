//! One suite for both databases. PostgreSQL joins in when `UNSHUFFLE_TEST_POSTGRES` holds the URL of
//! a server, without a database's name, on which databases may be made.

use sqlx::AssertSqlSafe;
use unshuffle_engine::tiles;

use super::transfer::Moved;
use super::*;
use crate::server::Database;

/// Runs `test` with an empty database of each kind.
async fn on_each_database(test: impl AsyncFn(&Database)) {
    let folder = tempfile::tempdir().unwrap();
    test(&Database { url: format!("sqlite://{}", folder.path().join("links.db").display()) }).await;
    let Ok(server) = std::env::var("UNSHUFFLE_TEST_POSTGRES") else { return };
    let admin = AnyPool::connect(&format!("{server}/postgres")).await.unwrap();
    let name = format!("unshuffle_test_{}", rand::random::<u32>());
    let run = async |sql: String| sqlx::raw_sql(AssertSqlSafe(sql)).execute(&admin).await.unwrap();
    run(format!("CREATE DATABASE {name}")).await;
    test(&Database { url: format!("{server}/{name}") }).await;
    run(format!("DROP DATABASE {name} WITH (FORCE)")).await;
}

async fn execute(store: &Store, sql: &'static str) {
    sqlx::raw_sql(sql).execute(&store.pool).await.unwrap();
}

#[tokio::test]
async fn instances_that_start_at_once_serve_the_same_links() {
    on_each_database(async |database| {
        let (a, b, c) =
            tokio::try_join!(Store::open(database), Store::open(database), Store::open(database))
                .unwrap();
        let (id, same) =
            tokio::try_join!(a.put(Kind::Puzzle, "one"), b.put(Kind::Puzzle, "one")).unwrap();
        assert_eq!(id, same);
        assert_eq!(c.get(Kind::Puzzle, &id).await.unwrap().unwrap(), "one");
        assert_eq!(c.get(Kind::Pack, &id).await.unwrap(), None);
        assert_eq!(c.get(Kind::Puzzle, "\0").await.unwrap(), None);
    })
    .await;
}

#[tokio::test]
async fn a_colliding_id_never_gives_another_puzzle() {
    on_each_database(async |database| {
        let store = Store::open(database).await.unwrap();
        let id = store.put(Kind::Puzzle, "mine").await.unwrap();
        execute(&store, "UPDATE links SET body = 'theirs'").await;

        let longer = store.put(Kind::Puzzle, "mine").await.unwrap();
        assert_eq!(longer.len(), ID_LENGTH + 4);
        assert_eq!(store.put(Kind::Puzzle, "mine").await.unwrap(), longer);
        assert_eq!(store.get(Kind::Puzzle, &longer).await.unwrap().unwrap(), "mine");
        assert_eq!(store.get(Kind::Puzzle, &id).await.unwrap().unwrap(), "theirs");
    })
    .await;
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    on_each_database(async |database| {
        let store = Store::open(database).await.unwrap();
        execute(&store, "UPDATE _sqlx_migrations SET version = 9999; DROP TABLE links").await;
        let error = Store::open_or_wait(database).await.err().unwrap().to_string();
        assert!(error.contains("newer release"), "{error}");
        assert!(sqlx::query("SELECT id FROM links").execute(&store.pool).await.is_err());
    })
    .await;
}

#[tokio::test]
async fn links_move_with_their_ids_and_a_second_run_changes_nothing() {
    let sample = include_str!("../../../tests/samples/links-1.jsonl");
    on_each_database(async |database| {
        let store = Store::open(database).await.unwrap();
        let import = async |text: &str| store.import(text.as_bytes(), drop).await.unwrap();
        let forged = sample
            .replace(r#""body":"B"#, r#""body":"C"#)
            .replace(r#""kind":"pack""#, r#""kind":"puzzle""#);
        assert_eq!(import(&format!("{forged}{{")).await, Moved { links: 0, known: 0, faulty: 3 });
        assert_eq!(import(sample).await, Moved { links: 2, known: 0, faulty: 0 });
        assert_eq!(
            import(&sample.replace('\n', "\r\n\n")).await,
            Moved { links: 2, known: 2, faulty: 0 }
        );
        let mut exported = Vec::new();
        assert_eq!(store.export(&mut exported, drop).await.unwrap().faulty, 0);
        assert_eq!(String::from_utf8(exported).unwrap(), sample);
    })
    .await;
}

#[tokio::test]
async fn a_current_database_that_is_read_only_serves_and_exports() {
    on_each_database(async |database| {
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
        let exporter = Store::open_to_read(&read_only).await.unwrap();
        assert_eq!(exporter.export(Vec::new(), drop).await.unwrap().links, 1);
    })
    .await;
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
