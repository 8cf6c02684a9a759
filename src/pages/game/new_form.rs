//! The form that asks for a new puzzle. Its fields follow from the engine's dials.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::{Dial, Preset};
use unshuffle_words::t;

use super::current::use_game;
use super::dealer::use_dealer;
use crate::model::dials::Dials;
use crate::model::messages::words::label_of;
use crate::ui::fields::{DialField, dial_help};

/// The dials that a player reaches for; the rest are in the Studio.
const PLAIN_DIALS: [Dial; 7] = [
    Dial::Shuffle,
    Dial::Difficulty,
    Dial::Slide,
    Dial::Width,
    Dial::Height,
    Dial::Depth,
    Dial::Stars,
];

#[component]
pub fn NewForm() -> impl IntoView {
    let game = use_game();
    let dealer = use_dealer();
    let seed_field = NodeRef::<leptos::html::Input>::new();
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let preset = event.submitter().and_then(|button| button.get_attribute("value"));
        dealer.deal_from_form("preset", &preset.unwrap_or_default());
    };
    // A seed serves one puzzle: left in its field, it would make every New Puzzle the same.
    let clear_seed = move || seed_field.get().inspect(|field| field.set_value(""));
    Effect::watch(move || game.attempt_scope.get(), move |_, _, _| _ = untrack(clear_seed), false);
    let seed = Memo::new(move |_| game.with(|attempt| attempt.setup.seed.clone()));
    view! {
        <form id="new" class="card" action=game.page.path() on:submit=on_submit>
            {(!game.is_classic()).then(|| view! { <BoardChoices /> })}
            <ShowLet some=seed let:seed>
                <p>{t!("This board’s seed:")} " " <b id="seed">{seed}</b></p>
            </ShowLet>
            <label for="seed-field">{t!("Seed")}</label>
            <div class="row">
                <input
                    id="seed-field"
                    name="seed"
                    maxlength="200"
                    placeholder=t!("A number or any word")
                    autocomplete="off"
                    autocapitalize="none"
                    node_ref=seed_field
                />
                <button class="snug">{t!("Deal")}</button>
            </div>
            <p class="aside">{t!("The same seed gives everyone the same board. Leave it empty for a surprise.")}</p>
            <a class="more" href=format!("/studio?game={}", game.page.game().kind)>{t!("Every dial is in the Studio")}</a>
        </form>
    }
}

#[component]
fn BoardChoices() -> impl IntoView {
    let dealer = use_dealer();
    let game = dealer.game.page.game();
    let dials = Memo::new(move |_| dealer.dials());
    // Connect's numbered presets would be taken for the levels, which keep a player's progress.
    let presets = Preset::of(game.kind).filter(|preset| !preset.name.starts_with("level-")).map(
        |preset| view! { <button name="preset" value=preset.name>{label_of(preset.name)}</button> },
    );
    // What a preset set out of sight might not suit the new choice.
    let choose = move |dial: Dial, value: &str| {
        let before = dials.get();
        let mut after =
            Dials::from_fields(|it| outlasts_a_change(it).then(|| before.get(it).into()));
        after.set(dial, value);
        dealer.choose_dials(after);
    };
    let ranges = game.kind.dials().iter().filter(|range| PLAIN_DIALS.contains(&range.dial));
    let fields = ranges.map(|&range| {
        let value = move || dials.read().get(range.dial).to_owned();
        let on_change = move |value: String| choose(range.dial, &value);
        view! {
            <div title=dial_help(range.dial)>
                <DialField game=game.kind range value on_change />
            </div>
        }
    });
    // With these, New Puzzle gives another board like the last. Only scripts could clear them.
    let unseen = move || {
        let dials = dials.get();
        let is_kept = |dial| dial == Dial::Layout || dealer.game.is_live.get() && !is_shown(dial);
        let kept = dials.iter().filter(|&(dial, _)| is_kept(dial));
        kept.map(|(dial, value)| view! { <input type="hidden" name=dial.name() value=value.to_owned() /> }).collect_view()
    };
    let named_boards = game.named_boards.iter().map(|(name, _)| {
        view! { <a class="button" href=format!("/{}?board={name}", game.kind)>{label_of(name)}</a> }
    });
    view! {
        // Enter in a field presses the form's first button, which must not be a preset.
        <button hidden></button>
        <h2>{t!("New board")}</h2>
        <div class="chips" role="group" aria-label=t!("Presets")>{presets.collect_view()} {named_boards.collect_view()}</div>
        <div class="fields">{fields.collect_view()} {unseen}</div>
    }
}

/// The picture has a card of its own.
fn is_shown(dial: Dial) -> bool {
    PLAIN_DIALS.contains(&dial) || dial == Dial::Picture
}

fn outlasts_a_change(dial: Dial) -> bool {
    is_shown(dial) || dial == Dial::Layout
}
