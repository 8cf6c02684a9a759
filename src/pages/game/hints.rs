//! What the solver does for the player: hints, solutions, par, and ways out of a dead end.

use leptos::prelude::*;
use unshuffle_engine::{Board, Move, Play, Puzzle};
use unshuffle_protocol::{Advice, Position, request};

use super::current::CurrentGame;
use super::jobs::Jobs;
use super::replays::Replays;
use crate::browser::{self, worker};
use crate::model::attempt::{Action, DeadEnd};
use crate::model::messages::{HintClaim, Message, Waiting};
use crate::model::plan::{Par, Plan};
use crate::ui::boards::focus_hint;
use crate::ui::replay::Replay;
use crate::ui::scoped::Scoped;
use crate::ui::spawn;

#[derive(Clone, Copy)]
pub struct Hints {
    game: CurrentGame,
    jobs: Jobs,
    pub plan: Scoped<Plan>,
}

impl Hints {
    pub fn new(game: CurrentGame, jobs: Jobs) -> Self {
        let hints = Self { game, jobs, plan: Scoped::new(game.puzzle_scope, None) };
        let mut par_sought_in = None;
        Effect::new(move || {
            let scope = game.puzzle_scope.get();
            if par_sought_in != Some(scope) && hints.needs_par() {
                par_sought_in = Some(scope);
                hints.seek_par(scope, Play::new(game.puzzle.get()));
            }
        });
        hints
    }

    pub fn hint(self) {
        self.with_solution(move |play, moves, is_shortest| {
            let claim = HintClaim::Wins { moves: moves.len(), is_shortest };
            self.point_out(play.board(), moves[0], claim);
        });
    }

    fn point_out(self, board: &Board, step: Move, claim: HintClaim) {
        self.game.act(Action::Hint(step));
        self.game.tell(match step {
            Move::Tiles(blank_goes) if !self.game.is_classic() => {
                let arrows_move_tiles = self.game.arrows_move_tiles();
                Message::TileHint { board, blank_goes, claim, arrows_move_tiles }
            }
            _ => Message::Hint(board, step, claim, self.game.preferences.tile_set()),
        });
        focus_hint();
    }

    pub fn show_solution(self, replays: Replays) {
        self.with_solution(move |play, moves, is_shortest| {
            let replay = Replay::found(play, moves, is_shortest);
            let caption = replay.caption.clone();
            replays.watch(replay);
            self.game.tell(caption);
        });
    }

    /// Calls `then` with the game and moves that win it, searching only if it must.
    fn with_solution(self, then: impl Fn(&Play, &[Move], bool) + 'static) {
        let Some(play) = self.open_game() else { return };
        let is_followed = |plan: &Plan| plan.rest(play.board()).is_some();
        // Where every solution is as short as any other, the deal's own will do.
        if play.board().moves_left().is_some()
            && !self.plan.get().is_some_and(|it| is_followed(&it))
        {
            self.plan.set(Plan::new(play.puzzle(), true));
        }
        let request = request::Solve(Position::of(&play));
        let follow_plan = move || {
            let plan = self.plan.get()?;
            then(&play, plan.rest(play.board())?, plan.is_shortest);
            Some(())
        };
        if follow_plan().is_some() {
            return;
        }
        self.jobs.ask(Waiting::Search, request, move |advice| match advice {
            Advice::Solved(dealt) => {
                if let Some(plan) = Plan::from_worker(&dealt) {
                    self.plan.set(plan);
                    follow_plan();
                }
            }
            Advice::Guess(steps) => {
                let play = self.game.play();
                let guessed = Play::restore(play.puzzle().clone(), &steps).ok();
                if let Some(Some(step)) = guessed.and_then(|it| it.steps().last()) {
                    self.point_out(play.board(), step, HintClaim::Guess);
                }
            }
            Advice::Lost => self.game.act(Action::ProveDeadEnd(DeadEnd::Lost)),
        });
    }

    pub fn shuffle(self) {
        let Some(play) = self.open_game() else { return };
        let request =
            request::Shuffle { position: Position::of(&play), seed: browser::random_seed() };
        self.jobs.ask(Waiting::Shuffle, request, move |dealt| {
            let Some(dealt) = dealt else {
                return self.game.act(Action::ProveDeadEnd(DeadEnd::Hopeless));
            };
            if let Ok(dealt) = Puzzle::from_code(&dealt.code) {
                self.plan.set(Plan::new(&dealt, true));
                self.game.act(Action::Shuffle(dealt.board().clone()));
                browser::focus("board");
            }
        });
    }

    pub fn rewind(self) {
        let request = request::Rewind(Position::of(&self.game.play()));
        self.jobs.ask(Waiting::Search, request, move |steps| {
            self.game.act(Action::Rewind(steps));
            browser::focus("board");
        });
    }

    /// Says so if there is nothing left to help with.
    fn open_game(self) -> Option<Play> {
        let play = self.game.play();
        if play.is_won() {
            self.game.status.say(Message::AlreadyWon);
            return None;
        }
        Some(play)
    }

    /// Whether par is only claimed, or unknown at a win.
    fn needs_par(self) -> bool {
        let has_par = self.game.puzzle.read().board().moves_left().is_none();
        let is_wanted = match self.game.par() {
            Par::Claimed(_) => true,
            Par::Unknown => self.game.is_won.get(),
            Par::Proven(_) | Par::BestKnown(_) => false,
        };
        self.game.is_live.get() && has_par && is_wanted
    }

    /// `start` is the puzzle of this scope, with no move made.
    fn seek_par(self, scope: u32, start: Play) {
        let reply = worker::ask(request::FindPar(Position::of(&start)));
        spawn(async move {
            let Ok(dealt) = reply.await else { return };
            if self.game.puzzle_scope.get() != scope {
                return;
            }
            if let (None, Some(plan)) = (self.plan.get(), Plan::from_worker(&dealt)) {
                self.plan.set(plan);
            }
            if let proven @ Par::Proven(_) = Par::of(&dealt.report) {
                self.game.learn_par(proven);
            }
        });
    }
}
