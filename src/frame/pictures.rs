//! Choosing what sliding tiles show, and a look at the whole picture.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Dial, Play, Puzzle};
use web_sys::HtmlInputElement;

use super::Table;
use super::settings::switch;
use crate::browser;
use crate::icons::{EYE, icon};
use crate::status::Status;
use crate::words::capitalised;

impl Table {
    /// The picture that shows. Someone else's photo is not here to show.
    pub fn picture(self) -> Option<Picture> {
        let is_here =
            |picture: &Picture| *picture != Picture::Photo || self.photo.with(Option::is_some);
        self.puzzle.get().picture().filter(is_here)
    }

    /// Changes the picture, and nothing else about the game.
    fn show_picture(self, picture: Option<Picture>) {
        let play = self.play.get_untracked();
        let puzzle = Puzzle::clone(play.puzzle()).with_picture(picture);

        self.play.set(Play::restore(puzzle, &play.packed_steps()).unwrap_or(play));
        browser::history::replace(&self.address());
        self.dials.update(|dials| dials.set(Dial::Picture, picture.map_or("", Picture::name)));
        self.link.set(None);
        self.save();
    }

    fn show_photo(self, field: &HtmlInputElement) {
        let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
        field.set_value("");
        spawn_local(async move {
            if let Some(url) = browser::photo::keep(&file).await {
                self.photo.set(Some(url));
                self.show_picture(Some(Picture::Photo));
                self.say(Status::plain("Your photo stays in this browser. Nothing is uploaded."));
            } else {
                self.say(Status::problem(
                    "this browser cannot read that file as a picture; try a JPEG or PNG",
                ));
            }
            browser::reveal("board");
        });
    }
}

#[component]
pub fn PictureCard(table: Table) -> impl IntoView {
    let choice = move |picture: Option<Picture>| {
        let name = picture.map_or("", Picture::name);
        let is_chosen = move || table.picture() == picture;
        view! {
            <label
                class="swatch"
                data-picture=picture.map(Picture::name)
                hidden=move || picture == Some(Picture::Photo) && table.photo.with(Option::is_none)
            >
                <input
                    type="radio"
                    form="new"
                    name="picture"
                    value=name
                    checked=untrack(is_chosen)
                    prop:checked=is_chosen
                    on:change=move |_| table.show_picture(picture)
                />
                {capitalised(picture.map_or("plain", Picture::name))}
            </label>
        }
    };
    let pictures = [None].into_iter().chain(Picture::ALL.iter().copied().map(Some));
    view! {
        <section class="card" aria-label="Picture">
            <h2>"Picture"</h2>
            <div class="swatches" role="radiogroup" aria-label="Picture">{pictures.map(choice).collect_view()}</div>
            <label class="button scripted">
                <input
                    class="unseen"
                    type="file"
                    accept="image/*"
                    on:change=move |event| table.show_photo(&event_target(&event))
                />
                "Use your own photo"
            </label>
            {switch(table, "Numbers on the picture", |settings| &mut settings.numbers)}
        </section>
    }
}

#[component]
pub fn Peek(table: Table) -> impl IntoView {
    move || {
        let picture = table.picture()?;
        let shape = crate::boards::grid(table.puzzle.get().board().size());
        Some(view! {
            <button type="button" class="square" popovertarget="peek" aria-label="See the whole picture">
                {icon(EYE)}
            </button>
            <button
                type="button"
                id="peek"
                popover=""
                popovertarget="peek"
                aria-label="The whole picture. Press to close it"
                data-picture=picture.name()
                style=shape
            ></button>
        })
    }
}
