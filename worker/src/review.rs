//! Where a game went wrong.
//!
//! With a par, each position is solved, and a move is a slip unless the one after it is nearer the
//! goal. In Mahjong and Connect no move makes a lost position winnable, so between two shuffles a
//! binary search finds the one move that lost.

use std::collections::HashMap;
use std::ops::ControlFlow;

use unshuffle_engine::{Answer, Board, Outcome, Play, Progress, Puzzle, Solver};
use unshuffle_protocol::{Review, Slip};

use crate::Tell;

pub fn review(play: &Play, tell: Tell) -> Review {
    let positions = play.positions();
    let solve = |step: usize| {
        _ = tell(Progress::Attempt(step as u32 + 1));
        verdict(&positions[step])
    };
    if play.board().pairs_on_offer().is_none() {
        return wasted_moves(&positions, &solve);
    }
    let shuffles = play.steps().zip(1..).filter(|(step, _)| step.is_none()).map(|(_, after)| after);
    let starts: Vec<_> = [0].into_iter().chain(shuffles).chain([positions.len()]).collect();
    let mut review = Review::default();
    for run in starts.windows(2) {
        if !positions[run[1] - 1].is_won() {
            add_losing_move(&mut review, &(run[0]..run[1]).collect::<Vec<_>>(), &solve);
        }
    }
    review
}

/// By a search with the full budget, since a review claims only what is proved. It ends where that
/// turns to a solution that is merely good.
fn verdict(board: &Board) -> Option<Answer> {
    let while_proving = |progress| match progress {
        Progress::Improving => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    Solver::default().solve_with(board, while_proving).ok()
}

fn wasted_moves(positions: &[Board], solve: &dyn Fn(usize) -> Option<Answer>) -> Review {
    // Players often come back to a position.
    let mut known = HashMap::<String, Option<Puzzle>>::new();
    let mut shortest = |step: usize| {
        let search = || solve(step).filter(|it| it.report.par_proven)?.puzzle();
        known.entry(positions[step].to_string()).or_insert_with(search).clone()
    };
    let mut review = Review::default();
    for (step, next) in positions[1..].iter().enumerate() {
        let before = shortest(step);
        let after = match next.is_won() {
            true => Some(0),
            false => shortest(step + 1).map(|puzzle| puzzle.solution().len()),
        };
        match before.zip(after) {
            Some((best, after)) if after >= best.solution().len() => {
                let cost = Some(after + 1 - best.solution().len());
                review.slips.push(Slip { step, cost, better: best.code() });
            }
            Some(_) => {}
            None => review.undecided += 1,
        }
    }
    review
}

/// `run` holds the indices of the positions from a deal or a shuffle up to the next shuffle.
fn add_losing_move(review: &mut Review, run: &[usize], solve: &dyn Fn(usize) -> Option<Answer>) {
    let status = |step| solve(step).map(|answer| answer.status);
    let winnable = run[1..].partition_point(|&step| status(step) == Some(Outcome::Solved));
    let Some(&after) = run.get(winnable + 1) else { return };
    let step = after - 1;
    match (solve(step).and_then(|answer| answer.puzzle()), status(after)) {
        (Some(best), Some(Outcome::Unsolvable)) => {
            review.slips.push(Slip { step, cost: None, better: best.code() });
        }
        _ => review.undecided += run.len() - 1 - winnable,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use serde_json::json;
    use unshuffle_engine::{Direction, GameKind, Move, generate, pairs};

    use super::*;

    fn reviewed(play: &Play) -> Review {
        review(play, &|_| ControlFlow::Continue(()))
    }

    fn opened(board: &Board) -> Play {
        Play::new(Solver::default().solve(board).puzzle().unwrap())
    }

    fn finished(play: Play) -> Play {
        let rest = Solver::default().solve(play.board()).solution.unwrap_or_default();
        play.make(&rest).map_or(play, |made| made.play)
    }

    #[test]
    fn the_slips_of_a_wandering_game_are_those_that_a_plain_search_finds() {
        let goal = Board::parse(GameKind::Tiles, "1 2 3/4 5 0").unwrap();
        let mut distances = HashMap::from([(goal.to_string(), 0)]);
        let mut queue = VecDeque::from([goal]);
        while let Some(board) = queue.pop_front() {
            let distance = distances[&board.to_string()];
            for (next, _) in Direction::ALL.iter().flat_map(|&way| board.apply(way.into())) {
                distances.entry(next.to_string()).or_insert_with(|| {
                    queue.push_back(next);
                    distance + 1
                });
            }
        }
        let distance = |board: &Board| distances[&board.to_string()];
        let mut play = opened(&Board::parse(GameKind::Tiles, "4 1 2/0 5 3").unwrap());
        for way in (0..40_usize).map(|turn| Direction::ALL[(turn * turn / 3 + turn) % 4]) {
            play = play.make(&[way.into()]).map_or(play, |made| made.play);
        }
        let play = finished(play);
        let positions = play.positions();
        let is_wasted = |&step: &usize| distance(&positions[step + 1]) > distance(&positions[step]);
        let wasted: Vec<_> = (0..play.count()).filter(is_wasted).collect();
        let Review { slips, undecided } = reviewed(&play);
        assert!(undecided == 0 && wasted.len() > 2);
        assert_eq!(slips.iter().map(|slip| slip.step).collect::<Vec<_>>(), wasted);
        for Slip { step, better, .. } in slips {
            let better = Puzzle::from_code(&better).unwrap().solution()[0];
            let (after, _) = positions[step].apply(better).unwrap();
            assert_eq!(distance(&after) + 1, distance(&positions[step]));
        }
    }

    #[test]
    fn the_costs_of_a_games_slips_add_up_to_its_moves_over_par() {
        let board = Board::parse(GameKind::Gridlock, "CC..../....B./AA..B./....../DD..../......");
        let play = opened(&board.unwrap());
        let step = |piece: usize, to: [u8; 2]| {
            let step = json!({"piece": piece, "to": to});
            Move::Blocks(serde_json::from_value(step).unwrap())
        };
        let play = finished(play.make(&[step(2, [0, 1]), step(3, [4, 1])]).unwrap().play);
        let costs: Vec<_> = reviewed(&play).slips.iter().map(|it| (it.step, it.cost)).collect();
        assert_eq!((play.count(), costs), (4, vec![(0, Some(1)), (1, Some(1))]));
    }

    #[test]
    fn nothing_is_claimed_where_no_solution_is_proven_shortest() {
        let recipe =
            json!({"game": "tiles", "width": 6, "height": 6, "shuffle": "uniform", "seed": 1});
        let puzzle = generate(&serde_json::from_value(recipe).unwrap()).unwrap();
        let first = puzzle.solution()[..3].to_vec();
        let review = reviewed(&Play::new(puzzle).make(&first).unwrap().play);
        assert_eq!((review.slips.len(), review.undecided), (0, 3));
    }

    #[test]
    fn the_pair_that_lost_is_found_and_a_shuffle_begins_anew() {
        // A 1 lies on another, so pairing the two loose ones loses.
        let tiles = [
            [0, 0, 1, 1],
            [0, 0, 0, 1],
            [0, 4, 0, 1],
            [0, 8, 0, 1],
            [4, 0, 0, 2],
            [4, 4, 0, 2],
            [8, 0, 0, 3],
            [8, 4, 0, 3],
        ];
        let tiles = tiles.map(|it| json!({"at": it[..3], "face": format!("dots-{}", it[3])}));
        let start = opened(&Board::from_json(GameKind::Mahjong, &json!({"tiles": tiles})).unwrap());
        let steps = |play: &Play| reviewed(play).slips.iter().map(|it| it.step).collect::<Vec<_>>();
        let after = |pairs: &[[usize; 2]]| {
            start
                .make(&pairs.iter().map(|&pair| Move::Mahjong(pair)).collect::<Vec<_>>())
                .unwrap()
                .play
        };
        assert_eq!(steps(&after(&[[4, 5], [0, 2]])), [0; 0]);
        assert_eq!(steps(&after(&[[4, 5], [2, 3], [6, 7]])), [1]);
        let lost = after(&[[2, 3]]);
        let rescued = lost.redeal(pairs::redeal(lost.board(), "1").unwrap().board()).unwrap();
        assert_eq!(steps(&finished(rescued)), [0]);
    }
}
