//! The worker's wasm module for small pictures.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(request: &str, post: &js_sys::Function) {
    unshuffle_worker::thumbnails::run(request, post);
}

fn main() {}
