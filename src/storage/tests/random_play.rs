//! Two tabs do random things, while writes fail and entries are damaged. A plain ledger of what the
//! player was told is saved is held against what a new tab finds.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use unshuffle_engine::pairs::redeal;

use super::*;
use crate::model::hash::puzzle_id;
use crate::model::help::HelpKind;
use crate::model::mode::Level;
use crate::storage::{results, saves};

/// The daily, a level, and two of free play.
static STARTS: LazyLock<[Attempt; 4]> = LazyLock::new(|| {
    let level = Level { pack: "abc".into(), name: "Pack".into(), number: 1, count: 1 };
    [daily(), fresh(Mode::Level(level), Puzzle::clone(dealt(9).play.puzzle())), dealt(0), dealt(1)]
});

#[derive(Debug, Clone)]
enum Step {
    /// Loads a puzzle's address in place of the page, with this many moves before the wasm.
    Open(usize, usize),
    Reload,
    Play(usize),
    Undo,
    Restart,
    New(usize),
    LastGame,
    EarlierGame(usize),
    Help(HelpKind),
    /// Time passes, and the tab is hidden.
    Idle,
    /// The tab is shown again.
    CatchUp,
    /// This many more writes succeed.
    Fill(usize),
    MakeRoom,
    Damage(usize),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        3 => (0..4_usize, 0..2_usize).prop_map(|(puzzle, taps)| Step::Open(puzzle, taps)),
        2 => Just(Step::Reload),
        6 => (1..4_usize).prop_map(Step::Play),
        1 => Just(Step::Play(usize::MAX)),
        1 => Just(Step::Undo),
        2 => Just(Step::Restart),
        2 => (2..4_usize).prop_map(Step::New),
        2 => Just(Step::LastGame),
        1 => (0..9_usize).prop_map(Step::EarlierGame),
        5 => prop::sample::select(HelpKind::ALL.to_vec()).prop_map(Step::Help),
        3 => Just(Step::Idle),
        2 => Just(Step::CatchUp),
        1 => (0..3_usize).prop_map(Step::Fill),
        2 => Just(Step::MakeRoom),
        1 => (0..99_usize).prop_map(Step::Damage),
    ]
}

/// A puzzle's place in `STARTS`, and packed steps.
type Game = (usize, String);
/// A puzzle's place, a kind, and what makes it another piece of help.
type Given = (usize, HelpKind, String);

fn game_of(attempt: &Attempt) -> Game {
    let is_it = |start: &Attempt| start.play.puzzle().board() == attempt.play.puzzle().board();
    (STARTS.iter().position(is_it).unwrap(), attempt.play.packed_steps())
}

#[derive(Default)]
struct Ledger {
    /// Games that were called saved, and that nobody has played on from.
    games: BTreeSet<Game>,
    saved_help: BTreeSet<Given>,
    all_help: BTreeSet<Given>,
    stars: usize,
    is_level_solved: bool,
    damaged: Vec<String>,
    /// The most help that each tab has shown for each puzzle since it loaded.
    shown: [[u32; 4]; 2],
}

struct Trial {
    browser: Browser,
    tabs: [GameTab; 2],
    ledger: Ledger,
}

fn count(given: &BTreeSet<Given>, puzzle: usize, kind: HelpKind) -> u32 {
    given.iter().filter(|it| (it.0, it.1) == (puzzle, kind)).count() as u32
}

fn help_action(attempt: &Attempt, kind: HelpKind) -> Option<Action> {
    let board = attempt.play.board();
    let is_bump =
        |input: &Input| attempt.play.press(None, *input).is_err_and(|it| it.piece().is_some());
    Some(match kind {
        HelpKind::Hint => Action::Hint(*way_to_win(attempt).first()?),
        HelpKind::Solution => Action::WatchSolution(board.clone()),
        HelpKind::Shuffle if !board.is_won() => {
            Action::Shuffle(redeal(board, "1").ok()?.board().clone())
        }
        HelpKind::Bump => Action::Press((0..36).map(Input::Piece).find(is_bump)?),
        HelpKind::Rewind if attempt.play.can_undo() => Action::Rewind(1),
        HelpKind::Shuffle | HelpKind::Rewind => return None,
    })
}

impl Trial {
    fn take(&mut self, which: usize, step: Step) {
        let Self { browser, tabs, ledger } = self;
        let tab = &mut tabs[which];
        let (puzzle, _) = game_of(tab.attempt());
        match step {
            Step::Open(puzzle, taps) => self.open(which, puzzle, taps),
            Step::Reload => self.open(which, puzzle, 0),
            Step::Play(moves) => {
                presses(tab.attempt(), moves).into_iter().for_each(|it| self.act(which, it))
            }
            Step::Undo => self.act(which, Action::Press(Input::Undo)),
            Step::Restart => browser.restart(tab),
            Step::New(puzzle) => browser.start(tab, &STARTS[puzzle]),
            Step::LastGame if tab.offer().is_some() => browser.take_offer(tab),
            Step::LastGame => {}
            Step::EarlierGame(place) => {
                if let Some(game) = tab.earlier_games(browser).into_iter().nth(place) {
                    tab.resume(browser, game, browser.now());
                }
            }
            Step::Help(kind) => self.help(which, kind),
            Step::Idle => {
                let has_news = !tab.is_game_saved() || !tab.are_earlier_games_saved();
                let opened =
                    || STARTS.each_ref().map(|it| game_of(browser.clone().open(it).attempt()));
                let before = opened();
                tab.pass_time(1_000);
                tab.store(browser);
                assert!(
                    has_news || opened() == before,
                    "an idle tab changed what an address opens"
                );
            }
            Step::CatchUp => _ = tab.catch_up(browser, browser.now()),
            Step::Fill(writes) => browser.writes_left.set(Some(writes)),
            Step::MakeRoom => browser.set_full(false),
            Step::Damage(place) => damage(browser, ledger, place),
        }
    }

    fn open(&mut self, which: usize, puzzle: usize, taps: usize) {
        self.tabs[which].store(&self.browser);
        let arrival = if taps == 0 { Arrival::Puzzle } else { Arrival::Played };
        self.tabs[which] = self.browser.arrive(tapped(&STARTS[puzzle], taps), arrival);
        self.ledger.shown[which] = [0; 4];
    }

    fn act(&mut self, which: usize, action: Action) {
        let tab = &mut self.tabs[which];
        let before = game_of(tab.attempt());
        let was_won = tab.attempt().play.is_won();
        self.browser.act(tab, action);
        let attempt = tab.attempt();
        let after = game_of(attempt);
        if let Some(win) = attempt.win.filter(|_| !was_won) {
            for kind in HelpKind::ALL {
                let given = count(&self.ledger.saved_help, after.0, kind);
                assert!(win.help.of(kind) >= given, "a win has forgotten a {kind:?}");
            }
        }
        if after == before {
            return;
        }
        self.ledger.games.remove(&before);
        if tab.is_game_saved() {
            self.ledger.stars = self.ledger.stars.max(attempt.record().map_or(0, |it| it.stars()));
            self.ledger.is_level_solved |= after.0 == 1 && attempt.play.is_won();
            self.ledger.games.insert(after);
        }
    }

    fn help(&mut self, which: usize, kind: HelpKind) {
        let attempt = self.tabs[which].attempt();
        let Some(action) = help_action(attempt, kind) else { return };
        let occasion = match kind {
            HelpKind::Bump | HelpKind::Shuffle => self.ledger.all_help.len().to_string(),
            HelpKind::Hint | HelpKind::Solution | HelpKind::Rewind => {
                attempt.play.board().to_string()
            }
        };
        let given = (game_of(attempt).0, kind, occasion);
        self.act(which, action);
        self.ledger.all_help.insert(given.clone());
        if self.tabs[which].is_game_saved() {
            self.ledger.saved_help.insert(given);
        }
    }

    fn check(&mut self) {
        let ledger = &mut self.ledger;
        for (tab, shown) in self.tabs.iter().zip(&mut ledger.shown) {
            let (puzzle, _) = game_of(tab.attempt());
            let help = tab.attempt().help.count().total();
            assert!(help >= shown[puzzle], "help has decreased in a tab");
            shown[puzzle] = help;
        }

        let browser = self.browser.clone();
        let found = GameTab::new(STARTS[0].clone()).earlier_games(&browser);
        let found: BTreeSet<_> = found.iter().map(|game| game_of(&game.attempt)).collect();
        assert!(found.is_superset(&ledger.games), "a saved game is lost");
        for (puzzle, start) in STARTS.iter().enumerate() {
            let help = browser.open(start).attempt().help.count();
            for kind in HelpKind::ALL {
                let least = count(&ledger.saved_help, puzzle, kind);
                assert!(help.of(kind) >= least, "a {kind:?} is forgotten");
                let most = count(&ledger.all_help, puzzle, kind);
                assert!(
                    help.of(kind) <= most || !ledger.damaged.is_empty(),
                    "a {kind:?} counts twice"
                );
            }
        }
        let record = results::record(&browser, monday(), GameKind::Mahjong);
        assert!(record.map_or(0, |it| it.stars()) >= ledger.stars, "a result is lost");
        assert!(!ledger.is_level_solved || browser.text("unshuffle.level.1.abc.1").is_some());
        assert!(ledger.damaged.iter().all(|text| browser.holds(text)), "a damaged entry is erased");
    }
}

/// Cuts an entry short. The ledger then expects nothing of it, but that its text stays.
fn damage(browser: &Browser, ledger: &mut Ledger, place: usize) {
    let keys = browser.keys("");
    let Some(key) = keys.get(place % keys.len().max(1)) else { return };
    let text = browser.text(key).unwrap();
    if let Some(attempt) = saves::read(browser, PAGE, key).and_then(|save| save.open(0, PAGE)) {
        ledger.games.remove(&game_of(&attempt));
    }
    if let Some(puzzle) = STARTS.iter().position(|it| key.ends_with(&puzzle_id(it.play.puzzle()))) {
        ledger.saved_help.retain(|given| given.0 != puzzle);
        ledger.shown.iter_mut().for_each(|shown| shown[puzzle] = 0);
    }
    if key.starts_with("unshuffle.record.") {
        ledger.stars = 0;
    }
    let damaged = format!("{}~{}", &text[..text.len() / 2], browser.now().millis);
    ledger.damaged.retain(|earlier| !text.contains(earlier));
    ledger.damaged.push(damaged.clone());
    browser.entries.borrow_mut().insert(key.clone(), damaged);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_acknowledged_work_is_lost_and_help_never_decreases(
        steps in vec((0..2_usize, step()), 1..50),
    ) {
        let browser = Browser::default();
        let tabs = [browser.open(&STARTS[0]), browser.open(&STARTS[0])];
        let mut trial = Trial { browser, tabs, ledger: Ledger::default() };
        for (tab, step) in steps {
            trial.take(tab, step);
            trial.check();
        }
    }
}
