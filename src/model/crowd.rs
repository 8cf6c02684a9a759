//! Where one result of a daily lies among all that the server has replayed.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Crowd {
    pub players: u32,
    /// How many of them did no better than this player.
    pub no_better: u32,
    /// Whether results are compared by moves, or else by seconds.
    pub is_by_moves: bool,
    /// The players in each bar, from the best results on.
    pub bars: Vec<u32>,
    pub own_bar: usize,
}

#[cfg(feature = "ssr")]
impl Crowd {
    /// With fewer, a chart would tell of single players.
    const LEAST_PLAYERS: u32 = 20;
    const BARS: u32 = 12;

    /// `counts` has each figure with its number of players, the least figure first.
    pub fn of(counts: &[(u32, u32)], own: u32, is_by_moves: bool) -> Option<Self> {
        let players: u32 = counts.iter().map(|&(_, count)| count).sum();
        let least = counts.first().filter(|_| players >= Self::LEAST_PLAYERS)?.0;
        // The slowest tenth share the last bar, so that one who left the clock running squeezes nobody.
        let mut seen = 0;
        let &(most, _) = counts.iter().find(|&&(_, count)| {
            seen += count;
            seen >= players - players / 10
        })?;
        let width = (most - least) / Self::BARS + 1;
        let bar_of =
            |figure: u32| (figure.saturating_sub(least) / width).min(Self::BARS - 1) as usize;
        let mut bars = vec![0; Self::BARS as usize];
        counts.iter().for_each(|&(figure, count)| bars[bar_of(figure)] += count);
        let no_better = counts.iter().filter(|it| it.0 >= own).map(|&(_, count)| count).sum();
        Some(Self { players, no_better, is_by_moves, bars, own_bar: bar_of(own) })
    }
}

#[test]
fn a_chart_needs_twenty_players_and_holds_them_all() {
    assert_eq!(Crowd::of(&[(10, 19)], 10, true), None);
    let crowd = Crowd::of(&[(10, 9), (12, 6), (33, 4), (9_000, 1)], 12, true).unwrap();
    assert_eq!(crowd.bars, [9, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5]);
    assert_eq!((crowd.players, crowd.no_better, crowd.own_bar), (20, 11, 1));
}
