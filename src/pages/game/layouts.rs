//! Choosing a Mahjong layout, built in or from a file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_art::pairs::silhouette;
use unshuffle_engine::Dial;
use unshuffle_engine::mahjong::Layout;
use unshuffle_worker::{Job, Reply};
use web_sys::File;

use super::dealer::Dealer;
use crate::browser;
use crate::browser::files::{self, TextFile};
use crate::model::messages::words::capitalised;
use crate::model::messages::{Message, SiteMessage, Status, Waiting};
use crate::ui::scoped::Scoped;
use crate::ui::widgets::file_button;

/// A name, and a layout as a recipe writes it.
type Choice = (String, String);

/// The layouts of the file that was opened last.
#[derive(Clone, Copy)]
struct LayoutFile {
    dealer: Dealer,
    usable: RwSignal<Vec<Choice>>,
    /// On those of its layouts that cannot be used.
    faults: RwSignal<String>,
    /// Why a later file gave nothing.
    refusal: Scoped<String>,
}

impl LayoutFile {
    fn open(self, file: File) {
        let jobs = self.dealer.jobs;
        let ticket = jobs.begin(Waiting::File);
        spawn_local(async move {
            match files::read(file).await {
                Ok(TextFile { stem, text }) => {
                    jobs.run(ticket, &Job::Layouts { stem, text }, move |reply| {
                        self.receive(reply)
                    });
                }
                Err(problem) if jobs.finish(ticket) => self.refuse(problem),
                Err(_) => {}
            }
        });
    }

    fn receive(self, reply: Reply) {
        let Reply::Layouts { usable, faults } = reply else {
            return self.refuse(SiteMessage::Failed(reply.failure()).into());
        };
        browser::reveal("layout-faults");
        self.refusal.clear();
        self.faults.set(faults);
        match &usable[..] {
            [(_, only)] => self.dealer.deal_from_form("layout", only),
            _ => self.dealer.game.status.say(Message::LayoutsToChoose(usable.len())),
        }
        self.usable.set(usable);
    }

    fn refuse(self, problem: Status) {
        browser::reveal("layout-faults");
        self.refusal.set(problem.text.clone());
        self.dealer.game.status.say(problem);
    }
}

pub fn card(dealer: Dealer) -> AnyView {
    let refusal = Scoped::new(dealer.game.puzzle_scope, None);
    let file = LayoutFile { dealer, usable: <_>::default(), faults: <_>::default(), refusal };
    let current = Memo::new(move |_| dealer.dials().get(Dial::Layout).to_owned());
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
                    on:change=move |_| dealer.deal_from_form("layout", &dealt)
                />
                <span inner_html=silhouette(&layout)></span>
                {name}
                <small>{format!(" {}", layout.places().len())}</small>
            </label>
        })
    };
    let own = move || {
        let mut own = file.usable.get();
        let current = current.get();
        if !Dial::Layout.choices().contains(&&*current) && own.iter().all(|(_, it)| *it != current)
        {
            own.push(("Your own".into(), current));
        }
        own.into_iter().filter_map(swatch).collect_view()
    };
    let built_in = Dial::Layout.choices().iter().map(|&name| (capitalised(name), name.to_owned()));
    view! {
        <section class="card" aria-label="Layout">
            <h2>"Layout"</h2>
            <div class="swatches" role="radiogroup" aria-label="Layout">
                {built_in.filter_map(swatch).collect_view()}
                {own}
            </div>
            {file_button("Open a layout file", None, move |chosen| file.open(chosen))}
            <p id="layout-faults" class="problem">{move || refusal.get().unwrap_or_else(|| file.faults.get())}</p>
            <p class="aside">"KMahjongg, Kyodai, GNOME Mahjongg and mah files, with up to 400 tiles."</p>
        </section>
    }
    .into_any()
}
