use super::{Board, encode};
use crate::formats::code::{BitReader, BitWriter};
use crate::games::game::{Game, Intent};
use crate::{CodeError, GameKind, Input, Moved, Obstacle, Refusal};

impl Game for Board {
    type Move = usize;

    fn kind(&self) -> GameKind {
        self.fixed.game
    }

    fn apply(&self, index: usize) -> Result<(Self, Moved), Refusal> {
        let piece = self.piece(index).ok_or(Refusal::NoSuchPiece(index))?;
        if let Some(blocker) = self.blockers(piece).next() {
            let by = Obstacle::Piece(blocker, self.name(blocker));
            return Err(Refusal::Blocked { piece: index, name: self.name(index), by });
        }
        let mut next = self.clone();
        next.gone.add(index);
        Ok((next, Moved::one(index)))
    }

    fn is_won(&self) -> bool {
        self.gone.len() == self.fixed.pieces.len()
    }

    fn moves_left(&self) -> Option<usize> {
        Some(self.fixed.pieces.len() - self.gone.len())
    }

    fn intent(&self, _: Option<usize>, input: Input) -> Result<Intent<usize>, Refusal> {
        let Input::Piece(index) = input else { return Err(Refusal::OtherGame) };
        Ok(Intent { moves: vec![index], selection: None })
    }

    fn describe(&self, index: usize) -> String {
        let way = self.piece(index).map_or("", |piece| piece.arrow.words(self.depth() == 1));
        format!("{} {way}", self.name(index))
    }

    fn write(&self, bits: &mut BitWriter) {
        encode::write(self, bits);
    }

    fn read(game: GameKind, bits: &mut BitReader) -> Result<Self, CodeError> {
        encode::read(bits)?.check(game).map_err(CodeError::board)
    }

    fn write_move(&self, index: usize, bits: &mut BitWriter) {
        bits.put_below(index, self.fixed.pieces.len());
    }

    fn read_move(&self, bits: &mut BitReader) -> Result<usize, CodeError> {
        bits.take_below(self.fixed.pieces.len())
    }
}
