//! One descriptor per game: all that the app knows of it beyond the engine's rules and dials.

mod clear;
mod clear_3d;
mod clear_snakes;
mod connect;
mod game_page;
mod gridlock;
mod klotski;
mod mahjong;
mod tiles;

use std::sync::LazyLock;

pub use game_page::GamePage;
use unshuffle_engine::{Dial, GameKind, Puzzle};
use unshuffle_words::{Phrase, phrase, t};

use super::levels::Lesson;

const PAR_EARNS_STARS: Phrase = phrase!("Fewer moves earn more stars. Try to match par.");
const WALLS_STAY: Phrase = phrase!("Grey walls never move. Work round them.");
const PLATES_COUNT: Phrase =
    phrase!("To win, cover every plate too. Gold is bare, and a tick is covered.");
const BLOCKS_KEY: Phrase =
    phrase!("A letter for each block, A or X for the hero, # for a wall, and a dot for a gap.");
const WALLS_STOP: Phrase = phrase!("Nothing passes a grey wall, but no arrow needs to.");
const NEVER_STUCK: Phrase = phrase!("Clear them all. No order of taps can get you stuck.");
const NOT_EVERY_LINE: Phrase = phrase!("Every deal can be won, but not every line of play.");

pub struct Game {
    pub kind: GameKind,
    pub title: Phrase,
    /// How to play. The first line also introduces the game in lists and link previews.
    pub rules: [Phrase; 3],
    /// What the status line says on a fresh board.
    pub greeting: Phrase,
    pub lessons: &'static [Lesson],
    pub controls: Controls,
    /// A board to show in its solver's field for a typed one, and its key; none if it has no solver's page.
    pub typing_example: Option<(&'static str, Phrase)>,
    /// The tools that the Studio edits its flat boards with.
    pub editor: Option<Editor>,
    /// The code that its page opens on, so that showing a page runs no generator.
    starter: &'static str,
    /// Well-known boards, as names and codes.
    pub named_boards: &'static [(&'static str, &'static str)],
    /// Each dial's values from Monday to Sunday, or its one value for the whole week.
    /// Stability: released dailies follow from these.
    pub dailies: &'static [(Dial, &'static str)],
}

/// How a game's pieces are moved.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Controls {
    /// A press slides a tile, and the arrow buttons move the blank.
    Tiles,
    /// A press selects a block, and the arrow buttons move it.
    Blocks,
    /// A press sends a piece away.
    Arrows,
    /// The same, on a board that can be turned.
    Cubes,
    /// Two presses take a pair.
    Pairs,
}

/// The tools that boards are built with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Editor {
    Tiles,
    Cars,
    Blocks,
    Arrows,
}

impl Game {
    pub fn of(kind: GameKind) -> &'static Self {
        match kind {
            GameKind::Tiles => &tiles::GAME,
            GameKind::Gridlock => &gridlock::GAME,
            GameKind::Klotski => &klotski::GAME,
            GameKind::Clear => &clear::GAME,
            GameKind::Clear3d => &clear_3d::GAME,
            GameKind::ClearSnakes => &clear_snakes::GAME,
            GameKind::Mahjong => &mahjong::GAME,
            GameKind::Connect => &connect::GAME,
        }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        GameKind::ALL.iter().copied().map(Self::of)
    }

    pub fn solver_path(&self) -> Option<String> {
        self.typing_example.map(|_| format!("/solve/{}", self.kind))
    }

    pub fn has_dial(&self, dial: Dial) -> bool {
        self.kind.dials().iter().any(|range| range.dial == dial)
    }
}

/// A board that ships with the site. A game's starter has the game's name.
pub fn named_board(name: &str) -> Option<Puzzle> {
    static BOARDS: LazyLock<Vec<(&str, Puzzle)>> = LazyLock::new(|| {
        let starters = Game::all().map(|game| (game.kind.name(), game.starter));
        let others = Game::all().flat_map(|game| game.named_boards).copied();
        let open = |code: &str| Puzzle::from_code(code.trim()).expect("shipped boards verify");
        starters.chain(others).map(|(name, code)| (name, open(code))).collect()
    });
    BOARDS.iter().find(|(known, _)| *known == name).map(|(_, puzzle)| puzzle.clone())
}

impl Controls {
    /// Whether the arrow keys move a piece, and do not choose one.
    pub fn moves_by_arrows(self) -> bool {
        match self {
            Self::Tiles | Self::Blocks => true,
            Self::Arrows | Self::Cubes | Self::Pairs => false,
        }
    }

    /// The name of the buttons that a player may add to the usual ones.
    pub fn extra_buttons(self) -> Option<&'static str> {
        match self {
            Self::Tiles => Some(t!("Arrow buttons")),
            Self::Blocks => None,
            Self::Arrows | Self::Cubes | Self::Pairs => Some(t!("Zoom buttons")),
        }
    }

    /// Whether a press that fails may cost a life.
    pub fn has_lives(self) -> bool {
        match self {
            Self::Arrows | Self::Cubes => true,
            Self::Tiles | Self::Blocks | Self::Pairs => false,
        }
    }

    /// Whether a press may leave a piece selected.
    pub fn selects(self) -> bool {
        match self {
            Self::Blocks | Self::Pairs => true,
            Self::Tiles | Self::Arrows | Self::Cubes => false,
        }
    }

    pub fn keys(self) -> &'static str {
        match self {
            Self::Tiles => t!("Keys on the board: arrows move, H hints, U undoes."),
            Self::Blocks => {
                t!("Keys on the board: arrows move, H hints, Enter follows a hint, U undoes.")
            }
            Self::Cubes => {
                t!(
                    "Keys on the board: arrows turn the cubes, + and − zoom, H hints, U undoes. In Layers, arrows choose and Enter taps."
                )
            }
            Self::Arrows | Self::Pairs => {
                t!("Keys on the board: arrows choose, Enter taps, H hints, U undoes, + and − zoom.")
            }
        }
    }
}

#[test]
fn every_descriptor_and_its_boards_are_of_their_own_game() {
    for &kind in GameKind::ALL {
        let game = Game::of(kind);
        assert_eq!(game.kind, kind);
        for name in game.named_boards.iter().map(|(name, _)| *name).chain([kind.name()]) {
            assert_eq!(named_board(name).unwrap().game(), kind, "{name}");
        }
    }
}

#[test]
fn every_example_of_a_typed_board_can_be_solved() {
    for game in Game::all() {
        if let Some((example, _)) = game.typing_example {
            let board = unshuffle_engine::Board::parse(game.kind, example).unwrap();
            let solved = unshuffle_engine::Solver::default().solve(&board).puzzle();
            assert!(solved.is_some_and(|it| !it.solution().is_empty()), "{example}");
        }
    }
}
