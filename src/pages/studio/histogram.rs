//! How the set's difficulty is spread.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_words::t;

use super::selection::use_selection;
use crate::model::messages::words::board_count;
use crate::model::studio::board_set::SetBoard;
use crate::model::studio::difficulty::measure;

const BARS: u32 = 12;

/// The least value that it counts, its label, and its percentage of the tallest one's height.
type Bar = (u32, String, usize);

#[component]
pub fn Histogram() -> impl IntoView {
    let selection = use_selection();
    move || {
        let (name, bars) = spread(&selection.boards())?;
        let bars = bars.into_iter().map(|(from, label, percent)| {
            let style = format!("--share:{percent}%");
            view! { <span role="img" aria-label=label.clone() title=label.clone() style=style>{from}</span> }
        });
        Some(view! {
            <figure class="histogram"><figcaption class="aside">{name}</figcaption>{bars.collect_view()}</figure>
        })
    }
}

/// The name of a measure, and its bars: by the boards' own if they share one, else by grade.
fn spread(boards: &[Arc<SetBoard>]) -> Option<(&'static str, Vec<Bar>)> {
    let measures: Vec<_> = boards.iter().filter_map(|board| measure(&board.dealt.report)).collect();
    let (name, values): (_, Vec<u32>) = match measures.first()?.0 {
        first if measures.iter().all(|(other, _)| *other == first) => {
            (first.name(), measures.iter().map(|(_, hundredths)| hundredths / 100).collect())
        }
        _ => (t!("Grade"), boards.iter().filter_map(|board| board.dealt.report.grade).collect()),
    };
    let (least, most) = (*values.iter().min()?, *values.iter().max()?);
    let step = (most - least) / BARS + 1;
    let mut counts = vec![0_usize; ((most - least) / step + 1) as usize];
    values.iter().for_each(|value| counts[((value - least) / step) as usize] += 1);
    let tallest = *counts.iter().max()?;
    let bars =
        counts.into_iter().zip((least..=most).step_by(step as usize)).map(|(count, from)| {
            let label = match step {
                1 => t!(
                    "{measure} {from}: {boards}",
                    measure = name,
                    from,
                    boards = board_count(count)
                ),
                _ => t!(
                    "{measure} {from} and up: {boards}",
                    measure = name,
                    from,
                    boards = board_count(count)
                ),
            };
            (from, label, 100 * count / tallest)
        });
    Some((name, bars.collect()))
}
