//! Drawing the shape of an arrow board, or a Mahjong layout.

use leptos::prelude::*;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{Dial, Puzzle, Recipe};
use unshuffle_protocol::request::Generate;
use unshuffle_words::{Phrase, phrase, t};

use super::super::recipe_form::use_recipe_form;
use super::canvas::{Canvas, Drawing, DrawingOptions};
use super::verdict::{KeepButtons, Verdict};
use super::{SketchSide, use_drafts};
use crate::browser::{self, files};
use crate::model::messages::{Status, StudioMessage};
use crate::model::studio::board_set::MAX_NAME_LENGTH;
use crate::model::studio::draft::{Draft, Sketch};
use crate::model::studio::layout_files;
use crate::ui::status_line::use_status;
use crate::ui::widgets::Button;

/// Of the deal that shows what a sketch gives.
const SAMPLE_SEED: &str = "1";

/// A button's label, the file's ending, and what writes its text.
type FileFormat = (Phrase, &'static str, fn(&Sketch) -> String);

const LAYOUT_FILES: &[FileFormat] = &[
    (phrase!("Save for KMahjongg"), "layout", |sketch| {
        layout_file(sketch, layout_files::kmahjongg)
    }),
    (phrase!("Save for mah"), "mah", |sketch| layout_file(sketch, layout_files::mah)),
];
const SHAPE_FILES: &[FileFormat] = &[(phrase!("Save as a shape file"), "txt", Sketch::shape_text)];

#[component]
pub fn SketchEditor(first: Sketch) -> impl IntoView {
    let drafts = use_drafts();
    let is_layout = first.is_layout();
    let axes = [(1, t!("Columns")), (0, t!("Rows")), (2, t!("Layers"))]
        .map(|(axis, label)| (axis, label, first.range(axis)));
    let default_name = StudioMessage::sketch_name(&unnamed(first.clone())).to_owned();
    // While the editor closes, it still shows its last sketch.
    let sketch = Memo::new(move |last: Option<&Sketch>| match drafts.current() {
        Some(Draft::Sketch(sketch)) if sketch.game == first.game => sketch,
        _ => last.unwrap_or(&first).clone(),
    });
    let canvas = Canvas::new(sketch, drafts);
    // A new name needs no new verdict.
    let judged = Memo::new(move |_| unnamed(sketch.get()));
    let request = move || recipe(&judged.read()).map(Generate);
    let verdict = Verdict::new(request, |it, dealt| StudioMessage::Sample(it, dealt).into());
    let sides =
        axes.into_iter().filter(|(.., range)| range.len() > 1).map(|(axis, label, range)| {
            view! { <SketchSide label axis range side=move || sketch.read().sides[axis] /> }
        });
    let rename = move |event| {
        drafts.change(Draft::Sketch(Sketch { name: event_target_value(&event), ..sketch.get() }))
    };
    let sample = move || {
        let puzzle = Puzzle::from_code(&verdict.dealt.read().as_ref()?.code).ok()?;
        Some(Picture::new(puzzle.board(), Ground::Tray).to_string())
    };
    let files = if is_layout { LAYOUT_FILES } else { SHAPE_FILES };
    view! {
        <div class="split">
            <div class="stack"><Drawing canvas is_layout /> <DrawingOptions canvas is_layout /></div>
            <div class="stack">
                <div class="sample">
                    <span class="picture" aria-hidden="true" inner_html=move || sample().unwrap_or_default()></span>
                    <p id="verdict">{verdict.text}</p>
                </div>
                <div class="fields">{sides.collect_view()}</div>
                <label for="sketch-name">{t!("Called")}</label>
                <input
                    id="sketch-name"
                    maxlength=MAX_NAME_LENGTH
                    autocomplete="off"
                    placeholder=default_name
                    prop:value=move || sketch.read().name.clone()
                    on:change=rename
                />
                <div class="chips"><KeepButtons verdict /> <UseInRecipeButton sketch /></div>
                <div class="chips">
                    {files.iter().map(|&format| view! { <SaveButton sketch format /> }).collect_view()}
                </div>
            </div>
        </div>
    }
}

#[component]
fn UseInRecipeButton(sketch: Memo<Sketch>) -> impl IntoView {
    let recipe = use_recipe_form();
    let status = use_status();
    let on_click = move || {
        let sketch = sketch.get();
        let (dial, value) = match setting(&sketch) {
            Ok(setting) => setting,
            Err(problem) => return status.say(problem),
        };
        recipe.change(|form| form.take_own(sketch.game, dial, &value));
        let name = StudioMessage::sketch_name(&sketch);
        status.say(if sketch.is_layout() {
            StudioMessage::LayoutChosen(name)
        } else {
            StudioMessage::ShapeChosen(name)
        });
        browser::go_to("game");
    };
    view! { <Button label=t!("Use in the recipe") on_click /> }
}

#[component]
fn SaveButton(sketch: Memo<Sketch>, format: FileFormat) -> impl IntoView {
    let status = use_status();
    let (label, ending, write) = format;
    let on_click = move || {
        let sketch = sketch.get();
        if let Err(problem) = setting(&sketch) {
            return status.say(problem);
        }
        let file = files::name_for(StudioMessage::sketch_name(&sketch), ending);
        // With a type that they know, browsers add an ending of their own.
        files::save(&file, "application/octet-stream", write(&sketch));
        status.say(StudioMessage::FileSaved(&file));
    };
    view! { <Button label=label.text() on_click /> }
}

fn unnamed(sketch: Sketch) -> Sketch {
    Sketch { name: String::new(), ..sketch }
}

/// The dial that asks for a sketch's form, and its value.
fn setting(sketch: &Sketch) -> Result<(Dial, String), Status> {
    sketch.check().map_err(StudioMessage::Draft)?;
    sketch.setting().map_err(|cause| StudioMessage::Refused(&cause).into())
}

fn recipe(sketch: &Sketch) -> Result<Recipe, Status> {
    let (dial, value) = setting(sketch)?;
    let mut recipe = Recipe::new(sketch.game, SAMPLE_SEED);
    recipe
        .set(dial, &value)
        .map_err(|error| Status::from(StudioMessage::Refused(&error.to_string())))?;
    Ok(recipe)
}

fn layout_file(sketch: &Sketch, write: fn(&str, &Layout) -> String) -> String {
    let layout = Layout::new(sketch.spots.clone()).expect("its setting was made");
    write(StudioMessage::sketch_name(sketch), &layout)
}
