//! The form that asks for a new puzzle. Its fields follow from the engine's dials.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::{Dial, Preset};

use super::dealer::Dealer;
use crate::model::dials::Dials;
use crate::model::games::GamePage;
use crate::model::messages::words::label_of;
use crate::ui::effect;
use crate::ui::widgets::dial_field;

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

pub fn view(dealer: Dealer) -> AnyView {
    let game = dealer.game;
    let seed_field = NodeRef::<leptos::html::Input>::new();
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let preset = event.submitter().and_then(|button| button.get_attribute("value"));
        dealer.deal_from_form("preset", &preset.unwrap_or_default());
    };
    // A seed serves one puzzle: left in its field, it would make every New Puzzle the same.
    let mut first_attempt = None;
    effect(move || {
        let attempt = game.attempt_scope.get();
        if *first_attempt.get_or_insert(attempt) != attempt {
            seed_field.get_untracked().inspect(|field| field.set_value(""));
        }
    });
    let seed = Memo::new(move |_| game.with(|attempt| attempt.setup.seed.clone()));
    let current = move || {
        seed.get().map(|seed| view! { <p>"This board’s seed: " <b id="seed">{seed}</b></p> })
    };
    view! {
        <form id="new" class="card" action=game.page.path() on:submit=on_submit>
            {(game.page != GamePage::Classic).then(|| choices(dealer))}
            {current}
            <label for="seed-field">"Seed"</label>
            <div class="row">
                <input
                    id="seed-field"
                    name="seed"
                    maxlength="200"
                    placeholder="A number or any word"
                    autocomplete="off"
                    autocapitalize="none"
                    node_ref=seed_field
                />
                <button class="snug">"Deal"</button>
            </div>
            <p class="aside">"The same seed gives everyone the same board. Leave it empty for a surprise."</p>
            <a class="more" href=format!("/studio?game={}", game.page.game().kind)>"Every dial is in the Studio"</a>
        </form>
    }
    .into_any()
}

fn choices(dealer: Dealer) -> AnyView {
    let game = dealer.game.page.game();
    let dials = Memo::new(move |_| dealer.dials());
    // Connect's numbered presets would be taken for the levels, which keep a player's progress.
    let presets = Preset::of(game.kind).filter(|preset| !preset.name.starts_with("level-")).map(
        |preset| view! { <button name="preset" value=preset.name>{label_of(preset.name)}</button> },
    );
    let fields =
        game.kind.dials().iter().filter(|range| PLAIN_DIALS.contains(&range.dial)).map(|&range| {
            let value = Signal::derive(move || dials.read().get(range.dial).to_owned());
            // What a preset set out of sight might not suit the new choice.
            let choose = Callback::new(move |value: String| {
                let before = dials.get_untracked();
                let mut dials =
                    Dials::from_fields(|dial| outlasts_a_change(dial).then(|| before.get(dial).into()));
                dials.set(range.dial, &value);
                dealer.choose_dials(dials);
            });
            view! { <div title=range.dial.help()>{dial_field(game.kind, range, value, choose)}</div> }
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
        <h2>"New board"</h2>
        <div class="chips" role="group" aria-label="Presets">{presets.collect_view()} {named_boards.collect_view()}</div>
        <div class="fields">{fields.collect_view()} {unseen}</div>
    }
    .into_any()
}

/// The picture has a card of its own.
fn is_shown(dial: Dial) -> bool {
    PLAIN_DIALS.contains(&dial) || dial == Dial::Picture
}

fn outlasts_a_change(dial: Dial) -> bool {
    is_shown(dial) || dial == Dial::Layout
}
