//! Grades for boards that were made before there were any.

use std::collections::HashSet;

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_worker::{Job, Reply};

use super::stored_set::StoredSet;
use super::workers::GRADER;
use crate::model::studio::board_set::{BoardSet, Change, SetBoard};
use crate::ui::effect;

/// Few enough that their cards show grades soon.
const BOARDS_A_JOB: usize = 50;

#[derive(Clone, Copy)]
pub struct Grader {
    set: StoredSet,
    /// Ids. A board whose search gave up is not tried again.
    tried: RwSignal<HashSet<String>>,
    is_working: RwSignal<bool>,
}

impl Grader {
    pub fn new(set: StoredSet) -> Self {
        let grader = Self { set, tried: <_>::default(), is_working: <_>::default() };
        effect(move || {
            if !grader.is_working.get() && grader.waiting() > 0 {
                grader.is_working.set(true);
                spawn_local(async move {
                    grader.grade_some().await;
                    grader.is_working.set(false);
                });
            }
        });
        grader
    }

    fn is_waiting(self, board: &SetBoard) -> bool {
        board.dealt.report.grade.is_none() && !self.tried.read().contains(&board.id)
    }

    /// How many boards of the open set may still get a grade.
    pub fn waiting(self) -> usize {
        self.set.with(|set| set.boards().iter().filter(|it| self.is_waiting(it)).count())
    }

    async fn grade_some(self) {
        let set = self.set.pinned();
        let (ids, boards): (Vec<_>, Vec<_>) = set.peek(|set| {
            let waiting = set.boards().iter().filter(|it| self.is_waiting(it)).take(BOARDS_A_JOB);
            waiting.map(|it| (it.id.clone(), it.dealt.clone())).unzip()
        });
        if let Some(Reply::Graded(graded)) = GRADER.result(&Job::Grade(boards)).await {
            set.change(&|set: &BoardSet, _| {
                let still_here = ids.iter().zip(&graded).filter(|(id, _)| set.board(id).is_some());
                still_here
                    .map(|(id, dealt)| Change::Board(id.clone(), Some(dealt.clone().into())))
                    .collect()
            });
            set.save(None);
        }
        self.tried.write().extend(ids);
    }
}
