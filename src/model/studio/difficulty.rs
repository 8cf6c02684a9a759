//! Comparing boards by what their reports say.

use unshuffle_engine::Report;

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Par,
    ChainDepth,
    PairsOnOffer,
}

/// What a board's stars or difficulty are measured by, and the measure in hundredths.
pub fn measure(report: &Report) -> Option<(Measure, u32)> {
    Some(match *report {
        Report { chain_depth: Some(depth), .. } => (Measure::ChainDepth, depth.saturating_mul(100)),
        Report { mean_choices: Some(mean), .. } => {
            (Measure::PairsOnOffer, (mean * 100.0).round() as u32)
        }
        Report { par, .. } => (Measure::Par, par?.saturating_mul(100)),
    })
}

/// The grade, and then what orders the boards within it. Only boards with one kind of measure can be
/// compared more finely, so the kinds stand apart.
pub fn rank(report: &Report) -> Option<[i64; 3]> {
    let moves = report.par.map_or(f64::MAX, f64::from);
    let (kind, work) = match (report.win_rate, report.mean_on_offer) {
        (Some(rate), _) => (3, moves / rate),
        (_, Some(on_offer)) => {
            (1 + i64::from(report.chain_depth.is_none()), moves * moves / on_offer)
        }
        (None, None) => (0, moves),
    };
    Some([report.grade?.into(), kind, (100.0 * work) as i64])
}

/// How many boards have a lower grade than the one before them.
pub fn dips(grades: &[Option<u32>]) -> usize {
    let known: Vec<_> = grades.iter().flatten().collect();
    known.windows(2).filter(|pair| pair[1] < pair[0]).count()
}
