use crate::util::choice::choice;

choice! {
    /// How the tiles close up after each pair.
    Slide {
        /// They stay.
        None = "none",
        /// To the top.
        Up = "up",
        /// To the bottom.
        Down = "down",
        /// To the left.
        Left = "left",
        /// To the right.
        Right = "right",
        /// Each half of a row toward the middle.
        InHorizontal = "in-horizontal",
        /// Each half of a row toward its edge.
        OutHorizontal = "out-horizontal",
        /// Each half of a column toward the middle.
        InVertical = "in-vertical",
        /// Each half of a column toward its edge.
        OutVertical = "out-vertical",
    }
}

impl Slide {
    /// Closes up a grid that is stored by rows.
    pub(super) fn close_up<T: Copy>(self, cells: &mut [Option<T>], width: usize) {
        let height = cells.len() / width;
        let (lines, length, across, along) = match self {
            Self::None => return,
            Self::Left | Self::Right | Self::InHorizontal | Self::OutHorizontal => {
                (height, width, width, 1)
            }
            _ => (width, height, 1, width),
        };
        // The cells before `split` close up one way, and the rest the other.
        let (split, is_inward) = match self {
            Self::Up | Self::Left => (length, false),
            Self::Down | Self::Right => (0, false),
            _ => (length / 2, matches!(self, Self::InHorizontal | Self::InVertical)),
        };
        for line in 0..lines {
            for (part, to_end) in [(0..split, is_inward), (split..length, !is_inward)] {
                let cell = |nth: usize| {
                    line * across
                        + along * if to_end { part.end - 1 - nth } else { part.start + nth }
                };
                let mut packed = 0;
                for nth in 0..part.len() {
                    if let Some(tile) = cells[cell(nth)].take() {
                        cells[cell(packed)] = Some(tile);
                        packed += 1;
                    }
                }
            }
        }
    }
}
