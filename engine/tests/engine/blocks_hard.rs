//! Blocks that a plain search cannot settle in time, and the solver's short cuts.

use std::ops::ControlFlow;

use proptest::prelude::*;
use serde_json::{Value, json};
use unshuffle_engine::GameKind::{Gridlock, Klotski};
use unshuffle_engine::blocks::Metric;
use unshuffle_engine::{Answer, Board, Cancelled, GameKind, Outcome, Progress, Solver, verify};

use crate::blocks_oracle::Oracle;
use crate::support::cases;

const ROOMY_KLOTSKI: &str = "BBAACC/DEAAFG/DHHIIG/JKKLMM/J.NL../OO..PP";
const ROOMY_GRIDLOCK: &str =
    "LL..BBC./D.EE.FC./D.G..F.H/AAG.IJ.H/.KK.IJ.H/M.NNN.OO/M..P.QQ./RR.P..SS";

fn parsed(game: GameKind, text: &str) -> Board {
    Board::parse(game, text).unwrap()
}

fn solver(budget: u64) -> Solver {
    let mut solver = Solver::default();
    solver.budget = Some(budget);
    solver
}

/// Why a board is lost, as told with no budget for a search.
fn cause(board: &Board) -> String {
    let answer = solver(1).solve(board);
    assert_eq!(answer.status, Outcome::Unsolvable, "\n{board}");
    answer.reason.unwrap()
}

/// The board with one field of its JSON changed.
fn with(board: &Board, field: &str, value: Value) -> Board {
    let mut json = serde_json::to_value(board).unwrap();
    json[field] = value;
    Board::from_json(board.game(), &json).unwrap()
}

#[test]
fn a_plain_impossibility_is_named_without_a_search() {
    for (game, text, words) in [
        (Gridlock, "BB..../AA..x./..CC..", "a wall stands in the hero's lane"),
        (Gridlock, "....../AA.BB./......", "block B is ahead of the hero"),
        (Gridlock, "...B../AA.B../...B../......", "block B can never get out"),
        (Gridlock, "...B../AA.B../...C../...C..", "block B can never get out"),
        (Klotski, "AA../AA../x.xx/..../....", "fits through no gap"),
        (Klotski, "AA../AA../..../.x..", "a wall stands on the hero's target"),
        (Klotski, "BAAC/DAAE/FGHI/JK.L", "too few empty cells"),
        (Klotski, ".AA./.AA./BBBB/..../....", "block B can never get out"),
    ] {
        let board = parsed(game, text);
        assert!(cause(&board).contains(words), "{text}: {}", cause(&board));
    }
    let lot = parsed(Gridlock, "BB../AA../....");
    assert!(cause(&with(&lot, "plates", json!([[2, 1]]))).contains("cover the plate"));
    let tray = parsed(Klotski, "A../B../...");
    let plates = json!([[0, 0], [0, 1], [0, 2]]);
    assert!(cause(&with(&tray, "plates", plates)).contains("more plates"));
}

/// A plain search of these takes over three million positions, and finds no win.
#[test]
fn cars_that_lock_each_other_are_found_without_a_search() {
    for text in [
        "KKRR..BB/.DDHHHL./F..PP.LS/F.AAO.US/NN.GO.U./CCCGVVUM/.JJJQIIM/..EEQTTT",
        "ISVDDD.H/ISV..RRH/.OOPWMEH/AA.PWME./UUTTJJJ./.NCQ.LL./GNCQ.BBY/G.CFFKKY",
        "OOPFFNN./GGPBKMUU/...BKM.R/IAABKMDR/IQQQH.DW/CCLLH.DW/JJ..EE.W/SSS.TTVV",
    ] {
        assert!(cause(&parsed(Gridlock, text)).contains("lock each other"), "{text}");
    }
}

#[test]
fn a_spent_budget_still_gives_a_solution_in_every_metric() {
    for (game, text) in [(Klotski, ROOMY_KLOTSKI), (Gridlock, ROOMY_GRIDLOCK)] {
        for metric in Metric::ALL {
            let board = with(&parsed(game, text), "metric", json!(metric));
            let board = with(&board, "plates", json!([[0, 2], [5, 1]]));
            let answer = solver(20_000).solve(&board);
            let length = verify(&board, answer.solution.as_ref().unwrap()).unwrap();
            let report = &answer.report;
            assert_eq!((report.par, report.par_proven, report.budget_spent), (None, false, true));
            let least = report.lower_bound.unwrap();
            assert!((2..length as u32).contains(&least), "{least} of {length}");
            assert!(answer.reason.as_ref().unwrap().contains(&format!("at least {least} moves")));
            assert_eq!(solver(20_000).solve(&board), answer);
        }
    }
}

#[test]
fn giving_up_tells_what_the_finished_layers_prove() {
    let answer = solver(100).solve(&parsed(Klotski, "BAAC/BAAC/DFFE/DGHE/I..J"));
    assert_eq!((answer.status, answer.report.budget_spent), (Outcome::GaveUp, true));
    assert!((2..=81).contains(&answer.report.lower_bound.unwrap()));
}

#[test]
fn the_search_for_a_good_solution_can_be_cancelled() {
    let answer = solver(20_000).solve_with(&parsed(Klotski, ROOMY_KLOTSKI), |progress| {
        if progress == Progress::Improving {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    assert_eq!(answer, Err(Cancelled));
}

/// A kind of thing, a cell, and the index of a size.
type Thing = (usize, [usize; 2], usize);

fn things() -> impl Strategy<Value = Vec<Thing>> {
    prop::collection::vec((0..12_usize, [0..5_usize, 0..5_usize], 0..60_usize), 6..24)
}

fn metrics() -> impl Strategy<Value = Metric> {
    prop::sample::select(Metric::ALL.to_vec())
}

/// Adds the walls, plates and blocks that fit.
fn strewn(game: GameKind, mut json: Value, sizes: &[[u8; 2]], things: &[Thing]) -> Board {
    for &(kind, at, size) in things {
        let (list, item) = match kind {
            0 => ("walls", json!(at)),
            1 => ("plates", json!(at)),
            _ => ("pieces", json!({"at": at, "size": sizes[size % sizes.len()]})),
        };
        let mut more = json.clone();
        more[list].as_array_mut().unwrap().push(item);
        if Board::from_json(game, &more).is_ok() {
            json = more;
        }
    }
    Board::from_json(game, &json).unwrap()
}

fn bare([height, width]: [usize; 2], metric: Metric, at: [usize; 2], hero: [u8; 2]) -> Value {
    json!({
        "width": width, "height": height, "metric": metric, "walls": [], "plates": [],
        "pieces": [{"at": at, "size": hero}],
    })
}

prop_compose! {
    /// Gridlock with the exit on any side, and with only cars and trucks or also other blocks.
    fn lots()(metric in metrics(), exit in 0..6, is_plain: bool, things in things()) -> Board {
        let (at, hero, target) = match exit {
            0 => ([2, 3], [1, 2], [2, 0]),
            1 => ([0, 2], [2, 1], [3, 2]),
            2 => ([3, 2], [2, 1], [0, 2]),
            _ => ([2, 0], [1, 2], [2, 3]),
        };
        let mut json = bare([5, 5], metric, at, hero);
        json["target"] = json!(target);
        let sizes = [[1, 2], [2, 1], [1, 3], [3, 1], [2, 3], [3, 2], [2, 2]];
        strewn(Gridlock, json, &sizes[..if is_plain { 4 } else { 7 }], &things)
    }
}

prop_compose! {
    /// Klotski four cells wide, filled up with single cells until few are empty.
    fn trays()(
        (metric, height, gaps) in (metrics(), 3..=4_usize, prop::sample::select(vec![1, 2, 2, 2])),
        (column, hero) in (0..3_usize, prop::sample::select(vec![[2, 2], [1, 2], [2, 1]])),
        things in things(),
    ) -> Board {
        let json = bare([height, 4], metric, [0, column], hero);
        let board = strewn(Klotski, json, &[[1, 2], [2, 1], [1, 3]], &things[..things.len() / 2]);
        let cells = (0..height * 4).map(|cell| (2, [cell / 4, cell % 4], 0));
        let cells: Vec<_> = cells.collect();
        let mut json = serde_json::to_value(&board).unwrap();
        let count = piece_count(&json);
        json = serde_json::to_value(strewn(Klotski, json, &[[1, 1]], &cells)).unwrap();
        let kept = piece_count(&json).saturating_sub(gaps).max(count);
        json["pieces"].as_array_mut().unwrap().truncate(kept);
        Board::from_json(Klotski, &json).unwrap()
    }
}

fn piece_count(json: &Value) -> usize {
    json["pieces"].as_array().unwrap().len()
}

/// Whatever an answer claims must be true of the real par.
fn check_claims(board: &Board, answer: &Answer, par: Option<u32>) {
    let length = answer.solution.as_ref().map(|moves| verify(board, moves).unwrap() as u32);
    if answer.status == Outcome::Unsolvable || answer.report.par_proven {
        assert_eq!((answer.report.par, length), (par, par), "{:?}\n{board}", answer.reason);
    } else {
        let least = answer.report.lower_bound.unwrap();
        assert!(par.is_none_or(|par| least <= par), "\n{board}");
        assert!(length.is_none_or(|length| least < length), "\n{board}");
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn proofs_bounds_and_counts_agree_with_a_plain_search(board in prop_oneof![lots(), trays()]) {
        let truth = Oracle::new(&board).solve();
        for budget in [1, 8, 40, 200] {
            check_claims(&board, &solver(budget).solve(&board), truth.map(|(par, _)| par));
        }
        let answer = Solver::default().solve(&board);
        check_claims(&board, &answer, truth.map(|(par, _)| par));
        let count = answer.report.shortest_solutions.map(|count| count.parse().unwrap());
        prop_assert_eq!(answer.report.par.zip(count), truth, "\n{}", board);
    }
}
