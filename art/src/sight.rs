//! Finding a view from which a cube can be seen, and so tapped.

use std::f64::consts::{FRAC_PI_2, TAU};

use unshuffle_engine::Spot;
use unshuffle_engine::clear::{Arrow, Board};

use crate::cubes::{Camera, span};

/// A side that faces the viewer less squarely than this is too thin to tap.
const LEAST_FACING: f64 = 0.4;
/// The points of a side that must be in view, from its middle, in sides.
const SAMPLES: [(f64, f64); 5] =
    [(0.0, 0.0), (-0.35, -0.35), (0.35, -0.35), (-0.35, 0.35), (0.35, 0.35)];
/// Steps along a line of sight, for each side of a cube.
const STEPS: f64 = 12.0;
/// The views that are tried. None is square on, where depth is lost.
const YAWS: u8 = 16;
const PITCHES: [f64; 6] = [0.55, -0.55, 0.2, -0.2, 1.15, -1.15];

/// A cell of the piece, and a side of it that is plain to see.
pub fn open_side(board: &Board, camera: Camera, piece: usize) -> Option<(Spot, Arrow)> {
    let cells = &board.piece(piece)?.cells;
    let mut sides = cells.iter().flat_map(|&cell| Arrow::ALL.map(|side| (cell, side)));
    sides.find(|&(cell, side)| {
        camera.project(side)[2] >= LEAST_FACING
            && SAMPLES.iter().all(|&sample| is_in_view(board, camera, cell, side, sample))
    })
}

fn is_in_view(board: &Board, camera: Camera, cell: Spot, side: Arrow, (u, v): (f64, f64)) -> bool {
    let mut point = <[u8; 3]>::from(cell).map(f64::from);
    let axis = side as usize / 2;
    point[axis] += 0.5 * f64::from(side.step()[axis]);
    point[(axis + 1) % 3] += u;
    point[(axis + 2) % 3] += v;
    let toward_viewer = camera.axes().map(|axis| axis[2] / STEPS);
    (0..(span(board) * STEPS) as u32).all(|_| {
        point = [0, 1, 2].map(|axis| point[axis] + toward_viewer[axis]);
        // Before row, column or layer 0, this wraps to a place that no board has.
        board.piece_at(point.map(|at| at.round() as i8 as u8).into()).is_none()
    })
}

/// The view nearest to `from` that shows a piece whose lane is empty.
pub fn camera_for(board: &Board, from: Camera, piece: usize) -> Camera {
    let Some(arrow) = board.piece(piece).map(|piece| piece.arrow) else { return from };
    let near =
        |yaw: f64, pitch| Camera { yaw: yaw + ((from.yaw - yaw) / TAU).round() * TAU, pitch };
    let yaws = (0..YAWS).map(|nth| (f64::from(nth) + 0.5) * TAU / f64::from(YAWS));
    let views = yaws.flat_map(|yaw| PITCHES.map(|pitch| near(yaw, pitch)));
    let mut best: Option<(f64, Camera)> = None;
    for view in [from].into_iter().chain(views) {
        let turn = (view.yaw - from.yaw).abs() + (view.pitch - from.pitch).abs();
        if best.is_none_or(|(least, _)| turn < least) && open_side(board, view, piece).is_some() {
            best = Some((turn, view));
        }
    }
    // Nothing hides it from straight along its lane.
    let along_its_lane = match arrow {
        Arrow::North => near(2.0 * FRAC_PI_2, 0.0),
        Arrow::South => near(0.0, 0.0),
        Arrow::West => near(-FRAC_PI_2, 0.0),
        Arrow::East => near(FRAC_PI_2, 0.0),
        Arrow::Up => near(from.yaw, Camera::STEEPEST),
        Arrow::Down => near(from.yaw, -Camera::STEEPEST),
    };
    best.map_or(along_its_lane, |(_, view)| view)
}

#[test]
fn from_its_view_each_piece_of_a_solution_is_the_one_that_is_painted_in_front() {
    use unshuffle_engine::{GameKind, Move, Preset, generate};
    for (preset, seed) in ["tap-cube", "box", "slab"].into_iter().zip(["1", "2", "3"]) {
        let puzzle =
            generate(&Preset::find(GameKind::Clear3d, preset).unwrap().recipe(seed)).unwrap();
        let (mut position, mut camera) = (puzzle.board().clone(), Camera::default());
        for &step in puzzle.solution() {
            let (unshuffle_engine::Board::Clear(board), Move::Clear(piece)) = (&position, step)
            else {
                panic!("it is an arrow puzzle")
            };
            camera = camera_for(board, camera, piece);
            let (cell, side) = open_side(board, camera, piece).unwrap();
            let point = camera.place(board, cell, side, 0.5);
            let faces = crate::cubes::faces(board, camera, None);
            assert_eq!(faces.iter().rfind(|face| face.holds(point)).unwrap().piece, piece);
            position = position.apply(step).unwrap().0;
        }
    }
}
