//! Where the tiles of Mahjong and Connect lie on the table. A tile is 60 by 80.

use unshuffle_engine::connect::Slide;
use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{Spot, connect};

const MARGIN: i32 = 12;
/// Round a Connect board, for its paths.
pub const LANE: i32 = 20;

/// The left, top, right and bottom of the tiles that have these top left corners.
pub fn bounds(corners: impl Iterator<Item = (i32, i32)>) -> [i32; 4] {
    let union =
        |a: [i32; 4], b: [i32; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
    corners.map(|(x, y)| [x, y, x + 60, y + 80]).reduce(union).unwrap_or([0, 0, 60, 80])
}

/// A Mahjong heap, in which each layer lies a little further up and left than the one below.
#[derive(Clone, Copy)]
pub struct Heap {
    origin: (i32, i32),
    pub size: (i32, i32),
}

impl Heap {
    /// How far a layer is shifted, which is also how thick a tile looks.
    pub const LIFT: i32 = 7;
    /// The most room that it leaves beside a tile.
    pub const SURROUND: i32 = MARGIN + Self::LIFT;

    pub fn new(places: impl Iterator<Item = Spot>) -> Self {
        let unmoved = Self { origin: (0, 0), size: (0, 0) };
        let [left, top, right, bottom] = bounds(places.map(|place| unmoved.place(place)));
        let room = 2 * MARGIN + Self::LIFT;
        Self {
            origin: (MARGIN - left, MARGIN - top),
            size: (right - left + room, bottom - top + room),
        }
    }

    /// A tile's top left corner.
    pub fn place(self, Spot { row, column, layer }: Spot) -> (i32, i32) {
        let lift = Self::LIFT * i32::from(layer);
        (self.origin.0 + 30 * i32::from(column) - lift, self.origin.1 + 40 * i32::from(row) - lift)
    }

    /// A path round each of these places.
    pub fn outline(self, places: impl Iterator<Item = Spot>) -> String {
        places.map(|place| self.place(place)).map(|(x, y)| format!("M{x} {y}h60v80h-60z")).collect()
    }

    /// Tiles are drawn in this order, so that each hides the sides of those before it.
    pub fn order(Spot { row, column, layer }: Spot) -> u32 {
        512 * u32::from(layer) + u32::from(row) + u32::from(column)
    }
}

/// A small SVG of a layout's shape, in which each layer is lighter than the one below.
pub fn silhouette(layout: &Layout) -> String {
    const SHADES: [&str; 5] = ["#c9b58a", "#dfcfa6", "#efe3c2", "#faf3de", "#fff"];
    let heap = Heap::new(layout.places().iter().copied());
    let layers = layout.places().chunk_by(|a, b| a.layer == b.layer).map(|layer| {
        let tiles = heap.outline(layer.iter().copied());
        let shade = SHADES[usize::from(layer[0].layer).min(SHADES.len() - 1)];
        format!(
            r##"<path d="{tiles}" fill="#6b4715" transform="translate(9 9)"/><path d="{tiles}" fill="{shade}"/>"##
        )
    });
    let ((width, height), layers) = (heap.size, layers.collect::<String>());
    format!(
        r##"<svg viewBox="0 0 {width} {height}" stroke="#6b5426" stroke-width="4" stroke-linejoin="round" aria-hidden="true">{layers}</svg>"##
    )
}

pub fn connect_size(board: &connect::Board) -> (i32, i32) {
    (60 * board.width() as i32 + 2 * LANE, 80 * board.height() as i32 + 2 * LANE)
}

/// A Connect tile's top left corner.
pub fn connect_place(cell: unshuffle_engine::Cell) -> (i32, i32) {
    (LANE + 60 * i32::from(cell.column), LANE + 80 * i32::from(cell.row))
}

/// The `points` of a polyline through a path's cells.
pub fn connect_path(board: &connect::Board, path: [[i16; 2]; 4]) -> String {
    let (width, height) = connect_size(board);
    let along = |at: i16, pitch: i32, size: i32| {
        (LANE + pitch * i32::from(at) + pitch / 2).clamp(LANE / 2, size - LANE / 2)
    };
    path.map(|[row, column]| format!("{},{} ", along(column, 60, width), along(row, 80, height)))
        .concat()
}

/// A path of chevrons that show which way the tiles slide, in the lanes beside those that are left.
pub fn slide_marks(board: &connect::Board) -> String {
    // The way along its line that each half goes.
    let (is_sideways, ways) = match board.slide() {
        Slide::None => return String::new(),
        Slide::Up => (false, [-1, -1]),
        Slide::Down => (false, [1, 1]),
        Slide::Left => (true, [-1, -1]),
        Slide::Right => (true, [1, 1]),
        Slide::InHorizontal => (true, [1, -1]),
        Slide::OutHorizontal => (true, [-1, 1]),
        Slide::InVertical => (false, [1, -1]),
        Slide::OutVertical => (false, [-1, 1]),
    };
    let [left, top, right, bottom] = bounds(board.tiles().map(|(cell, _)| connect_place(cell)));
    let (cells, pitch, span, lanes) = match is_sideways {
        true => (board.width() as i32, 60, left..right, [top - LANE / 2, bottom + LANE / 2]),
        false => (board.height() as i32, 80, top..bottom, [left - LANE / 2, right + LANE / 2]),
    };
    let mut path = String::new();
    for cell in 0..cells {
        let (middle, way) = (LANE + pitch * cell + pitch / 2, ways[usize::from(cell >= cells / 2)]);
        if !span.contains(&middle) {
            continue;
        }
        for (lane, tip) in lanes.into_iter().flat_map(|lane| [(lane, -2), (lane, 12)]) {
            for (pen, back, aside) in [('M', 9, -6), ('L', 0, 0), ('L', 9, 6)] {
                let (along, across) = (middle + way * (tip - back), lane + aside);
                let (x, y) = if is_sideways { (along, across) } else { (across, along) };
                path += &format!("{pen}{x} {y}");
            }
        }
    }
    path
}
