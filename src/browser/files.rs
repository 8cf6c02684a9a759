//! Files that the player opens and saves.

use leptos::prelude::document;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, FileList, HtmlAnchorElement, Url};

use crate::text_file;

const MAX_MEGABYTES: f64 = 64.0;

/// A file's name without its ending and its text, or why it cannot be read.
pub type Opened = Result<(String, String), String>;

pub fn read(files: Option<FileList>, then: impl FnOnce(Opened) + 'static) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    let name = file.name();
    if file.size() > MAX_MEGABYTES * 1024.0 * 1024.0 {
        return then(Err(format!("{name} is over the limit of {MAX_MEGABYTES} MB")));
    }
    spawn_local(async move {
        let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).to_owned();
        then(match JsFuture::from(file.array_buffer()).await {
            Ok(buffer) => Ok((stem, text_file::decode(js_sys::Uint8Array::new(&buffer).to_vec()))),
            Err(_) => Err(format!("{name} cannot be read")),
        });
    });
}

/// Hands `text` to the browser as a download.
pub fn save(name: &str, media_type: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options);
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(&blob.ok()?).ok()?);
    link.set_download(name);
    link.click();
    Some(())
}
