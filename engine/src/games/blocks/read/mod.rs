//! Blocks as people write them. The lines that are rows are picked out and freed of their frame,
//! which leaves a sketch of symbols. Then the hero is chosen, and the sketch becomes a board.

mod cells;
mod forms;
mod frame;
mod hero;
mod lines;
mod sketch;

use serde::Deserialize;

use super::board::is_name;
use super::setup::Setup;
use super::text::Caption;
use super::variant::Variant;
use super::{Board, BoardError, Piece};
use crate::formats::text::{Keys, LineKind, Notes, ReadJson, ReadText};
use crate::{Cell, Direction, GameKind, Reader, TextError};
use frame::Exit;
use sketch::Sketch;

impl ReadJson for Board {
    const KEYS: Keys = Keys {
        of_board: &["width", "height", "pieces", "metric", "walls", "plates", "target", "names"],
        of_item: &["at", "size"],
    };

    fn from_json(game: GameKind, json: &serde_json::Value) -> Result<Self, serde_json::Error> {
        Setup::deserialize(json)?.check(game).map_err(serde::de::Error::custom)
    }
}

impl ReadText for Board {
    fn line_kind(line: &str) -> LineKind {
        lines::line_kind(line)
    }

    fn read_text(
        game: GameKind,
        text: &[&str],
        reader: &Reader,
        notes: &mut Notes,
    ) -> Result<Self, TextError> {
        let variant = Variant::of(game);
        let caption = text.iter().find_map(|line| Caption::read(line));
        let (size, lines) = lines::rows_of(text, notes)?;
        let (rows, exit) = match forms::from_hex_code(variant, &lines) {
            Some(rows) => {
                notes.add("this was read as the hex code of a 4×5 layout");
                (rows?, None)
            }
            None => cells::rows(variant, &lines, size, notes)?,
        };
        let mut sketch = Sketch::new(rows)?;
        if let Some(size) = size {
            size.check((sketch.width, sketch.height), notes)?;
        }
        let captioned = caption.as_ref().map(|it| it.hero).filter(|&hero| sketch.has(hero));
        let named = reader.hero.or(captioned);
        let hero = hero::choose(variant, &sketch, named, exit, notes);
        let hero = hero.map_err(|error| forms::explain(error, &sketch))?;
        let (names, pieces) =
            sketch.pieces(hero, notes).map_err(|error| forms::explain(error.into(), &sketch))?;

        let target = (reader.target)
            .or(caption.as_ref().filter(|it| it.hero == hero).map(|it| it.target))
            .or(exit.and_then(|exit| target_at(exit, pieces[0], &sketch)));
        let setup = Setup {
            width: sketch.width,
            height: sketch.height,
            metric: None,
            pieces,
            walls: Some(sketch.walls()),
            plates: caption.map(|caption| caption.plates),
            target,
            names: Some(names),
        };
        checked(game, setup)
    }

    /// Makes another piece the hero, or gives it another target.
    fn with_choices(self, reader: &Reader, _: &mut Notes) -> Result<Self, TextError> {
        if reader.hero.is_none() && reader.target.is_none() {
            return Ok(self);
        }
        let mut setup = self.setup();
        let mut names: Vec<_> = (0..setup.pieces.len()).map(|piece| self.name(piece)).collect();
        // The text's `x` has another name by now, and is the hero already.
        if let Some(wanted) = reader.hero.filter(|&hero| is_name(hero)) {
            let hero = hero::spelt(wanted, |name| names.contains(&name))?;
            let index = names.iter().position(|&name| name == hero).unwrap_or(0);
            names[..=index].rotate_right(1);
            setup.pieces[..=index].rotate_right(1);
            setup.target = setup.target.filter(|_| index == 0);
        }
        setup.target = reader.target.or(setup.target);
        setup.names = Some(names.into_iter().collect());
        checked(self.fixed.variant.game(), setup)
    }
}

fn checked(game: GameKind, setup: Setup) -> Result<Board, TextError> {
    let is_across_exit = match Variant::of(game) {
        Variant::Gridlock => setup.pieces[0].rows() > setup.pieces[0].columns(),
        Variant::Klotski => false,
    };
    if is_across_exit && setup.target.is_none() {
        return Err(BoardError::Exit.into());
    }
    Ok(setup.check(game)?)
}

/// Where the hero stands before an exit that is as wide as it is.
fn target_at(exit: Exit, hero: Piece, sketch: &Sketch) -> Option<Cell> {
    let last_row = sketch.height - hero.rows();
    let last_column = sketch.width - hero.columns();
    let (row, column, span) = match exit.side {
        Direction::Up => (0, exit.start, hero.columns()),
        Direction::Down => (last_row, exit.start, hero.columns()),
        Direction::Left => (exit.start, 0, hero.rows()),
        Direction::Right => (exit.start, last_column, hero.rows()),
    };
    (span == exit.length).then_some(Cell { row: row as u8, column: column as u8 })
}
