//! Links to the puzzle, to the game so far, and to a won game as a challenge.

use leptos::prelude::*;

use super::current::{CurrentGame, use_game};
use super::sheets::{SheetFrame, Sheets};
use crate::model::attempt::Attempt;
use crate::model::daily::streaks;
use crate::model::messages::SiteMessage;
use crate::model::messages::results::invitation;
use crate::model::messages::win::daily_lines;
use crate::model::mode::Mode;
use crate::model::page::Sheet;
use crate::model::record::Record;
use crate::storage::keeper;
use crate::ui::fields::CopyField;
use crate::ui::scoped::{Scoped, changes_of};
use crate::ui::spawn;
use crate::ui::widgets::Button;
use crate::{api, browser};

#[derive(Clone, Copy)]
pub struct Sharing {
    game: CurrentGame,
    sheets: Sheets,
    link: Scoped<String>,
    /// The text and the link.
    challenge: Scoped<(String, String)>,
    /// A daily's result that the clipboard did not take.
    result: Scoped<String>,
}

impl Sharing {
    pub fn new(game: CurrentGame, sheets: Sheets, link: Option<String>) -> Self {
        // A link holds the picture too, so it ends with any change of the puzzle.
        let link = Scoped::new(changes_of(game.puzzle), link);
        let challenge = Scoped::new(game.attempt_scope, None);
        Self { game, sheets, link, challenge, result: Scoped::new(game.attempt_scope, None) }
    }

    pub fn share(self) {
        let code = self.game.puzzle.get().code();
        let attempt = self.game.with(Attempt::clone);
        let show = self.link.setter();
        let reply = self.game.status.reply();
        spawn(async move {
            let (link, news) = api::link_to(&code).await;
            reply(news);
            if let Some(link) = link.map(|it| attempt.named(&it)).filter(|link| show(link.clone()))
            {
                self.sheets.show(Sheet::Link);
                browser::share_sheet(self.game.page.title(), &link).await;
            }
        });
    }

    pub fn send_challenge(self) {
        let Some((text, link)) = self.game.with(challenge) else { return };
        self.challenge.set((text.clone(), link.clone()));
        self.sheets.show(Sheet::Challenge);
        spawn(async move { _ = browser::share_sheet(&text, &link).await });
    }

    pub fn copy_result(self) {
        let Some(result) = self.game.with(Attempt::daily_result) else { return };
        let streak = streaks(&keeper::read(Record::dailies), browser::clock::now().day).current;
        let link = browser::absolute(&format!("/daily/{}/{}", result.day, result.game));
        let lines = daily_lines(&result, streak, &link);
        let keep = self.result.setter();
        spawn(async move {
            if browser::copy(&lines).await {
                self.game.status.say(SiteMessage::Copied);
            } else if keep(lines) {
                self.sheets.show(Sheet::Result);
            }
        });
    }
}

#[component]
pub fn ShareSheets(sharing: Sharing) -> impl IntoView {
    let Sharing { link, challenge, result, .. } = sharing;
    view! {
        <ShowLet some=move || challenge.get() let((text, link))>
            <SheetFrame sheet=Sheet::Challenge title="Challenge a friend" on_close=move || challenge.clear()>
                <p>{text.clone()}</p>
                <CopyField id="challenge-text" label="Text and link" text=format!("{text} {link}") />
                <p class="aside">
                    "The link carries your moves and shuffles, which are replayed and verified. Time, bumps and hints are self-reported."
                </p>
            </SheetFrame>
        </ShowLet>
        <ShowLet some=move || link.get() let:url>
            <SheetFrame sheet=Sheet::Link title="Your link" on_close=move || link.clear()>
                <Links url />
            </SheetFrame>
        </ShowLet>
        <ShowLet some=move || result.get() let:lines>
            <SheetFrame sheet=Sheet::Result title="Your result" on_close=move || result.clear()>
                <textarea rows="5" readonly aria-label="Your result to copy" prop:value=lines></textarea>
            </SheetFrame>
        </ShowLet>
    }
}

#[component]
fn Links(#[prop(into)] url: Signal<String>) -> impl IntoView {
    let game = use_game();
    let so_far = move || {
        let code = game.puzzle.read().code();
        let link =
            |it: &Attempt| it.named(&format!("/play/{code}?taken={}", it.play.packed_steps()));
        browser::absolute(&game.with(link))
    };
    // By the time that a link is there, the browser may no longer count the tap that asked for it.
    let send = move || {
        let url = url.get();
        spawn(async move { _ = browser::share_sheet(game.page.title(), &url).await });
    };
    view! {
        <CopyField id="link" label="Link to this puzzle" text=url />
        <Show when=move || game.is_live.get() && browser::has_share_sheet()>
            <Button label="Send the link" on_click=send />
        </Show>
        <p class="aside">"It opens on the starting board, and anyone can verify it."</p>
        <Show when=move || game.is_live.get() && game.with(|it| it.play.count() > 0)>
            <CopyField id="progress-link" label="Your game so far" text=so_far />
        </Show>
    }
}

fn challenge(attempt: &Attempt) -> Option<(String, String)> {
    let challenge = attempt.challenge()?;
    let text = invitation(attempt, &challenge);
    let address = Mode::Challenge(challenge).address(attempt.setup.page, attempt.play.puzzle());
    Some((text, browser::absolute(&attempt.named(&address))))
}
