//! The Studio: puzzles in batches, kept as packs.

mod batch;
mod detail;
mod draft;
mod editor;
mod form;
mod keeping;
mod packs;
mod print;
mod results;
mod set;
mod settings;
mod square;

use leptos::ev::DragEvent;
use leptos::prelude::*;

use crate::boards::face_sheet;
use crate::browser::files;
use crate::route::Fields;
use crate::status::Status;
use crate::widgets::status_line;
use batch::Batch;
use draft::Draft;
use form::Form;
use set::BoardSet;

#[derive(Clone, Copy)]
struct Studio {
    form: RwSignal<Form>,
    set: RwSignal<BoardSet>,
    /// The board in the editor, while that is open.
    draft: RwSignal<Option<Draft>>,
    /// The one that was there before it.
    last_draft: RwSignal<Option<Draft>>,
    batch: StoredValue<Option<Batch>>,
    /// What a running batch is doing.
    progress: RwSignal<Option<String>>,
    status: RwSignal<Status>,

    // What is shown of the set.
    only_unique: RwSignal<bool>,
    page: RwSignal<usize>,
    chosen: RwSignal<Option<u32>>,
    is_printing: RwSignal<bool>,
    /// It stands only until the set changes.
    pack_link: RwSignal<Option<String>>,

    /// What was left out of the last file that was opened.
    failures: RwSignal<Vec<String>>,
    has_unkept_changes: StoredValue<bool>,
    is_storage_full: RwSignal<bool>,
}

#[component]
pub fn StudioPage(query: String) -> impl IntoView {
    let fields = Fields::parse(Some(&query));
    let studio = Studio {
        form: RwSignal::new(Form::parse(&fields)),
        set: RwSignal::default(),
        draft: RwSignal::default(),
        last_draft: RwSignal::default(),
        pack_link: RwSignal::default(),
        batch: StoredValue::default(),
        progress: RwSignal::default(),
        status: RwSignal::new(Status::plain("Choose a game, set its dials and generate.")),
        only_unique: RwSignal::default(),
        page: RwSignal::default(),
        chosen: RwSignal::default(),
        is_printing: RwSignal::default(),
        failures: RwSignal::default(),
        has_unkept_changes: StoredValue::default(),
        is_storage_full: RwSignal::default(),
    };
    studio.keep_in_browser(fields.get("game").is_some());
    let on_drop = move |event: DragEvent| {
        event.prevent_default();
        files::read(event.data_transfer().and_then(|it| it.files()), move |file| studio.open(file));
    };
    view! {
        <main class="studio" hidden=studio.is_printing on:dragover=|event| event.prevent_default() on:drop=on_drop>
            <h1>"Studio"</h1>
            <p class="problem unscripted">"The Studio needs scripts. “unshuffle generate” does the same from a shell."</p>
            {settings::view(studio)}
            <section id="results" aria-label="Results">
                <div class="studio-status">{status_line(studio.status)} {batch::view(studio)} {results::undo_button(studio)}</div>
                {editor::view(studio)}
                {results::view(studio)}
                {detail::view(studio)}
                {packs::view(studio)}
            </section>
        </main>
        {print::view(studio)}
        {face_sheet()}
    }
}
