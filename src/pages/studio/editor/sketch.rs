//! Drawing the shape of an arrow board, or a Mahjong layout.

use leptos::prelude::*;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{Dial, Puzzle, Recipe};
use unshuffle_worker::Job;

use super::super::recipe_form::RecipeForm;
use super::super::selection::Selection;
use super::canvas::Canvas;
use super::verdict::Verdict;
use super::{Drafts, side_list};
use crate::browser::{self, files};
use crate::model::messages::{SiteMessage, Status, StudioMessage};
use crate::model::studio::board_set::MAX_NAME_LENGTH;
use crate::model::studio::draft::{Draft, Sketch};
use crate::model::studio::layout_files;
use crate::ui::status_line::StatusLine;
use crate::ui::widgets::button;

/// Of the deal that shows what a sketch gives.
const SAMPLE_SEED: &str = "1";

pub fn view(first: Sketch, drafts: Drafts, selection: Selection, form: RecipeForm) -> AnyView {
    let status = selection.set.status;
    let kind = first.clone();
    // While the editor closes, it still shows its last sketch.
    let sketch = Memo::new(move |last: Option<&Sketch>| match drafts.current() {
        Some(Draft::Sketch(sketch)) if sketch.game == first.game => sketch,
        _ => last.unwrap_or(&first).clone(),
    });
    let canvas = Canvas::new(sketch, drafts);
    // A new name needs no new verdict.
    let unnamed = Memo::new(move |_| Sketch { name: String::new(), ..sketch.get() });
    let verdict =
        Verdict::new(drafts, selection, move || Ok(Job::Generate(recipe(&unnamed.read())?.into())));
    let sides = [(1, "Columns"), (0, "Rows"), (2, "Layers")]
        .into_iter()
        .filter(|&(axis, _)| kind.range(axis).len() > 1);
    let sides = sides.map(|(axis, label)| {
        side_list(
            drafts,
            label,
            kind.range(axis),
            Signal::derive(move || sketch.read().sides[axis]),
            move |side| {
                let mut next = sketch.get_untracked();
                let mut sides = next.sides;
                sides[axis] = side;
                next.resize(sides);
                Draft::Sketch(next)
            },
        )
    });
    let sides = sides.collect_view();
    let rename = move |event| {
        drafts.change(Draft::Sketch(Sketch {
            name: event_target_value(&event),
            ..sketch.get_untracked()
        }))
    };
    let sample = move || {
        let puzzle = Puzzle::from_code(&verdict.dealt.read().as_ref()?.code).ok()?;
        Some(Picture::new(puzzle.board(), Ground::Tray).to_string())
    };
    let files = match kind.is_layout() {
        true => vec![
            file_button("Save for KMahjongg", "layout", sketch, status, |it| {
                layout_file(it, layout_files::kmahjongg)
            }),
            file_button("Save for mah", "mah", sketch, status, |it| {
                layout_file(it, layout_files::mah)
            }),
        ],
        false => {
            vec![file_button("Save as a shape file", "txt", sketch, status, Sketch::shape_text)]
        }
    };
    view! {
        <div class="split">
            <div class="stack">{canvas.view()} {canvas.options(kind.is_layout())}</div>
            <div class="stack">
                <div class="sample">
                    <span class="picture" aria-hidden="true" inner_html=move || sample().unwrap_or_default()></span>
                    {verdict.view()}
                </div>
                <div class="fields">{sides}</div>
                <label for="sketch-name">"Called"</label>
                <input id="sketch-name" maxlength=MAX_NAME_LENGTH autocomplete="off" placeholder=StudioMessage::sketch_name(&unnamed.read_untracked()).to_owned() prop:value=move || sketch.read().name.clone() on:change=rename />
                <div class="chips">{verdict.buttons()} {button("Use in the recipe", move || use_in(form, &sketch.read_untracked(), status))}</div>
                <div class="chips">{files}</div>
            </div>
        </div>
    }
    .into_any()
}

/// The dial that asks for a sketch's form, and its value.
fn setting(sketch: &Sketch) -> Result<(Dial, String), Status> {
    sketch.check().map_err(StudioMessage::Draft)?;
    sketch.setting().map_err(|cause| SiteMessage::Failed(&cause).into())
}

fn recipe(sketch: &Sketch) -> Result<Recipe, Status> {
    let (dial, value) = setting(sketch)?;
    let mut recipe = Recipe::new(sketch.game, SAMPLE_SEED);
    recipe
        .set(dial, &value)
        .map_err(|error| Status::from(SiteMessage::Failed(&error.to_string())))?;
    Ok(recipe)
}

fn use_in(form: RecipeForm, sketch: &Sketch, status: StatusLine) {
    let (dial, value) = match setting(sketch) {
        Ok(setting) => setting,
        Err(problem) => return status.say(problem),
    };
    form.take_own(sketch.game, dial, &value);
    let name = StudioMessage::sketch_name(sketch);
    status.say(if sketch.is_layout() {
        StudioMessage::LayoutChosen(name)
    } else {
        StudioMessage::ShapeChosen(name)
    });
    browser::go_to("game");
}

fn layout_file(sketch: &Sketch, write: fn(&str, &Layout) -> String) -> String {
    let layout = Layout::new(sketch.spots.clone()).expect("its setting was made");
    write(StudioMessage::sketch_name(sketch), &layout)
}

fn file_button(
    label: &'static str,
    ending: &'static str,
    sketch: Memo<Sketch>,
    status: StatusLine,
    write: fn(&Sketch) -> String,
) -> AnyView {
    button(label, move || {
        let sketch = sketch.get_untracked();
        if let Err(problem) = setting(&sketch) {
            return status.say(problem);
        }
        let file = files::name_for(StudioMessage::sketch_name(&sketch), ending);
        // With a type that they know, browsers add an ending of their own.
        files::save(&file, "application/octet-stream", write(&sketch));
        status.say(StudioMessage::FileSaved(&file));
    })
}
