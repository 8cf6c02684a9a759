//! All that is not in the row of controls: more commands, new boards, settings and the rules.

use leptos::prelude::*;
use unshuffle_engine::Dial;

use super::controls::{redo, restart, speciality};
use super::current::CurrentGame;
use super::dealer::Dealer;
use super::pictures::Pictures;
use super::sheets::Sheets;
use super::widgets::{command_button, link_button, share_button};
use super::{earlier_games, new_form, typed_board};
use crate::model::command::Command;
use crate::model::games::Controls;
use crate::model::levels::Standing;
use crate::model::mode::Mode;
use crate::model::page::Sheet;
use crate::model::{layouts, levels};
use crate::storage::settings::{Look, Setting};
use crate::storage::{LOCAL, played};
use crate::ui::icons::{FORWARD, NEW, VERIFY, icon};
use crate::ui::preferences::Preferences;

/// `mode_cards` draws what a pack, a daily or a challenge adds.
pub fn view(
    dealer: Dealer,
    preferences: Preferences,
    pictures: Pictures,
    sheets: Sheets,
    mode_cards: Callback<(), AnyView>,
) -> AnyView {
    let game = dealer.game;
    let content = move || {
        let kind = game.page.game().kind;
        let content = view! {
            {commands(game, preferences)}
            {more_to_play(game)}
            {mode_cards.run(())}
            {cards(dealer, preferences, pictures)}
            <nav class="chips" aria-label="Site">
                {link_button(levels::map_path(kind), "Levels")}
                {link_button("/daily".into(), "Daily")}
                {link_button("/stats".into(), "Record")}
                {link_button("/games".into(), "All games")}
            </nav>
        };
        sheets.frame(Sheet::Menu, "Menu", || (), content.into_any())
    };
    // The server leaves it out until it is asked for, which keeps a page small and quick.
    let is_wanted = Memo::new(move |was: Option<&bool>| {
        was == Some(&true) || game.is_live.get() || sheets.current() == Some(Sheet::Menu)
    });
    (move || is_wanted.get().then(|| untrack(content))).into_any()
}

fn commands(game: CurrentGame, preferences: Preferences) -> AnyView {
    let is_free = Memo::new(move |_| *game.mode.read() == Mode::Free);
    let has_other_speciality =
        matches!(game.page.game().controls, Controls::Pairs | Controls::Cubes);
    let displaced = move || match is_free.get() {
        true => (restart(), speciality(game, preferences)).into_any(),
        false => {
            view! { <button form="again">{icon(NEW)} <span>"New Puzzle"</span></button> }.into_any()
        }
    };
    view! {
        <div class="commands">
            {displaced}
            {has_other_speciality.then(|| redo(game))}
            {command_button(Command::Solution, FORWARD, "Solution")}
            {share_button(game)}
        </div>
        <div class="chips">
            {earlier_games::offer_button(game)}
            <button class="proof-badge" form="play" name="do" value=Command::Verify.value()>{icon(VERIFY)} "Verify construction"</button>
        </div>
    }
    .into_any()
}

/// Links to the game's other pages.
fn more_to_play(game: CurrentGame) -> AnyView {
    let descriptor = game.page.game();
    let kind = descriptor.kind;
    let next_level = Memo::new(move |_| {
        _ = game.is_won.get();
        let log = game.is_live.get().then(|| played::log(LOCAL, kind))?;
        let standing = Standing::of(&log);
        standing.latest.and(standing.next()).filter(|&next| game.mode.get() != Mode::Campaign(next))
    });
    let go_on = move || {
        let level = next_level.get()?;
        Some(link_button(levels::path(kind, level), &format!("Go on with level {level}")))
    };
    view! {
        <div class="chips">
            {go_on}
            {layouts::GAMES.contains(&kind).then(|| link_button(layouts::gallery_path(kind), "Choose a layout"))}
            {(descriptor.controls == Controls::Tiles).then(|| link_button("/speed".into(), "Speed-solving"))}
        </div>
    }
    .into_any()
}

/// What the classic page shows too.
pub fn cards(dealer: Dealer, preferences: Preferences, pictures: Pictures) -> AnyView {
    let game = dealer.game;
    let descriptor = game.page.game();
    let has_layouts = descriptor.has_dial(Dial::Layout);
    let has_a_table = descriptor.controls == Controls::Pairs;
    let has_tiles = descriptor.controls == Controls::Tiles && !game.is_classic();
    let has_pictures = descriptor.has_dial(Dial::Picture) && !game.is_classic();
    let typing_example = descriptor.typing_example.filter(|_| !game.is_classic());
    let extra_buttons = descriptor.controls.extra_buttons().filter(|_| !game.is_classic());
    view! {
        <div class="switches">
            {preferences.switch("Sound and vibration", Setting::Sound)}
            {preferences.switch("Timer", Setting::Timer)}
            {has_layouts.then(|| preferences.switch("Dim blocked tiles", Setting::Dims))}
            {has_a_table.then(|| preferences.switch("Turn wide boards to fit", Setting::Turns))}
            {has_tiles.then(|| preferences.switch("Arrows move the tile, not the gap", Setting::ArrowsMoveTiles))}
            {descriptor.controls.has_lives().then(|| preferences.switch("Three lives", Setting::Lives))}
            {extra_buttons.map(|label| preferences.switch(label, Setting::ExtraButtons))}
        </div>
        {has_a_table.then(|| (preferences.swatches("Tiles", Look::TileSet), preferences.swatches("Table", Look::Table)))}
        <section class="card" aria-label="How to play">
            <h2>"How to play"</h2>
            <ul class="rules">{descriptor.rules.map(|line| view! { <li>{line}</li> })}</ul>
            <p class="aside keys scripted">{descriptor.controls.keys()}</p>
        </section>
        {has_pictures.then(|| pictures.card(preferences))}
        {has_tiles.then(|| preferences.swatches("Colours", Look::Colours))}
        {new_form::view(dealer)}
        {typing_example.map(|example| typed_board::card(dealer, example))}
        {earlier_games::list(game)}
    }
    .into_any()
}
