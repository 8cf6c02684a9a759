//! A solution as stages, each of which brings some tiles to where they then stay.

use serde::Serialize;

use super::Board;
use super::method::groups;
use crate::Direction;

/// Moves after which some tiles are home, and stay there.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(rename = "TilesStage"))]
pub struct Stage {
    /// How many they are.
    pub moves: usize,
    /// The tiles' numbers.
    pub tiles: Vec<usize>,
}

impl Board {
    /// The tiles come in the order of the method. Their homes are where the moves leave them.
    pub(crate) fn stages(&self, moves: &[Direction]) -> Vec<Stage> {
        let mut end = self.clone();
        // For each tile, the number of moves that have been made when it moves last.
        let mut settled_at = vec![0; self.cells().len()];
        for (index, &way) in moves.iter().enumerate() {
            let Ok(tile) = end.slide(way) else { break };
            settled_at[tile] = index + 1;
        }
        let (flips_rows, flips_columns) = end.flips_to_the_corner();
        let end = end.flipped(flips_rows, flips_columns);

        let mut stages = Vec::<Stage>::new();
        let mut tiles = Vec::new();
        let mut made = 0;
        for group in groups(self.width(), self.height()) {
            tiles.extend(group.iter().map(|&it| usize::from(end.cells()[it])).filter(|&it| it > 0));
            let settled = tiles.iter().fold(made, |latest, &tile| settled_at[tile].max(latest));
            if settled > made {
                stages.push(Stage { moves: settled - made, tiles: Vec::new() });
                made = settled;
            }
            if let Some(stage) = stages.last_mut() {
                stage.tiles.append(&mut tiles);
            }
        }
        stages
    }
}
