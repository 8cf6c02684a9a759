//! How the set's difficulty is spread.

use std::sync::Arc;

use leptos::prelude::*;

use crate::model::messages::words::counted;
use crate::model::studio::board_set::SetBoard;
use crate::model::studio::difficulty::measure;

const BARS: u32 = 12;

/// By the boards' own measure if they share one, else by grade.
pub fn view(boards: &[Arc<SetBoard>]) -> Option<AnyView> {
    let measures: Vec<_> = boards.iter().filter_map(|board| measure(&board.dealt.report)).collect();
    let (name, values): (_, Vec<u32>) = match measures.first()?.0 {
        first if measures.iter().all(|(other, _)| *other == first) => {
            (first.name(), measures.iter().map(|(_, hundredths)| hundredths / 100).collect())
        }
        _ => ("Grade", boards.iter().filter_map(|board| board.dealt.report.grade).collect()),
    };
    let (least, most) = (*values.iter().min()?, *values.iter().max()?);
    let step = (most - least) / BARS + 1;
    let mut counts = vec![0_usize; ((most - least) / step + 1) as usize];
    values.iter().for_each(|value| counts[((value - least) / step) as usize] += 1);
    let tallest = *counts.iter().max()?;
    let bars = counts.into_iter().zip((least..=most).step_by(step as usize)).map(|(count, from)| {
        let label = format!("{name} {from}{}: {}", if step > 1 { " and up" } else { "" }, counted(count, "board"));
        view! { <span role="img" aria-label=label.clone() title=label.clone() style=format!("--share:{}%", 100 * count / tallest)>{from}</span> }
    });
    Some(view! { <figure class="histogram"><figcaption class="aside">{name}</figcaption>{bars.collect_view()}</figure> }.into_any())
}
