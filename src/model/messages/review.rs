//! What a review says. It claims only what the worker has proved.

use unshuffle_engine::{Move, Play};
use unshuffle_protocol::{Review, Slip};

use super::words::counted;

pub fn summary(play: &Play, review: &Review) -> String {
    let is_paired = play.board().pairs_on_offer().is_some();
    let found = match (&review.slips[..], is_paired) {
        ([], _) if review.undecided > 0 => "No move was proved wrong.".into(),
        ([], false) => "Every move shortened the way.".into(),
        ([], true) => "No move lost the game.".into(),
        (slips, false) => {
            format!("{} of {} did not shorten the way.", slips.len(), counted(play.count(), "move"))
        }
        ([slip], true) => format!("Step {} lost the game.", slip.step + 1),
        (slips, true) => format!("{} moves each lost the game until a shuffle.", slips.len()),
    };
    match review.undecided {
        0 => found,
        count => format!("{found} The search ran out on {}.", counted(count, "move")),
    }
}

pub fn slip(slip: &Slip, made: Move, better: Move) -> String {
    let step = slip.step + 1;
    let Some(cost) = slip.cost else {
        return format!(
            "Step {step}, the crossed pair, lost the game. The glowing pair would have won."
        );
    };
    let advice = match (made, better) {
        (Move::Blocks(made), Move::Blocks(better)) if made.piece == better.piece => {
            "It was the right piece, but the glowing arrow was the way."
        }
        _ => "The glowing piece was better than the crossed one.",
    };
    format!("Move {step} cost you {}. {advice}", counted(cost, "move"))
}

pub fn lock(is_at_once: bool) -> &'static str {
    match is_at_once {
        true => "After the slip, the tiles with a sign lock each other.",
        false => "Later on, the tiles with a sign locked each other.",
    }
}

pub const COUNTS_AS_HELP: &str =
    "Seeing a better move counts as a hint if you play this board on or again.";
