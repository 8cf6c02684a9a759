//! Making tiles as large as a screen allows. Sizes are those of [`crate::pairs`].

/// The pixels that an upright phone has for a board.
pub(crate) const PHONE: (i32, i32) = (376, 494);
/// A tile that is this many pixels wide needs no help.
const LARGE_ENOUGH: i32 = 40;
/// Another way to lie must make tiles larger by this many percent, since it is less familiar.
const LEAST_GAIN: i32 = 8;
/// The view closes in on no less of the table than this, or a few tiles would look huge.
const NEAREST: (i32, i32) = (330, 400);
/// It moves only when that makes tiles larger by this many percent, so that they mostly lie still.
const LEAST_STEP: i32 = 12;

/// How a table lies on an upright phone.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Lie {
    AsItIs,
    /// Rows and columns change places, and each tile is on its side.
    Turned,
    /// Each tile is on its side in its own place.
    Squat,
}

impl Lie {
    pub fn best((width, height): (i32, i32)) -> Self {
        let tile = |width: i32, height: i32| (6000 * PHONE.0 / width).min(6000 * PHONE.1 / height);
        let as_it_is = tile(width, height);
        let (turned, squat) = (tile(height, width), tile(width * 4 / 3, height * 3 / 4));
        let is_worth_it = 100 * turned.max(squat) >= (100 + LEAST_GAIN) * as_it_is;
        match as_it_is < 100 * LARGE_ENOUGH && is_worth_it {
            false => Self::AsItIs,
            true if width > height => Self::Turned,
            true => Self::Squat,
        }
    }
}

/// The part of a table that is in view.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CloseUp {
    pub percent: i32,
    pub centre: (i32, i32),
}

impl CloseUp {
    /// A view of tiles within `bounds`, with `room` round them. It stays `before` while that will do.
    pub fn of(table: (i32, i32), bounds: [i32; 4], room: i32, before: Option<Self>) -> Self {
        let [left, top, right, bottom] = bounds;
        let (width, height) = (right - left + 2 * room, bottom - top + 2 * room);
        let percent =
            (100 * table.0 / width.max(NEAREST.0)).min(100 * table.1 / height.max(NEAREST.1));
        if percent < 100 + LEAST_STEP {
            return Self { percent: 100, centre: (table.0 / 2, table.1 / 2) };
        }
        let will_do = |view: &Self| {
            let (x, y) = view.centre;
            let (across, down) = (50 * table.0 / view.percent, 50 * table.1 / view.percent);
            let holds_all = (x - left).max(right - x) + room <= across + 1
                && (y - top).max(bottom - y) + room <= down + 1;
            holds_all && 100 * percent < (100 + LEAST_STEP) * view.percent
        };
        let centre = ((left + right) / 2, (top + bottom) / 2);
        before.filter(will_do).unwrap_or(Self { percent, centre })
    }
}

#[test]
fn only_a_table_that_is_too_small_on_a_phone_lies_another_way() {
    let lies = [(931, 671), (391, 351), (511, 671), (640, 1480), (1120, 1480)].map(Lie::best);
    assert_eq!(lies, [Lie::Turned, Lie::AsItIs, Lie::AsItIs, Lie::Squat, Lie::AsItIs]);
}

#[test]
fn the_view_closes_in_by_steps_and_opens_again_for_a_tile_that_comes_back() {
    let view = |bounds, before| CloseUp::of((1000, 1000), bounds, 0, before);
    assert_eq!(view([0, 0, 950, 950], None).percent, 100);
    let near = view([0, 0, 500, 500], None);
    assert_eq!(near, CloseUp { percent: 200, centre: (250, 250) });
    assert_eq!(view([0, 0, 470, 470], Some(near)), near);
    assert_eq!(view([60, 0, 560, 500], Some(near)).centre, (310, 250));
    assert_eq!(view([0, 0, 800, 500], Some(near)).percent, 125);
}
