//! What the solver does for the player: hints, solutions, par, and ways out of a dead end.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::{Board, Move, Play, Puzzle};
use unshuffle_worker::{Job, Position, Reply};

use super::current::CurrentGame;
use super::jobs::Jobs;
use super::replay_card::ReplayCard;
use crate::browser::{self, worker};
use crate::model::attempt::{Action, DeadEnd};
use crate::model::messages::{HintClaim, Message, SiteMessage, Waiting};
use crate::model::plan::{Par, Plan};
use crate::ui::boards::focus_hint;
use crate::ui::effect;
use crate::ui::replay::Replay;
use crate::ui::scoped::Scoped;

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
        effect(move || {
            let scope = Some(game.puzzle_scope.get());
            if par_sought_in != scope && hints.needs_par() {
                par_sought_in = scope;
                hints.seek_par();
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
                let arrows_move_tiles = untrack(|| self.game.arrows_move_tiles());
                Message::TileHint { board, blank_goes, claim, arrows_move_tiles }
            }
            _ => Message::Hint(board, step, claim),
        });
        focus_hint();
    }

    pub fn show_solution(self, card: ReplayCard) {
        self.with_solution(move |play, moves, is_shortest| {
            let replay = Replay::found(play, moves, is_shortest);
            let caption = replay.caption.clone();
            card.watch(replay);
            self.game.tell(caption);
        });
    }

    /// Calls `then` with the game and moves that win it, searching only if it must.
    fn with_solution(self, then: impl Fn(&Play, &[Move], bool) + 'static) {
        let Some(play) = self.open_game() else { return };
        let is_followed = |plan: &Plan| plan.rest(play.board()).is_some();
        // Where every solution is as short as any other, the deal's own will do.
        if play.board().moves_left().is_some()
            && !self.plan.get_untracked().is_some_and(|it| is_followed(&it))
        {
            self.plan.set(Plan::new(play.puzzle(), true));
        }
        let job = Job::Solve(Position::of(&play));
        let follow_plan = move || {
            let plan = self.plan.get_untracked()?;
            then(&play, plan.rest(play.board())?, plan.is_shortest);
            Some(())
        };
        if follow_plan().is_some() {
            return;
        }
        self.jobs.run(self.jobs.begin(Waiting::Search), &job, move |reply| match reply {
            Reply::Dealt(dealt) => {
                if let Some(plan) = Plan::from_worker(&dealt) {
                    self.plan.set(plan);
                    follow_plan();
                }
            }
            Reply::Guess(steps) => {
                let play = self.game.play();
                let guessed = Play::restore(play.puzzle().clone(), &steps).ok();
                if let Some(Some(step)) = guessed.and_then(|it| it.steps().last()) {
                    self.point_out(play.board(), step, HintClaim::Guess);
                }
            }
            Reply::Lost => self.game.act(Action::ProveDeadEnd(DeadEnd::Lost)),
            other => self.game.status.say(SiteMessage::Failed(other.failure())),
        });
    }

    pub fn shuffle(self) {
        let Some(play) = self.open_game() else { return };
        let job = Job::Shuffle { position: Position::of(&play), seed: browser::random_seed() };
        self.jobs.run(self.jobs.begin(Waiting::Shuffle), &job, move |reply| match reply {
            Reply::Dealt(dealt) if let Ok(dealt) = Puzzle::from_code(&dealt.code) => {
                self.plan.set(Plan::new(&dealt, true));
                self.game.act(Action::Shuffle(dealt.board().clone()));
                browser::focus("board");
            }
            Reply::Lost => self.game.act(Action::ProveDeadEnd(DeadEnd::Hopeless)),
            other => self.game.status.say(SiteMessage::Failed(other.failure())),
        });
    }

    pub fn rewind(self) {
        let job = Job::Rewind(Position::of(&self.game.play()));
        self.jobs.run(self.jobs.begin(Waiting::Search), &job, move |reply| match reply {
            Reply::Rewind(steps) => {
                self.game.act(Action::Rewind(steps));
                browser::focus("board");
            }
            other => self.game.status.say(SiteMessage::Failed(other.failure())),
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
            Par::Proven(_) => false,
        };
        self.game.is_live.get() && has_par && is_wanted
    }

    fn seek_par(self) {
        let scope = self.game.puzzle_scope.get_untracked();
        let job = Job::Par(Position::of(&Play::new(self.game.puzzle.get_untracked())));
        spawn_local(async move {
            let Some(Reply::Dealt(dealt)) = worker::result(&job).await else { return };
            if self.game.puzzle_scope.get_untracked() != scope {
                return;
            }
            if let (None, Some(plan)) = (self.plan.get_untracked(), Plan::from_worker(&dealt)) {
                self.plan.set(plan);
            }
            if let proven @ Par::Proven(_) = Par::of(&dealt.report) {
                self.game.learn_par(proven);
            }
        });
    }
}
