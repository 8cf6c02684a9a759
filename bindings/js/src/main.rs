//! The wasm module of the npm package. `package/engine.js` is its only caller.

use std::ops::ControlFlow;

use js_sys::{Function, Math};
use unshuffle_calls::{Call, Progress};
use wasm_bindgen::prelude::*;

/// The answer to the call of this name, as JSON. `on_progress` hears JSON too, and what it throws
/// ends the call and is thrown on.
#[wasm_bindgen]
pub fn answer(name: &str, request: &str, on_progress: Option<Function>) -> Result<String, JsValue> {
    let call = match name {
        "generate" => Call::Generate,
        "campaign" => Call::Campaign,
        "solve" => Call::Solve,
        "verify" => Call::Verify,
        "apply" => Call::Apply,
        _ => return Err(JsError::new("the engine has no such call").into()),
    };
    let spare_seed = (Math::random() * f64::from(u32::MAX)) as u32;
    let mut thrown = None;
    let answer = call.answer(request, spare_seed, &mut |progress| {
        thrown = on_progress.as_ref().and_then(|listener| tell(listener, progress).err());
        if thrown.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    answer.map_err(|error| thrown.unwrap_or_else(|| JsError::from(error).into()))
}

fn tell(listener: &Function, progress: Progress) -> Result<JsValue, JsValue> {
    let json = serde_json::to_string(&progress).expect("progress is plain data");
    listener.call1(&JsValue::NULL, &json.into())
}

fn main() {}
