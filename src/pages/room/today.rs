//! The members against today's puzzles, and the week's standings.

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_protocol::Position;
use unshuffle_words::t;

use super::connection::use_room;
use crate::api;
use crate::browser::{self, clock};
use crate::model::attempt::{Action, Attempt, Setup};
use crate::model::games::{Game, GamePage};
use crate::model::hash::puzzle_id;
use crate::model::help::HelpGiven;
use crate::model::messages::results::star_marks;
use crate::model::messages::words::{clock_reading, move_count, star_count};
use crate::model::record::Entry;
use crate::model::room::{Member, Tables, WeekLine};
use crate::model::score::Score;
use crate::pages::stats::Table;
use crate::storage::keeper;
use crate::ui::icons::CLOSE;
use crate::ui::replay::{Player, Replay};
use crate::ui::stored::use_today;
use crate::ui::widgets::IconButton;

/// Whose game it is, and the game.
type Watched = Option<(String, Replay)>;

#[component]
pub fn TodayCard(tables: Memo<Tables>) -> impl IntoView {
    let (room, today) = (use_room(), use_today());
    let watched: RwSignal<Watched> = RwSignal::new(None);
    // The player's own row comes first, since it has the links to play.
    let members = room.follow(move |seen| {
        let mut members = seen.members.clone();
        members.sort_by_key(|member| member.id != room.you.get());
        members
    });
    let headings = Game::all().map(|game| view! {
        <th scope="col">
            <a href=move || format!("/daily/{}/{}", today.get(), game.kind) style=format!("--nth:{}", game.kind as usize)>
                {game.title.text()}
            </a>
        </th>
    });
    let row = move |member: Member| {
        let cells = Game::all().map(
            |game| view! { <td><Cell tables member=member.clone() game=game.kind watched /></td> },
        );
        view! { <tr><th scope="row"><bdi>{member.name.clone()}</bdi></th> {cells.collect_view()}</tr> }
    };
    view! {
        <section id="today" class="card" aria-label=t!("Today")>
            <h2>{t!("Today")}</h2>
            <div class="wide" tabindex="0" role="group" aria-label=t!("Today’s results")>
                <table>
                    <thead><tr><td></td> {headings.collect_view()}</tr></thead>
                    <tbody><For each=move || members.get() key=|it| (it.id, it.name.clone()) children=row /></tbody>
                </table>
            </div>
            <p class="aside">{t!("Once you have won a board, press another’s result to watch their moves.")}</p>
            <ShowLet some=move || watched.get() let((name, replay))>
                <section id="watching" class="panel stack" aria-label=t!("A member’s game") tabindex="-1">
                    <header>
                        <h3><bdi>{name}</bdi></h3>
                        <IconButton icon=CLOSE label=t!("Close") on_click=move || watched.set(None) />
                    </header>
                    <Player replay />
                </section>
            </ShowLet>
        </section>
    }
}

#[component]
fn Cell(
    tables: Memo<Tables>,
    member: Member,
    game: GameKind,
    watched: RwSignal<Watched>,
) -> impl IntoView {
    let (room, today) = (use_room(), use_today());
    let Member { id, name } = member;
    let name = StoredValue::new(name);
    let score = Memo::new(move |_| tables.read().daily(id, game));
    let may_watch = Memo::new(move |_| {
        id != room.you.get() && tables.read().daily(room.you.get(), game).is_some()
    });
    let watch = move |_| {
        let name = name.get_value();
        room.ask(api::room::moves(room.id(), id, today.get(), game), move |position| {
            watched.try_set(charged_replay(&position).map(|replay| (name, replay)));
            browser::go_to("watching");
        });
    };
    move || {
        match score.get() {
        Some(score) if may_watch.get() => {
            view! { <button type="button" title=t!("Watch") on:click=watch><Figures score /></button> }
                .into_any()
        }
        Some(score) => view! { <Figures score /> }.into_any(),
        None if id == room.you.get() => {
            view! { <a class="more" href=format!("/daily/{}/{game}", today.get())>{t!("Play")}</a> }
                .into_any()
        }
        None => "–".into_any(),
    }
    }
}

/// Like any solution that is watched, it is help for the player's next attempt at that board.
fn charged_replay(position: &Position) -> Option<Replay> {
    let play = position.play().ok()?;
    let (puzzle, day) = (play.puzzle(), clock::now().day);
    let attempt = Attempt::new(0, Setup::free(GamePage::Game(puzzle.game()), puzzle), play.clone());
    let marks = attempt.act(Action::WatchSolution(puzzle.board().clone()), day).0.help;
    let given = HelpGiven { game: puzzle.game(), puzzle: puzzle_id(puzzle), day, marks };
    keeper::change(|memory| memory.keep(Entry::Help(given)));
    Some(Replay::played(&play))
}

#[component]
fn Figures(score: Score) -> impl IntoView {
    view! {
        <span class="star-count" role="img" aria-label=star_count(score.stars())>{star_marks(score.stars())}</span>
        <small>{move_count(score.moves as usize)}</small>
        <small>{score.time().map(clock_reading)}</small>
    }
}

#[component]
pub fn WeekCard(tables: Memo<Tables>) -> impl IntoView {
    let room = use_room();
    let rows = room.follow(move |room| {
        let row = |line: &WeekLine| {
            vec![
                room.name_of(line.member).into(),
                line.wins.to_string(),
                format!("★ {}", line.stars),
            ]
        };
        tables.read().week.iter().map(row).collect::<Vec<_>>()
    });
    view! {
        <section id="week" class="card" aria-label=t!("This week")>
            <h2>{t!("This week")}</h2>
            <Table headings=vec![t!("Member"), t!("Dailies won"), t!("Stars")] rows=rows.into() />
        </section>
    }
}
