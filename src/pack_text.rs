//! Pack JSON in parts, so that a pack of any size is written in the memory of one puzzle.

pub const END: &str = "\n]}\n";

pub fn beginning(name: &str) -> String {
    format!(r#"{{"format":1,"name":{},"puzzles":["#, serde_json::json!(name))
}

/// What stands before the puzzle at `index`.
pub fn before(index: usize) -> &'static str {
    if index == 0 { "\n" } else { ",\n" }
}
