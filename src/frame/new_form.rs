//! The form that asks for a new puzzle. Its fields follow from the engine's dials.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::{Dial, DialRange, GameKind, Preset};
use wasm_bindgen::JsCast;
use web_sys::{FormData, HtmlFormElement};

use super::Table;
use crate::room::Room;
use crate::scene::{Dials, recipe_from_form};
use crate::status::{Status, capitalised};

/// The dials that a player reaches for; the rest are folded away.
const PLAIN_DIALS: [Dial; 6] =
    [Dial::Difficulty, Dial::Slide, Dial::Width, Dial::Height, Dial::Depth, Dial::Stars];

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
        </form>
    }
}

fn choices(table: Table) -> AnyView {
    let game = table.room.game();
    let presets = Preset::of(game).map(|preset| {
        let label = capitalised(&preset.name.replace('-', " "));
        view! { <button name="preset" value=preset.name>{label}</button> }
    });
    let fields = |plain: bool| {
        // These two have cards of their own.
        let ranges = game
            .dials()
            .iter()
            .filter(|range| ![Dial::Picture, Dial::Layout].contains(&range.dial));
        let ranges = ranges.filter(|range| PLAIN_DIALS.contains(&range.dial) == plain);
        ranges.map(|&range| field(table, range)).collect_view()
    };
    view! {
        <h2>"New board"</h2>
        <div class="chips" role="group" aria-label="Presets">{presets.collect_view()}
            {(game == GameKind::Klotski).then(|| view! { <a class="button" href="/klotski?board=traditional">"Traditional"</a> })}
        </div>
        <div class="fields">{fields(true)}</div>
        <details hidden=table.room.has_pairs()>
            <summary>"More options"</summary>
            <div class="fields">{fields(false)}</div>
        </details>
    }
    .into_any()
}

fn field(table: Table, DialRange { dial, bounds, .. }: DialRange) -> AnyView {
    let value = move || table.dials.with(|dials: &Dials| dials.get(dial).to_owned());
    let options: Vec<(String, String)> = match bounds {
        None if dial == Dial::Unique => vec![("true".into(), "Required".into())],
        None => dial.choices().iter().map(|&name| (name.into(), capitalised(name))).collect(),
        Some((_, most)) if dial == Dial::Stars => (1..=most)
            .map(|stars| (stars.to_string(), crate::status::counted(stars as usize, "star")))
            .collect(),
        Some((least, most)) if PLAIN_DIALS.contains(&dial) => {
            (least..=most).map(|number| (number.to_string(), number.to_string())).collect()
        }
        Some(_) => Vec::new(),
    };
    let (id, shown) = (format!("dial-{}", dial.name()), untrack(value));
    let control = if options.is_empty() {
        view! { <input id=id.clone() name=dial.name() inputmode="decimal" placeholder="Auto" value=shown prop:value=value /> }
            .into_any()
    } else {
        let unset = (String::new(), if dial == Dial::Stars { "Any" } else { "Auto" }.to_owned());
        let options = [unset].into_iter().chain(options).map(|(name, label)| {
            let selected = name == shown;
            view! { <option value=name selected=selected>{label}</option> }
        });
        view! { <select id=id.clone() name=dial.name() prop:value=value>{options.collect_view()}</select> }.into_any()
    };
    view! {
        <div title=dial.help()>
            <label for=id>{capitalised(&dial.name().replace('_', " "))}</label>
            {control}
        </div>
    }
    .into_any()
}
