//! The pictures that the player has won, and the levels that hide the others.

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use crate::browser::scripts::asset;
use crate::model::album::{self, SECTIONS, Section};
use crate::model::games::Game;
use crate::model::levels;
use crate::model::messages::Status;
use crate::model::messages::words::label_of;
use crate::model::record::Record;
use crate::ui::preferences::{SceneSwatches, provide_preferences};
use crate::ui::status_line::{StatusLine, provide_status};
use crate::ui::stored::use_record;

/// The card that leads to the album shows this many of its pictures.
const SAMPLES: usize = 4;

/// A picture's place in the album.
#[derive(Clone, Copy, PartialEq)]
struct Slot {
    name: &'static str,
    game: GameKind,
    level: usize,
    is_won: bool,
}

fn slots(section: &Section, record: &Record) -> Vec<Slot> {
    let won: Vec<_> =
        section.games.iter().flat_map(|&it| album::won(it, &record.log(it))).collect();
    let slot = |(name, game, level)| Slot { name, game, level, is_won: won.contains(&name) };
    section.pictures().into_iter().map(slot).collect()
}

fn all_slots(record: &Record) -> Vec<Slot> {
    SECTIONS.iter().flat_map(|section| slots(section, record)).collect()
}

fn count_won(slots: &[Slot]) -> usize {
    slots.iter().filter(|slot| slot.is_won).count()
}

fn tally(slots: &[Slot]) -> String {
    t!("{part} of {whole}", part = count_won(slots), whole = slots.len())
}

fn pictures_won(slots: &[Slot]) -> String {
    t!(
        "{won} of {count} picture won" | "{won} of {count} pictures won",
        slots.len(),
        won = count_won(slots)
    )
}

#[component]
pub fn AlbumPage() -> impl IntoView {
    provide_status(Status::default());
    provide_preferences(GameKind::Tiles);
    let all = use_record().follow(all_slots);
    view! {
        <main class="sheet album">
            <h1>{t!("Your album")}</h1>
            <p id="album-count" class="scripted">{move || pictures_won(&all.read())}</p>
            <noscript>{t!("Your album is kept in this browser, and filling it needs scripts.")}</noscript>
            {SECTIONS.iter().map(|section| view! { <AlbumSection section /> }).collect_view()}
            <SceneSwatches />
            <StatusLine />
        </main>
    }
}

#[component]
fn AlbumSection(section: &'static Section) -> impl IntoView {
    let slots = use_record().follow(move |record| slots(section, record));
    view! {
        <section class="card" aria-label=section.title.text()>
            <h2>{section.title.text()} <span class="aside scripted">{move || format!(" {}", tally(&slots.read()))}</span></h2>
            <ul class:postcards=section.games == [GameKind::Tiles]>
                <For each=move || slots.get() key=|slot| (slot.name, slot.is_won) let:place>
                    <li><AlbumSlot place /></li>
                </For>
            </ul>
        </section>
    }
}

#[component]
fn AlbumSlot(place: Slot) -> impl IntoView {
    let Slot { name, game, level, is_won } = place;
    let content = match is_won {
        true => view! { <Picture place /> {label_of(name)} }.into_any(),
        false => view! { <b>{level}</b> {Game::of(game).title.text()} }.into_any(),
    };
    view! { <a class:won=is_won href=levels::path(game, level)>{content}</a> }
}

#[component]
fn Picture(place: Slot) -> impl IntoView {
    view! { <img src=asset(&album::file_name(place.game, place.name)) alt="" loading="lazy" /> }
}

#[component]
pub fn AlbumCard() -> impl IntoView {
    let all = use_record().follow(all_slots);
    let samples =
        move || all.get().into_iter().filter(|slot| slot.is_won).take(SAMPLES).collect::<Vec<_>>();
    view! {
        <a id="album-card" class="card" href="/album">
            <strong>{t!("Your album")}</strong>
            <span class="aside">{move || pictures_won(&all.read())}</span>
            <span class="samples">
                <For each=samples key=|slot| slot.name let:place><Picture place /></For>
            </span>
        </a>
    }
}
