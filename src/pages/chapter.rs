//! One chapter of a map: a road through its scenery, with a stop for each level.

use leptos::prelude::*;
use unshuffle_words::t;

use crate::browser::scripts::asset;
use crate::model::album;
use crate::model::levels::{self, CHAPTER_LENGTH, Series, Standing};
use crate::model::messages::names;
use crate::model::messages::results::star_marks;
use crate::model::messages::words::{label_of, star_count, with_commas};
use crate::model::score::MOST_STARS;

/// Where the stops lie, in per cent of the map. Every other chapter mirrors them.
const STOPS: [(u8, u8); CHAPTER_LENGTH] = [
    (13, 10),
    (36, 8),
    (59, 11),
    (83, 14),
    (86, 29),
    (63, 31),
    (40, 27),
    (16, 32),
    (13, 48),
    (36, 50),
    (59, 47),
    (83, 51),
    (86, 67),
    (63, 69),
    (40, 66),
    (16, 71),
    (14, 87),
    (38, 89),
    (61, 87),
    (85, 89),
];

#[component]
pub fn Chapter(series: Series, standing: Memo<Standing>, index: usize) -> impl IntoView {
    let first = index * CHAPTER_LENGTH + 1;
    let (name, note) = names::chapter(&series, index);
    let stars = Memo::new(move |_| standing.read().stars_of(index).to_vec());
    let star_count = move || {
        let stars = stars.read();
        format!("★ {} / {}", stars.iter().sum::<usize>(), stars.len() * MOST_STARS)
    };
    let is_finished = move || standing.read().has_finished(index);
    let place = move |nth: usize| {
        let (x, y) = STOPS[nth];
        (if index.is_multiple_of(2) { x } else { 100 - x }, y)
    };
    let road = move || road(&stars.read(), place);
    // One string, since hundreds of links as views would slow the page. A pack's id is hexadecimal.
    let stops = move || {
        let next = standing.read().next();
        let stop = |(nth, &stars)| stop(&series, first + nth, place(nth), stars, next);
        stars.read().iter().enumerate().map(stop).collect::<String>()
    };
    let label = name.clone();
    view! {
        <section class="chapter scenic" data-look=levels::scene(index) aria-label=label>
            <header>
                <h2>{name}</h2>
                <p class="aside">{move || if is_finished() { format!("{note} · {}", t!("Complete!")) } else { note.clone() }}</p>
                <p class="star-count scripted">{star_count}</p>
            </header>
            <div class="land" class:finished=is_finished>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true" inner_html=road></svg>
                <ol inner_html=stops></ol>
            </div>
        </section>
    }
}

/// The whole road, and over it the stretches that lead on from a level that is won.
fn road(stars: &[usize], place: impl Fn(usize) -> (u8, u8)) -> String {
    let (mut whole, mut travelled) = (String::new(), String::new());
    for nth in 1..stars.len() {
        let ((from_x, from_y), (x, y)) = (place(nth - 1), place(nth));
        let (middle_x, middle_y) = (from_x.midpoint(x), from_y.midpoint(y));
        let bend = match middle_x {
            ..=20 => format!("Q{} {middle_y}", middle_x - 12),
            80.. => format!("Q{} {middle_y}", middle_x + 12),
            _ => format!("C{middle_x} {from_y} {middle_x} {y}"),
        };
        let stretch = format!("M{from_x} {from_y}{bend} {x} {y}");
        whole += &stretch;
        travelled += if stars[nth - 1] > 0 { &stretch } else { "" };
    }
    format!(r#"<path d="{whole}"/><path d="{whole}"/><path d="{travelled}"/>"#)
}

fn stop(
    series: &Series,
    level: usize,
    (x, y): (u8, u8),
    stars: usize,
    next: Option<usize>,
) -> String {
    let mut label = t!("Level {level}", level);
    let mut extras = String::new();
    if stars > 0 {
        label = with_commas([label, star_count(stars)]);
        extras += &format!(r#"<span aria-hidden="true">{}</span>"#, star_marks(stars));
    }
    if let &Series::BuiltIn(game) = series
        && let Some(name) = album::hidden_in(game, level)
    {
        if stars > 0 {
            label = with_commas([label, label_of(name)]);
            let file = asset(&album::file_name(game, name));
            extras += &format!(r#"<img src="{file}" alt="" loading="lazy">"#);
        } else {
            label = with_commas([label, t!("hides a picture").into()]);
            extras += r#"<i aria-hidden="true">?</i>"#;
        }
    }
    let class = if stars > 0 { "solved" } else { "" };
    let current = if next == Some(level) { r#" aria-current="step""# } else { "" };
    let path = series.level_path(level);
    format!(
        r#"<li class="{class}" style="left:{x}%;top:{y}%"><a href="{path}" aria-label="{label}"{current}>{level}</a>{extras}</li>"#
    )
}
