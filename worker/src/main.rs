//! The worker's wasm module for play.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(request: &str, post: &js_sys::Function) {
    unshuffle_worker::play::run(request, post);
}

fn main() {}
