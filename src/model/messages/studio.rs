//! What the Studio says.

use unshuffle_engine::{Puzzle, Report};
use unshuffle_protocol::Dealt;

use super::Status;
use super::boards::{grade, headline, traits};
use super::words::{and_shortest_solutions, counted, sentence};
use crate::model::games::Game;
use crate::model::studio::board_set::Act;
use crate::model::studio::difficulty::dips;
use crate::model::studio::draft::{Draft, Fault, Sketch};
use crate::model::studio::sets::{DAYS_TO_UNDO_DELETING, Listed};

pub enum StudioMessage<'a> {
    Welcome,
    BatchSize(usize),
    /// With the engine's sentence on why.
    CertainFallback(&'a str),
    Generating,
    StillGenerating,
    BatchCutShort,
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
    DroppedShown {
        hidden: usize,
    },
    Undone(Act),
    Sorted,
    Measuring(usize),
    /// To this place, from 1.
    Moved(usize),
    NoSuchPlace(usize),
    Replacing,
    Replaced(usize),
    NotReplaced,
    SetOpened(&'a str),
    SetBegun,
    SetDeleted,
    NoBoards,
    SetNotSaved,
    Unreadable(usize),

    VerifyingFile,
    FileVerified {
        failed: usize,
    },
    /// A pack's name and its boards, and those of the set.
    WhereToOpen(&'a str, usize, usize),
    SetReplaced(usize),
    Exporting,
    FileSaved(&'a str),
    Saved {
        count: usize,
        file: &'a str,
    },
    PackShared(usize),
    PackNotShared(&'a str),
    PackChanged,
    LayingOutSheets,

    /// What a smaller grid has no room for.
    CutOff(usize),
    Draft(Fault),
    DraftName(&'a Draft),
    DraftNotSaved,
    Solving,
    Solvable(&'a Puzzle, &'a Report),
    /// A deal on a layout or in a shape.
    Sample(&'a Puzzle, &'a Dealt),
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
            StudioMessage::StillGenerating => {
                Self::problem("a batch is still being made; wait for it, or cancel it")
            }
            StudioMessage::BatchCutShort => Self::problem(
                "the last batch was cut short when this page closed. The boards that it had made are kept",
            ),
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
            StudioMessage::DroppedShown { hidden } => Self::plain(format!(
                "Dropped the boards that were shown, and kept {} that the filter hides.",
                counted(hidden, "board")
            )),
            StudioMessage::Undone(Act::Drop | Act::Replace | Act::Delete) => {
                Self::plain("Brought back.")
            }
            StudioMessage::Undone(Act::Sort | Act::Move) => Self::plain("The order is as it was."),
            StudioMessage::Measuring(count) => {
                Self::plain(format!("Grading {}…", counted(count, "older board")))
            }
            StudioMessage::Moved(place) => Self::plain(format!("Moved to place {place}.")),
            StudioMessage::NoSuchPlace(last) => {
                Self::problem(&format!("this set has places 1 to {last}"))
            }
            StudioMessage::Replacing => Self::plain("Making another of its grade…"),
            StudioMessage::Replaced(place) => Self::plain(format!("Replaced board {place}.")),
            StudioMessage::NotReplaced => Self::problem(
                "nothing was replaced: that board has left the set, or the set has the new one already",
            ),
            StudioMessage::SetOpened(name) => Self::plain(format!("This is “{name}”.")),
            StudioMessage::SetBegun => {
                Self::plain("This is a new set. The others are kept in the list.")
            }
            StudioMessage::SetDeleted => Self::plain(format!(
                "Deleted. It can be brought back for {DAYS_TO_UNDO_DELETING} days."
            )),
            StudioMessage::WhereToOpen(name, boards, here) => Self::plain(format!(
                "“{name}” has {}, and this set has {here}. Where should they go?",
                counted(boards, "board")
            )),
            StudioMessage::SetReplaced(count) => {
                Self::plain(format!("The set is now the pack’s {}.", counted(count, "board")))
            }
            StudioMessage::Exporting => Self::plain("Writing the file…"),
            StudioMessage::FileSaved(file) => Self::plain(format!("Saved as {file}.")),
            StudioMessage::Sorted => Self::plain("Sorted."),
            StudioMessage::NoBoards => Self::problem("there are no such boards in the set"),
            StudioMessage::SetNotSaved => Self::problem(
                "storage is full or turned off, so the set may not survive a reload. Save it as a file",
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
            StudioMessage::CutOff(count) => Self::problem(&format!(
                "the smaller grid has no room for {}. Undo takes that back",
                counted(count, "piece")
            )),
            StudioMessage::Sample(puzzle, dealt) => Self::plain(format!(
                "It can be won. This deal: {}, {}.",
                grade(&dealt.report).to_lowercase(),
                traits(puzzle, dealt).to_lowercase()
            )),
            StudioMessage::Draft(fault) => Self::problem(&fault_words(fault)),
            StudioMessage::DraftName(Draft::Sketch(sketch)) => Self::plain(format!(
                "{}, {}",
                StudioMessage::sketch_name(sketch),
                counted(sketch.spots.len(), if sketch.is_layout() { "tile" } else { "cell" })
            )),
            StudioMessage::DraftName(Draft::Board(draft)) => Self::plain(format!(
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
                "Solvable. {}. {}.{}",
                headline(puzzle, report),
                grade(report),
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

fn fault_words(fault: Fault) -> String {
    match fault {
        Fault::DoesNotFit => {
            "that piece does not fit there; it reaches right and down from the cell".into()
        }
        Fault::NoTileLeft => "every tile is placed, and one cell stays blank".into(),
        Fault::TileMissing(tile) => format!("tap the place of tile {tile}"),
        Fault::HeroMissing => "place the hero".into(),
        Fault::ArrowMissing => "place an arrow".into(),
        Fault::NothingDrawn => "nothing is drawn yet".into(),
        Fault::OddTiles(count) => {
            format!("{} cannot be paired; add one or take one away", counted(count, "tile"))
        }
    }
}

impl Act {
    pub fn undo_label(self) -> &'static str {
        match self {
            Self::Drop => "Undo drop",
            Self::Sort => "Undo sort",
            Self::Move => "Undo move",
            Self::Replace => "Undo replace",
            Self::Delete => "Undo delete",
        }
    }
}

impl StudioMessage<'_> {
    /// A set's name, or what stands in for an empty one.
    pub fn set_name(name: &str) -> &str {
        Some(name.trim()).filter(|it| !it.is_empty()).unwrap_or("My pack")
    }

    pub fn listed_set(set: &Listed) -> String {
        let state = if set.is_deleted { "deleted".into() } else { counted(set.boards, "board") };
        format!("{} ({state})", Self::set_name(&set.name))
    }

    pub fn campaign_name(game: &Game) -> String {
        format!("{} campaign", game.title)
    }

    pub fn sketch_name(sketch: &Sketch) -> &str {
        let unnamed = if sketch.is_layout() { "My layout" } else { "My shape" };
        Some(sketch.name.trim()).filter(|it| !it.is_empty()).unwrap_or(unnamed)
    }

    /// What the plot of grades shows.
    pub fn curve(grades: &[Option<u32>]) -> String {
        let known = || grades.iter().flatten();
        match (known().min(), known().max(), dips(grades)) {
            (Some(least), Some(most), _) if least == most => format!("All of grade {least}"),
            (Some(least), Some(most), 0) => format!("Grades {least} to {most}, rising all the way"),
            (Some(least), Some(most), dips) => {
                format!("Grades {least} to {most}, with {} on the way", counted(dips, "dip"))
            }
            _ => "No grades yet".into(),
        }
    }
}
