//! The pictures that levels hide, and those that a player has won.
//!
//! A line of a game's file has a level and the name of its picture. For arrows it ends in the least side
//! that shows that shape, which only `engine/examples/arrow_levels` reads.

use unshuffle_engine::tiles::Picture;
use unshuffle_engine::{Dial, GameKind};
use unshuffle_words::{Phrase, phrase};

use super::attempt::Attempt;
use super::played::Played;

/// A page of the album.
pub struct Section {
    pub title: Phrase,
    pub games: &'static [GameKind],
}

pub const SECTIONS: [Section; 3] = [
    Section {
        title: phrase!("a page of the album" => "Figures"),
        games: &[GameKind::Clear, GameKind::ClearSnakes],
    },
    Section { title: phrase!("a page of the album" => "Toys"), games: &[GameKind::Clear3d] },
    Section { title: phrase!("a page of the album" => "Postcards"), games: &[GameKind::Tiles] },
];

/// The levels of a game that hide a picture, each with its name.
pub fn of_levels(game: GameKind) -> impl Iterator<Item = (usize, &'static str)> {
    let file = match game {
        GameKind::Tiles => include_str!("tiles.txt"),
        GameKind::Clear => include_str!("clear.txt"),
        GameKind::Clear3d => include_str!("clear-3d.txt"),
        GameKind::ClearSnakes => include_str!("clear-snakes.txt"),
        GameKind::Gridlock | GameKind::Klotski | GameKind::Mahjong | GameKind::Connect => "",
    };
    file.lines().filter_map(|line| {
        let mut words = line.split(' ');
        Some((words.next()?.parse().ok()?, words.next()?))
    })
}

pub fn hidden_in(game: GameKind, level: usize) -> Option<&'static str> {
    of_levels(game).find(|&(its_level, _)| its_level == level).map(|(_, name)| name)
}

/// The picture that winning this attempt gives. A code does not name its shape, but the dials may.
pub fn prize(attempt: &Attempt) -> Option<&'static str> {
    match attempt.play.puzzle().picture() {
        Some(Picture::Photo) => None,
        Some(picture) => Some(picture.name()),
        None => {
            let shape = attempt.setup.dials.get(Dial::Shape);
            Dial::Shape.choices().iter().copied().find(|&name| name == shape)
        }
    }
}

/// Among the site's files.
pub fn file_name(game: GameKind, name: &str) -> String {
    format!("{}/{name}.svg", if game == GameKind::Tiles { "pictures" } else { "album" })
}

/// The pictures that the wins of a game's log have given. A level gives its own, whichever board it had then.
pub fn won<'a>(game: GameKind, log: &[&'a Played]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for played in log.iter().filter(|played| played.win.is_some()) {
        let of_the_level = played.level.and_then(|level| hidden_in(game, level));
        for name in of_the_level.into_iter().chain(played.picture.as_deref()) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names
}

impl Section {
    /// Each picture once, with the earliest level that hides it.
    pub fn pictures(&self) -> Vec<(&'static str, GameKind, usize)> {
        let of_game = |&game| of_levels(game).map(move |(level, name)| (name, game, level));
        let mut all: Vec<_> = self.games.iter().flat_map(of_game).collect();
        all.sort_unstable_by_key(|&(name, _, level)| (name, level));
        all.dedup_by_key(|&mut (name, ..)| name);
        all.sort_unstable_by_key(|&(name, _, level)| (level, name));
        all
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use unshuffle_engine::clear::Shape;

    use super::*;
    use crate::model::score::Score;

    #[test]
    fn every_picture_is_drawn_and_is_hidden_in_some_level() {
        let of_tiles: Vec<_> = Picture::ALL[1..].iter().map(|it| it.name()).collect();
        let all = [Shape::names(GameKind::Clear), Shape::names(GameKind::Clear3d), &of_tiles];
        for ((section, names), least) in SECTIONS.iter().zip(all).zip([60, 24, 20]) {
            let hidden: BTreeSet<_> = section.pictures().iter().map(|it| it.0).collect();
            assert_eq!(hidden, names.iter().copied().collect());
            assert!(hidden.len() >= least);
            for name in hidden {
                let file = format!("public/{}", file_name(section.games[0], name));
                assert!(std::fs::exists(&file).unwrap(), "{file}");
            }
        }
    }

    #[test]
    fn no_picture_comes_twice_in_a_game_or_at_one_level_in_two() {
        let mut places = BTreeSet::new();
        for &game in GameKind::ALL {
            let mut names = BTreeSet::new();
            for (level, name) in of_levels(game) {
                assert!(names.insert(name) && places.insert((level, name)), "{game} {level}");
            }
        }
        for game in [GameKind::Clear, GameKind::ClearSnakes] {
            assert!(of_levels(game).map(|(level, _)| level).eq((20..=200).step_by(4)));
        }
    }

    #[test]
    fn only_a_win_gives_a_picture_be_it_of_a_level_or_of_free_play() {
        let win = Some(Score { moves: 1, par: None, seconds: 1, help: 9 });
        let log = [
            Played { level: Some(20), win, ..Played::default() },
            Played { level: Some(21), win, ..Played::default() },
            Played { level: Some(24), ..Played::default() },
            Played { picture: Some("owl".into()), win, ..Played::default() },
            Played { picture: Some("cat".into()), ..Played::default() },
        ];
        let first = hidden_in(GameKind::Clear, 20).unwrap();
        assert_eq!(won(GameKind::Clear, &log.each_ref()), [first, "owl"]);
    }
}
