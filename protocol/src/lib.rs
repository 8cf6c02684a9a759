//! What a page asks of its Web Workers, and what it gets back. Both sides use these types, and
//! send them as JSON.

mod dealt;
pub mod form;
mod replies;
pub mod request;

pub use dealt::Dealt;
pub use replies::*;
pub use request::{Position, Request};
