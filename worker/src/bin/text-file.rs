//! The wasm module that reads files as text. Its tables are large, so it is loaded only for that.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    unshuffle_worker::text_file::decode(bytes)
}

fn main() {}
