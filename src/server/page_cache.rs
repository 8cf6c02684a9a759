//! Pages that are the same for everyone, kept as they are sent: levels, and each game's first page.
//! Each keeps the nonce that it was rendered with, which is harmless where a page holds no one's text.

use std::collections::HashMap;
use std::io::Write;

use axum::body::{Body, Bytes};
use axum::http::request::Parts;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use parking_lot::Mutex;
use unshuffle_words::{Language, language};

use super::{assets, document};

/// Room for the pages that are not kept for good. When it is used up, they are all dropped.
const MOST_BYTES: usize = 32 << 20;
/// Higher ones save little more, and keep the first visitor waiting.
const BROTLI_QUALITY: u32 = 6;
const BROTLI_WINDOW_BITS: u32 = 20;

/// All that such a page depends on.
#[derive(PartialEq, Eq, Hash)]
pub struct Key {
    origin: String,
    path: String,
    language: &'static str,
    is_arriving: bool,
    has_brotli: bool,
}

#[derive(Default)]
pub struct PageCache(Mutex<Pages>);

#[derive(Default)]
struct Pages {
    /// What browsers get in English from the first origin that was asked for: at most four pages for each level
    /// and game. Nothing pushes these out.
    lasting: HashMap<Key, Response<Bytes>>,
    /// All languages would take a gigabyte, and any client can name other origins without end.
    passing: HashMap<Key, Response<Bytes>>,
    passing_bytes: usize,
}

impl Key {
    pub fn of(origin: &str, request: &Parts) -> Self {
        Self {
            origin: origin.into(),
            path: request.uri.path().into(),
            language: language().tag,
            is_arriving: document::is_arriving(request),
            has_brotli: assets::accepts(&request.headers, "br"),
        }
    }
}

impl PageCache {
    pub fn answer(&self, key: &Key) -> Option<Response> {
        let pages = self.0.lock();
        let page = pages.lasting.get(key).or_else(|| pages.passing.get(key))?;
        Some(page.clone().map(Body::from))
    }

    pub fn keep_and_answer(&self, key: Key, mut page: Response<Bytes>) -> Response {
        if key.has_brotli {
            *page.body_mut() = compressed(page.body(), BROTLI_QUALITY);
            page.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("br"));
        }
        self.0.lock().keep(key, page.clone());
        page.map(Body::from)
    }
}

impl Pages {
    fn keep(&mut self, key: Key, page: Response<Bytes>) {
        let is_of_the_first_origin =
            self.lasting.keys().next().is_none_or(|kept| kept.origin == key.origin);
        if key.has_brotli && key.language == Language::ENGLISH.tag && is_of_the_first_origin {
            self.lasting.insert(key, page);
            return;
        }
        let size = key.origin.len() + page.body().len();
        if self.passing_bytes + size > MOST_BYTES {
            self.passing.clear();
            self.passing_bytes = 0;
        }
        self.passing_bytes += size;
        self.passing.insert(key, page);
    }
}

pub fn compressed(text: &[u8], quality: u32) -> Bytes {
    let mut writer = brotli::CompressorWriter::new(Vec::new(), 0, quality, BROTLI_WINDOW_BITS);
    writer.write_all(text).expect("memory takes every write");
    writer.into_inner().into_boxed_slice().into()
}

#[test]
fn other_hosts_and_plain_pages_cannot_push_out_a_level() {
    let key = |origin: String, has_brotli| Key {
        origin,
        path: "/levels/clear/1".into(),
        language: "en",
        is_arriving: false,
        has_brotli,
    };
    let cache = PageCache::default();
    cache.keep_and_answer(key("ours".into(), true), Response::new("level".into()));
    for host in 0..100 {
        let page = Response::new(vec![0; 1 << 20].into());
        cache.0.lock().keep(key(host.to_string(), host % 2 == 0), page);
    }
    assert!(cache.answer(&key("ours".into(), true)).is_some());
    assert!(cache.answer(&key("0".into(), true)).is_none());
}
