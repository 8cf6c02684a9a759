//! Building a board by hand, with the solver's verdict after each change.

use leptos::prelude::*;
use unshuffle_engine::{Dial, GameKind, Puzzle};
use unshuffle_worker::{Dealt, Job, Reply};

use super::batch::added_in_words;
use super::draft::{self, Draft};
use super::results::headline;
use super::set::Entry;
use super::{Studio, square};
use crate::boards::grid;
use crate::browser::{self, worker::Lane};
use crate::room::Room;
use crate::status::Status;
use crate::widgets::{button, select};
use crate::words::{and_shortest_solutions, sentence};

const LANE: Lane = Lane(1);

impl Studio {
    /// Opens the editor on a board, or closes it. The board that it had can be brought back.
    pub(super) fn edit(self, draft: impl Into<Option<Draft>>) {
        let last = std::mem::replace(&mut *self.draft.write(), draft.into());
        self.last_draft
            .update(|kept| *kept = last.filter(|it| !it.pieces.is_empty()).or(kept.take()));
        browser::go_to("editor");
    }
}

pub fn view(studio: Studio) -> AnyView {
    let game = Memo::new(move |_| studio.draft.read().as_ref().map(|draft| draft.game));
    let starts = move || {
        let start =
            |game| button(Room::Game(game).title(), move || studio.edit(Draft::empty(game)));
        view! {
            <details class="card scripted">
                <summary id="editor">"Build a board in the editor"</summary>
                <div class="chips">{draft::GAMES.map(start)} {last_board(studio)}</div>
            </details>
        }
        .into_any()
    };
    (move || game.get().map_or_else(starts, |game| untrack(|| editor(studio, game)))).into_any()
}

fn last_board(studio: Studio) -> AnyView {
    let reopen =
        move |draft: Draft| button("Bring back the last board", move || studio.edit(draft.clone()));
    (move || studio.last_draft.get().map(reopen)).into_any()
}

fn editor(studio: Studio, game: GameKind) -> AnyView {
    let draft = Memo::new(move |_| studio.draft.get().unwrap_or_else(|| Draft::empty(game)));
    let change = move |change: &dyn Fn(&mut Draft) -> Result<(), &'static str>| {
        let mut next = draft.get_untracked();
        match change(&mut next) {
            Ok(()) => studio.draft.set(Some(next)),
            Err(reason) => studio.status.set(Status::problem(reason)),
        }
    };
    let (solved, verdict) = (RwSignal::new(None::<Dealt>), RwSignal::new(String::new()));
    Effect::new(move || judge(studio, &draft.get(), solved, verdict));
    on_cleanup(|| LANE.cancel());

    let tools = draft::tools(game);
    let tool = RwSignal::new(tools[0].1);
    let tools = tools.into_iter().map(|(label, this)| {
        view! { <button type="button" aria-pressed=move || (tool.get() == this).to_string() on:click=move |_| tool.set(this)>{label}</button> }
    });
    let sides = [(1, Dial::Width, "Columns"), (0, Dial::Height, "Rows")].map(|(axis, dial, label)| {
        let (least, most) = game.dials().iter().find(|it| it.dial == dial).and_then(|it| it.bounds).unwrap_or((3, 8));
        let resize = Callback::new(move |side: String| {
            change(&|draft| {
                let mut size = draft.size;
                size[axis] = side.parse().unwrap_or(size[axis]);
                draft.resize(size);
                Ok(())
            });
        });
        let (options, value) = ((least..=most).map(|it| (it.to_string(), it.to_string())), move || draft.read().size[axis].to_string());
        view! { <div><label for=label>{label}</label>{select(label.into(), options.collect(), Signal::derive(value), resize)}</div> }
    });
    let size = Memo::new(move |_| draft.read().size);
    let cells = move || {
        _ = size.get();
        let press = Callback::new(move |at| change(&|draft| draft.press(tool.get_untracked(), at)));
        draft
            .read_untracked()
            .cells()
            .into_iter()
            .map(|at| square::view(draft, at, press))
            .collect_view()
    };
    let add = move |_| {
        let Some(dealt) = solved.get_untracked() else {
            return studio
                .status
                .set(Status::problem("only a board with a verified solution can be kept"));
        };
        let added = studio.change_set(|set| set.add(vec![dealt]));
        studio
            .chosen
            .set(studio.set.read_untracked().entries.last().filter(|_| added == 1).map(|it| it.id));
        studio.status.set(Status::plain(added_in_words(added, 1 - added)));
    };
    view! {
        <section id="editor" class="card" tabindex="-1" aria-label="Editor">
            <h2>{format!("Editor: {}", Room::Game(game).title())}</h2>
            <div class="split">
                <div class="tray" style=move || grid((size.get()[1].into(), size.get()[0].into()))>
                    <div class="well cells">{cells}</div>
                </div>
                <div class="stack">
                    <p id="verdict">{verdict}</p>
                    <div class="chips" role="group" aria-label="What to place">{tools.collect_view()}</div>
                    <p class="aside">"Press an empty cell to place, and a piece to remove it."</p>
                    <div class="fields">{sides}</div>
                    <div class="chips">
                        <button type="button" class="primary" aria-disabled=move || solved.read().is_none().then_some("true") on:click=add>
                            "Add to the set"
                        </button>
                        {button("Close the editor", move || studio.edit(None))}
                        {last_board(studio)}
                    </div>
                </div>
            </div>
        </section>
    }
    .into_any()
}

fn judge(
    studio: Studio,
    draft: &Draft,
    solved: RwSignal<Option<Dealt>>,
    verdict: RwSignal<String>,
) {
    LANE.cancel();
    solved.set(None);
    let text = match draft.json() {
        Ok(json) => json.to_string(),
        Err(missing) => return verdict.set(missing.into()),
    };
    verdict.set("Solving…".into());
    LANE.ask(&Job::Read { game: draft.game, text }, move |reply| {
        let words = match reply {
            Reply::Progress(_) => return,
            Reply::Dealt(dealt) if let Ok(puzzle) = Puzzle::from_code(&dealt.code) => {
                let ways = and_shortest_solutions(&dealt.report);
                solved.set(Some((*dealt).clone()));
                format!("Solvable. {}.{ways}", headline(&Entry { id: 0, dealt: *dealt }, &puzzle))
            }
            other => sentence(other.failure().trim_start_matches("this JSON is not a board: ")),
        };
        studio.status.set(Status::plain(&words));
        verdict.set(words);
    });
}
