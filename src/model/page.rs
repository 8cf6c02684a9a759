//! Each page as plain data. The server works it out from the address and hands it to the browser,
//! so that both render the same.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{GameKind, Play, Puzzle, Verdict};
use unshuffle_words::t;

use super::attempt::{Attempt, Bump, Setup};
use super::day::Day;
use super::dials::Dials;
use super::error::ApiError;
use super::games::GamePage;
use super::help::Help;
use super::levels::SharedPack;
use super::messages::{Status, names, reasons};
use super::mode::Mode;
use super::practice::PracticePage;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Page {
    Game(Box<InitialGame>),
    /// With the server's date, in whose place the browser puts its own.
    Site(SitePage, Day),
    /// With the query of its address.
    Studio(String),
    Practice(PracticePage),
    Problem {
        title: String,
        detail: String,
    },
}

/// The pages for players that have no game on them. A game does not wait for their wasm.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum SitePage {
    Games,
    LevelMap(GameKind),
    PackMap(SharedPack),
    Layouts(GameKind),
    /// The dailies of a date, or of today.
    Days(Option<Day>),
    Stats,
    Album,
    Rooms,
}

/// The wasm modules that show pages.
#[derive(Clone, Copy, PartialEq)]
pub enum Module {
    Game,
    Site,
    Studio,
    Practice,
}

impl Module {
    /// What the names of its files begin with.
    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "page",
            Self::Site => "site",
            Self::Studio => "studio",
            Self::Practice => "practice",
        }
    }
}

/// What a game page shows beside its board, one at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sheet {
    Menu,
    Proof,
    Steps,
    Link,
    /// The ways to pass a win on.
    Win,
}

/// All that the first render of a game page shows.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct InitialGame {
    pub page: GamePage,
    pub mode: Mode,
    pub daily: Option<Day>,
    pub dials: Dials,
    pub seed: Option<String>,
    pub grade: Option<u32>,
    pub name: Option<String>,
    pub code: String,
    /// As `Play::packed_steps` writes them.
    pub steps: String,
    /// Those two opened, so that whoever worked the page out need not replay them again.
    #[serde(skip)]
    pub play: Option<Play>,
    pub selection: Option<usize>,
    /// The help that this very page gives.
    pub help: Help,
    /// Of this attempt so far.
    pub bumps: u32,
    /// Whether the address brought someone else's moves.
    pub is_borrowed: bool,
    pub status: Status,
    pub bump: Option<Bump>,
    pub server_verdict: Option<Verdict>,
    pub sheet: Option<Sheet>,
    pub link: Option<String>,
    pub arrival: Arrival,
}

/// How much the address said, which decides whether a saved game may take over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    /// Only the game.
    Bare,
    /// A puzzle, and nothing done in it.
    Puzzle,
    /// Steps or a command.
    Played,
    /// A request for a fresh start: a deal, Restart or Reset.
    Fresh,
}

impl InitialGame {
    pub fn attempt(&mut self) -> Attempt {
        let play = self.play.take().unwrap_or_else(|| {
            let play = Puzzle::from_code(&self.code).and_then(|it| Play::restore(it, &self.steps));
            play.expect("the server opened this game")
        });
        let setup = Setup {
            page: self.page,
            mode: self.mode.clone(),
            daily: self.daily,
            dials: self.dials.clone(),
            seed: self.seed.clone(),
            photo: None,
            grade: self.grade,
            name: self.name.clone(),
        };
        Attempt {
            selection: self.selection,
            bumps: self.bumps,
            help: self.help.clone(),
            help_just_given: self.help.clone(),
            is_borrowed: self.is_borrowed,
            ..Attempt::new(0, setup, play)
        }
    }
}

impl From<ApiError> for Page {
    fn from(error: ApiError) -> Self {
        let title = names::problem_title(error.status).into();
        Self::Problem { title, detail: reasons::reason("", &error.reason) }
    }
}

impl Page {
    #[cfg(feature = "ssr")]
    pub fn module(&self) -> Module {
        match self {
            Self::Game(_) | Self::Problem { .. } => Module::Game,
            Self::Studio(_) => Module::Studio,
            Self::Practice(_) => Module::Practice,
            Self::Site(..) => Module::Site,
        }
    }

    /// From its JSON, with no code for the other kinds.
    #[cfg(feature = "hydrate")]
    pub fn read_game_or_problem(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        enum Known {
            Game(Box<InitialGame>),
            Problem { title: String, detail: String },
        }
        Some(match super::json::read(text).ok()? {
            Known::Game(game) => Self::Game(game),
            Known::Problem { title, detail } => Self::Problem { title, detail },
        })
    }

    /// What it shows of the player's record, and so loads before it comes alive.
    #[cfg(feature = "hydrate")]
    pub fn parts_of_the_record(&self) -> Vec<super::record::Part> {
        use super::record::{Part, Topic};
        let mut parts = vec![Part::Choices(Topic::Setting), Part::Dailies, Part::PackLevels];
        let of_game = |game| [Part::Log(game), Part::Puzzles(game)];
        match self {
            // It leads on to whichever game was played last.
            Self::Game(game) if game.page == GamePage::Classic => {
                parts.extend(GameKind::ALL.iter().copied().flat_map(of_game));
                parts.push(Part::Choices(Topic::Lesson));
            }
            Self::Game(game) => {
                parts.extend(of_game(game.page.game().kind));
                parts.push(Part::Choices(Topic::Lesson));
            }
            Self::Site(SitePage::Games, _) => {
                parts.extend(GameKind::ALL.iter().copied().flat_map(of_game));
            }
            Self::Site(SitePage::Stats | SitePage::Album | SitePage::PackMap(_), _) => {
                parts.extend(GameKind::ALL.iter().copied().map(Part::Log).chain([Part::Sprints]));
            }
            Self::Site(SitePage::LevelMap(game), _) => parts.push(Part::Log(*game)),
            Self::Site(SitePage::Layouts(game), _) => {
                parts.extend(of_game(*game).into_iter().chain([Part::Choices(Topic::Layout)]));
            }
            Self::Practice(PracticePage::Sprint(_)) => parts.push(Part::Sprints),
            Self::Practice(PracticePage::Speed) => parts.push(Part::Solves),
            Self::Practice(PracticePage::Course(..)) => parts.push(Part::Choices(Topic::Lesson)),
            Self::Studio(_) => parts.push(Part::Choices(Topic::Set)),
            Self::Site(SitePage::Days(_) | SitePage::Rooms, _)
            | Self::Practice(_)
            | Self::Problem { .. } => {}
        }
        parts
    }

    /// Such a page uses no cookie and no storage.
    pub fn is_embedded(&self) -> bool {
        matches!(self, Self::Practice(PracticePage::Embed(..)))
    }

    pub fn title(&self) -> String {
        match self {
            Self::Game(game) => names::game_title(game.page, &game.mode),
            Self::Site(page, _) => names::site_title(page),
            Self::Studio(_) => names::tab_title(t!("Studio")),
            Self::Practice(page) => names::practice_title(page),
            Self::Problem { title, .. } => names::tab_title(title),
        }
    }
}
