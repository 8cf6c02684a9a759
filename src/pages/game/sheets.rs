//! The sheets that open beside the board, one at a time. The classic page has room to show all of
//! them at once, as cards.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use unshuffle_words::t;

use super::current::{CurrentGame, use_game};
use crate::browser;
use crate::model::attempt::{Attempt, Event};
use crate::model::command::Command;
use crate::model::page::Sheet;
use crate::ui::icons::{CLOSE, Icon};
use crate::ui::scoped::Scoped;

#[derive(Clone, Copy)]
pub struct Sheets {
    game: CurrentGame,
    open: Scoped<Sheet>,
}

fn id(sheet: Sheet) -> &'static str {
    match sheet {
        Sheet::Menu => "menu",
        Sheet::Proof => "proof",
        Sheet::Steps => "replay",
        Sheet::Link => "share",
        Sheet::Win => "share-win",
    }
}

/// `first` is the sheet that the page came with.
pub fn provide_sheets(first: Option<Sheet>) -> Sheets {
    let game = use_game();
    let open = game.scoped_to_attempt(first);
    Effect::new(move || {
        let closes_it = |event: &Event| match event {
            Event::Won | Event::Stuck => true,
            // These are play, which goes on in view and with the clock running.
            Event::Moved(_) | Event::Undone | Event::Redone | Event::Shown | Event::Rewound(_) => {
                untrack(|| open.get()) == Some(Sheet::Menu)
            }
            _ => false,
        };
        if game.events.read().iter().any(closes_it) {
            open.clear();
        }
    });
    let sheets = Sheets { game, open };
    let is_paused = Memo::new(move |_| sheets.is_paused());
    Effect::new(move || {
        let is_paused = is_paused.get();
        untrack(|| game.pause(is_paused));
    });
    provide_context(sheets);
    sheets
}

pub fn use_sheets() -> Sheets {
    expect_context()
}

impl Sheets {
    pub fn current(self) -> Option<Sheet> {
        self.open.get().filter(|_| !self.game.is_classic())
    }

    /// The one that was asked for last, which the classic page shows among the others.
    pub fn latest(self) -> Option<Sheet> {
        self.open.get()
    }

    pub fn forget(self) {
        self.open.clear();
    }

    /// Whether the menu has stopped the clock.
    pub fn is_paused(self) -> bool {
        self.current() == Some(Sheet::Menu)
            && self.game.is_live.get()
            && self.game.with(Attempt::is_under_way)
    }

    pub fn show(self, sheet: Sheet) {
        self.open.set(sheet);
        if self.game.is_classic() {
            browser::reveal(id(sheet))
        } else {
            browser::focus_soon(id(sheet))
        }
    }

    pub fn close(self) {
        if self.current().is_some() {
            self.open.clear();
            browser::focus_soon("board");
        }
    }

    pub fn on_key(self, event: &KeyboardEvent) {
        if event.key() == "Escape" && !event.is_composing() {
            self.close();
        }
    }
}

/// Hides the board while the clock stands still.
#[component]
pub fn Veil() -> impl IntoView {
    let sheets = use_sheets();
    view! {
        <button id="veil" type="button" hidden=move || !sheets.is_paused() on:click=move |_| sheets.close()>
            <span><strong>{t!("Paused")}</strong> " " {t!("Play on")}</span>
        </button>
    }
}

#[component]
pub fn SheetFrame(
    sheet: Sheet,
    title: &'static str,
    /// Drops what the sheet shows, when its own button closes it.
    #[prop(optional, into)]
    on_close: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    let sheets = use_sheets();
    let close = move |event: MouseEvent| {
        event.prevent_default();
        if let Some(on_close) = on_close {
            on_close.run(());
        }
        sheets.close();
        browser::focus("board");
    };
    let is_hidden = move || !sheets.game.is_classic() && sheets.current() != Some(sheet);
    view! {
        <section id=id(sheet) class="card panel" aria-label=title tabindex="-1" hidden=is_hidden>
            <header>
                <h2>{title}</h2>
                <button
                    class="square quiet"
                    form="play"
                    name="do"
                    value=Command::Close.value()
                    aria-label=t!("Close")
                    on:click=close
                >
                    <Icon path=CLOSE />
                </button>
            </header>
            <div class="stack">{children()}</div>
        </section>
    }
}
