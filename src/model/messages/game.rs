//! What a game page says.

use unshuffle_art::faces;
use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{
    Board, Direction, Move, Obstacle, Play, Progress, Puzzle, Refusal, Report, Verdict,
};

use super::words::{counted, moves, verdict_in_words};
use super::{Status, results};
use crate::model::attempt::{Attempt, DeadEnd, Event};
use crate::model::games::Game;
use crate::model::plan::Par;
use crate::model::plates::Plates;

pub enum Message<'a> {
    Greeting(&'a Attempt),
    Resumed(&'a Play),
    UndoBringsItBack,
    ZoomedIn,
    NoMovesLeft,
    DeadEnd(DeadEnd),
    Reset,
    Dealt {
        puzzle: &'a Puzzle,
        report: &'a Report,
        is_fully_shuffled: bool,
        is_offline: bool,
    },
    /// With the sender's name.
    Challenged(&'a Play, Option<&'a str>),

    /// What a step led to, with the game before and after it.
    Event {
        event: &'a Event,
        before: &'a Play,
        after: &'a Play,
        tile_set: &'a str,
    },
    Won(&'a Attempt, Par),
    AlreadyWon,
    NeedsScripts,
    /// With the player's tile set.
    Hint(&'a Board, Move, HintClaim, &'a str),
    /// The same for tiles, in the way that the player's arrow keys go.
    TileHint {
        board: &'a Board,
        blank_goes: Direction,
        claim: HintClaim,
        arrows_move_tiles: bool,
    },
    NoTileGoes(Direction),
    LivesLeft(u32),
    Solution(SolutionOf, usize),
    /// What a review has found.
    Reviewed(&'a str),
    Cancelled,

    Verdict(&'a Verdict),
    /// The browser's verdict, and the server's if it answered.
    Verified(&'a Verdict, Option<&'a Verdict>),
    Shared,
    SharedWhole,

    PhotoKept,
    PhotoNotKept,
    PhotoUnreadable,
}

/// What is known of the way that a hint begins.
#[derive(Clone, Copy)]
pub enum HintClaim {
    Wins {
        moves: usize,
        is_shortest: bool,
    },
    /// It is the way that people solve tiles.
    Method,
    /// It leads to the goal of a lesson.
    Lesson,
    /// The search gave up.
    Guess,
}

/// Where a solution that is shown came from.
#[derive(Clone, Copy)]
pub enum SolutionOf {
    Construction,
    Friend,
    /// A search from the current board. None where all solutions are equally long.
    Search {
        is_shortest: Option<bool>,
    },
}

/// What the player is waiting for.
#[derive(Clone, Copy, PartialEq)]
pub enum Waiting {
    Deal,
    /// A deal that the player did not ask for, and that a move calls off.
    NextDeal,
    Search,
    Shuffle,
    Review,
}

/// How one side's check of a proof stands.
#[derive(Clone)]
pub enum Check {
    Waiting,
    Done(Verdict),
    NeedsScripts,
    Failed(String),
}

impl Check {
    pub fn words(&self) -> String {
        match self {
            Self::Waiting => "Checking…".into(),
            Self::Done(verdict) => verdict_in_words(verdict),
            Self::NeedsScripts => "Not checked: that needs scripts.".into(),
            Self::Failed(reason) => format!("Not checked: {reason}."),
        }
    }
}

impl<'a> Message<'a> {
    /// The message of the last of an action's events.
    pub fn after(
        before: &'a Play,
        after: &'a Play,
        events: &'a [Event],
        tile_set: &'a str,
    ) -> Option<Self> {
        let is_silent = |event: &&Event| matches!(event, Event::Shown | Event::PictureChanged);
        let event = events.last().filter(|event| !is_silent(event))?;
        Some(Self::Event { event, before, after, tile_set })
    }
}

impl From<Message<'_>> for Status {
    fn from(message: Message<'_>) -> Self {
        Self::plain(match message {
            Message::Greeting(attempt) => return greeting(attempt),
            Message::Resumed(play) => {
                let news = format!("Your game is back, {} in.", counted(play.count(), "move"));
                return with_bare_plates(Self::plain(news), play.board());
            }
            Message::UndoBringsItBack => "Undo brings your game back.".into(),
            Message::ZoomedIn => {
                "This board is zoomed in. Drag to move about, and pinch to see it all.".into()
            }
            Message::NoMovesLeft => return Self::problem("no moves left"),
            Message::DeadEnd(DeadEnd::Lost) => {
                return Self::problem("this position is proved lost");
            }
            Message::DeadEnd(DeadEnd::Hopeless) => {
                return Self::problem(
                    "no shuffle can help: these places cannot be emptied two at a time",
                );
            }
            Message::Reset => "Reset. One move from the goal: can you see it?".into(),
            Message::Dealt { puzzle, report, is_fully_shuffled, is_offline } => {
                let built_here = " The server is out of reach, so your browser built it.";
                dealt(puzzle, report, is_fully_shuffled) + if is_offline { built_here } else { "" }
            }
            Message::Challenged(won, name) => format!(
                "{}’s game, replayed and verified: {}. Your turn!",
                name.unwrap_or("A friend"),
                results::proved(won)
            ),
            Message::Event { event, before, after, tile_set } => {
                return happened(event, before, after, tile_set);
            }
            Message::Won(attempt, par) => {
                return Self::plain(results::win(attempt, par)).briefly("");
            }
            Message::AlreadyWon => "It is solved already.".into(),
            Message::NeedsScripts => {
                return Self::problem(
                    "hints, shuffles and reviews need scripts, which have not loaded",
                );
            }
            Message::Hint(board, step, claim, tile_set) => {
                return hint(
                    board,
                    &moves(board, &[step], tile_set).concat(),
                    pointer(board),
                    claim,
                );
            }
            Message::TileHint { board, blank_goes, claim, arrows_move_tiles } => {
                let moved = board.apply(Move::Tiles(blank_goes));
                let tile = moved.map_or(0, |(_, moved)| moved.piece);
                let (gap_goes, tile_goes) = (blank_goes.word(), blank_goes.opposite().word());
                let (step, motion) = match arrows_move_tiles {
                    true => (format!("tile {tile} {tile_goes}"), format!("it goes {tile_goes}")),
                    false => (
                        format!("blank {gap_goes}, to tile {tile}"),
                        format!("the gap goes {gap_goes}"),
                    ),
                };
                return hint(board, &step, &format!("Slide the glowing tile: {motion}."), claim);
            }
            Message::NoTileGoes(way) => {
                return Self::problem(&format!("no tile can slide {}", way.word()));
            }
            Message::LivesLeft(0) => return Self::problem("no lives are left"),
            Message::LivesLeft(1) => "1 life is left.".into(),
            Message::LivesLeft(lives) => format!("{lives} lives are left."),
            Message::Solution(source, length) => {
                return Self::plain(solution(source, length)).briefly("");
            }
            Message::Reviewed(summary) => return Self::plain(summary).briefly(""),
            Message::Cancelled => "Cancelled.".into(),
            Message::Verdict(verdict) => verdict_in_words(verdict),
            Message::Verified(here, server) => {
                let agreement = match server {
                    Some(verdict) if verdict == here => "Browser and server agree.",
                    Some(_) => "The server disagrees.",
                    None => "Checked in your browser only.",
                };
                format!("{} {agreement}", verdict_in_words(here))
            }
            Message::Shared => "Verified and stored. Your link is ready.".into(),
            Message::SharedWhole => {
                "No short link could be stored, so this longer one holds the puzzle itself.".into()
            }
            Message::PhotoKept => "Your photo stays in this browser. Nothing is uploaded.".into(),
            Message::PhotoNotKept => {
                return Self::problem(
                    "storage is full or turned off, so this photo stays only while the page is open",
                );
            }
            Message::PhotoUnreadable => {
                return Self::problem(
                    "this browser cannot read that file as a picture; try a JPEG or PNG",
                );
            }
        })
    }
}

fn greeting(Attempt { play, setup, .. }: &Attempt) -> Status {
    if play.is_won() {
        Status::plain(results::win_by_replay(play)).briefly("")
    } else if play.board().is_stuck() {
        Message::NoMovesLeft.into()
    } else if let Some(lesson) = setup.lesson() {
        Status::plain(lesson.line)
    } else if play.puzzle().picture() == Some(Picture::Photo) {
        Status::plain("This was a photo puzzle. Photos are never shared, so it shows numbers.")
    } else if Plates::of(play.board()).is_some() {
        Status::plain("Get the red block home, with every round plate covered.")
    } else {
        Status::plain(Game::of(play.board().game()).greeting)
    }
}

fn happened(event: &Event, before: &Play, after: &Play, tile_set: &str) -> Status {
    const WINNABLE: &str = "The board can be won from here.";
    let left = after.board().moves_left();
    let status = Status::plain(match event {
        Event::Moved(made) => match (&moves(before.board(), made, tile_set)[..], left) {
            ([], _) => String::new(),
            ([only], Some(left)) => format!("Cleared {only}. {left} to go."),
            ([only], None) => format!("Moved {only}."),
            ([first, rest @ ..], _) => format!("Moved {first}, and {} more.", rest.len()),
        },
        Event::Selected if left.is_some() => "Selected. Now choose its match.".into(),
        Event::Selected => "Selected. Drag it, or move it with the arrows.".into(),
        Event::Deselected if after.board().is_stuck() => {
            return Message::NoMovesLeft.into();
        }
        Event::Deselected => "Nothing is selected.".into(),
        Event::Undone => format!("Undone. {} so far.", counted(after.count(), "move")),
        Event::Redone => format!("Redone. {} so far.", counted(after.count(), "move")),
        Event::Restarted => "Back at the start.".into(),
        Event::Refused(refusal) => return refused(refusal, tile_set),
        Event::DeadEnd(dead_end) => return Message::DeadEnd(*dead_end).into(),
        Event::Shuffled => format!("Shuffled. {WINNABLE}"),
        Event::Rewound(steps) => format!("Undid {}. {WINNABLE}", counted(*steps, "move")),
        Event::Stuck => return Message::NoMovesLeft.into(),
        Event::Won => results::win_by_replay(after),
        Event::OutOfLives => return Message::LivesLeft(0).into(),
        Event::Shown
        | Event::PictureChanged
        | Event::Helped
        | Event::LifeLost
        | Event::Pushed(_) => String::new(),
    });
    let is_plain_to_see = matches!(
        event,
        Event::Moved(_)
            | Event::Selected
            | Event::Deselected
            | Event::Undone
            | Event::Redone
            | Event::Won
    );
    with_bare_plates(if is_plain_to_see { status.briefly("") } else { status }, after.board())
}

/// Says why a board whose hero is home is not won.
fn with_bare_plates(status: Status, board: &Board) -> Status {
    let Some(Plates { bare, hold_up_the_win: true, .. }) = Plates::of(board) else { return status };
    let plates = counted(bare, "bare plate");
    status.and(Status::problem(&format!("the red one is home, but you must still cover {plates}")))
}

fn refused(refusal: &Refusal, tile_set: &str) -> Status {
    let name = |face| faces::name(tile_set, face);
    let status = Status::problem(&match *refusal {
        Refusal::NotFree { face, .. } => {
            refusal.to_string().replacen(&face.words(), &name(face), 1)
        }
        Refusal::NoMatch(one, other) => format!("{} does not match {}", name(one), name(other)),
        _ => refusal.to_string(),
    });
    match refusal {
        Refusal::Blocked { by: Obstacle::Edge, .. } => status.briefly("It is at the edge."),
        Refusal::Blocked { by: Obstacle::Wall, .. } => status.briefly("A wall is in its way."),
        Refusal::Blocked { .. } => status.briefly("The marked piece is in its way."),
        Refusal::NotFree { is_covered: true, .. } => status.briefly("The marked tile lies on it."),
        Refusal::NotFree { .. } => status.briefly("It is held on both long sides."),
        Refusal::NoWay { .. } => status.briefly("Something is in its way."),
        _ => status,
    }
}

/// Says how a new puzzle was made.
fn dealt(puzzle: &Puzzle, report: &Report, is_fully_shuffled: bool) -> String {
    let length = puzzle.solution().len();
    if let Some(reason) = &report.fallback_reason {
        format!("Fallback used. {reason}")
    } else if puzzle.board().pairs_on_offer().is_some() {
        format!("New deal: {} to match.", counted(length, "pair"))
    } else if puzzle.board().moves_left().is_some() {
        format!("New puzzle: {} to clear.", counted(length, "piece"))
    } else if let Some(par) = report.par {
        format!("New puzzle. Its shortest solution is {}.", counted(par as usize, "move"))
    } else if is_fully_shuffled {
        "New puzzle, fully shuffled.".into()
    } else {
        format!("New puzzle, shuffled by a {length}-step walk.")
    }
}

fn pointer(board: &Board) -> &'static str {
    match board {
        Board::Tiles(_) => "Slide the glowing tile.",
        Board::Blocks(_) => "Tap the glowing piece to follow the arrow.",
        Board::Clear(_) => "Tap the glowing piece.",
        Board::Mahjong(_) | Board::Connect(_) => "Match the glowing pair.",
    }
}

/// `step` is for those who cannot see the board, and `pointer` for those who can.
fn hint(board: &Board, step: &str, pointer: &str, claim: HintClaim) -> Status {
    let brief = match claim {
        HintClaim::Guess => format!("{pointer} It is only a guess."),
        HintClaim::Wins { moves, is_shortest: true } if board.moves_left().is_none() => {
            format!("{pointer} {} to go.", counted(moves, "move"))
        }
        HintClaim::Wins { .. } | HintClaim::Method | HintClaim::Lesson => pointer.into(),
    };
    let claim = match claim {
        HintClaim::Guess => "The search ran out, so this merely frees the most.".into(),
        HintClaim::Lesson => "It leads to the goal.".into(),
        HintClaim::Method => "It goes row by row, which may take more moves.".into(),
        HintClaim::Wins { .. } if board.moves_left().is_some() => "It leads to a win.".into(),
        HintClaim::Wins { moves, is_shortest } => {
            let doubt = if is_shortest { "" } else { "not " };
            format!("{} to go, {doubt}proven shortest.", counted(moves, "move"))
        }
    };
    Status::plain(format!("Hint: {step}. {claim}")).briefly(&brief)
}

fn solution(source: SolutionOf, length: usize) -> String {
    let (what, unit) = match source {
        SolutionOf::Construction => ("The way back that this board was built with", "step"),
        SolutionOf::Friend => ("Your friend’s game", "move"),
        SolutionOf::Search { is_shortest: None } => ("A solution from here", "move"),
        SolutionOf::Search { is_shortest: Some(true) } => ("A shortest solution from here", "move"),
        SolutionOf::Search { is_shortest: Some(false) } => {
            ("A solution from here, not proven shortest", "move")
        }
    };
    format!("{what}: {}.", counted(length, unit))
}

impl Waiting {
    pub fn words(self, progress: Option<Progress>) -> String {
        match (self, progress) {
            (Self::Review, Some(Progress::Attempt(step))) => format!("Reviewing move {step}…"),
            (Self::Review, _) => "Reviewing your game…".into(),
            (_, Some(Progress::Attempt(attempt))) => {
                format!("Building a board: attempt {attempt}…")
            }
            (_, Some(Progress::Tables)) => "Preparing the solver…".into(),
            (_, Some(Progress::Searching { depth, states })) => {
                format!("Trying {depth} moves: {} thousand positions…", states / 1000)
            }
            (_, Some(_)) => "Shortening a solution…".into(),
            (Self::Deal | Self::NextDeal, None) => "Building a board…".into(),
            (Self::Search, None) => "Searching…".into(),
            (Self::Shuffle, None) => "Shuffling…".into(),
        }
    }
}
