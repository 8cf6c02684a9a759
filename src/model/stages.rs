//! The stages of a solution, for those who step through it or read it.

use std::ops::Range;

use unshuffle_engine::{Board, Move, Stage};

use super::messages::ideas::stage_title;
use super::pointing::Pointing;

/// More rings than this would hide the tile that moves.
const MOST_TILES_RINGED: usize = 3;

#[derive(Clone, Default)]
pub struct Stages(Vec<PlacedStage>);

#[derive(Clone)]
pub struct PlacedStage {
    /// The indices of its moves.
    pub steps: Range<usize>,
    pub title: String,
    stage: Stage,
}

impl Stages {
    pub fn of(start: &Board, moves: &[Move]) -> Self {
        let found = start.stages(moves);
        let count = found.len();
        let mut end = 0;
        let placed = found.into_iter().zip(1..).map(|(stage, number)| {
            let steps = end..end + stage.moves();
            end = steps.end;
            PlacedStage { steps, title: stage_title(start, &stage, number, count), stage }
        });
        Self(placed.collect())
    }

    pub fn all(&self) -> &[PlacedStage] {
        &self.0
    }

    /// The stage of the move with this index.
    pub fn at(&self, step: usize) -> Option<&PlacedStage> {
        self.0.get(self.0.partition_point(|it| it.steps.end <= step))
    }

    /// The title of the stage that this move begins, if it begins one.
    #[cfg(feature = "ssr")]
    pub fn heading(&self, step: usize) -> Option<&str> {
        self.at(step).filter(|it| it.steps.start == step).map(|it| it.title.as_str())
    }

    /// The steps' words as numbered HTML lists, each under the title of its stage.
    pub fn lists(&self, steps: &[String]) -> String {
        let list = |range: Range<usize>| {
            let items: String =
                steps[range.clone()].iter().map(|it| format!("<li>{it}</li>")).collect();
            format!(r#"<ol start="{}">{items}</ol>"#, range.start + 1)
        };
        let titled = |stage: &PlacedStage| {
            format!(r#"<h3 class="stage">{}</h3>{}"#, stage.title, list(stage.steps.clone()))
        };
        if self.0.is_empty() { list(0..steps.len()) } else { self.0.iter().map(titled).collect() }
    }

    /// What the stage of this move is about. The move has marks of its own, so the blockers get none.
    pub fn pointing(&self, step: usize) -> Pointing {
        match self.at(step).map(|it| &it.stage) {
            Some(Stage::Blocks(stage)) => Pointing::to_places(vec![(stage.piece, stage.to)]),
            Some(Stage::Tiles(stage)) if stage.tiles.len() <= MOST_TILES_RINGED => {
                Pointing::at(stage.tiles.clone())
            }
            _ => Pointing::default(),
        }
    }
}
