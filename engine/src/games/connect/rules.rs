use super::board::{Setup, cell};
use super::{Board, Slide};
use crate::formats::code::{BitReader, BitWriter};
use crate::games::game::{Game, Intent};
use crate::pairs::Face;
use crate::{Cell, CodeError, GameKind, Input, Moved, Refusal};

/// In a code: a width or a height, up to 18.
const SIDE_BITS: u32 = 5;
/// A position in [`Slide::ALL`].
const SLIDE_BITS: u32 = 4;
const _: () = assert!(Slide::ALL.len() <= 1 << SLIDE_BITS);

impl Game for Board {
    type Move = [Cell; 2];

    fn kind(&self) -> GameKind {
        GameKind::Connect
    }

    fn apply(&self, [from, to]: [Cell; 2]) -> Result<(Self, Moved), Refusal> {
        let tile = |cell| self.at(cell).ok_or(Refusal::NoTile(cell));
        let (a, b) = (tile(from)?, tile(to)?);
        if from == to {
            return Err(Refusal::SameTile);
        }
        if a.face != b.face {
            return Err(Refusal::NoMatch(a.face, b.face));
        }
        self.path(from, to).ok_or(Refusal::NoPath(b.index.into()))?;
        let mut next = self.clone();
        (next.cells[self.offset(from)], next.cells[self.offset(to)]) = (None, None);
        self.slide.close_up(&mut next.cells, self.width);
        Ok((next, Moved { piece: a.index.into(), partner: Some(b.index.into()) }))
    }

    fn is_won(&self) -> bool {
        self.tiles().next().is_none()
    }

    fn moves_left(&self) -> Option<usize> {
        Some(self.tiles().count() / 2)
    }

    fn pairs_on_offer(&self) -> Option<Vec<[Cell; 2]>> {
        let tiles: Vec<_> = self.tiles().collect();
        let pairs = tiles.iter().enumerate().flat_map(|(at, (to, tile))| {
            let matching = tiles[..at].iter().filter(|(_, other)| other.face == tile.face);
            matching.map(|(from, _)| [*from, *to])
        });
        Some(pairs.filter(|&[from, to]| self.path(from, to).is_some()).collect())
    }

    fn faces(&self) -> Vec<Face> {
        self.shown().flatten().collect()
    }

    fn with_faces(&self, faces: &[Face]) -> Option<Self> {
        let mut next = self.clone();
        next.cells.iter_mut().flatten().zip(faces).for_each(|(tile, &face)| tile.face = face);
        Some(next)
    }

    fn intent(&self, selection: Option<usize>, input: Input) -> Result<Intent<[Cell; 2]>, Refusal> {
        let Input::Piece(index) = input else { return Err(Refusal::OtherGame) };
        let (to, tile) = self.find(index).ok_or(Refusal::NoSuchPiece(index))?;
        Ok(Intent::pairing(selection, index, |first| {
            self.find(first).filter(|(_, it)| it.face == tile.face).map(|(from, _)| [from, to])
        }))
    }

    fn describe(&self, [a, b]: [Cell; 2]) -> String {
        let face = self.at(a).map(|tile| tile.face.words()).unwrap_or_default();
        format!("{face} at {} and {}", a.name(), b.name())
    }

    fn write(&self, bits: &mut BitWriter) {
        bits.put(self.width, SIDE_BITS);
        bits.put(self.height(), SIDE_BITS);
        bits.put(self.slide as usize, SLIDE_BITS);
        self.shown().for_each(|face| Face::write(face, bits));
    }

    fn read(_: GameKind, bits: &mut BitReader) -> Result<Self, CodeError> {
        let (width, height) = (bits.take(SIDE_BITS)?, bits.take(SIDE_BITS)?);
        let slide = Some(bits.take_choice(Slide::ALL, SLIDE_BITS)?);
        let cells = (0..width * height).map(|_| Face::read(bits)).collect::<Result<_, _>>()?;
        Setup { width, height, slide, cells }.check().map_err(CodeError::board)
    }

    fn write_move(&self, pair: [Cell; 2], bits: &mut BitWriter) {
        pair.iter().for_each(|&cell| bits.put_below(self.offset(cell), self.cells.len()));
    }

    fn read_move(&self, bits: &mut BitReader) -> Result<[Cell; 2], CodeError> {
        let mut next = || bits.take_below(self.cells.len()).map(|at| cell(at, self.width));
        Ok([next()?, next()?])
    }
}
