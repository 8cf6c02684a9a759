//! The traditional faces, with a small numeral or initial for those who do not read them.

use unshuffle_engine::pairs::Face;

use super::shapes::{Tile, WHITE, brush, line, patch};
use crate::lettering;

const BLUE: &str = "#17428c";
const GREEN: &str = "#12703a";
const RED: &str = "#c2231f";
const INK: &str = "#1d2233";
const PINK: &str = "#d13f86";
const AMBER: &str = "#d97a06";
const BROWN: &str = "#8a4210";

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
    ("M12 0H88V100H12ZM40 20H60L68 28V72L60 80H40L32 72V28Z", BLUE, 9),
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
    ("M10 92 66 34M24 76C8 36 44 10 90 10 90 56 66 92 24 76M42 58V38M42 60H64", BROWN),
    (
        "M50 4V96M10 27 90 73M90 27 10 73M38 12 50 24 62 12M38 88 50 76 62 88M11 42 27 37 23 20M89 58 73 63 77 80M89 42 73 37 77 20M11 58 27 63 23 80",
        BLUE,
    ),
];

/// Blossoms in a box of 100, with the weight of their strokes: plum, orchid, chrysanthemum and bell.
const BLOSSOMS: [(&str, i32); 4] = [
    ("M50 20h.1M79 41h.1M68 75h.1M32 75h.1M21 41h.1M50 50h.1", 36),
    ("M50 78V12M50 78Q20 70 14 28M50 78Q80 70 86 28", 20),
    ("M50 4V96M4 50H96M10 27 90 73M90 27 10 73M27 10 73 90M73 10 27 90", 12),
    ("M12 76Q28 64 28 42C28 10 72 10 72 42Q72 64 88 76ZM50 30V90M38 50V70H62V50", 18),
];

/// Where a rank's pips are, and in which of `PIP_COLOURS`.
type Pips = &'static [(i32, i32, usize)];
const PIP_COLOURS: [&str; 3] = [BLUE, GREEN, RED];

/// With a coin's radius.
#[rustfmt::skip]
const DOTS: [(i32, Pips); 9] = [
    (24, &[(30, 48, 1)]),
    (15, &[(35, 23, 1), (35, 58, 0)]),
    (12, &[(43, 18, 0), (30, 40, 2), (17, 62, 1)]),
    (12, &[(17, 35, 0), (43, 35, 1), (17, 63, 1), (43, 63, 0)]),
    (9, &[(14, 32, 0), (46, 32, 1), (30, 49, 2), (14, 66, 1), (46, 66, 0)]),
    (9, &[(26, 17, 1), (46, 17, 1), (26, 46, 2), (46, 46, 2), (26, 66, 2), (46, 66, 2)]),
    (7, &[(24, 13, 1), (37, 22, 1), (49, 32, 1), (22, 51, 2), (40, 51, 2), (22, 68, 2), (40, 68, 2)]),
    (8, &[(27, 13, 0), (46, 13, 0), (27, 31, 0), (46, 31, 0), (27, 49, 0), (46, 49, 0), (27, 67, 0), (46, 67, 0)]),
    (8, &[(12, 32, 0), (30, 32, 0), (48, 32, 0), (12, 50, 2), (30, 50, 2), (48, 50, 2), (12, 68, 1), (30, 68, 1), (48, 68, 1)]),
];

#[rustfmt::skip]
const DOTS_ON_SIDE: [(i32, Pips); 9] = [
    (24, &[(45, 30, 1)]),
    (15, &[(23, 38, 1), (58, 38, 0)]),
    (12, &[(63, 17, 0), (41, 30, 2), (19, 43, 1)]),
    (12, &[(33, 17, 0), (61, 17, 1), (33, 43, 1), (61, 43, 0)]),
    (9, &[(30, 14, 0), (64, 14, 1), (47, 30, 2), (30, 46, 1), (64, 46, 0)]),
    (9, &[(27, 19, 1), (27, 41, 1), (47, 19, 2), (47, 41, 2), (67, 19, 2), (67, 41, 2)]),
    (7, &[(13, 48, 1), (22, 35, 1), (31, 22, 1), (51, 22, 2), (68, 22, 2), (51, 40, 2), (68, 40, 2)]),
    (8, &[(13, 30, 0), (31, 30, 0), (49, 30, 0), (67, 30, 0), (13, 48, 0), (31, 48, 0), (49, 48, 0), (67, 48, 0)]),
    (8, &[(30, 12, 0), (48, 12, 0), (66, 12, 0), (30, 30, 2), (48, 30, 2), (66, 30, 2), (30, 48, 1), (48, 48, 1), (66, 48, 1)]),
];

/// From rank 2, with half a stick's length. The first bamboo is a bird.
#[rustfmt::skip]
const STICKS: [(i32, Pips); 8] = [
    (14, &[(32, 22, 0), (32, 58, 1)]),
    (14, &[(32, 22, 0), (19, 58, 1), (45, 58, 1)]),
    (14, &[(25, 22, 0), (45, 22, 1), (25, 58, 1), (45, 58, 0)]),
    (10, &[(15, 35, 1), (47, 35, 0), (31, 48, 2), (15, 62, 0), (47, 62, 1)]),
    (10, &[(15, 35, 1), (31, 35, 1), (47, 35, 1), (15, 62, 0), (31, 62, 0), (47, 62, 0)]),
    (8, &[(31, 18, 2), (15, 42, 1), (31, 42, 0), (47, 42, 1), (15, 65, 1), (31, 65, 0), (47, 65, 1)]),
    (10, &[(10, 35, 1), (23, 35, 1), (36, 35, 1), (49, 35, 1), (10, 62, 0), (23, 62, 0), (36, 62, 0), (49, 62, 0)]),
    (6, &[(15, 30, 1), (31, 30, 2), (47, 30, 0), (15, 49, 1), (31, 49, 2), (47, 49, 0), (15, 68, 1), (31, 68, 2), (47, 68, 0)]),
];

#[rustfmt::skip]
const STICKS_ON_SIDE: [(i32, Pips); 8] = [
    (20, &[(35, 30, 0), (57, 30, 1)]),
    (20, &[(29, 30, 1), (47, 30, 0), (65, 30, 1)]),
    (10, &[(35, 16, 0), (57, 16, 1), (35, 44, 1), (57, 44, 0)]),
    (10, &[(29, 16, 1), (65, 16, 0), (47, 30, 2), (29, 44, 0), (65, 44, 1)]),
    (10, &[(29, 16, 1), (47, 16, 1), (65, 16, 1), (29, 44, 0), (47, 44, 0), (65, 44, 0)]),
    (10, &[(14, 40, 2), (35, 16, 1), (52, 16, 0), (69, 16, 1), (35, 44, 1), (52, 44, 0), (69, 44, 1)]),
    (10, &[(25, 16, 1), (40, 16, 1), (55, 16, 1), (70, 16, 1), (25, 44, 0), (40, 44, 0), (55, 44, 0), (70, 44, 0)]),
    (6, &[(29, 11, 1), (47, 11, 2), (65, 11, 0), (29, 30, 1), (47, 30, 2), (65, 30, 0), (29, 49, 1), (47, 49, 2), (65, 49, 0)]),
];

/// The pips as one stroke for each colour, given each pip's path from its centre.
fn pips(pips: Pips, weight: i32, shape: &str) -> String {
    let mut strokes = String::new();
    for (index, colour) in PIP_COLOURS.into_iter().enumerate() {
        let path = repeat(pips.iter().filter(|pip| pip.2 == index), shape);
        if !path.is_empty() {
            strokes += &line(colour, weight, &path);
        }
    }
    strokes
}

fn repeat<'a>(pips: impl Iterator<Item = &'a (i32, i32, usize)>, shape: &str) -> String {
    pips.map(|(x, y, _)| format!("M{x} {y}{shape}")).collect()
}

fn coins((radius, places): (i32, Pips)) -> String {
    let discs = pips(places, 2 * radius, "h.1");
    let white = |weight| line(WHITE, weight, &repeat(places.iter(), "h.1"));
    match radius {
        // A ring would blur on a small coin, which has a hole instead.
        ..10 => discs + &white(5),
        10..20 => discs + &white(radius + 2) + &pips(places, radius - 4, "h.1"),
        _ => discs + &white(36) + &line(RED, 28, &repeat(places.iter(), "h.1")) + &white(10),
    }
}

fn sticks((half, places): (i32, Pips)) -> String {
    let length = 2 * half;
    let sides_and_knots =
        format!("m-1-{half}v{length}m2 0v-{length}m-4 0h6m0 {half}h-6m0 {half}h6");
    pips(places, 4, &sides_and_knots)
}

fn bird(tile: Tile) -> String {
    let parts = [
        line(BLUE, 4, "M31 50 12 70M33 52 24 72M29 47 8 60"),
        line(RED, 3, "M36 52 39 66M42 50 46 64M32 68 52 64M50 20 54 22 50 24M40 14 37 9"),
        patch(GREEN, "M34 22C36 10 50 12 49 22 56 44 44 58 22 52 22 38 34 36 34 22"),
        line(WHITE, 3, "M42 33Q42 46 29 47M43 20h.1"),
    ];
    let fit = tile.choose("", r#" transform="matrix(1.1 0 0 .77 10 -1)""#);
    format!("<g{fit}>{}</g>", parts.concat())
}

/// Flowers stand on a scalloped pink bed.
fn flower(rank: usize, tile: Tile) -> String {
    let (strokes, weight) = BLOSSOMS[rank];
    let (x, y) = tile.choose((34, 32), (42, 22));
    let stalk = tile.choose("M34 48V66L20 56M34 66 48 56", "M42 36V48L26 41M42 48 58 41");
    let bed = tile.choose("M4 76V69", "M4 56V51").to_owned()
        + &tile.choose("a6 6 0 0 1 13 0".repeat(4) + "v7", "a6 6 0 0 1 12 0".repeat(6) + "v5");
    line(GREEN, 4, stalk)
        + &brush(strokes, [x - 18, y - 18, 36, 36], PINK, weight)
        + &line("#ffd75e", 9, &format!("M{x} {y}h.1"))
        + &patch(PINK, &bed)
}

/// Seasons have an amber frame, open where the numeral is.
fn season(rank: usize, tile: Tile) -> String {
    let (strokes, colour) = SEASONS[rank];
    line(AMBER, 5, tile.choose("M21 6H54V74H6V28", "M21 6H74V54H6V28"))
        + &brush(strokes, tile.choose([11, 24, 38, 40], [23, 11, 40, 38]), colour, 11)
}

pub fn draw(face: Face, tile: Tile) -> String {
    let (suit, number) = face.suit_and_rank();
    let rank = usize::from(number - 1);
    let corner = (10, 13);
    let picture = match suit {
        "dots" => coins(tile.choose(DOTS[rank], DOTS_ON_SIDE[rank])),
        "bamboo" if rank == 0 => bird(tile),
        "bamboo" => sticks(tile.choose(STICKS[rank - 1], STICKS_ON_SIDE[rank - 1])),
        "characters" => {
            brush(NUMERALS[rank], tile.choose([19, 4, 37, 33], [4, 21, 36, 35]), INK, 13)
                + &brush(MYRIAD, tile.choose([10, 39, 42, 36], [41, 7, 36, 46]), RED, 8)
        }
        "wind" => {
            let (strokes, initial) = WINDS[rank];
            return brush(strokes, tile.choose([8, 22, 47, 52], [22, 5, 53, 50]), INK, 10)
                + &lettering::glyph(initial, corner, 90, RED);
        }
        "dragon" => {
            let (strokes, colour, weight) = DRAGONS[rank];
            return brush(strokes, tile.choose([6, 10, 48, 60], [12, 7, 56, 46]), colour, weight);
        }
        "flower" => flower(rank, tile),
        _ => season(rank, tile),
    };
    picture
        + &lettering::word(
            &(rank + 1).to_string(),
            corner,
            90,
            if suit == "characters" { RED } else { INK },
        )
}
