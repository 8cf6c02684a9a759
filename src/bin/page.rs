//! The wasm module of every page but the Studio.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(worker_url: String) {
    unshuffle_app::start::pages(worker_url);
}

fn main() {}
