//! All about the chosen board.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::{Puzzle, Verdict, verify};

use super::drafts::Drafts;
use super::packs::Packs;
use super::selection::Selection;
use crate::api;
use crate::browser::files;
use crate::model::games::Game;
use crate::model::messages::{Message, StudioMessage};
use crate::model::studio::board_set::SetBoard;
use crate::model::studio::draft::Draft;
use crate::ui::replay::{Player, Replay};
use crate::ui::widgets::{button, copy_field};

pub fn view(selection: Selection, drafts: Drafts, packs: Packs) -> AnyView {
    let set = selection.set;
    let place = Memo::new(move |_| set.with(|set| set.place_of(&selection.chosen.get()?)));
    let chosen = Memo::new(move |_| place.get().and(selection.chosen.get()));
    let detail = move || {
        chosen.get()?;
        let board = set.peek(|set| set.boards().get(place.get_untracked()?).cloned())?;
        untrack(|| card(board, place, selection, drafts, packs))
    };
    detail.into_any()
}

fn card(
    board: Arc<SetBoard>,
    place: Memo<Option<usize>>,
    selection: Selection,
    drafts: Drafts,
    packs: Packs,
) -> Option<AnyView> {
    let status = selection.set.status;
    let opened = Puzzle::from_code(&board.dealt.code).ok()?;
    let title = Game::of(opened.game()).title;
    let code = opened.code();
    let seed = board.dealt.seed();
    let facts =
        StudioMessage::facts(&opened, &board.dealt.report, seed.as_deref().or(opened.seed()));
    let facts = facts.into_iter().map(|fact| view! { <li>{fact}</li> }).collect_view();
    let draft = Draft::of(opened.board());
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
                        {button("Verify", verify)}
                        {button("Share", share)}
                        {button("Solution", move || shows_solution.update(|shows| *shows = !*shows))}
                        {button("Save this board", move || packs.save(std::slice::from_ref(&board)))}
                        {button("Save as SVG", move || _ = files::save("board.svg", "image/svg+xml", &svg))}
                        {draft.map(|draft| button("Edit", move || drafts.open(Some(draft.clone()))))}
                        {button("Move earlier", move || selection.shift(&id.get_value(), -1))}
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
