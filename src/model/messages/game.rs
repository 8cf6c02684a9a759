//! What a game page says.

use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Board, Direction, Move, Play, Progress, Puzzle, Report, Verdict};
use unshuffle_words::t;

use super::pieces::{moves, refused, way};
use super::reasons::failure;
use super::words::{sentences, verdict_in_words};
use super::{Status, boards, results};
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
            Self::Waiting => t!("Checking…").into(),
            Self::Done(verdict) => verdict_in_words(verdict),
            Self::NeedsScripts => t!("Not checked: that needs scripts.").into(),
            Self::Failed(reason) => t!("Not checked. {reason}", reason = failure(reason)),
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
                let news = t!(
                    "Your game is back, {count} move in." | "Your game is back, {count} moves in.",
                    play.count()
                );
                return with_bare_plates(Self::plain(news), play.board());
            }
            Message::UndoBringsItBack => t!("Undo brings your game back.").into(),
            Message::ZoomedIn => {
                t!("This board is zoomed in. Drag to move about, and pinch to see it all.").into()
            }
            Message::NoMovesLeft => return Self::problem(t!("No moves left.")),
            Message::DeadEnd(DeadEnd::Lost) => {
                return Self::problem(t!("This position is proved lost."));
            }
            Message::DeadEnd(DeadEnd::Hopeless) => {
                return Self::problem(t!(
                    "No shuffle can help: these places cannot be emptied two at a time."
                ));
            }
            Message::Reset => t!("Reset. One move from the goal: can you see it?").into(),
            Message::Dealt { puzzle, report, is_fully_shuffled, is_offline } => {
                let built_here = t!("The server is out of reach, so your browser built it.");
                sentences(&[
                    &dealt(puzzle, report, is_fully_shuffled),
                    if is_offline { built_here } else { "" },
                ])
            }
            Message::Challenged(won, Some(name)) => t!(
                "{name}’s game, replayed and verified: {result}. Your turn!",
                name,
                result = results::proved(won)
            ),
            Message::Challenged(won, None) => t!(
                "A friend’s game, replayed and verified: {result}. Your turn!",
                result = results::proved(won)
            ),
            Message::Event { event, before, after, tile_set } => {
                return happened(event, before, after, tile_set);
            }
            Message::Won(attempt, par) => {
                return Self::plain(results::win(attempt, par)).briefly("");
            }
            Message::AlreadyWon => t!("It is solved already.").into(),
            Message::NeedsScripts => {
                return Self::problem(t!(
                    "Hints, shuffles and reviews need scripts, which have not loaded."
                ));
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
                let (gap_goes, tile_goes) = (way(blank_goes), way(blank_goes.opposite()));
                let (step, pointer) = match arrows_move_tiles {
                    true => (
                        t!("tile {tile} {way}", tile, way = tile_goes),
                        t!("Slide the glowing tile: it goes {way}.", way = tile_goes),
                    ),
                    false => (
                        t!("blank {way}, to tile {tile}", way = gap_goes, tile),
                        t!("Slide the glowing tile: the gap goes {way}.", way = gap_goes),
                    ),
                };
                return hint(board, &step, &pointer, claim);
            }
            Message::NoTileGoes(direction) => {
                return Self::problem(t!("No tile can slide {way}.", way = way(direction)));
            }
            Message::LivesLeft(0) => return Self::problem(t!("No lives are left.")),
            Message::LivesLeft(lives) => {
                t!("{count} life is left." | "{count} lives are left.", lives)
            }
            Message::Solution(source, length) => {
                return Self::plain(solution(source, length)).briefly("");
            }
            Message::Reviewed(summary) => return Self::plain(summary).briefly(""),
            Message::Cancelled => t!("Cancelled.").into(),
            Message::Verdict(verdict) => verdict_in_words(verdict),
            Message::Verified(here, server) => {
                let agreement = match server {
                    Some(verdict) if verdict == here => t!("Browser and server agree."),
                    Some(_) => t!("The server disagrees."),
                    None => t!("Checked in your browser only."),
                };
                sentences(&[&verdict_in_words(here), agreement])
            }
            Message::Shared => t!("Verified and stored. Your link is ready.").into(),
            Message::SharedWhole => {
                t!("No short link could be stored, so this longer one holds the puzzle itself.")
                    .into()
            }
            Message::PhotoKept => {
                t!("Your photo stays in this browser. Nothing is uploaded.").into()
            }
            Message::PhotoNotKept => {
                return Self::problem(t!(
                    "Storage is full or turned off, so this photo stays only while the page is open."
                ));
            }
            Message::PhotoUnreadable => {
                return Self::problem(t!(
                    "This browser cannot read that file as a picture; try a JPEG or PNG."
                ));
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
        Status::plain(lesson.line.text())
    } else if play.puzzle().picture() == Some(Picture::Photo) {
        Status::plain(t!("This was a photo puzzle. Photos are never shared, so it shows numbers."))
    } else if Plates::of(play.board()).is_some() {
        Status::plain(t!("Get the red block home, with every round plate covered."))
    } else {
        Status::plain(Game::of(play.board().game()).greeting.text())
    }
}

fn happened(event: &Event, before: &Play, after: &Play, tile_set: &str) -> Status {
    let winnable = t!("The board can be won from here.");
    let left = after.board().moves_left();
    let status = Status::plain(match event {
        Event::Moved(made) => match (&moves(before.board(), made, tile_set)[..], left) {
            ([], _) => String::new(),
            ([only], Some(left)) => t!("Cleared {piece}. {left} to go.", piece = only, left),
            ([only], None) => t!("Moved {step}.", step = only),
            ([first, rest @ ..], _) => {
                t!("Moved {step}, and {number} more.", step = first, number = rest.len())
            }
        },
        Event::Selected if left.is_some() => t!("Selected. Now choose its match.").into(),
        Event::Selected => t!("Selected. Drag it, or move it with the arrows.").into(),
        Event::Deselected if after.board().is_stuck() => {
            return Message::NoMovesLeft.into();
        }
        Event::Deselected => t!("Nothing is selected.").into(),
        Event::Undone => {
            t!("Undone. {count} move so far." | "Undone. {count} moves so far.", after.count())
        }
        Event::Redone => {
            t!("Redone. {count} move so far." | "Redone. {count} moves so far.", after.count())
        }
        Event::Restarted => t!("Back at the start.").into(),
        Event::Refused(refusal) => return refused(before.board(), refusal, tile_set),
        Event::DeadEnd(dead_end) => return Message::DeadEnd(*dead_end).into(),
        Event::Shuffled => sentences(&[t!("Shuffled."), winnable]),
        Event::Rewound(steps) => {
            sentences(&[&t!("Undid {count} move." | "Undid {count} moves.", *steps), winnable])
        }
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
    status.and(Status::problem(t!(
        "The red one is home, but you must still cover {count} bare plate."
            | "The red one is home, but you must still cover {count} bare plates.",
        bare
    )))
}

/// Says how a new puzzle was made.
fn dealt(puzzle: &Puzzle, report: &Report, is_fully_shuffled: bool) -> String {
    let length = puzzle.solution().len();
    if report.fallback {
        sentences(&[t!("Fallback used."), &boards::misses(report)])
    } else if puzzle.board().pairs_on_offer().is_some() {
        t!("New deal: {count} pair to match." | "New deal: {count} pairs to match.", length)
    } else if puzzle.board().moves_left().is_some() {
        t!("New puzzle: {count} piece to clear." | "New puzzle: {count} pieces to clear.", length)
    } else if let Some(par) = report.par {
        t!(
            "New puzzle. Its shortest solution is {count} move."
                | "New puzzle. Its shortest solution is {count} moves.",
            par
        )
    } else if is_fully_shuffled {
        t!("New puzzle, fully shuffled.").into()
    } else {
        t!(
            "New puzzle, shuffled by a {count}-step walk."
                | "New puzzle, shuffled by a {count}-step walk.",
            length
        )
    }
}

fn pointer(board: &Board) -> &'static str {
    match board {
        Board::Tiles(_) => t!("Slide the glowing tile."),
        Board::Blocks(_) => t!("Tap the glowing piece to follow the arrow."),
        Board::Clear(_) => t!("Tap the glowing piece."),
        Board::Mahjong(_) | Board::Connect(_) => t!("Match the glowing pair."),
    }
}

/// `step` is for those who cannot see the board, and `pointer` for those who can.
fn hint(board: &Board, step: &str, pointer: &str, claim: HintClaim) -> Status {
    let brief = match claim {
        HintClaim::Guess => sentences(&[pointer, t!("It is only a guess.")]),
        HintClaim::Wins { moves, is_shortest: true } if board.moves_left().is_none() => {
            sentences(&[pointer, &t!("{count} move to go." | "{count} moves to go.", moves)])
        }
        HintClaim::Wins { .. } | HintClaim::Method | HintClaim::Lesson => pointer.into(),
    };
    let claim = match claim {
        HintClaim::Guess => t!("The search ran out, so this merely frees the most.").into(),
        HintClaim::Lesson => t!("It leads to the goal.").into(),
        HintClaim::Method => t!("It goes row by row, which may take more moves.").into(),
        HintClaim::Wins { .. } if board.moves_left().is_some() => t!("It leads to a win.").into(),
        HintClaim::Wins { moves, is_shortest: true } => t!(
            "{count} move to go, proven shortest." | "{count} moves to go, proven shortest.",
            moves
        ),
        HintClaim::Wins { moves, .. } => t!(
            "{count} move to go, not proven shortest."
                | "{count} moves to go, not proven shortest.",
            moves
        ),
    };
    Status::plain(sentences(&[&t!("Hint: {step}.", step), &claim])).briefly(&brief)
}

fn solution(source: SolutionOf, length: usize) -> String {
    match source {
        SolutionOf::Construction => t!(
            "The way back that this board was built with: {count} step."
                | "The way back that this board was built with: {count} steps.",
            length
        ),
        SolutionOf::Friend => {
            t!("Your friend’s game: {count} move." | "Your friend’s game: {count} moves.", length)
        }
        SolutionOf::Search { is_shortest: None } => t!(
            "A solution from here: {count} move." | "A solution from here: {count} moves.",
            length
        ),
        SolutionOf::Search { is_shortest: Some(true) } => t!(
            "A shortest solution from here: {count} move."
                | "A shortest solution from here: {count} moves.",
            length
        ),
        SolutionOf::Search { .. } => t!(
            "A solution from here, not proven shortest: {count} move."
                | "A solution from here, not proven shortest: {count} moves.",
            length
        ),
    }
}

impl Waiting {
    pub fn words(self, progress: Option<Progress>) -> String {
        match (self, progress) {
            (Self::Review, Some(Progress::Attempt(step))) => t!("Reviewing move {step}…", step),
            (Self::Review, _) => t!("Reviewing your game…").into(),
            (_, Some(Progress::Attempt(attempt))) => {
                t!("Building a board: attempt {attempt}…", attempt)
            }
            (_, Some(Progress::Tables)) => t!("Preparing the solver…").into(),
            (_, Some(Progress::Searching { depth, states })) => {
                t!(
                    "Trying {count} move: {thousands} thousand positions…"
                        | "Trying {count} moves: {thousands} thousand positions…",
                    depth,
                    thousands = states / 1000
                )
            }
            (_, Some(_)) => t!("Shortening a solution…").into(),
            (Self::Deal | Self::NextDeal, None) => t!("Building a board…").into(),
            (Self::Search, None) => t!("Searching…").into(),
            (Self::Shuffle, None) => t!("Shuffling…").into(),
        }
    }
}
