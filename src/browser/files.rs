//! Files that the player opens and saves.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use super::scripts;
use crate::model::messages::{SiteMessage, Status};

const MAX_MEGABYTES: u32 = 64;

pub struct TextFile {
    /// Its name without the ending.
    pub stem: String,
    pub text: String,
}

pub async fn read(file: File) -> Result<TextFile, Status> {
    let name = file.name();
    if file.size() > f64::from(MAX_MEGABYTES << 20) {
        return Err(SiteMessage::FileTooLarge { name: &name, megabytes: MAX_MEGABYTES }.into());
    }
    let text = scripts::read_text(&file).await.ok_or(SiteMessage::FileUnreadable(&name))?;
    Ok(TextFile { stem: name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).into(), text })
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
