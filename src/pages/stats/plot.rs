//! A player's latest wins as a plot: moves against par, or where there is no par, the pace.

use leptos::prelude::*;
use unshuffle_words::t;

use crate::model::messages::words::decimal;
use crate::model::score::Score;

const WINS_SHOWN: usize = 60;
/// The plot's box, and the margins that its labels and dots need.
const WIDTH: usize = 320;
const HEIGHT: usize = 96;
const LEFT: usize = 40;
const MARGIN: usize = 10;

/// What is plotted, in hundredths.
struct Series {
    title: &'static str,
    values: Vec<u32>,
    /// The value at the foot of the plot, and its label.
    floor: (u32, &'static str),
    unit: &'static str,
}

fn series(wins: &[Score]) -> Series {
    let hundredths = |part: u32, whole: u32| part.saturating_mul(100).checked_div(whole);
    let against_par: Vec<_> = wins.iter().filter_map(|it| hundredths(it.moves, it.par?)).collect();
    if against_par.is_empty() {
        let values = wins.iter().filter_map(|it| hundredths(it.time()?, it.moves)).collect();
        Series { title: t!("Seconds a move"), values, floor: (0, "0"), unit: " s" }
    } else {
        Series {
            title: t!("Moves against par"),
            values: against_par,
            floor: (100, t!("par")),
            unit: "×",
        }
    }
}

/// Shows nothing if no win can be plotted.
#[component]
pub fn Plot(wins: Vec<Score>) -> impl IntoView {
    let Series { title, values, floor: (floor, floor_label), unit } = series(&wins);
    let values = &values[values.len().saturating_sub(WINS_SHOWN)..];
    let ceiling = values.iter().max()?.div_ceil(100).max(floor / 100 + 1);
    let foot = HEIGHT - MARGIN;
    let point = |(index, &value): (usize, &u32)| {
        let x = LEFT + (WIDTH - LEFT - MARGIN) * (2 * index + 1) / (2 * values.len());
        let rise = u64::from(value.saturating_sub(floor)) * (foot - MARGIN) as u64;
        (x, foot - (rise / (u64::from(ceiling) * 100 - u64::from(floor))) as usize)
    };
    let points = || values.iter().enumerate().map(point);
    let line: String = points().map(|(x, y)| format!("{x},{y} ")).collect();
    let dots: String =
        points().map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="3"/>"#)).collect();
    let label_end = LEFT - MARGIN / 2;
    let svg = format!(
        r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}"><path d="M{LEFT} {MARGIN}H{WIDTH}M{LEFT} {foot}H{WIDTH}"/><text x="{label_end}" y="{MARGIN}">{ceiling}{unit}</text><text x="{label_end}" y="{foot}">{floor_label}</text><polyline points="{line}"/>{dots}</svg>"#
    );
    let spoken = |value: &u32| decimal(format!("{}.{:02}{unit}", value / 100, value % 100));
    let label = t!(
        "From {first} to {last}",
        first = spoken(values.first()?),
        last = spoken(values.last()?)
    );
    Some(view! {
        <figure class="plot">
            <figcaption class="aside">{t!("{title}, oldest win first", title)}</figcaption>
            <div role="img" aria-label=label inner_html=svg></div>
        </figure>
    })
}
