//! Forms for the levels of Clear 3D that are neither a picture nor a plain box.

use unshuffle_engine::clear::Shape;

/// Whether a form holds a point. Each axis runs from −1 to 1, and `z` runs down.
type Form = fn(x: f64, y: f64, z: f64) -> bool;

const FORMS: [Form; 14] = [
    // Three bars that cross.
    |x, y, z| [x, y, z].iter().filter(|it| it.abs() > 0.5).count() < 2,
    // A flight of steps.
    |_, y, z| z >= y - 0.2,
    // A frame.
    |x, y, z| [x, y, z].iter().filter(|it| it.abs() < 0.45).count() < 2,
    // A gem.
    |x, y, z| x.abs() + y.abs() + z.abs() < 1.5,
    // A gate.
    |x, _, z| x.abs() > 0.45 || z < -0.2,
    // A round tower.
    |x, y, _| x.hypot(y) < 0.95 || x.abs().min(y.abs()) < 0.1,
    // A tiered cake.
    |x, y, z| x.abs().max(y.abs()) < 0.75 + 0.45 * z,
    // A well.
    |x, y, z| x.abs().max(y.abs()) > 0.45 || z > 0.5,
    // An hourglass.
    |x, y, z| x.abs().max(y.abs()) < 0.4 + 0.8 * z.abs(),
    // A corner bitten off.
    |x, y, z| x < 0.0 || y < 0.0 || z > 0.0,
    // A girder.
    |x, _, z| x.abs() < 0.45 || z.abs() > 0.5,
    // Four towers.
    |x, y, z| x.abs().min(y.abs()) > 0.3 || z > 0.1,
    // A window.
    |x, _, z| x.abs().max(z.abs()) > 0.45,
    // Beams that are stacked crosswise.
    |x, y, z| if z.abs() < 0.4 { x.abs() < 0.5 } else { y.abs() < 0.5 },
];

/// Widths, heights and depths. None is lower than it is wide, since a phone is upright.
pub fn boxes() -> impl Iterator<Item = [usize; 3]> {
    let bases = (2..=10_usize).flat_map(|width| [[width, width], [width + 1, width]]);
    bases.flat_map(|[width, height]| {
        (height.max(2)..=(width + 2).min(12)).map(move |depth| [width, height, depth])
    })
}

/// A level's turn of the forms and the one after, at each size that may give that many pieces.
pub fn forms(level: usize, pieces: f64) -> impl Iterator<Item = Shape> {
    let turns = [level, level + FORMS.len() / 2 + 1].map(|turn| FORMS[turn % FORMS.len()]);
    let drawings = turns.into_iter().flat_map(|form| boxes().map(move |it| drawing(form, it)));
    drawings.filter_map(move |drawing| {
        let cells = drawing.matches('#').count() as f64;
        let is_carved = drawing.matches('.').count() as f64 >= 0.1 * cells;
        let is_wanted = is_carved && (0.7 * pieces..2.2 * pieces).contains(&cells);
        Shape::read_file(&drawing).ok().filter(|_| is_wanted)
    })
}

fn drawing(form: Form, [width, height, depth]: [usize; 3]) -> String {
    let along = |count: usize| (0..count).map(move |at| (2 * at + 1) as f64 / count as f64 - 1.0);
    let mut drawing = String::new();
    for z in along(depth) {
        for y in along(height) {
            drawing.extend(along(width).map(|x| if form(x, y, z) { '#' } else { '.' }));
            drawing.push('\n');
        }
        drawing.push('\n');
    }
    drawing
}
