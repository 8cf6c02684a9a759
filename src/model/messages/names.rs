//! What pages, modes and saved games are called.

use unshuffle_engine::connect::Slide;
use unshuffle_engine::{Board, Dial, GameKind, Play};
use unshuffle_words::t;

use super::about;
use super::words::{label_of, named, piece_count, with_commas};
use crate::model::attempt::{Attempt, Setup};
use crate::model::games::{Game, GamePage};
use crate::model::levels::{self, CHAPTER_LENGTH, Series};
use crate::model::mode::{Challenge, Level, Mode};
use crate::model::page::SitePage;
use crate::model::practice::PracticePage;

pub fn tab_title(name: &str) -> String {
    format!("{name} · Unshuffle")
}

pub fn game_title(page: GamePage, mode: &Mode) -> String {
    match mode_heading(mode) {
        Some(heading) => tab_title(&format!("{} · {heading}", page.title())),
        None => tab_title(about::game_title(page)),
    }
}

pub fn site_title(page: &SitePage) -> String {
    tab_title(&match *page {
        SitePage::Games => t!("Eight free puzzle games").into(),
        SitePage::LevelMap(game) => t!("{game} levels", game = Game::of(game).title),
        SitePage::PackMap(ref pack) => pack.name.clone(),
        SitePage::Layouts(game) => layouts_title(game),
        SitePage::Days(_) => t!("Daily puzzles").into(),
        SitePage::Album => t!("Your album").into(),
        SitePage::Rooms => t!("Play together").into(),
        SitePage::Stats => t!("Your record").into(),
    })
}

pub fn practice_title(page: &PracticePage) -> String {
    tab_title(&match *page {
        PracticePage::Solver(game, _) => solver_title(game),
        PracticePage::Course(game, _) => course_title(game),
        PracticePage::Sprint(game) => t!("{game} sprint", game = Game::of(game).title),
        PracticePage::Room(_) => t!("Join me in a puzzle room").into(),
        PracticePage::Embed(..) => t!("A puzzle").into(),
        PracticePage::Speed => t!("Speed-solving").into(),
        PracticePage::Replay(_) => t!("A timed solve").into(),
    })
}

pub fn layouts_title(game: GameKind) -> String {
    t!("{game} layouts", game = Game::of(game).title)
}

pub fn solver_title(game: GameKind) -> String {
    t!("{game} solver", game = Game::of(game).title)
}

pub fn course_title(game: GameKind) -> String {
    match game {
        GameKind::Tiles => t!("Learn the 15 puzzle").into(),
        _ => t!("Learn {game}", game = Game::of(game).title),
    }
}

/// The name of a map's chapter, from 0, and what stands under it.
pub fn chapter(series: &Series, index: usize) -> (String, String) {
    let first = index * CHAPTER_LENGTH + 1;
    match (series, series.count().min(first + CHAPTER_LENGTH - 1)) {
        (&Series::BuiltIn(game), last) => {
            let grades = match [first, last].map(|level| levels::grade(game, level)) {
                [from, to] if from == to => t!("Grade {from}", from),
                [from, to] => t!("Grades {from} to {to}", from, to),
            };
            (scene(levels::scene(index)).into(), grades)
        }
        (Series::Pack(_), last) if last == first => {
            (t!("Part {number}", number = index + 1), t!("Level {level}", level = last))
        }
        (Series::Pack(_), last) => {
            (t!("Part {number}", number = index + 1), t!("Levels {first} to {last}", first, last))
        }
    }
}

/// What one of [`levels::SCENES`] is called.
pub fn scene(id: &str) -> &'static str {
    let names = [
        t!("a chapter" => "Workshop"),
        t!("a chapter" => "Meadow"),
        t!("a chapter" => "Seaside"),
        t!("a chapter" => "Forest"),
        t!("a chapter" => "Desert"),
        t!("a chapter" => "Blossom"),
        t!("a chapter" => "Lagoon"),
        t!("a chapter" => "Glacier"),
        t!("a chapter" => "Volcano"),
        t!("a chapter" => "Cosmos"),
    ];
    levels::SCENES.iter().position(|&it| it == id).map_or("", |index| names[index])
}

/// By HTTP status.
pub fn problem_title(status: u16) -> &'static str {
    match status {
        404 => t!("Nothing here"),
        429 => t!("Not so fast"),
        400..500 => t!("This puzzle cannot be opened"),
        _ => t!("That did not work"),
    }
}

/// Short enough to stand under a game's name.
pub fn mode_label(setup: &Setup) -> Option<String> {
    Some(match &setup.mode {
        Mode::Free if setup.page == GamePage::Classic => return None,
        Mode::Free => match (&setup.name, setup.grade) {
            (Some(name), Some(grade)) => {
                format!("{} · {}", named(name), t!("Grade {grade}", grade))
            }
            (Some(name), None) => named(name),
            (None, grade) => t!("Grade {grade}", grade = grade?),
        },
        Mode::Campaign(level) => t!("Level {level}", level),
        Mode::Level(Level { number, count, .. }) => {
            t!("Level {level} of {last}", level = number, last = count)
        }
        Mode::Daily(day) => t!("Daily, {date}", date = day.short_words()),
        Mode::Challenge(_) => t!("Challenge").into(),
    })
}

pub fn mode_heading(mode: &Mode) -> Option<String> {
    Some(match mode {
        Mode::Free => return None,
        Mode::Level(Level { name, number, count, .. }) => {
            t!("{pack}: level {level} of {last}", pack = name, level = number, last = count)
        }
        Mode::Campaign(level) => t!("Level {level}", level),
        Mode::Daily(day) => t!("Daily for {date}", date = day.words()),
        Mode::Challenge(Challenge { name: Some(name), .. }) => t!("A challenge from {name}", name),
        Mode::Challenge(_) => t!("A challenge").into(),
    })
}

/// What tells an earlier game from the others of its page.
pub fn saved_game(attempt: &Attempt) -> String {
    if let Some(heading) = mode_heading(&attempt.setup.mode) {
        return heading;
    }
    let puzzle = attempt.play.puzzle();
    let (width, height) = puzzle.board().size();
    let layout = attempt.setup.dials.get(Dial::Layout);
    let shape = match puzzle.board() {
        _ if let Some(name) = &attempt.setup.name => named(name),
        Board::Mahjong(_) if Dial::Layout.choices().contains(&layout) => label_of(layout),
        Board::Mahjong(_) if layout.is_empty() => attempt.setup.page.title().into(),
        Board::Mahjong(_) => t!("Your own layout").into(),
        Board::Clear(board) if board.depth() > 1 => format!("{width}×{height}×{}", board.depth()),
        Board::Tiles(_) | Board::Blocks(_) | Board::Clear(_) | Board::Connect(_) => {
            format!("{} {width}×{height}", attempt.setup.page.title())
        }
    };
    let is_paired = puzzle.board().pairs_on_offer().is_some();
    let measure = match (puzzle.board().moves_left(), puzzle.report().par) {
        (Some(pairs), _) if is_paired => t!("{count} pair" | "{count} pairs", pairs),
        (Some(pieces), _) => piece_count(pieces),
        (None, Some(par)) => t!("par {par}", par),
        (None, None) => t!("shuffled").into(),
    };
    with_commas([Some(shape), Some(measure), puzzle.picture().map(|it| label_of(it.name()))])
}

/// How far a game has come.
pub fn progress(play: &Play) -> String {
    match (play.is_won(), play.count()) {
        (true, _) => t!("Solved in {count} move" | "Solved in {count} moves", play.count()),
        (false, 0) => t!("At the start").into(),
        (false, _) => t!("After {count} move" | "After {count} moves", play.count()),
    }
}

/// For those who cannot see a Connect board's chevrons.
pub fn sliding_rule(slide: Slide) -> Option<&'static str> {
    Some(match slide {
        Slide::None => return None,
        Slide::Up => t!("After each pair, the tiles slide up."),
        Slide::Down => t!("After each pair, the tiles slide down."),
        Slide::Left => t!("After each pair, the tiles slide left."),
        Slide::Right => t!("After each pair, the tiles slide right."),
        Slide::InHorizontal => {
            t!("After each pair, the tiles slide toward the middle of their row.")
        }
        Slide::OutHorizontal => {
            t!("After each pair, the tiles slide toward the ends of their row.")
        }
        Slide::InVertical => {
            t!("After each pair, the tiles slide toward the middle of their column.")
        }
        Slide::OutVertical => {
            t!("After each pair, the tiles slide toward the ends of their column.")
        }
    })
}
