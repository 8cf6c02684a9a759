//! Choosing what sliding tiles show, and a look at the whole picture.

use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::Dial;
use unshuffle_engine::tiles::Picture;
use web_sys::File;

use super::current::CurrentGame;
use super::dealer::Dealer;
use crate::browser;
use crate::model::attempt::Action;
use crate::model::messages::Message;
use crate::model::messages::words::capitalised;
use crate::storage::photos;
use crate::storage::settings::Setting;
use crate::ui::boards::grid;
use crate::ui::effect;
use crate::ui::icons::{EYE, icon};
use crate::ui::preferences::Preferences;
use crate::ui::scoped::Scoped;
use crate::ui::widgets::file_button;

#[derive(Clone, Copy)]
pub struct Pictures {
    game: CurrentGame,
    dealer: Dealer,
    /// The URL of the attempt's photo.
    pub photo_url: RwSignal<Option<String>>,
    /// Counts the choices made for this puzzle, so that a slow photo yields to a later one.
    choices: Scoped<u32>,
}

impl Pictures {
    pub fn new(game: CurrentGame, dealer: Dealer) -> Self {
        let photo_url = RwSignal::new(None);
        let photo = Memo::new(move |_| game.with(|attempt| attempt.setup.photo.clone()));
        effect(move || {
            let Some(id) = photo.get() else { return photo_url.set(None) };
            browser::loading::spawn(async move {
                let url = photos::url(&id).await;
                if photo.get_untracked() == Some(id) {
                    photo_url.set(url);
                }
            });
        });
        Self { game, dealer, photo_url, choices: Scoped::new(game.puzzle_scope, None) }
    }

    /// Someone else's photo is not here to show.
    pub fn shown(self) -> Option<Picture> {
        let is_here = |it: &Picture| *it != Picture::Photo || self.photo_url.read().is_some();
        self.game.puzzle.read().picture().filter(is_here)
    }

    /// Gives a test of whether this is still the latest choice for the puzzle on the board.
    fn begin_choice(self) -> impl Fn() -> bool {
        let scope = self.game.puzzle_scope.get_untracked();
        let choice = self.choices.get_untracked().unwrap_or(0) + 1;
        self.choices.set(choice);
        move || {
            self.game.puzzle_scope.get_untracked() == scope
                && self.choices.get_untracked() == Some(choice)
        }
    }

    fn show(self, picture: Option<Picture>, photo: Option<String>) {
        _ = self.begin_choice();
        let mut dials = untrack(|| self.dealer.dials());
        dials.set(Dial::Picture, picture.map_or("", Picture::name));
        self.dealer.choose_dials(dials);
        self.game.act(Action::ShowPicture { picture, photo });
    }

    fn open_photo(self, file: File) {
        let is_wanted = self.begin_choice();
        spawn_local(async move {
            let data = browser::photo::shrink(&file).await;
            if !is_wanted() {
                return;
            }
            let Some(data) = data else { return self.tell(Message::PhotoUnreadable) };
            let (id, stored) = photos::keep(data).await;
            if is_wanted() {
                self.show(Some(Picture::Photo), Some(id));
                let is_kept = stored.is_ok() && self.game.tab().read_untracked().is_game_saved();
                self.tell(if is_kept { Message::PhotoKept } else { Message::PhotoNotKept });
            }
        });
    }

    fn tell(self, message: Message) {
        self.game.status.say(message);
        browser::reveal("board");
    }

    pub fn card(self, preferences: Preferences) -> AnyView {
        let choice = move |picture: Option<Picture>| {
            let is_chosen = move || self.shown() == picture;
            view! {
                <label
                    class="swatch"
                    data-picture=picture.map(Picture::name)
                    hidden=move || picture == Some(Picture::Photo) && self.photo_url.read().is_none()
                >
                    <input
                        type="radio"
                        form="new"
                        name="picture"
                        value=picture.map_or("", Picture::name)
                        checked=untrack(is_chosen)
                        prop:checked=is_chosen
                        on:change=move |_| self.show(picture, None)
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
                <div class="row">
                    {file_button("Use your own photo", Some("image/*"), move |file| self.open_photo(file))}
                    {move || self.peek_button()}
                </div>
                {preferences.switch("Numbers on the picture", Setting::Numbers)}
            </section>
        }
        .into_any()
    }

    fn peek_button(self) -> Option<AnyView> {
        let picture = self.shown()?;
        let buttons = view! {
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
                style=grid(self.game.puzzle.read().board().size())
            ></button>
        };
        Some(buttons.into_any())
    }
}
