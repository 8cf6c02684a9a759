//! The left side: game, presets, dials and Generate.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::clear::Shape;
use unshuffle_engine::{Dial, DialRange, GRADES, GameKind, Preset};
use unshuffle_worker::{Job, Reply};
use web_sys::File;

use crate::browser::files::{self, TextFile};
use crate::browser::{self, history, worker};
use crate::model::dials::Dials;
use crate::model::games::Game;
use crate::model::messages::words::{counted, label_of};
use crate::model::messages::{SiteMessage, Status, StudioMessage};
use crate::model::route::Fields;
use crate::model::studio::form::{Form, Request};
use crate::storage::{LOCAL, settings};
use crate::ui::effect;
use crate::ui::status_line::StatusLine;
use crate::ui::widgets::{copy_field, dial_field, file_button, select, takes_a_file};

#[derive(Clone, Copy)]
pub struct RecipeForm {
    form: RwSignal<Form>,
    status: StatusLine,
}

impl RecipeForm {
    /// A recipe in the address wins over the stored one.
    pub fn new(fields: &Fields, status: StatusLine) -> Self {
        let this = Self { form: RwSignal::new(Form::parse(fields)), status };
        let has_recipe = fields.get("game").is_some();
        let mut is_first_run = true;
        effect(move || {
            if std::mem::take(&mut is_first_run) {
                if let Some(query) = settings::studio_form(LOCAL).filter(|_| !has_recipe) {
                    this.form.set(Form::parse(&Fields::parse(Some(&query))));
                }
                this.change(&|_| {});
                history::replace("/studio");
            }
            // The form only spares typing, so its loss is not worth a warning.
            settings::keep_studio_form(LOCAL, &this.form.with(|form| form.query(&form.seed))).ok();
        });
        this
    }

    /// A random seed that has been used is drawn anew, so that the link and the command always give
    /// the last batch, or else the next.
    fn change(self, change: &dyn Fn(&mut Form)) {
        self.form.update(|form| {
            change(form);
            if std::mem::take(&mut form.is_drawn_seed_used) {
                form.drawn_seed = browser::random_seed();
            }
        });
    }

    pub fn game(self) -> GameKind {
        self.form.read_untracked().game
    }

    /// The request for a batch that now begins.
    pub fn take_request(self) -> Result<Request, Status> {
        self.change(&|_| {});
        let request = self.form.read_untracked().request()?;
        self.form.write().is_drawn_seed_used = true;
        Ok(request)
    }

    /// Takes a layout or a shape from the editor.
    pub fn take_own(self, game: GameKind, dial: Dial, value: &str) {
        self.change(&|form| form.take_own(game, dial, value));
    }

    async fn open_shape(self, file: File) {
        let game = self.game();
        let TextFile { stem, text } = match files::read(file).await {
            Ok(file) => file,
            Err(problem) => return self.status.say(problem),
        };
        match Shape::read_file(&text) {
            _ if self.form.read_untracked().game != game => {}
            Ok(shape) => {
                self.change(&|form| form.take_own(game, Dial::Shape, &shape.to_string()));
                self.status.say(StudioMessage::ShapeChosen(&stem));
            }
            Err(error) => self.status.say(StudioMessage::NoShape(&stem, &error.to_string())),
        }
    }

    async fn open_layout(self, file: File) {
        let game = self.game();
        let TextFile { stem, text } = match files::read(file).await {
            Ok(file) => file,
            Err(problem) => return self.status.say(problem),
        };
        let reply = worker::result(&Job::Layouts { stem, text }).await;
        match reply.filter(|_| self.form.read_untracked().game == game) {
            Some(Reply::Layouts { usable, .. }) => {
                let (name, layout, _) = &usable[0];
                self.change(&|form| form.set(Dial::Layout, layout));
                self.status.say(StudioMessage::LayoutChosen(name));
            }
            Some(other) => self.status.say(SiteMessage::Failed(other.failure())),
            None => {}
        }
    }
}

pub fn view(recipe: RecipeForm, generate: Callback<()>) -> AnyView {
    let form = recipe.form;
    let game = Memo::new(move |_| form.read().game);
    let is_campaign = Memo::new(move |_| form.read().grades.is_some());
    let games = Game::all().map(|game| (game.kind.name().into(), game.title.into()));
    let choose_game = Callback::new(move |name: String| {
        let Ok(game) = name.parse() else { return };
        recipe.change(&|form| (form.game, form.dials) = (game, Dials::default()));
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
                    on:input=move |event| recipe.change(&|form| *field(form) = event_target_value(&event))
                />
            </div>
        }
    };
    let trouble = move || {
        let warning =
            |it: Request| it.warning.map(|why| StudioMessage::CertainFallback(&why).into());
        form.read().request().map_or_else(Some, warning).unwrap_or_default().text
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        generate.run(());
    };
    let link = RwSignal::new(String::new());
    effect(move || {
        link.set(browser::absolute(
            &form.with(|it| format!("/studio?{}", it.query(it.seed_in_use()))),
        ))
    });
    view! {
        <form class="card" aria-label="Settings" on:submit=on_submit>
            <label for="game">"Game"</label>
            {select("game".into(), games.collect(), Signal::derive(move || game.get().name().to_owned()), choose_game)}
            {kind_of_request(recipe, is_campaign)}
            {move || dials(recipe, game.get(), is_campaign.get())}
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
                    {copy_field("recipe-link", "As a link", link.into(), recipe.status)}
                    {copy_field("command", "As a shell command", Signal::derive(move || form.read().command()), recipe.status)}
                </div>
            </details>
        </form>
    }
    .into_any()
}

/// A batch, or a campaign with its first and its last grade.
fn kind_of_request(recipe: RecipeForm, is_campaign: Memo<bool>) -> AnyView {
    let choice = move |label: &'static str, grades: Option<[u32; 2]>| {
        let is_chosen = move || is_campaign.get() == grades.is_some();
        let choose = move |_| {
            if !untrack(is_chosen) {
                recipe.change(&|form| form.ask_for_a_campaign(grades));
            }
        };
        view! { <button type="button" aria-pressed=move || is_chosen().to_string() on:click=choose>{label}</button> }
    };
    let grade = move |end: usize, id: &'static str, label: &'static str| {
        let value = move || recipe.form.read().grades.map_or(0, |grades| grades[end]).to_string();
        let choose = Callback::new(move |grade: String| {
            recipe.change(&|form| {
                form.grades.iter_mut().for_each(|it| it[end] = grade.parse().unwrap_or(it[end]))
            });
        });
        let grades = GRADES.map(|grade| (grade.to_string(), grade.to_string())).collect();
        view! { <div><label for=id>{label}</label>{select(id.into(), grades, Signal::derive(value), choose)}</div> }
    };
    let range = move || {
        view! {
            <div class="fields">{grade(0, "from", "From grade")} {grade(1, "to", "To grade")}</div>
            <p class="aside">"Levels rise through these grades, and the dials below hold for them all."</p>
        }
    };
    view! {
        <div class="chips" role="group" aria-label="What to make">
            {choice("Batch", None)} {choice("Campaign", Some([*GRADES.start(), *GRADES.end()]))}
        </div>
        {move || is_campaign.get().then(range)}
    }
    .into_any()
}

fn dials(recipe: RecipeForm, game: GameKind, is_campaign: bool) -> AnyView {
    let presets = Preset::of(game).map(|preset| {
        let take = move |_| recipe.change(&|form| form.take_preset(preset));
        view! { <button type="button" on:click=take>{label_of(preset.name)}</button> }
    });
    let shown = game.dials().iter().filter(|it| recipe.form.read_untracked().shows(it.dial));
    // A campaign chooses well by itself, so its dials are folded away.
    let (advanced, plain): (Vec<DialRange>, _) =
        shown.partition(|it| is_campaign || it.dial == Dial::MaxAttempts);
    let list = |ranges: Vec<DialRange>| {
        ranges.into_iter().map(|range| dial(recipe, game, range)).collect_view()
    };
    view! {
        <div class="chips" role="group" aria-label="Presets" hidden=is_campaign>{presets.collect_view()}</div>
        {list(plain)}
        <details hidden=advanced.is_empty()><summary>{if is_campaign { "Dials" } else { "Advanced" }}</summary>{list(advanced.clone())}</details>
    }
    .into_any()
}

fn dial(recipe: RecipeForm, game: GameKind, range: DialRange) -> AnyView {
    let dial = range.dial;
    let value = Memo::new(move |_| recipe.form.read().dials.get(dial).to_owned());
    let choose = Callback::new(move |value: String| recipe.change(&|form| form.set(dial, &value)));
    // A list gains an entry for what came from a file.
    let own_entry = Memo::new(move |_| {
        Some(value.get()).filter(|it| takes_a_file(dial) && it.contains(['.', '#']))
    });
    let control = move || {
        _ = own_entry.get();
        if dial == Dial::Stars {
            stars(value, choose)
        } else {
            dial_field(game, range, value.into(), choose)
        }
    };
    let opener = match dial {
        Dial::Layout => Some(file_button("Open a layout file", None, move |file| {
            spawn_local(recipe.open_layout(file))
        })),
        Dial::Shape => Some(file_button("Open a shape file", None, move |file| {
            spawn_local(recipe.open_shape(file))
        })),
        _ => None,
    };
    view! { <div class="dial">{control} <p class="aside">{dial.help()}</p></div> {opener} }
        .into_any()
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
