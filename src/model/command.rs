//! What the buttons of a game page carry, and what each of those commands does. The server and
//! the hydrated page both ask [`Command::outcomes`], and only carry out its answer.

use unshuffle_engine::{Input, Puzzle, tiles};

use super::attempt::{Action, Attempt, Setup};
use super::games::GamePage;
use super::messages::{Message, Status};
use super::page::Sheet;

/// The value of a button named `do`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Press(Input),
    Reset,
    Hint,
    Shuffle,
    /// Undoes moves until the game can be won.
    Rewind,
    Solution,
    Verify,
    Steps,
    /// Passes on a win, or else the puzzle.
    Share,
    /// The puzzle alone, even if it is won.
    Link,
    Review,
    Menu,
    /// Closes whichever sheet is open.
    Close,
}

/// The page that a command is given on.
pub struct Situation<'a> {
    pub attempt: &'a Attempt,
    pub open_sheet: Option<Sheet>,
    /// Whether the player has chosen to play with lives.
    pub has_lives: bool,
    /// Whether the player has just left a game under way, and made no move since.
    pub has_left_a_game: bool,
    /// Only a hydrated page has one.
    pub has_solver: bool,
}

/// One thing that a page does for a command.
#[allow(clippy::large_enum_variant, reason = "one or two exist at a time, and briefly")]
pub enum Outcome {
    Act(Action),
    /// Begins on another puzzle.
    Start(Setup, Puzzle, Status),
    /// Brings back the game that was just left.
    Resume,
    Say(Status),
    Open(Sheet),
    CloseSheet,
    Ask(Question),
}

/// What only a solver can answer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Question {
    Hint,
    Solution,
    Shuffle,
    Rewind,
    Review,
}

impl Command {
    const NAMED: [(&str, Self); 12] = [
        ("reset", Self::Reset),
        ("hint", Self::Hint),
        ("shuffle", Self::Shuffle),
        ("rewind", Self::Rewind),
        ("solution", Self::Solution),
        ("verify", Self::Verify),
        ("steps", Self::Steps),
        ("share", Self::Share),
        ("link", Self::Link),
        ("review", Self::Review),
        ("menu", Self::Menu),
        ("close", Self::Close),
    ];

    pub fn parse(value: &str) -> Option<Self> {
        let named = Self::NAMED.iter().find(|(name, _)| *name == value);
        named.map(|&(_, command)| command).or_else(|| Input::parse(value).map(Self::Press))
    }

    /// What the page does for it, in order.
    pub fn outcomes(self, situation: &Situation) -> Vec<Outcome> {
        let Situation { attempt, open_sheet, has_lives, has_left_a_game, has_solver } = *situation;
        match self {
            Self::Press(Input::Piece(piece)) if has_lives => {
                vec![Outcome::Act(Action::StakeALife(piece))]
            }
            Self::Press(Input::Undo) if has_left_a_game => vec![Outcome::Resume],
            Self::Press(input) => vec![Outcome::Act(Action::Press(input))],
            Self::Reset if attempt.setup.page == GamePage::Classic => {
                let opening = tiles::opening();
                let setup = Setup::free(GamePage::Classic, &opening);
                vec![Outcome::Start(setup, opening, Message::Reset.into())]
            }
            Self::Reset => Vec::new(),
            _ if self.needs_scripts() && !has_solver => {
                vec![Outcome::Say(Message::NeedsScripts.into())]
            }
            Self::Hint => vec![Outcome::Ask(Question::Hint)],
            Self::Shuffle => vec![Outcome::CloseSheet, Outcome::Ask(Question::Shuffle)],
            Self::Rewind => vec![Outcome::Ask(Question::Rewind)],
            Self::Review => vec![Outcome::Ask(Question::Review)],
            Self::Solution if has_solver => vec![Outcome::Ask(Question::Solution)],
            // It counts as help even after a win, for the attempts that follow.
            Self::Solution | Self::Steps => {
                let start = attempt.play.puzzle().board().clone();
                vec![Outcome::Act(Action::WatchSolution(start)), Outcome::Open(Sheet::Steps)]
            }
            Self::Verify => vec![Outcome::Open(Sheet::Proof)],
            // Only a hydrated page knows the time and the help of a win.
            Self::Share if has_solver && attempt.win.is_some() => vec![Outcome::Open(Sheet::Win)],
            Self::Share | Self::Link => vec![Outcome::Open(Sheet::Link)],
            Self::Menu if open_sheet != Some(Sheet::Menu) => vec![Outcome::Open(Sheet::Menu)],
            Self::Menu | Self::Close => vec![Outcome::CloseSheet],
        }
    }

    /// Whether it is of no use on a page that is not hydrated.
    pub fn needs_scripts(self) -> bool {
        matches!(self, Self::Hint | Self::Shuffle | Self::Rewind | Self::Review)
    }

    pub fn value(self) -> String {
        match self {
            Self::Press(input) => input.to_string(),
            _ => Self::NAMED.iter().filter(|(_, it)| *it == self).map(|(name, _)| *name).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use unshuffle_engine::Play;

    use super::*;

    fn outcomes(command: Command, open_sheet: Option<Sheet>, has_solver: bool) -> Vec<Outcome> {
        let puzzle = tiles::opening();
        let attempt = Attempt::new(1, Setup::free(GamePage::Classic, &puzzle), Play::new(puzzle));
        command.outcomes(&Situation {
            attempt: &attempt,
            open_sheet,
            has_lives: false,
            has_left_a_game: false,
            has_solver,
        })
    }

    #[test]
    fn a_page_without_a_solver_asks_no_question_and_answers_every_command() {
        for (name, command) in Command::NAMED {
            let outcomes = outcomes(command, None, false);
            assert!(!outcomes.is_empty(), "{name}");
            assert!(!outcomes.iter().any(|it| matches!(it, Outcome::Ask(_))), "{name}");
        }
    }

    #[test]
    fn the_steps_are_charged_as_help_before_they_show() {
        assert!(matches!(
            outcomes(Command::Steps, None, true)[..],
            [Outcome::Act(Action::WatchSolution(_)), Outcome::Open(Sheet::Steps)]
        ));
    }

    #[test]
    fn the_menu_button_closes_the_menu_and_replaces_any_other_sheet() {
        let menu = |open_sheet| outcomes(Command::Menu, Some(open_sheet), true);
        assert!(matches!(menu(Sheet::Menu)[..], [Outcome::CloseSheet]));
        assert!(matches!(menu(Sheet::Proof)[..], [Outcome::Open(Sheet::Menu)]));
    }
}
