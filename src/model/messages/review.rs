//! What a review says. It claims only what the worker has proved.

use unshuffle_engine::{Move, Play};
use unshuffle_protocol::{Review, Slip};
use unshuffle_words::{Phrase, phrase, t};

use super::words::sentences;

pub fn summary(play: &Play, review: &Review) -> String {
    let is_paired = play.board().pairs_on_offer().is_some();
    let found = match (&review.slips[..], is_paired) {
        ([], _) if review.undecided > 0 => t!("No move was proved wrong.").into(),
        ([], false) => t!("Every move shortened the way.").into(),
        ([], true) => t!("No move lost the game.").into(),
        (slips, false) => {
            t!(
                "{slips} of {count} move did not shorten the way."
                    | "{slips} of {count} moves did not shorten the way.",
                play.count(),
                slips = slips.len()
            )
        }
        ([slip], true) => t!("Step {step} lost the game.", step = slip.step + 1),
        (slips, true) => t!(
            "{count} move lost the game until a shuffle."
                | "{count} moves each lost the game until a shuffle.",
            slips.len()
        ),
    };
    match review.undecided {
        0 => found,
        count => sentences(&[
            &found,
            &t!(
                "The search ran out on {count} move." | "The search ran out on {count} moves.",
                count
            ),
        ]),
    }
}

pub fn slip(slip: &Slip, made: Move, better: Move) -> String {
    let step = slip.step + 1;
    let Some(cost) = slip.cost else {
        return t!(
            "Step {step}, the crossed pair, lost the game. The glowing pair would have won.",
            step
        );
    };
    let advice = match (made, better) {
        (Move::Blocks(made), Move::Blocks(better)) if made.piece == better.piece => {
            t!("It was the right piece, but the glowing arrow was the way.")
        }
        _ => t!("The glowing piece was better than the crossed one."),
    };
    sentences(&[
        &t!(
            "Move {step} cost you {count} move." | "Move {step} cost you {count} moves.",
            cost,
            step
        ),
        advice,
    ])
}

pub fn lock(is_at_once: bool) -> &'static str {
    match is_at_once {
        true => t!("After the slip, the tiles with a sign lock each other."),
        false => t!("Later on, the tiles with a sign locked each other."),
    }
}

pub const COUNTS_AS_HELP: Phrase =
    phrase!("Seeing a better move counts as a hint if you play this board on or again.");
