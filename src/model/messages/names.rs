//! What pages, modes and saved games are called.

use unshuffle_engine::connect::Slide;
use unshuffle_engine::{Board, Dial, GameKind, Play};

use super::words::{capitalised, counted};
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
        None => tab_title(page.title()),
    }
}

pub fn site_title(page: &SitePage) -> String {
    match page {
        SitePage::Games => tab_title("All games"),
        SitePage::LevelMap(game) => tab_title(&format!("{} levels", Game::of(*game).title)),
        SitePage::PackMap(pack) => tab_title(&pack.name),
        SitePage::Layouts(game) => tab_title(&format!("{} layouts", Game::of(*game).title)),
        SitePage::Days(_) => tab_title("Daily puzzles"),
        SitePage::Album => tab_title("Your album"),
        SitePage::Rooms => tab_title("Play together"),
        SitePage::Stats => tab_title("Your record"),
    }
}

pub fn practice_title(page: &PracticePage) -> String {
    tab_title(&match *page {
        PracticePage::Solver(game, _) => solver_title(game),
        PracticePage::Course(game, _) => course_title(game),
        PracticePage::Sprint(game) => format!("{} sprint", Game::of(game).title),
        PracticePage::Room(_) => "Join me in a puzzle room".into(),
        PracticePage::Embed(..) => "A puzzle".into(),
        PracticePage::Speed => "Speed-solving".into(),
        PracticePage::Replay(_) => "A timed solve".into(),
    })
}

pub fn solver_title(game: GameKind) -> String {
    format!("{} solver", Game::of(game).title)
}

pub fn course_title(game: GameKind) -> String {
    match game {
        GameKind::Tiles => "Learn the 15 puzzle".into(),
        _ => format!("Learn {}", Game::of(game).title),
    }
}

/// The name of a map's chapter, from 0, and what stands under it.
pub fn chapter(series: &Series, index: usize) -> (String, String) {
    let first = index * CHAPTER_LENGTH + 1;
    match (series, series.count().min(first + CHAPTER_LENGTH - 1)) {
        (&Series::BuiltIn(game), last) => {
            let grades = match [first, last].map(|level| levels::grade(game, level)) {
                [from, to] if from == to => format!("Grade {from}"),
                [from, to] => format!("Grades {from} to {to}"),
            };
            (capitalised(levels::scene(index)), grades)
        }
        (Series::Pack(_), last) if last == first => {
            (format!("Part {}", index + 1), format!("Level {last}"))
        }
        (Series::Pack(_), last) => {
            (format!("Part {}", index + 1), format!("Levels {first} to {last}"))
        }
    }
}

/// By HTTP status.
pub fn problem_title(status: u16) -> &'static str {
    match status {
        404 => "Nothing here",
        429 => "Not so fast",
        400..500 => "This puzzle cannot be opened",
        _ => "That did not work",
    }
}

/// Short enough to stand under a game's name.
pub fn mode_label(setup: &Setup) -> Option<String> {
    Some(match &setup.mode {
        Mode::Free if setup.page == GamePage::Classic => return None,
        Mode::Free => match (&setup.name, setup.grade) {
            (Some(name), Some(grade)) => format!(" {name} · Grade {grade}"),
            (Some(name), None) => format!(" {name}"),
            (None, grade) => format!(" Grade {}", grade?),
        },
        Mode::Campaign(level) => format!(" Level {level}"),
        Mode::Level(Level { number, count, .. }) => format!(" Level {number} of {count}"),
        Mode::Daily(day) => format!(" Daily, {}", day.short_words()),
        Mode::Challenge(_) => " Challenge".into(),
    })
}

pub fn mode_heading(mode: &Mode) -> Option<String> {
    Some(match mode {
        Mode::Free => return None,
        Mode::Level(Level { name, number, count, .. }) => {
            format!("{name}: level {number} of {count}")
        }
        Mode::Campaign(level) => format!("Level {level}"),
        Mode::Daily(day) => format!("Daily for {}", day.words()),
        Mode::Challenge(Challenge { name: Some(name), .. }) => format!("A challenge from {name}"),
        Mode::Challenge(_) => "A challenge".into(),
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
        _ if let Some(name) = &attempt.setup.name => name.clone(),
        Board::Mahjong(_) if Dial::Layout.choices().contains(&layout) => capitalised(layout),
        Board::Mahjong(_) if layout.is_empty() => attempt.setup.page.title().into(),
        Board::Mahjong(_) => "Your own layout".into(),
        Board::Clear(board) if board.depth() > 1 => format!("{width}×{height}×{}", board.depth()),
        Board::Tiles(_) | Board::Blocks(_) | Board::Clear(_) | Board::Connect(_) => {
            format!("{} {width}×{height}", attempt.setup.page.title())
        }
    };
    let is_paired = puzzle.board().pairs_on_offer().is_some();
    let measure = match (puzzle.board().moves_left(), puzzle.report().par) {
        (Some(moves), _) => counted(moves, if is_paired { "pair" } else { "piece" }),
        (None, Some(par)) => format!("par {par}"),
        (None, None) => "shuffled".into(),
    };
    match puzzle.picture() {
        Some(picture) => format!("{shape}, {measure}, {}", picture.name()),
        None => format!("{shape}, {measure}"),
    }
}

/// How far a game has come.
pub fn progress(play: &Play) -> String {
    let moves = counted(play.count(), "move");
    match (play.is_won(), play.count()) {
        (true, _) => format!("Solved in {moves}"),
        (false, 0) => "At the start".into(),
        (false, _) => format!("After {moves}"),
    }
}

/// For those who cannot see a Connect board's chevrons.
pub fn sliding_rule(slide: Slide) -> Option<String> {
    let way = match slide {
        Slide::None => return None,
        Slide::Up | Slide::Down | Slide::Left | Slide::Right => slide.name(),
        Slide::InHorizontal => "toward the middle of their row",
        Slide::OutHorizontal => "toward the ends of their row",
        Slide::InVertical => "toward the middle of their column",
        Slide::OutVertical => "toward the ends of their column",
    };
    Some(format!("After each pair, the tiles slide {way}"))
}
