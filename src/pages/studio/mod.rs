//! The Studio: puzzles in batches, kept as packs.

mod batch;
mod detail;
mod drafts;
mod editor;
mod histogram;
mod packs;
mod print;
mod recipe_form;
mod results;
mod selection;
mod square;
mod stored_set;

use leptos::ev::DragEvent;
use leptos::prelude::*;

use crate::model::messages::StudioMessage;
use crate::model::route::Fields;
use crate::ui::status_line::StatusLine;
use batch::BatchRunner;
use drafts::Drafts;
use packs::Packs;
use recipe_form::RecipeForm;
use selection::Selection;
use stored_set::StoredSet;

pub fn view(query: &str) -> AnyView {
    let status = StatusLine::new(StudioMessage::Welcome.into());
    let form = RecipeForm::new(&Fields::parse(Some(query)), status);
    let set = StoredSet::new(status);
    let selection = Selection::new(set);
    let batch = BatchRunner::new(form, set);
    let drafts = Drafts::new();
    let packs = Packs::new(selection);
    let is_printing = RwSignal::new(false);
    let on_drop = move |event: DragEvent| {
        event.prevent_default();
        if let Some(file) = event.data_transfer().and_then(|it| it.files()?.get(0)) {
            packs.open(file);
        }
    };
    view! {
        <main class="studio" hidden=is_printing on:dragover=|event| event.prevent_default() on:drop=on_drop>
            <h1>"Studio"</h1>
            <p class="problem unscripted">"The Studio needs scripts. “unshuffle generate” does the same from a shell."</p>
            {recipe_form::view(form, Callback::new(move |()| batch.generate()))}
            <section id="results" aria-label="Results">
                <div class="studio-status">{status.view()} {batch.view()} {results::undo_button(set)}</div>
                {editor::view(drafts, selection)}
                {results::view(selection)}
                {detail::view(selection, drafts, packs)}
                {packs.view(is_printing)}
            </section>
        </main>
        {print::view(selection, is_printing)}
    }
    .into_any()
}
