//! What a record says of the games that were played.

use unshuffle_engine::GameKind;

use super::entry::bundle_of_a_puzzle;
use super::{Bundle, Entry, Part, Record};
use crate::model::daily::DailyResult;
use crate::model::day::Day;
use crate::model::help::Help;
use crate::model::levels::{SCENES, SharedPack, Standing, scene};
use crate::model::mode::Level;
use crate::model::played::Played;
use crate::model::speed::Solve;
use crate::model::sprint::SprintResult;

impl Entry {
    pub fn pack_level(pack: &str, number: usize) -> Self {
        Self::PackLevel(format!("{pack}.{number}"))
    }
}

impl Record {
    /// In no order.
    pub fn log(&self, game: GameKind) -> Vec<&Played> {
        let lines = self.entries_of(Part::Log(game));
        lines
            .filter_map(|it| if let Entry::Played(_, played) = it { Some(played) } else { None })
            .collect()
    }

    /// Whether the game that was begun at this time has been won.
    pub fn is_won(&self, game: GameKind, begun_at: u64) -> bool {
        let line = self.find(&Entry::Played(game, Played { begun_at, ..Played::default() }));
        matches!(line, Some(Entry::Played(_, Played { win: Some(_), .. })))
    }

    /// In no order.
    pub fn solves(&self) -> Vec<&Solve> {
        let lines = self.entries_of(Part::Solves);
        lines
            .filter_map(|it| if let Entry::Solve(solve) = it { Some(solve) } else { None })
            .collect()
    }

    /// The best result of each daily, in no order.
    pub fn dailies(&self) -> Vec<DailyResult> {
        let all = self.entries_of(Part::Dailies);
        all.filter_map(|it| if let Entry::Daily(best) = it { Some(best.clone()) } else { None })
            .collect()
    }

    /// The best sprints of each day, in no order.
    pub fn sprints(&self, game: GameKind) -> impl Iterator<Item = &SprintResult> {
        self.entries_of(Part::Sprints).filter_map(move |entry| match entry {
            Entry::Sprint(best) if best.game == game => Some(best),
            _ => None,
        })
    }

    /// The first, and that of each chapter which is finished in some game.
    pub fn earned_scenes(&self) -> Vec<&'static str> {
        let standings: Vec<_> =
            GameKind::ALL.iter().map(|&it| Standing::of(&self.log(it))).collect();
        let is_earned = |&chapter: &usize| {
            chapter == 0 || standings.iter().any(|standing| standing.has_finished(chapter))
        };
        (0..SCENES.len()).filter(is_earned).map(scene).collect()
    }

    /// The help with a puzzle from this day on.
    pub fn help_since(&self, game: GameKind, puzzle: &str, since: Day) -> Help {
        let mut help = Help::default();
        let bundle = self.bundle(&bundle_of_a_puzzle(game, puzzle));
        for entry in bundle.into_iter().flat_map(Bundle::entries) {
            if let Entry::Help(given) = entry
                && given.puzzle == puzzle
                && given.day >= since
            {
                help.merge(&given.marks);
            }
        }
        help
    }

    pub fn is_solved(&self, pack: &str, number: usize) -> bool {
        self.find(&Entry::pack_level(pack, number)).is_some()
    }

    /// The first level that is not solved, of the pack that `level` belongs to.
    pub fn first_unsolved(&self, level: &Level) -> Option<usize> {
        (1..=level.count).find(|&number| !self.is_solved(&level.pack, number))
    }

    /// The lines about levels of packs. A pack may mix games.
    fn log_of_packs(&self) -> Vec<&Played> {
        let all = GameKind::ALL.iter().flat_map(|&game| self.log(game));
        all.filter(|played| played.pack.is_some()).collect()
    }

    pub fn pack_standing(&self, pack: &SharedPack) -> Standing {
        self.standing_by(pack, &self.log_of_packs())
    }

    fn standing_by(&self, pack: &SharedPack, log: &[&Played]) -> Standing {
        Standing::of_pack(pack, log, &|level| self.is_solved(&pack.id, level))
    }

    /// The packs that have been played, the latest first.
    pub fn packs_begun(&self) -> Vec<(SharedPack, Standing)> {
        let log = self.log_of_packs();
        let mut packs = Vec::<(SharedPack, Standing)>::new();
        for level in log.iter().filter_map(|played| played.pack.as_ref()) {
            if packs.iter().all(|(pack, _)| pack.id != level.pack) {
                let pack = level.pack();
                let standing = self.standing_by(&pack, &log);
                // Kept in order as it grows, which spares the page the code of a sort.
                let place = packs.partition_point(|(_, later)| later.latest > standing.latest);
                packs.insert(place, (pack, standing));
            }
        }
        packs
    }
}
