//! The courses: lessons that are played, each on one board with help and then two without.

mod exercise;
mod hints;
mod lessons;
pub mod skill;

pub use exercise::{Exercise, Goal, Outcome};
pub use skill::Skill;
use unshuffle_engine::GameKind;
use unshuffle_words::Phrase;

use exercise::Task;

/// Of each lesson.
pub const BOARDS: usize = 3;

pub struct Course {
    pub game: GameKind,
    pub introduction: Phrase,
    pub lessons: &'static [CourseLesson],
    /// A line for each board of each lesson: a code, and how many moves of its solution reach the goal.
    boards: &'static str,
    /// Where to go afterwards, and the words of that link.
    pub sequel: (&'static str, Phrase),
}

pub struct CourseLesson {
    pub skill: Skill,
    pub text: Phrase,
    task: Task,
}

impl Course {
    pub fn of(game: GameKind) -> Option<&'static Self> {
        lessons::COURSES.iter().find(|course| course.game == game)
    }

    /// The index of the lesson with this id.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.skill.id == id)
    }

    /// Both count from 0.
    pub fn exercise(&self, lesson: usize, board: usize) -> Exercise {
        let line = self.boards.lines().nth(lesson * BOARDS + board);
        let exercise = line.and_then(|line| Exercise::read(line, self.lessons[lesson].task));
        exercise.expect("a test opens every board of a course")
    }
}

#[cfg(test)]
mod tests {
    use unshuffle_engine::{Board, Input, Play, Solver};

    use super::*;

    fn exercises() -> impl Iterator<Item = (Skill, Exercise)> {
        skill::GAMES.into_iter().flat_map(|game| {
            let course = Course::of(game).unwrap();
            assert_eq!(course.boards.lines().count(), course.lessons.len() * BOARDS);
            (0..course.lessons.len() * BOARDS).map(move |nth| {
                (course.lessons[nth / BOARDS].skill, course.exercise(nth / BOARDS, nth % BOARDS))
            })
        })
    }

    #[test]
    fn every_goal_is_open_at_the_start_and_hints_alone_reach_it() {
        for (skill, exercise) in exercises() {
            assert_eq!(exercise.puzzle.game(), skill.game);
            let mut play = Play::new(exercise.puzzle.clone());
            while exercise.judge(&play) == Outcome::Open {
                let (undo, hint) = exercise.hint(&play).unwrap();
                assert!(undo == 0 && play.count() < 200, "{}", skill.id);
                play = play.make(&[hint.step]).unwrap().play;
            }
            assert!(exercise.judge(&play) == Outcome::Reached && play.count() > 0, "{}", skill.id);
        }
    }

    #[test]
    fn every_board_of_mahjong_can_be_got_wrong_and_a_hint_then_leads_back() {
        for (skill, exercise) in exercises().filter(|(skill, _)| skill.game == GameKind::Mahjong) {
            let mut plays = vec![Play::new(exercise.puzzle.clone())];
            let missed = loop {
                let play = plays.remove(0);
                match exercise.judge(&play) {
                    Outcome::Open => {}
                    Outcome::Reached => continue,
                    _ => break play,
                }
                let pairs = play.board().pairs_on_offer().unwrap();
                plays.extend(pairs.into_iter().map(|pair| play.make(&[pair]).unwrap().play));
            };
            let (undo, hint) = exercise.hint(&missed).unwrap();
            let back =
                (0..undo).fold(missed, |play, _| play.press(None, Input::Undo).unwrap().play);
            assert!(undo > 0 && back.make(&[hint.step]).is_ok(), "{}", skill.id);
        }
    }

    #[test]
    fn a_hint_goes_on_from_a_good_move_that_is_not_the_stored_one() {
        for (skill, exercise) in
            exercises().filter(|(skill, _)| [skill::LANE, skill::THREE].contains(skill))
        {
            let start = Play::new(exercise.puzzle.clone());
            let mut firsts = start.board().pairs_on_offer().unwrap_or_default();
            firsts.extend(exercise.puzzle.solution());
            for first in firsts.into_iter().flat_map(|step| start.make(&[step])) {
                let mut play = first.play;
                let can_be_won = Solver::default().solve(play.board()).solution.is_some();
                while can_be_won && !play.is_won() {
                    let (undo, hint) = exercise.hint(&play).unwrap();
                    assert!(undo == 0 && play.count() < 20, "{}", skill.id);
                    play = play.make(&[hint.step]).unwrap().play;
                }
            }
        }
    }

    #[test]
    fn a_goal_of_tiles_holds_those_that_were_home_already() {
        let course = Course::of(GameKind::Tiles).unwrap();
        let exercise = course.exercise(course.find("row-end").unwrap(), 0);
        let Goal::Places(places) = &exercise.goal else { panic!("it is to place tiles") };
        assert_eq!(places.iter().map(|&(tile, _)| tile).collect::<Vec<_>>(), [1, 2, 3, 4]);
        assert!(matches!(exercise.puzzle.board(), Board::Tiles(it) if it.cells()[..2] == [1, 2]));
    }
}
