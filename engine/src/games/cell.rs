use serde::{Deserialize, Serialize};

const LETTERS: u8 = 26;

/// A column's letter: `A` to `Z`, and then from `a`.
pub fn column_name(column: u8) -> char {
    let first = if column < LETTERS { b'A' } else { b'a' };
    char::from(first + column % LETTERS)
}

/// A cell of a flat board, counted from zero at the top left. In JSON, `[row, column]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Cell {
    /// The row.
    pub row: u8,
    /// The column.
    pub column: u8,
}

impl Cell {
    /// What a player calls it: `B3` is in the second column and the third row. `Display` gives the
    /// numbers that JSON has.
    pub fn name(self) -> String {
        format!("{}{}", column_name(self.column), usize::from(self.row) + 1)
    }
}

impl From<[u8; 2]> for Cell {
    fn from([row, column]: [u8; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// A cell of a board with layers. In JSON, `[row, column, layer]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 3]", into = "[u8; 3]")]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Spot {
    /// The row.
    pub row: u8,
    /// The column.
    pub column: u8,
    /// The layer.
    pub layer: u8,
}

impl Spot {
    /// What a player calls it, such as `B3 L0`.
    pub fn name(self) -> String {
        format!("{} L{}", Cell::from([self.row, self.column]).name(), self.layer)
    }
}

impl From<[u8; 3]> for Spot {
    fn from([row, column, layer]: [u8; 3]) -> Self {
        Self { row, column, layer }
    }
}

impl From<Spot> for [u8; 3] {
    fn from(spot: Spot) -> Self {
        [spot.row, spot.column, spot.layer]
    }
}

impl std::fmt::Display for Spot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "row {}, column {}, layer {}", self.row, self.column, self.layer)
    }
}
