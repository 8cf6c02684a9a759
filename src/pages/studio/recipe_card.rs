//! The left side: game, presets, dials and Generate.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use unshuffle_engine::GRADES;
use unshuffle_words::t;

use super::dials::DialList;
use super::recipe_form::use_recipe_form;
use crate::browser;
use crate::model::dials::Dials;
use crate::model::games::Game;
use crate::model::messages::StudioMessage;
use crate::model::studio::form::{Form, Request};
use crate::ui::fields::{CopyField, Select};

#[component]
pub fn RecipeCard(#[prop(into)] on_generate: Callback<()>) -> impl IntoView {
    let recipe = use_recipe_form();
    let form = recipe.form;
    let game = Memo::new(move |_| recipe.game());
    let is_campaign = Memo::new(move |_| form.read().grades.is_some());
    let games = Game::all().map(|game| (game.kind.name().into(), game.title.to_string())).collect();
    let choose_game = move |name: String| {
        let Ok(game) = name.parse() else { return };
        recipe.change(|form| (form.game, form.dials) = (game, Dials::default()));
    };
    let trouble = move || {
        let warning =
            |it: Request| it.warning.map(|why| StudioMessage::CertainFallback(&why).into());
        form.read().request().map_or_else(Some, warning).unwrap_or_default().text
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_generate.run(());
    };
    // Only the browser knows the site's address.
    let link = RwSignal::new(String::new());
    Effect::new(move || {
        let query = form.with(|form| form.query(form.seed_in_use()));
        link.set(browser::absolute(&format!("/studio?{query}")));
    });
    view! {
        <form class="card" aria-label=t!("Settings") on:submit=on_submit>
            <label for="game">{t!("Game")}</label>
            <Select id="game" options=games value=move || game.get().name().to_owned() on_change=choose_game />
            <div class="chips" role="group" aria-label=t!("What to make")>
                <KindButton label=t!("Batch") grades=None />
                <KindButton label=t!("Campaign") grades=Some([*GRADES.start(), *GRADES.end()]) />
            </div>
            <Show when=move || is_campaign.get()>
                <div class="fields">
                    <GradeList id="from" label=t!("From grade") end=0 />
                    <GradeList id="to" label=t!("To grade") end=1 />
                </div>
                <p class="aside">{t!("Levels rise through these grades, and the dials below hold for them all.")}</p>
            </Show>
            {move || view! { <DialList game=game.get() is_campaign=is_campaign.get() /> }}
            <div class="launch">
                <p id="trouble" class="problem">{trouble}</p>
                <div class="row">
                    <TextField id="seed-field" label=t!("Seed") hint=t!("Random") field=|form| &mut form.seed />
                    <TextField id="boards" label=t!("Boards") hint="1–1000" field=|form| &mut form.count />
                    <button class="primary scripted" aria-describedby="trouble">{t!("Generate")}</button>
                </div>
            </div>
            <details class="scripted">
                <summary>{t!("Copy this recipe")}</summary>
                <div class="stack">
                    <CopyField id="recipe-link" label=t!("As a link") text=link />
                    <CopyField id="command" label=t!("As a shell command") text=move || form.read().command() />
                </div>
            </details>
        </form>
    }
}

/// Asks for a campaign through these grades, or with none for a batch.
#[component]
fn KindButton(label: &'static str, grades: Option<[u32; 2]>) -> impl IntoView {
    let recipe = use_recipe_form();
    let is_chosen = move || recipe.form.read().grades.is_some() == grades.is_some();
    let choose = move |_| {
        if !is_chosen() {
            recipe.change(|form| form.ask_for_a_campaign(grades));
        }
    };
    view! { <button type="button" aria-pressed=move || is_chosen().to_string() on:click=choose>{label}</button> }
}

/// A campaign's first grade at `end` 0, and its last at 1.
#[component]
fn GradeList(id: &'static str, label: &'static str, end: usize) -> impl IntoView {
    let recipe = use_recipe_form();
    let options = GRADES.map(|grade| (grade.to_string(), grade.to_string())).collect();
    let value = move || recipe.form.read().grades.map_or(0, |grades| grades[end]).to_string();
    let on_change = move |grade: String| {
        let Ok(grade) = grade.parse() else { return };
        recipe.change(|form| form.grades.iter_mut().for_each(|grades| grades[end] = grade));
    };
    view! { <div><label for=id>{label}</label><Select id options value on_change /></div> }
}

#[component]
fn TextField(
    id: &'static str,
    label: &'static str,
    hint: &'static str,
    field: fn(&mut Form) -> &mut String,
) -> impl IntoView {
    let recipe = use_recipe_form();
    let value = move || field(&mut recipe.form.get()).clone();
    view! {
        <div>
            <label for=id>{label}</label>
            <input
                id=id
                placeholder=hint
                autocomplete="off"
                value=untrack(value)
                prop:value=value
                on:input=move |event| recipe.change(|form| *field(form) = event_target_value(&event))
            />
        </div>
    }
}
