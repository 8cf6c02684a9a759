//! Line icons on a 24-unit grid.

use leptos::prelude::*;

/// Up, down, left and right.
pub const ARROWS: [&str; 4] = [
    "M12 19V5M6 11l6-6 6 6",
    "M12 5v14M6 13l6 6 6-6",
    "M19 12H5M11 6l-6 6 6 6",
    "M5 12h14M13 6l6 6-6 6",
];
pub const UNDO: &str = "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4";
pub const REDO: &str = "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4";
pub const RESTART: &str = "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14.5";
pub const NEW: &str = "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3";
pub const VERIFY: &str = "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6zM9 12l2 2 4-4";
pub const SHARE: &str = "M12 15V4M8 7l4-4 4 4M5 12v8h14v-8";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const BACK: &str = "M7 6v12M18 6l-8 6 8 6z";
pub const FORWARD: &str = "M17 6v12M6 6l8 6-8 6z";
pub const ZOOM_IN: &str = "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5M7.5 10h5M10 7.5v5";
pub const ZOOM_OUT: &str = "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5M7.5 10h5";
pub const LAYERS: &str = "m12 3 9 5-9 5-9-5zM3 12.5l9 5 9-5M3 16.5l9 5 9-5";
pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const GRIP: &str = "M8 6h1M15 6h1M8 12h1M15 12h1M8 18h1M15 18h1";
pub const LEAVE: &str = "m15 5-7 7 7 7";
pub const ONWARD: &str = "m9 5 7 7-7 7";
pub const REVIEW: &str = "M3 17l5-6 4 3 4-7 5 4M3 21h18";
pub const HINT: &str =
    "M9.5 17v-1.5C9.5 13.5 6.5 13 6.5 9a5.5 5.5 0 0 1 11 0c0 4-3 4.5-3 6.5V17zM10 20.5h4";
pub const GLOBE: &str =
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18";
pub const EYE: &str =
    "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5";

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    // These follow the direction of the text.
    let leads = [LEAVE, ONWARD].contains(&path);
    view! {
        <svg class=if leads { "icon leads" } else { "icon" } viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
