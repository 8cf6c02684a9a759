//! The wasm module of the pages on which a game is played.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn prepare(words: String, done: js_sys::Function) {
    unshuffle_app::start::prepare_game(words, done);
}

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(scripts: wasm_bindgen::JsValue) {
    unshuffle_app::start::game(scripts);
}

fn main() {}
