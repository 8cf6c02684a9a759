//! The built-in layouts, as places.

use std::sync::LazyLock;

use super::Layout;
use super::drawings::{DRAWINGS, Patch};
use super::layout::tidied;
use crate::Spot;

/// The row and column, in half tiles, that patches are centred on: more than any reaches out.
const CENTRE: u8 = 32;

pub(super) const NAMES: [&str; DRAWINGS.len()] = {
    let mut names = [""; DRAWINGS.len()];
    let mut at = 0;
    while at < names.len() {
        names[at] = DRAWINGS[at].0;
        at += 1;
    }
    names
};

static LAYOUTS: LazyLock<Vec<Layout>> = LazyLock::new(|| {
    DRAWINGS.iter().map(|(_, _, patches)| Layout(tidied(places(patches)))).collect()
});

pub(super) fn all() -> impl Iterator<Item = (&'static str, &'static Layout)> {
    NAMES.iter().copied().zip(&*LAYOUTS)
}

pub(super) fn turtle() -> &'static Layout {
    &LAYOUTS[0]
}

pub(super) fn usual_grade(layout: &Layout) -> Option<u32> {
    let index = LAYOUTS.iter().position(|it| it == layout)?;
    Some(DRAWINGS[index].1.into())
}

fn places(patches: &[Patch]) -> Vec<Spot> {
    let centred = |count: usize| (CENTRE - count as u8..).step_by(2);
    let mut places = Vec::new();
    for &(base, rows) in patches {
        for (line, row) in rows.split('/').zip(centred(rows.split('/').count())) {
            for (stack, column) in line.bytes().zip(centred(line.len())) {
                let layers = base..base + stack.saturating_sub(b'0');
                places.extend(layers.map(|layer| Spot { row, column, layer }));
            }
        }
    }
    places
}
