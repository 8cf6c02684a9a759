//! The left side: game, presets, dials and Generate.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::{Dial, DialRange, GameKind, Preset};
use unshuffle_worker::{Job, Reply};

use super::Studio;
use super::form::Form;
use crate::browser::{self, files};
use crate::dials::Dials;
use crate::room::Room;
use crate::status::Status;
use crate::widgets::{copy_field, dial_field, file_button, select};
use crate::words::label_of;
use crate::words::{counted, sentence};

impl Studio {
    /// A random seed that has been used is drawn anew, so that the link and the command always give
    /// the last batch, or else the next.
    pub(super) fn change_form(self, change: &dyn Fn(&mut Form)) {
        self.form.update(|form| {
            change(form);
            if form.drawn.1 {
                form.drawn = (browser::random_seed(), false);
            }
        });
    }

    fn open_layout(self, file: files::Opened) {
        let (stem, text) = match file {
            Ok(opened) => opened,
            Err(reason) => return self.status.set(Status::problem(reason)),
        };
        browser::worker::result(&Job::Layouts { stem, text }, move |reply| {
            let Reply::Layouts { usable, .. } = reply else {
                return self.status.set(Status::problem(reply.failure()));
            };
            let (name, layout) = &usable[0];
            self.change_form(&|form| form.set(Dial::Layout, layout));
            self.status.set(Status::plain(format!("The layout is now “{name}”.")));
        });
    }
}

pub fn view(studio: Studio) -> AnyView {
    let form = studio.form;
    let game = Memo::new(move |_| form.read().game);
    let games =
        GameKind::ALL.iter().map(|&game| (game.name().into(), Room::Game(game).title().into()));
    let choose_game = Callback::new(move |name: String| {
        let Ok(game) = name.parse() else { return };
        studio.change_form(&|form| (form.game, form.dials) = (game, Dials::default()));
    });
    let text_field = move |id: &'static str,
                           label: &'static str,
                           hint: &'static str,
                           field: fn(&mut Form) -> &mut String| {
        let value = move || field(&mut form.get()).clone();
        view! {
            <div>
                <label for=id>{label}</label>
                <input
                    id=id
                    placeholder=hint
                    autocomplete="off"
                    value=untrack(value)
                    prop:value=value
                    on:input=move |event| studio.change_form(&|form| *field(form) = event_target_value(&event))
                />
            </div>
        }
    };
    let trouble = move || match form.read().request() {
        Err(reason) => sentence(&reason),
        Ok((.., warning)) => {
            warning.map(|it| it + " Every board would be a fallback.").unwrap_or_default()
        }
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        studio.generate();
    };
    let link = RwSignal::new(String::new());
    Effect::new(move || {
        link.set(browser::absolute(
            &form.with(|it| format!("/studio?{}", it.query(it.seed_in_use()))),
        ))
    });
    view! {
        <form class="card" aria-label="Settings" on:submit=on_submit>
            <label for="game">"Game"</label>
            {select("game".into(), games.collect(), Signal::derive(move || game.get().name().to_owned()), choose_game)}
            {move || dials(studio, game.get())}
            <div class="launch">
                <p id="trouble" class="problem">{trouble}</p>
                <div class="row">
                    {text_field("seed-field", "Seed", "Random", |form| &mut form.seed)}
                    {text_field("boards", "Boards", "1–1000", |form| &mut form.count)}
                    <button class="primary scripted" aria-describedby="trouble">"Generate"</button>
                </div>
            </div>
            <details class="scripted">
                <summary>"Copy this recipe"</summary>
                <div class="stack">
                    {copy_field("recipe-link", "As a link", link.into(), studio.status)}
                    {copy_field("command", "As a shell command", Signal::derive(move || form.read().command()), studio.status)}
                </div>
            </details>
        </form>
    }
    .into_any()
}

fn dials(studio: Studio, game: GameKind) -> AnyView {
    let presets = Preset::of(game).map(|preset| {
        let take = move |_| studio.change_form(&|form| form.take_preset(preset));
        view! { <button type="button" on:click=take>{label_of(preset.name)}</button> }
    });
    let (advanced, plain): (Vec<DialRange>, _) =
        game.dials().iter().partition(|it| it.dial == Dial::MaxAttempts);
    let list =
        |ranges: Vec<DialRange>| ranges.into_iter().map(|range| dial(studio, range)).collect_view();
    view! {
        <div class="chips" role="group" aria-label="Presets">{presets.collect_view()}</div>
        {list(plain)}
        {(game == GameKind::Mahjong).then(|| file_button("Open a layout file", move |file| studio.open_layout(file)))}
        <details hidden=advanced.is_empty()><summary>"Advanced"</summary>{list(advanced.clone())}</details>
    }
    .into_any()
}

fn dial(studio: Studio, range: DialRange) -> AnyView {
    let dial = range.dial;
    let value = Memo::new(move |_| studio.form.read().dials.get(dial).to_owned());
    let choose =
        Callback::new(move |value: String| studio.change_form(&|form| form.set(dial, &value)));
    // The list of layouts gains an entry for one from a file.
    let own_layout =
        Memo::new(move |_| Some(value.get()).filter(|it| dial == Dial::Layout && it.contains('.')));
    let control = move || {
        _ = own_layout.get();
        if dial == Dial::Stars {
            stars(value, choose)
        } else {
            dial_field(range, value.into(), choose)
        }
    };
    view! { <div class="dial">{control} <p class="aside">{dial.help()}</p></div> }.into_any()
}

fn stars(value: Memo<String>, choose: Callback<String>) -> AnyView {
    let count = move || value.read().parse().unwrap_or(0_usize).min(5);
    view! {
        <label for="stars">"Stars " <span aria-hidden="true">{move || "★".repeat(count())}</span></label>
        <input
            id="stars"
            type="range"
            max="5"
            value=untrack(count)
            prop:value=count
            aria-valuetext=move || if count() == 0 { "any".into() } else { counted(count(), "star") }
            on:input=move |event| choose.run(event_target_value(&event).replace('0', ""))
        />
    }
    .into_any()
}
