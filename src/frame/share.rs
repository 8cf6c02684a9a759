use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Table;
use super::widgets::card;
use crate::occasion::{Occasion, Run};
use crate::widgets::copy_field;
use crate::{api, browser};

impl Table {
    pub(super) fn share(self) {
        let code = self.code.get_untracked();
        spawn_local(async move {
            let (link, news) = api::link_to(&code).await;
            if !self.holds(&code) {
                return;
            }
            self.link.set(link.clone());
            self.say(news);
            let Some(link) = link else { return };
            browser::reveal("share");
            browser::share_sheet(self.room.title(), &link).await;
        });
    }

    /// The text and the link that carry a won game to a friend.
    fn challenge(self) -> Option<(String, String)> {
        let (play, tally) = (self.play.get(), self.tally.get());
        let run = Run {
            steps: play.packed_steps(),
            seconds: untrack(|| self.clock.millis()) / 1000,
            hints: tally.hints,
            bumps: tally.bumps,
        };
        let day = if let Some(Occasion::Daily(day)) = self.occasion.get() {
            format!(", daily {day}")
        } else {
            String::new()
        };
        let (proved, reported) = (Run::proved(&play), run.reported(&play));
        let text =
            format!("Unshuffle {}{day}: {proved} ({reported}). Your turn:", self.room.title());
        play.is_won()
            .then(|| (text, browser::absolute(&Occasion::Challenge(run).path(play.puzzle()))))
    }

    pub(super) fn send_challenge(self) {
        let Some((text, link)) = untrack(|| self.challenge()) else { return };
        self.shows_challenge.set(true);
        browser::reveal("challenge");
        spawn_local(async move { _ = browser::share_sheet(&text, &link).await });
    }
}

#[component]
pub fn ShareCard(table: Table) -> impl IntoView {
    let is_begun = Memo::new(move |_| table.is_live.get() && table.play.read().count() > 0);
    let so_far = move || {
        let path = move || {
            format!("/play/{}?taken={}", table.code.get(), table.play.read().packed_steps())
        };
        let link = Signal::derive(move || browser::absolute(&path()));
        is_begun.get().then(|| copy_field("progress-link", "Your game so far", link, table.status))
    };
    move || {
        let content = view! {
            {copy_field("link", "Link to this puzzle", table.link.get()?.into(), table.status)}
            <p class="aside">"It opens on the starting board, and anyone can verify it."</p>
            {so_far}
        };
        Some(card("share", "Your link", move || table.link.set(None), content.into_any()))
    }
}

#[component]
pub fn ChallengeCard(table: Table) -> impl IntoView {
    move || {
        let (text, link) = table.shows_challenge.get().then(|| table.challenge())??;
        let content = view! {
            <p>{text.clone()}</p>
            {copy_field("challenge-text", "Text and link", format!("{text} {link}").into(), table.status)}
            <p class="aside">
                "The link carries your moves and shuffles, which are replayed and verified. Time, bumps and hints are self-reported."
            </p>
        };
        Some(card(
            "challenge",
            "Challenge a friend",
            move || table.shows_challenge.set(false),
            content.into_any(),
        ))
    }
}
