//! Fields of forms that several pages share.

use leptos::ev::FocusEvent;
use leptos::prelude::*;
use unshuffle_engine::clear::Shape;
use unshuffle_engine::{Dial, DialRange, GameKind};
use unshuffle_words::{find, t};
use web_sys::HtmlInputElement;

use super::status_line::use_status;
use crate::browser;
use crate::model::layouts::RANDOM;
use crate::model::messages::SiteMessage;
use crate::model::messages::words::{label_of, star_count};
use crate::ui::spawn;

/// Text to take away, with a button that copies it.
#[component]
pub fn CopyField(
    id: &'static str,
    label: &'static str,
    #[prop(into)] text: Signal<String>,
    /// Whether the text has several lines.
    #[prop(optional)]
    is_long: bool,
    #[prop(default = t!("Copy"))] verb: &'static str,
) -> impl IntoView {
    let status = use_status();
    // A text area has the same method.
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let field = match is_long {
        true => view! { <textarea id=id rows="3" readonly prop:value=text on:focus=select_all></textarea> }.into_any(),
        false => view! { <input id=id readonly value=text prop:value=text on:focus=select_all /> }.into_any(),
    };
    let copy = move |_| {
        let text = text.get();
        spawn(async move {
            if browser::copy(&text).await {
                status.say(SiteMessage::Copied);
            } else {
                browser::focus(id);
                status.say(SiteMessage::NotCopied);
            }
        });
    };
    view! {
        <label for=id>{label}</label>
        <div class="row">
            {field}
            <button type="button" class="snug scripted" aria-describedby=id on:click=copy>{verb}</button>
        </div>
    }
}

#[component]
pub fn Select(
    /// Its name too.
    #[prop(into)]
    id: String,
    /// Values with their labels.
    options: Vec<(String, String)>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
    /// The id of the form that it belongs to, if it stands outside it.
    #[prop(optional)]
    form: Option<&'static str>,
) -> impl IntoView {
    let first = value.get_untracked();
    let options = options.into_iter().map(|(name, label)| {
        let selected = name == first;
        view! { <option value=name selected=selected>{label}</option> }
    });
    view! {
        <select
            id=id.clone()
            name=id
            form=form
            prop:value=value
            on:change=move |event| on_change.run(event_target_value(&event))
        >
            {options.collect_view()}
        </select>
    }
}

/// A dial's label and its control. The dial's name is the control's name and id.
#[component]
pub fn DialField(
    game: GameKind,
    range: DialRange,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
) -> impl IntoView {
    let dial = range.dial;
    let first = value.get_untracked();
    let mut options = choices(game, range);
    // In many languages, a phone's keypad has a comma and no point.
    let on_input = move |event| {
        let typed = event_target_value(&event);
        on_change.run(if dial.is_fractional() { typed.replace(',', ".") } else { typed });
    };
    let control = match range.bounds.filter(|_| options.is_empty()) {
        Some((least, most)) => view! {
            <input
                id=dial.name()
                name=dial.name()
                inputmode=if dial.is_fractional() { "decimal" } else { "numeric" }
                placeholder=format!("{least}–{most}")
                autocomplete="off"
                value=first
                prop:value=value
                on:input=on_input
            />
        }
        .into_any(),
        None => {
            let unset = match dial {
                Dial::Stars | Dial::Grade => t!("Any"),
                Dial::Shape => t!("None"),
                _ => t!("Auto"),
            };
            options.insert(0, (String::new(), unset.into()));
            if takes_a_file(dial) && options.iter().all(|(name, _)| *name != first) {
                options.push((first, t!("Your own").into()));
            }
            view! { <Select id=dial.name() options value on_change /> }.into_any()
        }
    };
    view! {
        <label for=dial.name()>{label_of(dial.name())}</label>
        {control}
    }
}

/// The values of a dial with their labels; none for a dial whose number is typed.
fn choices(game: GameKind, DialRange { dial, bounds, .. }: DialRange) -> Vec<(String, String)> {
    let named = |names: &[&str]| names.iter().map(|&name| (name.into(), label_of(name))).collect();
    match (dial, bounds) {
        (Dial::Unique, _) => vec![("true".into(), t!("Required").into())],
        (Dial::Minimal | Dial::Spread, _) => {
            vec![("true".into(), t!("Yes").into()), ("false".into(), t!("No").into())]
        }
        (Dial::Layout, _) => named(&[&[RANDOM], dial.choices()].concat()),
        (Dial::Shape, _) => named(Shape::names(game)),
        (Dial::Stars, _) => (1..=5).map(|stars| (stars.to_string(), star_count(stars))).collect(),
        (Dial::Grade | Dial::Width | Dial::Height | Dial::Depth, Some((least, most))) => {
            (least..=most).map(|number| (number.to_string(), number.to_string())).collect()
        }
        _ => named(dial.choices()),
    }
}

pub fn dial_help(dial: Dial) -> &'static str {
    find("dial", dial.help()).unwrap_or(dial.help())
}

/// Whether a dial may hold something from a file, beside its named choices.
pub fn takes_a_file(dial: Dial) -> bool {
    matches!(dial, Dial::Layout | Dial::Shape)
}
