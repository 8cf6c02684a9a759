//! The levels that a room works through, and who has solved which.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use super::connection::use_room;
use super::race_card::GameSelect;
use crate::browser::files;
use crate::model::levels::{SCENES, SharedPack};
use crate::model::messages::names;
use crate::model::messages::room::{RoomMessage, pack_title};
use crate::model::messages::words::with_commas;
use crate::model::room::{Change, Pack, PackLine, Tables};
use crate::ui::fields::Select;
use crate::ui::widgets::Button;

/// Of a longer pack, only the CSV has each level.
const MOST_LEVELS_SHOWN: usize = 200;

#[component]
pub fn PackCard(tables: Memo<Tables>) -> impl IntoView {
    let room = use_room();
    let pack = room.follow(|room| room.pack.clone());
    let is_owner = Memo::new(move |_| room.is_owner());
    view! {
        <section id="pack" class="card" aria-label=t!("Pack") hidden=move || !is_owner.get() && pack.read().is_none()>
            <h2><bdi>{move || pack.read().as_ref().map_or(t!("A pack to work through").into(), pack_title)}</bdi></h2>
            <ShowLet some=pack let:pack>
                <PackProgress pack tables />
            </ShowLet>
            <Show when=move || is_owner.get()><PackChoice /></Show>
        </section>
    }
}

#[component]
fn PackProgress(pack: Pack, tables: Memo<Tables>) -> impl IntoView {
    let room = use_room();
    let (first, count) = (*pack.levels().start(), pack.levels().count());
    let series = pack.series();
    let next = move || {
        let tables = tables.read();
        let own = tables.pack.iter().find(|line| line.member == room.you.get());
        first + own.and_then(|line| line.stars.find('0')).unwrap_or(0)
    };
    let save = move || {
        let csv = room.with(|seen| tables.read().pack_as_csv(seen, &pack));
        files::save(&room.with(|seen| files::name_for(&seen.name, "csv")), "text/csv", csv);
    };
    let line = move |line: PackLine| {
        let mark =
            |(stars, level): (char, usize)| format!(r#"<i data-stars="{stars}">{level}</i>"#);
        let marks: String =
            line.stars.chars().zip(first..).take(MOST_LEVELS_SHOWN).map(mark).collect();
        let solved = line.stars.chars().zip(first..).filter(|(stars, _)| *stars != '0');
        let solved: Vec<_> = solved.map(|(_, level)| level.to_string()).collect();
        view! {
            <li>
                <bdi>{room.follow(move |room| room.name_of(line.member).to_owned())}</bdi>
                <b>{t!("{part} of {whole}", part = solved.len(), whole = count)}</b>
                <span role="img" aria-label=t!("Solved: {levels}", levels = with_commas(solved.clone())) inner_html=marks></span>
            </li>
        }
    };
    view! {
        <div class="chips">
            <a class="button primary" href=move || series.level_path(next())>{move || t!("Play level {level}", level = next())}</a>
            <span class="row" hidden=move || !room.is_owner()><Button label=t!("Save as CSV") on_click=save /></span>
        </div>
        <ul><For each=move || tables.get().pack key=|it| (it.member, it.stars.clone()) children=line /></ul>
    }
}

#[component]
fn PackChoice() -> impl IntoView {
    let room = use_room();
    let game = RwSignal::new(GameKind::Clear);
    let chapter = RwSignal::new("0".to_owned());
    let chapters = SCENES.iter().enumerate().map(|(index, scene)| {
        (index.to_string(), format!("{}. {}", index + 1, names::scene(scene)))
    });
    let set = move |pack| room.change(Change::SetPack(pack));
    let link = RwSignal::new(String::new());
    let on_link = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = link.get().to_ascii_lowercase();
        let id = typed.split_once("/pack/").map_or(typed.trim(), |(_, rest)| rest);
        match id
            .split(['/', '?', '#', ' '])
            .next()
            .filter(|id| !id.is_empty() && id.bytes().all(|it| it.is_ascii_hexdigit()))
        {
            Some(id) => {
                set(Some(Pack::Shared(SharedPack { id: id.into(), name: String::new(), count: 0 })))
            }
            None => room.status.say(RoomMessage::NoPackLink),
        }
    };
    let has_a_pack = room.follow(|room| room.pack.is_some());
    view! {
        <details>
            <summary>{t!("Choose the levels")}</summary>
            <div class="stack">
                <div class="fields">
                    <GameSelect id="pack-game" game />
                    <div>
                        <label for="pack-chapter">{t!("Chapter")}</label>
                        <Select id="pack-chapter" options=chapters.collect() value=chapter on_change=move |value| chapter.set(value) />
                    </div>
                </div>
                <Button label=t!("Set this chapter") on_click=move || set(chapter.read().parse().ok().map(|it| Pack::Chapter(game.get(), it))) />
                <form class="stack" on:submit=on_link>
                    <label for="pack-link">{t!("Or the link of a shared pack")}</label>
                    <div class="row">
                        <input id="pack-link" autocomplete="off" on:input=move |event| link.set(event_target_value(&event)) />
                        <button class="snug">{t!("Set this pack")}</button>
                    </div>
                </form>
                <Show when=move || has_a_pack.get()><Button label=t!("Have no pack") on_click=move || set(None) /></Show>
            </div>
        </details>
    }
}
