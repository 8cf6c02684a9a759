//! Widgets, board views and the replay player. None of them knows the page that it stands in.

pub mod boards;
mod effect;
pub mod icons;
pub mod preferences;
pub mod replay;
pub mod safekeeping;
pub mod scoped;
pub mod status_line;
pub mod stored;
pub mod widgets;

pub use effect::effect;
