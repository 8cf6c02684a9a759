use serde::{Deserialize, Serialize};

use crate::Spot;

/// The way that a piece leaves. In JSON, one step as `[rows, columns, layers]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[i8; 3]", into = "[i8; 3]")]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub enum Arrow {
    /// Toward row 0.
    North,
    /// Away from row 0.
    South,
    /// Toward column 0.
    West,
    /// Away from column 0.
    East,
    /// Through the top, where layer 0 is.
    Up,
    /// Through the bottom.
    Down,
}

impl Arrow {
    /// Every arrow; the first four are those of a flat board.
    pub const ALL: [Self; 6] =
        [Self::North, Self::South, Self::West, Self::East, Self::Up, Self::Down];

    /// One step, in rows, columns and layers.
    pub fn step(self) -> [i8; 3] {
        [[-1, 0, 0], [1, 0, 0], [0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1]][self as usize]
    }

    /// The cell one step from `spot`. A step past row, column or layer 0 leads off every board.
    pub fn beside(self, spot: Spot) -> Spot {
        let at = <[u8; 3]>::from(spot);
        let step = self.step();
        std::array::from_fn(|axis| at[axis].wrapping_add_signed(step[axis])).into()
    }

    /// The arrow that points the other way.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// One character for a diagram: a dot comes toward the reader, and a cross goes away.
    pub fn symbol(self) -> char {
        ['↑', '↓', '←', '→', '⊙', '⊗'][self as usize]
    }

    /// The direction in a sentence. In 3D, "up" and "down" are kept for the third axis.
    pub fn words(self, is_flat: bool) -> &'static str {
        let solid =
            ["north", "south", "west", "east", "up, through the top", "down, through the bottom"];
        let flat = ["up", "down", "left", "right"].get(self as usize).filter(|_| is_flat);
        flat.copied().unwrap_or(solid[self as usize])
    }
}

impl TryFrom<[i8; 3]> for Arrow {
    type Error = &'static str;

    fn try_from(step: [i8; 3]) -> Result<Self, Self::Error> {
        let found = Self::ALL.into_iter().find(|arrow| arrow.step() == step);
        found.ok_or("an arrow is one step along one axis, such as [0, 1, 0]")
    }
}

impl From<Arrow> for [i8; 3] {
    fn from(arrow: Arrow) -> Self {
        arrow.step()
    }
}
