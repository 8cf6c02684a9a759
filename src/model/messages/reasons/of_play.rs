//! The clauses that play, a game's New form or a link can lead to.

use unshuffle_words::{Phrase, phrase, reason};

/// The engine's and the worker's clauses without places. They stand here so that they reach the catalogues.
const _: &[&str] = &[
    reason!("the code is damaged: its checksum is wrong, so part of it is missing or changed"),
    reason!("the code ends before its puzzle does"),
    reason!("the code was made by a newer release of Unshuffle"),
    reason!("this board is solved already"),
    reason!("this board cannot be solved"),
    reason!("the search gave up"),
];

pub const OF_PLAY: &[Phrase] = &[
    phrase!("{dial} must be from {least} to {most}, not “{value}”"),
    phrase!("{dial} must be a whole number, not “{value}”"),
    phrase!("a board needs an even number of cells up to {most}, and {size} has {cells}"),
    phrase!("a par can be asked for only on boards of at most 16 cells, such as 4×4"),
    phrase!("this pack has levels 1 to {last}"),
    phrase!("the limit is {most} open rooms from one network"),
    phrase!(
        "this site's store of short links has reached its limit of {most} MB; stored links still open"
    ),
    phrase!("the limit is {limit}; try again later"),
    phrase!("a limit" => "{number} shares a minute"),
    phrase!("a limit" => "{number} generated and solved boards, previews and pack checks a minute"),
    phrase!("a limit" => "{number} MB of new links an hour"),
    phrase!("a limit" => "{number} MB of records an hour"),
    phrase!("a limit" => "{number} wrong codes in {minutes} minutes"),
];
