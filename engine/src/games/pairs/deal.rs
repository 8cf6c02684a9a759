//! A deal is a record of pairs of places, in an order that empties the board, and a pair of
//! matching faces for each entry.

use super::Face;
use crate::recipes::grade::mean;
use crate::search::progress::ProgressSink;
use crate::util::choice::choice;
use crate::util::random::Random;
use crate::{Board, GenerateError, Progress, Puzzle, Report};

/// Deals to choose from. More would set Easy and Hard further apart, and each costs a whole deal.
const CANDIDATES: u32 = 6;

choice! {
    /// Which of six candidate deals is taken, by the matching pairs that it offers on the way.
    Difficulty {
        /// The one with the most.
        Easy = "easy",
        /// The middle one.
        Normal = "normal",
        /// The one with the fewest.
        Hard = "hard",
    }
}

/// Why the tiles that are left cannot be dealt again.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RedealError {
    /// It is proved that no faces would let these places be emptied.
    #[error("these places cannot be emptied two at a time, whatever their faces")]
    Hopeless,
    /// The search for a way to empty them ran out of its budget.
    #[error("no way to empty these places two at a time turned up within the budget")]
    GaveUp,
    /// The game has no faces, or they do not come in pairs.
    #[error("this board has no pairs to shuffle")]
    NoPairs,
}

/// The shuffle of a game of pairs, implemented by its board.
pub(crate) trait Redeal {
    /// Deals `faces` over the places that are left, so that they can go in this order.
    fn redeal(&self, faces: &[[Face; 2]], random: &mut Random) -> Result<Puzzle, RedealError>;
}

/// Deals the faces that are left in Mahjong or Connect over the places that are left, so that the
/// board can be won. [`Play::redeal`](crate::Play::redeal) takes the result.
///
/// # Errors
/// If the places themselves cannot be emptied.
pub fn redeal(board: &Board, seed: &str) -> Result<Puzzle, RedealError> {
    let mut faces = board.faces();
    let mut random = Random::new(seed);
    if faces.is_empty() || super::odd_group(&faces).is_some() {
        return Err(RedealError::NoPairs);
    }
    faces.sort();
    let mut pairs = faces.as_chunks().0.to_vec();
    random.shuffle(&mut pairs);
    let puzzle = match board {
        Board::Mahjong(board) => board.redeal(&pairs, &mut random)?,
        Board::Connect(board) => board.redeal(&pairs, &mut random)?,
        Board::Tiles(_) | Board::Blocks(_) | Board::Clear(_) => return Err(RedealError::NoPairs),
    };
    Ok(Puzzle { report: Report::fixed(pairs.len()), ..puzzle })
}

/// Faces for a record of `count` pairs, in packages of two pairs from the first `groups` groups.
pub(crate) fn deal_faces(
    count: usize,
    groups: usize,
    difficulty: Difficulty,
    random: &mut Random,
) -> Vec<[Face; 2]> {
    let mut deck: Vec<_> = (0..groups).collect();
    random.shuffle(&mut deck);
    let mut packages: Vec<_> = deck.into_iter().cycle().take(count.div_ceil(2)).collect();
    random.shuffle(&mut packages);
    let pair = |group, half: usize| [0, 1].map(|tile| Face::of_group(group, 2 * half + tile));
    if difficulty == Difficulty::Easy {
        return packages.iter().flat_map(|&it| [pair(it, 0), pair(it, 1)]).take(count).collect();
    }
    let mut pairs: Vec<_> = packages.iter().map(|&group| pair(group, 0)).collect();
    random.shuffle(&mut packages);
    pairs.extend(packages.iter().take(count / 2).map(|&group| pair(group, 1)));
    pairs
}

/// Makes six candidates, each with the sum of the pairs on offer over its steps, and picks one.
pub(crate) fn choose(
    difficulty: Difficulty,
    progress: &mut ProgressSink,
    mut candidate: impl FnMut() -> Result<(Puzzle, usize), GenerateError>,
) -> Result<Puzzle, GenerateError> {
    let mut candidates = Vec::new();
    for attempt in 1..=CANDIDATES {
        progress.tell(Progress::Attempt(attempt))?;
        candidates.push(candidate()?);
    }
    candidates.sort_by_key(|&(_, offered)| offered);
    let rank = match difficulty {
        Difficulty::Easy => CANDIDATES - 1,
        Difficulty::Normal => CANDIDATES / 2,
        Difficulty::Hard => 0,
    };
    Ok(with_mean_choices(candidates.swap_remove(rank as usize)))
}

/// A deal with its report, given the sum of the pairs on offer over its steps.
pub(crate) fn with_mean_choices((puzzle, offered): (Puzzle, usize)) -> Puzzle {
    let steps = puzzle.solution.len();
    let mean_choices = Some(mean(offered, steps));
    Puzzle { report: Report { mean_choices, ..Report::fixed(steps) }, ..puzzle }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::tiles;

    #[test]
    fn easy_takes_the_deal_that_offers_most_and_hard_the_one_that_offers_least() {
        let taken = |difficulty| {
            let mut offers = [3, 6, 1, 5, 2, 4].into_iter();
            // Any puzzle of one move will do: its mean is then its sum.
            let candidate = || Ok((tiles::opening(), offers.next().unwrap()));
            let mut go_on = |_| ControlFlow::Continue(());
            choose(difficulty, &mut ProgressSink(&mut go_on), candidate)
                .unwrap()
                .report
                .mean_choices
        };
        assert_eq!(taken(Difficulty::Easy), Some(6.0));
        assert_eq!(taken(Difficulty::Normal), Some(4.0));
        assert_eq!(taken(Difficulty::Hard), Some(1.0));
    }
}
