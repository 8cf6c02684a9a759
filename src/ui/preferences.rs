//! The player's settings, as a context and as the controls that change them.

use leptos::prelude::*;
use unshuffle_art::faces::usual_set;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use super::icons::{Icon, LAYERS};
use super::spawn;
use super::status_line::{Announcer, use_status};
use super::stored::{FollowedRecord, use_record};
use crate::browser::clock;
use crate::model::messages::SiteMessage;
use crate::model::messages::names;
use crate::model::messages::words::label_of;
use crate::model::record::Record;
use crate::storage::settings::{Look, Setting};
use crate::storage::{Memory, keeper};

#[derive(Clone, Copy)]
pub struct Preferences {
    /// A bit for each of [`Setting::ALL`].
    values: Memo<u32>,
    /// The chosen option of each of [`Look::ALL`].
    looks: Memo<[&'static str; Look::ALL.len()]>,
    record: FollowedRecord,
    status: Announcer,
}

/// Gives the page's components the defaults, and after hydration what the player has chosen.
/// The page must have a status line, where a setting that cannot be stored is reported.
pub fn provide_preferences(game: GameKind) -> Preferences {
    let record = use_record();
    let bit = |setting: Setting, record: &Record| u32::from(setting.read(record)) << setting as u32;
    let values = record.follow(move |record| Setting::ALL.iter().map(|&it| bit(it, record)).sum());
    let looks = record.follow(move |record| Look::ALL.map(|look| look.read(record, game)));
    let preferences = Preferences { values, looks, record, status: use_status() };
    provide_context(preferences);
    preferences
}

pub fn use_preferences() -> Preferences {
    expect_context()
}

/// Follows the player's tile set. A page without preferences shows the usual one.
pub fn use_tile_set(game: GameKind) -> Signal<&'static str> {
    let preferences = use_context::<Preferences>();
    Signal::derive(move || preferences.map_or(usual_set(game), Preferences::tile_set))
}

impl Preferences {
    pub fn tile_set(self) -> &'static str {
        self.chosen(Look::TileSet)
    }

    pub fn chosen(self, look: Look) -> &'static str {
        self.looks.read()[look as usize]
    }

    pub fn is_on(self, setting: Setting) -> bool {
        self.values.get() & 1 << setting as u32 != 0
    }

    pub fn choose(self, setting: Setting, is_on: bool) {
        self.store(|memory| setting.write(memory, is_on, clock::now().millis));
    }

    fn choose_look(self, look: Look, option: &'static str) {
        self.store(|memory| look.write(memory, option, clock::now().millis));
    }

    fn store(self, write: impl FnOnce(&mut Memory)) {
        self.record.change(write);
        spawn(async move {
            if !keeper::saved().await {
                self.status.say(SiteMessage::SettingNotSaved);
            }
        });
    }

    /// The value of a page's `data-look`. `scene` takes the place of the chosen one.
    pub fn looks(self, scene: Option<&'static str>) -> String {
        let [tile_set, table, colours, chosen] = self.looks.get();
        [tile_set, table, colours, scene.unwrap_or(chosen)].join(" ")
    }
}

#[component]
pub fn Switch(label: &'static str, setting: Setting) -> impl IntoView {
    let preferences = use_preferences();
    view! {
        <label class="switch scripted">
            <input
                type="checkbox"
                checked=setting.is_on_by_default()
                prop:checked=move || preferences.is_on(setting)
                on:change=move |event| preferences.choose(setting, event_target_checked(&event))
            />
            {label}
        </label>
    }
}

fn option_name(look: Look, option: &str) -> String {
    let name = match (look, option) {
        (Look::TileSet, _) => return label_of(option),
        (Look::Scene, _) => names::scene(option),
        (_, "scenic") => t!("a table's look" => "Scenic"),
        (_, "green") => t!("a table's look" => "Green"),
        (_, "blue") => t!("a table's look" => "Blue"),
        (_, "wine") => t!("a table's look" => "Wine"),
        (_, "slate") => t!("a table's look" => "Slate"),
        (_, "oak") => t!("a table's look" => "Oak"),
        (_, "wood") => t!("how tiles are coloured" => "Wood"),
        (_, "rows") => t!("how tiles are coloured" => "Rows"),
        _ => t!("how tiles are coloured" => "Fringe"),
    };
    name.into()
}

/// A card with a swatch for each option of a look.
#[component]
pub fn Swatches(
    label: &'static str,
    look: Look,
    /// The options that may be chosen, if not all.
    #[prop(optional)]
    earned: Option<Memo<Vec<&'static str>>>,
    #[prop(optional)] note: Option<&'static str>,
) -> impl IntoView {
    let preferences = use_preferences();
    let swatches = look.options().iter().map(|&option| {
        view! {
            <label class="swatch" data-look=option>
                <input
                    type="radio"
                    name=label
                    disabled=move || earned.is_some_and(|earned| !earned.read().contains(&option))
                    prop:checked=move || preferences.chosen(look) == option
                    on:change=move |_| preferences.choose_look(look, option)
                />
                {option_name(look, option)}
            </label>
        }
    });
    view! {
        <section class="card scripted">
            <h2>{label}</h2>
            <div class=format!("swatches {}", look.name()) role="radiogroup" aria-label=label>
                {swatches.collect_view()}
            </div>
            {note.map(|note| view! { <p class="aside">{note}</p> })}
        </section>
    }
}

/// The scenes that the player has earned. The record must hold the logs of all games.
#[component]
pub fn SceneSwatches() -> impl IntoView {
    let earned = use_record().follow(Record::earned_scenes);
    let note = t!("Finish a chapter of any game, and you can play freely in its scenery.");
    view! { <Swatches label=t!("Scenery") look=Look::Scene earned note /> }
}

/// Shows Clear 3D as slices, which keys and screen readers can play.
#[component]
pub fn LayersButton() -> impl IntoView {
    let preferences = use_preferences();
    let is_layered = move || preferences.is_on(Setting::Layers);
    view! {
        <button
            type="button"
            class="scripted"
            aria-pressed=move || is_layered().to_string()
            on:click=move |_| preferences.choose(Setting::Layers, !is_layered())
        >
            <Icon path=LAYERS />
            <span>{t!("Layers")}</span>
        </button>
    }
}
