//! The server functions under `/api/v1`, which the page calls like any other client. Their bodies
//! are compiled only into the server, and so may use its layer.

pub mod record;
pub mod room;

use std::time::Duration;

use leptos::prelude::*;
use leptos::server_fn::codec::{GetUrl, Json, JsonEncoding};
use leptos::server_fn::error::{FromServerFnError, ServerFnErrorErr};
use serde::{Deserialize, Serialize, Serializer};
use unshuffle_engine::{Puzzle, Recipe, Verdict};
use unshuffle_protocol::Dealt;
use unshuffle_words::reason;

use crate::model::error::ApiError;
use crate::model::messages::{Message, SiteMessage, Status};
#[cfg(feature = "ssr")]
use crate::{model::route::Source, server::RequestContext};

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        use ServerFnErrorErr::{Args, Deserialization, MissingArg};
        match error {
            _ if cfg!(feature = "hydrate") => {
                Self::new(503, reason!("the server could not be reached"))
            }
            Args(cause) | Deserialization(cause) | MissingArg(cause) => {
                Self::new(400, format!("the request cannot be read: {cause}"))
            }
            other => Self::new(500, other),
        }
    }

    /// Every error of every call passes here, and so gets its headers too.
    #[cfg(feature = "ssr")]
    fn status_code(&self) -> axum::http::StatusCode {
        self.set_on_the_response();
        self.code()
    }
}

/// Puzzle JSON. The server writes all of it; the page reads only what it needs, and so links no
/// JSON reader for boards.
#[derive(Deserialize)]
#[serde(from = "Dealt")]
pub enum PuzzleJson {
    Written(Box<Puzzle>),
    Read(Box<Dealt>),
}

impl From<Dealt> for PuzzleJson {
    fn from(dealt: Dealt) -> Self {
        Self::Read(Box::new(dealt))
    }
}

impl From<PuzzleJson> for Dealt {
    fn from(json: PuzzleJson) -> Self {
        match json {
            PuzzleJson::Written(puzzle) => Self::from(&*puzzle),
            PuzzleJson::Read(dealt) => *dealt,
        }
    }
}

impl Serialize for PuzzleJson {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Written(puzzle) => puzzle.serialize(to),
            Self::Read(dealt) => dealt.serialize(to),
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct ShortLink {
    pub id: String,
    pub url: String,
}

#[server(name = GenerateCall, prefix = "/api/v1", endpoint = "generate", input = Json)]
pub async fn generate(recipe: Recipe) -> Result<PuzzleJson, ApiError> {
    let context = RequestContext::extract().await?;
    Ok(PuzzleJson::Written(context.make(recipe).await?.into()))
}

#[server(name = VerifyCall, prefix = "/api/v1", endpoint = "verify", input = Json)]
pub async fn verify(code: String) -> Result<Verdict, ApiError> {
    // Opening replays the solution. A failed proof is a verdict, and an unreadable code an error.
    match Puzzle::from_code(code.trim()) {
        Ok(puzzle) => Ok(Ok(puzzle.solution().len()).into()),
        Err(unshuffle_engine::OpenError::Proof(failure)) => Ok(Err(failure).into()),
        Err(error) => Err(error.into()),
    }
}

#[server(name = ShareCall, prefix = "/api/v1", endpoint = "share", input = Json)]
pub async fn share(code: String) -> Result<ShortLink, ApiError> {
    let context = RequestContext::extract().await?;
    let id = context.share(&code).await?;
    Ok(ShortLink { url: context.absolute(&format!("/p/{id}")), id })
}

#[server(name = SharePackCall, prefix = "/api/v1", endpoint = "share-pack", input = Json)]
pub async fn share_pack(name: String, codes: Vec<String>) -> Result<ShortLink, ApiError> {
    let context = RequestContext::extract().await?;
    let id = context.share_pack(name, codes).await?;
    Ok(ShortLink { url: context.absolute(&format!("/pack/{id}")), id })
}

#[server(name = PuzzleCall, prefix = "/api/v1", endpoint = "puzzle", input = GetUrl)]
pub async fn puzzle(id: String) -> Result<PuzzleJson, ApiError> {
    let context = RequestContext::extract().await?;
    Ok(PuzzleJson::Written(context.stored(&id).await?.into()))
}

/// A server function's answer, or an error if that takes longer than `limit`.
pub async fn within<T>(
    limit: Duration,
    call: impl Future<Output = Result<T, ApiError>>,
) -> Result<T, ApiError> {
    let answer = crate::browser::timers::within(limit, call).await;
    answer.unwrap_or_else(|| Err(ApiError::new(503, reason!("the server did not answer"))))
}

/// What the server says of a code's solution.
pub async fn verdict_on(code: String) -> Result<Verdict, ApiError> {
    within(Duration::from_secs(10), verify(code)).await
}

/// A short link if the server gives one, else the link that holds the puzzle; and what to say.
pub async fn link_to(code: &str) -> (Option<String>, Status) {
    /// Chromium lets a tap open the share sheet for a second longer.
    const TIMEOUT: Duration = Duration::from_secs(4);
    let (path, news) = match within(TIMEOUT, share(code.into())).await {
        Ok(link) => (format!("/p/{}", link.id), Message::Shared),
        Err(error) if error.is_refusal() => {
            return (None, SiteMessage::Failed(&error.reason).into());
        }
        _ => (format!("/play/{code}"), Message::SharedWhole),
    };
    (Some(crate::browser::absolute(&path)), news.into())
}
