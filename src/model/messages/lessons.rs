//! What a lesson says about its board.

use unshuffle_engine::{Board, GameKind};
use unshuffle_words::{Phrase, phrase, t};

use super::Status;
use super::words::{listed, sentences};
use crate::model::courses::{Goal, Outcome};
use crate::model::pointing::are_in_place;

/// The goal of a board that begins as `start`.
pub fn goal(start: &Board, goal: &Goal) -> String {
    match (goal, start) {
        (Goal::Places(places), Board::Tiles(_)) => {
            let kept = places.iter().take_while(|&&place| are_in_place(start, &[place])).count();
            let tiles: Vec<_> = places[kept..].iter().map(|(tile, _)| tile.to_string()).collect();
            match kept {
                0 => t!("Bring {tiles} home.", tiles = listed(&tiles)),
                _ => {
                    t!("Bring {tiles} home, and keep what is home already.", tiles = listed(&tiles))
                }
            }
        }
        (Goal::Places(_), _) => t!("Bring the ringed piece to its outline.").into(),
        (Goal::Free { pairs, .. }, _) => {
            t!(
                "Free the ringed tile by taking {count} pair."
                    | "Free the ringed tile by taking {count} pairs.",
                *pairs
            )
        }
        (Goal::SafePair, _) => t!("Take a pair that cannot hurt.").into(),
        (Goal::Win, _) => match start.game() {
            GameKind::Tiles => t!("Put all the tiles in order."),
            GameKind::Gridlock => t!("Drive the red car out."),
            GameKind::Klotski => t!("Bring the red block to the exit."),
            _ => t!("Clear the table."),
        }
        .into(),
    }
}

/// None while the goal is open.
pub fn outcome(outcome: &Outcome, is_the_last_board: bool) -> Option<Status> {
    Some(match outcome {
        Outcome::Open => return None,
        Outcome::Reached if is_the_last_board => {
            Status::plain(t!("Well done! You have finished this lesson."))
        }
        Outcome::Reached => Status::plain(t!("That is it! Now try one without help.")),
        Outcome::Locked(_) => Status::problem(t!(
            "The tiles with a sign now lock each other. Undo, and pair another way."
        )),
        Outcome::OutOfPairs => {
            Status::problem(t!("That has not freed it. Undo, and see what holds it."))
        }
        Outcome::Risky(_) => Status::problem(t!(
            "That could hurt: a tile of its kind, with the sign, was not free. Undo."
        )),
    })
}

/// What leads through a board: `line` is for the eye, and `marks` follow it for the ear.
pub fn guidance(line: &str, marks: &str) -> Status {
    Status::plain(sentences(&[line, marks])).briefly(line)
}

pub const BACK_ON_THE_WAY: Phrase =
    phrase!("The hint goes on from an earlier position, so your last moves are undone.");
