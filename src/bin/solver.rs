//! The wasm module of the pages that solve a player's own puzzle.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn prepare(done: js_sys::Function) {
    unshuffle_app::start::prepare_game(done);
}

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(worker_url: String, scripts: wasm_bindgen::JsValue) {
    unshuffle_app::start::solver(worker_url, scripts);
}

fn main() {}
