//! Links to the puzzle, to the game so far, and to a won game as a challenge.

use leptos::prelude::*;
use unshuffle_words::t;

use super::current::{CurrentGame, use_game};
use super::sheets::{SheetFrame, Sheets};
use crate::model::attempt::Attempt;
use crate::model::command::Command;
use crate::model::daily::streaks;
use crate::model::messages::results::invitation;
use crate::model::messages::win::result_lines;
use crate::model::mode::Mode;
use crate::model::nickname::{self, LONGEST_NAME};
use crate::model::page::Sheet;
use crate::model::record::Record;
use crate::storage::{keeper, settings};
use crate::ui::fields::CopyField;
use crate::ui::scoped::{Scoped, changes_of};
use crate::ui::spawn;
use crate::ui::stored::use_record;
use crate::ui::widgets::Button;
use crate::{api, browser};

#[derive(Clone, Copy)]
pub struct Sharing {
    game: CurrentGame,
    sheets: Sheets,
    link: Scoped<String>,
}

impl Sharing {
    pub fn new(game: CurrentGame, sheets: Sheets, link: Option<String>) -> Self {
        // A link holds the picture too, so it ends with any change of the puzzle.
        let link = Scoped::new(changes_of(game.puzzle), link);
        Self { game, sheets, link }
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
}

#[component]
pub fn ShareSheets(sharing: Sharing) -> impl IntoView {
    let Sharing { game, sheets, link } = sharing;
    view! {
        <Show when=move || game.is_won.get() && sheets.latest() == Some(Sheet::Win)>
            <SheetFrame sheet=Sheet::Win title=t!("Share your win") on_close=move || sheets.forget()>
                <WinToShare />
            </SheetFrame>
        </Show>
        <ShowLet some=move || link.get() let:url>
            <SheetFrame sheet=Sheet::Link title=t!("Your link") on_close=move || link.clear()>
                <Links url />
            </SheetFrame>
        </ShowLet>
    }
}

#[component]
fn WinToShare() -> impl IntoView {
    let (game, record) = (use_game(), use_record());
    let name = record.follow(settings::own_name);
    let challenge =
        Memo::new(move |_| game.with(|it| challenge(it, name.get())).unwrap_or_default());
    let whole = move || challenge.with(|(text, link)| format!("{text} {link}"));
    let send = move || {
        let (text, link) = challenge.get();
        spawn(async move { _ = browser::share_sheet(&text, &link).await });
    };
    let on_name = move |event| {
        let name = nickname::checked(&event_target_value(&event)).ok();
        record.change(|memory| settings::keep_own_name(memory, name, browser::clock::now().millis));
    };
    let result = untrack(|| game.with(result)).map(|lines| {
        view! { <CopyField id="result-text" label=t!("Your result") text=lines is_long=true /> }
    });
    view! {
        <CopyField id="challenge-text" label=t!("Challenge a friend") text=whole />
        <input
            aria-label=t!("Your name in the challenge")
            placeholder=t!("Your name, if you like")
            maxlength=LONGEST_NAME
            value=name.get_untracked()
            on:input=on_name
        />
        {browser::has_share_sheet().then(|| view! { <Button label=t!("Send the challenge") on_click=send /> })}
        <p class="aside">{t!("Its moves are replayed and verified. Time, bumps and hints are self-reported.")}</p>
        {result}
        <button class="quiet more" form="play" name="do" value=Command::Link.value()>{t!("Share only the puzzle")}</button>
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
    let embed_code = move || {
        let address = browser::absolute(&format!("/embed/{}", game.puzzle.read().code()));
        let title = game.page.title();
        format!(
            r#"<iframe src="{address}" title="{title}" width="390" height="560" style="max-width:100%;border:0"></iframe>"#
        )
    };
    // By the time that a link is there, the browser may no longer count the tap that asked for it.
    let send = move || {
        let url = url.get();
        spawn(async move { _ = browser::share_sheet(game.page.title(), &url).await });
    };
    view! {
        <CopyField id="link" label=t!("Link to this puzzle") text=url />
        <Show when=move || game.is_live.get() && browser::has_share_sheet()>
            <Button label=t!("Send the link") on_click=send />
        </Show>
        <p class="aside">{t!("It opens on the starting board, and anyone can verify it.")}</p>
        <Show when=move || game.is_live.get() && game.with(|it| it.play.count() > 0)>
            <CopyField id="progress-link" label=t!("Your game so far") text=so_far />
        </Show>
        <Show when=move || game.is_live.get()>
            <CopyField id="embed-code" label=t!("In your own page") verb=t!("Copy embed code") text=embed_code />
        </Show>
    }
}

/// Its text, and its link.
fn challenge(attempt: &Attempt, name: Option<String>) -> Option<(String, String)> {
    let challenge = attempt.challenge(name)?;
    let text = invitation(attempt, &challenge);
    let address = Mode::Challenge(challenge).address(attempt.setup.page, attempt.play.puzzle());
    Some((text, browser::absolute(&attempt.named(&address))))
}

fn result(attempt: &Attempt) -> Option<String> {
    let Attempt { setup, play, .. } = attempt;
    let path = match (setup.daily, &setup.mode) {
        (Some(day), _) => Mode::Daily(day).address(setup.page, play.puzzle()),
        (None, Mode::Free | Mode::Challenge(_)) => format!("/play/{}", play.puzzle().code()),
        (None, _) => attempt.address(),
    };
    let streak = streaks(&keeper::read(Record::dailies), browser::clock::now().day).current;
    Some(result_lines(setup, attempt.score()?, streak, &browser::absolute(&path)))
}
