//! The picture that a board shows or hides. For sliding tiles it can be chosen, and looked at whole.

use leptos::prelude::*;
use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Dial, GameKind};
use unshuffle_words::t;
use web_sys::File;

use super::current::CurrentGame;
use super::dealer::Dealer;
use crate::browser;
use crate::browser::scripts::asset;
use crate::model::album;
use crate::model::attempt::Action;
use crate::model::messages::Message;
use crate::model::messages::words::label_of;
use crate::storage::settings::Setting;
use crate::storage::{keeper, photos};
use crate::ui::boards::grid;
use crate::ui::icons::{EYE, Icon};
use crate::ui::preferences::Switch;
use crate::ui::scoped::Scoped;
use crate::ui::spawn;
use crate::ui::widgets::FileButton;

#[derive(Clone, Copy)]
pub struct Pictures {
    game: CurrentGame,
    dealer: Dealer,
    photo_url: RwSignal<Option<String>>,
    prize: Memo<Option<&'static str>>,
    /// Counts the choices made for this puzzle, so that a slow photo yields to a later one.
    choices: Scoped<u32>,
}

impl Pictures {
    pub fn new(dealer: Dealer) -> Self {
        let game = dealer.game;
        let photo = Memo::new(move |_| game.with(|attempt| attempt.setup.photo.clone()));
        let photo_url = RwSignal::new(None);
        // Not a `LocalResource`, which can miss a change that reaches it only through a memo.
        Effect::new(move || {
            let Some(id) = photo.get() else { return photo_url.set(None) };
            spawn(browser::loading::before_ready(async move {
                let url = photos::url(&id).await;
                if photo.get() == Some(id) {
                    photo_url.set(url);
                }
            }));
        });
        let prize = Memo::new(move |_| game.with(album::prize));
        Self { game, dealer, photo_url, prize, choices: Scoped::new(game.puzzle_scope, None) }
    }

    /// The URL of the attempt's photo.
    fn photo_url(self) -> Option<String> {
        self.photo_url.get()
    }

    pub fn prize(self) -> Option<&'static str> {
        self.prize.get()
    }

    /// Of what the tiles show, or the arrows hide.
    pub fn url(self) -> Option<String> {
        match self.prize() {
            Some(name) => Some(asset(&album::file_name(self.game.page.game().kind, name))),
            None => self.shown().and(self.photo_url()),
        }
    }

    /// Someone else's photo is not here to show.
    pub fn shown(self) -> Option<Picture> {
        let is_here = |it: &Picture| *it != Picture::Photo || self.photo_url().is_some();
        self.game.puzzle.read().picture().filter(is_here)
    }

    /// Gives a test of whether this is still the latest choice for the puzzle on the board.
    fn begin_choice(self) -> impl Fn() -> bool {
        let scope = self.game.puzzle_scope.get();
        let choice = self.choices.get().unwrap_or(0) + 1;
        self.choices.set(choice);
        move || self.game.puzzle_scope.get() == scope && self.choices.get() == Some(choice)
    }

    fn show(self, picture: Option<Picture>, photo: Option<String>) {
        _ = self.begin_choice();
        let mut dials = self.dealer.dials();
        dials.set(Dial::Picture, picture.map_or("", Picture::name));
        self.dealer.choose_dials(dials);
        self.game.act(Action::ShowPicture { picture, photo });
    }

    fn open_photo(self, file: File) {
        let is_wanted = self.begin_choice();
        spawn(async move {
            let data = browser::photo::shrink(&file).await;
            if !is_wanted() {
                return;
            }
            let Some(data) = data else { return self.tell(Message::PhotoUnreadable) };
            let (id, stored) = photos::keep(data).await;
            if is_wanted() {
                self.show(Some(Picture::Photo), Some(id));
                let is_kept = stored.is_ok() && keeper::saved().await;
                self.tell(if is_kept { Message::PhotoKept } else { Message::PhotoNotKept });
            }
        });
    }

    fn tell(self, message: Message) {
        self.game.status.say(message);
        browser::reveal("board");
    }
}

#[component]
pub fn PictureCard(pictures: Pictures) -> impl IntoView {
    let choices = [None].into_iter().chain(Picture::ALL.iter().copied().map(Some));
    let swatches = choices.map(|picture| {
        let is_chosen = move || pictures.shown() == picture;
        let url = move || match picture? {
            Picture::Photo => pictures.photo_url(),
            picture => Some(asset(&album::file_name(GameKind::Tiles, picture.name()))),
        };
        view! {
            <label
                class="swatch"
                style:--picture=move || url().map(|url| format!("url({url})"))
                data-picture=picture.map(Picture::name)
                hidden=move || picture == Some(Picture::Photo) && pictures.photo_url().is_none()
            >
                <input
                    type="radio"
                    form="new"
                    name="picture"
                    value=picture.map_or("", Picture::name)
                    checked=is_chosen
                    prop:checked=is_chosen
                    on:change=move |_| pictures.show(picture, None)
                />
                {picture.map_or(t!("no picture" => "Plain").into(), |it| label_of(it.name()))}
            </label>
        }
    });
    view! {
        <section class="card" aria-label=t!("Picture")>
            <h2>{t!("Picture")}</h2>
            <div class="swatches pictures" role="radiogroup" aria-label=t!("Picture")>{swatches.collect_view()}</div>
            <div class="row">
                <FileButton label=t!("Use your own photo") accept="image/*" on_file=move |file| pictures.open_photo(file) />
                <Show when=move || pictures.shown().is_some()>
                    <button type="button" class="square" popovertarget="peek" aria-label=t!("See the whole picture")>
                        <Icon path=EYE />
                    </button>
                    <button
                        type="button"
                        id="peek"
                        popover=""
                        popovertarget="peek"
                        aria-label=t!("The whole picture. Press to close it")
                        style=move || grid(pictures.game.puzzle.read().board().size())
                    ></button>
                </Show>
            </div>
            <Switch label=t!("Numbers on the picture") setting=Setting::Numbers />
        </section>
    }
}
