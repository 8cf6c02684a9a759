//! A race as the room sees it: starting one, its standings, and the podium.

use leptos::prelude::*;
use unshuffle_engine::{GRADES, GameKind};
use unshuffle_words::t;

use super::connection::use_room;
use crate::api;
use crate::model::games::Game;
use crate::model::messages::room::{race_title, racers_figure};
use crate::model::room::{Change, MOST_BOARDS, Race, Racer};
use crate::ui::fields::Select;
use crate::ui::widgets::Button;

/// With more racers, a strip names only the leader and the player.
const MOST_NAMED: usize = 4;

#[component]
pub fn RaceCard() -> impl IntoView {
    let room = use_room();
    let race = room.race;
    let holds = move |test: fn(&Race, u64) -> bool| {
        Memo::new(move |_| race.read().as_ref().is_some_and(|race| test(race, room.now.get())))
    };
    let is_counting_down = holds(|race, now| now < race.starts_at);
    let is_on = holds(|race, now| !race.is_settled(now));
    let is_over = holds(Race::is_settled);
    let may_start = room.follow(move |seen| seen.anyone_starts || seen.owner == room.you.get());
    let is_starting = RwSignal::new(false);
    let start = Callback::new(move |(game, grade, boards)| {
        if !std::mem::replace(&mut *is_starting.write(), true) {
            let call = async move {
                let started = api::room::start(room.id(), game, grade, boards).await;
                is_starting.try_set(false);
                started
            };
            room.ask(call, move |started| room.take(started));
        }
    });
    let again =
        move |_| race.get().into_iter().for_each(|it| start.run((it.game, it.grade, it.boards)));
    view! {
        <section id="race" class="card" aria-label=t!("Race")>
            <h2>{t!("Race")} <small>{move || race.read().as_ref().map(race_title)}</small></h2>
            <Show when=move || is_counting_down.get()><Countdown /></Show>
            <Show when=move || is_over.get()><Podium /></Show>
            <Standings class="lanes" />
            <Show when=move || is_on.get() && room.is_owner()>
                <Button label=t!("End the race") on_click=move || room.change(Change::EndRace) />
            </Show>
            <Show when=move || !is_on.get() && may_start.get()>
                <button type="button" class="primary" hidden=move || !is_over.get() aria-busy=move || is_starting.get().to_string() on:click=again>
                    {t!("Again")}
                </button>
                <RaceForm start is_first=race.read_untracked().is_none() />
            </Show>
            <p class="aside" hidden=move || is_on.get() || may_start.get()>
                {t!("When the owner starts a race, it opens here by itself.")}
            </p>
        </section>
    }
}

#[component]
fn RaceForm(start: Callback<(GameKind, u32, usize)>, is_first: bool) -> impl IntoView {
    let game = RwSignal::new(GameKind::ClearSnakes);
    let (grade, boards) = (RwSignal::new(3), RwSignal::new(3));
    view! {
        <details open=is_first>
            <summary>{t!("A new race")}</summary>
            <div class="stack">
                <div class="fields">
                    <GameSelect id="race-game" game />
                    <NumberSelect id="race-grade" label=t!("Grade") most=*GRADES.end() number=grade />
                    <NumberSelect id="race-boards" label=t!("Boards") most=MOST_BOARDS as u32 number=boards />
                </div>
                <button type="button" class:primary=is_first on:click=move |_| start.run((game.get(), grade.get(), boards.get() as usize))>
                    {t!("Start the race")}
                </button>
            </div>
        </details>
    }
}

#[component]
pub fn GameSelect(id: &'static str, game: RwSignal<GameKind>) -> impl IntoView {
    let options =
        Game::all().map(|game| (game.kind.name().into(), game.title.to_string())).collect();
    let on_change = move |name: String| name.parse().into_iter().for_each(|it| game.set(it));
    view! {
        <div class="game-choice">
            <label for=id>{t!("Game")}</label>
            <Select id options value=move || game.get().name().to_owned() on_change />
        </div>
    }
}

#[component]
fn NumberSelect(
    id: &'static str,
    label: &'static str,
    most: u32,
    number: RwSignal<u32>,
) -> impl IntoView {
    let options = (1..=most).map(|it| (it.to_string(), it.to_string())).collect();
    let on_change = move |text: String| text.parse().into_iter().for_each(|it| number.set(it));
    view! {
        <div>
            <label for=id>{label}</label>
            <Select id options value=move || number.get().to_string() on_change />
        </div>
    }
}

#[component]
pub fn Countdown() -> impl IntoView {
    let room = use_room();
    let seconds = Memo::new(move |_| {
        let starts_at = room.race.read().as_ref().map_or(0, |race| race.starts_at);
        starts_at.saturating_sub(room.now.get()).div_ceil(1_000)
    });
    view! {
        <div id="countdown" role="timer">
            <For each=move || [seconds.get()] key=|seconds| *seconds let:seconds>
                <b>{if seconds > 0 { seconds.to_string() } else { t!("Go!").into() }}</b>
            </For>
        </div>
    }
}

/// Everyone's progress, the leader first.
#[component]
pub fn Standings(class: &'static str) -> impl IntoView {
    let room = use_room();
    let racers = room.follow(|room| {
        let racers = room.race.iter().flat_map(|race| &race.results);
        racers.map(|racer| (racer.id, racer.name.clone())).collect::<Vec<_>>()
    });
    let lane = move |(id, name): (_, String)| {
        let figures = Memo::new(move |_| {
            let race = room.race.read();
            let (race, racer) = race.as_ref().and_then(|race| Some((race, race.racer(id)?)))?;
            Some((race.percent_of(racer), racers_figure(race, racer)))
        });
        view! {
            <li class:own=move || id == room.you.get() style=move || format!("--part:{}%", figures.get().unwrap_or_default().0)>
                <bdi>{name}</bdi>
                <b>{move || figures.get().unwrap_or_default().1}</b>
            </li>
        }
    };
    view! {
        <ol id="standings" class=class class:crowded=move || { racers.read().len() > MOST_NAMED } aria-label=t!("Standings")>
            <For each=move || racers.get() key=Clone::clone children=lane />
        </ol>
    }
}

#[component]
fn Podium() -> impl IntoView {
    let race = use_room().race;
    move || {
        let race = race.get()?;
        let step = |(racer, place): (&Racer, u8)| {
            view! {
                <li><bdi>{racer.name.clone()}</bdi> <b>{place}</b></li>
            }
        };
        let steps: Vec<_> =
            race.results.iter().filter(|racer| racer.boards > 0).zip(1..=3).map(step).collect();
        Some(match steps.is_empty() {
            true => view! { <p>{t!("Nobody won a board in this race.")}</p> }.into_any(),
            false => view! { <ol id="podium" aria-label=t!("Podium")>{steps}</ol> }.into_any(),
        })
    }
}
