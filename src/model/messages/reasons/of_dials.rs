//! The clauses that only the Studio's dials and the editors of boards can lead to.

use unshuffle_words::{Phrase, phrase};

pub const OF_DIALS: &[Phrase] = &[
    phrase!("a range of pars" => "{least} or more"),
    phrase!("a range of pars" => "{least} to {most}"),
    phrase!("{dial} must be a number, such as 0.5, not “{value}”"),
    phrase!("a seed is a number or a word of 1 to {most} characters"),
    phrase!("ask for a grade or for stars, not both"),
    phrase!("ask for a grade or for a difficulty, not both"),
    phrase!("min_moves ({least}) is greater than max_moves ({most})"),
    phrase!("grade {grade} has a par of {range}, so it cannot have one of {asked}"),
    phrase!("No board can meet this: {cause}."),
    // Tiles.
    phrase!("ask for a grade, or for a shuffle and its steps, not both"),
    phrase!("ask for a par, or for a shuffle and its steps, not both"),
    phrase!("only a walk has steps"),
    phrase!("grade {grade} goes by size, so it takes no min_moves or max_moves"),
    phrase!(
        "grade {grade} needs at most 16 cells and room for a par of {par}, so it cannot have this size"
    ),
    phrase!("grade {grade} needs {least} to {most} cells, so it cannot have this size"),
    phrase!("No {size} board needs more than {most} moves."),
    // Blocks.
    phrase!("a hero of {cells} cells cannot move on a width of {width}"),
    phrase!("on a {size} board, those pieces and obstacles leave no room to move"),
    phrase!("on a {size} board, those plates and obstacles do not fit beside the hero's lane"),
    phrase!("on a {size} board, the hero needs other pieces, to block its lane or cover plates"),
    phrase!("no playable board has that many pieces, obstacles and plates at this size"),
    phrase!("a par of 1 is a clear lane, which is no puzzle; allow a par of 2 or more"),
    phrase!("grade {grade} needs a par of {range}, but {board} has a par of at most {most}"),
    phrase!("the recipe asks for a par of {range}, but {board} has a par of at most {most}"),
    phrase!("such a board" => "a {size} board"),
    phrase!("such a board" => "a board with one piece"),
    phrase!("such a board" => "a board with {pieces} pieces"),
    phrase!("such a board" => "a board of up to {size} with one piece"),
    phrase!("such a board" => "a board of up to {size} with {pieces} pieces"),
    // Arrows.
    phrase!("a grade sets the chain depth itself, so it takes no min_moves or max_moves"),
    phrase!(
        "grade {grade} needs at least {least} pieces, and this {size} board has at most {most}"
    ),
    phrase!("grade {grade} has at most {most} pieces, and this {size} board has at least {least}"),
    phrase!("a fill of 0 leaves nothing to clear"),
    phrase!("{obstacles} obstacles are over half of a {size} board"),
    phrase!("{obstacles} obstacles are over half of a {size} shape"),
    phrase!("shape: it has {layers} layers, and only clear-3d has more than one"),
    phrase!("shape: it is {size}, which is larger than the size that was asked for"),
    phrase!("{cells} free cells cannot hold {pieces} pieces."),
    phrase!("A unique board is one chain, so {pieces} pieces are {depth} deep."),
    phrase!("A chain through {pieces} pieces is at most {depth} deep."),
    phrase!(
        "Solid single cells are at least {depth} deep at this size, as that many lie between the centre and any \
         edge; lower the fill or allow longer pieces."
    ),
    // Pairs.
    phrase!("ask for a difficulty, or for a grade and a win rate, not both"),
    phrase!("grade {grade} needs at least {least} tiles, and this layout has {tiles}"),
    phrase!("grade {grade} has at most {most} tiles, and this layout has {tiles}"),
    phrase!("{tiles} tiles with a win rate of {rate} make grade {found}, not {grade}"),
    phrase!("no built-in layout suits these dials"),
    phrase!("{size} is too small for grade {grade}, even with one pair on offer at a time"),
    phrase!("{size} is too large for grade {grade}, even with every pair on offer"),
    // Sets.
    phrase!("a campaign rises, so it cannot run from grade {first} to grade {last}"),
    phrase!(
        "level {level} would repeat an earlier one, as these dials allow too few boards of grade {grade}; ask for \
         fewer levels, or leave more to the campaign"
    ),
    phrase!("no other board of grade {grade} was found that the set lacks"),
    phrase!("a shared pack has 1 to {most} puzzles"),
    // Boards that are drawn.
    phrase!("no position that can be reached is a win"),
    phrase!("the cars lock each other, so that the hero's way never opens"),
    phrase!("blocks {names} would keep the hero from its target even if all others were gone"),
    phrase!("block {name} is ahead of the hero and slides in the same lane"),
    phrase!("no block can cover the plate at {place} once the hero is home"),
    phrase!("there are more plates than the blocks can cover"),
    phrase!("a wall stands in the hero's lane"),
    phrase!("a wall stands on the hero's target"),
    phrase!("the hero fits through no gap in the walls on the way to its target"),
    phrase!("there are too few empty cells for the hero to step towards its target"),
    phrase!("block {name} can never get out of the hero's way"),
    phrase!("the blocks in the hero's way can never open a gap for it"),
    phrase!("no win among the first {positions} positions, which is its budget"),
];
