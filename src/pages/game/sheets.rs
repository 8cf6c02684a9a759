//! The sheets that open beside the board, one at a time. The classic page has room to show all of
//! them at once, as cards.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;

use super::current::CurrentGame;
use crate::browser;
use crate::model::attempt::Event;
use crate::model::command::Command;
use crate::model::page::Sheet;
use crate::ui::effect;
use crate::ui::icons::{CLOSE, icon};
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

impl Sheets {
    pub fn new(game: CurrentGame, first: Option<Sheet>) -> Self {
        let open = Scoped::new(game.attempt_scope, first);
        // Coming alive begins an attempt, which must not close the sheet that the page came with.
        effect(move || {
            if let Some(first) = first.filter(|_| game.is_live.get()) {
                open.set(first);
            }
        });
        effect(move || {
            if game.events.read().iter().any(|it| matches!(it, Event::Won | Event::Stuck)) {
                open.clear();
            }
        });
        Self { game, open }
    }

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
        if untrack(|| self.current()).is_some() {
            self.open.clear();
            browser::focus_soon("board");
        }
    }

    pub fn on_key(self, event: &KeyboardEvent) {
        if event.key() == "Escape" {
            self.close();
        }
    }

    /// `forget` drops what the sheet shows, when its own button closes it.
    pub fn frame(
        self,
        sheet: Sheet,
        title: &'static str,
        forget: impl Fn() + 'static,
        content: AnyView,
    ) -> AnyView {
        self.boxed_frame(sheet, title, Box::new(forget), content)
    }

    /// Not generic, so that the page holds its code once.
    fn boxed_frame(
        self,
        sheet: Sheet,
        title: &'static str,
        forget: Box<dyn Fn()>,
        content: AnyView,
    ) -> AnyView {
        let close = move |event: MouseEvent| {
            event.prevent_default();
            forget();
            self.close();
            browser::focus("board");
        };
        let is_hidden = move || !self.game.is_classic() && self.current() != Some(sheet);
        view! {
            <section id=id(sheet) class="card panel" aria-label=title tabindex="-1" hidden=is_hidden>
                <header>
                    <h2>{title}</h2>
                    <button class="square quiet" form="play" name="do" value=Command::Close.value() aria-label="Close" on:click=close>
                        {icon(CLOSE)}
                    </button>
                </header>
                <div class="stack">{content}</div>
            </section>
        }
        .into_any()
    }
}
