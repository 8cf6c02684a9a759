//! The card that greets a win.

use leptos::prelude::*;

use super::controls::restart;
use super::current::CurrentGame;
use super::next::Next;
use super::share_cards::ShareCards;
use super::widgets::{command_button, share_button};
use crate::browser;
use crate::model::attempt::Event;
use crate::model::command::Command;
use crate::model::messages::results::{friends_result, stars_lost};
use crate::model::messages::win::{heading, personal_best, star_terms};
use crate::model::messages::words::clock_reading;
use crate::model::plan::Par;
use crate::model::score::{MOST_STARS, Score};
use crate::storage::{LOCAL, played};
use crate::ui::effect;
use crate::ui::icons::{COPY, FLAG, REVIEW, icon};

const CONFETTI_PIECES: usize = 36;

pub fn view(game: CurrentGame, sharing: ShareCards) -> AnyView {
    let next = Next::new(game);
    let is_fresh = Memo::new(move |was: Option<&bool>| {
        let has_just_won = game.events.read().contains(&Event::Won);
        game.is_won.get() && (has_just_won || was == Some(&true))
    });
    effect(move || {
        if is_fresh.get() && !game.is_classic() {
            browser::focus_soon("next");
        }
    });
    // Without scripts neither time nor help is known, so there are no stars.
    let score = Memo::new(move |_| {
        let score = game.with(|attempt| attempt.score()).filter(|_| game.is_live.get())?;
        Some(match game.par() {
            Par::Proven(par) if game.board.read().moves_left().is_none() => {
                Score { par: Some(par), ..score }
            }
            Par::Proven(_) | Par::Claimed(_) | Par::Unknown => score,
        })
    });
    let card = move || {
        view! {
            <section id="win" class="card win" aria-label="Result">
                <h2>{move || score.get().map_or("Solved!", heading)}</h2>
                {move || score.get().map(|score| figures(game, score))}
                {move || next.button()}
                {move || actions(game, sharing, score.get())}
            </section>
        }
    };
    (move || game.is_won.get().then(card), move || is_fresh.get().then(confetti)).into_any()
}

fn figures(game: CurrentGame, score: Score) -> AnyView {
    let stars = star_terms(score).into_iter().enumerate().map(|(index, terms)| {
        let is_earned = index < score.stars();
        view! {
            <li class:earned=is_earned>
                <span class="unseen">{if is_earned { "Earned: " } else { "Missed: " }}</span>
                {terms}
            </li>
        }
    });
    let this = game.tab().read_untracked().played();
    let to_beat = this.and_then(|it| it.time_to_beat(&played::log(LOCAL, game.page.game().kind)));
    let moves = match score.par {
        Some(par) => format!("{} / {par}", score.moves),
        None => score.moves.to_string(),
    };
    let figures = [
        Some((if score.par.is_some() { "Moves / par" } else { "Moves" }, moves)),
        Some(("Time", clock_reading(score.seconds))),
        personal_best(score, to_beat),
    ];
    let figures = figures.into_iter().flatten().map(|(label, reading)| {
        view! { <div><dt>{label}</dt><dd>{reading}</dd></div> }
    });
    let notes =
        game.peek(|it| [it.win.and_then(|win| stars_lost(score, win.help)), friends_result(it)]);
    let notes: Vec<_> = notes.into_iter().flatten().collect();
    view! {
        <ol class="stars" aria-label=format!("{} of {MOST_STARS} stars", score.stars())>{stars.collect_view()}</ol>
        <dl class="tally">{figures.collect_view()}</dl>
        <p class="aside" hidden=notes.is_empty()>{notes.join(" ")}</p>
    }
    .into_any()
}

fn actions(game: CurrentGame, sharing: ShareCards, score: Option<Score>) -> AnyView {
    let has_review =
        score.is_some_and(|it| it.par.is_some()) || game.peek(|it| it.play.redeals() > 0);
    let is_daily = score.is_some() && game.peek(|attempt| attempt.setup.daily.is_some());
    let copy = || view! { <button type="button" aria-label="Copy result" on:click=move |_| sharing.copy_result()>{icon(COPY)} <span>"Copy"</span></button> };
    view! {
        <div class="commands">
            {(!game.is_classic()).then(|| (restart(), share_button(game)))}
            {command_button(Command::Challenge, FLAG, "Challenge")}
            {is_daily.then(copy)}
            {has_review.then(|| command_button(Command::Review, REVIEW, "Review"))}
        </div>
    }
    .into_any()
}

fn confetti() -> AnyView {
    let piece = |index| {
        format!(r#"<i style="--nth:{index};--luck:{}"></i>"#, browser::random_number() % 100)
    };
    let pieces: String = (0..CONFETTI_PIECES).map(piece).collect();
    view! { <div class="confetti" aria-hidden="true" inner_html=pieces></div> }.into_any()
}
