//! The sheets that open beside the board, one at a time. The classic page has room to show all of
//! them at once, as cards.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;

use super::current::{CurrentGame, use_game};
use crate::browser;
use crate::model::attempt::Event;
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
        Sheet::Challenge => "challenge",
        Sheet::Result => "result",
    }
}

/// `first` is the sheet that the page came with.
pub fn provide_sheets(first: Option<Sheet>) -> Sheets {
    let game = use_game();
    let open = game.scoped_to_attempt(first);
    Effect::new(move || {
        if game.events.read().iter().any(|it| matches!(it, Event::Won | Event::Stuck)) {
            open.clear();
        }
    });
    let sheets = Sheets { game, open };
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
        if event.key() == "Escape" {
            self.close();
        }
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
                    aria-label="Close"
                    on:click=close
                >
                    <Icon path=CLOSE />
                </button>
            </header>
            <div class="stack">{children()}</div>
        </section>
    }
}
