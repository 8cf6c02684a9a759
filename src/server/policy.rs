//! The headers of every answer: for security, and for caches.

use std::sync::LazyLock;

use axum::http::{HeaderValue, header};
use axum::response::Response;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

use super::assets::{GAME_STYLE, WHOLE_STYLE};

/// Pieces are placed by `style` attributes, and the player's photo is a `blob:`.
static ALL_BUT_SCRIPTS: LazyLock<String> = LazyLock::new(|| {
    let [game, whole] = [&*GAME_STYLE, &*WHOLE_STYLE].map(|it| STANDARD.encode(Sha256::digest(it)));
    format!(
        "default-src 'none'; style-src 'self' 'sha256-{game}' 'sha256-{whole}'; \
         style-src-attr 'unsafe-inline'; img-src 'self' blob:; connect-src 'self'; worker-src 'self'; \
         manifest-src 'self'; form-action 'self'; base-uri 'none'"
    )
});

/// Leptos ends a page with scripts of its own, which carry `nonce`.
pub fn content_policy(nonce: Option<&str>, may_be_framed: bool) -> HeaderValue {
    let framing = if may_be_framed { "" } else { "; frame-ancestors 'none'" };
    let inline = nonce.map(|nonce| format!(" 'nonce-{nonce}'")).unwrap_or_default();
    let policy =
        format!("{}{framing}; script-src 'self' 'wasm-unsafe-eval'{inline}", *ALL_BUT_SCRIPTS);
    HeaderValue::try_from(policy).expect("a policy is ASCII")
}

const OTHERS: [(&str, &str); 3] = [
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=()"),
];

pub fn add_headers(response: &mut Response, may_be_framed: bool) {
    let has_failed = response.status().is_client_error() || response.status().is_server_error();
    let headers = response.headers_mut();
    // During an upgrade, a file that one instance lacks is there on the next.
    if has_failed {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    // A page holds its styles only for someone who comes from elsewhere.
    if headers.get(header::CONTENT_TYPE).is_some_and(|it| it.as_bytes().starts_with(b"text/html")) {
        headers.insert(
            header::VARY,
            HeaderValue::from_static("Accept-Encoding, Accept-Language, Cookie, Sec-Fetch-Site"),
        );
    }
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert_with(|| content_policy(None, false));
    if !may_be_framed {
        headers.insert(header::X_FRAME_OPTIONS, HeaderValue::from_static("DENY"));
    }
    for (name, value) in OTHERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
}
