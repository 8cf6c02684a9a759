//! The card about the server's copy: when it was made, and all that a player can do with it.

mod linking;
mod parting;
mod recovery;

use leptos::prelude::*;
use linking::{JoinQuestion, LinkPanel};
use parting::{DeleteQuestion, LeaveQuestion};
use recovery::{KeyPanel, ReplaceQuestion};
use unshuffle_words::t;

use crate::api;
use crate::browser::{self, clock, history};
use crate::model::access_code::{AccessCode, FRAGMENT};
use crate::model::error::ApiError;
use crate::model::messages::words::sentences;
use crate::model::messages::{CopyMessage, RecordMessage, SiteMessage, Status};
use crate::model::record::copy::{Standing, Summary};
use crate::pages::record::{ClearingWarning, Copying, ExportButton, ImportButton, use_copying};
use crate::ui::status_line::{Announcer, StatusLine, provide_status};
use crate::ui::widgets::Button;
use crate::ui::{on_mount, spawn};

/// What is open below the buttons.
#[derive(Clone, PartialEq)]
enum Panel {
    Link,
    Join(AccessCode),
    ReplaceKey,
    Key(String),
    Leave,
    Delete,
}

/// What the card's parts share, as a context.
#[derive(Clone, Copy)]
struct Card {
    panel: RwSignal<Option<Panel>>,
    copying: Copying,
    status: Announcer,
    /// Whether a call is under way. A second press then does nothing.
    is_waiting: StoredValue<bool>,
}

impl Card {
    fn open(self, panel: Panel) {
        if self.panel.read().as_ref() != Some(&panel) {
            self.status.say(Status::default());
            self.panel.set(Some(panel));
            browser::focus_soon("copy-panel");
            browser::reveal("copy-panel");
        }
    }

    fn close(self) {
        self.panel.set(None);
        browser::focus("copy");
    }

    fn summary(self) -> Option<Summary> {
        if let Some(Standing::Kept(summary)) = self.copying.standing() {
            Some(summary)
        } else {
            None
        }
    }

    /// Does `work`, and says what it gives or why it failed.
    fn run(self, work: impl Future<Output = Result<Status, ApiError>> + 'static) {
        if std::mem::replace(&mut *self.is_waiting.write_value(), true) {
            return;
        }
        spawn(async move {
            let news = work.await.unwrap_or_else(|error| SiteMessage::Failed(&error.reason).into());
            self.is_waiting.set_value(false);
            self.status.say(news);
            browser::reveal("status");
        });
    }

    fn turn_on(self) {
        self.run(async move {
            self.copying.change_the_cookie(api::record::turn_on()).await?;
            self.close();
            Ok(RecordMessage::TurnedOn.into())
        });
    }

    /// A scanned code is only asked about. It is taken out of the address, and so out of the history.
    fn read_the_address(self) {
        let fragment = history::fragment();
        if fragment.starts_with(FRAGMENT) {
            history::replace(&history::path());
            match AccessCode::parse(&fragment) {
                Some(code) => self.open(Panel::Join(code)),
                None => self.status.say(RecordMessage::NotACode),
            }
        }
    }

    fn state(self) -> Status {
        let when = self.summary().map(|it| clock::in_local_words(it.copied_at)).unwrap_or_default();
        let last_copy = Status::from(RecordMessage::CopiedAt(&when));
        match (self.copying.standing(), &self.copying.behind()) {
            (Some(Standing::TurnedOff), _) => RecordMessage::TurnedOff.into(),
            (Some(Standing::NotOffered), _) => RecordMessage::NotOffered.into(),
            (Some(Standing::Kept(_)), Some(why)) => last_copy.and(CopyMessage::Behind(why)),
            (_, Some(why)) => CopyMessage::Behind(why).into(),
            (Some(Standing::Kept(_)), None) if self.copying.is_cut_short() => {
                last_copy.and(RecordMessage::OutOfReach)
            }
            (Some(Standing::Kept(_)), None) => last_copy,
            _ if self.copying.is_cut_short() => RecordMessage::OutOfReach.into(),
            (Some(Standing::NoCopy) | None, None) => RecordMessage::NoCopyYet.into(),
        }
    }
}

/// It holds its page's status line.
#[component]
pub fn CopyCard(#[prop(into)] has_work: Signal<bool>) -> impl IntoView {
    let card = Card {
        panel: RwSignal::new(None),
        copying: use_copying(),
        status: provide_status(Status::default()),
        is_waiting: StoredValue::new(false),
    };
    provide_context(card);
    on_mount(move || {
        card.read_the_address();
        window_event_listener_untyped("hashchange", move |_| card.read_the_address());
    });
    let state = Memo::new(move |_| card.state());
    let is = move |standing| card.copying.standing() == Some(standing);
    let is_on = Memo::new(move |_| !is(Standing::TurnedOff) && !is(Standing::NotOffered));
    let devices = move || {
        let devices = card.summary().map(|it| it.devices).filter(|&devices| devices > 1)?;
        Some(t!("Shared by {count} device." | "Shared by {count} devices.", devices))
    };
    let panel = move || {
        let content = match card.panel.get()? {
            Panel::Link => view! { <LinkPanel /> }.into_any(),
            Panel::Join(code) => view! { <JoinQuestion code /> }.into_any(),
            Panel::ReplaceKey => view! { <ReplaceQuestion /> }.into_any(),
            Panel::Key(key) => view! { <KeyPanel key /> }.into_any(),
            Panel::Leave => view! { <LeaveQuestion /> }.into_any(),
            Panel::Delete => view! { <DeleteQuestion /> }.into_any(),
        };
        Some(view! { <div id="copy-panel" class="stack" tabindex="-1">{content}</div> })
    };
    view! {
        <section id="copy" class="card scripted" aria-label=t!("Your copy") tabindex="-1">
            <header>
                <h2>{t!("Your copy")}</h2>
                <p
                    id="copy-state"
                    class="aside"
                    class:problem=move || state.read().is_problem
                    class:copying=card.copying.is_busy
                >
                    {move || sentences(&[&state.get().text, &devices().unwrap_or_default()])}
                </p>
            </header>
            <ClearingWarning has_work />
            <div class="actions">
                <Show when=move || is_on.get()>
                    <Button label=t!("Link a device") on_click=move || card.open(Panel::Link) />
                    <Button label=t!("Save a recovery key") on_click=move || recovery::save(card) />
                </Show>
                <ExportButton />
                <ImportButton />
                <Show when=move || is_on.get()>
                    <Button label=t!("Leave this device") on_click=move || card.open(Panel::Leave) />
                    <Button label=t!("Delete my copy") on_click=move || card.open(Panel::Delete) />
                </Show>
                <Show when=move || is(Standing::TurnedOff)>
                    <Button label=t!("Turn the copy on") on_click=move || card.turn_on() />
                </Show>
            </div>
            {panel}
            <StatusLine />
        </section>
    }
}

/// Asks before something that cannot be undone.
#[component]
fn Question(
    title: &'static str,
    /// The label of the button that does it.
    yes: &'static str,
    /// Whether it removes something.
    #[prop(optional)]
    removes: bool,
    #[prop(into)] on_yes: Callback<()>,
    children: Children,
) -> impl IntoView {
    let card: Card = expect_context();
    view! {
        <h3>{title}</h3>
        {children()}
        <div class="chips">
            <button type="button" class=if removes { "problem" } else { "primary" } on:click=move |_| on_yes.run(())>{yes}</button>
            <Button label=t!("Cancel") on_click=move || card.close() />
        </div>
    }
}
