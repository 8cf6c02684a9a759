//! Saves of format 2, which had no ids, and their puzzles' help, which had no dates.

use crate::model::day::Day;
use crate::model::games::GamePage;
use crate::model::hash::puzzle_id;
use crate::model::help::{Help, HelpGiven};
use crate::model::played::Played;
use crate::model::record::{Entry, Record, Save};

#[derive(Default)]
pub struct Saves {
    /// Newest first, each with its line of the log, which the oldest saves lack.
    saves: Vec<(GamePage, Save, Option<Played>)>,
    /// Each puzzle's id, and the text of its help.
    help: Vec<(String, String)>,
}

impl Saves {
    /// None if the save is damaged.
    pub fn add(&mut self, page: GamePage, save: Save) -> Option<()> {
        let attempt = save.open(page)?;
        let played = save.begun_at.map(|at| Played::of(&attempt, at));
        let save = Save {
            puzzle: puzzle_id(attempt.play.puzzle()),
            // Whatever help its puzzle has had stays with it.
            begun_on: attempt.is_begun().then(|| Day::at(0)),
            most_moves: attempt.play.count() as u32,
            was_played_on_its_day: save.on_the_day,
            // Only a game that came by a link was won without a first move or any time.
            is_borrowed: save.is_won
                && save.begun_at.is_none()
                && save.millis == 0
                && !attempt.setup.has_stakes(),
            ..save
        };
        let place = self.saves.partition_point(|(_, newer, _)| newer.saved_at > save.saved_at);
        self.saves.insert(place, (page, save, played));
        Some(())
    }

    pub fn add_help(&mut self, puzzle: &str, text: &str) {
        self.help.push((puzzle.into(), text.into()));
    }

    /// Help takes the dates of its puzzle's saves. Without a save, it counts as long past.
    pub fn move_to(self, record: &mut Record) {
        for (place, (page, save, played)) in self.saves.iter().enumerate() {
            let game = page.game().kind;
            // A game keeps its id from file to file. Where two tabs parted, the older needs another.
            let has_parted = self.saves[..place].iter().any(|(_, newer, _)| {
                newer.puzzle == save.puzzle && newer.begun_at == save.begun_at
            });
            let steps = if has_parted { &save.steps } else { "" };
            let begun_at = save.begun_at.unwrap_or(save.saved_at);
            let id = Save::new_id(
                &save.puzzle,
                &format!("{} {} {begun_at} {steps}", page.name(), save.puzzle),
            );
            record.add(Entry::Game(*page, Box::new(Save { id, ..save.clone() })));
            if let Some(played) = played {
                record.add(Entry::Played(game, played.clone()));
            }

            let help = self.help.iter().find(|(puzzle, _)| *puzzle == save.puzzle);
            let mut marks = Help::parse(help.map_or("", |(_, text)| text));
            marks.raise_to(save.help);
            if !marks.is_empty() {
                let day = Day::at((save.saved_at / 60_000) as i64);
                record.add(Entry::Help(HelpGiven {
                    game,
                    puzzle: save.puzzle.clone(),
                    day,
                    marks,
                }));
            }
        }
    }
}
