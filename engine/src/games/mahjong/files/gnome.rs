//! GNOME Mahjongg's XML.

use quick_xml::events::{BytesStart, Event};

use super::{Found, MAX_LAYOUTS, gather, unreadable};
use crate::Spot;
use crate::mahjong::LayoutError;
use crate::mahjong::layout::MAX_TILES;

/// Twice the greatest number that an attribute may hold.
const MAX_HALVES: f64 = 2.0 * u8::MAX as f64;

pub fn read(text: &str) -> Result<Vec<Found>, LayoutError> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut found = Vec::new();
    let mut layer = 0;
    let mut is_in_map = false;
    loop {
        let event = reader.read_event();
        let has_room = found.len() <= MAX_LAYOUTS;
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
        Ok(twice @ 0.0..=MAX_HALVES) if twice.fract() == 0.0 => Ok(Some(twice as usize)),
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
