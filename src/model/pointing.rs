//! What a board shows of an idea, a stage or a lesson's goal.

use unshuffle_engine::connect::Slide;
use unshuffle_engine::tiles::Trick;
use unshuffle_engine::{Board, Cell, Hint, Idea, Move, Refusal};

/// After so many moves, the player has plainly given up a hint's aim.
const MOVES_THAT_AN_AIM_LASTS: usize = 20;

/// Pieces are given by their indices.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pointing {
    /// The pieces that it is about.
    pub subjects: Vec<usize>,
    pub obstacles: Vec<usize>,
    /// The pair that must not be taken.
    pub crossed: Vec<usize>,
    /// Pieces, and where they are to go.
    pub ghosts: Vec<(usize, Cell)>,
    /// Whether each subject is an arrow that runs into the next.
    pub is_a_chain: bool,
    /// In Connect, the path that is about to open.
    pub path: Option<[[i16; 2]; 4]>,
}

/// The places that a hint has named. They stay in view while the player works toward them.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct LastingAim {
    ghosts: Vec<(usize, Cell)>,
    moves_left: usize,
}

impl Pointing {
    pub fn at(subjects: Vec<usize>) -> Self {
        Self { subjects, ..Self::default() }
    }

    pub fn to_places(ghosts: Vec<(usize, Cell)>) -> Self {
        Self {
            subjects: ghosts.iter().map(|&(piece, _)| piece).collect(),
            ghosts,
            ..Self::default()
        }
    }

    pub fn of_hint(board: &Board, hint: &Hint) -> Self {
        match &hint.idea {
            None | Some(Idea::AllFree) => Self::default(),
            Some(Idea::Stage(stage)) => Self {
                obstacles: stage.blockers.clone(),
                ..Self::to_places(vec![(stage.piece, stage.to)])
            },
            Some(Idea::Aim(aim)) => {
                let mut ghosts = vec![(aim.tile, aim.to)];
                if let Some(Trick::TurnIn(second)) = aim.trick {
                    ghosts.push((second, home_of(board, second)));
                }
                Self::to_places(ghosts)
            }
            Some(Idea::Chain(chain)) => Self { is_a_chain: true, ..Self::at(chain.clone()) },
            Some(Idea::Safe(tiles)) => Self::at(tiles.clone()),
            Some(Idea::OtherLoses(other)) => {
                let moved = board.apply(*other).ok().map(|(_, moved)| moved);
                let crossed = moved.into_iter().flat_map(|it| [Some(it.piece), it.partner]);
                Self { crossed: crossed.flatten().collect(), ..Self::default() }
            }
            Some(Idea::Frees(tile)) => Self::at(vec![tile_on(board, *tile).unwrap_or(*tile)]),
            Some(Idea::Opens(tiles)) => {
                Self { path: opened_path(board, hint.step, *tiles), ..Self::at(tiles.to_vec()) }
            }
        }
    }
}

impl LastingAim {
    pub fn of(board: &Board, hint: &Hint) -> Self {
        Self { ghosts: Pointing::of_hint(board, hint).ghosts, moves_left: MOVES_THAT_AN_AIM_LASTS }
    }

    /// Takes note of a move that has led to `board`.
    pub fn follow(&mut self, board: &Board) {
        self.moves_left = self.moves_left.saturating_sub(1);
        if self.moves_left == 0 || board.is_won() || are_in_place(board, &self.ghosts) {
            self.ghosts.clear();
        }
    }

    pub fn pointing(&self) -> Pointing {
        Pointing::to_places(self.ghosts.clone())
    }
}

/// Whether each of these tiles or blocks is at its place.
pub fn are_in_place(board: &Board, places: &[(usize, Cell)]) -> bool {
    places.iter().all(|&(piece, place)| match board {
        Board::Tiles(board) => {
            board.place_of(piece) == Some((place.row.into(), place.column.into()))
        }
        Board::Blocks(board) => board.pieces().get(piece).is_some_and(|it| it.at == place),
        Board::Clear(_) | Board::Mahjong(_) | Board::Connect(_) => false,
    })
}

/// In Mahjong, a tile that lies on this one, and would hide a mark on it.
pub fn tile_on(board: &Board, tile: usize) -> Option<usize> {
    match board.apply(Move::Mahjong([tile, tile])) {
        Err(Refusal::NotFree { blocker, is_covered: true, .. }) => Some(blocker),
        _ => None,
    }
}

/// Of a sliding tile.
pub fn home_of(board: &Board, tile: usize) -> Cell {
    let (width, _) = board.size();
    Cell { row: ((tile - 1) / width) as u8, column: ((tile - 1) % width) as u8 }
}

/// None where tiles slide, since it would join places that they have not reached yet.
fn opened_path(board: &Board, step: Move, tiles: [usize; 2]) -> Option<[[i16; 2]; 4]> {
    let Board::Connect(after) = board.apply(step).ok()?.0 else { return None };
    let path = after.path(after.find(tiles[0])?.0, after.find(tiles[1])?.0);
    path.filter(|_| after.slide() == Slide::None)
}
