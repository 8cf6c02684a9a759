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
        "rocket", "sailboat", "skull", "star", "tree", "whale", "acorn", "balloon", "bear",
        "bolt", "bottle", "bulb", "cactus", "candle", "carrot", "cupcake", "diamond", "dinosaur",
        "fox", "frog", "gift", "giraffe", "guitar", "hourglass", "ice-cream", "jellyfish", "key",
        "leaf", "lighthouse", "padlock", "pear", "penguin", "pineapple", "robot", "seahorse",
        "snowman", "strawberry", "trophy", "tulip", "turtle", "umbrella", "windmill";
    solid: "ball", "castle", "chair", "mug", "pyramid", "ring", "stairs", "toadstool", "arch",
        "bed", "boot", "cottage", "dog", "dumbbell", "goblet", "hammer", "hat", "pawn", "pine",
        "plane", "sofa", "table", "train", "truck";
}

pub(super) fn mask(index: usize) -> &'static Mask {
    static MASKS: [OnceLock<Mask>; NAMES.len()] = [const { OnceLock::new() }; _];
    MASKS[index].get_or_init(|| drawing::read(DRAWINGS[index].lines()).expect("drawings are sound"))
}
