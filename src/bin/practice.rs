//! The wasm module of the solvers, the courses and speed-solving.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn prepare(words: String, done: js_sys::Function) {
    unshuffle_app::start::prepare_other_page(words, done);
}

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(scripts: wasm_bindgen::JsValue) {
    unshuffle_app::start::practice(scripts);
}

fn main() {}
