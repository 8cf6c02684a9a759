//! The marks that a printed board has, each as a small picture.

use unshuffle_engine::clear::Arrow;
use unshuffle_engine::pairs::Face;
use unshuffle_engine::{Board, Cell, Direction, GameKind};

use super::sliding::{self, Exit};
use super::{Ground, Picture, arrows, pairs};
use crate::arrows::{BY_ARROW, css, rope_test};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Gap,
    Hero,
    Exit,
    Target,
    Arrow,
    Snake,
    /// An arrow that points out of the paper.
    Toward,
    Away,
    /// A cell of a piece whose head lies in another layer.
    Body,
    Wall,
    BarePlate,
    CoveredPlate,
    Tile,
    Flower,
    Season,
    Covered,
    Chevrons,
}

impl Symbol {
    /// Those that this board shows.
    pub fn on(board: &Board) -> Vec<Self> {
        let game = board.game();
        let shown = match board {
            Board::Tiles(_) => vec![(Self::Gap, true)],
            Board::Blocks(board) => {
                let has_exit =
                    game == GameKind::Gridlock && crate::blocks::exit(board, game).is_some();
                let has_plates = !board.plates().is_empty();
                vec![
                    (Self::Hero, true),
                    (if has_exit { Self::Exit } else { Self::Target }, true),
                    (Self::Wall, !board.walls().is_empty()),
                    (Self::BarePlate, has_plates),
                    (Self::CoveredPlate, has_plates),
                ]
            }
            Board::Clear(board) => {
                let (is_flat, is_rope) = (board.depth() == 1, rope_test(board, game));
                let pieces = || board.pieces().map(|(_, piece)| piece);
                vec![
                    (Self::Arrow, pieces().any(|it| !(is_flat && is_rope(it)))),
                    (Self::Snake, is_flat && pieces().any(&is_rope)),
                    (Self::Toward, !is_flat),
                    (Self::Away, !is_flat),
                    (
                        Self::Body,
                        pieces().any(|it| it.cells.iter().any(|at| at.layer != it.head().layer)),
                    ),
                    (Self::Wall, !board.walls().is_empty()),
                ]
            }
            Board::Mahjong(board) => {
                let has = |suit| board.tiles().any(|(_, tile)| tile.face.suit_and_rank().0 == suit);
                vec![
                    (Self::Tile, true),
                    (Self::Flower, has("flower")),
                    (Self::Season, has("season")),
                    (Self::Covered, board.tiles().any(|(_, tile)| tile.at.layer > 0)),
                ]
            }
            Board::Connect(board) => {
                vec![
                    (Self::Tile, true),
                    (Self::Chevrons, !crate::pairs::slide_marks(board).is_empty()),
                ]
            }
        };
        shown.into_iter().filter_map(|(symbol, is_shown)| is_shown.then_some(symbol)).collect()
    }

    pub fn picture(self) -> Picture {
        const CELL: [i32; 4] = [0, 0, 100, 100];
        const OUTLINE: &str = r##"fill="none" stroke="#666" stroke-width="4""##;
        let mut picture = Picture::empty(Ground::Paper);
        let drawn = &mut picture;
        let paint = |arrow: Arrow| css(BY_ARROW[arrow as usize]);
        let arrow = |drawn: &mut Picture, arrow| {
            drawn.block(CELL, 20, &paint(arrow));
            arrows::glyph(drawn, (0, 0), arrow);
        };
        let tile = |drawn: &mut Picture, name: &str| {
            let face = Face::all().find(|face| face.to_string() == name).expect("it is a face");
            pairs::lay_the_table(drawn, unshuffle_engine::GameKind::Mahjong, vec![face]);
            pairs::tile(drawn, (0, 0), face, 0);
            drawn.size = (60, 70);
        };
        match self {
            Self::Gap => drawn.rectangle(CELL, 0, OUTLINE),
            Self::Hero => drawn.block(CELL, 13, sliding::HERO),
            Self::Exit => Exit::beside([0, 0, 45, 100], Direction::Right).draw(drawn),
            Self::Target => sliding::outline_target(drawn, CELL),
            Self::Arrow => arrow(drawn, Arrow::East),
            Self::Toward => arrow(drawn, Arrow::Up),
            Self::Away => arrow(drawn, Arrow::Down),
            Self::Snake => {
                arrows::rope(drawn, (15, 0), "M-55 0H0", Arrow::East, &paint(Arrow::East))
            }
            Self::Body => arrows::body(drawn, (0, 0), &paint(Arrow::Up)),
            Self::Wall => drawn.wall((0, 0)),
            Self::BarePlate => sliding::plate(drawn, Cell { row: 0, column: 0 }, false),
            Self::CoveredPlate => {
                drawn.block(CELL, 13, &paint(Arrow::Up));
                sliding::plate(drawn, Cell { row: 0, column: 0 }, true);
            }
            Self::Tile => tile(drawn, "dots-3"),
            Self::Flower => tile(drawn, "flower-1"),
            Self::Season => tile(drawn, "season-1"),
            Self::Covered => {
                drawn.rectangle(CELL, 10, OUTLINE);
                drawn.rectangle(CELL, 10, pairs::SHADE);
            }
            Self::Chevrons => {
                drawn.body += r##"<path d="M15 20 45 50 15 80M55 20 85 50 55 80" fill="none" stroke="#000" stroke-width="10"/>"##;
            }
        }
        picture
    }
}
