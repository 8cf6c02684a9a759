//! The solver against a plain breadth-first search that shares no code with the engine.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use serde_json::{Value, json};
use unshuffle_engine::{Board, GameKind, Outcome, Solver, verify};

use crate::support::cases;

type Cell = [i32; 2];
/// Each block's top-left cell and size: the hero, then the others in order.
type Position = Vec<(Cell, Cell)>;

pub struct Oracle {
    json: Value,
    is_gridlock: bool,
    walls: Vec<Cell>,
    plates: Vec<Cell>,
    target: Cell,
}

fn cells((at, size): (Cell, Cell)) -> impl Iterator<Item = Cell> {
    (0..size[0] * size[1]).map(move |n| [at[0] + n / size[1], at[1] + n % size[1]])
}

fn read<T: serde::de::DeserializeOwned>(json: &Value) -> T {
    T::deserialize(json).unwrap()
}

impl Oracle {
    pub fn new(board: &Board) -> Self {
        let json = serde_json::to_value(board).unwrap();
        let (walls, plates) = (read(&json["walls"]), read(&json["plates"]));
        let is_gridlock = board.game() == GameKind::Gridlock;
        Self { walls, plates, target: read(&json["target"]), is_gridlock, json }
    }

    fn is_won(&self, position: &Position) -> bool {
        let is_covered = |plate| position.iter().any(|&block| cells(block).any(|it| it == plate));
        position[0].0 == self.target && self.plates.iter().copied().all(is_covered)
    }

    fn fits(&self, position: &Position, block: usize, at: Cell) -> bool {
        let (height, width): (i32, i32) = (read(&self.json["height"]), read(&self.json["width"]));
        cells((at, position[block].1)).all(|cell| {
            let mut others = (0..position.len()).filter(|&other| other != block);
            (0..height).contains(&cell[0])
                && (0..width).contains(&cell[1])
                && !self.walls.contains(&cell)
                && others.all(|other| cells(position[other]).all(|it| it != cell))
        })
    }

    fn neighbours(&self, position: &Position) -> BTreeSet<Position> {
        let mut found = BTreeSet::new();
        for (block, &(start, [rows, columns])) in position.iter().enumerate() {
            let ways = [[-1, 0], [1, 0], [0, -1], [0, 1]].into_iter().filter(|way| {
                !self.is_gridlock || if way[0] == 0 { columns >= rows } else { rows >= columns }
            });
            let mut open: Vec<_> = ways.clone().map(|way| (start, way)).collect();
            let mut reached = BTreeSet::from([start]);
            while let Some((from, way)) = open.pop() {
                let at = [from[0] + way[0], from[1] + way[1]];
                if self.fits(position, block, at) && reached.insert(at) {
                    let mut next = position.clone();
                    next[block].0 = at;
                    next[1..].sort_unstable();
                    found.insert(next);
                    match self.json["metric"].as_str().unwrap() {
                        "path" => open.extend(ways.clone().map(|way| (at, way))),
                        "slide" => open.push((at, way)),
                        _ => {}
                    }
                }
            }
        }
        found
    }

    /// Par and the number of shortest solutions.
    pub fn solve(&self) -> Option<(u32, u128)> {
        let pieces = self.json["pieces"].as_array().unwrap().iter();
        let mut start: Position = pieces.map(|it| (read(&it["at"]), read(&it["size"]))).collect();
        start[1..].sort_unstable();
        let mut layer = BTreeMap::from([(start, 1)]);
        let (mut seen, mut par) = (BTreeSet::new(), 0);
        while !layer.is_empty() {
            let wins = layer.iter().filter(|(position, _)| self.is_won(position));
            if let solutions @ 1.. = wins.map(|(_, ways)| ways).sum() {
                return Some((par, solutions));
            }
            seen.extend(layer.keys().cloned());
            for (position, ways) in std::mem::take(&mut layer) {
                for next in self.neighbours(&position).into_iter().filter(|it| !seen.contains(it)) {
                    *layer.entry(next).or_default() += ways;
                }
            }
            par += 1;
        }
        None
    }
}

prop_compose! {
    /// Drops blocks, walls and plates on a small board, and keeps those that fit.
    fn boards()(
        game in prop::sample::select(vec![GameKind::Gridlock, GameKind::Klotski]),
        metric in prop::sample::select(vec!["path", "slide", "step"]),
        (width, height, hero) in (3..=4, 3..=4, [1..=2, 1..=2]),
        drops in prop::collection::vec((0..7, [0..4, 0..4], [1..=3, 1..=2], any::<bool>()), 4..20),
    ) -> Board {
        let hero = if game == GameKind::Gridlock { [1, hero[1]] } else { hero };
        let mut json = json!({
            "width": width, "height": height, "metric": metric, "walls": [], "plates": [],
            "pieces": [{"at": [1, 0], "size": hero}],
        });
        for (kind, at, [long, short], is_upright) in drops {
            let size = if is_upright { [long, short] } else { [short, long] };
            let (list, item) = match kind {
                0 => ("walls", json!(at)),
                1 => ("plates", json!(at)),
                _ => ("pieces", json!({"at": at, "size": size})),
            };
            let mut more = json.clone();
            more[list].as_array_mut().unwrap().push(item);
            if Board::from_json(game, &more).is_ok() {
                json = more;
            }
        }
        Board::from_json(game, &json).unwrap()
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn par_and_the_count_of_solutions_agree_with_a_plain_search(board in boards()) {
        let answer = Solver::default().solve(&board);
        let count = answer.report.shortest_solutions.as_ref().map(|count| count.parse().unwrap());
        prop_assert_eq!(answer.report.par.zip(count), Oracle::new(&board).solve(), "\n{}", board);
        match &answer.solution {
            Some(moves) => prop_assert_eq!(verify(&board, moves).ok(), answer.report.par.map(|par| par as usize)),
            None => prop_assert_eq!(answer.status, Outcome::Unsolvable),
        }
    }
}
