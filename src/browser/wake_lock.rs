//! Keeping the screen awake.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

// `web-sys` has this only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// The screen stays awake until this is dropped, or the page is hidden.
pub struct WakeLock(Sentinel);

impl WakeLock {
    /// None where the browser has no such thing, or refuses it.
    pub async fn take() -> Option<Self> {
        Some(Self(JsFuture::from(request("screen").ok()?).await.ok()?.unchecked_into()))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        self.0.release();
    }
}
