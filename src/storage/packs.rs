//! How far the player has come in shared packs.

use unshuffle_engine::GameKind;

use super::{Storage, played, results};
use crate::model::levels::{SharedPack, Standing};
use crate::model::played::Played;

/// A pack may mix games.
fn log(storage: &dyn Storage) -> Vec<Played> {
    let all = GameKind::ALL.iter().flat_map(|&game| played::log(storage, game));
    all.filter(|played| played.pack.is_some()).collect()
}

fn standing_by(storage: &dyn Storage, pack: &SharedPack, log: &[Played]) -> Standing {
    Standing::of_pack(pack, log, &|level| results::is_solved(storage, &pack.id, level))
}

pub fn standing(storage: &dyn Storage, pack: &SharedPack) -> Standing {
    standing_by(storage, pack, &log(storage))
}

/// Those that have been played, the latest first.
pub fn begun(storage: &dyn Storage) -> Vec<(SharedPack, Standing)> {
    let mut log = log(storage);
    log.sort_unstable_by_key(|played| std::cmp::Reverse(played.begun_at));
    let mut packs = Vec::<(SharedPack, Standing)>::new();
    for level in log.iter().filter_map(|played| played.pack.as_ref()) {
        if packs.iter().all(|(pack, _)| pack.id != level.pack) {
            let pack = level.pack();
            let standing = standing_by(storage, &pack, &log);
            packs.push((pack, standing));
        }
    }
    packs
}
