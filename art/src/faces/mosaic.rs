//! Geometric emblems in the manner of enamel badges and signal flags.

use unshuffle_engine::pairs::Face;

use super::shapes::Layer::{self, Ball, Body, Line, Patch};
use super::shapes::{Figure, Tile, WHITE, position};

const INK: &str = "#1a2244";
const RED: &str = "#dd2f2f";
const ORANGE: &str = "#f57c17";
const GOLD: &str = "#ffc61f";
const GREEN: &str = "#1f9a48";
const TEAL: &str = "#14aeb0";
const BLUE: &str = "#2263dc";
const PURPLE: &str = "#8445c8";
const PINK: &str = "#d62a86";

const ROSETTE: Layer = Body(
    PINK,
    "M35 14a16 16 0 0 1 30 0 16 16 0 0 1 21 21 16 16 0 0 1 0 30 16 16 0 0 1-21 21 16 16 0 0 1-30 0 16 16 0 0 1-21-21 16 16 0 0 1 0-30 16 16 0 0 1 21-21Z",
);
const TICKET: Layer =
    Body(INK, "M20 2H80Q80 18 96 18V102Q80 102 80 118H20Q20 102 4 102V18Q20 18 20 2Z");

/// What each figure shows. Faces that match each other share a word.
#[rustfmt::skip]
pub const NAMES: [&str; 42] = [
    "target", "crescent", "drop", "heart", "three discs", "arch", "eye", "bowls", "quartered disc",
    "stripes", "triangle", "diamond", "chequers", "chevrons", "hourglass", "swallowtail", "steps",
    "pennant", "star", "cross", "saltire", "shield", "cube", "pinwheel", "crown", "sparkle",
    "keyhole", "right arrow", "down arrow", "left arrow", "up arrow", "bolt", "waves", "spiral",
    "rosette with a ring", "rosette with a plus", "rosette with a wedge", "rosette with two bars",
    "ticket with a peak", "ticket with a disc", "ticket with a wedge", "ticket with a star",
];

pub fn draw(face: Face, tile: Tile) -> String {
    FIGURES[position(face)].draw(tile, INK)
}

/// In the order of `Face::all()`.
#[rustfmt::skip]
const FIGURES: [Figure; 42] = [
    // Round and curved, for the dots.

    // Target
    Figure { bounds: [0, 0, 100, 100], layers: &[
        Ball(RED, 50, 50, 48),
        Ball(WHITE, 50, 50, 31),
        Ball(RED, 50, 50, 15),
    ] },
    // Crescent
    Figure { bounds: [7, 1, 84, 108], layers: &[
        Body(GOLD, "M78 6A52 52 0 1 0 78 104 54 54 0 0 1 78 6Z"),
        Ball(BLUE, 76, 55, 13),
    ] },
    // Drop
    Figure { bounds: [9, -2, 82, 120], layers: &[
        Body(BLUE, "M50 0 83 56A39 39 0 1 1 17 56Z"),
        Ball(WHITE, 50, 77, 18),
    ] },
    // Heart
    Figure { bounds: [4, 9, 92, 91], layers: &[
        Body(RED, "M50 98 9 52A28 28 0 0 1 50 16 28 28 0 0 1 91 52Z"),
        Body(WHITE, "M50 98 91 52A28 28 0 0 0 50 16Z"),
    ] },
    // Three discs
    Figure { bounds: [-2, -1, 104, 100], layers: &[
        Ball(GOLD, 50, 26, 25),
        Ball(TEAL, 25, 72, 25),
        Ball(RED, 75, 72, 25),
    ] },
    // Arch
    Figure { bounds: [2, 0, 96, 114], layers: &[
        Body(ORANGE, "M4 112V48a46 46 0 0 1 92 0V112H68V52a18 18 0 0 0-36 0V112Z"),
        Body(INK, "M4 90H32V112H4ZM68 90H96V112H68Z"),
    ] },
    // Eye
    Figure { bounds: [2, -3, 106, 86], layers: &[
        Body(GREEN, "M4 40Q55-42 106 40 55 122 4 40Z"),
        Ball(WHITE, 55, 40, 22),
        Line(INK, 20, "M55 40h.1"),
    ] },
    // Bowls
    Figure { bounds: [2, 2, 96, 100], layers: &[
        Body(PURPLE, "M4 4H96A46 46 0 0 1 4 4Z"),
        Body(GOLD, "M4 54H96A46 46 0 0 1 4 54Z"),
    ] },
    // Quartered disc
    Figure { bounds: [0, 0, 100, 100], layers: &[
        Ball(GOLD, 50, 50, 48),
        Body(INK, "M50 2V98A48 48 0 0 1 2 50H98A48 48 0 0 0 50 2Z"),
    ] },

    // Flags and straight edges, for the bamboo.

    // Stripes
    Figure { bounds: [2, 2, 92, 116], layers: &[
        Body(BLUE, "M4 4H92V116H4Z"),
        Patch(WHITE, "M6 27H90V49H6ZM6 71H90V93H6Z"),
    ] },
    // Triangle
    Figure { bounds: [-4, -2, 108, 104], layers: &[
        Body(GREEN, "M50 0 102 100H-2Z"),
        Body(GOLD, "M31 37H69L84 66H16Z"),
    ] },
    // Diamond
    Figure { bounds: [0, -2, 100, 132], layers: &[
        Body(RED, "M50 0 98 64 50 128 2 64Z"),
        Body(GOLD, "M50 38 70 64 50 90 30 64Z"),
    ] },
    // Chequers
    Figure { bounds: [0, 0, 100, 100], layers: &[
        Body(WHITE, "M2 2H98V98H2Z"),
        Patch(INK, "M2 2H34V98H2ZM66 2H98V98H66ZM2 34V66H98V34Z"),
    ] },
    // Chevrons
    Figure { bounds: [2, 0, 96, 118], layers: &[
        Body(ORANGE, "M4 38 50 2 96 38V68L50 32 4 68Z"),
        Body(INK, "M4 86 50 50 96 86V116L50 80 4 116Z"),
    ] },
    // Hourglass
    Figure { bounds: [4, 0, 92, 120], layers: &[
        Body(TEAL, "M6 2H94L50 60Z"),
        Body(INK, "M6 118H94L50 60Z"),
    ] },
    // Swallowtail
    Figure { bounds: [4, 0, 92, 122], layers: &[
        Body(GOLD, "M6 2H94V120L50 84 6 120Z"),
        Body(RED, "M36 2H64V95L50 84 36 95Z"),
    ] },
    // Steps
    Figure { bounds: [0, 2, 100, 100], layers: &[
        Body(PURPLE, "M2 100V68H34V36H66V4H98V100Z"),
        Body(WHITE, "M66 68H98V100H66Z"),
    ] },
    // Pennant
    Figure { bounds: [2, 0, 108, 100], layers: &[
        Body(RED, "M4 2 108 50 4 98Z"),
        Body(WHITE, "M4 2 40 19V81L4 98Z"),
    ] },

    // Stars, crosses and badges, for the characters.

    // Star
    Figure { bounds: [-3, -2, 106, 102], layers: &[
        Body(GOLD, "M50 0 64 34 101 37 73 61 82 98 50 78 18 98 27 61-1 37 36 34Z"),
        Line(RED, 22, "M50 54h.1"),
    ] },
    // Cross
    Figure { bounds: [0, 0, 100, 100], layers: &[
        Body(GREEN, "M33 2H67V33H98V67H67V98H33V67H2V33H33Z"),
        Body(WHITE, "M50 36 64 50 50 64 36 50Z"),
    ] },
    // Saltire
    Figure { bounds: [-2, -2, 104, 104], layers: &[
        Body(INK, "M20 0 50 30 80 0 100 20 70 50 100 80 80 100 50 70 20 100 0 80 30 50 0 20Z"),
        Line(GOLD, 8, "M20 20 80 80M80 20 20 80"),
    ] },
    // Shield
    Figure { bounds: [2, 2, 96, 118], layers: &[
        Body(BLUE, "M4 4H96V58Q96 100 50 118 4 100 4 58Z"),
        Body(GOLD, "M4 4H24L90 82Q84 94 73 104L4 24Z"),
    ] },
    // Cube
    Figure { bounds: [2, -2, 96, 110], layers: &[
        Body(GOLD, "M50 0 96 26 50 52 4 26Z"),
        Body(RED, "M4 26 50 52V106L4 80Z"),
        Body(INK, "M96 26 50 52V106L96 80Z"),
    ] },
    // Pinwheel
    Figure { bounds: [-2, -2, 104, 104], layers: &[
        Body(BLUE, "M50 50V0Q84 0 85 15ZM50 50V100Q16 100 15 85Z"),
        Body(ORANGE, "M50 50H100Q100 84 85 85ZM50 50H0Q0 16 15 15Z"),
    ] },
    // Crown
    Figure { bounds: [-2, -2, 104, 94], layers: &[
        Body(PURPLE, "M0 8 28 40 50 0 72 40 100 8 90 88H10Z"),
        Body(GOLD, "M8 68H92L90 90H10Z"),
    ] },
    // Sparkle
    Figure { bounds: [-2, 6, 104, 116], layers: &[
        Body(TEAL, "M50 8Q64 48 100 64 64 80 50 120 36 80 0 64 36 48 50 8Z"),
        Line(WHITE, 22, "M50 64h.1"),
    ] },
    // Keyhole
    Figure { bounds: [12, 0, 76, 120], layers: &[
        Body(INK, "M36 58 14 118H86L64 58Z"),
        Ball(ORANGE, 50, 36, 34),
        Ball(WHITE, 50, 36, 13),
    ] },

    // Arrows to the east, south, west and north, for the winds.

    // East
    Figure { bounds: [0, 0, 102, 100], layers: &[
        Body(ORANGE, "M2 32H48V2L100 50 48 98V68H2Z"),
        Line(INK, 10, "M16 50H66"),
    ] },
    // South
    Figure { bounds: [0, 0, 100, 120], layers: &[
        Body(PURPLE, "M30 2H70V62H98L50 118 2 62H30Z"),
        Line(WHITE, 16, "M50 22h.1M50 50h.1M50 80h.1"),
    ] },
    // West
    Figure { bounds: [-2, 0, 102, 100], layers: &[
        Body(TEAL, "M98 32H52V2L0 50 52 98V68H98Z"),
        Body(WHITE, "M64 32H82V68H64Z"),
    ] },
    // North
    Figure { bounds: [0, 0, 100, 120], layers: &[
        Body(RED, "M50 2 98 58H2Z"),
        Body(WHITE, "M30 58H70V118H30Z"),
        Patch(INK, "M30 72H70V86H30ZM30 102H70V118H30Z"),
    ] },

    // For the dragons.

    // Bolt
    Figure { bounds: [6, 0, 88, 122], layers: &[
        Body(RED, "M44 2H88L62 46H92L22 120 38 68H8Z"),
    ] },
    // Waves
    Figure { bounds: [0, -1, 101, 107], layers: &[
        Line(GREEN, 17, "M8 18Q29-4 50 18T92 18M8 52Q29 30 50 52T92 52M8 86Q29 64 50 86T92 86"),
    ] },
    // Spiral
    Figure { bounds: [1, 1, 98, 112], layers: &[
        Line(BLUE, 14, "M8 106V8H92V106H36V36H64V78"),
    ] },

    // Every flower is a white sign on the same pink rosette.

    // Ring
    Figure { bounds: [2, 2, 96, 96], layers: &[
        ROSETTE,
        Line(WHITE, 12, "M50 28a22 22 0 1 0 .1 0"),
    ] },
    // Plus
    Figure { bounds: [2, 2, 96, 96], layers: &[
        ROSETTE,
        Line(WHITE, 15, "M50 26V74M26 50H74"),
    ] },
    // Wedge
    Figure { bounds: [2, 2, 96, 96], layers: &[
        ROSETTE,
        Patch(WHITE, "M50 20 79 70H21Z"),
    ] },
    // Two bars
    Figure { bounds: [2, 2, 96, 96], layers: &[
        ROSETTE,
        Line(WHITE, 14, "M29 37H71M29 63H71"),
    ] },

    // Every season is a gold sign on the same dark ticket.

    // Rising
    Figure { bounds: [2, 0, 96, 120], layers: &[
        TICKET,
        Line(GOLD, 16, "M24 78 50 38 76 78"),
    ] },
    // Noon
    Figure { bounds: [2, 0, 96, 120], layers: &[
        TICKET,
        Line(GOLD, 58, "M50 60h.1"),
    ] },
    // Falling
    Figure { bounds: [2, 0, 96, 120], layers: &[
        TICKET,
        Patch(GOLD, "M18 32H82L50 94Z"),
    ] },
    // Frost
    Figure { bounds: [2, 0, 96, 120], layers: &[
        TICKET,
        Line(GOLD, 11, "M50 26V94M22 43 78 77M78 43 22 77"),
    ] },
];
