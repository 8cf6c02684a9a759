use unshuffle_engine::{Cancelled, GenerateError};

/// Why a call has no answer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The request cannot be used, in the engine's words.
    #[error("{0}")]
    Input(String),
    /// The progress callback asked to stop.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Error {
    pub(crate) fn input(reason: impl ToString) -> Self {
        Self::Input(reason.to_string())
    }
}

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Cancelled(cancelled) => cancelled.into(),
            other => Self::input(other),
        }
    }
}
