//! The wasm module of the pages on which a game is played.

#[wasm_bindgen::prelude::wasm_bindgen]
pub async fn prepare() {
    unshuffle_app::start::prepare().await;
}

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(worker_url: String, scripts: wasm_bindgen::JsValue) {
    unshuffle_app::start::game(worker_url, scripts);
}

fn main() {}
