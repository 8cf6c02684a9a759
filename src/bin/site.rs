//! The wasm module of the pages that have no game on them, which a game need not wait for.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn prepare(words: String, done: js_sys::Function) {
    unshuffle_app::start::prepare_other_page(words, done);
}

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(scripts: wasm_bindgen::JsValue) {
    unshuffle_app::start::site(scripts);
}

fn main() {}
