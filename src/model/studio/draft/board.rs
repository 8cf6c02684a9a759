//! A board under construction.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use unshuffle_art::blocks::exit_beside;
use unshuffle_engine::blocks::Metric;
use unshuffle_engine::clear::Arrow;
use unshuffle_engine::{Board, Direction, GameKind};
use unshuffle_words::t;

use super::{Cell, Fault};
use crate::model::games::{Editor, Game};

/// The cells of a larger grid would be too small to press.
pub const LONGEST_SIDE: u32 = 16;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Tile(usize),
    Hero,
    Block,
    Arrow(Arrow),
    Wall,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Kind,
    /// A block's run from its top left to its bottom right; an arrow's from its head.
    pub cells: Vec<Cell>,
}

impl Piece {
    /// A block's rows and columns.
    pub fn size(&self) -> Option<Cell> {
        let (first, last) = (self.cells.first()?, self.cells.last()?);
        Some([0, 1].map(|axis| last[axis].abs_diff(first[axis]) + 1))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BoardDraft {
    pub game: GameKind,
    /// Rows and columns.
    pub size: Cell,
    pub pieces: Vec<Piece>,
    pub plates: Vec<Cell>,
    pub target: Option<Cell>,
    metric: Option<Metric>,
}

/// What pressing a cell does. A piece's tool removes what is there already, but the hero's makes it the hero.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    /// A piece with these rows and columns.
    Place(Kind, Cell),
    Plate,
    Target,
}

pub fn tools(editor: Editor) -> Vec<(String, Tool)> {
    let blocks = |hero: Cell, others: &[Cell]| {
        let named = |kind, [rows, columns]: Cell| {
            let size = format!("{columns}×{rows}");
            (
                if kind == Kind::Hero { t!("Hero {size}", size) } else { size },
                Tool::Place(kind, [rows, columns]),
            )
        };
        let others = others.iter().map(|&size| named(Kind::Block, size));
        [named(Kind::Hero, hero)]
            .into_iter()
            .chain(others)
            .chain([(t!("Plate").into(), Tool::Plate)])
            .collect()
    };
    let arrows = Arrow::ALL[..4].iter().flat_map(|&arrow| {
        let size = move |length| if arrow.step()[0] == 0 { [1, length] } else { [length, 1] };
        (1..=3).map(move |length| {
            (format!("{} {length}", arrow.symbol()), Tool::Place(Kind::Arrow(arrow), size(length)))
        })
    });
    let mut tools: Vec<_> = match editor {
        Editor::Tiles => return vec![(t!("Next tile").into(), Tool::Place(Kind::Tile(0), [1, 1]))],
        Editor::Cars => blocks([1, 2], &[[1, 2], [1, 3], [2, 1], [3, 1], [1, 1]]),
        Editor::Blocks => blocks([2, 2], &[[1, 1], [1, 2], [2, 1], [2, 2]]),
        Editor::Arrows => arrows.collect(),
    };
    tools.push((t!("Wall").into(), Tool::Place(Kind::Wall, [1, 1])));
    tools.extend((editor == Editor::Blocks).then(|| (t!("Target").into(), Tool::Target)));
    tools
}

fn rectangle([top, left]: Cell, [rows, columns]: Cell) -> Vec<Cell> {
    (top..top + rows)
        .flat_map(|row| (left..left + columns).map(move |column| [row, column]))
        .collect()
}

impl BoardDraft {
    pub fn empty(game: GameKind) -> Option<Self> {
        let size = match Game::of(game).editor? {
            Editor::Tiles => [3, 3],
            Editor::Blocks => [5, 4],
            Editor::Cars | Editor::Arrows => [6, 6],
        };
        Some(Self {
            game,
            size,
            pieces: Vec::new(),
            plates: Vec::new(),
            target: None,
            metric: None,
        })
    }

    pub fn editor(&self) -> Option<Editor> {
        Game::of(self.game).editor
    }

    pub fn of(board: &Board) -> Option<Self> {
        let (width, height) = board.size();
        if width.max(height) > LONGEST_SIDE as usize {
            return None;
        }
        let mut draft = Self { size: [height as u8, width as u8], ..Self::empty(board.game())? };
        let mut add = |kind, cells| draft.pieces.push(Piece { kind, cells });
        match board {
            Board::Tiles(board) => {
                for tile in 1..width * height {
                    let (row, column) = board.place_of(tile)?;
                    add(Kind::Tile(tile), vec![[row as u8, column as u8]]);
                }
            }
            Board::Blocks(board) => {
                for (index, piece) in board.pieces().iter().enumerate() {
                    add(
                        if index == 0 { Kind::Hero } else { Kind::Block },
                        rectangle(piece.at.into(), piece.size),
                    );
                }
                board.walls().into_iter().for_each(|wall| add(Kind::Wall, vec![wall.into()]));
                draft.plates = board.plates().into_iter().map(Into::into).collect();
                (draft.target, draft.metric) = (Some(board.target().into()), Some(board.metric()));
            }
            Board::Clear(board) if board.depth() == 1 => {
                for (_, piece) in board.pieces() {
                    add(
                        Kind::Arrow(piece.arrow),
                        piece.cells.iter().map(|at| [at.row, at.column]).collect(),
                    );
                }
                board
                    .walls()
                    .iter()
                    .for_each(|wall| add(Kind::Wall, vec![[wall.row, wall.column]]));
            }
            Board::Clear(_) | Board::Mahjong(_) | Board::Connect(_) => return None,
        }
        Some(draft)
    }

    pub fn cells(&self) -> Vec<Cell> {
        rectangle([0, 0], self.size)
    }

    pub fn index_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.cells.contains(&cell))
    }

    /// Where the hero must go: its top left cell there, its size, and any side by which it leaves.
    pub fn goal(&self) -> Option<(Cell, Cell, Option<Direction>)> {
        let hero = self.pieces.iter().find(|piece| piece.kind == Kind::Hero)?;
        let size = hero.size()?;
        let [lowest, rightmost] = [0, 1].map(|axis| self.size[axis].saturating_sub(size[axis]));
        let at = self.target.unwrap_or(match self.editor()? {
            Editor::Cars => [hero.cells[0][0], rightmost],
            Editor::Blocks | Editor::Tiles | Editor::Arrows => [lowest, rightmost / 2],
        });
        Some((at, size, exit_beside(self.game, self.size, at.into(), size)))
    }

    /// What no longer fits is removed.
    pub fn resize(&mut self, size: Cell) {
        let fits = |cell: &Cell| cell[0] < size[0] && cell[1] < size[1];
        let tiles = usize::from(size[0]) * usize::from(size[1]);
        self.pieces.retain(|it| {
            it.cells.iter().all(fits) && !matches!(it.kind, Kind::Tile(tile) if tile >= tiles)
        });
        self.plates.retain(fits);
        // A car's exit follows from its lane. A block's target stays where it is, if the hero fits there.
        let has_room =
            |&(at, hero, _): &(Cell, Cell, _)| fits(&[0, 1].map(|axis| at[axis] + hero[axis] - 1));
        self.target = match self.goal() {
            _ if self.editor() != Some(Editor::Blocks) => None,
            Some(goal) => Some(goal).filter(has_room).map(|(at, ..)| at),
            None => self.target.filter(fits),
        };
        self.size = size;
    }

    pub fn press(&mut self, tool: Tool, cell: Cell) -> Result<(), Fault> {
        match (tool, self.index_at(cell)) {
            (Tool::Target, _) => self.target = Some(cell),
            (Tool::Plate, _) if self.plates.contains(&cell) => self.plates.retain(|it| *it != cell),
            (Tool::Plate, _) => self.plates.push(cell),
            (Tool::Place(Kind::Hero, _), Some(index)) if self.pieces[index].kind == Kind::Block => {
                self.make_the_hero(index);
            }
            (Tool::Place(..), Some(index)) => _ = self.pieces.remove(index),
            (Tool::Place(kind, size), None) => return self.place(kind, rectangle(cell, size)),
        }
        Ok(())
    }

    /// A drag moves the piece that it begins on. From an empty cell it draws a block, which is the hero if
    /// there is none yet, and it looks like one.
    pub fn drag(&mut self, from: Cell, to: Cell) -> Result<(), Fault> {
        if let Some(index) = self.index_at(from) {
            let shifted = |cell: &Cell| {
                Some([
                    (cell[0] + to[0]).checked_sub(from[0])?,
                    (cell[1] + to[1]).checked_sub(from[1])?,
                ])
            };
            let cells: Option<Vec<_>> = self.pieces[index].cells.iter().map(shifted).collect();
            let cells = cells.filter(|cells| self.has_room_for(cells, Some(index)));
            self.pieces[index].cells = cells.ok_or(Fault::DoesNotFit)?;
            if self.pieces[index].kind == Kind::Hero {
                self.make_the_hero(index);
            }
            return Ok(());
        }
        let is_a_lot = self.editor() == Some(Editor::Cars);
        let is_sideways = from[1].abs_diff(to[1]) >= from[0].abs_diff(to[0]);
        // A finger strays, and a car is straight.
        let to = match (is_a_lot, is_sideways) {
            (true, true) => [from[0], to[1]],
            (true, false) => [to[0], from[1]],
            (false, _) => to,
        };
        let corner = [0, 1].map(|axis| from[axis].min(to[axis]));
        let size = [0, 1].map(|axis| from[axis].abs_diff(to[axis]) + 1);
        let looks_like_the_hero = match is_a_lot {
            true => size == [1, 2] && corner[0] == (self.size[0] - 1) / 2,
            false => size == [2, 2],
        };
        let kind =
            if looks_like_the_hero && self.goal().is_none() { Kind::Hero } else { Kind::Block };
        self.place(kind, rectangle(corner, size))
    }

    fn make_the_hero(&mut self, index: usize) {
        self.forget_the_hero();
        self.pieces[index].kind = Kind::Hero;
    }

    /// It stays, as a block.
    pub fn forget_the_hero(&mut self) {
        self.pieces
            .iter_mut()
            .filter(|it| it.kind == Kind::Hero)
            .for_each(|it| it.kind = Kind::Block);
        // A car's exit follows from its lane.
        if self.editor() == Some(Editor::Cars) {
            self.target = None;
        }
    }

    fn has_room_for(&self, cells: &[Cell], moved: Option<usize>) -> bool {
        let is_inside = |cell: &Cell| cell[0] < self.size[0] && cell[1] < self.size[1];
        cells.iter().all(|cell| is_inside(cell) && [None, moved].contains(&self.index_at(*cell)))
    }

    /// Leaves only its size.
    pub fn clear(&mut self) {
        (self.pieces, self.plates, self.target) = Default::default();
    }

    pub fn swap_tiles(&mut self, (one, other): (usize, usize)) {
        for piece in &mut self.pieces {
            piece.kind = match piece.kind {
                Kind::Tile(tile) if tile == one => Kind::Tile(other),
                Kind::Tile(tile) if tile == other => Kind::Tile(one),
                kind => kind,
            };
        }
    }

    /// The lowest number that is not on the board.
    pub fn next_tile(&self) -> Option<usize> {
        (1..self.cells().len())
            .find(|&tile| self.pieces.iter().all(|it| it.kind != Kind::Tile(tile)))
    }

    fn place(&mut self, mut kind: Kind, mut cells: Vec<Cell>) -> Result<(), Fault> {
        if !self.has_room_for(&cells, None) {
            return Err(Fault::DoesNotFit);
        }
        match kind {
            Kind::Tile(_) => kind = Kind::Tile(self.next_tile().ok_or(Fault::NoTileLeft)?),
            Kind::Hero => {
                self.pieces.retain(|piece| piece.kind != Kind::Hero);
                self.forget_the_hero();
            }
            Kind::Arrow(Arrow::South | Arrow::East) => cells.reverse(),
            _ => {}
        }
        self.pieces.push(Piece { kind, cells });
        Ok(())
    }

    /// The board's JSON, or what is still missing.
    pub fn json(&self, editor: Editor) -> Result<Value, Fault> {
        let [height, width] = self.size;
        let of = |kind| self.pieces.iter().filter(move |piece| piece.kind == kind);
        let walls = of(Kind::Wall).flat_map(|wall| &wall.cells);
        Ok(match editor {
            Editor::Tiles if let Some(tile) = self.next_tile() => {
                return Err(Fault::TileMissing(tile));
            }
            Editor::Tiles => {
                let tile = |cell| match self.index_at(cell).map(|index| self.pieces[index].kind) {
                    Some(Kind::Tile(tile)) => tile,
                    _ => 0,
                };
                json!({"width": width, "height": height, "cells": self.cells().into_iter().map(tile).collect::<Vec<_>>()})
            }
            Editor::Cars | Editor::Blocks => {
                of(Kind::Hero).next().ok_or(Fault::HeroMissing)?;
                let pieces = of(Kind::Hero).chain(of(Kind::Block)).filter_map(|piece| {
                    Some(json!({"at": piece.cells.first()?, "size": piece.size()?}))
                });
                json!({"width": width, "height": height, "metric": self.metric, "pieces": pieces.collect::<Vec<_>>(),
                    "walls": walls.collect::<Vec<_>>(), "plates": self.plates, "target": self.target})
            }
            Editor::Arrows => {
                let flat = |&[row, column]: &Cell| [row, column, 0];
                let pieces = self.pieces.iter().filter_map(|piece| match piece.kind {
                    Kind::Arrow(arrow) => Some(json!({"cells": piece.cells.iter().map(flat).collect::<Vec<_>>(), "arrow": arrow})),
                    _ => None,
                });
                let pieces = Some(pieces.collect::<Vec<_>>())
                    .filter(|it| !it.is_empty())
                    .ok_or(Fault::ArrowMissing)?;
                json!({"width": width, "height": height, "pieces": pieces, "walls": walls.map(flat).collect::<Vec<_>>()})
            }
        })
    }
}
