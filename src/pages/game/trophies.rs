//! What a win brings beside its stars: a picture for the album, and the end of a chapter.

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use super::current::use_game;
use crate::browser::scripts::asset;
use crate::model::album;
use crate::model::levels::{self, CHAPTER_LENGTH, Standing};
use crate::model::messages::win::chapter_ending;
use crate::model::messages::words::label_of;
use crate::model::record::Record;
use crate::ui::stored::use_record;

#[component]
pub fn Trophies() -> impl IntoView {
    let game = use_game();
    let kind = game.page.game().kind;
    let is_earned = move || game.is_live.get() && game.with(|it| it.score().is_some());
    let prize = Memo::new(move |_| game.with(album::prize).filter(|_| is_earned()));
    let ending = use_record().follow(move |record| {
        ending(record, kind, game.mode.read().campaign_level().filter(|_| is_earned())?)
    });
    view! {
        <ShowLet some=ending let((heading, line))>
            <p id="chapter-end" class="trophy"><strong>{heading}</strong> <span>{line}</span></p>
        </ShowLet>
        <ShowLet some=prize let:name>
            <a id="prize" class="trophy" href="/album" style=format!("--emblem:url({})", asset(&album::file_name(kind, name)))>
                <strong>{label_of(name)}</strong>
                <span>{t!("It is in your album.")}</span>
            </a>
        </ShowLet>
    }
}

/// A finished chapter ends at its last level, and at the one that was won last.
fn ending(record: &Record, game: GameKind, level: usize) -> Option<(String, String)> {
    let log = record.log(game);
    let standing = Standing::of(&log);
    let chapter = levels::chapter(level);
    let wins = log.iter().filter(|it| it.level == Some(level) && it.win.is_some()).count();
    let is_its_end = wins == 1 || level.is_multiple_of(CHAPTER_LENGTH);
    (standing.has_finished(chapter) && is_its_end)
        .then(|| chapter_ending(levels::scene(chapter), standing.stars_of(chapter)))
}
