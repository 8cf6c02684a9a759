//! Building a board by hand, with the solver's verdict after each change.

use leptos::prelude::*;
use unshuffle_engine::{Dial, Puzzle};
use unshuffle_worker::{Dealt, Job, Reply};

use super::drafts::Drafts;
use super::selection::Selection;
use super::square;
use crate::browser::worker::WorkerId;
use crate::model::games::{Editor, Game};
use crate::model::messages::{Status, StudioMessage};
use crate::model::studio::draft::{self, Draft, Fault};
use crate::ui::boards::grid;
use crate::ui::effect;
use crate::ui::status_line::StatusLine;
use crate::ui::widgets::{button, select};

const WORKER: WorkerId = WorkerId(1);

pub fn view(drafts: Drafts, selection: Selection) -> AnyView {
    let game = Memo::new(move |_| drafts.current().map(|draft| draft.game));
    let content = move || {
        _ = game.get();
        let open = untrack(|| editor(drafts, selection));
        open.unwrap_or_else(|| starts(drafts))
    };
    content.into_any()
}

/// Games that share their tools are offered once, under the first one's name.
fn starts(drafts: Drafts) -> AnyView {
    let mut games: Vec<_> = Game::all().filter(|game| game.editor.is_some()).collect();
    games.dedup_by_key(|game| game.editor);
    let start =
        |game: &'static Game| button(game.title, move || drafts.open(Draft::empty(game.kind)));
    view! {
        <details class="card scripted">
            <summary id="editor">"Build a board in the editor"</summary>
            <div class="stack">
                <div class="chips">{games.into_iter().map(start).collect_view()}</div>
                {drafts.earlier_view()}
            </div>
        </details>
    }
    .into_any()
}

fn editor(drafts: Drafts, selection: Selection) -> Option<AnyView> {
    let first = drafts.current()?;
    let game = first.game;
    let editor = first.editor()?;
    let set = selection.set;
    // While the editor closes, it still shows its last board.
    let draft = Memo::new(move |last: Option<&Draft>| {
        drafts
            .current()
            .filter(|it| it.game == game)
            .unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    let change = move |change: &dyn Fn(&mut Draft) -> Result<(), Fault>| {
        let mut next = draft.get_untracked();
        match change(&mut next) {
            Ok(()) => drafts.change(next),
            Err(fault) => set.status.say(StudioMessage::Draft(fault)),
        }
    };
    let solved = RwSignal::new(None::<Dealt>);
    let verdict = RwSignal::new(String::new());
    effect(move || judge(&draft.get(), editor, solved, verdict, set.status));
    on_cleanup(|| WORKER.cancel());

    let tools = draft::tools(editor);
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
        let (options, value) = ((least..=most.min(draft::LONGEST_SIDE)).map(|it| (it.to_string(), it.to_string())), move || draft.read().size[axis].to_string());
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
            return set.status.say(StudioMessage::OnlySolvable);
        };
        let added = set.add(vec![dealt]);
        let last = set.peek(|set| set.boards().last().map(|board| board.id.clone()));
        selection.chosen.set(last.filter(|_| added.new == 1));
        set.save(Some(StudioMessage::Added(added).into()));
    };
    let view = view! {
        <section id="editor" class="card" tabindex="-1" aria-label="Editor">
            <h2>{format!("Editor: {}", Game::of(game).title)}</h2>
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
                        {button("Close the editor", move || drafts.open(None))}
                    </div>
                    {drafts.earlier_view()}
                </div>
            </div>
        </section>
    };
    Some(view.into_any())
}

fn judge(
    draft: &Draft,
    editor: Editor,
    solved: RwSignal<Option<Dealt>>,
    verdict: RwSignal<String>,
    status: StatusLine,
) {
    WORKER.cancel();
    solved.set(None);
    let text = match draft.json(editor) {
        Ok(json) => json.to_string(),
        Err(missing) => return verdict.set(Status::from(StudioMessage::Draft(missing)).text),
    };
    verdict.set(Status::from(StudioMessage::Solving).text);
    WORKER.ask(&Job::Read { game: draft.game, text }, move |reply| {
        let news: Status = match reply {
            Reply::Progress(_) => return,
            Reply::Dealt(dealt) if let Ok(puzzle) = Puzzle::from_code(&dealt.code) => {
                solved.set(Some((*dealt).clone()));
                StudioMessage::Solvable(&puzzle, &dealt.report).into()
            }
            other => StudioMessage::Unsolvable(other.failure()).into(),
        };
        verdict.set(news.text.clone());
        status.say(news);
    });
}
