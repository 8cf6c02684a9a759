//! KMahjongg and Kyodai, which draw each layer as rows of characters.

use super::{Found, PLACE_LIMIT, gather, unreadable};
use crate::Spot;
use crate::mahjong::LayoutError;

/// The size of a KMahjongg picture that states none.
const KMAHJONGG_WIDTH: usize = 32;
const KMAHJONGG_HEIGHT: usize = 16;
/// Kyodai's picture always has five layers of this size.
const KYODAI_WIDTH: usize = 34;
const KYODAI_HEIGHT: usize = 20;
const KYODAI_DIGITS: usize = 5 * KYODAI_WIDTH * KYODAI_HEIGHT;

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

pub fn kmahjongg(text: &str) -> Found {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let (comments, lines): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with('#'));
    let name = comments.iter().find_map(|line| line[1..].trim().strip_prefix("name:"));
    let (sizes, rows): (Vec<&str>, Vec<&str>) =
        lines[1..].iter().partition(|line| line.starts_with(['w', 'h', 'd']));
    let size = |letter, usual| match sizes.iter().find_map(|line| line.strip_prefix(letter)) {
        None => Ok(usual),
        Some(number) => {
            (number.trim().parse().ok().filter(|size| (1..=PLACE_LIMIT).contains(size))).ok_or_else(
                || unreadable(format!("“{letter}{number:.12}” is not a size from 1 to 256")),
            )
        }
    };
    let places = size('w', KMAHJONGG_WIDTH).and_then(|width| {
        // A row that is too long would shift all those after it.
        if let Some(at) = rows.iter().position(|row| row.len() > width && row.len() % width != 0) {
            return Err(unreadable(format!(
                "row {} of the picture has {} cells, not {width}",
                at + 1,
                rows[at].len()
            )));
        }
        let rows = rows.iter().flat_map(|row| row.as_bytes().chunks(width));
        let height = size('h', KMAHJONGG_HEIGHT)?;
        let (found, stated) = (rows.clone().count(), height * size('d', 0)?);
        if found < stated {
            return Err(unreadable(format!(
                "the file is cut short: its picture has {found} of {stated} rows"
            )));
        }
        marked(rows, height)
    });
    (name.unwrap_or_default().into(), places)
}

pub fn kyodai(text: &str) -> Found {
    let is_digits = |line: &&str| line.bytes().all(|byte| byte.is_ascii_digit());
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).skip(1);
    let title = lines.clone().next().filter(|line| line.len() < KYODAI_WIDTH || !is_digits(line));
    let digits: String = lines.skip(title.iter().count()).filter(is_digits).collect();
    let name = title.unwrap_or_default().split("::").next().and_then(|it| it.split(" by ").next());
    let places = match digits.len() {
        KYODAI_DIGITS => marked(digits.as_bytes().chunks(KYODAI_WIDTH), KYODAI_HEIGHT),
        other => Err(unreadable(format!("a Kyodai layout has 3400 digits, and this has {other}"))),
    };
    (name.unwrap_or_default().into(), places)
}
