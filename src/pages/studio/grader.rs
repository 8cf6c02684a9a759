//! Grades for boards that were made before there were any.

use std::collections::HashSet;
use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_protocol::request::Grade;

use super::stored_set::StoredSet;
use super::workers::GRADER;
use crate::model::studio::board_set::{Change, SetBoard};

/// Few enough that their cards show grades soon.
const BOARDS_A_JOB: usize = 50;

/// Grades the boards of whichever set is open, and tells how many of them may still get a grade.
pub fn grade_in_background(set: StoredSet) -> Signal<usize> {
    // A board whose search gave up is not tried again.
    let tried = RwSignal::new(HashSet::<String>::new());
    let waiting = move || -> Vec<Arc<SetBoard>> {
        let tried = tried.read();
        let waits =
            |it: &&Arc<SetBoard>| it.dealt.report.grade.is_none() && !tried.contains(&it.id);
        set.with(|set| set.boards().iter().filter(waits).cloned().collect())
    };
    let grading = Action::new(move |boards: &Vec<Arc<SetBoard>>| {
        let set = set.pinned();
        let (ids, boards): (Vec<_>, _) =
            boards.iter().take(BOARDS_A_JOB).map(|it| (it.id.clone(), it.dealt.clone())).unzip();
        async move {
            if let Ok(graded) = GRADER.ask(Grade(boards)).await {
                set.change(|set, _| {
                    let still_here =
                        ids.iter().zip(graded).filter(|(id, _)| set.board(id).is_some());
                    still_here.map(|(id, it)| Change::Board(id.clone(), Some(it.into()))).collect()
                });
                set.save(None);
            }
            tried.write().extend(ids);
        }
    });
    let is_grading = grading.pending();
    Effect::new(move || {
        let boards = waiting();
        if !is_grading.get() && !boards.is_empty() {
            grading.dispatch(boards);
        }
    });
    Signal::derive(move || waiting().len())
}
