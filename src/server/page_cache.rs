//! Pages that are the same for everyone, kept as they are sent: levels, and each game's first page.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};

use super::{assets, document};

/// Room for most of the levels with Brotli. When it is used up, all is dropped.
const MOST_BYTES: usize = 16 << 20;
/// Higher ones save little more, and keep the first visitor waiting.
const BROTLI_QUALITY: u32 = 6;
const BROTLI_WINDOW_BITS: u32 = 20;

/// All that such a page depends on.
#[derive(PartialEq, Eq, Hash)]
pub struct Key {
    url: String,
    is_arriving: bool,
    has_brotli: bool,
}

#[derive(Default)]
pub struct PageCache(Mutex<Pages>);

#[derive(Default)]
struct Pages {
    bodies: HashMap<Key, Bytes>,
    bytes: usize,
}

impl Key {
    pub fn of(origin: &str, request: &Parts) -> Self {
        Self {
            url: format!("{origin}{}", request.uri.path()),
            is_arriving: document::is_arriving(request),
            has_brotli: assets::accepts(&request.headers, "br"),
        }
    }

    fn respond(&self, body: Bytes) -> Response {
        let encoding = self
            .has_brotli
            .then_some([(header::CONTENT_ENCODING, "br"), (header::VARY, "Accept-Encoding")]);
        (encoding, document::respond(body)).into_response()
    }
}

impl PageCache {
    pub fn answer(&self, key: &Key) -> Option<Response> {
        let body = self.pages().bodies.get(key)?.clone();
        Some(key.respond(body))
    }

    pub fn keep_and_answer(&self, key: Key, html: &str) -> Response {
        let body = if key.has_brotli {
            compressed(html, BROTLI_QUALITY)
        } else {
            Bytes::copy_from_slice(html.as_bytes())
        };
        let response = key.respond(body.clone());
        let mut pages = self.pages();
        let size = key.url.len() + body.len();
        if pages.bytes + size > MOST_BYTES {
            *pages = Pages::default();
        }
        pages.bytes += size;
        pages.bodies.insert(key, body);
        response
    }

    fn pages(&self) -> MutexGuard<'_, Pages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn compressed(text: &str, quality: u32) -> Bytes {
    let mut writer = brotli::CompressorWriter::new(Vec::new(), 0, quality, BROTLI_WINDOW_BITS);
    writer.write_all(text.as_bytes()).expect("memory takes every write");
    writer.into_inner().into_boxed_slice().into()
}
