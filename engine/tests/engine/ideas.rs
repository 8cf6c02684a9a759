//! What hints and stages claim, held to the plain rules. `--nocapture` shows how many get a reason.

use serde_json::json;
use unshuffle_engine::{
    Board, Cell, Direction, GameKind, Hint, Idea, Move, Outcome, Plan, Puzzle, Solver, Stage,
    blocks, mahjong,
};

use crate::support::{Dice, made};

const POSITIONS: usize = 1_000;
const POSITIONS_A_PUZZLE: usize = 20;

fn legal_moves(board: &Board) -> Vec<Move> {
    let wishes = match board {
        Board::Clear(board) => board.pieces().map(|(index, _)| Move::Clear(index)).collect(),
        Board::Blocks(board) => {
            let steps = board.pieces().iter().enumerate().flat_map(|(piece, block)| {
                let places =
                    Direction::ALL.iter().flat_map(move |&way| board.step(piece, block.at, way));
                places.map(move |to| Move::Blocks(blocks::Move { piece, to }))
            });
            steps.collect()
        }
        _ => board.pairs_on_offer().unwrap(),
    };
    wishes.into_iter().filter(|&step| board.apply(step).is_ok()).collect()
}

/// Positions that can be won, from random play on boards of grades 1 to 8.
fn positions(game: GameKind) -> impl Iterator<Item = Puzzle> {
    let of_one_puzzle = move |seed: usize| {
        let puzzle = made(json!({"game": game, "grade": 1 + seed % 8, "seed": seed}));
        let mut dice = Dice(seed as u64);
        let mut board = puzzle.board().clone();
        let stride = board.moves_left().map_or(3, |left| left.div_ceil(POSITIONS_A_PUZZLE));
        let mut solved = Vec::new();
        while solved.len() < POSITIONS_A_PUZZLE && !board.is_won() {
            let Some(found) = Solver::default().solve(&board).puzzle() else { break };
            solved.push(found);
            for _ in 0..stride {
                if let moves @ [_, ..] = &legal_moves(&board)[..] {
                    board = board.apply(dice.pick(moves)).unwrap().0;
                }
            }
        }
        solved
    };
    (0..).flat_map(of_one_puzzle).take(POSITIONS)
}

fn cells(block: blocks::Piece) -> Vec<Cell> {
    let rows = block.at.row..block.at.row + block.size[0];
    let columns = block.at.column..block.at.column + block.size[1];
    rows.flat_map(|row| columns.clone().map(move |column| Cell { row, column })).collect()
}

/// `positions` begin at the stage's start.
fn check_stage(stage: &blocks::Stage, positions: &[Board]) {
    let pieces = |step: usize| match &positions[step] {
        Board::Blocks(board) => board.pieces(),
        _ => unreachable!(),
    };
    let (before, after) = (pieces(0)[stage.piece], pieces(stage.moves)[stage.piece]);
    assert!(after.at == stage.to && before.at != stage.to, "{stage:?}\n{}", positions[0]);
    let corners = [cells(before), cells(after)].concat();
    let lies_between = |cell: &Cell| {
        let is_within = |line: fn(&Cell) -> u8| {
            corners.iter().any(|it| line(it) <= line(cell))
                && corners.iter().any(|it| line(it) >= line(cell))
        };
        is_within(|it| it.row) && is_within(|it| it.column)
    };
    let is_straight = positions[0].game() == GameKind::Gridlock && before.size[0] != before.size[1];
    for (other, &block) in pieces(0).iter().enumerate().filter(|(it, _)| *it != stage.piece) {
        let is_named = stage.blockers.contains(&other);
        let is_on_the_place = cells(block).iter().any(|cell| cells(after).contains(cell));
        let must_move = (1..=stage.moves).any(|step| pieces(step)[other] != block);
        let is_right = match is_straight {
            true => is_named == cells(block).iter().any(lies_between),
            false => {
                if is_named {
                    must_move
                } else {
                    !is_on_the_place
                }
            }
        };
        assert!(is_right, "block {other} in {stage:?}\n{}", positions[0]);
    }
}

fn pieces_of(board: &Board, step: Move) -> [usize; 2] {
    let moved = board.apply(step).unwrap().1;
    [moved.piece, moved.partner.unwrap()]
}

/// The tiles that match this one, by trying the rules of matching on each.
fn alike(board: &Board, index: usize) -> Vec<usize> {
    let faces: Vec<_> = match board {
        Board::Mahjong(board) => board.tiles().map(|(index, tile)| (index, tile.face)).collect(),
        Board::Connect(board) => board.tiles().map(|(_, it)| (it.index.into(), it.face)).collect(),
        _ => unreachable!(),
    };
    let kind = |face: unshuffle_engine::pairs::Face| match face.suit_and_rank().0 {
        suit @ ("flower" | "season") => suit.to_owned(),
        _ => face.words(),
    };
    let own = kind(faces.iter().find(|(it, _)| *it == index).unwrap().1);
    faces.into_iter().filter(|&(_, face)| kind(face) == own).map(|(index, _)| index).collect()
}

fn can_pair(board: &Board, [a, b]: [usize; 2]) -> bool {
    legal_moves(board).into_iter().any(|step| [[a, b], [b, a]].contains(&pieces_of(board, step)))
}

/// `way` holds the positions to which hints lead, from the one of this hint on.
fn check_idea(idea: &Idea, step: Move, way: &[Board]) {
    let (board, after) = (&way[0], &way[1]);
    let outcome = |step| Solver::default().solve(&board.apply(step).unwrap().0).status;
    let is_true = match idea {
        Idea::Stage(stage) => return check_stage(stage, way),
        Idea::Chain(chain) => {
            let blocker = |piece| board.apply(Move::Clear(piece)).err().and_then(|it| it.blocker());
            chain.windows(2).all(|link| blocker(link[0]) == Some(link[1]))
                && step == Move::Clear(chain[chain.len() - 1])
        }
        Idea::AllFree => Some(legal_moves(board).len()) == board.moves_left(),
        Idea::Safe(tiles) => {
            let mut pairings = legal_moves(board);
            pairings.retain(|&it| tiles.contains(&pieces_of(board, it)[0]));
            *tiles == alike(board, pieces_of(board, step)[0])
                && pairings.len() == tiles.len() * (tiles.len() - 1) / 2
                && pairings.into_iter().all(|it| outcome(it) == Outcome::Solved)
        }
        Idea::OtherLoses(other) => {
            let shares_a_tile =
                pieces_of(board, *other).iter().any(|it| pieces_of(board, step).contains(it));
            shares_a_tile && outcome(*other) == Outcome::Unsolvable
        }
        Idea::Frees(tile) => {
            let is_free = |board: &Board| matches!(board, Board::Mahjong(it) if it.is_free(*tile));
            !is_free(board) && is_free(after)
        }
        Idea::Opens(tiles) => !can_pair(board, *tiles) && can_pair(after, *tiles),
        Idea::Aim(_) => false,
    };
    assert!(is_true, "{idea:?} for {step:?}\n{board}");
}

fn check_hints(game: GameKind) {
    let mut with_a_reason = 0;
    for (nth, solved) in positions(game).enumerate() {
        let plan = Plan::new(&solved);
        let tried = match solved.board() {
            Board::Clear(board) if nth % 2 == 0 => board.pieces().map(|(index, _)| index).next(),
            _ => None,
        };
        let mut way = vec![solved.board().clone()];
        let mut hints = Vec::<Hint>::new();
        while let Some(hint) = plan.hint(&way[hints.len()], tried) {
            way.push(way[hints.len()].apply(hint.step).unwrap().0);
            hints.push(hint);
        }
        assert!(
            way[hints.len()].is_won() && hints.len() == solved.solution().len(),
            "\n{}",
            way[0]
        );
        if let Some(idea) = &hints[0].idea {
            check_idea(idea, hints[0].step, &way);
            with_a_reason += 1;
        }
        if let Some(tried) = tried {
            assert!(matches!(&hints[0].idea, Some(Idea::Chain(chain)) if chain[0] == tried));
        }
        // A stage keeps its aim until that is reached.
        for (step, pair) in hints.windows(2).enumerate() {
            if let [Some(Idea::Stage(stage)), Some(Idea::Stage(next))] =
                [&pair[0].idea, &pair[1].idea]
            {
                check_stage(next, &way[step + 1..]);
                assert!(stage.moves == 1 || (stage.piece, stage.to) == (next.piece, next.to));
            }
        }
    }
    println!("{game}: {with_a_reason} of {POSITIONS} hints have a reason");
    assert!(10 * with_a_reason >= 9 * POSITIONS);
}

#[test]
fn hints_among_blocks_are_true_and_win() {
    [GameKind::Gridlock, GameKind::Klotski].into_iter().for_each(check_hints);
}

#[test]
fn hints_among_arrows_are_true_and_win() {
    [GameKind::Clear, GameKind::Clear3d, GameKind::ClearSnakes].into_iter().for_each(check_hints);
}

#[test]
fn hints_among_pairs_are_true_and_win() {
    [GameKind::Mahjong, GameKind::Connect].into_iter().for_each(check_hints);
}

#[test]
fn the_traditional_klotski_has_five_to_twelve_stages_in_every_metric() {
    let Board::Blocks(start) = Board::parse(GameKind::Klotski, "BAAC/BAAC/DFFE/DGHE/I..J").unwrap()
    else {
        unreachable!()
    };
    for &metric in blocks::Metric::ALL {
        let board = Board::from(start.clone().with_metric(metric));
        let answer = Solver::default().solve(&board);
        let stages = answer.stages().unwrap();
        let positions = board.positions(&answer.solution.unwrap());
        let mut made = 0;
        for stage in &stages {
            let Stage::Blocks(stage) = stage else { unreachable!() };
            check_stage(stage, &positions[made..]);
            made += stage.moves;
        }
        println!("{metric}: {} stages", stages.len());
        assert!(positions[made].is_won() && (5..=12).contains(&stages.len()), "{stages:?}");
    }
}

/// Whether none of the tiles could be the first to leave, even on a table that holds only them.
fn is_a_lock(board: &mahjong::Board, lock: &[usize]) -> bool {
    let is_held = |tile: &usize| {
        let at = board.tile(*tile).unwrap().at;
        let mut near = lock
            .iter()
            .map(|&it| board.tile(it).unwrap().at)
            .filter(|it| it.row.abs_diff(at.row) < 2);
        let is_beside = |by: i16| {
            near.clone()
                .any(|it| it.layer == at.layer && i16::from(it.column) - i16::from(at.column) == by)
        };
        let is_between = is_beside(-2) && is_beside(2);
        lock.contains(tile)
            && (is_between
                || near.any(|it| it.layer > at.layer && it.column.abs_diff(at.column) < 2))
    };
    let matches =
        |tile| alike(&board.clone().into(), tile).into_iter().filter(move |&it| it != tile);
    !lock.is_empty()
        && lock.iter().all(|&tile| is_held(&tile) || matches(tile).all(|it| is_held(&it)))
}

#[test]
fn a_dead_end_of_mahjong_has_a_lock_and_a_position_that_can_be_won_has_none() {
    let mut dead_ends = 0;
    for seed in 0..40 {
        let mut board = made(json!({"game": "mahjong", "grade": 7, "seed": seed})).board().clone();
        let mut dice = Dice(seed);
        while let moves @ [_, ..] = &legal_moves(&board)[..] {
            board = board.apply(dice.pick(moves)).unwrap().0;
            let Board::Mahjong(table) = &board else { unreachable!() };
            if let lock @ [_, ..] = &table.lock()[..] {
                assert!(is_a_lock(table, lock), "{lock:?}\n{board}");
                assert_eq!(Solver::default().solve(&board).status, Outcome::Unsolvable);
            } else {
                assert!(!board.is_stuck(), "\n{board}");
            }
        }
        dead_ends += usize::from(board.is_stuck());
    }
    assert!(dead_ends >= 10, "{dead_ends}");
}
