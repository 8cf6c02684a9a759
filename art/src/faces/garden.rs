//! Fruit, vegetables, animals and weather, each with a silhouette of its own.

use unshuffle_engine::pairs::Face;

use super::shapes::Layer::{self, Ball, Body, Line, Patch};
use super::shapes::{Figure, Tile, WHITE, position};

const INK: &str = "#33231f";
const RED: &str = "#e23a30";
const ROSE: &str = "#f65a68";
const PINK: &str = "#f58cba";
const MAGENTA: &str = "#e83e96";
const ORANGE: &str = "#f7821b";
const AMBER: &str = "#fbb024";
const YELLOW: &str = "#ffd92e";
const CREAM: &str = "#fff0c8";
const TAN: &str = "#dba05c";
const BROWN: &str = "#8f5529";
const LIME: &str = "#b4db45";
const GREEN: &str = "#46ab42";
const DARK_GREEN: &str = "#24722f";
const TEAL: &str = "#1aa79c";
const SKY: &str = "#b5e0fa";
const BLUE: &str = "#2f7ae0";
const NAVY: &str = "#1d2f66";
const PURPLE: &str = "#7d3fb5";
const LILAC: &str = "#c9a6f0";

const STALK: Layer = Line(DARK_GREEN, 8, "M50 50V84M50 78 30 67M50 78 70 67");
const TUB: Layer = Body(MAGENTA, "M2 76H98L88 102H12Z");
const TUB_DOTS: Layer = Line(WHITE, 11, "M27 89h.1M50 89h.1M73 89h.1");
const WINDOW: Layer = Ball(NAVY, 50, 50, 48);

/// What each figure shows. Faces that match each other share a word.
#[rustfmt::skip]
pub const NAMES: [&str; 42] = [
    "apple", "pear", "cherries", "banana", "grapes", "strawberry", "watermelon", "orange slice",
    "pineapple", "carrot", "aubergine", "toadstool", "pea pod", "pumpkin", "acorn", "clover",
    "cactus", "sweetcorn", "ladybird", "bee", "butterfly", "snail", "frog", "fish", "owl", "fox",
    "rabbit", "rain", "rainbow", "lightning", "umbrella", "watering can", "bluebird", "hedgehog",
    "potted tulip", "potted daisy", "potted sunflower", "potted bluebells", "spring window",
    "summer window", "autumn window", "winter window",
];

pub fn draw(face: Face, tile: Tile) -> String {
    FIGURES[position(face)].draw(tile, INK)
}

/// In the order of `Face::all()`.
#[rustfmt::skip]
const FIGURES: [Figure; 42] = [
    // Fruit, for the dots.

    // Apple
    Figure { bounds: [4, 1, 92, 98], layers: &[
        Body(GREEN, "M52 22Q56 0 82 4Q78 24 52 22Z"),
        Body(RED, "M50 30C20 12 0 36 8 64S36 102 50 94C64 102 84 92 92 64S80 12 50 30Z"),
        Line(INK, 6, "M50 34Q50 18 42 8"),
        Line(WHITE, 7, "M21 56Q20 44 29 40"),
    ] },
    // Pear
    Figure { bounds: [12, -1, 72, 117], layers: &[
        Body(GREEN, "M50 14Q60-4 80 4Q72 20 50 14Z"),
        Body(LIME, "M48 18C28 18 34 44 22 60 2 88 22 114 48 114S94 88 74 60C62 44 68 18 48 18Z"),
        Line(INK, 6, "M48 22Q48 10 42 2"),
        Line(WHITE, 7, "M27 86Q26 76 32 69"),
    ] },
    // Cherries
    Figure { bounds: [0, 3, 98, 111], layers: &[
        Line(DARK_GREEN, 7, "M24 66Q30 30 56 8Q58 44 74 74"),
        Body(GREEN, "M56 8Q84-2 96 26Q66 34 56 8Z"),
        Ball(RED, 24, 80, 22),
        Ball(RED, 73, 90, 22),
        Line(WHITE, 8, "M17 73h.1M66 83h.1"),
    ] },
    // Banana
    Figure { bounds: [2, 1, 92, 97], layers: &[
        Body(YELLOW, "M72 4H84V18C112 70 66 116 6 88L4 78C50 80 76 56 72 20Z"),
        Line(AMBER, 5, "M83 38C84 70 60 90 30 89"),
        Line(INK, 9, "M75 5h6M6 83h.1"),
    ] },
    // Grapes
    Figure { bounds: [3, 2, 94, 110], layers: &[
        Body(GREEN, "M50 24Q58-2 86 6Q78 28 50 24Z"),
        Line(INK, 6, "M48 32Q48 14 38 6"),
        Line(INK, 34, "M20 42h.1M50 42h.1M80 42h.1M35 68h.1M65 68h.1M50 95h.1M40 54H60"),
        Line(PURPLE, 26, "M20 42h.1M50 42h.1M80 42h.1M35 68h.1M65 68h.1M50 95h.1"),
        Line(LILAC, 8, "M16 38h.1M46 38h.1M76 38h.1M31 64h.1M61 64h.1M46 91h.1"),
    ] },
    // Strawberry
    Figure { bounds: [6, 2, 88, 112], layers: &[
        Body(RED, "M50 26C10 14 0 44 14 72Q32 106 50 112 68 106 86 72C100 44 90 14 50 26Z"),
        Body(GREEN, "M46 4H56L57 18 84 14 72 28 80 42 60 36 50 50 40 36 20 42 28 28 16 14 44 18Z"),
        Line(CREAM, 7, "M26 56v3M74 56v3M50 62v3M36 78v3M64 78v3M50 93v3"),
    ] },
    // Watermelon
    Figure { bounds: [-2, 2, 104, 103], layers: &[
        Body(GREEN, "M50 4 100 86Q50 120 0 86Z"),
        Patch(CREAM, "M50 8 91 76Q50 104 9 76Z"),
        Body(ROSE, "M50 4 89 68Q50 96 11 68Z"),
        Line(INK, 7, "M50 36v5M38 58l-2 5M62 58l2 5"),
    ] },
    // Orange slice
    Figure { bounds: [1, 1, 98, 98], layers: &[
        Ball(ORANGE, 50, 50, 47),
        Line(CREAM, 76, "M50 50h.1"),
        Line(ORANGE, 64, "M50 50h.1"),
        Line(CREAM, 5, "M50 17V83M21 33 79 67M79 33 21 67"),
    ] },
    // Pineapple
    Figure { bounds: [14, -6, 72, 130], layers: &[
        Body(GREEN, "M36 50 16 22 36 28 32 4 45 17 50-4 55 17 68 4 64 28 84 22 64 50Z"),
        Body(AMBER, "M50 42C8 42 6 122 50 122S92 42 50 42Z"),
        Line(BROWN, 4, "M38 47 78 88M24 67 67 111M25 98 44 118M62 47 22 88M76 67 33 111M75 98 56 118"),
    ] },

    // Vegetables and plants, for the bamboo.

    // Carrot
    Figure { bounds: [2, 2, 100, 106], layers: &[
        Body(GREEN, "M60 40C38 18 52-6 66 8L69 18C82-8 106 12 84 30 112 28 102 58 68 48Z"),
        Body(ORANGE, "M68 38C50 22 38 30 30 46L4 98Q2 108 12 105L62 78C80 68 82 52 68 38Z"),
        Line(INK, 4, "M31 47 43 58M56 80 46 70M19 72 27 80"),
    ] },
    // Aubergine
    Figure { bounds: [6, 0, 93, 108], layers: &[
        Body(PURPLE, "M56 24C50 54 8 54 8 86 8 122 106 112 90 28Z"),
        Body(GREEN, "M48 36Q52 16 68 14L70 2H80L79 15Q96 20 97 42L82 34 72 44 64 32Z"),
        Line(LILAC, 7, "M22 86Q23 75 36 69"),
    ] },
    // Toadstool
    Figure { bounds: [0, 4, 100, 97], layers: &[
        Body(CREAM, "M36 54 30 92Q50 106 70 92L64 54Z"),
        Body(RED, "M2 52C6-10 94-10 98 52Q50 70 2 52Z"),
        Line(WHITE, 16, "M25 40h.1M50 23h.1M74 42h.1"),
        Line(WHITE, 9, "M49 48h.1"),
    ] },
    // Pea pod
    Figure { bounds: [3, 0, 95, 110], layers: &[
        Line(DARK_GREEN, 7, "M78 16Q80 2 94 4"),
        Body(GREEN, "M80 12C20 16 0 62 6 108 62 104 98 66 80 12Z"),
        Line(INK, 29, "M62 37h.1M46 59h.1M28 81h.1"),
        Line(LIME, 22, "M62 37h.1M46 59h.1M28 81h.1"),
    ] },
    // Pumpkin
    Figure { bounds: [0, 2, 100, 92], layers: &[
        Body(DARK_GREEN, "M42 26 46 4 62 8 56 26Z"),
        Body(ORANGE, "M50 26C-14 6-14 104 50 90 114 104 114 6 50 26Z"),
        Body(AMBER, "M50 24C20 24 20 92 50 92S80 24 50 24Z"),
    ] },
    // Acorn
    Figure { bounds: [4, 0, 92, 114], layers: &[
        Body(TAN, "M16 50Q12 96 50 112 88 96 84 50Z"),
        Body(BROWN, "M6 54Q6 20 45 18L48 2H58L56 18Q94 20 94 54Q50 62 6 54Z"),
        Line(CREAM, 6, "M29 68Q30 82 38 90"),
        Line(TAN, 4, "M24 38l8 8 9-8 9 8 9-8 9 8 8-8"),
    ] },
    // Clover
    Figure { bounds: [0, 4, 100, 106], layers: &[
        Line(DARK_GREEN, 8, "M50 54Q48 90 64 106"),
        Body(GREEN, "M50 52C6 22 34-8 50 12 66-8 94 22 50 52C84 14 112 42 90 56 106 76 70 98 50 52C30 98-6 76 10 56-12 42 16 14 50 52Z"),
        Line(LIME, 5, "M50 26V40M26 55 38 53M74 55 62 53"),
    ] },
    // Cactus
    Figure { bounds: [4, 1, 94, 117], layers: &[
        Body(TEAL, "M36 110V80Q6 82 6 56V40a10 10 0 0 1 20 0V54Q26 60 36 60V18a15 15 0 0 1 30 0V46Q76 46 76 40V28a10 10 0 0 1 20 0V42Q96 68 66 66V110Z"),
        Line(WHITE, 4, "M51 22v10m0 14v10m0 14v10"),
        Body(TAN, "M18 116Q50 92 84 116Z"),
    ] },
    // Sweetcorn
    Figure { bounds: [2, 0, 96, 116], layers: &[
        Body(YELLOW, "M50 2C26 2 24 60 30 96H70C76 60 74 2 50 2Z"),
        Line(AMBER, 4, "M44 10V80M56 10V80M36 24H64M33 40H67M32 56H68"),
        Body(GREEN, "M50 114Q12 112 14 76 14 60 4 48 44 54 50 92 56 54 96 48 86 60 86 76 88 112 50 114Z"),
    ] },

    // Animals, for the characters.

    // Ladybird
    Figure { bounds: [-2, 0, 104, 109], layers: &[
        Line(INK, 6, "M14 44 4 38M10 70H1M18 92 8 100M86 44 96 38M90 70H99M82 92 92 100M40 14 32 3M60 14 68 3"),
        Ball(INK, 50, 30, 20),
        Ball(RED, 50, 67, 40),
        Line(INK, 4, "M50 28V106"),
        Line(INK, 16, "M32 52h.1M68 52h.1M31 80h.1M69 80h.1"),
        Line(WHITE, 7, "M41 20h.1M59 20h.1"),
    ] },
    // Bee
    Figure { bounds: [-2, 0, 102, 93], layers: &[
        Body(SKY, "M48 38C10 22 30-14 48 10 54 18 54 28 52 36 54-8 100 6 62 38Z"),
        Body(YELLOW, "M0 62 10 56C20 24 98 26 98 62S20 100 10 68Z"),
        Patch(INK, "M26 42 38 36V88L26 82ZM50 34H62V90H50Z"),
        Line(INK, 9, "M80 55h.1"),
        Line(INK, 4, "M75 70Q82 75 88 68"),
    ] },
    // Butterfly
    Figure { bounds: [0, 6, 100, 90], layers: &[
        Body(LILAC, "M50 52C0 44 4 98 28 94Q44 90 50 66 56 90 72 94C96 98 100 44 50 52Z"),
        Body(BLUE, "M50 44C28-6-6 4 4 34Q12 60 50 56 88 60 96 34C106 4 72-6 50 44Z"),
        Line(WHITE, 15, "M22 31h.1M78 31h.1"),
        Line(INK, 11, "M50 32V76"),
        Line(INK, 4, "M50 32 41 8M50 32 59 8"),
    ] },
    // Snail
    Figure { bounds: [-2, 11, 104, 79], layers: &[
        Line(INK, 4, "M82 36 76 16M90 36 96 16"),
        Body(LIME, "M0 88Q20 72 72 68V44C72 26 100 26 100 44V62Q100 88 74 88Z"),
        Ball(TAN, 40, 46, 32),
        Line(INK, 5, "M40 46C50 42 52 58 40 60 20 60 20 30 42 29 66 30 68 66 50 76"),
        Line(INK, 8, "M76 15h.1M96 15h.1M89 46h.1"),
    ] },
    // Frog
    Figure { bounds: [1, 7, 98, 83], layers: &[
        Body(GREEN, "M12 40C-2 6 40-2 43 26H57C60-2 102 6 88 40 114 74 80 88 50 88S-14 74 12 40Z"),
        Line(WHITE, 21, "M26 27h.1M74 27h.1"),
        Line(INK, 10, "M27 28h.1M73 28h.1"),
        Body(ROSE, "M24 56Q50 64 76 56 68 78 50 78T24 56Z"),
    ] },
    // Fish
    Figure { bounds: [0, 0, 106, 86], layers: &[
        Body(AMBER, "M30 44 2 18Q12 44 2 70ZM42 22 48 2Q66 4 74 18ZM48 68 50 84 70 70Z"),
        Body(TEAL, "M22 44C44 4 88 8 104 44 88 80 44 84 22 44Z"),
        Line(WHITE, 6, "M62 26Q54 44 62 62M46 32Q41 44 46 56"),
        Line(WHITE, 15, "M81 38h.1"),
        Line(INK, 8, "M82 38h.1"),
    ] },
    // Owl
    Figure { bounds: [6, 2, 88, 110], layers: &[
        Body(BROWN, "M12 4 34 16H66L88 4V40C102 84 80 110 50 110S-2 84 12 40Z"),
        Patch(TAN, "M50 64C18 64 26 106 50 106S82 64 50 64Z"),
        Line(WHITE, 32, "M33 42h.1M67 42h.1"),
        Line(INK, 15, "M35 42h.1M65 42h.1"),
        Body(AMBER, "M41 56H59L50 73Z"),
    ] },
    // Fox
    Figure { bounds: [-2, 0, 104, 98], layers: &[
        Body(ORANGE, "M10 2 38 24H62L90 2 92 42 100 58 50 96 0 58 8 42Z"),
        Patch(WHITE, "M5 58Q38 52 50 90 62 52 95 58L50 93Z"),
        Patch(INK, "M17 15 30 26 16 35ZM83 15 70 26 84 35ZM39 82H61L50 96Z"),
        Line(INK, 10, "M33 51h.1M67 51h.1"),
    ] },
    // Rabbit
    Figure { bounds: [11, -1, 78, 117], layers: &[
        Body(WHITE, "M30 58C4 10 26-12 40 10Q46 22 46 52H54Q54 22 60 10C74-12 96 10 70 58 102 80 86 114 50 114S-2 80 30 58Z"),
        Line(PINK, 8, "M30 16 36 46M70 16 64 46M27 94h3M70 94h3"),
        Line(INK, 9, "M36 80h.1M64 80h.1"),
        Line(INK, 4, "M50 91v5l-6 5M50 96l6 5M46 91h8"),
    ] },

    // Weather, for the winds.

    // Rain
    Figure { bounds: [2, 1, 98, 108], layers: &[
        Body(SKY, "M24 62C-4 62-2 28 22 28 26-4 70-4 74 24 104 22 106 62 78 62Z"),
        Line(BLUE, 9, "M28 76 21 94M54 76 44 104M78 76 71 94"),
    ] },
    // Rainbow
    Figure { bounds: [-5, -6, 110, 96], layers: &[
        Line(RED, 13, "M6 74V44a44 44 0 0 1 88 0V74"),
        Line(AMBER, 13, "M18 74V44a32 32 0 0 1 64 0V74"),
        Line(BLUE, 12, "M30 74V44a20 20 0 0 1 40 0V74"),
        Body(WHITE, "M6 88C-8 86-4 68 8 70 12 58 28 60 30 70 44 70 44 88 30 88ZM94 88C108 86 104 68 92 70 88 58 72 60 70 70 56 70 56 88 70 88Z"),
    ] },
    // Lightning
    Figure { bounds: [4, 0, 94, 110], layers: &[
        Body(YELLOW, "M32 2H84L64 38H96L26 108 38 62H6Z"),
        Line(AMBER, 6, "M80 46 44 82"),
    ] },
    // Umbrella
    Figure { bounds: [-2, -1, 104, 113], layers: &[
        Line(INK, 7, "M50 2V96C50 112 26 112 26 96"),
        Body(BLUE, "M0 58C4-6 96-6 100 58Q84 46 68 58 50 46 32 58 16 46 0 58Z"),
        Body(WHITE, "M50 10Q32 24 32 58 50 46 68 58 68 24 50 10Z"),
    ] },

    // About the garden, for the dragons.

    // Watering can
    Figure { bounds: [-2, 5, 102, 99], layers: &[
        Line(INK, 7, "M76 42C102 32 102 78 80 80M42 26C40 2 72 2 70 26"),
        Body(TEAL, "M32 84 10 34 20 28 34 54 36 26H76L82 102H30Z"),
        Body(AMBER, "M0 28 24 12 22 33 14 38Z"),
        Line(WHITE, 8, "M44 46H68M42 84H71"),
    ] },
    // Bluebird
    Figure { bounds: [-2, 4, 108, 97], layers: &[
        Line(INK, 5, "M46 80V98H38M62 80V98H70"),
        Body(AMBER, "M86 22 104 30 86 38Z"),
        Body(BLUE, "M0 34 42 42C36-4 92-4 90 34 98 70 72 84 52 84 22 84 10 62 0 34Z"),
        Patch(ORANGE, "M88 44C92 70 72 82 54 82Q60 50 88 44Z"),
        Line(WHITE, 5, "M28 56Q42 70 54 54"),
        Line(WHITE, 10, "M72 25h.1"),
    ] },
    // Hedgehog
    Figure { bounds: [-4, 0, 112, 88], layers: &[
        Body(BROWN, "M12 76-2 64 8 56-2 42 12 38 8 22 24 24 26 8 40 16 50 2 58 16 72 10 74 26 86 28 78 76Z"),
        Body(CREAM, "M50 76Q50 40 76 38 84 54 104 60 94 80 50 76Z"),
        Line(INK, 9, "M75 56h.1M103 60h.1M26 77v6M62 77v6"),
        Line(TAN, 4, "M22 44l8 6M38 30l5 9M24 62l10 2"),
    ] },

    // Every flower grows in the same pink tub.

    // Tulip
    Figure { bounds: [0, -2, 100, 106], layers: &[
        STALK,
        Body(RED, "M20 4 37 18 50 0 63 18 80 4C88 44 70 60 50 60S12 44 20 4Z"),
        TUB,
        TUB_DOTS,
    ] },
    // Daisy
    Figure { bounds: [0, -2, 100, 106], layers: &[
        STALK,
        Body(LILAC, "M36 14a14 14 0 1 1 28 0 14 14 0 1 1 8 27 14 14 0 1 1-22 15 14 14 0 1 1-22-15 14 14 0 1 1 8-27Z"),
        Ball(WHITE, 50, 33, 10),
        TUB,
        TUB_DOTS,
    ] },
    // Sunflower
    Figure { bounds: [0, -6, 100, 110], layers: &[
        STALK,
        Body(YELLOW, "M50-4 58 8 72 2 72 16 86 20 77 30 86 42 72 45 70 59 58 53 50 64 42 53 30 59 28 45 14 42 23 30 14 20 28 16 28 2 42 8Z"),
        Ball(BROWN, 50, 30, 15),
        TUB,
        TUB_DOTS,
    ] },
    // Bluebells
    Figure { bounds: [0, 1, 100, 103], layers: &[
        Line(DARK_GREEN, 7, "M50 84V20C50 0 22 0 22 18M50 30C54 10 78 10 78 28"),
        Body(BLUE, "M4 52Q10 44 10 30C10 12 34 12 34 30Q34 44 40 52L28 48 22 55 16 48ZM60 62Q66 54 66 40C66 22 90 22 90 40Q90 54 96 62L84 58 78 65 72 58Z"),
        TUB,
        TUB_DOTS,
    ] },

    // Every season is seen in the same dark, round window.

    // Spring
    Figure { bounds: [0, 0, 100, 100], layers: &[
        WINDOW,
        Patch(LIME, "M46 86V64C22 66 14 52 14 36 34 34 44 42 48 50 48 28 62 20 82 22 84 44 72 56 54 58V86Z"),
    ] },
    // Summer
    Figure { bounds: [0, 0, 100, 100], layers: &[
        WINDOW,
        Line(YELLOW, 36, "M50 50h.1"),
        Line(YELLOW, 8, "M50 12V22M50 78V88M12 50H22M78 50H88M23 23 30 30M70 70 77 77M77 23 70 30M30 70 23 77"),
    ] },
    // Autumn
    Figure { bounds: [0, 0, 100, 100], layers: &[
        WINDOW,
        Patch(ORANGE, "M50 10 59 27 68 23 65 46 78 35 80 44 89 44 82 60 86 64 66 74H53V88H47V74H34L14 64 18 60 11 44 20 44 22 35 35 46 32 23 41 27Z"),
    ] },
    // Winter
    Figure { bounds: [0, 0, 100, 100], layers: &[
        WINDOW,
        Line(WHITE, 6, "M50 12V88M17 31 83 69M83 31 17 69M39 18 50 28 61 18M39 82 50 72 61 82M17 44 31 39 28 24M83 56 69 61 72 76M83 44 69 39 72 24M17 56 31 61 28 76"),
    ] },
];
