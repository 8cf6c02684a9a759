//! For weak eyes: one heavy numeral or letter, and a plain mark for its suit.

use unshuffle_engine::pairs::Face;

use super::shapes::{Tile, WHITE, brush, line, patch};

// The suits differ in lightness and along blue to yellow, which most colour-blind eyes can see.
const BLUE: &str = "#0b3fd0";
const DARK_GREEN: &str = "#062e1a";
const VERMILION: &str = "#c23400";
const PURPLE: &str = "#4d1478";
const GREEN: &str = "#08663a";
const MAGENTA: &str = "#a50f62";
const AMBER: &str = "#ffb300";
const BLACK: &str = "#111";

/// In a box of 100, with wide openings that survive a heavy stroke.
const NUMERALS: [&str; 9] = [
    "M20 22 54 0V100M18 100H88",
    "M4 22C12-8 94-8 94 28 94 54 30 72 4 100H98",
    "M6 12C30-8 92-2 92 24 92 42 66 48 42 48 72 48 96 54 96 74 96 104 24 108 2 86",
    "M74 100V0L0 70H100",
    "M90 0H16L10 46C46 30 96 40 96 68 96 104 26 108 4 86",
    "M84 5C36-12 4 16 4 62 4 112 96 112 96 68 96 32 20 32 6 62",
    "M2 0H98L36 100",
    "M50 47C-4 44-4 0 50 0S104 44 50 47C-12 50-12 100 50 100S112 50 50 47",
    "M16 95C64 112 96 84 96 38 96-12 4-12 4 32 4 68 80 68 94 38",
];
const WINDS: [&str; 4] = [
    "M94 0H8V100H94M8 50H80",
    "M92 12C70-8 6-4 6 25 6 56 96 42 96 74 96 104 26 108 4 86",
    "M-2 0 22 100 50 30 78 100 102 0",
    "M4 100V0L96 100V0",
];
/// The red dragon's own character, a star, and the white dragon's frame.
const DRAGONS: [(&str, &str); 3] = [
    ("M0 26H100V68H0ZM50 0V100", VERMILION),
    ("M50 2 82 96 0 38H100L18 96ZM50 50v8", GREEN),
    ("M2 0H98V100H2Z", BLUE),
];

/// Flowers are white on a scalloped plate.
fn flower_plate(tile: Tile) -> String {
    let (across, down) = tile.choose((2, 3), (3, 2));
    let mut path = String::from("M10 10");
    for (step, count) in [("20 0", across), ("0 20", down), ("-20 0", across), ("0-20", down)] {
        path += &format!("a11 11 0 0 1 {step}").repeat(count);
    }
    patch(MAGENTA, &path)
}

/// Seasons are black on a square amber sign.
fn season_plate(tile: Tile) -> String {
    let path = tile.choose("M7 7H53V73H7Z", "M7 7H73V53H7Z");
    patch(AMBER, path) + &line(BLACK, 4, path)
}

pub fn draw(face: Face, tile: Tile) -> String {
    let (suit, number) = face.suit_and_rank();
    let rank = usize::from(number - 1);
    let numeral =
        |colour| brush(NUMERALS[rank], tile.choose([13, 9, 34, 41], [9, 9, 32, 42]), colour, 26);
    let on_plate =
        |colour| brush(NUMERALS[rank], tile.choose([19, 21, 22, 38], [28, 17, 24, 26]), colour, 28);
    let whole_tile = tile.choose([10, 13, 40, 54], [16, 9, 48, 42]);
    match suit {
        "dots" => {
            numeral(BLUE)
                + &line(BLUE, tile.choose(18, 25), tile.choose("M30 67.5h.1", "M63 30h.1"))
        }
        "bamboo" => {
            // Jointed, since a plain bar beside a numeral would read as a 1.
            let cane = tile.choose(
                "M4 62h15v13H4M22 62h16v13H22M41 62h15v13H41",
                "M53 11h21v10H53M53 25h21v10H53M53 39h21v10H53",
            );
            numeral(DARK_GREEN) + &patch(DARK_GREEN, cane)
        }
        "characters" => {
            let peak = tile.choose("M30 58 50 76H10", "M63 14 77 44H49");
            numeral(VERMILION) + &patch(VERMILION, peak)
        }
        "wind" => brush(WINDS[rank], whole_tile, PURPLE, 24),
        "dragon" => brush(DRAGONS[rank].0, whole_tile, DRAGONS[rank].1, 23),
        "flower" => flower_plate(tile) + &on_plate(WHITE),
        _ => season_plate(tile) + &on_plate(BLACK),
    }
}
