//! The Studio: batches and campaigns, kept as sets.

mod batch;
mod checkbox;
mod curve;
mod detail;
mod dials;
mod editor;
mod exports;
mod grader;
mod histogram;
mod opener;
mod packs;
mod print;
mod recipe_card;
mod recipe_form;
mod results;
mod selection;
mod set_list;
mod shelf;
mod stored_set;
mod workers;

use leptos::ev::DragEvent;
use leptos::prelude::*;
use unshuffle_words::t;

use crate::model::messages::StudioMessage;
use crate::model::route::Fields;
use crate::ui::status_line::{StatusLine, provide_status};
use batch::{BatchProgress, provide_batch};
use detail::ChosenBoard;
use editor::{Editor, provide_drafts};
use opener::provide_opener;
use packs::PackCard;
use print::PrintView;
use recipe_card::RecipeCard;
use recipe_form::provide_recipe_form;
use results::{SetCard, UndoButton};
use selection::provide_selection;
use stored_set::provide_set;

#[component]
pub fn StudioPage(query: String) -> impl IntoView {
    provide_status(StudioMessage::Welcome.into());
    provide_recipe_form(&Fields::parse(Some(&query)));
    provide_set();
    provide_selection();
    provide_drafts();
    let batch = provide_batch();
    let opener = provide_opener();
    let is_printing = RwSignal::new(false);
    let on_drop = move |event: DragEvent| {
        event.prevent_default();
        if let Some(file) = event.data_transfer().and_then(|it| it.files()?.get(0)) {
            opener.open(file);
        }
    };
    view! {
        <main class="studio" hidden=is_printing on:dragover=|event| event.prevent_default() on:drop=on_drop>
            <h1>{t!("Studio")}</h1>
            <p class="problem unscripted">
                {t!("The Studio needs scripts. “unshuffle generate” does the same from a shell.")}
            </p>
            <RecipeCard on_generate=move || batch.generate() />
            <section id="results" aria-label=t!("Results")>
                <div class="studio-status"><StatusLine /> <BatchProgress /> <UndoButton /></div>
                <Editor />
                <SetCard />
                <ChosenBoard />
                <PackCard is_printing />
            </section>
        </main>
        <PrintView is_shown=is_printing />
    }
}
