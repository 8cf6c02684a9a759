//! What the engine says of a draft, and the ways of its board into the set.

use leptos::prelude::*;
use unshuffle_engine::Puzzle;
use unshuffle_worker::{Dealt, Job, Reply};

use super::super::selection::Selection;
use super::super::workers::EDITOR;
use super::Drafts;
use crate::model::messages::{Status, StudioMessage};
use crate::ui::effect;

#[derive(Clone, Copy)]
pub struct Verdict {
    drafts: Drafts,
    selection: Selection,
    text: RwSignal<String>,
    /// The draft's board with its solution, or a deal on its layout or shape.
    pub dealt: RwSignal<Option<Dealt>>,
}

impl Verdict {
    /// Runs the job that `ask` gives, again whenever what that reads changes.
    pub fn new(
        drafts: Drafts,
        selection: Selection,
        ask: impl Fn() -> Result<Job, Status> + 'static,
    ) -> Self {
        let verdict = Self { drafts, selection, text: <_>::default(), dealt: RwSignal::new(None) };
        effect(move || {
            let job = ask();
            untrack(|| verdict.judge(job));
        });
        on_cleanup(|| EDITOR.cancel());
        verdict
    }

    fn judge(self, job: Result<Job, Status>) {
        EDITOR.cancel();
        self.dealt.set(None);
        let job = match job {
            Ok(job) => job,
            Err(missing) => {
                self.drafts
                    .cut_off
                    .get_untracked()
                    .into_iter()
                    .for_each(|it| self.selection.set.status.say(it));
                return self.text.set(missing.text);
            }
        };
        self.text.set(Status::from(StudioMessage::Solving).text);
        let is_a_sample = matches!(job, Job::Generate(_));
        EDITOR.ask(&job, move |reply| {
            let news: Status = match reply {
                Reply::Progress(_) => return,
                Reply::Dealt(dealt) if let Ok(puzzle) = Puzzle::from_code(&dealt.code) => {
                    self.dealt.set(Some((*dealt).clone()));
                    match is_a_sample {
                        true => StudioMessage::Sample(&puzzle, &dealt).into(),
                        false => StudioMessage::Solvable(&puzzle, &dealt.report).into(),
                    }
                }
                other => StudioMessage::Unsolvable(other.failure()).into(),
            };
            self.text.set(news.text.clone());
            self.selection.set.status.say(self.drafts.cut_off.get_untracked().unwrap_or(news));
        });
    }

    pub fn view(self) -> AnyView {
        view! { <p id="verdict">{self.text}</p> }.into_any()
    }

    /// The board to keep, or none with word of why.
    fn board(self) -> Option<Dealt> {
        let dealt = self.dealt.get_untracked();
        if dealt.is_none() {
            self.selection.set.status.say(StudioMessage::OnlySolvable);
        }
        dealt
    }

    fn add(self) {
        let Some(dealt) = self.board() else { return };
        let set = self.selection.set;
        let added = set.add(vec![dealt]);
        let last = set.peek(|set| set.boards().last().map(|board| board.id.clone()));
        self.selection.chosen.set(last.filter(|_| added.new == 1));
        set.save(Some(StudioMessage::Added(added).into()));
    }

    fn replace_the_original(self) {
        let (Some(dealt), Some((set, id))) = (self.board(), untrack(|| self.drafts.original()))
        else {
            return;
        };
        if let Some(new_id) = self.selection.set.other(set).replace(&id, dealt) {
            self.drafts.note_original((set, new_id.clone()));
            self.selection.chosen.set(Some(new_id));
        }
    }

    pub fn buttons(self) -> AnyView {
        let is_disabled = move || self.dealt.read().is_none().then_some("true");
        let original = Memo::new(move |_| {
            let (set, id) =
                self.drafts.original().filter(|(set, _)| *set == self.selection.set.id())?;
            self.selection.set.other(set).with(|set| set.place_of(&id))
        });
        view! {
            <button type="button" class="primary" hidden=move || original.get().is_none() aria-disabled=is_disabled on:click=move |_| self.replace_the_original()>
                {move || format!("Save as board {}", original.get().unwrap_or(0) + 1)}
            </button>
            <button type="button" class:primary=move || original.get().is_none() aria-disabled=is_disabled on:click=move |_| self.add()>"Add to the set"</button>
        }
        .into_any()
    }
}
