use crate::util::choice::choice;

choice! {
    /// A game, as players and recipes name it. Several games may share one set of rules.
    GameKind {
        /// The 15 puzzle and its other sizes.
        Tiles = "tiles",
        /// Cars that slide along their length.
        Gridlock = "gridlock",
        /// Blocks that slide any way.
        Klotski = "klotski",
        /// Arrows that leave a flat board.
        Clear = "clear",
        /// Arrows that leave a block of cubes.
        Clear3d = "clear-3d",
        /// Ropes that leave head first.
        ClearSnakes = "clear-snakes",
        /// Pairs of free tiles from a heap.
        Mahjong = "mahjong",
        /// Pairs of tiles that a path joins.
        Connect = "connect",
    }
}
