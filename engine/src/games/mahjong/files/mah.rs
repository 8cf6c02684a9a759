//! The JSON of mah.

use serde::Deserialize;

use super::{Found, PLACE_LIMIT, gather, unreadable};
use crate::formats::plain_words::trouble;
use crate::mahjong::LayoutError;

#[derive(Deserialize)]
struct MahFile {
    boards: Vec<serde_json::Value>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a row needs a column, or a list of columns and [start, count] runs")]
enum Cells {
    One(usize),
    Many(Vec<Run>),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
enum Run {
    One(usize),
    Of(usize, usize),
}

pub fn read(text: &str) -> Result<Vec<Found>, LayoutError> {
    // mah ships its own boards as a bare list.
    let boards = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::from_str(text).map(|file: MahFile| file.boards),
    };
    let boards = boards.map_err(|error| unreadable(trouble(&error)))?;
    let places = |map| {
        let layers = Vec::<(usize, Vec<(usize, Cells)>)>::deserialize(map);
        let layers =
            layers.map_err(|error| unreadable(format!("in its map, {}", trouble(&error))))?;
        let rows = layers.into_iter().flat_map(|(z, rows)| rows.into_iter().map(move |it| (z, it)));
        gather(rows.flat_map(|(layer, (row, cells))| {
            let runs = match cells {
                Cells::One(column) => vec![Run::One(column)],
                Cells::Many(runs) => runs,
            };
            let columns = runs.into_iter().flat_map(|run| match run {
                Run::One(column) => (column.min(PLACE_LIMIT)..).step_by(2).take(1),
                Run::Of(start, count) => (start.min(PLACE_LIMIT)..).step_by(2).take(count),
            });
            columns.map(move |column| [row, column, layer])
        }))
    };
    let named = boards.iter().map(|board| (board["name"].as_str(), places(&board["map"])));
    Ok(named.map(|(name, places)| (name.unwrap_or_default().into(), places)).collect())
}
