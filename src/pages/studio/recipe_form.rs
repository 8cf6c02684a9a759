//! The recipe that is being put together.

use leptos::prelude::*;
use unshuffle_engine::GameKind;

use crate::browser::{self, history};
use crate::model::messages::Status;
use crate::model::route::Fields;
use crate::model::studio::form::{Form, Request};
use crate::storage::{LOCAL, settings};
use crate::ui::on_mount;

#[derive(Clone, Copy)]
pub struct RecipeForm {
    pub form: RwSignal<Form>,
}

/// A recipe in the address wins over the stored one.
pub fn provide_recipe_form(fields: &Fields) {
    let form = RwSignal::new(Form::parse(fields));
    let recipe = RecipeForm { form };
    let has_recipe = fields.get("game").is_some();
    on_mount(move || {
        let kept =
            settings::studio_form(LOCAL).filter(|_| !has_recipe).map(|it| Fields::parse(Some(&it)));
        if let Some(kept) = &kept {
            form.set(Form::parse(kept));
        }
        if !kept.as_ref().is_some_and(Form::has_a_drawn_seed) {
            recipe.change(|_| {});
        }
        history::replace("/studio");
    });
    Effect::new(move || {
        // The form only spares typing, so its loss is not worth a warning.
        settings::keep_studio_form(LOCAL, &form.with(Form::kept)).ok();
    });
    provide_context(recipe);
}

pub fn use_recipe_form() -> RecipeForm {
    expect_context()
}

impl RecipeForm {
    /// A random seed that has been used is drawn anew, so that the link and the command always give
    /// the last batch, or else the next.
    pub fn change(self, change: impl FnOnce(&mut Form)) {
        self.form.update(|form| {
            change(form);
            if std::mem::take(&mut form.is_drawn_seed_used) {
                form.drawn_seed = browser::random_seed();
            }
        });
    }

    pub fn game(self) -> GameKind {
        self.form.read().game
    }

    /// The request for a batch that now begins.
    pub fn take_request(self) -> Result<Request, Status> {
        self.change(|_| {});
        let request = self.form.read().request()?;
        self.form.write().is_drawn_seed_used = true;
        Ok(request)
    }
}
