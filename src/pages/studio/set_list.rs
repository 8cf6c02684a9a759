//! Choosing among the sets, and naming or beginning one.

use leptos::prelude::*;
use unshuffle_words::t;

use super::stored_set::use_set;
use crate::browser;
use crate::model::messages::StudioMessage;
use crate::model::studio::board_set::{Change, MAX_NAME_LENGTH};
use crate::model::studio::sets::Listed;
use crate::ui::widgets::Button;

#[component]
pub fn SetList() -> impl IntoView {
    let set = use_set();
    let listed = Memo::new(move |_| set.listed());
    let options = move || {
        let open = set.id();
        let option = |it: &Listed| {
            let is_open = it.id == open;
            view! {
                <option value=it.id.to_string() selected=is_open prop:selected=is_open>
                    {StudioMessage::listed_set(it)}
                </option>
            }
        };
        listed.read().iter().map(option).collect_view()
    };
    let choose = move |event| {
        if let Ok(id) = event_target_value(&event).parse() {
            set.open(id);
            set.status.say(StudioMessage::SetOpened(&set.pack_name()));
        }
    };
    let rename = move |event| {
        set.change(|_, _| vec![Change::name(&event_target_value(&event))]);
        set.save(None);
    };
    let begin = move || {
        set.begin_another("").save(Some(StudioMessage::SetBegun.into()));
        browser::focus("pack-name");
    };
    view! {
        <div class="set-list">
            <div><label for="sets">{t!("Set")}</label><select id="sets" on:change=choose>{options}</select></div>
            <div>
                <label for="pack-name">{t!("Name")}</label>
                <input
                    id="pack-name"
                    maxlength=MAX_NAME_LENGTH
                    placeholder=StudioMessage::set_name("")
                    autocomplete="off"
                    prop:value=move || set.with(|set| set.name().to_owned())
                    on:input=rename
                />
            </div>
            <Button label=t!("New set") on_click=begin />
        </div>
    }
}
