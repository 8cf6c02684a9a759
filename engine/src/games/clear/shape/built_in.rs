//! The built-in shapes, drawn at the largest size. Stability: recipes name them, so none may change.

use std::sync::OnceLock;

use super::{Mask, drawing};

macro_rules! shapes {
    (flat: $($flat:literal),+; solid: $($solid:literal),+;) => {
        /// The flat ones, and then the solid ones.
        pub(super) const NAMES: &[&str] = &[$($flat,)+ $($solid,)+];
        pub(super) const FLAT_COUNT: usize = [$($flat),+].len();
        const DRAWINGS: [&str; NAMES.len()] = [
            $(include_str!(concat!("drawings/", $flat, ".txt")),)+
            $(include_str!(concat!("drawings/", $solid, ".txt")),)+
        ];
    };
}

shapes! {
    flat: "heart", "anchor", "apple", "bell", "butterfly", "cat", "crown", "cup", "duck",
        "elephant", "fish", "flower", "ghost", "house", "moon", "mushroom", "owl", "rabbit",
        "rocket", "sailboat", "skull", "star", "tree", "whale";
    solid: "ball", "castle", "chair", "mug", "pyramid", "ring", "stairs", "toadstool";
}

pub(super) fn mask(index: usize) -> &'static Mask {
    static MASKS: [OnceLock<Mask>; NAMES.len()] = [const { OnceLock::new() }; _];
    MASKS[index].get_or_init(|| drawing::read(DRAWINGS[index].lines()).expect("drawings are sound"))
}
