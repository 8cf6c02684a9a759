use crate::choice::choice;

choice! {
    /// A game, as players and recipes name it. Several games may share one set of rules.
    #[non_exhaustive]
    GameKind {
        /// The 15 puzzle and its other sizes.
        Tiles = "tiles",
        /// Cars that slide along their length.
        Gridlock = "gridlock",
        /// Blocks that slide any way.
        Klotski = "klotski",
    }
}
