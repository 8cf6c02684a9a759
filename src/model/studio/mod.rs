//! The Studio's data: a request, its batch, the sets, and what is in the editor.

pub mod batch;
pub mod board_set;
pub mod difficulty;
pub mod draft;
pub mod form;
pub mod layout_files;
pub mod sets;
pub mod sheets;
pub mod table;
