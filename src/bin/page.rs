//! The wasm module of every page but the Studio.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(worker_url: String, read_text: js_sys::Function) {
    unshuffle_app::start::pages(worker_url, read_text);
}

fn main() {}
