//! The 42 Mahjong faces, each in a box of 60 by 80.

use unshuffle_engine::pairs::Face;

use crate::digits;

const BLUE: &str = "#17428c";
const GREEN: &str = "#12703a";
const RED: &str = "#c2231f";
const INK: &str = "#1d2233";
const PINK: &str = "#d13f86";
const AMBER: &str = "#d97a06";

/// Characters as brush strokes in a box of 100.
const NUMERALS: [&str; 9] = [
    "M10 54Q50 48 90 52",
    "M25 30H75M10 72H90",
    "M20 20H80M28 50H72M10 82H90",
    "M14 22V82M14 24H86V82M14 76H86M40 24Q40 50 26 62M60 24V52Q60 58 68 58H84",
    "M20 16H82M46 16 34 84M22 48H70L66 84M8 86H92",
    "M46 10 54 24M10 38H90M38 54Q30 74 14 86M62 54Q76 68 86 86",
    "M10 52 90 38M42 12V74Q42 86 56 86H78Q88 86 88 70",
    "M38 26Q36 62 10 84M52 18H60Q64 62 92 84",
    "M12 38H64V76Q64 86 74 86H82Q90 86 90 70M42 10Q42 66 10 88",
];
const MYRIAD: &str = "M10 14H90M34 4V23M66 4V23M26 31H74V57H26ZM26 44H74M50 31V83M16 96V68H84V90Q84 97 74 95M30 85 66 81M62 76 70 87";
/// Each with its initial.
const WINDS: [(&str, &str); 4] = [
    (
        "M12 20H88M24 34H76V62H24ZM24 48H76M50 4V96M46 63Q32 82 8 90M54 63Q68 82 92 90",
        "M9 0H1V16H9M1 8H8",
    ),
    (
        "M12 20H88M50 4V36M18 94V37H82V86Q82 95 70 93M38 46 42 55M62 46 58 55M33 59H67M31 73H69M50 59V90",
        "M9 2C5-2 0 1 1 4 2 8 10 7 10 12 9 17 3 17 0 14",
    ),
    (
        "M8 14H92M16 38V92M16 39H84V92M16 86H84M40 14V44Q40 60 26 68M60 14V58Q60 65 68 65H82",
        "M-1 0 2 16 6 4 10 16 13 0",
    ),
    (
        "M38 10V90M10 38H38M8 78 38 64M62 8V78Q62 88 72 88H82Q92 88 92 72M88 30Q76 42 62 48",
        "M0 16V0L10 16V0",
    ),
];
const DRAGONS: [(&str, &str, i32); 3] = [
    ("M14 30 19 66M14 31H86L81 66M19 62H81M50 0V102", RED, 12),
    (
        "M14 12H42Q32 34 6 46M16 22 25 30M54 6Q66 32 94 44M74 8 63 17M86 19 74 29M20 48H42V61H22L20 74H43Q43 96 29 93M58 46Q58 58 50 64M58 46H76V57Q76 62 88 61M54 71H82Q72 90 48 96M58 77Q70 92 92 96",
        GREEN,
        8,
    ),
    ("M12 0H88V100H12ZM36 16H64L72 24V76L64 84H36L28 76V24Z", BLUE, 6),
];
/// A sprout, the sun, a leaf and a snowflake.
const SEASONS: [(&str, &str); 4] = [
    (
        "M50 92V52C50 24 72 16 92 18 92 42 76 54 50 54M50 66C48 44 30 36 10 38 10 58 26 68 50 68",
        GREEN,
    ),
    (
        "M50 30a20 20 0 1 0 1 0M50 4V16M50 84V96M4 50H16M84 50H96M18 18 26 26M74 74 82 82M82 18 74 26M26 74 18 82",
        RED,
    ),
    ("M10 92 66 34M24 76C8 36 44 10 90 10 90 56 66 92 24 76M42 58V38M42 60H64", AMBER),
    (
        "M50 4V96M10 27 90 73M90 27 10 73M38 12 50 24 62 12M38 88 50 76 62 88M11 42 27 37 23 20M89 58 73 63 77 80M89 42 73 37 77 20M11 58 27 63 23 80",
        BLUE,
    ),
];

/// Where a rank's pips are, and in which of blue, green and red.
type Pips = &'static [(i32, i32, usize)];

#[rustfmt::skip]
const DOTS: [(i32, Pips); 9] = [
    (22, &[(31, 46, 1)]),
    (13, &[(33, 26, 1), (33, 58, 0)]),
    (11, &[(45, 21, 0), (31, 42, 2), (17, 63, 1)]),
    (11, &[(18, 34, 0), (43, 34, 1), (18, 62, 1), (43, 62, 0)]),
    (9, &[(16, 31, 0), (45, 31, 1), (31, 48, 2), (16, 65, 1), (45, 65, 0)]),
    (9, &[(23, 24, 1), (43, 24, 1), (23, 47, 2), (43, 47, 2), (23, 66, 2), (43, 66, 2)]),
    (7, &[(24, 17, 1), (37, 24, 1), (49, 32, 1), (22, 50, 2), (40, 50, 2), (22, 67, 2), (40, 67, 2)]),
    (8, &[(26, 15, 0), (44, 15, 0), (26, 32, 0), (44, 32, 0), (26, 49, 0), (44, 49, 0), (26, 66, 0), (44, 66, 0)]),
    (8, &[(13, 31, 0), (30, 31, 0), (47, 31, 0), (13, 49, 2), (30, 49, 2), (47, 49, 2), (13, 67, 1), (30, 67, 1), (47, 67, 1)]),
];

/// From rank 2, with half a stick's length. The first bamboo is a bird.
#[rustfmt::skip]
const STICKS: [(i32, Pips); 8] = [
    (13, &[(32, 24, 0), (32, 58, 1)]),
    (13, &[(32, 24, 0), (19, 58, 1), (45, 58, 1)]),
    (12, &[(24, 28, 0), (43, 28, 1), (24, 60, 1), (43, 60, 0)]),
    (10, &[(15, 35, 1), (47, 35, 0), (31, 48, 2), (15, 62, 0), (47, 62, 1)]),
    (10, &[(15, 35, 1), (31, 35, 1), (47, 35, 1), (15, 62, 0), (31, 62, 0), (47, 62, 0)]),
    (8, &[(31, 18, 2), (15, 42, 1), (31, 42, 0), (47, 42, 1), (15, 65, 1), (31, 65, 0), (47, 65, 1)]),
    (10, &[(11, 35, 1), (24, 35, 1), (37, 35, 1), (50, 35, 1), (11, 62, 0), (24, 62, 0), (37, 62, 0), (50, 62, 0)]),
    (6, &[(15, 30, 1), (31, 30, 2), (47, 30, 0), (15, 49, 1), (31, 49, 2), (47, 49, 0), (15, 68, 1), (31, 68, 2), (47, 68, 0)]),
];

const BIRD: &str = r##"<path d="M31 50 12 72M33 52 24 74M29 47 8 61" stroke="#17428c" stroke-width="4"/><path d="M36 52 39 66M42 50 46 64M30 68 54 63" stroke="#c2231f" stroke-width="2.5"/><path d="M34 22C36 10 50 12 49 22 56 44 44 58 22 52 22 38 34 36 34 22" fill="#12703a"/><path d="M49 18 58 22 49 25M39 14 35 6 44 12" fill="#c2231f"/><path d="M42 33Q42 46 29 47" stroke="#fff" stroke-width="2"/><circle cx="43" cy="20" r="2" fill="#fff"/>"##;

/// Strokes of a box of 100, fitted to `[left, top, width, height]`.
fn brush(strokes: &str, [x, y, wide, tall]: [i32; 4], colour: &str, weight: i32) -> String {
    format!(
        r#"<path d="{strokes}" transform="matrix({wide}e-2 0 0 {tall}e-2 {x} {y})" stroke="{colour}" stroke-width="{weight}"/>"#
    )
}

fn disc((x, y): (i32, i32), radius: i32, colour: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)
}

fn pips((size, pips): (i32, Pips), draw: fn((i32, i32), i32, &str) -> String) -> String {
    pips.iter().map(|&(x, y, colour)| draw((x, y), size, [BLUE, GREEN, RED][colour])).collect()
}

fn coin(at: (i32, i32), radius: i32, colour: &str) -> String {
    let heart = if radius > 20 { disc(at, 13, RED) + &disc(at, 8, "#fff") } else { String::new() };
    disc(at, radius, colour)
        + &disc(at, radius * 3 / 4 - i32::from(radius < 10), "#fff")
        + &heart
        + &disc(at, radius / 4 + 1, colour)
}

fn stick((x, y): (i32, i32), half: i32, colour: &str) -> String {
    let (top, length) = (y - half, 2 * half);
    format!(
        r##"<path d="M{x} {top}v{length}" stroke="{colour}" stroke-width="7" stroke-linecap="butt"/><path d="M{x} {top}m-3.5 0h7m0 {half}h-7m0 {half}h7" stroke="{colour}" stroke-width="3"/><path d="M{x} {top}m0 3v{}" stroke="#fff" stroke-opacity=".7"/>"##,
        length - 6
    )
}

fn blossom(rank: usize) -> String {
    let (petals, width) = [(5, 7), (4, 6), (10, 3), (6, 5)][rank];
    let petal = |nth| {
        let turn = nth * 360 / petals;
        format!(
            r#"<ellipse cx="34" cy="20" rx="{width}" ry="9" fill="{PINK}" transform="rotate({turn} 34 30)"/>"#
        )
    };
    brush(
        "M55 0Q55 60 40 100M50 70Q25 70 15 45 42 42 50 70M52 62Q80 66 92 42 62 38 52 62",
        [10, 38, 44, 28],
        GREEN,
        9,
    ) + &(0..petals).map(petal).collect::<String>()
        + &disc((34, 30), 5, "#ffd75e")
}

/// The band that tells a flower or a season, which match within their kind.
fn band(colour: &str) -> String {
    format!(r#"<path d="M10 72H50" stroke="{colour}" stroke-width="6"/>"#)
}

fn drawing(face: Face) -> String {
    let (suit, number) = face.suit_and_rank();
    let (rank, corner) = (usize::from(number - 1), (9, 12));
    let picture = match suit {
        "dots" => pips(DOTS[rank], coin),
        "bamboo" if rank == 0 => BIRD.into(),
        "bamboo" => pips(STICKS[rank - 1], stick),
        "characters" => {
            brush(NUMERALS[rank], [19, 5, 35, 30], INK, 12)
                + &brush(MYRIAD, [11, 37, 42, 38], RED, 8)
        }
        "wind" => {
            let (strokes, initial) = WINDS[rank];
            return brush(strokes, [9, 21, 45, 52], INK, 9)
                + &digits::glyph(initial, corner, 80, RED);
        }
        "dragon" => {
            return brush(DRAGONS[rank].0, [6, 11, 48, 58], DRAGONS[rank].1, DRAGONS[rank].2);
        }
        "flower" => blossom(rank) + &band(PINK),
        _ => brush(SEASONS[rank].0, [12, 20, 42, 42], SEASONS[rank].1, 8) + &band(AMBER),
    };
    picture + &digits::number(rank + 1, corner, 80, if suit == "characters" { RED } else { INK })
}

/// `<defs>` with a group for each face, whose id is the face's name.
pub fn definitions(faces: impl Iterator<Item = Face>) -> String {
    let group = |face| {
        format!(
            r#"<g id="{face}" fill="none" stroke-linecap="round" stroke-linejoin="round">{}</g>"#,
            drawing(face)
        )
    };
    format!("<defs>{}</defs>", faces.map(group).collect::<String>())
}
