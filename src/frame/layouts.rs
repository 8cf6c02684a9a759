//! Choosing a Mahjong layout, built in or from a file.

use leptos::prelude::*;
use unshuffle_art::pairs::silhouette;
use unshuffle_engine::Dial;
use unshuffle_engine::mahjong::Layout;
use unshuffle_worker::{Job, Reply};

use super::Table;
use crate::browser;
use crate::status::Status;
use crate::widgets::file_button;
use crate::words::{capitalised, sentence};

/// A name, and a layout as a recipe writes it.
type Choice = (String, String);

#[component]
pub fn LayoutCard(table: Table) -> impl IntoView {
    let (opened, faults) = (RwSignal::new(Vec::<Choice>::new()), RwSignal::new(String::new()));
    let current = Memo::new(move |_| table.dials.read().get(Dial::Layout).to_owned());
    let deal = move |layout: &str| table.deal_from_form(&[("layout", layout)]);
    let swatch = move |(name, text): Choice| {
        let layout: Layout = text.parse().ok()?;
        let (mine, dealt) = (text.clone(), text.clone());
        let is_chosen = Signal::derive(move || *current.read() == mine);
        Some(view! {
            <label class="swatch layout">
                <input
                    type="radio"
                    form="new"
                    name="layout"
                    value=text
                    checked=is_chosen.get_untracked()
                    prop:checked=is_chosen
                    on:change=move |_| deal(&dealt)
                />
                <span inner_html=silhouette(&layout)></span>
                {name}
                <small>{format!(" {}", layout.places().len())}</small>
            </label>
        })
    };
    let own = move || {
        let (mut own, current) = (opened.get(), current.get());
        if !Dial::Layout.choices().contains(&&*current) && own.iter().all(|(_, it)| *it != current)
        {
            own.push(("Your own".into(), current));
        }
        own.into_iter().filter_map(swatch).collect_view()
    };
    let read = move |stem: String, text: String| {
        let ticket = table.await_answer("Reading the file…", false);
        table.work(ticket, &Job::Layouts { stem, text }, move |reply| {
            browser::reveal("layout-faults");
            let Reply::Layouts { usable, faults: wrong } = reply else {
                faults.set(sentence(reply.failure()));
                return table.say(Status::problem(reply.failure()));
            };
            faults.set(wrong);
            match &usable[..] {
                [(_, only)] => deal(only),
                _ => table.say(Status::plain(format!(
                    "The file has {} layouts. Choose one.",
                    usable.len()
                ))),
            }
            opened.set(usable);
        });
    };
    let built_in = Dial::Layout.choices().iter().map(|&name| (capitalised(name), name.to_owned()));
    view! {
        <section class="card" aria-label="Layout">
            <h2>"Layout"</h2>
            <div class="swatches" role="radiogroup" aria-label="Layout">
                {built_in.filter_map(swatch).collect_view()}
                {own}
            </div>
            {file_button("Open a layout file", move |file| match file {
                Ok((stem, text)) => read(stem, text),
                Err(reason) => faults.set(sentence(&reason)),
            })}
            <p id="layout-faults" class="problem">{faults}</p>
            <p class="aside">"KMahjongg, Kyodai, GNOME Mahjongg and mah files, with up to 400 tiles."</p>
        </section>
    }
}
