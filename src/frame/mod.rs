//! The frame that every game is played in. It is one form, whose buttons carry an [`Action`]:
//! without scripts the server answers it, and after hydration [`Table::act`] does.

mod advice;
mod clock;
mod controls;
mod deal;
mod jobs;
mod keeping;
mod layouts;
mod new_form;
mod occasions;
mod pictures;
mod proof;
mod rescue;
mod saves;
mod score;
mod settings;
mod share;
mod table;
mod turns;
mod typed;
mod widgets;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::GameKind;

use crate::action::Action;
use crate::boards::{Stage, face_sheet, on_key};
use crate::room::Room;
use crate::scene::Scene;
use controls::Controls;
use keeping::EarlierGames;
use layouts::LayoutCard;
use new_form::NewForm;
use occasions::OccasionCard;
use pictures::PictureCard;
use proof::{ProofCard, ReplayCard};
use rescue::Banner;
pub use saves::is_under_way;
use score::{Score, StatusLine};
use settings::{Settings, switch};
use share::{ChallengeCard, ShareCard};
pub use table::Table;
use typed::TypedBoard;

#[component]
pub fn Frame(scene: Scene) -> impl IntoView {
    let arrival = scene.arrival;
    let table = Table::new(scene);
    let is_mahjong = table.room.game() == GameKind::Mahjong;
    // The first render must match the server's, so what the browser keeps comes in afterwards.
    Effect::new(move || {
        untrack(|| {
            table.settings.set(Settings::load());
            table.arrive(arrival);
            table.keep_time();
            table.is_live.set(true);
        });
    });
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let value = event.submitter().and_then(|button| button.get_attribute("value"));
        if let Some(action) = value.as_deref().and_then(Action::parse) {
            table.act(action);
        }
    };
    let board = Signal::derive(move || table.play.with(|play| play.board().clone()));
    let board_view = move || {
        let puzzle = table.puzzle.get();
        untrack(|| Stage::new(board, Some(table)).view(puzzle.board()))
    };
    let action =
        untrack(|| table.occasion.get().map_or_else(|| table.room.path(), |_| table.address()));
    let keys = match table.room.arrows() {
        Some(_) => "Keys on the board: arrows move, H hints, U undoes.",
        None if table.room.game() == GameKind::Clear3d => {
            "Keys on the board: arrows turn the cubes, + and − zoom, H hints, U undoes. In Layers, arrows choose and Enter taps."
        }
        None => "Keys on the board: arrows choose, Enter taps, H hints, U undoes, + and − zoom.",
    };
    view! {
        <main
            class="game"
            class:won=table.is_won
            class:dims=move || table.settings.get().dims
            class:numbered=move || table.settings.get().numbers
            data-picture=move || table.picture().map(|picture| picture.name())
            style:--photo=move || table.photo.get().map(|url| format!("url({url})"))
        >
            <Score table />
            <form id="play" action=action on:submit=on_submit>
                <input type="hidden" name="code" value=move || table.code.get() />
                <input type="hidden" name="taken" value=table.play.with_untracked(|play| play.packed_steps()) />
                <input type="hidden" name="selected" value=table.selection.get_untracked() />
                <div
                    id="board"
                    role="group"
                    aria-label="Board"
                    tabindex="0"
                    on:keydown=move |event| on_key(table, &event)
                >
                    {board_view}
                </div>
                <Banner table />
                {table.room.has_pairs().then(face_sheet)}
            </form>
            <div class="side">
                <StatusLine table />
                <Controls table />
                <ChallengeCard table />
                <ShareCard table />
                <ProofCard table />
                <ReplayCard table />
                <OccasionCard table />
                <section class="card" aria-label="How to play">
                    <h2>"How to play"</h2>
                    <ul class="rules">{table.room.rules().map(|line| view! { <li>{line}</li> })}</ul>
                    <p class="aside keys scripted">{keys}</p>
                </section>
                {is_mahjong.then(|| view! { <LayoutCard table /> })}
                <NewForm table />
                {(table.room == Room::Game(GameKind::Tiles)).then(|| view! { <PictureCard table /> })}
                {table.room.typing_example().map(|example| view! { <TypedBoard table example /> })}
                <EarlierGames table />
                {is_mahjong.then(|| switch(table, "Dim blocked tiles", |settings| &mut settings.dims))}
                {switch(table, "Timer", |settings| &mut settings.timer)}
            </div>
        </main>
    }
    .into_any()
}
