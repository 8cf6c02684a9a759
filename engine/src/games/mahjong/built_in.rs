//! The built-in layouts. Stability: recipes name them, so none may change.

use std::sync::LazyLock;

use super::Layout;
use super::layout::tidied;
use crate::Spot;

/// A patch is its lowest layer and its rows, in which a digit is a stack of that height. Every row
/// and every patch is centred, so that an odd width beside an even one is offset by half a tile.
type Patch = (u8, &'static str);

/// The row and column, in half tiles, that patches are centred on: more than any reaches out.
const CENTRE: u8 = 32;

const SHAPES: [(&str, &[Patch]); 25] = [
    (
        "turtle",
        &[
            (
                0,
                "111111111111/12222221/1123333211/111234432111/111234432111/1123333211/12222221/111111111111",
            ),
            (0, ".1............11"),
            (4, "1"),
        ],
    ),
    ("pebble", &[(0, "111111/123321/123321/111111")]),
    ("lantern", &[(0, "3/1221/23332/24442/23332/1221/3")]),
    ("kite", &[(0, "2/232/23432/1234321/23432/232/2/11")]),
    ("pagoda", &[(0, "3/1331/232/123321/2442/1234321/333333")]),
    ("urn", &[(0, "22222/242/23332/2344432/2344432/23332/2222")]),
    ("keep", &[(0, "3.3.3.3/2344432/23432/24542/24542/23432/2344432/3444443")]),
    (
        "hill",
        &[
            (0, "111111/111111/111111/111111/111111"),
            (1, "11111/11111/11111/11111"),
            (2, "1111/1111/1111"),
            (3, "111/111"),
            (4, "11"),
        ],
    ),
    ("fish", &[(0, "..12221....1/.1233332..12/123444432223/.1233332..12/..12221....1")]),
    ("crown", &[(0, "4...4...4/22.232.22/233333332/234444432/222222222")]),
    (
        "butterfly",
        &[(0, "221..1.1..122/2332..2..2332/2342.3.2432/123333321/232..3..232/221..1..122")],
    ),
    (
        "garden",
        &[
            (0, "3222222223/2........2/2.233332.2/2.344443.2/2.233332.2/2........2/3222222223"),
            (4, "11"),
        ],
    ),
    (
        "bridge",
        &[
            (0, "2332....2332/123333333321/123444444321/123333333321/2332....2332"),
            (4, "111111"),
            (5, "11"),
        ],
    ),
    ("seed", &[(0, "11/1111/11")]),
    ("step", &[(0, "1221/1221")]),
    ("drop", &[(0, "1/121/1221/111")]),
    ("leaf", &[(0, "11/1221/1221/11")]),
    ("frame", &[(0, "21112/1...1/1...1/21112")]),
    ("boat", &[(0, "1/22/222/1/122221/1111")]),
    ("gate", &[(0, "222222/12..21/12..21/11..11")]),
    ("heart", &[(0, "22.22/23232/12321/121/1")]),
    ("arrow", &[(0, "3/232/22322/232/222/222")]),
    ("goblet", &[(0, "3222223/23332/232/2/222")]),
    ("tree", &[(0, "2/232/23332/232/2333332/2/2")]),
    ("temple", &[(0, "33/2442/234432/23444432/33.33.33/33.33.33/33333333")]),
];

pub(super) const NAMES: [&str; SHAPES.len()] = {
    let mut names = [""; SHAPES.len()];
    let mut at = 0;
    while at < names.len() {
        names[at] = SHAPES[at].0;
        at += 1;
    }
    names
};

static LAYOUTS: LazyLock<[Layout; SHAPES.len()]> =
    LazyLock::new(|| SHAPES.map(|(_, patches)| Layout(tidied(places(patches)))));

pub(super) fn all() -> impl Iterator<Item = (&'static str, &'static Layout)> {
    NAMES.into_iter().zip(&*LAYOUTS)
}

pub(super) fn turtle() -> &'static Layout {
    &LAYOUTS[0]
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
