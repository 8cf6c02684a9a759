//! What the Studio tells of a board.

use unshuffle_engine::connect::Slide;
use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{Board, Dial, Miss, Puzzle, Report};
use unshuffle_protocol::Dealt;
use unshuffle_words::t;

use super::words::{
    decimal, label_of, piece_count, sentences, shortest_solutions, tile_count, with_commas,
};
use crate::model::studio::difficulty::{Measure, measure};

impl Measure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Par => t!("Par"),
            Self::ChainDepth => t!("Chain depth"),
            Self::PairsOnOffer => t!("Pairs on offer"),
        }
    }
}

pub fn grade(report: &Report) -> String {
    report.grade.map_or_else(|| t!("No grade").into(), |grade| t!("Grade {grade}", grade))
}

/// "Par 14 ★★★★".
pub fn headline(puzzle: &Puzzle, report: &Report) -> String {
    let Some((measure, hundredths)) = measure(report) else {
        return t!("a board's number of moves" => "Solved in {moves}", moves = puzzle.solution().len());
    };
    let stars = report.stars.map(|stars| format!(" {}", "★".repeat(stars.min(5) as usize)));
    format!(
        "{} {}{}",
        measure.name(),
        decimal(f64::from(hundredths) / 100.0),
        stars.unwrap_or_default()
    )
}

/// What sets a board apart from others of its game: "6×6, par 14, 2 walls".
pub fn traits(puzzle: &Puzzle, dealt: &Dealt) -> String {
    let board = puzzle.board();
    let (width, height) = board.size();
    let size = Some(format!("{width}×{height}"));
    let par = dealt.report.par.map(|par| t!("par {par}", par));
    let walls = |count| (count > 0).then(|| t!("{count} wall" | "{count} walls", count));
    let plates = |count| (count > 0).then(|| t!("{count} plate" | "{count} plates", count));
    let named = |dial: Dial, name: String, own: &str| match dial.choices().contains(&&*name) {
        true => label_of(&name),
        false => own.into(),
    };
    let traits = match board {
        Board::Tiles(_) => vec![size, par, puzzle.picture().map(|it| label_of(it.name()))],
        Board::Blocks(board) => {
            vec![size, par, walls(board.walls().len()), plates(board.plates().len())]
        }
        Board::Clear(board) => vec![
            dealt.shape().map(|shape| named(Dial::Shape, shape, t!("Own shape"))),
            if board.depth() > 1 {
                Some(format!("{width}×{height}×{}", board.depth()))
            } else {
                size
            },
            Some(piece_count(board.pieces().count())),
            walls(board.walls().len()),
        ],
        Board::Mahjong(board) => vec![
            Layout::of(board).map(|layout| named(Dial::Layout, layout.into(), t!("Own layout"))),
            Some(tile_count(board.tiles().count())),
        ],
        Board::Connect(board) => vec![size, Some(slide(board.slide()).into())],
    };
    with_commas(traits)
}

fn slide(slide: Slide) -> &'static str {
    match slide {
        Slide::None => t!("no sliding"),
        Slide::Up => t!("slides up"),
        Slide::Down => t!("slides down"),
        Slide::Left => t!("slides left"),
        Slide::Right => t!("slides right"),
        Slide::InHorizontal => t!("rows close up"),
        Slide::OutHorizontal => t!("rows part"),
        Slide::InVertical => t!("columns close up"),
        Slide::OutVertical => t!("columns part"),
    }
}

/// How a fallback differs from what was asked for.
pub fn misses(report: &Report) -> String {
    let miss = |miss: &Miss| match miss {
        Miss::Grade => t!("No board of that grade turned up; this is the closest."),
        Miss::Difficulty => t!("No board of that difficulty turned up; this is the closest."),
        Miss::Amount => t!("It has another number of pieces or walls than you asked for."),
        Miss::Uniqueness => t!("It has more than one shortest solution."),
        Miss::Shuffle => t!("The walk ended on the goal, so this is the two-step board."),
        _ => t!("It is plainer than you asked for."),
    };
    match &report.misses[..] {
        // A board that an earlier release stored has only the engine's sentence.
        [] => report.fallback_reason.clone().unwrap_or_default(),
        misses => sentences(&misses.iter().map(miss).collect::<Vec<_>>()),
    }
}

/// What the card of a chosen board lists.
pub fn facts(puzzle: &Puzzle, dealt: &Dealt) -> Vec<String> {
    let report = &dealt.report;
    let figure = headline(puzzle, report);
    let figure = match (report.par, report.par_proven) {
        (None, _) => t!("{figure}, not proven shortest", figure),
        (_, false) => t!("{figure}, as its file says; not proved here", figure),
        _ if puzzle.board().moves_left().is_some() => figure,
        _ => t!("{figure}, proven shortest", figure),
    };
    let solutions = shortest_solutions(report);
    let facts = [
        Some(format!("{} · {}", grade(report), traits(puzzle, dealt))),
        Some(figure),
        report
            .win_rate
            .map(|rate| t!("Won by random play: {percent}%", percent = (100.0 * rate).round())),
        Some(solutions.unwrap_or_else(|| t!("Shortest solutions: not computed").into())),
        dealt.seed().as_deref().or(puzzle.seed()).map(|seed| t!("Seed: {seed}", seed)),
        report.fallback.then(|| t!("Fallback: {reason}", reason = misses(report))),
        report.budget_spent.then(|| t!("A search ran out of its budget on the way.").into()),
    ];
    facts.into_iter().flatten().collect()
}
