//! Where a win leads.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use unshuffle_engine::{GameKind, Puzzle};
use unshuffle_words::t;

use super::current::{CurrentGame, use_game};
use crate::browser::{self, history, scripts};
use crate::model::attempt::Setup;
use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::levels::{self, CHAPTER_LENGTH, LEVEL_COUNT};
use crate::model::messages::names;
use crate::model::mode::{Level, Mode};
use crate::model::record::Record;
use crate::storage::keeper;
use crate::ui::icons::{Icon, ONWARD};
use crate::ui::spawn;

/// The game's file of levels, which is fetched while the first of them is played. Until the first
/// move, the line is kept free for the page itself.
pub fn levels_file(game: CurrentGame) -> ReadSignal<Option<String>> {
    let is_wanted = Memo::new(move |was_wanted: Option<&bool>| {
        was_wanted == Some(&true)
            || game.with(|it| it.setup.mode.campaign_level().is_some() && it.is_begun())
    });
    let (file, set_file) = signal(None);
    Effect::new(move || {
        if is_wanted.get() {
            let name = levels::file_name(game.page.game().kind);
            spawn(async move { set_file.set(scripts::fetch_text(&name).await) });
        }
    });
    file
}

#[component]
pub fn NextButton(mode: Mode, is_live: bool, levels: ReadSignal<Option<String>>) -> impl IntoView {
    let game = use_game();
    let kind = game.page.game().kind;
    let (path, label) = match &mode {
        Mode::Campaign(LEVEL_COUNT) => (levels::map_path(kind), t!("All levels").into()),
        Mode::Campaign(level) if level.is_multiple_of(CHAPTER_LENGTH) => {
            let scene = names::scene(levels::scene(levels::chapter(level + 1)));
            (levels::path(kind, level + 1), t!("Next level: {scene}", scene))
        }
        Mode::Campaign(level) => (levels::path(kind, level + 1), t!("Next level").into()),
        Mode::Level(level) => after_pack_level(level, is_live),
        Mode::Daily(day) => match next_daily(*day, kind, is_live) {
            Some(next) => {
                (format!("/daily/{day}/{next}"), t!("Next: {game}", game = Game::of(next).title))
            }
            None => ("/games".into(), t!("All games").into()),
        },
        Mode::Free | Mode::Challenge(_) => {
            let form = if game.is_classic() { "new" } else { "again" };
            return view! {
                <button id="next" class="primary" form=form on:click=|_| browser::focus("board")>
                    {t!("Next puzzle")}
                    <Icon path=ONWARD />
                </button>
            }
            .into_any();
        }
    };
    // If the file is not here, the link itself must do.
    let next_level = move || {
        let level = mode.campaign_level()? + 1;
        let puzzle = Puzzle::from_code(levels::code(&levels.get()?, level)?).ok()?;
        Some((Setup::of_level(&puzzle, level), puzzle))
    };
    let open_in_place = move |event: MouseEvent| {
        let wants_a_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
        if !wants_a_tab && let Some((setup, puzzle)) = next_level() {
            event.prevent_default();
            game.enter(setup, puzzle);
            browser::focus("board");
        }
    };
    view! {
        <a id="next" class="button primary" href=path on:click=open_in_place>
            {label}
            <Icon path=ONWARD />
        </a>
    }
    .into_any()
}

/// A path and its label.
fn after_pack_level(level: &Level, may_read_results: bool) -> (String, String) {
    let series = level.series();
    match may_read_results.then(|| keeper::read(|record| record.first_unsolved(level))) {
        Some(None) => (series.map_path(), t!("Finish the pack").into()),
        _ if level.number < level.count => {
            (series.level_path(level.number + 1), t!("Next level").into())
        }
        Some(Some(open)) => (series.level_path(open), t!("Back to level {open}", open)),
        None => (series.map_path(), t!("All levels").into()),
    }
}

/// A pack's own address shows its first level, since the server knows no more. This goes on from there
/// to the first that is not won, or to the ending, and tells whether it does.
pub fn skip_solved_levels(mode: &Mode) -> bool {
    let is_at_its_address =
        |level: &&Level| history::path().trim_end_matches('/') == level.pack().path();
    let Some(level) = mode.pack_level().filter(is_at_its_address) else { return false };
    let path = match keeper::read(|record| record.first_unsolved(level)) {
        Some(1) => return false,
        Some(open) => level.series().level_path(open),
        None => level.series().map_path(),
    };
    history::leave_for(&path);
    true
}

/// The first of the day's puzzles after this one that is not won yet.
fn next_daily(day: Day, after: GameKind, may_read_results: bool) -> Option<GameKind> {
    let others =
        GameKind::ALL.iter().cycle().skip(after as usize + 1).take(GameKind::ALL.len() - 1);
    let won = if may_read_results { keeper::read(Record::dailies) } else { Vec::new() };
    others.copied().find(|&game| won.iter().all(|result| (result.day, result.game) != (day, game)))
}
