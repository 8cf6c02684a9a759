//! The front door: the game to go on with, today's puzzles, and every game with its progress.

use leptos::prelude::*;
use unshuffle_protocol::Position;
use unshuffle_words::t;

use super::album::AlbumCard;
use super::daily::{DailyCard, Drawing, thumbnail, use_dailies};
use super::gallery::GameCard;
use super::languages::LanguageSwitch;
use super::level_map::{LevelPicture, use_standing};
use super::record::CopyNews;
use super::rooms::RoomList;
use crate::model::courses::skill::course_path;
use crate::model::daily::streaks;
use crate::model::games::Game;
use crate::model::levels::{Series, SharedPack, Standing};
use crate::model::messages::names;
use crate::model::next_step::{Step, StepPicture};
use crate::model::record::Record;
use crate::model::sprint;
use crate::ui::icons::{Icon, ONWARD};
use crate::ui::stored::{use_record, use_today};

#[component]
pub fn FrontDoor() -> impl IntoView {
    let record = use_record();
    let today = use_today();
    let dailies = use_dailies();
    let games = Game::all().map(|game| {
        let standing = use_standing(game.kind);
        view! { <GameCard game><Progress standing /></GameCard> }
    });
    let cards = Game::all().map(|game| view! { <DailyCard game day=today dailies /> });
    let solvers = Game::all().filter_map(|game| {
        Some(view! { <a class="button" href=game.solver_path()?>{names::solver_title(game.kind)}</a> })
    });
    let courses = Game::all().filter_map(|game| {
        Some(view! { <a class="button" href=course_path(game.kind)?>{names::course_title(game.kind)}</a> })
    });
    let sprints = Game::all().map(|game| {
        view! { <a class="button" href=sprint::path(game.kind)>{t!("{game} sprint", game = game.title)}</a> }
    });
    let packs = record.follow(Record::packs_begun);
    let step = record.follow(|record| Step::of(record).unwrap_or_else(Step::first));
    let streak = move || {
        let days = streaks(&dailies.read(), today.get()).current;
        if days > 0 {
            t!("Streak: {count} day" | "Streak: {count} days", days)
        } else {
            t!("More days").into()
        }
    };
    view! {
        <main class="sheet front-door">
            <h1 class="unseen">{t!("All games")}</h1>
            <div class="lead">
                {move || view! { <ContinueCard step=step.get() /> }}
                <section class="today" aria-label=t!("Today’s puzzles")>
                    <header>
                        <h2>{t!("Today’s puzzles")}</h2>
                        <a class="more" href="/daily">{streak}</a>
                    </header>
                    <ul class="dailies">{cards.collect_view()}</ul>
                </section>
            </div>
            <LanguageSwitch />
            <CopyNews />
            <RoomList />
            <PackList packs />
            <h2>{t!("All eight games")}</h2>
            <ul class="gallery games">{games.collect_view()}</ul>
            <AlbumCard />
            <h2>{t!("Three minutes to spare?")}</h2>
            <div class="chips">{sprints.collect_view()}</div>
            <h2>{t!("Get better")}</h2>
            <div class="chips">{courses.collect_view()}</div>
            <h2>{t!("Stuck on a real puzzle?")}</h2>
            <div class="chips">{solvers.collect_view()}</div>
            <p class="aside">{t!("Every board is built together with its solution, so every one can be won.")}</p>
        </main>
    }
}

#[component]
fn ContinueCard(step: Step) -> impl IntoView {
    let picture = match step.picture {
        StepPicture::Level(series, level) => view! { <LevelPicture series level /> }.into_any(),
        StepPicture::UnderWay(code, steps) => {
            let position = Position { code, steps };
            let svg = LocalResource::new(move || thumbnail(position.clone()));
            view! { <span class="preview"><Drawing svg /></span> }.into_any()
        }
    };
    view! {
        <a id="continue" href=step.path>
            {picture}
            <strong>{step.title}</strong>
            <span class="detail">{step.detail}</span>
            <span class="button">{step.verb} <Icon path=ONWARD /></span>
        </a>
    }
}

#[component]
fn PackList(packs: Memo<Vec<(SharedPack, Standing)>>) -> impl IntoView {
    view! {
        <Show when=move || !packs.read().is_empty()>
            <h2>{t!("Your packs")}</h2>
            <ul id="packs">
                <For
                    each=move || packs.get()
                    key=|(pack, standing)| (pack.id.clone(), standing.stars.clone())
                    let((pack, standing))
                >
                    <li>
                        <a class="card" href=Series::Pack(pack.clone()).map_path()>
                            <strong>{pack.name.clone()}</strong>
                            <Progress standing />
                        </a>
                    </li>
                </For>
            </ul>
        </Show>
    }
}

#[component]
fn Progress(#[prop(into)] standing: Signal<Standing>) -> impl IntoView {
    let solved = move || standing.read().solved();
    let count = move || standing.read().stars.len();
    view! {
        <span class="progress">
            <span class="meter" style=move || format!("--part:calc({}/{})", solved(), count())></span>
            <span>{move || format!("{} / {}", solved(), count())}</span>
            <span class="star-count">{move || format!("★ {}", standing.read().total_stars())}</span>
        </span>
    }
}
