//! All about the chosen board.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::{Puzzle, Verdict, verify};
use unshuffle_protocol::request::Another;
use unshuffle_words::t;

use super::editor::use_drafts;
use super::exports;
use super::selection::{Selection, use_selection};
use crate::api;
use crate::browser::{self, files, worker};
use crate::model::games::Game;
use crate::model::messages::{Message, Status, StudioMessage, boards};
use crate::model::studio::board_set::SetBoard;
use crate::model::studio::draft::Draft;
use crate::ui::fields::CopyField;
use crate::ui::replay::{Player, Replay};
use crate::ui::spawn;
use crate::ui::status_line::use_status;
use crate::ui::widgets::Button;

#[component]
pub fn ChosenBoard() -> impl IntoView {
    let Selection { set, chosen, .. } = use_selection();
    let place = Memo::new(move |_| set.with(|set| set.place_of(&chosen.get()?)));
    let id = Memo::new(move |_| place.get().and(chosen.get()));
    let opened = move || {
        let id = id.get()?;
        // Other changes to the set leave the card as it is.
        let board = untrack(|| set.with(|set| set.board(&id)))?;
        Some((Puzzle::from_code(&board.dealt.code).ok()?, board))
    };
    let number = Signal::derive(move || place.get().map_or(0, |place| place + 1));
    view! { <ShowLet some=opened let((puzzle, board))><BoardCard puzzle board number /></ShowLet> }
}

#[component]
fn BoardCard(puzzle: Puzzle, board: Arc<SetBoard>, number: Signal<usize>) -> impl IntoView {
    let selection = use_selection();
    let status = use_status();
    let title = Game::of(puzzle.game()).title;
    let address = format!("/play/{}", puzzle.code());
    let facts = boards::facts(&puzzle, &board.dealt);
    let svg = Picture::new(puzzle.board(), Ground::File).to_string();
    let picture = svg.clone();
    let draft = Draft::of(puzzle.board());
    let id = StoredValue::new(board.id.clone());
    let board = StoredValue::new(board);
    let puzzle = StoredValue::new(puzzle);
    let verifying = Action::new_local(move |(): &()| verdicts(puzzle.get_value()));
    let sharing = Action::new_local(move |(): &()| {
        let code = puzzle.read_value().code();
        async move { api::link_to(&code).await }
    });
    // These effects go with the card, so an answer about another board is not said.
    Effect::new(move || {
        if let Some(news) = verifying.value().get() {
            status.say(news);
        }
    });
    Effect::new(move || {
        if let Some((_, news)) = sharing.value().get() {
            status.say(news);
        }
    });
    let is_replacing = StoredValue::new(false);
    let replace_once = move || {
        if !std::mem::replace(&mut *is_replacing.write_value(), true) {
            let replacing = replace(selection, board.get_value());
            spawn(async move {
                replacing.await;
                is_replacing.try_set_value(false);
            });
        }
    };
    let shows_solution = RwSignal::new(false);
    let save = move || exports::pack(selection.set, &[board.get_value()]);
    let save_picture = move || _ = files::save("board.svg", "image/svg+xml", &svg);
    view! {
        <section id="detail" class="card" tabindex="-1" aria-label=t!("The chosen board")>
            <h2>{move || t!("Board {number}: {title}", number = number.get(), title)}</h2>
            <div class="split">
                <div class="picture" role="img" aria-label=t!("Its starting position") inner_html=picture></div>
                <div class="stack">
                    <ul class="rules">{facts.into_iter().map(|it| view! { <li>{it}</li> }).collect_view()}</ul>
                    <div class="chips">
                        <a class="button primary" href=address target="_blank">{t!("Play")}</a>
                        <Button label=t!("Replace") on_click=replace_once />
                        {draft.map(|draft| view! { <EditButton id draft /> })}
                        <Button label=t!("Verify") on_click=move || _ = verifying.dispatch(()) />
                        <Button label=t!("Share") on_click=move || _ = sharing.dispatch(()) />
                        <Button label=t!("Solution") on_click=move || shows_solution.update(|it| *it = !*it) />
                        <Button label=t!("Save this board") on_click=save />
                        <Button label=t!("Save as SVG") on_click=save_picture />
                    </div>
                    <Mover id number />
                </div>
            </div>
            <ShowLet some=move || sharing.value().get()?.0 let:text>
                <CopyField id="link" label=t!("Link to this puzzle") text />
            </ShowLet>
            <Show when=move || shows_solution.get()>
                <Player replay=Replay::construction(&puzzle.read_value()) />
            </Show>
        </section>
    }
}

#[component]
fn EditButton(id: StoredValue<String>, draft: Draft) -> impl IntoView {
    let set = use_selection().set;
    let drafts = use_drafts();
    let label = match &draft {
        Draft::Board(_) => t!("Edit"),
        Draft::Sketch(sketch) if sketch.is_layout() => t!("Edit its layout"),
        Draft::Sketch(_) => t!("Edit its shape"),
    };
    view! { <Button label on_click=move || drafts.correct(draft.clone(), (set.id(), id.get_value())) /> }
}

/// Moves a board without dragging, and over a way that is too long for that.
#[component]
fn Mover(id: StoredValue<String>, number: Signal<usize>) -> impl IntoView {
    let selection = use_selection();
    let on_change = move |event| {
        let boards = selection.set.with(|set| set.boards().to_vec());
        let typed = event_target_value(&event).trim().parse::<usize>().ok();
        match typed.and_then(|number| boards.get(number.checked_sub(1)?)) {
            Some(other) => selection.move_to(&id.get_value(), &other.id),
            None => selection.set.status.say(StudioMessage::NoSuchPlace(boards.len())),
        }
    };
    view! {
        <div class="row mover">
            <Button label=t!("Move earlier") on_click=move || selection.shift(&id.get_value(), -1) />
            <input
                aria-label=t!("Place")
                inputmode="numeric"
                autocomplete="off"
                prop:value=move || number.get().to_string()
                on:change=on_change
            />
            <Button label=t!("Move later") on_click=move || selection.shift(&id.get_value(), 1) />
        </div>
    }
}

/// What this browser and the server say of a puzzle.
async fn verdicts(puzzle: Puzzle) -> Status {
    let here = Verdict::from(verify(puzzle.board(), puzzle.solution()));
    let server = api::verdict_on(puzzle.code()).await;
    Message::Verified(&here, server.as_ref().ok()).into()
}

/// With another board of its grade.
async fn replace(selection: Selection, board: Arc<SetBoard>) {
    let set = selection.set.pinned();
    let taken = set.with(|set| set.boards().iter().map(|it| it.dealt.fingerprint).collect());
    let request = Another { like: board.dealt.clone(), seed: browser::random_seed(), taken };
    set.status.say(StudioMessage::Replacing);
    match worker::ask(request).await {
        Ok(new) => {
            let is_chosen = selection.chosen.read_untracked().as_ref() == Some(&board.id);
            if let Some(new_id) = set.replace(&board.id, new).filter(|_| is_chosen) {
                selection.choose(&new_id);
            }
        }
        Err(error) => set.status.say(StudioMessage::Refused(&error.to_string())),
    }
}
