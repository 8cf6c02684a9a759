//! The card that greets a win.

use leptos::prelude::*;
use unshuffle_words::t;

use super::buttons::{CommandButton, RestartButton, ShareButton};
use super::crowd_chart::CrowdChart;
use super::current::use_game;
use super::next::{NextButton, levels_file};
use super::trophies::Trophies;
use crate::browser;
use crate::model::attempt::Event;
use crate::model::command::Command;
use crate::model::messages::results::{
    beaten_best, challenge_outcome, friends_result, stars_lost, why_it_does_not_count,
};
use crate::model::messages::win::{heading, personal_best, star_terms};
use crate::model::messages::words::clock_reading;
use crate::model::plan::Par;
use crate::model::score::{MOST_STARS, Score};
use crate::pages::record::{CopyNews, Note};
use crate::storage::keeper;
use crate::ui::icons::REVIEW;

const CONFETTI_PIECES: usize = 36;

#[component]
pub fn WinCard() -> impl IntoView {
    let game = use_game();
    let levels = levels_file(game);
    let is_fresh = Memo::new(move |was: Option<&bool>| {
        let has_just_won = game.events.read().contains(&Event::Won);
        game.is_won.get() && (has_just_won || was == Some(&true))
    });
    Effect::new(move || {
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
            Par::Proven(_) | Par::Claimed(_) | Par::BestKnown(_) | Par::Unknown => score,
        })
    });
    let headline = move || match score.get() {
        Some(score) => game.with(challenge_outcome).unwrap_or_else(|| heading(score).into()),
        None => t!("Solved!").into(),
    };
    let why_not = Signal::derive(move || game.with(why_it_does_not_count));
    view! {
        <Show when=move || game.is_won.get()>
            <section id="win" class="card win" aria-label=t!("Result")>
                <div class="told stack" role="group" aria-label=t!("Your figures") tabindex="0">
                    <h2>{headline}</h2>
                    <ShowLet some=score let:score>
                        <Tally score />
                    </ShowLet>
                    <Trophies />
                    <CrowdChart />
                    <Note id="not-counted" words=why_not />
                    // Above the buttons, a line that comes late does not move them under a finger.
                    <CopyNews has_work=true />
                </div>
                {move || view! { <NextButton mode=game.mode.get() is_live=game.is_live.get() levels /> }}
                <WinCommands score />
            </section>
        </Show>
        <Show when=move || is_fresh.get()>
            <Confetti />
        </Show>
    }
}

/// The stars and figures as they stood at the win.
#[component]
fn Tally(score: Score) -> impl IntoView {
    let game = use_game();
    let tab = game.tab().read_untracked();
    let bumps_count = tab.attempt().counts_bumps();
    let stars = star_terms(score, bumps_count).into_iter().enumerate().map(|(index, terms)| {
        let is_earned = index < score.stars();
        view! {
            <li class:earned=is_earned>
                <span class="unseen">{if is_earned { t!("a star" => "Earned:") } else { t!("a star" => "Missed:") }} " "</span>
                {terms}
            </li>
        }
    });
    let kind = game.page.game().kind;
    let to_beat =
        tab.played().and_then(|it| keeper::read(|record| it.time_to_beat(&record.log(kind))));
    let par = untrack(|| game.par());
    let moves = match (score.par, par) {
        (Some(par), _) => (t!("Moves / par"), format!("{} / {par}", score.moves)),
        (None, Par::BestKnown(best)) => {
            (t!("Moves / best known"), format!("{} / {best}", score.moves))
        }
        (None, _) => (t!("Moves"), score.moves.to_string()),
    };
    let figures = [
        Some(moves),
        Some((t!("Time"), clock_reading(score.seconds))),
        personal_best(score, to_beat),
    ];
    let figures = figures.into_iter().flatten().map(|(label, reading)| {
        view! { <div><dt>{label}</dt><dd>{reading}</dd></div> }
    });
    let attempt = tab.attempt();
    let notes = [
        beaten_best(score.moves, par),
        attempt.win.and_then(|win| stars_lost(score, win.help)),
        friends_result(attempt),
    ];
    let notes: Vec<_> = notes.into_iter().flatten().collect();
    view! {
        <ol class="stars" aria-label=t!("{earned} of {count} star" | "{earned} of {count} stars", MOST_STARS, earned = score.stars())>{stars.collect_view()}</ol>
        <dl class="tally">{figures.collect_view()}</dl>
        <p class="aside" hidden=notes.is_empty()>{notes.join(" ")}</p>
    }
}

#[component]
fn WinCommands(score: Memo<Option<Score>>) -> impl IntoView {
    let game = use_game();
    let has_review = move || {
        score.get().is_some_and(|it| it.par.is_some()) || game.with(|it| it.play.redeals() > 0)
    };
    view! {
        <div class="commands">
            {(!game.is_classic()).then(|| view! { <RestartButton /> <ShareButton /> })}
            <Show when=has_review>
                <CommandButton command=Command::Review icon=REVIEW label=t!("Review") />
            </Show>
        </div>
    }
}

#[component]
fn Confetti() -> impl IntoView {
    let piece = |index| {
        format!(r#"<i style="--nth:{index};--luck:{}"></i>"#, browser::random_number() % 100)
    };
    let pieces: String = (0..CONFETTI_PIECES).map(piece).collect();
    view! { <div class="confetti" aria-hidden="true" inner_html=pieces></div> }
}
