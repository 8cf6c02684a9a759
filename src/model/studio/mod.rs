//! The Studio's values.

pub mod batch;
pub mod board_set;
pub mod draft;
pub mod form;
