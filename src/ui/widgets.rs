//! Small parts that several pages share.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::clear::Shape;
use unshuffle_engine::{Dial, DialRange, GameKind};
use web_sys::{File, HtmlInputElement};

use super::icons::icon;
use super::status_line::StatusLine;
use crate::browser;
use crate::model::layouts::RANDOM;
use crate::model::messages::SiteMessage;
use crate::model::messages::words::{counted, label_of};

/// A button that asks for a file of the player's. `accept` narrows the choice.
pub fn file_button(
    label: &'static str,
    accept: Option<&'static str>,
    then: impl Fn(File) + 'static,
) -> AnyView {
    let on_change = move |event| {
        let field: HtmlInputElement = event_target(&event);
        field.files().and_then(|files| files.get(0)).map(&then);
        field.set_value("");
    };
    view! {
        <label class="button scripted">
            <input class="unseen" type="file" accept=accept on:change=on_change />
            {label}
        </label>
    }
    .into_any()
}

/// A button that shows only an icon and needs scripts.
pub fn icon_button(symbol: &'static str, name: &'static str, act: impl Fn() + 'static) -> AnyView {
    view! {
        <button type="button" class="square scripted" aria-label=name on:click=move |_| act()>
            {icon(symbol)}
        </button>
    }
    .into_any()
}

/// A button that needs scripts.
pub fn button(label: &'static str, act: impl Fn() + 'static) -> AnyView {
    plain_button(label, Box::new(act))
}

/// Not generic, so that the page holds its code once.
fn plain_button(label: &'static str, act: Box<dyn Fn()>) -> AnyView {
    view! { <button type="button" class="scripted" on:click=move |_| act()>{label}</button> }
        .into_any()
}

/// Text to take away, with a button that copies it.
pub fn copy_field(
    id: &'static str,
    label: &'static str,
    text: Signal<String>,
    status: StatusLine,
) -> AnyView {
    let select_all =
        |event: leptos::ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let copy = move |_| {
        spawn_local(async move {
            let is_copied = browser::copy(&text.get_untracked()).await;
            if !is_copied {
                browser::focus(id);
            }
            status.say(if is_copied { SiteMessage::Copied } else { SiteMessage::NotCopied });
        });
    };
    view! {
        <label for=id>{label}</label>
        <div class="row">
            <input
                id=id
                readonly
                value=text.get_untracked()
                prop:value=text
                on:focus=select_all
            />
            <button type="button" class="snug scripted" aria-describedby=id on:click=copy>"Copy"</button>
        </div>
    }
    .into_any()
}

/// A list of values with their labels.
pub fn select(
    id: String,
    options: Vec<(String, String)>,
    value: Signal<String>,
    choose: Callback<String>,
) -> AnyView {
    select_in(None, id, options, value, choose)
}

/// The same, as a field of the form with that id.
pub fn select_in(
    form: Option<&'static str>,
    id: String,
    options: Vec<(String, String)>,
    value: Signal<String>,
    choose: Callback<String>,
) -> AnyView {
    let shown = value.get_untracked();
    let options = options.into_iter().map(|(name, label)| {
        let selected = name == shown;
        view! { <option value=name selected=selected>{label}</option> }
    });
    view! {
        <select id=id.clone() name=id form=form prop:value=value on:change=move |event| choose.run(event_target_value(&event))>
            {options.collect_view()}
        </select>
    }
    .into_any()
}

/// A dial's label and its control. The dial's name is the control's name and id.
pub fn dial_field(
    game: GameKind,
    DialRange { dial, bounds, .. }: DialRange,
    value: Signal<String>,
    choose: Callback<String>,
) -> AnyView {
    let named = |names: &[&str]| names.iter().map(|&name| (name.into(), label_of(name))).collect();
    let mut options: Vec<(String, String)> = match (dial, bounds) {
        (Dial::Unique, _) => vec![("true".into(), "Required".into())],
        (Dial::Minimal | Dial::Spread, _) => {
            vec![("true".into(), "Yes".into()), ("false".into(), "No".into())]
        }
        (Dial::Layout, _) => named(&[&[RANDOM], dial.choices()].concat()),
        (Dial::Shape, _) => named(Shape::names(game)),
        (Dial::Stars, _) => {
            (1..=5).map(|stars| (stars.to_string(), counted(stars, "star"))).collect()
        }
        (Dial::Grade | Dial::Width | Dial::Height | Dial::Depth, Some((least, most))) => {
            (least..=most).map(|number| (number.to_string(), number.to_string())).collect()
        }
        _ => named(dial.choices()),
    };
    let shown = value.get_untracked();
    let control = match bounds.filter(|_| options.is_empty()) {
        Some((least, most)) => view! {
            <input
                id=dial.name()
                name=dial.name()
                inputmode=if dial.is_fractional() { "decimal" } else { "numeric" }
                placeholder=format!("{least}–{most}")
                autocomplete="off"
                value=shown
                prop:value=value
                on:input=move |event| choose.run(event_target_value(&event))
            />
        }
        .into_any(),
        None => {
            let unset = match dial {
                Dial::Stars | Dial::Grade => "Any",
                Dial::Shape => "None",
                _ => "Auto",
            };
            options.insert(0, (String::new(), unset.into()));
            if takes_a_file(dial) && options.iter().all(|(name, _)| *name != shown) {
                options.push((shown, "Your own".into()));
            }
            select(dial.name().into(), options, value, choose)
        }
    };
    (view! { <label for=dial.name()>{label_of(dial.name())}</label> }, control).into_any()
}

/// Whether a dial may hold something from a file, beside its named choices.
pub fn takes_a_file(dial: Dial) -> bool {
    matches!(dial, Dial::Layout | Dial::Shape)
}
