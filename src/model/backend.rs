//! What the server functions need of the request that calls them.

use unshuffle_engine::{Puzzle, Recipe};

use super::error::ApiError;

#[async_trait::async_trait]
pub trait Backend: Send + Sync {
    /// A path of this site as a whole URL.
    fn absolute(&self, path: &str) -> String;
    /// Counts the replay of a long code, address or pack as a heavy call.
    fn admit_length(&self, bytes: usize) -> Result<(), ApiError>;
    async fn make(&self, recipe: Recipe) -> Result<Puzzle, ApiError>;
    /// Verifies a code, stores it, and gives its id.
    async fn share(&self, code: &str) -> Result<String, ApiError>;
    async fn share_pack(&self, name: String, codes: Vec<String>) -> Result<String, ApiError>;
    /// The puzzle that is stored under an id.
    async fn puzzle(&self, id: &str) -> Result<Puzzle, ApiError>;
}
