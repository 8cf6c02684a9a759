//! Links to the puzzle, to the game so far, and to a won game as a challenge.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::current::CurrentGame;
use super::sheets::Sheets;
use crate::model::attempt::Attempt;
use crate::model::messages::SiteMessage;
use crate::model::messages::results::invitation;
use crate::model::messages::win::daily_lines;
use crate::model::mode::Mode;
use crate::model::page::Sheet;
use crate::model::record::streaks;
use crate::storage::{LOCAL, results};
use crate::ui::scoped::{Scoped, changes_of};
use crate::ui::widgets::{button, copy_field};
use crate::{api, browser};

#[derive(Clone, Copy)]
pub struct ShareCards {
    game: CurrentGame,
    sheets: Sheets,
    link: Scoped<String>,
    /// The text and the link.
    challenge: Scoped<(String, String)>,
    /// A daily's result that the clipboard did not take.
    result: Scoped<String>,
}

impl ShareCards {
    pub fn new(game: CurrentGame, sheets: Sheets, link: Option<String>) -> Self {
        // A link holds the picture too, so it ends with any change of the puzzle.
        let link = Scoped::new(changes_of(game.puzzle), link);
        let challenge = Scoped::new(game.attempt_scope, None);
        Self { game, sheets, link, challenge, result: Scoped::new(game.attempt_scope, None) }
    }

    pub fn share(self) {
        let code = self.game.puzzle.get_untracked().code();
        let show = self.link.setter();
        let reply = self.game.status.reply();
        spawn_local(async move {
            let (link, news) = api::link_to(&code).await;
            reply(news);
            if let Some(link) = link.filter(|link| show(link.clone())) {
                self.sheets.show(Sheet::Link);
                browser::share_sheet(self.game.page.title(), &link).await;
            }
        });
    }

    pub fn send_challenge(self) {
        let Some((text, link)) = self.game.peek(challenge) else { return };
        self.challenge.set((text.clone(), link.clone()));
        self.sheets.show(Sheet::Challenge);
        spawn_local(async move { _ = browser::share_sheet(&text, &link).await });
    }

    pub fn copy_result(self) {
        let Some(record) = self.game.peek(Attempt::record) else { return };
        let streak = streaks(&results::records(LOCAL), browser::clock::now().day).current;
        let link = browser::absolute(&format!("/daily/{}/{}", record.day, record.game));
        let lines = daily_lines(&record, streak, &link);
        let keep = self.result.setter();
        spawn_local(async move {
            if browser::copy(&lines).await {
                self.game.status.say(SiteMessage::Copied);
            } else if keep(lines) {
                self.sheets.show(Sheet::Result);
            }
        });
    }

    pub fn view(self) -> AnyView {
        (move || self.challenge_card(), move || self.link_card(), move || self.result_card())
            .into_any()
    }

    fn result_card(self) -> Option<AnyView> {
        let lines = view! { <textarea rows="5" readonly aria-label="Your result to copy" prop:value=self.result.get()?></textarea> };
        Some(self.sheets.frame(
            Sheet::Result,
            "Your result",
            move || self.result.clear(),
            lines.into_any(),
        ))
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
            {copy_field("link", "Link to this puzzle", link.clone().into(), game.status)}
            {move || send_button(game, link.clone())}
            <p class="aside">"It opens on the starting board, and anyone can verify it."</p>
            {move || is_begun.get().then(so_far)}
        };
        Some(self.sheets.frame(
            Sheet::Link,
            "Your link",
            move || self.link.clear(),
            content.into_any(),
        ))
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
        Some(self.sheets.frame(Sheet::Challenge, "Challenge a friend", close, content.into_any()))
    }
}

/// By the time that a link is there, the browser may no longer count the tap that asked for it.
fn send_button(game: CurrentGame, link: String) -> Option<AnyView> {
    let send = move || {
        let link = link.clone();
        spawn_local(async move { _ = browser::share_sheet(game.page.title(), &link).await });
    };
    (game.is_live.get() && browser::has_share_sheet())
        .then(|| button("Send the link", send).into_any())
}

fn challenge(attempt: &Attempt) -> Option<(String, String)> {
    let challenge = attempt.challenge()?;
    let text = invitation(attempt, &challenge);
    let address = Mode::Challenge(challenge).address(attempt.setup.page, attempt.play.puzzle());
    Some((text, browser::absolute(&address)))
}
