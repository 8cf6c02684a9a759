//! Pack JSON in parts, so that a pack of any size is written in the memory of one puzzle.

use unshuffle_engine::Pack;

pub const END: &str = "\n]}\n";

/// The engine's own JSON of an empty pack, cut open where its list of puzzles ends.
pub fn beginning(name: &str) -> String {
    let empty = serde_json::to_string(&Pack::new(name, Vec::new())).expect("a pack is plain data");
    empty.strip_suffix(END.trim()).expect("the puzzles come last").into()
}

/// What stands before the puzzle at `index`.
pub fn before(index: usize) -> &'static str {
    if index == 0 { "\n" } else { ",\n" }
}
