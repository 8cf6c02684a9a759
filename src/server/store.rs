//! Short links: text kept under an id made from its hash.

use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};
use sqlx::AnyPool;
use sqlx::any::AnyPoolOptions;

/// Hex digits of a usual id. One that another text holds already is lengthened.
const ID_LENGTH: usize = 12;

#[derive(Clone, Copy)]
pub enum Kind {
    /// The body is a code.
    Puzzle,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
        }
    }
}

#[derive(Clone)]
pub struct Store(AnyPool);

impl Store {
    /// Connects, and brings the schema up to date.
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        anyhow::ensure!(url.starts_with("sqlite:"), "its URL must look like sqlite://links.db");
        sqlx::any::install_default_drivers();
        let url = match (url.contains("mode="), url.contains('?')) {
            (true, _) => url.to_owned(),
            (false, true) => format!("{url}&mode=rwc"),
            (false, false) => format!("{url}?mode=rwc"),
        };
        // Each connection to `:memory:` would be a database of its own.
        let connections = if url.contains("memory") && !url.contains(".db") { 1 } else { 4 };
        let pool = AnyPoolOptions::new()
            .max_connections(connections)
            .idle_timeout(None)
            .max_lifetime(None)
            .acquire_timeout(Duration::from_secs(5))
            .after_connect(|connection, _| {
                // A link is acknowledged only once it is on disk.
                let durable = sqlx::raw_sql("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
                Box::pin(
                    async move { sqlx::Executor::execute(connection, durable).await.map(drop) },
                )
            })
            .connect(&url)
            .await?;
        sqlx::migrate!().run(&pool).await?;
        Ok(Self(pool))
    }

    /// Stores `body` and gives its id. The same body always gets the same id.
    pub async fn put(&self, kind: Kind, body: &str) -> sqlx::Result<String> {
        let hash = format!("{:x}", Sha256::digest(body));
        let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64);
        for length in (ID_LENGTH..=hash.len()).step_by(4) {
            let id = &hash[..length];
            let insert = "INSERT INTO links (id, kind, body, created_at) VALUES ($1, $2, $3, $4) \
                          ON CONFLICT (id) DO NOTHING";
            sqlx::query(insert)
                .bind(id)
                .bind(kind.name())
                .bind(body)
                .bind(now)
                .execute(&self.0)
                .await?;
            if self.get(kind, id).await?.as_deref() == Some(body) {
                return Ok(id.to_owned());
            }
        }
        Err(sqlx::Error::Protocol("every id of this hash holds another link".into()))
    }

    pub async fn get(&self, kind: Kind, id: &str) -> sqlx::Result<Option<String>> {
        let select = "SELECT body FROM links WHERE id = $1 AND kind = $2";
        sqlx::query_scalar(select).bind(id).bind(kind.name()).fetch_optional(&self.0).await
    }

    pub async fn is_reachable(&self) -> bool {
        sqlx::query("SELECT id FROM links LIMIT 1").fetch_optional(&self.0).await.is_ok()
    }

    pub async fn close(&self) {
        self.0.close().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_colliding_id_never_gives_another_puzzle() {
        let store = Store::open("sqlite::memory:").await.unwrap();
        let id = store.put(Kind::Puzzle, "mine").await.unwrap();
        sqlx::query("UPDATE links SET body = 'theirs'").execute(&store.0).await.unwrap();

        let longer = store.put(Kind::Puzzle, "mine").await.unwrap();
        assert_eq!(longer.len(), ID_LENGTH + 4);
        assert_eq!(store.put(Kind::Puzzle, "mine").await.unwrap(), longer);
        assert_eq!(store.get(Kind::Puzzle, &longer).await.unwrap().unwrap(), "mine");
        assert_eq!(store.get(Kind::Puzzle, &id).await.unwrap().unwrap(), "theirs");
    }
}
