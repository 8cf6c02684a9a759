//! Why a request was not answered.

use serde::{Deserialize, Serialize};
use unshuffle_engine::OpenError;

/// A refusal or a failure, with the HTTP status that it is sent under.
#[derive(Debug, Clone, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
#[error("{reason}")]
pub struct ApiError {
    pub status: u16,
    pub reason: String,
    /// Seconds until another try may succeed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u32>,
    /// For a 405, the methods that the address takes.
    #[serde(skip)]
    pub allow: Option<&'static str>,
}

impl ApiError {
    pub fn new(status: u16, reason: impl ToString) -> Self {
        Self {
            status,
            reason: reason.to_string(),
            retry_after: matches!(status, 429 | 503).then_some(5),
            allow: None,
        }
    }

    /// Whether the request was at fault, so that trying elsewhere would not help.
    pub fn is_refusal(&self) -> bool {
        matches!(self.status, 400 | 413 | 422)
    }
}

impl From<OpenError> for ApiError {
    fn from(error: OpenError) -> Self {
        Self::new(if matches!(error, OpenError::Proof(_)) { 422 } else { 400 }, error)
    }
}
