use super::Board;
use crate::formats::code::{BitReader, BitWriter};
use crate::games::game::{Game, Intent};
use crate::{CodeError, Direction, GameKind, Input, Moved, Refusal};

/// In a code: a width or a height, up to 10.
const SIDE_BITS: u32 = 4;
/// One of the four directions.
const MOVE_BITS: u32 = 2;

impl Board {
    /// The blank's moves that take it to `tile`, if they share a row or a column.
    fn line_to(&self, tile: usize) -> Result<Option<Vec<Direction>>, Refusal> {
        let place = self.place_of(tile).filter(|_| tile > 0);
        let (row, column) = place.ok_or(Refusal::NoSuchPiece(tile))?;
        let (blank_row, blank_column) = (self.blank() / self.width(), self.blank() % self.width());
        let direction = Direction::between((blank_row, blank_column), (row, column));
        Ok(direction.map(|way| vec![way; row.abs_diff(blank_row) + column.abs_diff(blank_column)]))
    }
}

impl Game for Board {
    type Move = Direction;

    fn kind(&self) -> GameKind {
        GameKind::Tiles
    }

    fn apply(&self, direction: Direction) -> Result<(Self, Moved), Refusal> {
        let mut next = self.clone();
        let piece = next.slide(direction)?;
        Ok((next, Moved::one(piece)))
    }

    fn is_won(&self) -> bool {
        let count = self.cells().len();
        self.cells().iter().zip(1..).all(|(&tile, place)| usize::from(tile) == place % count)
    }

    fn intent(&self, _: Option<usize>, input: Input) -> Result<Intent<Direction>, Refusal> {
        let moves = match input {
            Input::Arrow(direction) => vec![direction],
            Input::Piece(tile) => {
                let beside = self.line_to(tile)?.filter(|line| line.len() == 1);
                beside.ok_or(Refusal::NotBesideBlank(tile))?
            }
            Input::Line(tile) => self.line_to(tile)?.ok_or(Refusal::NotInLine(tile))?,
            _ => return Err(Refusal::OtherGame),
        };
        Ok(Intent { moves, selection: None })
    }

    fn describe(&self, direction: Direction) -> String {
        let tile = self.neighbour(self.blank(), direction).map_or(0, |cell| self.cells()[cell]);
        format!("tile {tile} {} (blank {})", direction.opposite().word(), direction.word())
    }

    fn write(&self, bits: &mut BitWriter) {
        bits.put(self.width(), SIDE_BITS);
        bits.put(self.height(), SIDE_BITS);
        for &tile in self.cells() {
            bits.put_below(tile.into(), self.cells().len());
        }
    }

    fn read(_: GameKind, bits: &mut BitReader) -> Result<Self, CodeError> {
        let (width, height) = (bits.take(SIDE_BITS)?, bits.take(SIDE_BITS)?);
        let cells = (0..width * height).map(|_| bits.take_below(width * height));
        Self::new(width, height, &cells.collect::<Result<Vec<_>, _>>()?).map_err(CodeError::board)
    }

    fn write_move(&self, direction: Direction, bits: &mut BitWriter) {
        bits.put(direction as usize, MOVE_BITS);
    }

    fn read_move(&self, bits: &mut BitReader) -> Result<Direction, CodeError> {
        bits.take_choice(Direction::ALL, MOVE_BITS)
    }
}
