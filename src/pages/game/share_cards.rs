//! Links to the puzzle, to the game so far, and to a won game as a challenge.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::current::CurrentGame;
use super::widgets::card;
use crate::model::attempt::Attempt;
use crate::model::messages::results::invitation;
use crate::model::mode::Mode;
use crate::ui::scoped::{Scoped, changes_of};
use crate::ui::widgets::copy_field;
use crate::{api, browser};

#[derive(Clone, Copy)]
pub struct ShareCards {
    game: CurrentGame,
    link: Scoped<String>,
    /// The text and the link.
    challenge: Scoped<(String, String)>,
}

impl ShareCards {
    pub fn new(game: CurrentGame, link: Option<String>) -> Self {
        // A link holds the picture too, so it ends with any change of the puzzle.
        let link = Scoped::new(changes_of(game.puzzle), link);
        let challenge = Scoped::new(game.attempt_scope, None);
        Self { game, link, challenge }
    }

    pub fn share(self) {
        let code = self.game.puzzle.get_untracked().code();
        let show = self.link.setter();
        let reply = self.game.status.reply();
        spawn_local(async move {
            let (link, news) = api::link_to(&code).await;
            reply(news);
            if let Some(link) = link.filter(|link| show(link.clone())) {
                browser::reveal("share");
                browser::share_sheet(self.game.page.title(), &link).await;
            }
        });
    }

    pub fn send_challenge(self) {
        let Some((text, link)) = self.game.peek(challenge) else { return };
        self.challenge.set((text.clone(), link.clone()));
        browser::reveal("challenge");
        spawn_local(async move { _ = browser::share_sheet(&text, &link).await });
    }

    pub fn view(self) -> AnyView {
        (move || self.challenge_card(), move || self.link_card()).into_any()
    }

    fn link_card(self) -> Option<AnyView> {
        let game = self.game;
        let link = self.link.get()?;
        let is_begun =
            Memo::new(move |_| game.is_live.get() && game.with(|it| it.play.count() > 0));
        let address = Signal::derive(move || {
            let code = game.puzzle.read().code();
            let steps = game.with(|attempt| attempt.play.packed_steps());
            browser::absolute(&format!("/play/{code}?taken={steps}"))
        });
        let so_far = move || copy_field("progress-link", "Your game so far", address, game.status);
        let content = view! {
            {copy_field("link", "Link to this puzzle", link.into(), game.status)}
            <p class="aside">"It opens on the starting board, and anyone can verify it."</p>
            {move || is_begun.get().then(so_far)}
        };
        Some(card("share", "Your link", move || self.link.clear(), content.into_any()))
    }

    fn challenge_card(self) -> Option<AnyView> {
        let (text, link) = self.challenge.get()?;
        let content = view! {
            <p>{text.clone()}</p>
            {copy_field("challenge-text", "Text and link", format!("{text} {link}").into(), self.game.status)}
            <p class="aside">
                "The link carries your moves and shuffles, which are replayed and verified. Time, bumps and hints are self-reported."
            </p>
        };
        let close = move || self.challenge.clear();
        Some(card("challenge", "Challenge a friend", close, content.into_any()))
    }
}

fn challenge(attempt: &Attempt) -> Option<(String, String)> {
    let challenge = attempt.challenge()?;
    let text = invitation(attempt, &challenge);
    let address = Mode::Challenge(challenge).address(attempt.setup.page, attempt.play.puzzle());
    Some((text, browser::absolute(&address)))
}
