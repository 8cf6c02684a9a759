//! What the Studio tells of a board.

use unshuffle_engine::connect::Slide;
use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{Board, Dial, Puzzle, Report};
use unshuffle_protocol::Dealt;

use super::words::{counted, label_of, shortest_solutions};
use crate::model::studio::difficulty::{Measure, measure};

impl Measure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Par => "Par",
            Self::ChainDepth => "Chain depth",
            Self::PairsOnOffer => "Pairs on offer",
        }
    }
}

pub fn grade(report: &Report) -> String {
    report.grade.map_or_else(|| "No grade".into(), |grade| format!("Grade {grade}"))
}

/// "Par 14 ★★★★".
pub fn headline(puzzle: &Puzzle, report: &Report) -> String {
    let Some((measure, hundredths)) = measure(report) else {
        return format!("Solved in {}", puzzle.solution().len());
    };
    let stars = report.stars.map(|stars| format!(" {}", "★".repeat(stars.min(5) as usize)));
    format!("{} {}{}", measure.name(), f64::from(hundredths) / 100.0, stars.unwrap_or_default())
}

/// What sets a board apart from others of its game: "6×6, par 14, 2 walls".
pub fn traits(puzzle: &Puzzle, dealt: &Dealt) -> String {
    let board = puzzle.board();
    let (width, height) = board.size();
    let size = Some(format!("{width}×{height}"));
    let par = dealt.report.par.map(|par| format!("par {par}"));
    let some = |count, noun| (count > 0).then(|| counted(count, noun));
    let named = |dial: Dial, name: String, own: &str| match dial.choices().contains(&&*name) {
        true => label_of(&name),
        false => own.into(),
    };
    let traits = match board {
        Board::Tiles(_) => vec![size, par, puzzle.picture().map(|it| it.name().into())],
        Board::Blocks(board) => {
            vec![size, par, some(board.walls().len(), "wall"), some(board.plates().len(), "plate")]
        }
        Board::Clear(board) => vec![
            dealt.shape().map(|shape| named(Dial::Shape, shape, "Own shape")),
            if board.depth() > 1 {
                Some(format!("{width}×{height}×{}", board.depth()))
            } else {
                size
            },
            some(board.pieces().count(), "piece"),
            some(board.walls().len(), "wall"),
        ],
        Board::Mahjong(board) => vec![
            Layout::of(board).map(|layout| named(Dial::Layout, layout.into(), "Own layout")),
            some(board.tiles().count(), "tile"),
        ],
        Board::Connect(board) => vec![size, Some(slide(board.slide()))],
    };
    traits.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn slide(slide: Slide) -> String {
    match slide {
        Slide::None => "no sliding".into(),
        Slide::Up | Slide::Down | Slide::Left | Slide::Right => format!("slides {}", slide.name()),
        Slide::InHorizontal => "rows close up".into(),
        Slide::OutHorizontal => "rows part".into(),
        Slide::InVertical => "columns close up".into(),
        Slide::OutVertical => "columns part".into(),
    }
}

/// What the card of a chosen board lists.
pub fn facts(puzzle: &Puzzle, dealt: &Dealt) -> Vec<String> {
    let report = &dealt.report;
    let trust = match (report.par, report.par_proven) {
        (None, _) => ", not proven shortest",
        (_, false) => ", as its file says; not proved here",
        _ if puzzle.board().moves_left().is_some() => "",
        _ => ", proven shortest",
    };
    let solutions = shortest_solutions(report);
    let facts = [
        Some(format!("{} · {}", grade(report), traits(puzzle, dealt))),
        Some(headline(puzzle, report) + trust),
        report.win_rate.map(|rate| format!("Won by random play: {:.0}%", 100.0 * rate)),
        Some(solutions.unwrap_or_else(|| "Shortest solutions: not computed".into())),
        dealt.seed().as_deref().or(puzzle.seed()).map(|seed| format!("Seed: {seed}")),
        report.fallback_reason.as_ref().map(|reason| format!("Fallback: {reason}")),
        report.budget_spent.then(|| "A search ran out of its budget on the way.".into()),
    ];
    facts.into_iter().flatten().collect()
}
