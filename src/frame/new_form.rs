//! The form that asks for a new puzzle. Its fields follow from the engine's dials.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::{Dial, GameKind, Preset};
use wasm_bindgen::JsCast;
use web_sys::{FormData, HtmlFormElement};

use super::Table;
use crate::dials::{Dials, recipe_from_form};
use crate::room::Room;
use crate::status::Status;
use crate::widgets::dial_field;
use crate::words::label_of;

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

impl Table {
    /// Deals what the form says, with some fields replaced.
    pub(super) fn deal_from_form(self, replaced: &[(&str, &str)]) {
        let form =
            document().get_element_by_id("new").map(JsCast::unchecked_into::<HtmlFormElement>);
        let Some(Ok(fields)) = form.as_ref().map(FormData::new_with_form) else { return };
        let field = |name: &str| match replaced.iter().find(|(other, _)| *other == name) {
            Some((_, value)) => Some((*value).to_owned()),
            None => fields.get(name).as_string(),
        };
        match recipe_from_form(self.room.game(), field) {
            Ok((recipe, dials)) => self.deal(recipe, dials),
            Err(error) => {
                self.say(Status::problem(error));
                crate::browser::reveal("status");
            }
        }
    }
}

#[component]
pub fn NewForm(table: Table) -> impl IntoView {
    let seed_field = NodeRef::<leptos::html::Input>::new();
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let preset = event.submitter().and_then(|button| button.get_attribute("value"));
        table.deal_from_form(&[("preset", &preset.unwrap_or_default())]);
    };
    // A seed serves one puzzle: left in its field, it would make every New Puzzle the same.
    Effect::watch(
        move || table.attempt.track(),
        move |(), _, _| seed_field.get_untracked().map(|field| field.set_value("")),
        false,
    );
    let current = move || {
        table.seed.get().map(|seed| view! { <p>"This board’s seed: " <b id="seed">{seed}</b></p> })
    };
    view! {
        <form id="new" class="card" action=table.room.path() on:submit=on_submit>
            {(table.room != Room::Classic).then(|| choices(table))}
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
            <a class="more" href=format!("/studio?game={}", table.room.game())>"Every dial is in the Studio"</a>
        </form>
    }
}

fn choices(table: Table) -> AnyView {
    let game = table.room.game();
    let presets = Preset::of(game).map(
        |preset| view! { <button name="preset" value=preset.name>{label_of(preset.name)}</button> },
    );
    let fields =
        game.dials().iter().filter(|range| PLAIN_DIALS.contains(&range.dial)).map(|&range| {
            let value = Signal::derive(move || table.dials.read().get(range.dial).to_owned());
            // What a preset set out of sight might not suit the new choice.
            let choose = Callback::new(move |value: String| {
                let before = table.dials.get_untracked();
                let mut dials =
                    Dials::from_fields(|dial| is_shown(dial).then(|| before.get(dial).into()));
                dials.set(range.dial, &value);
                table.dials.set(dials);
            });
            view! { <div title=range.dial.help()>{dial_field(range, value, choose)}</div> }
        });
    // With these, New Puzzle gives another board like the last. Only scripts could clear them.
    let unseen = move || {
        let dials = table.dials.get();
        let kept = dials.iter().filter(|&(dial, _)| table.is_live.get() && !is_shown(dial));
        kept.map(|(dial, value)| view! { <input type="hidden" name=dial.name() value=value.to_owned() /> }).collect_view()
    };
    view! {
        <h2>"New board"</h2>
        <div class="chips" role="group" aria-label="Presets">{presets.collect_view()}
            {(game == GameKind::Klotski).then(|| view! { <a class="button" href="/klotski?board=traditional">"Traditional"</a> })}
        </div>
        <div class="fields">{fields.collect_view()} {unseen}</div>
    }
    .into_any()
}

/// The picture and the layout have cards of their own.
fn is_shown(dial: Dial) -> bool {
    PLAIN_DIALS.contains(&dial) || [Dial::Picture, Dial::Layout].contains(&dial)
}
