//! A game's course, with the text of each lesson and how far the player has come.

mod lesson;
mod trial;

use leptos::prelude::*;
pub use lesson::LessonPage;
use unshuffle_words::t;

use crate::model::courses::{BOARDS, Course, CourseLesson};
use crate::model::messages::names::course_title;
use crate::storage::learning::boards_done;
use crate::ui::icons::{Icon, ONWARD};
use crate::ui::stored::use_record;

#[component]
pub fn CoursePage(course: &'static Course) -> impl IntoView {
    let done = use_record().follow(|record| {
        course.lessons.iter().map(|lesson| boards_done(record, lesson.skill)).collect::<Vec<_>>()
    });
    let next = move || match done.read().iter().position(|&boards| boards < BOARDS) {
        Some(0) if done.read()[0] == 0 => (course.lessons[0].skill.path(), t!("Start").to_owned()),
        Some(index) => (
            course.lessons[index].skill.path(),
            t!("Go on with lesson {number}", number = index + 1),
        ),
        None => (course.sequel.0.into(), course.sequel.1.to_string()),
    };
    let standing = move || {
        let finished = done.read().iter().filter(|&&boards| boards == BOARDS).count();
        t!(
            "{finished} of {count} lesson done" | "{finished} of {count} lessons done",
            course.lessons.len(),
            finished
        )
    };
    let cards = course.lessons.iter().enumerate().map(|(index, lesson)| {
        view! { <LessonCard lesson number={index + 1} boards_done=Signal::derive(move || done.read()[index]) /> }
    });
    view! {
        <main class="sheet course">
            <h1>{course_title(course.game)}</h1>
            <p>{course.introduction.text()}</p>
            <div class="start">
                <a class="button primary" href=move || next().0>{move || next().1} <Icon path=ONWARD /></a>
                <p id="standing" class="aside scripted">{standing}</p>
            </div>
            <ol>{cards.collect_view()}</ol>
        </main>
    }
}

#[component]
fn LessonCard(
    lesson: &'static CourseLesson,
    number: usize,
    boards_done: Signal<usize>,
) -> impl IntoView {
    let progress = move || match boards_done.get() {
        0 => String::new(),
        BOARDS => t!("Done").into(),
        done => t!("{part} of {count} board" | "{part} of {count} boards", BOARDS, part = done),
    };
    view! {
        <li class:done=move || boards_done.get() == BOARDS>
            <a class="card" href=lesson.skill.path()>
                <span class="number">{number}</span>
                <h2>{lesson.skill.title.text()}</h2>
                <span class="state">{progress}</span>
                <p>{lesson.text.text()}</p>
            </a>
        </li>
    }
}
