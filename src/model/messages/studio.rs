//! What the Studio says.

use unshuffle_engine::{Puzzle, Report};
use unshuffle_protocol::Dealt;
use unshuffle_words::t;

use super::Status;
use super::boards::{grade, headline, traits};
use super::reasons::reason_of_dials;
use super::words::{
    board_count, piece_count, sentences, shortest_solutions, tile_count, with_commas,
};
use crate::model::games::Game;
use crate::model::studio::board_set::Act;
use crate::model::studio::difficulty::dips;
use crate::model::studio::draft::{Draft, Fault, Sketch};
use crate::model::studio::sets::{DAYS_TO_UNDO_DELETING, Listed};

pub enum StudioMessage<'a> {
    Welcome,
    BatchSize(usize),
    /// With a clause of the engine's on dials or a set.
    Refused(&'a str),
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
            StudioMessage::Welcome => Self::plain(t!("Choose a game, set its dials and generate.")),
            StudioMessage::BatchSize(most) => Self::problem(t!(
                "A batch has 1 to {count} board." | "A batch has 1 to {count} boards.",
                most
            )),
            StudioMessage::Refused(why) => {
                Self::problem(reason_of_dials(t!("That did not work."), why))
            }
            StudioMessage::CertainFallback(why) => Self::plain(sentences(&[
                &reason_of_dials(t!("No board can meet these dials."), why),
                t!("Every board would be a fallback."),
            ])),
            StudioMessage::Generating => Self::plain(t!("Generating…")),
            StudioMessage::StillGenerating => {
                Self::problem(t!("A batch is still being made; wait for it, or cancel it."))
            }
            StudioMessage::BatchCutShort => Self::problem(t!(
                "The last batch was cut short when this page closed. The boards that it had made are kept."
            )),
            StudioMessage::BatchProgress { board, count, attempt } => Self::plain(t!(
                "Board {board}/{last} · attempt {attempt}",
                board,
                last = count,
                attempt
            )),
            StudioMessage::Cancelled => Self::plain(t!("Cancelled.")),
            StudioMessage::Added(added) => {
                let news = t!("Added {count} board." | "Added {count} boards.", added.new);
                Self::plain(match added.duplicates {
                    0 => news,
                    count => sentences(&[
                        &news,
                        &t!("{count} duplicate left out." | "{count} duplicates left out.", count),
                    ]),
                })
            }
            StudioMessage::LayoutChosen(name) => {
                Self::plain(t!("The layout is now “{name}”.", name))
            }
            StudioMessage::ShapeChosen(name) => Self::plain(t!("The shape is now “{name}”.", name)),
            StudioMessage::NoShape(name, cause) => {
                Self::problem(t!("“{name}” is not a shape: {cause}.", name, cause))
            }
            StudioMessage::DroppedOne => Self::plain(t!("Dropped one board.")),
            StudioMessage::DroppedAll => Self::plain(t!("Dropped every board.")),
            StudioMessage::DroppedShown { hidden } => Self::plain(t!(
                "Dropped the boards that were shown, and kept {count} board that the filter hides."
                    | "Dropped the boards that were shown, and kept {count} boards that the filter hides.",
                hidden
            )),
            StudioMessage::Undone(Act::Drop | Act::Replace | Act::Delete) => {
                Self::plain(t!("Brought back."))
            }
            StudioMessage::Undone(Act::Sort | Act::Move) => {
                Self::plain(t!("The order is as it was."))
            }
            StudioMessage::Measuring(count) => Self::plain(t!(
                "Grading {count} older board…" | "Grading {count} older boards…",
                count
            )),
            StudioMessage::Moved(place) => Self::plain(t!("Moved to place {place}.", place)),
            StudioMessage::NoSuchPlace(last) => {
                Self::problem(t!("This set has places 1 to {last}.", last))
            }
            StudioMessage::Replacing => Self::plain(t!("Making another of its grade…")),
            StudioMessage::Replaced(place) => Self::plain(t!("Replaced board {place}.", place)),
            StudioMessage::NotReplaced => Self::problem(t!(
                "Nothing was replaced: that board has left the set, or the set has the new one already."
            )),
            StudioMessage::SetOpened(name) => Self::plain(t!("This is “{name}”.", name)),
            StudioMessage::SetBegun => {
                Self::plain(t!("This is a new set. The others are kept in the list."))
            }
            StudioMessage::SetDeleted => Self::plain(t!(
                "Deleted. It can be brought back for {count} day."
                    | "Deleted. It can be brought back for {count} days.",
                DAYS_TO_UNDO_DELETING
            )),
            StudioMessage::WhereToOpen(name, boards, here) => Self::plain(t!(
                "“{name}” has {count} board, and this set has {here}. Where should they go?"
                    | "“{name}” has {count} boards, and this set has {here}. Where should they go?",
                boards,
                name,
                here
            )),
            StudioMessage::SetReplaced(count) => Self::plain(t!(
                "The set is now the pack’s {count} board."
                    | "The set is now the pack’s {count} boards.",
                count
            )),
            StudioMessage::Exporting => Self::plain(t!("Writing the file…")),
            StudioMessage::FileSaved(file) => Self::plain(t!("Saved as {file}.", file)),
            StudioMessage::Sorted => Self::plain(t!("Sorted.")),
            StudioMessage::NoBoards => Self::problem(t!("There are no such boards in the set.")),
            StudioMessage::SetNotSaved => Self::problem(t!(
                "Storage is full or turned off, so the set may not survive a reload. Save it as a file."
            )),
            StudioMessage::Unreadable(count) => Self::problem(t!(
                "This release cannot read {count} stored board, kept untouched."
                    | "This release cannot read {count} stored boards, kept untouched.",
                count
            )),
            StudioMessage::VerifyingFile => Self::plain(t!("Verifying the file…")),
            StudioMessage::FileVerified { failed: 0 } => Self::plain(t!("Every puzzle verified.")),
            StudioMessage::FileVerified { failed } => Self::problem(t!(
                "{count} puzzle failed, as listed under Pack."
                    | "{count} puzzles failed, as listed under Pack.",
                failed
            )),
            StudioMessage::Saved { count, file } => Self::plain(t!(
                "Saved {count} board as {file}." | "Saved {count} boards as {file}.",
                count,
                file
            )),
            StudioMessage::PackShared(count) => Self::plain(t!(
                "Verified and stored {count} board. Your link is ready."
                    | "Verified and stored {count} boards. Your link is ready.",
                count
            )),
            StudioMessage::PackNotShared(cause) => Self::problem(sentences(&[
                &Self::from(StudioMessage::Refused(cause)).text,
                t!("You can still save the pack as a file."),
            ])),
            StudioMessage::PackChanged => {
                Self::problem(t!("The set changed while it was being shared; share it again."))
            }
            StudioMessage::LayingOutSheets => Self::plain(t!("Laying out the sheets…")),
            StudioMessage::CutOff(count) => Self::problem(t!(
                "The smaller grid has no room for {count} piece. Undo takes that back."
                    | "The smaller grid has no room for {count} pieces. Undo takes that back.",
                count
            )),
            StudioMessage::Sample(puzzle, dealt) => Self::plain(t!(
                "It can be won. This deal: {traits}.",
                traits = with_commas([grade(&dealt.report), traits(puzzle, dealt)])
            )),
            StudioMessage::Draft(fault) => Self::problem(fault_words(fault)),
            StudioMessage::DraftName(Draft::Sketch(sketch)) => {
                let count = sketch.spots.len();
                let size = if sketch.is_layout() {
                    tile_count(count)
                } else {
                    t!("{count} cell" | "{count} cells", count)
                };
                Self::plain(with_commas([StudioMessage::sketch_name(sketch).into(), size]))
            }
            StudioMessage::DraftName(Draft::Board(draft)) => {
                let board =
                    format!("{} {}×{}", Game::of(draft.game).title, draft.size[1], draft.size[0]);
                Self::plain(with_commas([board, piece_count(draft.pieces.len())]))
            }
            StudioMessage::DraftNotSaved => {
                Self::problem(t!("Storage is full or turned off, so a draft is not saved."))
            }
            StudioMessage::Solving => Self::plain(t!("Solving…")),
            StudioMessage::Solvable(puzzle, report) => {
                let ways = shortest_solutions(report)
                    .map(|solutions| t!("It has {solutions}.", solutions));
                let figures = t!(
                    "Solvable. {figure}. {grade}.",
                    figure = headline(puzzle, report),
                    grade = grade(report)
                );
                Self::plain(sentences(&[&figures, &ways.unwrap_or_default()]))
            }
            StudioMessage::Unsolvable(cause) => Self::plain(reason_of_dials(
                t!("No solution was found."),
                cause.trim_start_matches("this JSON is not a board: "),
            )),
            StudioMessage::OnlySolvable => {
                Self::problem(t!("Only a board with a verified solution can be kept."))
            }
        }
    }
}

fn fault_words(fault: Fault) -> String {
    match fault {
        Fault::DoesNotFit => {
            t!("That piece does not fit there; it reaches right and down from the cell.").into()
        }
        Fault::NoTileLeft => t!("Every tile is placed, and one cell stays blank.").into(),
        Fault::TileMissing(tile) => t!("Tap the place of tile {tile}.", tile),
        Fault::HeroMissing => t!("Place the hero.").into(),
        Fault::ArrowMissing => t!("Place an arrow.").into(),
        Fault::NothingDrawn => t!("Nothing is drawn yet.").into(),
        Fault::OddTiles(count) => {
            t!(
                "{count} tile cannot be paired; add one or take one away."
                    | "{count} tiles cannot be paired; add one or take one away.",
                count
            )
        }
    }
}

impl Act {
    pub fn undo_label(self) -> &'static str {
        match self {
            Self::Drop => t!("Undo drop"),
            Self::Sort => t!("Undo sort"),
            Self::Move => t!("Undo move"),
            Self::Replace => t!("Undo replace"),
            Self::Delete => t!("Undo delete"),
        }
    }
}

impl StudioMessage<'_> {
    /// A set's name, or what stands in for an empty one.
    pub fn set_name(name: &str) -> &str {
        Some(name.trim()).filter(|it| !it.is_empty()).unwrap_or(t!("My pack"))
    }

    pub fn listed_set(set: &Listed) -> String {
        let state = if set.is_deleted { t!("deleted").into() } else { board_count(set.boards) };
        format!("{} ({state})", Self::set_name(&set.name))
    }

    pub fn campaign_name(game: &Game) -> String {
        t!("{game} campaign", game = game.title)
    }

    pub fn sketch_name(sketch: &Sketch) -> &str {
        let unnamed = if sketch.is_layout() { t!("My layout") } else { t!("My shape") };
        Some(sketch.name.trim()).filter(|it| !it.is_empty()).unwrap_or(unnamed)
    }

    /// What the plot of grades shows.
    pub fn curve(grades: &[Option<u32>]) -> String {
        let known = || grades.iter().flatten();
        match (known().min(), known().max(), dips(grades)) {
            (Some(least), Some(most), _) if least == most => t!("All of grade {least}", least),
            (Some(least), Some(most), 0) => {
                t!("Grades {least} to {most}, rising all the way", least, most)
            }
            (Some(least), Some(most), dips) => {
                t!(
                    "Grades {least} to {most}, with {count} dip on the way"
                        | "Grades {least} to {most}, with {count} dips on the way",
                    dips,
                    least,
                    most
                )
            }
            _ => t!("No grades yet").into(),
        }
    }
}
