//! Learns the weights of the ranking from the beam search's own solutions.
//!
//! A score stands for the odds that a position is the one of its layer from which the beam goes on to
//! win: each [`UNIT`] more divides them by e. So after a search, the features of the positions on its
//! solution are made cheaper, and those of rivals, drawn from the same layers by those odds, dearer.
//! That is the gradient of a softmax loss, and RMSProp follows it. All boards are seeded shuffles.

use super::features;
use super::{Layout, Ranking, STAGES};
use crate::tiles::board::SIDES;
use crate::tiles::solve::beam::Beam;
use crate::tiles::{Board, shuffle};
use crate::util::random::Random;

const UNIT: f32 = 32.0;
/// Widths and heights, and how often each is drawn. Mirror images share their weights.
const SIZES: &[((usize, usize), usize)] = &[
    ((2, 10), 2),
    ((3, 7), 2),
    ((3, 10), 1),
    ((4, 5), 3),
    ((4, 8), 2),
    ((5, 5), 30),
    ((6, 6), 30),
    ((7, 7), 20),
    ((8, 8), 4),
    ((10, 10), 2),
];
/// The first rounds take small boards, since the first weights solve no others.
const FIRST_SIZES: &[((usize, usize), usize)] = &[((3, 3), 1), ((4, 4), 2), ((4, 5), 1)];
const FIRST_ROUNDS: usize = 300;
const SEARCHES_A_ROUND: usize = 8;
const WIDTH: usize = 60;
/// Neighbouring layers teach nearly the same, so only one in this many is used.
const LAYER_ODDS: usize = 3;
const RIVALS: usize = 3;
/// The size of a step at first. It falls evenly to nothing.
const RATE: f32 = 0.003;
/// The rounds over which the size of a gradient is averaged.
const MEMORY_ROUNDS: usize = 500;
/// Keeps rare features from taking whole steps on one sighting.
const DAMPING: f32 = 3.0;

/// The bytes of `weights.bin` after so many rounds. `on_round` hears the moves that a round's
/// solutions took for each step of Manhattan distance.
pub fn train_ranking(rounds: usize, mut on_round: impl FnMut(usize, f32)) -> Vec<u8> {
    let mut learner = Learner::new();
    let mut random = Random::new("ranking");
    for round in 0..rounds {
        let rankings = Ranking::stages(&learner.rounded(), &learner.numbers);
        let (mut moves, mut distance) = (0, 0);
        for _ in 0..SEARCHES_A_ROUND {
            let (width, height) =
                random.weighted(if round < FIRST_ROUNDS { FIRST_SIZES } else { SIZES });
            let board = shuffle::uniform(&Board::goal(width, height), &mut random);
            moves += learner.learn_from(&board, &rankings, &mut random);
            distance += board.manhattan_distance();
        }
        learner.step(round, RATE * (1.0 - round as f32 / rounds as f32));
        on_round(round, moves as f32 / distance as f32);
    }
    learner.rounded().into_iter().flat_map(i16::to_le_bytes).collect()
}

/// Positions that were drawn from one layer.
struct Rivals {
    depth: usize,
    stage: usize,
    positions: Vec<Vec<u8>>,
}

struct Learner {
    numbers: Vec<Option<u16>>,
    /// By stage.
    weights: Vec<Vec<f32>>,
    gradients: Vec<Vec<f32>>,
    /// The mean square of each gradient by stage, and last that of their sums over all stages.
    squares: Vec<Vec<f32>>,
}

impl Learner {
    /// Far tiles count for more at first, or the last of them would have to cross a finished board.
    fn new() -> Self {
        let (numbers, count) = features::weight_numbers();
        let mut weights = vec![0.0; count];
        let side = *SIDES.end() as isize;
        for (rows, columns) in (0..side).flat_map(|rows| (0..side).map(move |it| (rows, it))) {
            let distance = (rows + columns) as f32;
            weights[features::single(false, (rows, columns))] = 0.06 * distance * (distance + 5.0);
        }
        Self {
            numbers,
            weights: vec![weights; STAGES],
            gradients: vec![vec![0.0; count]; STAGES],
            squares: vec![vec![0.0; count]; STAGES + 1],
        }
    }

    fn rounded(&self) -> Vec<i16> {
        self.weights.iter().flatten().map(|weight| (weight * UNIT).round() as i16).collect()
    }

    /// Searches a board, and gives the moves that it took. A search that fails teaches nothing.
    fn learn_from(&mut self, board: &Board, rankings: &[Ranking], random: &mut Random) -> usize {
        let mut beam = Beam::new(board, rankings, WIDTH);
        let (mut depth, mut drawn) = (0, Vec::new());
        while !beam.is_over() {
            if random.below(LAYER_ODDS) == 0 {
                drawn.push(Rivals { depth, stage: beam.stage, positions: rivals(&beam, random) });
            }
            beam.advance();
            depth += 1;
        }
        let way = beam.best_way();
        if board.after(&way).manhattan_distance() > 0 {
            return depth;
        }
        for Rivals { depth, stage, positions } in drawn {
            let winner = beam.layout.position(&board.after(&way[..depth]));
            self.note(&beam.layout, &winner, stage, RIVALS as f32);
            positions.iter().for_each(|rival| self.note(&beam.layout, rival, stage, -1.0));
        }
        depth
    }

    fn note(&mut self, layout: &Layout, position: &[u8], stage: usize, amount: f32) {
        let gradients = &mut self.gradients[stage];
        layout.singles(position).for_each(|single| gradients[single] += amount);
        layout.visit_pairs(position, |pair| {
            gradients[usize::from(self.numbers[pair].expect("a pair has a weight"))] += amount;
        });
    }

    /// Each weight takes a step by its own stage's gradient, and one by that of all stages, so that
    /// they learn from each other.
    fn step(&mut self, round: usize, rate: f32) {
        let share = 1.0 / (round + 1).min(MEMORY_ROUNDS) as f32;
        let scaled = |gradient: f32, square: &mut f32| {
            *square += share * (gradient * gradient - *square);
            gradient / (square.sqrt() + DAMPING)
        };
        for number in 0..self.weights[0].len() {
            let sum = self.gradients.iter().map(|gradients| gradients[number]).sum();
            let of_all = scaled(sum, &mut self.squares[STAGES][number]);
            for stage in 0..STAGES {
                let gradient = std::mem::take(&mut self.gradients[stage][number]);
                let own = scaled(gradient, &mut self.squares[stage][number]);
                self.weights[stage][number] -= rate * (own + of_all);
            }
        }
    }
}

/// Positions of the beam's layer, drawn by the odds that their scores stand for.
fn rivals(beam: &Beam, random: &mut Random) -> Vec<Vec<u8>> {
    /// The odds of the best position, as a whole number.
    const BEST_ODDS: f32 = 100_000.0;
    let best = beam.layer().map(|(score, _)| score).min().unwrap_or(0);
    let odds = |score: i32| (BEST_ODDS * ((best - score) as f32 / UNIT).exp()) as usize;
    let choices: Vec<_> = beam.layer().map(|(score, position)| (position, odds(score))).collect();
    (0..RIVALS).map(|_| random.weighted(&choices).to_vec()).collect()
}
