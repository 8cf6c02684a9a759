//! A batch whose boards are made in any order, and taken in the order of their seeds.

use unshuffle_engine::Recipe;
use unshuffle_protocol::Dealt;

pub struct Batch {
    recipe: Recipe,
    /// A place for each board, filled from when it is made until it is taken.
    boards: Vec<Option<Dealt>>,
    asked: usize,
    pub taken: usize,
    /// The generator's latest attempt at the first board that is not taken.
    pub attempt: u32,
}

impl Batch {
    pub fn new(recipe: Recipe, count: usize) -> Self {
        Self { recipe, boards: vec![None; count], asked: 0, taken: 0, attempt: 1 }
    }

    pub fn count(&self) -> usize {
        self.boards.len()
    }

    /// The place and the recipe of a board that nobody is making yet.
    pub fn next_job(&mut self) -> Option<(usize, Recipe)> {
        let index = Some(self.asked).filter(|&index| index < self.count())?;
        self.asked += 1;
        Some((index, self.recipe.nth(index)))
    }

    pub fn note_attempt(&mut self, index: usize, attempt: u32) {
        if index == self.taken {
            self.attempt = attempt;
        }
    }

    pub fn fill(&mut self, index: usize, dealt: Dealt) {
        self.boards[index] = Some(dealt);
    }

    /// The finished boards up to the first that is not.
    pub fn take_ready(&mut self) -> Vec<Dealt> {
        let ready: Vec<_> = self.boards[self.taken..].iter_mut().map_while(Option::take).collect();
        if !ready.is_empty() {
            self.taken += ready.len();
            self.attempt = 1;
        }
        ready
    }

    /// Every finished board that is not taken yet, for a batch that ends early.
    pub fn into_finished(self) -> Vec<Dealt> {
        self.boards.into_iter().flatten().collect()
    }
}
