//! The layouts that a player picks by name: Mahjong's, and the traditional ones of Klotski.

use serde::{Deserialize, Serialize};
use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{Board, Dial, GameKind};

use super::hash::hash;
use super::messages::words::english_label;

/// The games that have a gallery.
pub const GAMES: [GameKind; 2] = [GameKind::Mahjong, GameKind::Klotski];
/// Among the site's files: a [`Traditional`] on each line.
pub const TRADITIONAL_FILE: &str = "klotski-layouts.txt";
/// The value of the dial that builds a layout from the seed.
pub const RANDOM: &str = "random";
/// A longer name in an address is cut.
const LONGEST_NAME: usize = 100;

pub fn gallery_path(game: GameKind) -> String {
    format!("/layouts/{game}")
}

/// What a layout is called in saves and links, given the text of its dial and any name that came with that.
pub fn name(dial: &str, given: Option<&str>) -> Option<String> {
    if dial == RANDOM || Dial::Layout.choices().contains(&dial) {
        return Some(english_label(dial));
    }
    given_name(given.filter(|_| !dial.is_empty()))
}

/// A name that came with an address.
pub fn given_name(given: Option<&str>) -> Option<String> {
    Some(given.filter(|name| !name.is_empty())?.chars().take(LONGEST_NAME).collect())
}

/// What the log of games knows a Mahjong layout by, given its text. Stability: the log holds this.
pub fn id(dial: &str) -> String {
    match Dial::Layout.choices().contains(&dial) {
        true => dial.into(),
        false => format!("{:016x}", hash(dial)),
    }
}

/// The same for a board at its start, in the games that have a gallery.
pub fn id_of(start: &Board) -> Option<String> {
    match start {
        Board::Mahjong(board) => Some(id(&Layout::of(board)?.to_string())),
        Board::Blocks(board) if GAMES.contains(&start.game()) => {
            let numbers = board
                .pieces()
                .iter()
                .flat_map(|it| [it.at.row, it.at.column, it.size[0], it.size[1]]);
            Some(id(&numbers.map(|number| char::from(b'0' + number)).collect::<String>()))
        }
        Board::Tiles(_) | Board::Blocks(_) | Board::Clear(_) | Board::Connect(_) => None,
    }
}

/// A Mahjong layout from a file of the player's. Stability: the database holds this, as format 1.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OwnLayout {
    pub name: String,
    /// As a recipe writes it.
    pub layout: String,
    /// Of one deal on it.
    pub grade: Option<u32>,
}

/// A layout of Huarong Dao, the Chinese game that Klotski is. Stability: addresses hold its `id`.
pub struct Traditional<'a> {
    pub id: &'a str,
    pub chinese: &'a str,
    pub name: &'a str,
    pub code: &'a str,
}

pub fn traditional(file: &str) -> impl Iterator<Item = Traditional<'_>> {
    file.lines().filter_map(|line| {
        let mut parts = line.split('\t');
        let mut next = || parts.next();
        Some(Traditional { id: next()?, chinese: next()?, name: next()?, code: next()? })
    })
}

#[test]
fn each_traditional_layout_is_its_own_and_a_search_confirms_its_par() {
    use unshuffle_engine::{Puzzle, Solver};
    let file = std::fs::read_to_string(format!("public/{TRADITIONAL_FILE}")).unwrap();
    let mut seen = std::collections::HashSet::new();
    for Traditional { id, chinese, name, code } in traditional(&file) {
        let puzzle = Puzzle::from_code(code).unwrap();
        assert_eq!(puzzle.report().par, Solver::default().solve(puzzle.board()).report.par, "{id}");
        let logged_as = id_of(puzzle.board()).unwrap();
        let parts = [id, chinese, name, &logged_as];
        assert!(parts.into_iter().all(|part| seen.insert(part.to_owned())), "{id}");
    }
    assert_eq!(seen.len(), 4 * file.lines().count());
}
