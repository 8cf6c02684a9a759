//! Two tabs do random things, and hear of each other only now and then, as two devices do. A plain
//! ledger of what was played is held against what their merged records give.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use unshuffle_engine::pairs::redeal;

use super::*;
use crate::model::help::HelpKind;
use crate::model::mode::Level;
use crate::model::record::tests::config;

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
    /// It gets the other's record.
    Hear,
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
        5 => Just(Step::Hear),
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
    /// Games that nobody has played on from.
    games: BTreeSet<Game>,
    /// But for bumps.
    help: BTreeSet<Given>,
    stars: usize,
    is_level_solved: bool,
}

struct Trial {
    browsers: [Browser; 2],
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
        HelpKind::Hint => Action::Hint((*way_to_win(attempt).first()?).into()),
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
        let (browser, tab) = (&self.browsers[which], &mut self.tabs[which]);
        let (puzzle, _) = game_of(tab.attempt());
        match step {
            Step::Open(puzzle, 0) => *tab = browser.open(&STARTS[puzzle]),
            Step::Open(puzzle, taps) => {
                *tab = browser.arrive(tapped(&STARTS[puzzle], taps), Arrival::Played);
            }
            Step::Reload => *tab = browser.open(&STARTS[puzzle]),
            Step::Play(moves) => {
                presses(tab.attempt(), moves).into_iter().for_each(|it| self.act(which, it))
            }
            Step::Undo => self.act(which, Action::Press(Input::Undo)),
            Step::Restart => browser.restart(tab),
            Step::New(puzzle) => browser.start(tab, &STARTS[puzzle]),
            Step::LastGame if tab.offer().is_some() => browser.take_offer(tab),
            Step::LastGame => {}
            Step::EarlierGame(place) => {
                if let Some(game) = tab.earlier_games(&browser.record()).into_iter().nth(place) {
                    tab.resume(&mut browser.0.borrow_mut(), game, now());
                }
            }
            Step::Help(kind) => self.help(which, kind),
            Step::Idle => {
                let opened =
                    || STARTS.each_ref().map(|it| game_of(browser.clone().open(it).attempt()));
                let before = opened();
                tab.pass_time(1_000);
                tab.write_time(&mut browser.0.borrow_mut());
                assert_eq!(opened(), before, "an idle tab changed what an address opens");
            }
            Step::CatchUp => _ = tab.catch_up(&browser.record(), now()),
            Step::Hear => {
                _ = browser.0.borrow_mut().record.merge(&self.browsers[1 - which].record())
            }
        }
    }

    fn act(&mut self, which: usize, action: Action) {
        let tab = &mut self.tabs[which];
        let before = game_of(tab.attempt());
        self.browsers[which].act(tab, action);
        let attempt = tab.attempt();
        let after = game_of(attempt);
        if after != before {
            self.ledger.games.remove(&before);
            self.ledger.stars =
                self.ledger.stars.max(attempt.daily_result().map_or(0, |it| it.stars()));
            self.ledger.is_level_solved |= after.0 == 1 && attempt.play.is_won();
            self.ledger.games.insert(after);
        }
    }

    fn help(&mut self, which: usize, kind: HelpKind) {
        let attempt = self.tabs[which].attempt();
        let Some(action) = help_action(attempt, kind) else { return };
        let occasion = match kind {
            HelpKind::Shuffle => self.ledger.help.len().to_string(),
            _ => attempt.play.board().to_string(),
        };
        if kind != HelpKind::Bump {
            self.ledger.help.insert((game_of(attempt).0, kind, occasion));
        }
        self.act(which, action);
    }

    fn check(&self) {
        let mut record = self.browsers[0].record();
        record.merge(&self.browsers[1].record());
        let found = GameTab::new(STARTS[0].clone()).earlier_games(&record);
        let found: BTreeSet<_> = found.iter().map(|game| game_of(&game.attempt)).collect();
        assert!(found.is_superset(&self.ledger.games), "a saved game is lost");

        let browser = Browser::with(record.clone());
        for (puzzle, start) in STARTS.iter().enumerate() {
            let help = browser.open(start).attempt().help.count();
            for kind in HelpKind::ALL {
                assert_eq!(help.of(kind), count(&self.ledger.help, puzzle, kind), "{kind:?}");
            }
        }
        if let Some((_, offered)) = record.latest_under_way() {
            let (puzzle, steps) = game_of(&offered);
            let opened = browser.open(&STARTS[puzzle]).attempt().play.packed_steps();
            assert_eq!(opened, steps, "the front door offers a game that does not open");
        }
        assert_eq!(browser.result().map_or(0, |it| it.stars()), self.ledger.stars);
        assert_eq!(record.is_solved("abc", 1), self.ledger.is_level_solved);
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn no_game_result_or_help_is_lost(steps in vec((0..2_usize, step()), 1..50)) {
        let browsers = [Browser::default(), Browser::default()];
        let tabs = browsers.each_ref().map(|browser| browser.open(&STARTS[0]));
        let mut trial = Trial { browsers, tabs, ledger: Ledger::default() };
        for (tab, step) in steps {
            trial.take(tab, step);
            trial.check();
        }
    }
}
