//! Where the tiles of Mahjong and Connect lie on the table. A tile is 60 by 80.

use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{Spot, connect};

const MARGIN: i32 = 12;
/// Round a Connect board, for its paths.
const LANE: i32 = 24;

/// A Mahjong heap, in which each layer lies a little further up and left than the one below.
#[derive(Clone, Copy)]
pub struct Heap {
    origin: (i32, i32),
    pub size: (i32, i32),
}

impl Heap {
    /// How far a layer is shifted, which is also how thick a tile looks.
    pub const LIFT: i32 = 7;

    pub fn new(places: impl Iterator<Item = Spot>) -> Self {
        let unmoved = Self { origin: (0, 0), size: (0, 0) };
        let bounds = places.map(|place| unmoved.place(place)).map(|(x, y)| [x, y, x, y]);
        let union = |a: [i32; 4], b: [i32; 4]| {
            [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
        };
        let [left, top, right, bottom] = bounds.reduce(union).unwrap_or_default();
        let room = 2 * MARGIN + Self::LIFT;
        Self {
            origin: (MARGIN - left, MARGIN - top),
            size: (right - left + 60 + room, bottom - top + 80 + room),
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

/// A small SVG of a layout's shape.
pub fn silhouette(layout: &Layout) -> String {
    let heap = Heap::new(layout.places().iter().copied());
    let layers = layout.places().chunk_by(|a, b| a.layer == b.layer).map(|layer| {
        let tiles = heap.outline(layer.iter().copied());
        let shade = ["#b9a67c", "#d6c59c", "#eadcb8", "#f8efd6", "#fff"]
            [usize::from(layer[0].layer).min(4)];
        format!(r#"<path d="{tiles}" fill="{shade}"/>"#)
    });
    let ((width, height), layers) = (heap.size, layers.collect::<String>());
    format!(
        r##"<svg viewBox="0 0 {width} {height}" stroke="#4a3a20" stroke-width="7" aria-hidden="true">{layers}</svg>"##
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
