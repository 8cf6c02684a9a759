//! Deals made by emptying the layout before it has faces, and giving each pair that left together
//! matching ones. The order in which they left is the solution.

use super::deal::Dealer;
use super::graded::{self, Target};
use super::graph::Graph;
use super::tune::{self, Deal};
use super::{Board, Tile, grade};
use crate::games::dispatch::any_moves;
use crate::pairs::deal::{Redeal, choose, deal_faces, with_mean_choices};
use crate::pairs::{Difficulty, Face, GROUPS, RedealError};
use crate::search::generate::Generate;
use crate::search::progress::ProgressSink;
use crate::util::bits::BitSet;
use crate::util::random::Random;
use crate::{GenerateError, Puzzle, Recipe, RecipeError, Spot};

impl Generate for Board {
    fn foresee(recipe: &Recipe) -> Result<Option<String>, RecipeError> {
        let layout = graded::layout(recipe, &mut Random::new(&recipe.seed))?;
        Target::of(recipe, layout.places().len()).map(|_| None)
    }

    fn generate(
        recipe: &Recipe,
        random: &mut Random,
        progress: &mut ProgressSink,
    ) -> Result<Puzzle, GenerateError> {
        let layout = graded::layout(recipe, random)?;
        let places = layout.places();
        let target = Target::of(recipe, places.len())?;
        let dealer = Dealer::new(places);
        let finish = |deal: Deal| {
            let offered = offered(&dealer.graph, &deal);
            (dealt(places.len(), |index| places[index], deal.record, &deal.faces), offered)
        };
        let puzzle = if let Some(target) = &target {
            with_mean_choices(finish(tune::deal(&dealer, target, random, progress)?))
        } else {
            let difficulty = recipe.difficulty.unwrap_or(Difficulty::Normal);
            choose(difficulty, progress, || {
                let record = dealer.record_for_recipe(random)?;
                let faces = deal_faces(record.len(), GROUPS, difficulty, random);
                Ok(finish(Deal { record, faces }))
            })?
        };
        let crate::Board::Mahjong(board) = &puzzle.board else { unreachable!("it was dealt here") };
        let report = grade::measured(board, puzzle.report.clone());
        let misses = target.map(|target| target.misses(&report)).unwrap_or_default();
        Ok(Puzzle { report: report.missing(misses), ..puzzle })
    }
}

impl Redeal for Board {
    fn redeal(&self, faces: &[[Face; 2]], random: &mut Random) -> Result<Puzzle, RedealError> {
        let (indices, places): (Vec<_>, Vec<_>) = self.tiles().map(|(at, it)| (at, it.at)).unzip();
        let record = Dealer::new(&places).record(random)?;
        let record = record.into_iter().map(|pair| pair.map(|at| indices[at])).collect();
        let place = |index| self.tile(index).expect("the record names tiles that are left").at;
        Ok(dealt(self.tiles.len(), place, record, faces))
    }
}

fn dealt(
    slots: usize,
    place: impl Fn(usize) -> Spot,
    record: Vec<[usize; 2]>,
    faces: &[[Face; 2]],
) -> Puzzle {
    let mut tiles = vec![None; slots];
    for (&index, &face) in record.as_flattened().iter().zip(faces.as_flattened()) {
        tiles[index] = Some(Tile { at: place(index), face });
    }
    Puzzle::built(Board { tiles: tiles.into(), gone: BitSet::default() }.into(), any_moves(record))
}

/// The matching free pairs before each step of the record, summed.
fn offered(graph: &Graph, deal: &Deal) -> usize {
    let groups = deal.groups();
    let mut counts = graph.start.clone();
    let mut freed = graph.free().collect::<Vec<_>>();
    let mut free = [0; GROUPS];
    let mut pairs = 0;
    let mut sum = 0;
    for pair in &deal.record {
        for tile in freed.drain(..) {
            pairs += free[groups[tile]];
            free[groups[tile]] += 1;
        }
        sum += pairs;
        for &tile in pair {
            free[groups[tile]] -= 1;
            pairs -= free[groups[tile]];
            graph.remove(tile, &mut counts, &mut freed);
        }
    }
    sum
}
