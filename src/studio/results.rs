//! The set as thumbnails, with its filter, order, pager and histogram.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::Puzzle;

use super::Studio;
use super::set::Entry;
use crate::browser;
use crate::icons::{BACK, CLOSE, FORWARD, icon};
use crate::room::Room;
use crate::status::Status;
use crate::widgets::{button, icon_button, select};
use crate::words::counted;

pub const PAGE_SIZE: usize = 12;
const BARS: u32 = 12;

impl Studio {
    /// The boards that pass the filter.
    pub(super) fn shown(self) -> Vec<Arc<Entry>> {
        let only_unique = self.only_unique.get();
        self.set
            .read()
            .entries
            .iter()
            .filter(|it| !only_unique || it.is_unique())
            .cloned()
            .collect()
    }

    fn drop(self, id: Option<u32>) {
        self.change_set(|set| set.drop(id));
        self.status.set(Status::plain(if id.is_some() {
            "Dropped one board."
        } else {
            "Dropped every board."
        }));
        request_animation_frame(|| browser::focus("undo-drop"));
    }

    fn sort(self, order: &str) {
        let key = |entry: &Arc<Entry>| match (order, entry.hardness()) {
            ("easiest", (stars, measure)) => [stars.map_or(0, i64::from), measure, entry.id.into()],
            ("hardest", (stars, measure)) => {
                [-stars.map_or(0, i64::from), -measure, entry.id.into()]
            }
            _ => [0, 0, entry.id.into()],
        };
        self.change_set(|set| set.entries.sort_unstable_by_key(key));
        self.page.set(0);
        self.status.set(Status::plain("Sorted."));
    }
}

/// "Par 14 · ★★★★".
pub fn headline(entry: &Entry, puzzle: &Puzzle) -> String {
    let stars =
        entry.dealt.report.stars.map(|stars| format!(" {}", "★".repeat(stars.min(5) as usize)));
    match entry.measure() {
        Some((name, measure)) => {
            format!("{name} {}{}", f64::from(measure) / 100.0, stars.unwrap_or_default())
        }
        None => format!("Solved in {}", puzzle.solution().len()),
    }
}

pub fn view(studio: Studio) -> AnyView {
    let count = Memo::new(move |_| studio.shown().len());
    let pages = move || count.get().div_ceil(PAGE_SIZE).max(1);
    let page = move || studio.page.get().min(pages() - 1);
    let turn =
        move |by| studio.page.set(untrack(|| page().saturating_add_signed(by).min(pages() - 1)));
    let on_page = Memo::new(move |_| {
        studio
            .shown()
            .iter()
            .skip(page() * PAGE_SIZE)
            .take(PAGE_SIZE)
            .map(|it| it.id)
            .collect::<Vec<_>>()
    });
    let heading = move || match studio.set.read().entries.len() {
        all if all == count.get() => counted(all, "board"),
        all => format!("{} of {}", count.get(), counted(all, "board")),
    };
    let filter = move |event| {
        studio.only_unique.set(event_target_checked(&event));
        studio.pack_link.set(None);
    };
    let orders = [
        ("", "Sort…"),
        ("easiest", "Easiest first"),
        ("hardest", "Hardest first"),
        ("added", "As added"),
    ];
    let order = RwSignal::new(String::new());
    let sort = Callback::new(move |chosen: String| {
        studio.sort(&chosen);
        // Sorting is an act, not a state: later boards are appended.
        order.set(chosen);
        request_animation_frame(move || order.set(String::new()));
    });
    view! {
        <div class="card">
            <div class="toolbar">
                <h2 id="set" tabindex="-1">{heading}</h2>
                <label class="switch">
                    <input type="checkbox" on:change=filter />
                    "Only unique"
                </label>
                <label class="unseen" for="order">"Sort"</label>
                {select("order".into(), orders.map(|(name, label)| (name.into(), label.into())).into(), order.into(), sort)}
            </div>
            <p class="problem" hidden=move || !studio.is_storage_full.get()>
                "This browser’s storage is full, so the set will not survive a reload. Save it as a file."
            </p>
            <p class="aside" hidden=move || count.get() != 0>"No boards here. Generate some, open a pack, or build one in the editor."</p>
            {move || histogram(&studio.shown())}
            <ul class="thumbnails">
                {move || on_page.get().into_iter().filter_map(|id| untrack(|| thumbnail(studio, id))).collect_view()}
            </ul>
            <div class="toolbar" hidden=move || count.get() == 0>
                {icon_button(BACK, "Previous page", move || turn(-1))}
                <span id="pager">{move || format!("Page {} of {}", page() + 1, pages())}</span>
                {icon_button(FORWARD, "Next page", move || turn(1))}
                {button("Drop all", move || studio.drop(None))}
            </div>
        </div>
    }
    .into_any()
}

pub fn undo_button(studio: Studio) -> AnyView {
    let undo = move |_| {
        studio.change_set(|set| set.undo_drop());
        studio.status.set(Status::plain("Brought back."));
        browser::focus("set");
    };
    view! { <button id="undo-drop" type="button" hidden=move || !studio.set.read().can_undo() on:click=undo>"Undo drop"</button> }.into_any()
}

fn thumbnail(studio: Studio, id: u32) -> Option<AnyView> {
    let entry = studio.set.with(|set| Some(set.entries[set.place_of(id)?].clone()))?;
    let number = Memo::new(move |_| studio.set.read().place_of(id).map_or(0, |place| place + 1));
    let puzzle = Puzzle::from_code(&entry.dealt.code).ok()?;
    let (title, report) = (Room::Game(puzzle.game()).title(), &entry.dealt.report);
    let badge = if report.fallback {
        "Fallback"
    } else if entry.is_unique() {
        "Unique"
    } else {
        ""
    };
    let choose = move |_| {
        studio.chosen.set(Some(id));
        browser::go_to("detail");
    };
    let view = view! {
        <li>
            <button type="button" class="thumbnail" aria-pressed=move || (studio.chosen.get() == Some(id)).to_string() on:click=choose>
                <span class="picture" aria-hidden="true" inner_html=Picture::new(puzzle.board(), Ground::Tray).to_string()></span>
                <span>{move || format!("{}. {title} ", number.get())}</span>
                <span class="aside">{headline(&entry, &puzzle)}</span>
                <span class="badge" class:problem=report.fallback>{badge}</span>
            </button>
            <button type="button" class="cross" aria-label=move || format!("Drop board {}", number.get()) on:click=move |_| studio.drop(Some(id))>
                {icon(CLOSE)}
            </button>
        </li>
    };
    Some(view.into_any())
}

/// By the boards' own measure if they share one, else by stars.
fn histogram(entries: &[Arc<Entry>]) -> Option<AnyView> {
    let measures: Vec<_> = entries.iter().filter_map(|entry| entry.measure()).collect();
    let (name, values): (_, Vec<u32>) = match measures.first()?.0 {
        name if measures.iter().all(|(other, _)| *other == name) => {
            (name, measures.iter().map(|(_, it)| it / 100).collect())
        }
        _ => ("Stars", entries.iter().filter_map(|entry| entry.dealt.report.stars).collect()),
    };
    let (least, most) = (*values.iter().min()?, *values.iter().max()?);
    let step = (most - least) / BARS + 1;
    let mut counts = vec![0_usize; ((most - least) / step + 1) as usize];
    values.iter().for_each(|value| counts[((value - least) / step) as usize] += 1);
    let tallest = *counts.iter().max()?;
    let bars = counts.into_iter().zip((least..=most).step_by(step as usize)).map(|(count, from)| {
        let label = format!("{name} {from}{}: {}", if step > 1 { " and up" } else { "" }, counted(count, "board"));
        view! { <span role="img" aria-label=label.clone() title=label.clone() style=format!("--share:{}%", 100 * count / tallest)>{from}</span> }
    });
    Some(view! { <figure class="histogram"><figcaption class="aside">{name}</figcaption>{bars.collect_view()}</figure> }.into_any())
}
