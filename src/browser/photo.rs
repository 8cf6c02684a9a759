//! Image files, made small enough to keep.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap, Url};

const LONGEST_SIDE: f64 = 1400.0;
const JPEG_QUALITY: f64 = 0.85;

/// The image as a JPEG in a `data:` URL; none if it cannot be decoded.
pub async fn shrink(file: &Blob) -> Option<String> {
    // Decoding turns the photo upright, by its EXIF orientation.
    let decoding = window().create_image_bitmap_with_blob(file).ok()?;
    let image: ImageBitmap = JsFuture::from(decoding).await.ok()?.unchecked_into();
    let scale = (LONGEST_SIDE / f64::from(image.width().max(image.height()))).min(1.0);
    let [width, height] =
        [image.width(), image.height()].map(|side| (f64::from(side) * scale).ceil());

    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, width, height);
    context.draw_image_with_image_bitmap_and_dw_and_dh(&image, 0.0, 0.0, width, height).ok()?;
    canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &JPEG_QUALITY.into()).ok()
}

/// Every tile's style refers to the photo, so its URL has to be short.
pub fn short_url(data: &str) -> Option<String> {
    let bytes: Vec<u8> =
        window().atob(data.split_once(',')?.1).ok()?.chars().map(|c| c as u8).collect();
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(&bytes[..]));
    Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence(&parts).ok()?).ok()
}
