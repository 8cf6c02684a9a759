//! Reading a shape from rows of `#` and `.`.

use super::{Mask, ShapeError};
use crate::clear::lattice::Lattice;
use crate::clear::setup::{MAX_CUBE_SIDE, MAX_FLAT_SIDE};

/// A line that is not blank, and its number from 1.
#[derive(Clone, Copy)]
struct Row<'a> {
    number: usize,
    text: &'a str,
}

pub(super) fn read<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Mask, ShapeError> {
    let rows = lines.zip(1..).map(|(line, number)| Row { number, text: line.trim() });
    let rows: Vec<_> = rows.filter(|row| !row.text.is_empty()).collect();
    let layers: Vec<_> = rows.chunk_by(|above, below| above.number + 1 == below.number).collect();
    let Some(last) = rows.last() else {
        return Err(ShapeError(
            "it is empty: row 1 should hold # for a cell and . for none".into(),
        ));
    };
    check_rows(&rows).and_then(|()| check_layers(&layers)).map_err(ShapeError)?;
    let cells: Vec<_> = rows.iter().flat_map(|row| row.text.bytes()).map(|it| it == b'#').collect();
    if !cells.contains(&true) {
        let reason = format!("it is empty: there is no # from row 1 to row {}", last.number);
        return Err(ShapeError(reason));
    }
    let lattice = Lattice { width: last.text.len(), height: layers[0].len(), depth: layers.len() };
    Ok(Mask { lattice, cells })
}

fn check_rows(rows: &[Row]) -> Result<(), String> {
    let first = rows[0];
    for &Row { number, text } in rows {
        let width = text.len();
        if let Some(symbol) = text.chars().find(|symbol| !matches!(symbol, '#' | '.')) {
            return Err(format!("row {number} holds {symbol:?}; use # for a cell and . for none"));
        } else if width > MAX_FLAT_SIDE {
            return Err(format!("row {number} has {width} cells, and the most is {MAX_FLAT_SIDE}"));
        } else if width != first.text.len() {
            return Err(format!(
                "row {number} has {width} cells, but row {} has {}",
                first.number,
                first.text.len()
            ));
        }
    }
    Ok(())
}

fn check_layers(layers: &[&[Row]]) -> Result<(), String> {
    let top = layers[0];
    let Some(second) = layers.get(1) else {
        return top.get(MAX_FLAT_SIDE).map_or(Ok(()), |row| {
            Err(format!("row {} is too many: the most is {MAX_FLAT_SIDE} rows", row.number))
        });
    };
    if top.len().max(top[0].text.len()) > MAX_CUBE_SIDE {
        return Err(format!(
            "the blank line before row {} begins another layer, but layers have at most \
             {MAX_CUBE_SIDE} cells a side, and the first is {}×{}",
            second[0].number,
            top[0].text.len(),
            top.len()
        ));
    }
    if let Some(layer) = layers.iter().find(|layer| layer.len() != top.len()) {
        return Err(format!(
            "the layer that begins at row {} has {} rows, but the first has {}",
            layer[0].number,
            layer.len(),
            top.len()
        ));
    }
    layers.get(MAX_CUBE_SIDE).map_or(Ok(()), |layer| {
        let number = layer[0].number;
        Err(format!("row {number} begins a layer too many: the most is {MAX_CUBE_SIDE}"))
    })
}
