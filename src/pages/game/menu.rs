//! All that is not in the row of controls: more commands, new boards, settings and the rules.

use leptos::prelude::*;
use unshuffle_engine::{Dial, GameKind};
use unshuffle_words::t;

use super::buttons::{CommandButton, RedoButton, RestartButton, ShareButton, SpecialButton};
use super::current::use_game;
use super::earlier_games::{EarlierGames, ResumeButton};
use super::mode_cards::ModeCards;
use super::new_form::NewForm;
use super::pictures::{PictureCard, Pictures};
use super::sheets::{SheetFrame, use_sheets};
use crate::model::command::Command;
use crate::model::games::Controls;
use crate::model::levels;
use crate::model::levels::Standing;
use crate::model::messages::about::game_help;
use crate::model::mode::Mode;
use crate::model::page::Sheet;
use crate::model::record::Part;
use crate::pages::header::OtherPages;
use crate::pages::languages::LanguageSwitch;
use crate::pages::record::CopyBehind;
use crate::storage::settings::{Look, Setting};
use crate::ui::icons::{FORWARD, Icon, NEW, VERIFY};
use crate::ui::preferences::{SceneSwatches, Swatches, Switch};
use crate::ui::stored::use_record;

#[component]
pub fn Menu(pictures: Pictures) -> impl IntoView {
    let game = use_game();
    let sheets = use_sheets();
    // The server leaves it out until it is asked for, which keeps a page small and quick.
    let is_wanted = move || game.is_live.get() || sheets.current() == Some(Sheet::Menu);
    view! {
        <Show when=is_wanted fallback=move || view! { <p hidden>{game_help(game.page.game().kind)}</p> }>
            <SheetFrame sheet=Sheet::Menu title=t!("Menu")>
                <MoreCommands />
                <CopyBehind />
                <MoreToPlay />
                <ModeCards />
                <MenuCards pictures />
                <LanguageSwitch />
                <nav class="chips" aria-label=t!("Site")>
                    <a class="button" href=levels::map_path(game.page.game().kind)>{t!("Levels")}</a>
                    <a class="button" href="/daily">{t!("Daily")}</a>
                    <a class="button" href="/stats">{t!("Record")}</a>
                    <a class="button" href="/games">{t!("All games")}</a>
                </nav>
            </SheetFrame>
        </Show>
    }
}

#[component]
fn MoreCommands() -> impl IntoView {
    let game = use_game();
    let lacks_redo = matches!(game.page.game().controls, Controls::Pairs | Controls::Cubes);
    let new_puzzle = move || {
        let button = view! { <button form="again"><Icon path=NEW /> <span>{t!("New Puzzle")}</span></button> };
        game.mode.read().level().is_none().then_some(button)
    };
    view! {
        <div class="commands">
            <Show when=move || *game.mode.read() == Mode::Free fallback=new_puzzle>
                <RestartButton />
                <SpecialButton />
            </Show>
            {lacks_redo.then(|| view! { <RedoButton /> })}
            <CommandButton command=Command::Solution icon=FORWARD label=t!("Solution") />
            <ShareButton />
        </div>
        <div class="chips">
            <ResumeButton />
            <button class="proof-badge" form="play" name="do" value=Command::Verify.value()>
                <Icon path=VERIFY />
                {t!("Verify construction")}
            </button>
        </div>
    }
}

/// Links to the game's other pages.
#[component]
fn MoreToPlay() -> impl IntoView {
    let game = use_game();
    let kind = game.page.game().kind;
    let next_level = use_record().follow(move |record| {
        _ = game.is_won.get();
        let standing = Standing::of(&record.log(kind));
        standing.latest.and(standing.next()).filter(|&next| game.mode.get() != Mode::Campaign(next))
    });
    view! {
        <div class="chips">
            <ShowLet some=next_level let:level>
                <a class="button" href=levels::path(kind, level)>{t!("Go on with level {level}", level)}</a>
            </ShowLet>
            <a class="button" href=game.page.path() hidden=move || game.mode.read().level().is_none()>{t!("Free play")}</a>
            <OtherPages game=kind layouts_label=t!("Choose a layout") />
        </div>
    }
}

#[component]
fn Scenery() -> impl IntoView {
    let (record, sheets) = (use_record(), use_sheets());
    // Only now do the other games' levels matter to this page.
    Effect::new(move || {
        if sheets.current() == Some(Sheet::Menu) {
            record.load(GameKind::ALL.iter().copied().map(Part::Log).collect());
        }
    });
    view! { <SceneSwatches /> }
}

/// What the classic page shows too.
#[component]
pub fn MenuCards(pictures: Pictures) -> impl IntoView {
    let game = use_game();
    let descriptor = game.page.game();
    let has_a_table = descriptor.controls == Controls::Pairs;
    let has_tiles = descriptor.controls == Controls::Tiles && !game.is_classic();
    let has_pictures = descriptor.has_dial(Dial::Picture) && !game.is_classic();
    let extra_buttons = descriptor.controls.extra_buttons().filter(|_| !game.is_classic());
    let switches = [
        (true, t!("Sound and vibration"), Setting::Sound),
        (true, t!("Timer"), Setting::Timer),
        (descriptor.has_dial(Dial::Layout), t!("Dim blocked tiles"), Setting::Dims),
        (has_a_table, t!("Turn wide boards to fit"), Setting::Turns),
        (has_tiles, t!("Arrows move the tile, not the gap"), Setting::ArrowsMoveTiles),
        (descriptor.controls.has_lives(), t!("Three lives"), Setting::Lives),
        (extra_buttons.is_some(), extra_buttons.unwrap_or_default(), Setting::ExtraButtons),
    ];
    let switches = switches.into_iter().filter(|(applies, ..)| *applies);
    view! {
        <div class="switches">
            {switches.map(|(_, label, setting)| view! { <Switch label setting /> }).collect_view()}
        </div>
        {has_a_table.then(|| view! {
            <Swatches label=t!("Tiles") look=Look::TileSet />
            <Swatches label=t!("Table") look=Look::Table />
        })}
        <section class="card" aria-label=t!("How to play")>
            <h2>{t!("How to play")}</h2>
            <ul class="rules">{descriptor.rules.map(|line| view! { <li>{line.text()}</li> })}</ul>
            <p class="aside">{game_help(descriptor.kind)}</p>
            <p class="aside keys scripted">{descriptor.controls.keys()}</p>
        </section>
        {has_pictures.then(|| view! { <PictureCard pictures /> })}
        {has_tiles.then(|| view! { <Swatches label=t!("Colours") look=Look::Colours /> })}
        // A level has its own board and scenery.
        <Show when=move || game.mode.read().level().is_none()>
            {(!game.is_classic()).then(|| view! { <Scenery /> })}
            <NewForm />
        </Show>
        <EarlierGames />
    }
}
