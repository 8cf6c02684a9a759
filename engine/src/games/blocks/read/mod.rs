//! Blocks as people write them. The lines that are rows are picked out and freed of their frame,
//! which leaves a sketch of symbols. Then the hero is chosen, and the sketch becomes a board.

mod cars;
mod cells;
mod forms;
mod frame;
mod hero;
mod kinds;
mod lines;
mod numbers;
mod sketch;
mod titles;

use serde::Deserialize;

use super::board::is_name;
use super::setup::Setup;
use super::text::Caption;
use super::variant::Variant;
use super::{Board, BoardError, Piece};
use crate::formats::text::{Keys, LineKind, Notes, ReadJson, ReadText, table};
use crate::{Cell, Direction, GameKind, Reader, TextError};
use frame::Exit;
use lines::Lines;
use sketch::{Rows, Sketch};

const WRONG_EXIT: TextError = TextError::Form(
    "the marked exit is not as wide as the hero, or not in its lane; mark each row or column of it, \
     or give --target",
);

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
        let (mut sketch, exit) = sketch_of(variant, text, reader, notes)?;
        let captioned = caption.as_ref().map(|it| it.hero).filter(|&hero| sketch.has(hero));
        let named = reader.hero.filter(|hero| !(hero.is_ascii_digit() && notes.has_new_names));
        let hero = hero::choose(variant, &sketch, named.or(captioned), exit, notes)?;
        let (names, pieces) = sketch.pieces(hero, notes)?;

        let stated =
            reader.target.or(caption.as_ref().filter(|it| it.hero == hero).map(|it| it.target));
        let target = match (stated, exit) {
            (None, Some(exit)) => {
                Some(target_at(variant, exit, pieces[0], &sketch).ok_or(WRONG_EXIT)?)
            }
            _ => stated,
        };
        let setup = Setup {
            width: sketch.width,
            height: sketch.height,
            metric: reader.metric,
            pieces,
            walls: Some(sketch.walls()),
            plates: caption.map(|caption| caption.plates),
            target,
            names: Some(names),
        };
        checked(game, setup)
    }

    /// Makes another piece the hero, or gives it another target or metric.
    fn with_choices(self, reader: &Reader, notes: &mut Notes) -> Result<Self, TextError> {
        if reader.hero.is_none() && reader.target.is_none() && reader.metric.is_none() {
            return Ok(self);
        }
        let mut setup = self.setup();
        let mut names: Vec<_> = (0..setup.pieces.len()).map(|piece| self.name(piece)).collect();
        // The text's `x`, or its digit for a kind, has another name by now, and is the hero already.
        let is_renamed =
            |hero: char| !is_name(hero) || hero.is_ascii_digit() && notes.has_new_names;
        if let Some(wanted) = reader.hero.filter(|&hero| !is_renamed(hero)) {
            let hero = hero::spelt(wanted, |name| names.contains(&name))?;
            let index = names.iter().position(|&name| name == hero).unwrap_or(0);
            names[..=index].rotate_right(1);
            setup.pieces[..=index].rotate_right(1);
            setup.target = setup.target.filter(|_| index == 0);
        }
        setup.target = reader.target.or(setup.target);
        setup.metric = reader.metric.or(setup.metric);
        setup.names = Some(names.into_iter().collect());
        checked(self.fixed.variant.game(), setup)
    }
}

fn sketch_of(
    variant: Variant,
    text: &[&str],
    reader: &Reader,
    notes: &mut Notes,
) -> Result<(Sketch, Option<Exit>), TextError> {
    let filled = lines::filled(text);
    let uncommented: Vec<_> =
        filled.iter().copied().filter(|line| !table::is_comment(line)).collect();
    if variant == Variant::Gridlock
        && let Some(rows) = cars::read(&uncommented, reader.hero, notes)
    {
        return Ok((Sketch::new(rows?)?, None));
    }
    let lines = Lines::of(filled, notes)?;
    let (mut rows, exit) = match forms::from_hex_code(variant, &lines.rows) {
        Some(rows) => {
            notes.add("this was read as the hex code of a 4×5 layout");
            (rows?, None)
        }
        None => cells::rows(variant, &lines, notes)?,
    };
    let size = Sketch::size_of(&rows)?;
    if variant == Variant::Gridlock || !forms::is_usual(variant, size) {
        refuse_labels(&rows)?;
    }
    if variant == Variant::Klotski {
        rows = kinds::lettered(&rows, reader.hero, notes)?.unwrap_or(rows);
    }
    let sketch = Sketch::new(rows)?;
    lines.check_for_a_lost_row(variant, size)?;
    if let Some(stated) = lines.size {
        stated.check(size, notes)?;
    }
    Ok((sketch, exit))
}

/// Single cells that count along an edge are more likely labels than blocks.
fn refuse_labels(rows: &Rows) -> Result<(), TextError> {
    let across =
        [rows.first(), rows.last()].map(|row| row.into_iter().flatten().collect::<String>());
    let down = [<[char]>::first, <[char]>::last]
        .map(|end| rows.iter().filter_map(|row| end(row)).collect());
    for edge in across.iter().chain(&down) {
        let labels: Vec<_> = edge.trim_matches('.').split_inclusive(|_| true).collect();
        if labels.len() + 1 >= edge.len() && labels.len() > 3 && table::are_labels(&labels) {
            return Err(TextError::left_over(edge, "may be labels, which do not fit the board"));
        }
    }
    Ok(())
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

/// Where the hero stands before an exit that is as wide as it is, and in Gridlock in its lane.
fn target_at(variant: Variant, exit: Exit, hero: Piece, sketch: &Sketch) -> Option<Cell> {
    let last_row = sketch.height - hero.rows();
    let last_column = sketch.width - hero.columns();
    let (row, column, span) = match exit.side {
        Direction::Up => (0, exit.start, hero.columns()),
        Direction::Down => (last_row, exit.start, hero.columns()),
        Direction::Left => (exit.start, 0, hero.rows()),
        Direction::Right => (exit.start, last_column, hero.rows()),
    };
    let target = Cell { row: row as u8, column: column as u8 };
    let is_in_its_lane = match exit.side.is_sideways() {
        true => target.row == hero.at.row,
        false => target.column == hero.at.column,
    };
    (span == exit.length && (is_in_its_lane || variant == Variant::Klotski)).then_some(target)
}
