//! The grades of both games, which follow from par.

use super::variant::Variant;
use crate::recipes::grade::Scale;

const GRIDLOCK: Scale = Scale([4, 7, 10, 13, 17, 21, 25, 30, 36]);
/// From grade 4 on, each ends a quarter to a half above the last. The traditional layout, at 81
/// moves, lies in the middle of grade 9.
const KLOTSKI: Scale = Scale([5, 10, 16, 24, 33, 44, 57, 72, 90]);

pub(super) fn scale(variant: Variant) -> &'static Scale {
    match variant {
        Variant::Gridlock => &GRIDLOCK,
        Variant::Klotski => &KLOTSKI,
    }
}
