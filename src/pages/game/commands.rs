//! Carries out what [`Command::outcomes`] says, on the hydrated page.

use super::current::{CurrentGame, Entry};
use super::hints::Hints;
use super::jobs::Jobs;
use super::proof::Proof;
use super::replays::Replays;
use super::sharing::Sharing;
use super::sheets::Sheets;
use crate::model::command::{Command, Outcome, Question, Situation};
use crate::model::page::Sheet;

#[derive(Clone, Copy)]
pub struct Commands {
    pub game: CurrentGame,
    pub sheets: Sheets,
    pub jobs: Jobs,
    pub hints: Hints,
    pub replays: Replays,
    pub proof: Proof,
    pub sharing: Sharing,
}

impl Commands {
    pub fn run(self, command: Command) {
        let open_sheet = self.sheets.current();
        let has_lives = self.game.lives().is_some();
        let has_left_a_game = self.game.has_left_a_game();
        let outcomes = self.game.with(|attempt| {
            command.outcomes(&Situation {
                attempt,
                open_sheet,
                has_lives,
                has_left_a_game,
                has_solver: true,
            })
        });
        for outcome in outcomes {
            match outcome {
                Outcome::Act(action) => self.game.act(action),
                Outcome::Start(setup, puzzle, news) => {
                    self.game.start(setup, puzzle, news, Entry::New);
                }
                Outcome::Resume => self.game.resume_the_last(),
                Outcome::Say(news) => self.game.status.say(news),
                Outcome::Open(sheet) => self.open(sheet),
                Outcome::CloseSheet => self.sheets.close(),
                Outcome::Ask(question) => self.ask(question),
            }
        }
    }

    fn open(self, sheet: Sheet) {
        match sheet {
            Sheet::Menu | Sheet::Win => self.sheets.show(sheet),
            Sheet::Proof => {
                self.proof.verify();
                self.sheets.show(sheet);
            }
            Sheet::Steps => self.replays.show_construction(),
            Sheet::Link => self.sharing.share(),
        }
    }

    fn ask(self, question: Question) {
        match question {
            Question::Hint => self.hints.hint(),
            Question::Solution => self.hints.show_solution(self.replays),
            Question::Shuffle => self.hints.shuffle(),
            Question::Rewind => self.hints.rewind(),
            Question::Review => self.replays.review(self.jobs),
        }
    }
}
