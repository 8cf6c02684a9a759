//! The wasm module of the Studio, which is fetched only when that is opened.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn prepare(words: String, done: js_sys::Function) {
    unshuffle_app::start::prepare_other_page(words, done);
}

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(scripts: wasm_bindgen::JsValue) {
    unshuffle_app::start::studio(scripts);
}

fn main() {}
