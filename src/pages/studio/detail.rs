//! All about the chosen board.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::{Puzzle, Verdict, verify};
use unshuffle_worker::{Job, Reply};

use super::editor::Drafts;
use super::exports;
use super::selection::Selection;
use crate::api;
use crate::browser::{self, files, worker};
use crate::model::games::Game;
use crate::model::messages::{Message, SiteMessage, StudioMessage, boards};
use crate::model::studio::board_set::SetBoard;
use crate::model::studio::draft::Draft;
use crate::ui::replay::{Player, Replay};
use crate::ui::widgets::{button, copy_field};

pub fn view(selection: Selection, drafts: Drafts) -> AnyView {
    let set = selection.set;
    let place = Memo::new(move |_| set.with(|set| set.place_of(&selection.chosen.get()?)));
    let chosen = Memo::new(move |_| place.get().and(selection.chosen.get()));
    let detail = move || {
        chosen.get()?;
        let board = set.peek(|set| set.boards().get(place.get_untracked()?).cloned())?;
        untrack(|| card(board, place, selection, drafts))
    };
    detail.into_any()
}

fn card(
    board: Arc<SetBoard>,
    place: Memo<Option<usize>>,
    selection: Selection,
    drafts: Drafts,
) -> Option<AnyView> {
    let status = selection.set.status;
    let opened = Puzzle::from_code(&board.dealt.code).ok()?;
    let title = Game::of(opened.game()).title;
    let code = opened.code();
    let facts = boards::facts(&opened, &board.dealt)
        .into_iter()
        .map(|fact| view! { <li>{fact}</li> })
        .collect_view();
    let original = (untrack(|| selection.set.id()), board.id.clone());
    let edit = Draft::of(opened.board()).map(|draft| {
        let label = match &draft {
            Draft::Board(_) => "Edit",
            Draft::Sketch(sketch) if sketch.is_layout() => "Edit its layout",
            Draft::Sketch(_) => "Edit its shape",
        };
        button(label, move || drafts.correct(draft.clone(), original.clone()))
    });
    let replaced = board.clone();
    let picture = Picture::new(opened.board(), Ground::Tray).to_string();
    let svg = picture.clone();
    let id = StoredValue::new(board.id.clone());
    let puzzle = StoredValue::new(opened);
    let link = RwSignal::new(None::<String>);
    let shows_solution = RwSignal::new(false);
    // These values go with the card, so an answer about another board is not said.
    let is_still_open = move || !puzzle.is_disposed();
    let verify = move || {
        let puzzle = puzzle.get_value();
        spawn_local(async move {
            let here = Verdict::from(verify(puzzle.board(), puzzle.solution()));
            let server = api::verify(puzzle.code()).await;
            if is_still_open() {
                status.say(Message::Verified(&here, server.as_ref().ok()));
            }
        });
    };
    let share = move || {
        let code = puzzle.read_value().code();
        spawn_local(async move {
            let (made, news) = api::link_to(&code).await;
            if is_still_open() {
                link.set(made);
                status.say(news);
            }
        });
    };
    let solution = move || {
        shows_solution
            .get()
            .then(|| view! { <Player replay=Replay::construction(&puzzle.read_value()) /> })
    };
    let view = view! {
        <section id="detail" class="card" tabindex="-1" aria-label="The chosen board">
            <h2>{move || format!("Board {}: {title}", place.get().map_or(0, |place| place + 1))}</h2>
            <div class="split">
                <div class="picture" role="img" aria-label="Its starting position" inner_html=picture></div>
                <div class="stack">
                    <ul class="rules">{facts}</ul>
                    <div class="chips">
                        <a class="button primary" href=format!("/play/{code}") target="_blank">"Play"</a>
                        {button("Replace", move || replace(selection, &replaced))}
                        {edit}
                        {button("Verify", verify)}
                        {button("Share", share)}
                        {button("Solution", move || shows_solution.update(|shows| *shows = !*shows))}
                        {button("Save this board", move || exports::pack(selection.set, std::slice::from_ref(&board)))}
                        {button("Save as SVG", move || _ = files::save("board.svg", "image/svg+xml", &svg))}
                    </div>
                    <div class="row mover">
                        {button("Move earlier", move || selection.shift(&id.get_value(), -1))}
                        {place_field(selection, id, place)}
                        {button("Move later", move || selection.shift(&id.get_value(), 1))}
                    </div>
                </div>
            </div>
            {move || Some(copy_field("link", "Link to this puzzle", link.get()?.into(), status))}
            {solution}
        </section>
    };
    Some(view.into_any())
}

/// For a way that is too long to drag.
fn place_field(
    selection: Selection,
    id: StoredValue<String>,
    place: Memo<Option<usize>>,
) -> AnyView {
    let set = selection.set;
    let on_change = move |event| {
        let index = event_target_value(&event)
            .trim()
            .parse::<usize>()
            .ok()
            .and_then(|it| it.checked_sub(1));
        match set.peek(|set| {
            set.boards().get(index.unwrap_or(usize::MAX)).cloned().ok_or(set.boards().len())
        }) {
            Ok(other) => selection.move_to(&id.get_value(), &other.id),
            Err(last) => set.status.say(StudioMessage::NoSuchPlace(last)),
        }
    };
    let number = move || place.get().map_or(0, |place| place + 1).to_string();
    view! { <input aria-label="Place" inputmode="numeric" autocomplete="off" prop:value=number on:change=on_change /> }.into_any()
}

/// With another board of its grade.
fn replace(selection: Selection, board: &SetBoard) {
    let (set, id) = (selection.set.pinned(), board.id.clone());
    let taken = set.peek(|set| set.boards().iter().map(|it| it.dealt.fingerprint).collect());
    let job =
        Job::Another { like: board.dealt.clone().into(), seed: browser::random_seed(), taken };
    set.status.say(StudioMessage::Replacing);
    spawn_local(async move {
        match worker::result(&job).await {
            Some(Reply::Dealt(new)) => {
                let is_chosen = selection.chosen.read_untracked().as_ref() == Some(&id);
                if let Some(new_id) = set.replace(&id, *new).filter(|_| is_chosen) {
                    selection.choose(&new_id);
                }
            }
            Some(other) => set.status.say(SiteMessage::Failed(other.failure())),
            None => {}
        }
    });
}
