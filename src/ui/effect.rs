use leptos::prelude::Effect;

/// Runs in the browser after the first render, and again when what it has read changes.
pub fn effect(run: impl FnMut() + 'static) {
    boxed_effect(Box::new(run));
}

/// Not generic, so that the page holds its code once.
fn boxed_effect(run: Box<dyn FnMut()>) {
    Effect::new(run);
}
