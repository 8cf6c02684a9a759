//! The buttons that save the record as a file, and merge one into it.

use leptos::prelude::*;
use unshuffle_words::t;

use crate::browser::{files, slices};
use crate::model::messages::{CopyMessage, RecordMessage};
use crate::storage::transfer;
use crate::ui::spawn;
use crate::ui::status_line::use_status;
use crate::ui::widgets::{Button, FileButton};

#[component]
pub fn ExportButton() -> impl IntoView {
    let status = use_status();
    let export = move || async move {
        let (file, loaded) = transfer::export().await;
        files::save("unshuffle-results.json", "application/json", file);
        if loaded.is_err() {
            status.say(CopyMessage::ExportNotWhole);
        }
    };
    view! { <Button label=t!("Export results") on_click=move || spawn(export()) /> }
}

#[component]
pub fn ImportButton() -> impl IntoView {
    let status = use_status();
    let import = move |file| async move {
        status.say(RecordMessage::Importing);
        let file = files::read(file).await;
        slices::pause().await;
        status.say(match file {
            Ok(file) => transfer::import(&file.text).await,
            Err(problem) => problem,
        });
    };
    view! { <FileButton label=t!("Import results") on_file=move |file| spawn(import(file)) /> }
}
