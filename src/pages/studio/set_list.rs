//! Choosing among the sets, and naming, beginning and deleting one.

use leptos::prelude::*;

use super::stored_set::StoredSet;
use crate::browser;
use crate::model::messages::StudioMessage;
use crate::model::studio::board_set::{Change, MAX_NAME_LENGTH};
use crate::model::studio::sets::Listed;
use crate::ui::widgets::button;

pub fn view(set: StoredSet) -> AnyView {
    let listed = Memo::new(move |_| set.listed());
    let options = move || {
        let open = set.id();
        let option = |it: &Listed| {
            let label = StudioMessage::listed_set(it);
            view! { <option value=it.id.to_string() selected=it.id == open prop:selected=it.id == open>{label}</option> }
        };
        listed.read().iter().map(option).collect_view()
    };
    let choose = move |event| {
        if let Ok(id) = event_target_value(&event).parse() {
            set.open(id);
            set.status.say(StudioMessage::SetOpened(&untrack(|| set.pack_name())));
        }
    };
    let rename = move |event| {
        set.change(&|_, _| vec![Change::name(&event_target_value(&event))]);
        set.save(None);
    };
    let begin = move || {
        set.begin_another("").save(Some(StudioMessage::SetBegun.into()));
        browser::focus("pack-name");
    };
    view! {
        <div class="set-list">
            <div><label for="sets">"Set"</label><select id="sets" on:change=choose>{options}</select></div>
            <div>
                <label for="pack-name">"Name"</label>
                <input
                    id="pack-name"
                    maxlength=MAX_NAME_LENGTH
                    placeholder=StudioMessage::set_name("")
                    autocomplete="off"
                    prop:value=move || set.with(|set| set.name().to_owned())
                    on:input=rename
                />
            </div>
            {button("New set", begin)}
        </div>
    }
    .into_any()
}

pub fn delete_button(set: StoredSet) -> AnyView {
    button("Delete the set", move || {
        set.change(&|set, stamp| set.delete(stamp));
        set.save(Some(StudioMessage::SetDeleted.into()));
        browser::focus_soon("undo");
    })
}
