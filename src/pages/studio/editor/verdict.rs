//! What the engine says of a draft, and the ways of its board into the set.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_engine::Puzzle;
use unshuffle_protocol::{Dealt, Request};
use unshuffle_words::t;

use super::super::selection::{Selection, use_selection};
use super::super::workers::EDITOR;
use super::use_drafts;
use crate::browser::worker::WorkerError;
use crate::model::messages::{Status, StudioMessage};
use crate::model::studio::board_set::SetBoard;
use crate::ui::spawn;
use crate::ui::status_line::use_status;

#[derive(Clone, Copy)]
pub struct Verdict {
    pub text: RwSignal<String>,
    /// The draft's board with its solution, or a deal on its layout or shape.
    pub dealt: RwSignal<Option<Dealt>>,
}

impl Verdict {
    /// Asks the engine again whenever what `request` reads changes. Its error tells what the draft
    /// still lacks. `describe` puts the engine's board into words.
    pub fn new<R: Request<Reply = Dealt> + 'static>(
        request: impl Fn() -> Result<R, Status> + 'static,
        describe: fn(&Puzzle, &Dealt) -> Status,
    ) -> Self {
        let cut_off = use_drafts().cut_off;
        let status = use_status();
        let text = RwSignal::new(String::new());
        let dealt = RwSignal::new(None);
        Effect::new(move || {
            EDITOR.cancel();
            dealt.set(None);
            let warning = cut_off.get_untracked();
            let reply = match request() {
                Ok(request) => EDITOR.ask(request),
                Err(missing) => {
                    warning.into_iter().for_each(|warning| status.say(warning));
                    return text.set(missing.text);
                }
            };
            text.set(Status::from(StudioMessage::Solving).text);
            spawn(async move {
                let news = match reply.await.map(|board| (Puzzle::from_code(&board.code), board)) {
                    Ok((Ok(puzzle), board)) => {
                        dealt.set(Some(board.clone()));
                        describe(&puzzle, &board)
                    }
                    Ok((Err(error), _)) => StudioMessage::Unsolvable(&error.to_string()).into(),
                    Err(WorkerError::Failed(reason)) => StudioMessage::Unsolvable(&reason).into(),
                    Err(WorkerError::Cancelled) => return,
                };
                text.set(news.text.clone());
                status.say(warning.unwrap_or(news));
            });
        });
        on_cleanup(|| EDITOR.cancel());
        Self { text, dealt }
    }
}

/// Puts the draft's board into the set: at its end, or in the place of the board that was edited.
#[component]
pub fn KeepButtons(verdict: Verdict) -> impl IntoView {
    let drafts = use_drafts();
    let status = use_status();
    let Selection { set, chosen, .. } = use_selection();
    let place = Memo::new(move |_| {
        let (_, id) = drafts.original().filter(|(other, _)| *other == set.id())?;
        set.with(|set| set.place_of(&id))
    });
    let replace = move |_| {
        let Some(dealt) = verdict.dealt.get() else {
            return status.say(StudioMessage::OnlySolvable);
        };
        if let Some((set_id, id)) = drafts.original()
            && let original = set.other(set_id).with(|set| set.board(&id))
            && let Some(new_id) =
                set.other(set_id).replace(&id, with_the_picture_of(original, dealt))
        {
            drafts.note_original((set_id, new_id.clone()));
            chosen.set(Some(new_id));
        }
    };
    let add = move |_| {
        let Some(dealt) = verdict.dealt.get() else {
            return status.say(StudioMessage::OnlySolvable);
        };
        let added = set.pinned_for_boards().add(vec![dealt]);
        let last = set.with(|set| set.boards().last().map(|board| board.id.clone()));
        chosen.set(last.filter(|_| added.new == 1));
        set.save(Some(StudioMessage::Added(added).into()));
    };
    let is_new = move || place.get().is_none();
    let is_disabled = move || verdict.dealt.read().is_none().then_some("true");
    view! {
        <button type="button" class="primary" hidden=is_new aria-disabled=is_disabled on:click=replace>
            {move || t!("Save as board {number}", number = place.get().unwrap_or(0) + 1)}
        </button>
        <button type="button" class:primary=is_new aria-disabled=is_disabled on:click=add>{t!("Add to the set")}</button>
    }
}

/// The editor knows only a board's pieces.
fn with_the_picture_of(original: Option<Arc<SetBoard>>, edited: Dealt) -> Dealt {
    let picture = original.and_then(|it| Puzzle::from_code(&it.dealt.code).ok()?.picture());
    match Puzzle::from_code(&edited.code) {
        Ok(puzzle) if picture.is_some() => {
            Dealt { code: puzzle.with_picture(picture).code(), ..edited }
        }
        _ => edited,
    }
}
