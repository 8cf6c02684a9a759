//! Names of cells, and boards drawn as a slice for each layer.

use std::fmt;

use super::lattice::between;
use super::{Arrow, Board};
use crate::games::cell::column_name;
use crate::{Cell, Spot};

impl Board {
    /// A piece by the cell of its head: `B3`, or with layers `B3 L0`.
    pub fn name(&self, piece: usize) -> String {
        self.piece(piece).map_or_else(|| format!("piece {piece}"), |it| self.cell_name(it.head()))
    }

    /// A cell's name, in the same form.
    pub fn cell_name(&self, spot: Spot) -> String {
        if self.depth() > 1 { spot.name() } else { Cell::from([spot.row, spot.column]).name() }
    }

    /// A cell's symbol, and whether its piece goes on to the right.
    fn symbol(&self, spot: Spot) -> (char, bool) {
        let Some(piece) = self.piece_at(spot).and_then(|index| self.piece(index)) else {
            return (if self.walls().contains(&spot) { '▓' } else { '·' }, false);
        };
        let links = piece.cells.windows(2).filter_map(|pair| match *pair {
            [from, to] | [to, from] if from == spot => between(from, to),
            _ => None,
        });
        let links: usize = links.map(|link| 1 << link as usize).sum();
        let body = "○│││─┘┐┤─└┌├─".chars().nth(links % 16).unwrap_or('○');
        let symbol = if spot == piece.head() { piece.arrow.symbol() } else { body };
        (symbol, links >> Arrow::East as usize & 1 == 1)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height, depth) = (self.width() as u8, self.height() as u8, self.depth() as u8);
        for layer in 0..depth {
            match layer {
                _ if depth == 1 => f.write_str("  "),
                _ => write!(f, "L{layer}"),
            }?;
            (0..width).try_for_each(|column| write!(f, " {}", column_name(column)))?;
            for row in 0..height {
                write!(f, "\n{:2}", row + 1)?;
                let mut is_joined = false;
                for column in 0..width {
                    let (symbol, goes_on) = self.symbol(Spot { row, column, layer });
                    write!(f, "{}{symbol}", if is_joined { '─' } else { ' ' })?;
                    is_joined = goes_on;
                }
            }
            f.write_str(if depth > 1 { "\n\n" } else { "\n" })?;
        }
        if depth > 1 {
            for arrow in Arrow::ALL {
                let end = if (arrow as usize) < Arrow::East as usize { "   " } else { "\n" };
                write!(f, "{} {}{end}", arrow.symbol(), arrow.words(false))?;
            }
        }
        Ok(())
    }
}
