//! What the solver tells the player: hints, solutions and par.

use leptos::prelude::*;
use unshuffle_engine::{Board, Move, Play, Puzzle};
use unshuffle_worker::{Dealt, Job, Position, Reply};

use super::Table;
use super::rescue::DeadEnd;
use crate::boards::focus_hint;
use crate::browser;
use crate::replay::{Replay, positions};
use crate::status::{Par, Status};
use crate::words::counted;

/// A solution that hints keep to for as long as the player does, so that they always reach a win.
#[derive(Clone)]
pub struct Plan {
    positions: Vec<Board>,
    moves: Vec<Move>,
    is_shortest: bool,
}

impl Plan {
    pub fn new(solved: &Puzzle, is_shortest: bool) -> Self {
        let moves = solved.solution().to_vec();
        Self { positions: positions(solved.board(), &moves), moves, is_shortest }
    }

    fn from_worker(Dealt { code, report, .. }: &Dealt) -> Option<Self> {
        Some(Self::new(&Puzzle::from_code(code).ok()?, report.par_proven))
    }

    /// The moves left from `board`, if it lies on the way.
    fn rest(&self, board: &Board) -> Option<&[Move]> {
        Some(&self.moves[self.positions.iter().rposition(|position| position == board)?..])
    }
}

impl Table {
    pub(super) fn hint(self) {
        self.with_solution(move |board, moves, is_shortest| {
            let left = counted(moves.len(), "move");
            let claim = match (board.moves_left(), is_shortest) {
                (Some(_), _) => "It leads to a win.".into(),
                (_, true) => format!("{left} to go, proven shortest."),
                (_, false) => format!("{left} to go, not proven shortest."),
            };
            self.point_out(moves[0], &claim);
        });
    }

    fn point_out(self, step: Move, claim: &str) {
        let words = self.play.with_untracked(|play| play.board().describe(&[step]).concat());
        self.say(Status::plain(format!("Hint: {words}. {claim}")));
        if self.hinted.get_untracked().is_none() {
            self.tally.write().hints += 1;
            self.save();
        }
        self.hinted.set(Some(step));
        self.selection.set(None);
        self.lens.zoom(0.0);
        focus_hint();
    }

    pub(super) fn show_solution(self) {
        self.with_solution(move |board, moves, is_shortest| {
            let replay = Replay::found(board, moves, is_shortest);
            self.say(Status::plain(&replay.caption));
            self.watch(replay);
        });
    }

    /// Calls `then` with the current board and moves that win it, searching only if it must.
    fn with_solution(self, then: impl Fn(&Board, &[Move], bool) + 'static) {
        let play = self.play.get_untracked();
        if play.is_won() {
            return self.say(Status::plain("It is solved already."));
        }
        let (job, puzzle) = (Job::Solve(self.position()), play.puzzle().clone());
        // Where every solution is as short as any other, the deal's own will do.
        if puzzle.board().moves_left().is_some() {
            let is_followed = |plan: &Plan| plan.rest(play.board()).is_some();
            self.plan.update_value(|plan| {
                *plan = plan.take().filter(is_followed).or_else(|| Some(Plan::new(&puzzle, true)))
            });
        }
        let follow_plan = move || {
            let plan = self.plan.get_value()?;
            then(play.board(), plan.rest(play.board())?, plan.is_shortest);
            Some(())
        };
        if follow_plan().is_some() {
            return;
        }
        self.work(self.await_answer("Searching…", true), &job, move |reply| match reply {
            Reply::Dealt(dealt) => {
                self.plan.set_value(Plan::from_worker(&dealt));
                follow_plan();
            }
            Reply::Guess(steps) => {
                if let Some(Some(step)) =
                    Play::restore(puzzle.clone(), &steps).ok().and_then(|it| it.steps().last())
                {
                    self.point_out(step, "The search ran out, so this merely frees the most.");
                }
            }
            Reply::Lost => {
                self.dead_end.set(Some(DeadEnd::Lost));
                self.say(Status::problem("this position is proved lost"));
            }
            other => self.say(Status::problem(other.failure())),
        });
    }

    /// Has the worker find par, if it is only claimed, or unknown at a win.
    pub(super) fn prove_par(self) {
        let is_won = self.play.with_untracked(|play| play.is_won());
        match self.par.get_untracked() {
            _ if self.puzzle.get_untracked().board().moves_left().is_some() => return,
            Par::Claimed(_) => {}
            Par::Unknown if is_won => {}
            _ => return,
        }
        if std::mem::replace(&mut *self.sought_par.write_value(), true) {
            return;
        }
        let code = self.code.get_untracked();
        let job = Job::Solve(Position { code: code.clone(), steps: String::new() });
        browser::worker::result(&job, move |reply| {
            let Reply::Dealt(dealt) = reply else { return };
            if !self.holds(&code) {
                return;
            }
            self.plan
                .update_value(|plan| *plan = plan.take().or_else(|| Plan::from_worker(&dealt)));
            let before = self.win_status();
            if let Some(par) = dealt.report.par.filter(|_| dealt.report.par_proven) {
                self.par.set(Par::Proven(par));
            }
            if self.status.get_untracked() == before {
                self.say(self.win_status());
            }
        });
    }
}
