//! The wasm module of the Studio, which players need not download.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(worker_url: String) {
    unshuffle_app::start::studio(worker_url);
}

fn main() {}
