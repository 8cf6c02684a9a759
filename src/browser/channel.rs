//! Texts to the other open tabs of this site.

use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

#[derive(Clone)]
pub struct Channel(Option<BroadcastChannel>);

impl Channel {
    pub fn join(name: &str, hear: impl Fn(String) + 'static) -> Self {
        let channel = BroadcastChannel::new(name).ok();
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            event.data().as_string().map(&hear);
        });
        let listener = listener.into_js_value();
        channel.iter().for_each(|it| it.set_onmessage(Some(listener.unchecked_ref())));
        Self(channel)
    }

    pub fn tell(&self, text: &str) {
        self.0.iter().for_each(|channel| _ = channel.post_message(&text.into()));
    }
}
