//! The words of each lesson. Its boards are in `boards/`, in the same order.

use unshuffle_engine::GameKind;
use unshuffle_words::{Phrase, phrase};

use super::exercise::Task;
use super::{Course, CourseLesson, Skill, skill};

const fn lesson(skill: Skill, text: Phrase) -> CourseLesson {
    CourseLesson { skill, text, task: Task::Stage }
}

pub(super) static COURSES: [Course; 4] = [
    Course {
        game: GameKind::Tiles,
        introduction: phrase!("Eight short lessons, after which you can solve any 15 puzzle."),
        lessons: &TILES,
        boards: include_str!("boards/tiles.txt"),
        sequel: ("/tiles?width=4&height=4&shuffle=uniform", phrase!("Solve a shuffled 4×4")),
    },
    Course {
        game: GameKind::Gridlock,
        introduction: phrase!("Learn to see which car has to move, and where to."),
        lessons: &GRIDLOCK,
        boards: include_str!("boards/gridlock.txt"),
        sequel: ("/levels/gridlock", phrase!("Play the levels")),
    },
    Course {
        game: GameKind::Klotski,
        introduction: phrase!("Learn to steer two gaps through a full tray."),
        lessons: &KLOTSKI,
        boards: include_str!("boards/klotski.txt"),
        sequel: ("/layouts/klotski", phrase!("Play the traditional layouts")),
    },
    Course {
        game: GameKind::Mahjong,
        introduction: phrase!("Learn which pairs are safe, and which need a thought."),
        lessons: &MAHJONG,
        boards: include_str!("boards/mahjong.txt"),
        sequel: ("/levels/mahjong", phrase!("Play the levels")),
    },
];

const TILES: [CourseLesson; 8] = [
    lesson(
        skill::CARRY,
        phrase!(
            "A tile can only slide into the gap. To carry one, walk the gap round to the side where it should go, \
        without touching it. Slide it one step, and walk the gap round again."
        ),
    ),
    lesson(
        skill::KEEP,
        phrase!(
            "Solve the top row from the left. Once a tile is home, never move it again: take the gap round the \
        other side of the tile that you carry."
        ),
    ),
    lesson(
        skill::ROW_END,
        phrase!(
            "The last two of a row go in together. Park 3 in the corner, where 4 belongs. Leave it there, and \
        bring 4 right under it. Walk the gap to the left of 3, then slide 3 left and 4 up."
        ),
    ),
    lesson(
        skill::STUCK,
        phrase!(
            "With 3 parked, 4 may be stuck in the place of 3, or under a gap there. Carry 4 down to the third row, \
        even though that moves 3. Then park 3 again, keeping off 4, and go on as before."
        ),
    ),
    lesson(
        skill::SECOND_ROW,
        phrase!(
            "The second row goes just like the first, which stays untouched. Bring 5 and 6 home. Park 7 where 8 \
        belongs, bring 8 under it, and turn both in. If 8 is stuck, carry it to the bottom row first."
        ),
    ),
    lesson(
        skill::COLUMNS,
        phrase!(
            "The last two rows go by columns. Park 9 where 13 belongs, and bring 13 to its right. Walk the gap above \
        9, then slide 9 up and 13 left. If 13 is stuck, carry it two columns right first. 10 and 14 go the same way."
        ),
    ),
    lesson(
        skill::LAST_THREE,
        phrase!(
            "Only 11, 12 and 15 are left, in a square with the gap. Walk the gap round and round that square, \
        either way, until all three are home."
        ),
    ),
    lesson(
        skill::WHOLE_BOARD,
        phrase!(
            "Now put it together: 1, 2, then 3 with 4. Next 5, 6, then 7 with 8. Then 9 with 13, 10 with 14, and \
        the last three. A larger board just has more rows."
        ),
    ),
];

const GRIDLOCK: [CourseLesson; 5] = [
    lesson(
        skill::LANE,
        phrase!(
            "Look along the red car’s lane to the exit. Each vehicle that stands across it must go up or down. \
        Find the side on which it has room."
        ),
    ),
    lesson(
        skill::BLOCKERS,
        phrase!(
            "When a car cannot get where it must, ask what is in its way, and then what is in the way of that one. \
        Go on until you find one that can move. Make the moves from there back to the first."
        ),
    ),
    lesson(
        skill::TRUCKS,
        phrase!(
            "A truck is three cells long, so it has few places to go and many cells to cross. Choose its place \
        first. Then empty every cell on the way there, even if the red car stands on one."
        ),
    ),
    lesson(
        skill::BACK_UP,
        phrase!(
            "The red car can be in the way too. If another must cross the lane where it stands, back it up, let \
        the other through, and only then drive on."
        ),
    ),
    lesson(
        skill::WHOLE_JAM,
        phrase!(
            "Plan backward from the exit, and play forward in stages. Each stage brings one vehicle to one place. \
        If a move serves no such aim, leave it out."
        ),
    ),
];

const KLOTSKI: [CourseLesson; 5] = [
    lesson(
        skill::GAPS,
        phrase!(
            "There are only two gaps. A tall block goes sideways only when both lie along its long side. So steer \
        the gaps: bring them together beside the block that is to move."
        ),
    ),
    lesson(
        skill::CORNERS,
        phrase!(
            "A small block can follow both gaps round a corner, and that is one move. Use the small ones to shift \
        the gaps to where a larger block needs them."
        ),
    ),
    lesson(
        skill::RED_BLOCK,
        phrase!(
            "The red block needs both gaps on one of its sides. Decide which way it goes next, and clear those two \
        cells. That is often sideways, or even up."
        ),
    ),
    lesson(
        skill::WIDE_BLOCK,
        phrase!(
            "The wide block bars the red one’s way down, so the two must change sides. It goes sideways through one \
        gap, but up or down only with both. Bring the gaps to it first."
        ),
    ),
    lesson(
        skill::WHOLE_TRAY,
        phrase!(
            "Play in stages. Choose one large block and its next place, bring the gaps there, and move it. If you \
        have moved only small blocks for a while, choose another aim."
        ),
    ),
];

const MAHJONG: [CourseLesson; 4] = [
    CourseLesson {
        skill: skill::FREE,
        text: phrase!(
            "A tile is free when nothing lies on it and its left or right side is open. Do not take just any \
        pair. Choose a tile that you need, see what holds it, and take that."
        ),
        task: Task::Free,
    },
    CourseLesson {
        skill: skill::SAFE,
        text: phrase!(
            "When all the tiles that are left of a kind are free, there is no wrong way to pair them. Take such \
        pairs first: they cannot hurt, and they uncover more. A kind has two tiles or four."
        ),
        task: Task::SafePair,
    },
    lesson(
        skill::THREE,
        phrase!(
            "When three of a kind are free, one must wait for the fourth. That may lie under one of the three. So \
        take the two that cover or hold the most, and leave one that is in nobody’s way."
        ),
    ),
    lesson(
        skill::LOCKS,
        phrase!(
            "Tiles lock each other when each holds the match that the other needs. Before you choose among three \
        or four of a kind, ask what will free the match of the one that stays."
        ),
    ),
];
