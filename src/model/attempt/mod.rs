//! One attempt at a puzzle, as a plain value. [`Attempt::act`] gives the next value and what
//! happened; messages, saving and results follow from those events.

mod action;
#[cfg(test)]
mod tests;

pub use action::{Action, Bump, DeadEnd, Event};
use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Board, Dial, Hint, Input, Move, Play, Pressed, Puzzle, Refusal};

use super::album;
use super::daily::DailyResult;
use super::day::Day;
use super::dials::{self, Dials};
use super::games::GamePage;
use super::hash::hash;
use super::help::{Help, HelpCount, HelpKind};
use super::layouts;
use super::levels::{self, Lesson};
use super::mode::{Challenge, Mode};
use super::pointing::{LastingAim, Pointing};
use super::route::Fields;
use super::score::Score;

/// Of each attempt at an arrow puzzle, for a player who wants them.
pub const LIVES: u32 = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Attempt {
    /// Tells it from the other attempts of this tab, and of others.
    pub id: u32,
    pub setup: Setup,
    pub play: Play,
    pub selection: Option<usize>,
    /// The hint that was given in this position.
    pub hint: Option<Hint>,
    /// Its move, once that is shown.
    pub hinted: Option<Move>,
    pub aim: LastingAim,
    /// The piece that was refused last.
    pub tried: Option<usize>,
    pub dead_end: Option<DeadEnd>,
    pub millis: u32,
    pub lives_lost: u32,
    pub bumps: u32,
    /// All other help with this puzzle since the day on which the attempt began, in other attempts too.
    pub help: Help,
    /// What the last action gave of that, be it for the second time.
    pub help_just_given: Help,
    /// Whether it began with someone else's moves. It then earns nothing.
    pub is_borrowed: bool,
    /// Whether the player has made a move in this daily on its own date, in any attempt.
    pub was_played_on_its_day: bool,
    pub win: Option<Win>,
}

/// What all attempts at a puzzle share: where and why it is played, and how it was made.
#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub page: GamePage,
    pub mode: Mode,
    /// The date of which it is the daily, whichever address it came by.
    pub daily: Option<Day>,
    /// They ask for another puzzle like this one.
    pub dials: Dials,
    /// Only where those dials and this seed are known to give this very puzzle.
    pub seed: Option<String>,
    /// The id of the player's photo on its tiles.
    pub photo: Option<String>,
    /// As it was measured when the puzzle was made. A code does not hold it.
    pub grade: Option<u32>,
    /// What its layout is called.
    pub name: Option<String>,
}

/// How things stood at the winning move. Nothing that happens later changes it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Win {
    pub help: HelpCount,
    /// Whether it counts toward a streak.
    pub on_the_day: bool,
}

impl Setup {
    /// For free play of a puzzle whose recipe is not known.
    pub fn free(page: GamePage, puzzle: &Puzzle) -> Self {
        // The classic page has no dials, so there a seed is the whole recipe.
        let seed = puzzle.seed().filter(|_| page == GamePage::Classic).map(str::to_owned);
        let dials = dials::like(puzzle);
        let name = layouts::name(dials.get(Dial::Layout), None);
        Self { page, mode: Mode::Free, daily: None, dials, seed, photo: None, grade: None, name }
    }

    /// For a level that ships with the site. A save keeps the dials, and so the picture of its own board.
    pub fn of_level(puzzle: &Puzzle, level: usize) -> Self {
        let grade = levels::grade(puzzle.game(), level);
        let mut dials = Dials::default().with_grade(grade);
        if let Board::Clear(_) = puzzle.board() {
            dials.set(Dial::Shape, album::hidden_in(puzzle.game(), level).unwrap_or_default());
        }
        Self {
            mode: Mode::Campaign(level),
            dials,
            grade: Some(grade),
            ..Self::free(GamePage::Game(puzzle.game()), puzzle)
        }
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        Lesson::of(self.page.game().kind, self.mode.campaign_level()?)
    }

    /// Whether more than the game itself hangs on it.
    pub fn has_stakes(&self) -> bool {
        self.mode != Mode::Free || self.daily.is_some()
    }
}

impl Attempt {
    pub fn new(id: u32, setup: Setup, play: Play) -> Self {
        Self {
            id,
            setup,
            play,
            selection: None,
            hint: None,
            hinted: None,
            aim: LastingAim::default(),
            tried: None,
            dead_end: None,
            millis: 0,
            lives_lost: 0,
            bumps: 0,
            help: Help::default(),
            help_just_given: Help::default(),
            is_borrowed: false,
            was_played_on_its_day: false,
            win: None,
        }
    }

    pub fn address(&self) -> String {
        let Setup { page, mode, daily, .. } = &self.setup;
        if *mode == Mode::Free && daily.is_some() {
            return format!("/play/{}", self.play.puzzle().code());
        }
        mode.address(*page, self.play.puzzle())
    }

    /// A link to its puzzle, with the layout's name unless the board tells that.
    pub fn named(&self, link: &str) -> String {
        let Setup { page, name, .. } = &self.setup;
        match name {
            Some(given) if *name != Setup::free(*page, self.play.puzzle()).name => {
                let mut fields = Fields::parse(link.split_once('?').map(|(_, query)| query));
                fields.set("name", given);
                format!("{}?{fields}", link.split('?').next().unwrap_or(link))
            }
            _ => link.into(),
        }
    }

    /// Whether it holds a step, even an undone one.
    pub fn is_begun(&self) -> bool {
        self.play.steps().next().is_some() || self.play.can_redo()
    }

    pub fn is_under_way(&self) -> bool {
        self.is_begun() && !self.play.is_won()
    }

    /// Where the number of moves measures the play, trying a piece is free.
    pub fn counts_bumps(&self) -> bool {
        self.play.board().moves_left().is_some()
    }

    pub fn lives_left(&self) -> u32 {
        LIVES.saturating_sub(self.lives_lost)
    }

    /// The clock runs from the first move to the win.
    pub fn pass_time(&mut self, millis: u32) {
        if self.is_under_way() {
            self.millis = self.millis.saturating_add(millis);
        }
    }

    pub fn help_count(&self) -> HelpCount {
        HelpCount { bumps: self.bumps, ..self.help.count() }
    }

    /// Takes note of a move that was made today, and of the win if it won. A daily that was played on
    /// its day may be finished on the next, so that midnight breaks no streak.
    pub fn note_move(&mut self, today: Day) {
        let daily = self.setup.daily;
        self.was_played_on_its_day |= daily == Some(today) && !self.is_borrowed;
        if self.play.is_won() && self.win.is_none() {
            let is_in_time = daily.is_some_and(|day| today <= day.plus(1));
            let on_the_day = self.was_played_on_its_day && is_in_time;
            self.win = Some(Win { help: self.help_count(), on_the_day });
        }
    }

    /// The attempt after `action`, and what happened, the most telling event last.
    pub fn act(&self, action: Action, today: Day) -> (Self, Vec<Event>) {
        let mut next = Self { help_just_given: Help::default(), ..self.clone() };
        let pushed = if let Action::Press(Input::Arrow(way)) = action { Some(way) } else { None };
        let mut events = vec![next.apply(action)];
        if let Some(way) = pushed.filter(|_| Bump::among(&events).is_some()) {
            events.insert(0, Event::Pushed(way));
        }
        if matches!(events[..], [Event::Moved(_) | Event::Redone]) {
            next.note_move(today);
        }
        if next.help != self.help || next.bumps > self.bumps {
            events.insert(0, Event::Helped);
        }
        if next.lives_lost > self.lives_lost {
            events.insert(0, Event::LifeLost);
        }
        if next.win.is_some() && self.win.is_none() {
            events.push(Event::Won);
        } else if next.play != self.play && next.play.board().is_stuck() {
            events.push(Event::Stuck);
        }
        (next, events)
    }

    fn apply(&mut self, action: Action) -> Event {
        match action {
            Action::Press(Input::Restart) => self.restart(),
            Action::Press(input) => match self.play.press(self.selection, input) {
                Ok(pressed) => self.accept(input, pressed),
                Err(refusal) => self.refuse(refusal),
            },
            Action::StakeALife(_) if self.lives_left() == 0 => Event::OutOfLives,
            Action::StakeALife(piece) => {
                let event = self.apply(Action::Press(Input::Piece(piece)));
                self.lives_lost +=
                    u32::from(matches!(event, Event::Refused(Refusal::Blocked { .. })));
                event
            }
            Action::Select(piece) => {
                self.selection = Some(piece);
                Event::Selected
            }
            Action::Hint(hint) => self.show_hint(hint),
            Action::WatchSolution(from) => {
                self.charge_position(HelpKind::Solution, &from);
                Event::Shown
            }
            Action::SeeBetterMove(from) => {
                self.charge_position(HelpKind::Hint, &from);
                Event::Shown
            }
            Action::ProveDeadEnd(dead_end) => {
                if dead_end == DeadEnd::Lost {
                    self.charge_position(HelpKind::Hint, &self.play.board().clone());
                }
                self.dead_end = Some(dead_end);
                Event::DeadEnd(dead_end)
            }
            Action::Shuffle(board) => match self.play.redeal(&board) {
                Ok(play) => {
                    self.charge_shuffle();
                    self.go_to(play);
                    Event::Shuffled
                }
                Err(refusal) => Event::Refused(refusal),
            },
            Action::Rewind(steps) => {
                self.charge_position(HelpKind::Rewind, &self.play.board().clone());
                let undo = |play: Play, _| play.press(None, Input::Undo).map_or(play, |it| it.play);
                self.go_to((0..steps).fold(self.play.clone(), undo));
                Event::Rewound(steps)
            }
            Action::ShowPicture { picture, photo } => self.show_picture(picture, photo),
        }
    }

    /// Its idea and its move are one help, since they are about one position.
    fn show_hint(&mut self, hint: Hint) -> Event {
        let board = self.play.board().clone();
        self.charge_position(HelpKind::Hint, &board);
        let shows_the_move = hint.idea.is_none() || self.hint.as_ref() == Some(&hint);
        self.hinted = shows_the_move.then_some(hint.step);
        self.selection =
            if let Some(Move::Blocks(it)) = self.hinted { Some(it.piece) } else { None };
        self.aim = LastingAim::of(&board, &hint);
        self.hint = Some(hint);
        Event::Shown
    }

    /// What the board shows of a hint's idea.
    pub fn pointing(&self) -> Pointing {
        match &self.hint {
            Some(hint) => Pointing::of_hint(self.play.board(), hint),
            None => self.aim.pointing(),
        }
    }

    /// Gives a new attempt, unless nothing was done in this one.
    fn restart(&mut self) -> Event {
        let id = self.id.wrapping_add((self.is_begun() || self.bumps > 0).into());
        *self = Self {
            help: self.help.clone(),
            was_played_on_its_day: self.was_played_on_its_day,
            ..Self::new(id, self.setup.clone(), Play::new(self.play.puzzle().clone()))
        };
        Event::Restarted
    }

    fn accept(&mut self, input: Input, pressed: Pressed) -> Event {
        if pressed.play != self.play {
            self.go_to(pressed.play);
        }
        self.selection = pressed.selection;
        match input {
            Input::Undo => Event::Undone,
            Input::Redo => Event::Redone,
            _ if !pressed.moves.is_empty() => Event::Moved(pressed.moves),
            _ if pressed.selection.is_some() => Event::Selected,
            _ => Event::Deselected,
        }
    }

    fn refuse(&mut self, refusal: Refusal) -> Event {
        if refusal.piece().is_some() && self.counts_bumps() {
            self.tried = refusal.piece();
            self.bumps = self.bumps.saturating_add(1);
        }
        Event::Refused(refusal)
    }

    fn go_to(&mut self, play: Play) {
        self.aim.follow(play.board());
        self.play = play;
        self.selection = None;
        self.hint = None;
        self.hinted = None;
        self.dead_end = None;
    }

    fn show_picture(&mut self, picture: Option<Picture>, photo: Option<String>) -> Event {
        let puzzle = Puzzle::clone(self.play.puzzle()).with_picture(picture);
        if let Ok(play) = Play::restore(puzzle, &self.play.packed_steps()) {
            self.play = play;
        }
        self.setup.dials.set(Dial::Picture, picture.map_or("", Picture::name));
        self.setup.photo = photo.or(self.setup.photo.take());
        Event::PictureChanged
    }

    /// Being told the same thing again teaches nothing, so a position is charged once.
    fn charge_position(&mut self, kind: HelpKind, position: &Board) {
        self.charge(kind, position.fingerprint() as u32);
    }

    fn charge_shuffle(&mut self) {
        let mark = hash(&format!("{} {}", self.id, self.help.count_of(HelpKind::Shuffle)));
        self.charge(HelpKind::Shuffle, mark as u32);
    }

    fn charge(&mut self, kind: HelpKind, mark: u32) {
        self.help.add(kind, mark);
        self.help_just_given.add(kind, mark);
    }

    /// None unless it is won, with the player's own moves.
    pub fn score(&self) -> Option<Score> {
        let win = self.win.filter(|_| !self.is_borrowed)?;
        let puzzle = self.play.puzzle();
        Some(Score {
            moves: self.play.count() as u32,
            par: puzzle.report().par.filter(|_| puzzle.board().moves_left().is_none()),
            seconds: self.millis / 1000,
            help: win.help.total(),
        })
    }

    /// The score of a challenge's sender, by their replay and their word.
    pub fn friends_score(&self) -> Option<Score> {
        let Mode::Challenge(sent) = &self.setup.mode else { return None };
        let theirs = sent.replay(&self.play)?;
        let help = sent.hints.saturating_add(sent.bumps).saturating_add(theirs.redeals() as u32);
        Some(Score { moves: theirs.count() as u32, seconds: sent.seconds, help, ..self.score()? })
    }

    /// The result of a won daily.
    pub fn daily_result(&self) -> Option<DailyResult> {
        let Win { help, on_the_day } = self.win?;
        let Score { moves, par, seconds, .. } = self.score()?;
        Some(DailyResult {
            day: self.setup.daily?,
            game: self.play.puzzle().game(),
            moves,
            par,
            seconds,
            hints: help.advice(),
            solutions: help.solutions,
            rewinds: help.rewinds,
            bumps: help.bumps,
            shuffles: help.shuffles,
            on_the_day,
        })
    }

    /// A won game, as a link carries it to a friend.
    pub fn challenge(&self, name: Option<String>) -> Option<Challenge> {
        let help = self.win?.help;
        let unseen_shuffles = help.shuffles.saturating_sub(self.play.redeals() as u32);
        Some(Challenge {
            steps: self.play.packed_steps(),
            seconds: self.millis / 1000,
            hints: help.advice().saturating_add(unseen_shuffles),
            bumps: help.bumps,
            name,
        })
    }
}
