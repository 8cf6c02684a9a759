//! Pages that are the same for everyone, kept as they are sent: levels, and each game's first page.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};

use super::{assets, document};

/// Room for the pages that are not kept for good. When it is used up, they are all dropped.
const MOST_BYTES: usize = 8 << 20;
/// Higher ones save little more, and keep the first visitor waiting.
const BROTLI_QUALITY: u32 = 6;
const BROTLI_WINDOW_BITS: u32 = 20;

/// All that such a page depends on.
#[derive(PartialEq, Eq, Hash)]
pub struct Key {
    origin: String,
    path: String,
    is_arriving: bool,
    has_brotli: bool,
}

#[derive(Default)]
pub struct PageCache(Mutex<Pages>);

#[derive(Default)]
struct Pages {
    /// What browsers get from the first origin that was asked for: at most two pages for each level
    /// and game. Nothing pushes these out.
    lasting: HashMap<Key, Bytes>,
    /// Any client can name other origins without end.
    passing: HashMap<Key, Bytes>,
    passing_bytes: usize,
}

impl Key {
    pub fn of(origin: &str, request: &Parts) -> Self {
        Self {
            origin: origin.into(),
            path: request.uri.path().into(),
            is_arriving: document::is_arriving(request),
            has_brotli: assets::accepts(&request.headers, "br"),
        }
    }

    fn respond(&self, body: Bytes) -> Response {
        let encoding = self.has_brotli.then_some([(header::CONTENT_ENCODING, "br")]);
        (encoding, document::respond(body)).into_response()
    }
}

impl PageCache {
    pub fn answer(&self, key: &Key) -> Option<Response> {
        let pages = self.pages();
        let body = pages.lasting.get(key).or_else(|| pages.passing.get(key))?.clone();
        Some(key.respond(body))
    }

    pub fn keep_and_answer(&self, key: Key, html: &str) -> Response {
        let body = if key.has_brotli {
            compressed(html, BROTLI_QUALITY)
        } else {
            Bytes::copy_from_slice(html.as_bytes())
        };
        let response = key.respond(body.clone());
        self.pages().keep(key, body);
        response
    }

    fn pages(&self) -> MutexGuard<'_, Pages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pages {
    fn keep(&mut self, key: Key, body: Bytes) {
        if key.has_brotli && self.lasting.keys().next().is_none_or(|kept| kept.origin == key.origin)
        {
            self.lasting.insert(key, body);
            return;
        }
        let size = key.origin.len() + body.len();
        if self.passing_bytes + size > MOST_BYTES {
            self.passing.clear();
            self.passing_bytes = 0;
        }
        self.passing_bytes += size;
        self.passing.insert(key, body);
    }
}

pub fn compressed(text: &str, quality: u32) -> Bytes {
    let mut writer = brotli::CompressorWriter::new(Vec::new(), 0, quality, BROTLI_WINDOW_BITS);
    writer.write_all(text.as_bytes()).expect("memory takes every write");
    writer.into_inner().into_boxed_slice().into()
}

#[test]
fn other_hosts_and_plain_pages_cannot_push_out_a_level() {
    let key = |origin: String, has_brotli| Key {
        origin,
        path: "/levels/clear/1".into(),
        is_arriving: false,
        has_brotli,
    };
    let cache = PageCache::default();
    cache.keep_and_answer(key("ours".into(), true), "level");
    for host in 0..100 {
        cache.pages().keep(key(host.to_string(), host % 2 == 0), vec![0; 1 << 20].into());
    }
    assert!(cache.answer(&key("ours".into(), true)).is_some());
    assert!(cache.answer(&key("0".into(), true)).is_none());
}
