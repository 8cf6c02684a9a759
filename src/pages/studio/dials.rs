//! The presets and the dials of the recipe's game.

use leptos::prelude::*;
use unshuffle_engine::clear::Shape;
use unshuffle_engine::{Dial, DialRange, GameKind, Preset};
use unshuffle_protocol::request::ReadLayouts;
use unshuffle_words::t;
use web_sys::File;

use super::recipe_form::use_recipe_form;
use crate::browser::files::{self, TextFile};
use crate::browser::worker;
use crate::model::messages::words::{label_of, star_count};
use crate::model::messages::{SiteMessage, Status, StudioMessage};
use crate::ui::fields::{DialField, dial_help, takes_a_file};
use crate::ui::spawn;
use crate::ui::status_line::use_status;
use crate::ui::widgets::FileButton;

/// The grade is the one scale of difficulty that a designer needs.
const FOLDED_AWAY: [Dial; 3] = [Dial::Stars, Dial::Difficulty, Dial::MaxAttempts];

#[component]
pub fn DialList(game: GameKind, is_campaign: bool) -> impl IntoView {
    let recipe = use_recipe_form();
    let presets = Preset::of(game).map(|preset| {
        let take = move |_| recipe.change(|form| form.take_preset(preset));
        view! { <button type="button" on:click=take>{label_of(preset.name)}</button> }
    });
    let shown = game.dials().iter().filter(|it| recipe.form.read_untracked().shows(it.dial));
    // A campaign chooses well by itself, so its dials are folded away.
    let (advanced, mut plain): (Vec<DialRange>, _) =
        shown.partition(|it| is_campaign || FOLDED_AWAY.contains(&it.dial));
    plain.sort_by_key(|it| it.dial != Dial::Grade);
    // A preset or a link may set one of those, which must not act unseen.
    let has_hidden_setting = Memo::new(move |was_open: Option<&bool>| {
        let is_set = |&dial| !recipe.form.read().dials.get(dial).is_empty();
        was_open == Some(&true) || !is_campaign && FOLDED_AWAY.iter().any(is_set)
    });
    view! {
        <div class="chips" role="group" aria-label=t!("Presets") hidden=is_campaign>{presets.collect_view()}</div>
        {plain.iter().map(|&range| view! { <RecipeDial game range /> }).collect_view()}
        <details hidden=advanced.is_empty() open=has_hidden_setting>
            <summary>{if is_campaign { t!("Dials") } else { t!("Advanced") }}</summary>
            {advanced.iter().map(|&range| view! { <RecipeDial game range /> }).collect_view()}
        </details>
    }
}

#[component]
fn RecipeDial(game: GameKind, range: DialRange) -> impl IntoView {
    let recipe = use_recipe_form();
    let dial = range.dial;
    let value = Memo::new(move |_| recipe.form.read().dials.get(dial).to_owned());
    let on_change = Callback::new(move |value: String| recipe.change(|it| it.set(dial, &value)));
    // A list gains an entry for what came from a file.
    let own_entry = Memo::new(move |_| {
        Some(value.get()).filter(|it| takes_a_file(dial) && it.contains(['.', '#']))
    });
    let control = move || {
        _ = own_entry.get();
        match dial {
            Dial::Stars => view! { <StarSlider value on_change /> }.into_any(),
            _ => view! { <DialField game range value on_change /> }.into_any(),
        }
    };
    view! {
        <div class="dial">{control} <p class="aside">{dial_help(dial)}</p></div>
        {takes_a_file(dial).then(|| view! { <DialFileButton game dial /> })}
    }
}

#[component]
fn StarSlider(value: Memo<String>, on_change: Callback<String>) -> impl IntoView {
    let count = move || value.read().parse().unwrap_or(0_usize).min(5);
    view! {
        <label for="stars">{t!("Stars")} " " <span aria-hidden="true">{move || "★".repeat(count())}</span></label>
        <input
            id="stars"
            type="range"
            max="5"
            value=untrack(count)
            prop:value=count
            aria-valuetext=move || if count() == 0 { t!("any").into() } else { star_count(count()) }
            on:input=move |event| on_change.run(event_target_value(&event).replace('0', ""))
        />
    }
}

/// Sets the layout or the shape from a file, unless another game is chosen before it is read.
#[component]
fn DialFileButton(game: GameKind, dial: Dial) -> impl IntoView {
    let recipe = use_recipe_form();
    let status = use_status();
    let on_file = move |file| {
        spawn(async move {
            match read_setting(dial, file).await {
                _ if recipe.game() != game => {}
                Ok((value, news)) => {
                    recipe.change(|form| form.take_own(game, dial, &value));
                    status.say(news);
                }
                Err(problem) => status.say(problem),
            }
        });
    };
    let label =
        if dial == Dial::Layout { t!("Open a layout file") } else { t!("Open a shape file") };
    view! { <FileButton label on_file /> }
}

/// The dial's value, and what to say once it is set.
async fn read_setting(dial: Dial, file: File) -> Result<(String, Status), Status> {
    let TextFile { stem, text } = files::read(file).await?;
    if dial == Dial::Shape {
        return match Shape::read_file(&text) {
            Ok(shape) => Ok((shape.to_string(), StudioMessage::ShapeChosen(&stem).into())),
            Err(error) => Err(StudioMessage::NoShape(&stem, &error.to_string()).into()),
        };
    }
    let layouts = worker::ask(ReadLayouts { stem, text }).await;
    let first =
        &layouts.map_err(|error| Status::from(SiteMessage::Failed(&error.to_string())))?.usable[0];
    Ok((first.text.clone(), StudioMessage::LayoutChosen(&first.name).into()))
}
