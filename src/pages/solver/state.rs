//! The puzzle on a solver's page, and the search that follows each change of it.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_engine::tiles::Goal;
use unshuffle_engine::{Board, GameKind, Move, Puzzle};
use unshuffle_protocol::request::{CheckBoard, SlideTo};

use crate::browser::history;
use crate::browser::worker::{self, MAIN, WorkerError};
use crate::model::json;
use crate::model::messages::{SolverMessage, Status};
use crate::model::route::Fields;
use crate::model::solver::{OwnPuzzle, Solution, Standing};
use crate::ui::status_line::provide_status;
use crate::ui::{on_mount, spawn};

#[derive(Clone, Copy)]
pub struct Solving {
    pub game: GameKind,
    pub puzzle: RwSignal<OwnPuzzle>,
    /// What Undo brings back, the latest last.
    earlier: RwSignal<Vec<OwnPuzzle>>,
    pub standing: Memo<Standing>,
    pub solution: RwSignal<Option<Solution>>,
    /// The moves that have been followed; none while the board is being entered.
    pub step: RwSignal<Option<usize>>,
    /// Whether tiles are followed row by row, and not by the shortest way.
    pub by_the_method: RwSignal<bool>,
    /// What there is to say of the last text that was read.
    pub remark: RwSignal<Status>,
}

/// What the page's entry in the history keeps, through a reload and a visit to the game.
#[derive(Serialize, Deserialize)]
struct Kept {
    format: u32,
    puzzle: OwnPuzzle,
    step: Option<usize>,
    #[serde(default)]
    by_the_method: bool,
}

pub fn provide_solving(game: GameKind, query: &str) -> Solving {
    let puzzle = RwSignal::new(OwnPuzzle::empty(game));
    let standing = Memo::new(move |_| puzzle.read().standing());
    let status = provide_status(SolverMessage::Standing(&standing.get_untracked()).into());
    let solving = Solving {
        game,
        puzzle,
        earlier: RwSignal::default(),
        standing,
        solution: RwSignal::new(None),
        step: RwSignal::new(None),
        by_the_method: RwSignal::new(false),
        remark: RwSignal::default(),
    };
    provide_context(solving);

    let linked = Fields::parse(Some(query)).get("board").map(str::to_owned);
    on_mount(move || match history::note().and_then(|note| json::read::<Kept>(&note).ok()) {
        Some(kept) => {
            puzzle.set(kept.puzzle);
            solving.step.set(kept.step);
            solving.by_the_method.set(kept.by_the_method);
        }
        None => linked.iter().for_each(|text| solving.read(text)),
    });
    Effect::watch(
        move || Kept {
            format: 1,
            puzzle: puzzle.get(),
            step: solving.step.get(),
            by_the_method: solving.by_the_method.get(),
        },
        |kept, _, _| history::set_note(serde_json::to_string(kept).ok().as_deref()),
        true,
    );
    Effect::new(move || {
        MAIN.cancel();
        solving.solution.set(None);
        let now = standing.get();
        status.say(SolverMessage::Standing(&now));
        let Standing::Open(board, goal) = now.clone() else { return };
        spawn(async move {
            match search(*board, goal).await {
                // The reply was on its way when the board changed.
                _ if standing.get() != now => {}
                Ok(found) => {
                    status.say(SolverMessage::Found(&found));
                    solving.solution.set(Some(found));
                }
                Err(WorkerError::Failed(reason)) => status.say(SolverMessage::NotFound(&reason)),
                Err(WorkerError::Cancelled) => {}
            }
        });
    });
    solving
}

pub fn use_solving() -> Solving {
    expect_context()
}

async fn search(start: Board, goal: Option<Goal>) -> Result<Solution, WorkerError> {
    let json = serde_json::json!(start).to_string();
    if let Some(goal) = goal {
        let slides = worker::ask(SlideTo { json, goal: goal.to_string() }).await?;
        let moves = slides.ways.into_iter().map(Move::Tiles).collect();
        return Ok(Solution { start, moves, is_shortest: slides.is_shortest, code: None });
    }
    let dealt = worker::ask(CheckBoard { game: start.game(), json }).await?;
    let puzzle =
        Puzzle::from_code(&dealt.code).map_err(|error| WorkerError::Failed(error.to_string()))?;
    let (start, moves) = (puzzle.board().clone(), puzzle.solution().to_vec());
    Ok(Solution { start, moves, is_shortest: dealt.report.par_proven, code: Some(dealt.code) })
}

impl Solving {
    pub fn change(self, change: impl FnOnce(&mut OwnPuzzle)) {
        self.earlier.write().push(self.puzzle.get());
        self.puzzle.update(change);
        self.step.set(None);
        self.remark.set(Status::default());
    }

    pub fn can_undo(self) -> bool {
        !self.earlier.read().is_empty()
    }

    pub fn undo(self) {
        let earlier = self.earlier.write().pop();
        earlier.into_iter().for_each(|earlier| self.puzzle.set(earlier));
    }

    pub fn read(self, text: &str) {
        let remark = match OwnPuzzle::read(self.game, text) {
            Ok((read, notes)) => {
                self.change(|puzzle| *puzzle = read);
                SolverMessage::Read(&notes).into()
            }
            Err(error) => SolverMessage::Unread(&error.to_string()).into(),
        };
        self.remark.set(remark);
    }
}
