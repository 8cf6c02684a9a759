use serde::Deserialize;

/// Reads it as bytes, as the server functions do, so that a page links one JSON reader and not two.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> serde_json::Result<T> {
    serde_json::from_slice(text.as_bytes())
}
