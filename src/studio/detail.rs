//! All about the chosen board.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::{Puzzle, Verdict, verify};

use super::Studio;
use super::draft::Draft;
use super::results::{PAGE_SIZE, headline};
use super::set::Entry;
use crate::api;
use crate::browser::files;
use crate::replay::{Player, Replay};
use crate::room::Room;
use crate::status::Status;
use crate::widgets::{button, copy_field};
use crate::words::shortest_solutions;

impl Studio {
    fn verify(self, puzzle: &Puzzle) {
        let (here, code) =
            (Verdict::from(verify(puzzle.board(), puzzle.solution())), puzzle.code());
        spawn_local(async move {
            self.status.set(Status::verified(&here, &api::verify(code).await));
        });
    }

    fn shift(self, id: u32, by: isize) {
        let shown = untrack(|| self.shown());
        let Some(at) =
            shown.iter().position(|it| it.id == id).and_then(|at| at.checked_add_signed(by))
        else {
            return;
        };
        let Some(other) = shown.get(at) else { return };
        self.change_set(|set| {
            set.place_of(id).zip(set.place_of(other.id)).map(|(a, b)| set.entries.swap(a, b))
        });
        self.page.set(at / PAGE_SIZE);
    }
}

pub fn view(studio: Studio) -> AnyView {
    let place = Memo::new(move |_| studio.set.read().place_of(studio.chosen.get()?));
    let chosen = Memo::new(move |_| place.get().and(studio.chosen.get()));
    let detail = move || {
        chosen.get()?;
        untrack(|| card(studio, studio.set.read().entries.get(place.get()?)?.clone(), place))
    };
    detail.into_any()
}

fn facts(entry: &Entry, puzzle: &Puzzle) -> Vec<String> {
    let (report, is_fixed) = (&entry.dealt.report, puzzle.board().moves_left().is_some());
    let seed = entry.dealt.recipe.as_ref().map(|recipe| &*recipe.seed).or(puzzle.seed());
    let trust = match (report.par, report.par_proven) {
        (None, _) => ", not proven shortest",
        (_, false) => ", as its file says; not proved here",
        _ if is_fixed => "",
        _ => ", proven shortest",
    };
    let facts = [
        Some(headline(entry, puzzle) + trust),
        Some(
            shortest_solutions(report).unwrap_or_else(|| "Shortest solutions: not computed".into()),
        ),
        seed.map(|seed| format!("Seed: {seed}")),
        report.fallback_reason.as_ref().map(|reason| format!("Fallback: {reason}")),
        report.budget_spent.then(|| "A search ran out of its budget on the way.".into()),
    ];
    facts.into_iter().flatten().collect()
}

fn card(studio: Studio, entry: Arc<Entry>, place: Memo<Option<usize>>) -> Option<AnyView> {
    let opened = Puzzle::from_code(&entry.dealt.code).ok()?;
    let (id, title, code) = (entry.id, Room::Game(opened.game()).title(), opened.code());
    let facts =
        facts(&entry, &opened).into_iter().map(|fact| view! { <li>{fact}</li> }).collect_view();
    let (draft, picture) =
        (Draft::of(opened.board()), Picture::new(opened.board(), Ground::Tray).to_string());
    let (puzzle, svg) = (StoredValue::new(opened), picture.clone());
    let (link, shows_solution) = (RwSignal::new(None::<String>), RwSignal::new(false));
    let share = move || {
        let code = puzzle.read_value().code();
        spawn_local(async move {
            let (made, status) = api::link_to(&code).await;
            link.try_set(made);
            studio.status.set(status);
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
                        {button("Verify", move || studio.verify(&puzzle.read_value()))}
                        {button("Share", share)}
                        {button("Solution", move || shows_solution.update(|shows| *shows = !*shows))}
                        {button("Save this board", move || studio.save(std::slice::from_ref(&entry)))}
                        {button("Save as SVG", move || _ = files::save("board.svg", "image/svg+xml", &svg))}
                        {draft.map(|draft| button("Edit", move || studio.edit(draft.clone())))}
                        {button("Move earlier", move || studio.shift(id, -1))}
                        {button("Move later", move || studio.shift(id, 1))}
                    </div>
                </div>
            </div>
            {move || Some(copy_field("link", "Link to this puzzle", link.get()?.into(), studio.status))}
            {solution}
        </section>
    };
    Some(view.into_any())
}
