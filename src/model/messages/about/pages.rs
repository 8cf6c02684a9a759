//! The same for the pages that search engines list, which only the server needs.

use unshuffle_engine::GameKind;
use unshuffle_words::t;

use super::game_help;
use crate::model::games::GamePage;
use crate::model::page::{Page, SitePage};
use crate::model::practice::PracticePage;

pub struct About {
    /// In place of the page's own.
    pub title: Option<&'static str>,
    pub description: String,
    /// It stands at the foot of the page.
    pub help: Option<&'static str>,
}

pub fn of_the_site() -> &'static str {
    t!(
        "Eight free puzzle games, from the 15 puzzle to Mahjong Solitaire. Every board can be solved, with no ads and no account."
    )
}

impl About {
    pub fn of(page: &Page) -> Self {
        let plain =
            |description: &str| Self { title: None, description: description.into(), help: None };
        match *page {
            Page::Game(ref game) => plain(game_description(game.page)),
            Page::Site(SitePage::LevelMap(game), _) => Self {
                title: None,
                description: t!(
                    "200 free levels of {game}, from a first lesson to a test for experts. Every one can be won.",
                    game = GamePage::Game(game).title()
                ),
                help: Some(game_help(game)),
            },
            Page::Site(SitePage::Layouts(game), _) => Self::of_words(layouts(game)),
            Page::Site(SitePage::Days(_), _) => plain(t!(
                "A new daily puzzle for each of eight games, the same for everyone. Keep your streak going."
            )),
            Page::Site(SitePage::Rooms, _) | Page::Practice(PracticePage::Room(_)) => plain(t!(
                "Race your friends or your class on the same puzzles, and compare the dailies. It takes only a link."
            )),
            Page::Practice(PracticePage::Course(game, None)) => Self::of_words(course(game)),
            Page::Practice(PracticePage::Solver(game, _)) => Self::of_words(solver(game)),
            Page::Practice(PracticePage::Speed) => {
                plain(t!("A 15 puzzle timer for speed-solvers, with averages, drills and replays."))
            }
            Page::Studio(_) => plain(t!(
                "A puzzle generator and level editor: make boards of exact difficulty, print them, or export them for your game."
            )),
            _ => plain(of_the_site()),
        }
    }

    fn of_words([title, description, help]: [&'static str; 3]) -> Self {
        Self { title: Some(title), description: description.into(), help: Some(help) }
    }
}

fn game_description(page: GamePage) -> &'static str {
    let GamePage::Game(game) = page else {
        return t!(
            "Play the classic 15 puzzle online for free. Every shuffle can be solved, and a hint shows you how."
        );
    };
    match game {
        GameKind::Tiles => t!(
            "Free sliding tile puzzles from 3×3 to 10×10, with numbers, pictures or your own photo."
        ),
        GameKind::Gridlock => t!(
            "Slide cars and trucks to get the red car out of the traffic jam. A free parking puzzle with 200 levels."
        ),
        GameKind::Klotski => t!(
            "Play Klotski, or Huarong Dao, online for free: 200 sliding block levels and 32 traditional layouts."
        ),
        GameKind::Clear => t!(
            "Tap the arrows in the right order to clear the board. A free logic puzzle with 200 levels and hidden pictures."
        ),
        GameKind::Clear3d => {
            t!("Turn a block of cubes and tap them all away. A free 3D puzzle with 200 levels.")
        }
        GameKind::ClearSnakes => t!(
            "Untangle a maze of winding arrows, one snake at a time. A free puzzle with 200 levels."
        ),
        GameKind::Mahjong => {
            t!("Play Mahjong Solitaire online for free, on 76 layouts. Every deal can be won.")
        }
        GameKind::Connect => t!(
            "Link pairs of matching tiles by a path with two turns at most. A free connect game with 200 levels."
        ),
    }
}

fn layouts(game: GameKind) -> [&'static str; 3] {
    match game {
        GameKind::Mahjong => [
            t!("Mahjong Solitaire layouts"),
            t!(
                "76 free Mahjong Solitaire layouts, from the Turtle to small ones for a phone. Every deal can be won."
            ),
            t!(
                "A flat, wide layout is easier than a tall one, since more of its tiles are free at once. Begin with a small one, \
            and move on to the Turtle, which has the full set of 144 tiles."
            ),
        ],
        _ => [
            t!("Klotski layouts: traditional Huarong Dao"),
            t!(
                "32 traditional layouts of Huarong Dao by name, each with its fewest moves and a solution."
            ),
            t!(
                "The more wide blocks a layout has, the harder it usually is, since each must get past the red one. The best-known \
            layout, Sword and Steed, takes 81 moves."
            ),
        ],
    }
}

fn course(game: GameKind) -> [&'static str; 3] {
    match game {
        GameKind::Tiles => [
            t!("How to solve a 15 puzzle"),
            t!(
                "Learn to solve any sliding puzzle step by step, in eight short lessons that you play."
            ),
            t!(
                "The method has three parts: the top row, the second row, and then the last two rows column by column. It needs \
            no sequences learnt by heart, and it works on a board of any size."
            ),
        ],
        GameKind::Gridlock => [
            t!("How to solve car parking puzzles"),
            t!(
                "Learn a strategy for any unblock-the-car puzzle, in five short lessons that you play."
            ),
            t!(
                "Do not try moves at random. Name the next vehicle that must leave the lane and the place where it must go, and \
            then make only the moves that clear its way."
            ),
        ],
        GameKind::Klotski => [
            t!("How to solve Klotski"),
            t!(
                "Learn the strategy of Klotski and Huarong Dao, in five short lessons that you play."
            ),
            t!(
                "A long solution is a few stages, and each brings one large block to one place. Think of moving the two gaps \
            instead of the blocks, and the next stage is much easier to see."
            ),
        ],
        _ => [
            t!("How to win Mahjong Solitaire"),
            t!(
                "Learn the rules and the strategy of Mahjong Solitaire, in four short lessons that you play."
            ),
            t!(
                "Most games are lost by pairing the wrong two of four equal tiles. Take the pairs that cannot hurt first, and \
            put off every choice until you can see where the other two lie."
            ),
        ],
    }
}

fn solver(game: GameKind) -> [&'static str; 3] {
    match game {
        GameKind::Tiles => [
            t!("15 puzzle solver, for any sliding puzzle"),
            t!(
                "Enter your 8 puzzle, 15 puzzle or larger sliding puzzle, and follow its solution move by move."
            ),
            t!(
                "Half of all arrangements of a sliding puzzle cannot be solved. If yours has fallen apart and was put back \
            wrongly, the solver names two tiles to swap."
            ),
        ],
        GameKind::Gridlock => [
            t!("Car parking puzzle solver"),
            t!(
                "Draw your traffic jam, and get the shortest way to unblock the red car, move by move."
            ),
            t!(
                "Draw the red car in the row of the exit, and then each other vehicle by dragging across its cells. A slide of \
            any length counts as one move."
            ),
        ],
        _ => [
            t!("Klotski solver, for any sliding block puzzle"),
            t!("Draw your Klotski or Huarong Dao, and follow its shortest solution move by move."),
            t!(
                "You can begin from any position, so there is no need to set the blocks up again. Draw each block as it lies now, \
            and mark where the red one must end."
            ),
        ],
    }
}
