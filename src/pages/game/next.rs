//! Where a win leads.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use unshuffle_engine::{GameKind, Puzzle};

use super::current::CurrentGame;
use crate::browser::{self, history, scripts};
use crate::model::attempt::Setup;
use crate::model::day::Day;
use crate::model::games::Game;
use crate::model::levels::{self, LEVEL_COUNT};
use crate::model::mode::{Level, Mode};
use crate::storage::{LOCAL, results};
use crate::ui::effect;
use crate::ui::icons::{ONWARD, icon};

#[derive(Clone, Copy)]
pub struct Next {
    game: CurrentGame,
    /// The game's file of levels, which is fetched while the first of them is played.
    levels: StoredValue<Option<String>>,
}

impl Next {
    pub fn new(game: CurrentGame) -> Self {
        let levels = StoredValue::new(None);
        let mut is_fetched = false;
        effect(move || {
            // Until the first move, the line is kept free for the page itself.
            let is_level_begun =
                game.with(|it| it.setup.mode.campaign_level().is_some() && it.is_begun());
            if is_level_begun && !std::mem::replace(&mut is_fetched, true) {
                let name = levels::file_name(game.page.game().kind);
                spawn_local(async move { levels.set_value(scripts::fetch_text(&name).await) });
            }
        });
        Self { game, levels }
    }

    pub fn button(self) -> AnyView {
        let game = self.game;
        let kind = game.page.game().kind;
        let mode = game.mode.get();
        let (path, label) = match &mode {
            Mode::Campaign(LEVEL_COUNT) => (levels::map_path(kind), "All levels".into()),
            Mode::Campaign(level) => (levels::path(kind, level + 1), "Next level".into()),
            Mode::Level(level) => after_pack_level(level, game.is_live.get()),
            Mode::Daily(day) => match next_daily(*day, kind, game.is_live.get()) {
                Some(next) => {
                    (format!("/daily/{day}/{next}"), format!("Next: {}", Game::of(next).title))
                }
                None => ("/games".into(), "All games".into()),
            },
            Mode::Free | Mode::Challenge(_) => {
                let form = if game.is_classic() { "new" } else { "again" };
                return view! { <button id="next" class="primary" form=form on:click=|_| browser::focus("board")>"Next puzzle" {icon(ONWARD)}</button> }.into_any();
            }
        };
        let open_in_place = move |event: MouseEvent| {
            let wants_a_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
            let level = mode.campaign_level().filter(|_| !wants_a_tab);
            if level.and_then(|level| self.open_level(level + 1)).is_some() {
                event.prevent_default();
            }
        };
        view! { <a id="next" class="button primary" href=path on:click=open_in_place>{label} {icon(ONWARD)}</a> }.into_any()
    }

    /// None if the file is not here, when the link itself must do.
    fn open_level(self, level: usize) -> Option<()> {
        let puzzle =
            Puzzle::from_code(levels::code(self.levels.read_value().as_ref()?, level)?).ok()?;
        self.game.enter(Setup::of_level(&puzzle, level), puzzle);
        browser::focus("board");
        Some(())
    }
}

/// A path and its label.
fn after_pack_level(level: &Level, may_read_results: bool) -> (String, String) {
    let series = level.series();
    match may_read_results.then(|| results::first_unsolved(LOCAL, level)) {
        Some(None) => (series.map_path(), "Finish the pack".into()),
        _ if level.number < level.count => {
            (series.level_path(level.number + 1), "Next level".into())
        }
        Some(Some(open)) => (series.level_path(open), format!("Back to level {open}")),
        None => (series.map_path(), "All levels".into()),
    }
}

/// A pack's own address shows its first level, since the server knows no more. This goes on from there
/// to the first that is not won, or to the ending, and tells whether it does.
pub fn skip_solved_levels(mode: &Mode) -> bool {
    let is_at_its_address =
        |level: &&Level| history::path().trim_end_matches('/') == level.pack().path();
    let Some(level) = mode.pack_level().filter(is_at_its_address) else { return false };
    let path = match results::first_unsolved(LOCAL, level) {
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
    others.copied().find(|&game| !may_read_results || results::record(LOCAL, day, game).is_none())
}
