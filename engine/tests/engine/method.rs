//! The method for sliding tiles, held to the plain rules.

use std::collections::HashSet;

use serde_json::json;
use unshuffle_engine::tiles::{self, Aim, Goal, Trick};
use unshuffle_engine::{Board, Direction, GameKind, Idea, Move, Solver, Stage};

use crate::support::made;

fn uniform(width: usize, height: usize, seed: usize) -> Board {
    let recipe = json!({"game": "tiles", "width": width, "height": height, "shuffle": "uniform", "seed": seed});
    made(recipe).board().clone()
}

fn tiles_of(board: &Board) -> &tiles::Board {
    let Board::Tiles(board) = board else { unreachable!() };
    board
}

fn by_the_method(board: &Board, goal: Goal) -> Vec<Move> {
    let mut solver = Solver::default();
    solver.method = true;
    solver.goal = goal;
    solver.solve(board).solution.unwrap()
}

/// How many rows from the top are in order, leaving out the last two.
fn finished_rows(board: &Board) -> usize {
    let board = tiles_of(board);
    let in_order = board.cells().iter().zip(1..).take_while(|(tile, nth)| *tile == nth).count();
    (in_order / board.width()).min(board.height() - 2)
}

fn check_stages(board: &Board, moves: &[Move], goal: &tiles::Board) {
    let positions = board.positions(moves);
    let mut made = 0;
    let mut home = Vec::new();
    for stage in board.stages(moves) {
        let Stage::Tiles(stage) = stage else { unreachable!() };
        assert!(stage.moves > 0 && !stage.tiles.is_empty());
        made += stage.moves;
        home.extend(stage.tiles);
        let now = tiles_of(&positions[made]);
        assert!(home.iter().all(|&tile| now.place_of(tile) == goal.place_of(tile)), "\n{board}");
    }
    home.sort_unstable();
    assert_eq!((made, home), (moves.len(), (1..goal.cells().len()).collect()), "\n{board}");
}

#[test]
fn the_method_solves_uniform_boards_in_stages_and_leaves_finished_rows_alone() {
    for (width, height) in [(3, 3), (4, 4), (2, 7), (7, 2), (6, 4), (10, 10)] {
        let mut total = 0;
        for seed in 0..1_000 {
            let board = uniform(width, height, seed);
            let moves = by_the_method(&board, Goal::BlankLast);
            let positions = board.positions(&moves);
            assert!(positions[moves.len()].is_won(), "\n{board}");
            assert!(positions.iter().map(finished_rows).is_sorted(), "\n{board}");
            check_stages(&board, &moves, tiles_of(&positions[moves.len()]));
            total += moves.len();
        }
        println!("{width}×{height}: {} moves on average", total as f64 / 1_000.0);
        assert!((width, height) != (4, 4) || total <= 140_000);
    }
}

#[test]
fn the_method_reaches_other_goals_and_a_shortest_solution_has_stages_too() {
    for (seed, goal) in (0..90).zip(Goal::USUAL.iter().cycle()) {
        let board = uniform(3 + seed % 2, 3, seed);
        let end = goal.on(tiles_of(&board)).unwrap();
        if tiles_of(&board).can_reach(&end) {
            check_stages(&board, &by_the_method(&board, goal.clone()), &end);
        }
        let board = uniform(3, 3, seed);
        let shortest = Solver::default().solve(&board);
        check_stages(&board, &shortest.solution.unwrap(), &shortest.goal.unwrap());
    }
}

/// The next position, and the aim of the move that leads there.
fn hinted(board: &Board) -> (Board, Aim) {
    let hint = tiles_of(board).method_hint().unwrap();
    let Some(Idea::Aim(aim)) = hint.idea else { panic!("no reason for\n{board}") };
    (board.apply(hint.step).unwrap().0, aim)
}

/// A hint is worked out anew at each move, so a circle among them would never end.
#[test]
fn hints_alone_win_from_every_position_of_the_small_boards() {
    for goal in
        ["1 2/3 0", "1 2 3/4 5 0", "1 2/3 4/5 6/7 0", "1 2 3 4/5 6 7 0", "1 2 3/4 5 6/7 8 0"]
    {
        let goal = Board::parse(GameKind::Tiles, goal).unwrap();
        let mut winning = HashSet::from([tiles_of(&goal).clone()]);
        let mut seen = winning.clone();
        let mut unvisited = vec![goal];
        while let Some(board) = unvisited.pop() {
            for (next, _) in Direction::ALL.iter().flat_map(|&way| board.apply(way.into())) {
                if seen.insert(tiles_of(&next).clone()) {
                    unvisited.push(next);
                }
            }
            let mut way = vec![board];
            while !winning.contains(tiles_of(&way[way.len() - 1])) {
                way.push(hinted(&way[way.len() - 1]).0);
                assert!(way.len() < 200, "\n{}", way[0]);
            }
            winning.extend(way.iter().map(tiles_of).cloned());
        }
        let cells = seen.iter().next().unwrap().cells().len();
        assert_eq!(winning.len(), (1..=cells).product::<usize>() / 2);
    }
}

#[test]
fn each_aim_is_what_its_trick_says() {
    for seed in 0..1_000 {
        let (width, height) = [(4, 4), (5, 3), (3, 5), (5, 5)][seed % 4];
        let home = |tile: usize| ((tile - 1) / width, (tile - 1) % width);
        let apart = |a: (usize, usize), b: (usize, usize)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
        let mut board = uniform(width, height, seed);
        let mut moves = 0;
        while !board.is_won() {
            let (next, Aim { tile, to, trick, .. }) = hinted(&board);
            let to = (to.row.into(), to.column.into());
            let place = |tile| tiles_of(&next).place_of(tile).unwrap();
            let is_true = match trick {
                None | Some(Trick::LastThree) => to == home(tile),
                Some(Trick::Park(second)) => to == home(second) && apart(to, home(tile)) == 1,
                Some(Trick::LineUp(first)) => {
                    place(first) == home(tile) && apart(to, home(tile)) == 1
                }
                Some(Trick::StepAside(first)) => {
                    apart(to, home(tile)).min(apart(to, home(first))) == 2
                }
                Some(Trick::TurnIn(second)) => to == home(tile) && apart(place(second), to) <= 2,
            };
            assert!(is_true, "{tile} to {to:?} by {trick:?}\n{board}");
            assert!(finished_rows(&next) >= finished_rows(&board) && moves < 1_000, "\n{board}");
            board = next;
            moves += 1;
        }
    }
}

#[test]
fn a_board_that_cannot_be_won_gets_no_hint() {
    let swapped = Board::parse(GameKind::Tiles, "2 1 3/4 5 6/7 8 0").unwrap();
    assert_eq!(tiles_of(&swapped).method_hint(), None);
}
