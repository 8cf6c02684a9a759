//! The wasm module of the Studio, which players need not download.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(worker_url: String, read_text: js_sys::Function) {
    unshuffle_app::start::studio(worker_url, read_text);
}

fn main() {}
