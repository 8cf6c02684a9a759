//! Layout files as players exchange them; `docs/formats.md` describes each.

use quick_xml::events::{BytesStart, Event};
use serde::Deserialize;

use super::layout::MAX_TILES;
use super::{Layout, LayoutError};
use crate::Spot;

/// A layout's name, which may be empty, and its places.
type Found = (String, Result<Vec<Spot>, LayoutError>);

const MAX_LAYOUTS: usize = 2_000;

fn unreadable(reason: impl ToString) -> LayoutError {
    LayoutError::Unreadable(reason.to_string())
}

impl Layout {
    /// Reads the layouts in a KMahjongg, Kyodai, GNOME or mah file, each with its name, or with
    /// `file_stem` if it has none. A wrong one does not spoil the others.
    ///
    /// # Errors
    /// If the text is in none of those formats, or holds no layout.
    #[expect(clippy::type_complexity, reason = "a list of names and results reads best as it is")]
    pub fn read_file(
        text: &str,
        file_stem: &str,
    ) -> Result<Vec<(String, Result<Self, LayoutError>)>, LayoutError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
        let first = text.lines().map(str::trim).find(|it| !it.is_empty() && !it.starts_with('#'));
        let found = match first.unwrap_or_default().to_ascii_lowercase() {
            line if line.starts_with('{') => mah(&text)?,
            line if line.starts_with('<') => gnome(&text)?,
            line if line.starts_with("kyodai") => vec![kyodai(&text)],
            line if line.contains("mahjongg-layout-v1") => vec![kmahjongg(&text)],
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
                name.chars().filter(|it| !it.is_control()).take(100).collect(),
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

/// A tile at each `1` in rows that run on from layer to layer.
fn marked<'a>(
    rows: impl Iterator<Item = &'a [u8]>,
    height: usize,
) -> Result<Vec<Spot>, LayoutError> {
    gather(rows.enumerate().flat_map(|(at, row)| {
        let columns = (0..row.len()).filter(|&column| row[column] == b'1');
        columns.map(move |column| [at % height, column, at / height])
    }))
}

fn kmahjongg(text: &str) -> Found {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let (comments, lines): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with('#'));
    let name = comments.iter().find_map(|line| line[1..].trim().strip_prefix("name:"));
    let (sizes, rows): (Vec<&str>, Vec<&str>) =
        lines[1..].iter().partition(|line| line.starts_with(['w', 'h', 'd']));
    let size = |letter, usual| match sizes.iter().find_map(|line| line.strip_prefix(letter)) {
        None => Ok(usual),
        Some(number) => (number.trim().parse().ok().filter(|size| (1..=256).contains(size)))
            .ok_or_else(|| {
                unreadable(format!("“{letter}{number:.12}” is not a size from 1 to 256"))
            }),
    };
    let places = size('w', 32).and_then(|width| {
        // A row that is too long would shift all those after it.
        if let Some(at) = rows.iter().position(|row| row.len() > width && row.len() % width != 0) {
            return Err(unreadable(format!(
                "row {} of the picture has {} cells, not {width}",
                at + 1,
                rows[at].len()
            )));
        }
        marked(rows.iter().flat_map(|row| row.as_bytes().chunks(width)), size('h', 16)?)
    });
    (name.unwrap_or_default().into(), places)
}

fn kyodai(text: &str) -> Found {
    let is_digits = |line: &&str| line.bytes().all(|byte| byte.is_ascii_digit());
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).skip(1);
    let title = lines.clone().next().filter(|line| line.len() < 34 || !is_digits(line));
    let digits: String = lines.skip(title.iter().count()).filter(is_digits).collect();
    let name = title.unwrap_or_default().split("::").next().and_then(|it| it.split(" by ").next());
    let places = match digits.len() {
        3_400 => marked(digits.as_bytes().chunks(34), 20),
        other => Err(unreadable(format!("a Kyodai layout has 3400 digits, and this has {other}"))),
    };
    (name.unwrap_or_default().into(), places)
}

fn gnome(text: &str) -> Result<Vec<Found>, LayoutError> {
    let (mut reader, mut found, mut layer) = (quick_xml::Reader::from_str(text), Vec::new(), 0);
    let mut is_in_map = false;
    loop {
        let (event, has_room) = (reader.read_event(), found.len() <= MAX_LAYOUTS);
        let at_line = |cause: &dyn std::fmt::Display| {
            let read = text.bytes().take(reader.buffer_position() as usize);
            unreadable(format!("line {}: {cause}", 1 + read.filter(|&it| it == b'\n').count()))
        };
        let event = event.map_err(|error| at_line(&error))?;
        is_in_map |= matches!(&event, Event::Start(tag) if tag.name().as_ref() == b"map");
        match event {
            Event::Start(tag) | Event::Empty(tag) => {
                match (tag.name().as_ref(), found.last_mut()) {
                    (b"map", _) if has_room => {
                        let name = attribute(&tag, "name").or_else(|| attribute(&tag, "_name"));
                        found.push((name.unwrap_or_default(), Ok(Vec::new())));
                    }
                    (b"layer", _) => {
                        layer = halves(&tag, "z").map_err(|it| at_line(&it))?.unwrap_or(0)
                    }
                    (b"tile" | b"row" | b"column" | b"block", Some((_, map @ Ok(_)))) => {
                        match (shape(&tag, layer), map.as_mut()) {
                            (Ok(more), Ok(places)) if places.len() <= MAX_TILES => {
                                places.extend(more)
                            }
                            (Err(error), _) => *map = Err(at_line(&error)),
                            _ => {}
                        }
                    }
                    _ => {}
                }
            }
            Event::End(tag) if tag.name().as_ref() == b"layer" => layer = 0,
            Event::End(tag) if tag.name().as_ref() == b"map" => is_in_map = false,
            Event::Eof if is_in_map => return Err(at_line(&"the file ends inside a map")),
            Event::Eof => return Ok(found),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.unescape_value().ok()?.into())
}

/// Twice an attribute's number.
fn halves(tag: &BytesStart, name: &str) -> Result<Option<usize>, LayoutError> {
    let Some(text) = attribute(tag, name) else { return Ok(None) };
    match text.trim().parse::<f64>().map(|number| 2.0 * number) {
        Ok(twice @ 0.0..=510.0) if twice.fract() == 0.0 => Ok(Some(twice as usize)),
        _ => Err(unreadable(format!(
            "{name}=\"{text:.12}\" is not a whole or half number up to 255"
        ))),
    }
}

fn shape(tag: &BytesStart, layer: usize) -> Result<Vec<Spot>, LayoutError> {
    let range = |one, from, to| {
        let one = halves(tag, one)?.unwrap_or(0);
        Ok((halves(tag, from)?.unwrap_or(one)..=halves(tag, to)?.unwrap_or(one)).step_by(2))
    };
    let (rows, columns) = (range("y", "top", "bottom")?, range("x", "left", "right")?);
    let layer = halves(tag, "z")?.unwrap_or(layer) / 2;
    gather(rows.flat_map(|row| columns.clone().map(move |column| [row, column, layer])))
}

#[derive(Deserialize)]
struct MahFile {
    boards: Vec<serde_json::Value>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a column, or a list of columns and [start, count] runs")]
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

fn mah(text: &str) -> Result<Vec<Found>, LayoutError> {
    let file: MahFile = serde_json::from_str(text).map_err(unreadable)?;
    let places = |map| {
        let layers = Vec::<(usize, Vec<(usize, Cells)>)>::deserialize(map);
        let layers = layers.map_err(|error| unreadable(format!("in its map, {error}")))?;
        let rows = layers.into_iter().flat_map(|(z, rows)| rows.into_iter().map(move |it| (z, it)));
        gather(rows.flat_map(|(layer, (row, cells))| {
            let runs = match cells {
                Cells::One(column) => vec![Run::One(column)],
                Cells::Many(runs) => runs,
            };
            let columns = runs.into_iter().flat_map(|run| match run {
                Run::One(column) => (column.min(256)..).step_by(2).take(1),
                Run::Of(start, count) => (start.min(256)..).step_by(2).take(count),
            });
            columns.map(move |column| [row, column, layer])
        }))
    };
    let named = file.boards.iter().map(|board| (board["name"].as_str(), places(&board["map"])));
    Ok(named.map(|(name, places)| (name.unwrap_or_default().into(), places)).collect())
}
