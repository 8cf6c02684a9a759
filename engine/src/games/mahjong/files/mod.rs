//! Layout files as players exchange them; `docs/formats.md` describes each.

mod gnome;
mod grids;
mod mah;

use super::layout::MAX_TILES;
use super::{Layout, LayoutError};
use crate::Spot;

/// A layout's name, which may be empty, and its places.
type Found = (String, Result<Vec<Spot>, LayoutError>);

/// These bound the work and the memory that one file can ask for.
const MAX_BYTES: usize = 4 << 20;
const MAX_LAYOUTS: usize = 2_000;
/// A longer name is cut.
const MAX_NAME_LENGTH: usize = 100;
/// The first row, column or layer that a [`Spot`] cannot hold.
const PLACE_LIMIT: usize = 1 << u8::BITS;

fn unreadable(reason: impl ToString) -> LayoutError {
    LayoutError::Unreadable(reason.to_string())
}

impl Layout {
    /// Reads the layouts in a KMahjongg, Kyodai, GNOME or mah file, each with its name, or with
    /// `file_stem` if it has none. A wrong one does not spoil the others.
    ///
    /// # Errors
    /// If the text is over 4 MB, is in none of those formats, or holds no layout.
    #[expect(clippy::type_complexity, reason = "a list of names and results reads best as it is")]
    pub fn read_file(
        text: &str,
        file_stem: &str,
    ) -> Result<Vec<(String, Result<Self, LayoutError>)>, LayoutError> {
        if text.len() > MAX_BYTES {
            return Err(unreadable(format!("a layout file has at most {} MB", MAX_BYTES >> 20)));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
        let first = text.lines().map(str::trim).find(|it| !it.is_empty() && !it.starts_with('#'));
        let found = match first.unwrap_or_default().to_ascii_lowercase() {
            line if line.starts_with(['{', '[']) => mah::read(&text)?,
            line if line.starts_with('<') => gnome::read(&text)?,
            line if line.starts_with("kyodai") => vec![grids::kyodai(&text)],
            line if line.contains("mahjongg-layout-v1") => vec![grids::kmahjongg(&text)],
            _ => return Err(unreadable("this is not a KMahjongg, Kyodai, GNOME or mah layout")),
        };
        if !(1..=MAX_LAYOUTS).contains(&found.len()) {
            return Err(unreadable(format!(
                "a file holds 1 to {MAX_LAYOUTS} layouts, not {}",
                found.len()
            )));
        }
        let named = found.into_iter().map(|(name, places)| {
            let name = if name.trim().is_empty() { file_stem } else { name.trim() };
            (
                name.chars().filter(|it| !it.is_control()).take(MAX_NAME_LENGTH).collect(),
                places.and_then(Self::new),
            )
        });
        Ok(named.collect())
    }
}

/// Stops one past the limit, so that a huge range costs nothing.
fn gather(places: impl Iterator<Item = [usize; 3]>) -> Result<Vec<Spot>, LayoutError> {
    let spot = |place: [usize; 3]| match place.map(u8::try_from) {
        [Ok(row), Ok(column), Ok(layer)] => Ok(Spot { row, column, layer }),
        _ => Err(unreadable(format!("the tile at {place:?} lies beyond row, column or layer 255"))),
    };
    places.take(MAX_TILES + 1).map(spot).collect()
}
