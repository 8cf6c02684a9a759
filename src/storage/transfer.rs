//! A file of all that a player has done, and merging one into what is here.
//!
//! Stability: format 1 has only `records`. Both formats must open in every later release.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use unshuffle_engine::{GameKind, check_format};

use super::saves::{self, Save};
use super::{NotStored, Storage, help, played, results, solves};
use crate::model::games::GamePage;
use crate::model::json;
use crate::model::messages::{SiteMessage, Status};
use crate::model::played::Played;
use crate::model::record::Record;
use crate::model::speed::Solve;

const FORMAT: u32 = 2;

/// What only the page has, since it could not be stored.
#[derive(Default)]
pub struct Unstored {
    pub records: Vec<Record>,
    pub played: Vec<(GameKind, Played)>,
}

#[derive(Serialize)]
struct Written {
    format: u32,
    records: Vec<Record>,
    played: Vec<(GameKind, Played)>,
    pack_levels: Vec<String>,
    help: Vec<(String, String)>,
    games: Vec<(GamePage, Save)>,
    solves: Vec<Solve>,
}

/// Each item is read by itself, so that a damaged one costs no other.
#[derive(Deserialize)]
struct Read<'a> {
    format: u32,
    #[serde(borrow)]
    records: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    played: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    pack_levels: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    help: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    games: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    solves: Vec<&'a RawValue>,
}

pub fn export(storage: &dyn Storage, unstored: Unstored) -> String {
    let mut file = Written {
        format: FORMAT,
        records: [results::records(storage), unstored.records].concat(),
        played: unstored.played,
        pack_levels: results::solved_pack_levels(storage),
        help: help::all(storage),
        games: Vec::new(),
        solves: solves::all(storage),
    };
    for &game in GameKind::ALL {
        file.played.extend(played::whole_log(storage, game).into_iter().map(|it| (game, it)));
    }
    for page in GamePage::all() {
        file.games.extend(saves::under_way(storage, page).into_iter().map(|save| (page, save)));
    }
    serde_json::to_string(&file).expect("results are plain data")
}

/// Merges a file into what is here, and says how that went.
pub fn import(storage: &dyn Storage, text: &str) -> Status {
    let file: Read = match json::read(text) {
        Ok(file) => file,
        Err(error) => return SiteMessage::NotResults(&error.to_string()).into(),
    };
    if let Err(reason) = check_format(file.format, 1).or(check_format(file.format, FORMAT)) {
        return SiteMessage::NotResults(&reason).into();
    }
    let mut lost = 0;
    // Help goes first, as it does when a game is stored.
    each(&file.help, &mut lost, |(id, text): (String, String)| {
        help::merge(storage, &id, &text).map(|()| true)
    });
    let dailies = each(&file.records, &mut lost, |it| results::keep(storage, it).map(|()| true));
    let wins = each(&file.played, &mut lost, |(game, it): (GameKind, Played)| {
        played::note(storage, game, &it).map(|()| it.win.is_some() && it.daily.is_none())
    });
    each(&file.pack_levels, &mut lost, |name: String| {
        results::keep_pack_level(storage, &name).map(|()| true)
    });
    let games = each(&file.games, &mut lost, |(page, save)| {
        saves::take_in(storage, page, save).map(|()| true)
    });
    let solves = each(&file.solves, &mut lost, |solve: Solve| {
        solves::note(storage, &solve).map(|()| solve.millis.is_some())
    });
    SiteMessage::Imported { results: dailies + wins + solves, games, lost }.into()
}

/// Keeps each item, and gives the number of those that `keep` says count.
fn each<T: DeserializeOwned>(
    items: &[&RawValue],
    lost: &mut usize,
    keep: impl Fn(T) -> Result<bool, NotStored>,
) -> usize {
    let mut count = 0;
    for item in items {
        match json::read(item.get()).ok().and_then(|item| keep(item).ok()) {
            Some(counts) => count += usize::from(counts),
            None => *lost += 1,
        }
    }
    count
}
