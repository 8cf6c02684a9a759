//! The Studio: batches and campaigns, kept as sets.

mod batch;
mod curve;
mod detail;
mod editor;
mod exports;
mod grader;
mod histogram;
mod opener;
mod packs;
mod print;
mod recipe_form;
mod results;
mod selection;
mod set_list;
mod shelf;
mod stored_set;
mod workers;

use leptos::ev::DragEvent;
use leptos::prelude::*;

use crate::model::messages::StudioMessage;
use crate::model::route::Fields;
use crate::ui::status_line::StatusLine;
use batch::BatchRunner;
use editor::Drafts;
use grader::Grader;
use opener::Opener;
use print::PrintView;
use recipe_form::RecipeForm;
use selection::Selection;
use stored_set::StoredSet;

pub fn view(query: &str) -> AnyView {
    let status = StatusLine::new(StudioMessage::Welcome.into());
    let form = RecipeForm::new(&Fields::parse(Some(query)), status);
    let set = StoredSet::new(status);
    let selection = Selection::new(set);
    let batch = BatchRunner::new(form, set);
    let grader = Grader::new(set);
    let drafts = Drafts::new();
    let opener = Opener::new(set, form);
    let print = PrintView::new(selection);
    let on_drop = move |event: DragEvent| {
        event.prevent_default();
        if let Some(file) = event.data_transfer().and_then(|it| it.files()?.get(0)) {
            opener.open(file);
        }
    };
    view! {
        <main class="studio" hidden=print.is_shown on:dragover=|event| event.prevent_default() on:drop=on_drop>
            <h1>"Studio"</h1>
            <p class="problem unscripted">"The Studio needs scripts. “unshuffle generate” does the same from a shell."</p>
            {recipe_form::view(form, Callback::new(move |()| batch.generate()))}
            <section id="results" aria-label="Results">
                <div class="studio-status">{status.view()} {batch.view()} {results::undo_button(set)}</div>
                {editor::view(drafts, selection, form)}
                {results::view(selection, grader)}
                {detail::view(selection, drafts)}
                {packs::view(selection, opener, print)}
            </section>
        </main>
        {print.view()}
    }
    .into_any()
}
