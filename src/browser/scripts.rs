//! The functions that `start.js` hands over: work that is shorter in JavaScript, or loads on demand.

use std::cell::OnceCell;

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

thread_local! {
    static FUNCTIONS: OnceCell<JsValue> = const { OnceCell::new() };
}

#[cfg(feature = "hydrate")]
pub fn take(functions: JsValue) {
    FUNCTIONS.with(|cell| _ = cell.set(functions));
}

fn call(name: &str, argument: &JsValue) -> Option<JsValue> {
    let function = FUNCTIONS.with(|functions| Reflect::get(functions.get()?, &name.into()).ok())?;
    function.unchecked_into::<Function>().call1(&JsValue::NULL, argument).ok()
}

async fn text_from(name: &str, argument: &JsValue) -> Option<String> {
    JsFuture::from(call(name, argument)?.unchecked_into::<Promise>()).await.ok()?.as_string()
}

/// A file of the player's, as UTF-8 unless it has a byte order mark.
pub async fn read_text(file: &File) -> Option<String> {
    text_from("readText", file).await
}

/// The address of one of the site's own files, in the folder of this build.
pub fn asset(name: &str) -> String {
    #[cfg(feature = "ssr")]
    return format!("/assets/{}/{name}", env!("UNSHUFFLE_BUILD"));
    #[cfg(not(feature = "ssr"))]
    call("asset", &name.into()).and_then(|it| it.as_string()).unwrap_or_default()
}

/// The text of such a file.
pub async fn fetch_text(name: &str) -> Option<String> {
    text_from("fetchText", &name.into()).await
}

/// One of the sounds of `sound.js`, with its vibration.
pub fn play_sound(name: &str) {
    call("playSound", &name.into());
}

/// Hands the page over to another wasm module.
#[cfg(feature = "hydrate")]
pub fn start_module(module: crate::model::page::Module) {
    call("startModule", &module.name().into());
}
