//! What the Studio says.

use unshuffle_engine::{Puzzle, Report};

use super::Status;
use super::words::{and_shortest_solutions, counted, sentence, shortest_solutions};
use crate::model::games::Game;
use crate::model::studio::board_set::{Measure, measure};
use crate::model::studio::draft::{Draft, Fault};

pub enum StudioMessage<'a> {
    Welcome,
    BatchSize(usize),
    /// With the engine's sentence on why.
    CertainFallback(&'a str),
    Generating,
    BatchProgress {
        board: usize,
        count: usize,
        attempt: u32,
    },
    Cancelled,
    Added(Added),
    LayoutChosen(&'a str),
    ShapeChosen(&'a str),
    /// A file's name, and the engine's clause on why it is no shape.
    NoShape(&'a str, &'a str),

    DroppedOne,
    DroppedAll,
    BroughtBack,
    Sorted,
    NoBoards,
    SetNotSaved,
    SetMayBeCleared,
    Unreadable(usize),

    VerifyingFile,
    FileVerified {
        failed: usize,
    },
    Saved {
        count: usize,
        file: &'a str,
    },
    PackShared(usize),
    PackNotShared(&'a str),
    PackChanged,
    LayingOutSheets,

    /// "Grade 5 · Par 14 ★★★★".
    Headline(&'a Puzzle, &'a Report),
    Draft(Fault),
    DraftName(&'a Draft),
    DraftNotSaved,
    Solving,
    Solvable(&'a Puzzle, &'a Report),
    /// With the engine's clause.
    Unsolvable(&'a str),
    OnlySolvable,
}

/// What became of boards that were offered to the set.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Added {
    pub new: usize,
    pub duplicates: usize,
}

impl std::ops::AddAssign for Added {
    fn add_assign(&mut self, more: Self) {
        self.new += more.new;
        self.duplicates += more.duplicates;
    }
}

impl From<StudioMessage<'_>> for Status {
    fn from(message: StudioMessage<'_>) -> Self {
        match message {
            StudioMessage::Welcome => Self::plain("Choose a game, set its dials and generate."),
            StudioMessage::BatchSize(most) => {
                Self::problem(&format!("a batch has 1 to {most} boards"))
            }
            StudioMessage::CertainFallback(why) => {
                Self::plain(format!("{why} Every board would be a fallback."))
            }
            StudioMessage::Generating => Self::plain("Generating…"),
            StudioMessage::BatchProgress { board, count, attempt } => {
                Self::plain(format!("Board {board}/{count} · attempt {attempt}"))
            }
            StudioMessage::Cancelled => Self::plain("Cancelled."),
            StudioMessage::Added(added) => {
                let news = format!("Added {}.", counted(added.new, "board"));
                Self::plain(match added.duplicates {
                    0 => news,
                    count => format!("{news} {} left out.", counted(count, "duplicate")),
                })
            }
            StudioMessage::LayoutChosen(name) => {
                Self::plain(format!("The layout is now “{name}”."))
            }
            StudioMessage::ShapeChosen(name) => Self::plain(format!("The shape is now “{name}”.")),
            StudioMessage::NoShape(name, cause) => {
                Self::problem(&format!("“{name}” is not a shape: {cause}"))
            }
            StudioMessage::DroppedOne => Self::plain("Dropped one board."),
            StudioMessage::DroppedAll => Self::plain("Dropped every board."),
            StudioMessage::BroughtBack => Self::plain("Brought back."),
            StudioMessage::Sorted => Self::plain("Sorted."),
            StudioMessage::NoBoards => Self::problem("there are no such boards in the set"),
            StudioMessage::SetNotSaved => Self::problem(
                "storage is full or turned off, so the set may not survive a reload. Save it as a file",
            ),
            StudioMessage::SetMayBeCleared => Self::plain(
                "This browser may clear the set; Safari does so after a week without a visit. Save it as a file to keep a copy.",
            ),
            StudioMessage::Unreadable(count) => Self::problem(&format!(
                "this release cannot read {}, kept untouched",
                counted(count, "stored board")
            )),
            StudioMessage::VerifyingFile => Self::plain("Verifying the file…"),
            StudioMessage::FileVerified { failed: 0 } => Self::plain("Every puzzle verified."),
            StudioMessage::FileVerified { failed } => Self::problem(&format!(
                "{} failed, as listed under Pack",
                counted(failed, "puzzle")
            )),
            StudioMessage::Saved { count, file } => {
                Self::plain(format!("Saved {} as {file}.", counted(count, "board")))
            }
            StudioMessage::PackShared(count) => Self::plain(format!(
                "Verified and stored {}. Your link is ready.",
                counted(count, "board")
            )),
            StudioMessage::PackNotShared(cause) => {
                Self::problem(&format!("{cause}. You can still save the pack as a file"))
            }
            StudioMessage::PackChanged => {
                Self::problem("the set changed while it was being shared; share it again")
            }
            StudioMessage::LayingOutSheets => Self::plain("Laying out the sheets…"),
            StudioMessage::Headline(puzzle, report) => {
                let grade = report.grade.map(|grade| format!("Grade {grade} · "));
                Self::plain(grade.unwrap_or_default() + &headline(puzzle, report))
            }
            StudioMessage::Draft(fault) => Self::problem(fault_words(fault)),
            StudioMessage::DraftName(draft) => Self::plain(format!(
                "{} {}×{}, {}",
                Game::of(draft.game).title,
                draft.size[1],
                draft.size[0],
                counted(draft.pieces.len(), "piece")
            )),
            StudioMessage::DraftNotSaved => {
                Self::problem("storage is full or turned off, so a draft is not saved")
            }
            StudioMessage::Solving => Self::plain("Solving…"),
            StudioMessage::Solvable(puzzle, report) => Self::plain(format!(
                "Solvable. {}.{}",
                headline(puzzle, report),
                and_shortest_solutions(report)
            )),
            StudioMessage::Unsolvable(cause) => {
                Self::plain(sentence(cause.trim_start_matches("this JSON is not a board: ")))
            }
            StudioMessage::OnlySolvable => {
                Self::problem("only a board with a verified solution can be kept")
            }
        }
    }
}

fn fault_words(fault: Fault) -> &'static str {
    match fault {
        Fault::DoesNotFit => {
            "that piece does not fit there; it reaches right and down from the cell"
        }
        Fault::NoTileLeft => "every tile is placed, and one cell stays blank",
        Fault::TilesMissing => "place every tile, and leave one blank",
        Fault::HeroMissing => "place the hero",
        Fault::ArrowMissing => "place an arrow",
    }
}

fn headline(puzzle: &Puzzle, report: &Report) -> String {
    let Some((measure, hundredths)) = measure(report) else {
        return format!("Solved in {}", puzzle.solution().len());
    };
    let stars = report.stars.map(|stars| format!(" {}", "★".repeat(stars.min(5) as usize)));
    format!("{} {}{}", measure.name(), f64::from(hundredths) / 100.0, stars.unwrap_or_default())
}

impl Measure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Par => "Par",
            Self::ChainDepth => "Chain depth",
            Self::PairsOnOffer => "Pairs on offer",
        }
    }
}

impl StudioMessage<'_> {
    /// What the card of a chosen board lists.
    pub fn facts(puzzle: &Puzzle, report: &Report, seed: Option<&str>) -> Vec<String> {
        let trust = match (report.par, report.par_proven) {
            (None, _) => ", not proven shortest",
            (_, false) => ", as its file says; not proved here",
            _ if puzzle.board().moves_left().is_some() => "",
            _ => ", proven shortest",
        };
        let solutions = shortest_solutions(report);
        let facts = [
            Some(headline(puzzle, report) + trust),
            report.grade.map(|grade| format!("Grade: {grade}")),
            report.win_rate.map(|rate| format!("Won by random play: {:.0}%", 100.0 * rate)),
            Some(solutions.unwrap_or_else(|| "Shortest solutions: not computed".into())),
            seed.map(|seed| format!("Seed: {seed}")),
            report.fallback_reason.as_ref().map(|reason| format!("Fallback: {reason}")),
            report.budget_spent.then(|| "A search ran out of its budget on the way.".into()),
        ];
        facts.into_iter().flatten().collect()
    }
}
