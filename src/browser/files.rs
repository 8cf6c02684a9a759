//! Files that the player opens and saves.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use super::scripts;
use crate::model::lines::with_plain_lines;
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
    let text = with_plain_lines(text);
    Ok(TextFile { stem: name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).into(), text })
}

/// An address for `content`, which lasts until it is revoked.
pub fn address_of(media_type: &str, content: &[u8]) -> Option<String> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(content));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?;
    Url::create_object_url_with_blob(&blob).ok()
}

/// Hands `content` to the browser as a download.
pub fn save(name: &str, media_type: &str, content: impl AsRef<[u8]>) -> Option<()> {
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&address_of(media_type, content.as_ref())?);
    link.set_download(name);
    link.click();
    Some(())
}

/// A file's name for something that the user has named.
pub fn name_for(title: &str, ending: &str) -> String {
    format!("{}.{ending}", title.replace(|c: char| !c.is_alphanumeric(), "-"))
}
