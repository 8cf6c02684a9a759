//! What the solver does for the player: hints, solutions, par, and ways out of a dead end.

use leptos::prelude::*;
use unshuffle_engine::{Board, Hint, Move, Play, Puzzle};
use unshuffle_protocol::{Advice, Position, request};

use super::current::CurrentGame;
use super::jobs::Jobs;
use super::replays::Replays;
use crate::browser::{self, clock, worker};
use crate::model::attempt::{Action, DeadEnd};
use crate::model::courses::Skill;
use crate::model::messages::{HintClaim, Message, Waiting, ideas};
use crate::model::plan::{KnownWay, Par};
use crate::storage::settings::Setting;
use crate::storage::{keeper, learning};
use crate::ui::boards::focus_hint;
use crate::ui::replay::Replay;
use crate::ui::scoped::Scoped;
use crate::ui::spawn;

/// On up to 3×3 tiles the shortest way is short enough to learn from.
const SMALL_BOARD_CELLS: usize = 9;

#[derive(Clone, Copy)]
pub struct Hints {
    game: CurrentGame,
    jobs: Jobs,
    pub way: Scoped<KnownWay>,
    /// A lesson on what the player has often asked about.
    pub offer: Scoped<Skill>,
}

pub fn provide_hints(game: CurrentGame, jobs: Jobs) -> Hints {
    let hints = Hints::new(game, jobs);
    provide_context(hints);
    hints
}

pub fn use_hints() -> Hints {
    expect_context()
}

impl Hints {
    fn new(game: CurrentGame, jobs: Jobs) -> Self {
        let (way, offer) =
            (Scoped::new(game.puzzle_scope, None), Scoped::new(game.puzzle_scope, None));
        let hints = Self { game, jobs, way, offer };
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
        self.jobs.forget_a_search();
        let board = self.game.board.get();
        if let Board::Tiles(tiles) = &board
            && self.goes_row_by_row()
            && let Some(hint) = tiles.method_hint()
        {
            return self.give(&board, hint, HintClaim::Method);
        }
        self.with_a_way(move |play, KnownWay { plan, is_shortest }, moves| {
            let claim = HintClaim::Wins { moves: moves.len(), is_shortest: *is_shortest };
            if let Some(hint) = plan.hint(play.board(), self.game.with(|it| it.tried)) {
                self.give(play.board(), hint, claim);
            }
        });
    }

    fn method_setting(self) -> Setting {
        let (width, height) = self.game.puzzle.read().board().size();
        if width * height > SMALL_BOARD_CELLS {
            Setting::MethodOnLarge
        } else {
            Setting::MethodOnSmall
        }
    }

    /// Whether hints for tiles follow the method that people use.
    pub fn goes_row_by_row(self) -> bool {
        self.game.preferences.is_on(self.method_setting())
    }

    /// Goes from the method to the shortest way or back, and hints by that.
    pub fn change_the_way(self) {
        self.game.preferences.choose(self.method_setting(), !self.goes_row_by_row());
        self.hint();
    }

    fn give(self, board: &Board, hint: Hint, claim: HintClaim) {
        let was_helped = self.game.with(|attempt| attempt.help.clone());
        self.game.act(Action::Hint(hint.clone()));
        if self.game.with(|attempt| attempt.help != was_helped)
            && let Some(skill) = hint.idea.as_ref().and_then(|idea| Skill::behind(board, idea))
            && keeper::change(|memory| learning::note_hint(memory, skill, clock::now().millis))
        {
            self.offer.set(skill);
        }
        match self.game.with(|attempt| attempt.hinted) {
            Some(step) => self.point_out(board, step, claim),
            None => self.game.tell(ideas::hint(board, &hint, self.game.preferences.tile_set())),
        }
    }

    fn point_out(self, board: &Board, step: Move, claim: HintClaim) {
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
        self.with_a_way(move |play, way, moves| {
            let replay = Replay::found(play, moves, way.is_shortest);
            let caption = replay.caption.clone();
            replays.watch(replay);
            self.game.tell(caption);
        });
    }

    /// Calls `then` with the game, a way that it lies on, and the rest of that way. It searches only if it must.
    fn with_a_way(self, then: impl Fn(&Play, &KnownWay, &[Move]) + 'static) {
        let Some(play) = self.open_game() else { return };
        let follow = move |way: Option<KnownWay>| {
            let (way, play) = (way?, self.game.play());
            let rest = way.plan.rest(play.board())?;
            then(&play, &way, &rest);
            self.way.set(way);
            Some(())
        };
        // Where every solution is as short as any other, the deal's own will do.
        let of_the_deal = || play.board().moves_left().map(|_| KnownWay::new(play.puzzle(), true));
        if follow(self.way.get()).or_else(|| follow(of_the_deal())).is_some() {
            return;
        }
        let request = request::Solve(Position::of(&play));
        self.jobs.ask(Waiting::Search, request, move |advice| match advice {
            Advice::Solved(dealt) => _ = follow(KnownWay::from_worker(&dealt)),
            Advice::Guess(steps) => {
                let play = self.game.play();
                let guessed = Play::restore(play.puzzle().clone(), &steps).ok();
                if let Some(Some(step)) = guessed.and_then(|it| it.steps().last()) {
                    self.give(play.board(), step.into(), HintClaim::Guess);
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
                self.way.set(KnownWay::new(&dealt, true));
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
            if let (None, Some(way)) = (self.way.get(), KnownWay::from_worker(&dealt)) {
                self.way.set(way);
            }
            if let proven @ Par::Proven(_) = Par::of(&dealt.report) {
                self.game.learn_par(proven);
            }
        });
    }
}
