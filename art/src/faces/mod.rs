//! The 42 faces of Mahjong and Connect, in four sets.
//!
//! A tile is 60 by 80, or 80 by 60 on its side, and may be shown 26 pixels wide on a tinted ground.
//! So faces differ by shape as well as colour. Flowers match each other, as do seasons, so every set
//! gives each of those families a shared mark.

mod classic;
mod garden;
mod large;
mod mosaic;
mod shapes;

use unshuffle_engine::GameKind;
use unshuffle_engine::pairs::Face;

use shapes::{Tile, position};

pub const TILE_SETS: [&str; 4] = ["classic", "large", "garden", "mosaic"];

const COLUMNS: i32 = 7;
const ROWS: i32 = 6;
/// What every drawing inherits.
const PEN: &str = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;

/// The set that a game shows until the player chooses one.
pub fn usual_set(game: GameKind) -> &'static str {
    if game == GameKind::Connect { "garden" } else { "classic" }
}

fn artist(set: &str) -> Option<fn(Face, Tile) -> String> {
    match set {
        "classic" => Some(classic::draw),
        "large" => Some(large::draw),
        "garden" => Some(garden::draw),
        "mosaic" => Some(mosaic::draw),
        _ => None,
    }
}

/// What a set draws for a face, in words.
pub fn name(set: &str, face: Face) -> String {
    match set {
        "garden" => garden::NAMES[position(face)].into(),
        "mosaic" => mosaic::NAMES[position(face)].into(),
        _ => face.words(),
    }
}

/// A whole SVG document with all faces of a set, 7 across and 6 down in the order of `Face::all()`,
/// on a transparent ground. None for an unknown set.
pub fn sheet(set: &str, is_on_its_side: bool) -> Option<String> {
    let draw = artist(set)?;
    let tile = if is_on_its_side { Tile::OnItsSide } else { Tile::Upright };
    let (width, height) = tile.size();
    let mut cells = String::new();
    for (index, face) in (0..).zip(Face::all()) {
        let (x, y) = (index % COLUMNS * width, index / COLUMNS * height);
        cells += &format!(r#"<g transform="translate({x} {y})">{}</g>"#, draw(face, tile));
    }
    Some(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" preserveAspectRatio="none" {PEN}>{cells}</svg>"#,
        COLUMNS * width,
        ROWS * height,
    ))
}

/// `<defs>` with a group for each face, upright, whose id is the face's name.
pub fn definitions(set: &str, faces: impl Iterator<Item = Face>) -> String {
    let draw = artist(set).unwrap_or(classic::draw);
    let group = |face| format!(r#"<g id="{face}" {PEN}>{}</g>"#, draw(face, Tile::Upright));
    format!("<defs>{}</defs>", faces.map(group).collect::<String>())
}

/// A classic face written out, with its top left at a place.
pub fn placed(face: Face, (x, y): (i32, i32)) -> String {
    format!(r#"<g transform="translate({x} {y})" {PEN}>{}</g>"#, classic::draw(face, Tile::Upright))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// A page paints the whole sheet once for each tile.
    const MAX_ELEMENTS: usize = 350;

    #[test]
    fn all_faces_of_a_set_differ() {
        for set in TILE_SETS {
            let draw = artist(set).unwrap();
            for tile in [Tile::Upright, Tile::OnItsSide] {
                let drawings: HashSet<_> = Face::all().map(|face| draw(face, tile)).collect();
                assert_eq!(drawings.len(), 42, "{set}, {tile:?}");
            }
            let names: HashSet<_> = Face::all().map(|face| name(set, face)).collect();
            assert_eq!(names.len(), 42, "{set}");
        }
    }

    #[test]
    fn sheets_are_cheap_to_paint() {
        for set in TILE_SETS {
            for is_on_its_side in [false, true] {
                let svg = sheet(set, is_on_its_side).unwrap();
                let elements = svg.matches('<').count() - svg.matches("</").count();
                assert!(elements < MAX_ELEMENTS, "{set} has {elements} elements");
                for costly in ["filter", "mask", "clip", "Gradient", " opacity", "<text"] {
                    assert!(!svg.contains(costly), "{set} has {costly}");
                }
            }
        }
    }

    #[test]
    fn an_unknown_set_has_no_sheet() {
        assert_eq!(sheet("jade", false), None);
    }
}
