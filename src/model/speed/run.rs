//! A timed solve that is under way.

use unshuffle_engine::{Board, Direction, Input, Move, Play, Puzzle};

use super::{Discipline, Recording};

#[derive(Clone)]
pub struct Run {
    pub discipline: Discipline,
    scrambles: Vec<Puzzle>,
    /// The index of the board in play.
    pub leg: usize,
    pub play: Play,
    /// The gap's way in each move, with hundredths of a second since the first.
    moves: Vec<(Direction, u32)>,
}

impl Run {
    /// None if there is nothing to solve.
    pub fn new(discipline: Discipline, scrambles: Vec<Puzzle>) -> Option<Self> {
        let play = Play::new(scrambles.first()?.clone());
        let is_open = scrambles.iter().all(|it| !discipline.is_done(it.board()));
        is_open.then_some(Self { discipline, scrambles, leg: 0, play, moves: Vec::new() })
    }

    pub fn is_done(&self) -> bool {
        self.discipline.is_done(self.play.board())
    }

    pub fn count(&self) -> u32 {
        self.moves.len() as u32
    }

    /// Tells whether a tile moved. A line of tiles slides no further than to the goal.
    pub fn press(&mut self, input: Input, millis: u32) -> bool {
        let pressed = self.play.press(None, input).ok().filter(|_| !self.is_done());
        let before = self.moves.len();
        for step in pressed.into_iter().flat_map(|pressed| pressed.moves) {
            let (Move::Tiles(way), Ok(made)) = (step, self.play.make(&[step])) else { break };
            self.play = made.play;
            self.moves.push((way, millis / 10));
            if self.is_done() {
                break;
            }
        }
        if let Some(next) = self.scrambles.get(self.leg + 1).filter(|_| self.is_done()) {
            self.play = Play::new(next.clone());
            self.leg += 1;
        }
        self.moves.len() > before
    }

    pub fn recording(&self) -> Recording {
        let cells = |puzzle: &Puzzle| match puzzle.board() {
            Board::Tiles(board) => board.cells().to_vec(),
            _ => Vec::new(),
        };
        Recording::new(self.discipline, self.scrambles.iter().map(cells).collect(), &self.moves)
    }
}
