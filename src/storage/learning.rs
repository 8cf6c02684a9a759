//! What the record holds of the courses: the boards that are done, and the hints that call for a lesson.
//!
//! Stability: the names of these choices.

use super::Memory;
use crate::model::courses::{BOARDS, Skill};
use crate::model::record::{LESSON_DONE, Record, Topic};

/// So many hints of one kind bring the offer of its lesson.
const MANY_HINTS: u32 = 8;

fn name(prefix: &str, skill: Skill) -> String {
    format!("{prefix}{}.{}", skill.game, skill.id)
}

/// Each board has an entry of its own, so no device can take another's progress back.
fn board_name(skill: Skill, board: usize) -> String {
    format!("{}.{}", name(LESSON_DONE, skill), board + 1)
}

pub fn boards_done(record: &Record, skill: Skill) -> usize {
    let is_done =
        |&board: &usize| record.choice(Topic::Lesson, &board_name(skill, board)).is_some();
    (0..BOARDS).take_while(is_done).count()
}

/// `board` counts from 0.
pub fn note_done(memory: &mut Memory, skill: Skill, board: usize, now: u64) {
    memory.choose(Topic::Lesson, &board_name(skill, board), Some("true".into()), now);
}

/// Counts a hint, and tells whether its lesson is now to be offered. That is so once in a record's life.
pub fn note_hint(memory: &mut Memory, skill: Skill, now: u64) -> bool {
    let (offered, hints) = (name("offered.", skill), name("hints.", skill));
    let value = |name| memory.record.choice(Topic::Lesson, name)?.value.as_deref();
    if value(&offered).is_some() || boards_done(&memory.record, skill) == BOARDS {
        return false;
    }
    let count = value(&hints).and_then(|it| it.parse().ok()).unwrap_or(0_u32).saturating_add(1);
    let is_due = count >= MANY_HINTS;
    memory.choose(
        Topic::Lesson,
        if is_due { &offered } else { &hints },
        Some(count.to_string()),
        now,
    );
    is_due
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::courses::skill::{CARRY, ROW_END};

    #[test]
    fn a_lesson_is_offered_once_even_if_a_device_with_fewer_hints_joins_later() {
        let (mut phone, mut laptop) = (Memory::default(), Memory::default());
        let offers: Vec<_> = (0..20).filter(|&now| note_hint(&mut phone, CARRY, now)).collect();
        assert_eq!(offers, [7]);
        assert!(!note_hint(&mut laptop, CARRY, 100) && !note_hint(&mut phone, ROW_END, 100));
        phone.record.merge(&laptop.record);
        assert!((200..220).all(|now| !note_hint(&mut phone, CARRY, now)));
    }

    #[test]
    fn a_finished_board_of_format_1_opens() {
        let line =
            r#"{"choice":{"topic":"lesson","name":"done.tiles.carry.1","at":5,"value":"true"}}"#;
        let record = Record::from_iter([crate::model::json::read(line).unwrap()]);
        assert_eq!([CARRY, ROW_END].map(|skill| boards_done(&record, skill)), [1, 0]);
    }

    #[test]
    fn progress_only_grows_in_a_merge_and_a_finished_lesson_is_not_offered() {
        let (mut phone, mut laptop) = (Memory::default(), Memory::default());
        (0..BOARDS).for_each(|board| note_done(&mut phone, CARRY, board, 1));
        note_done(&mut laptop, CARRY, 0, 2);
        laptop.record.merge(&phone.record);
        assert_eq!(boards_done(&laptop.record, CARRY), BOARDS);
        assert!((3..30).all(|now| !note_hint(&mut laptop, CARRY, now)));
    }
}
