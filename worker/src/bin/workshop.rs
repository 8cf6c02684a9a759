//! The worker's wasm module for the Studio, typed boards and files of layouts.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(request: &str, post: &js_sys::Function) {
    unshuffle_worker::workshop::run(request, post);
}

fn main() {}
