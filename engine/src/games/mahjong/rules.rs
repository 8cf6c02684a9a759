use super::layout::{TILE_COUNT_BITS, read_places, write_places};
use super::{Board, Tile};
use crate::formats::code::{BitReader, BitWriter};
use crate::games::game::{Game, Intent};
use crate::pairs::Face;
use crate::util::bits::BitSet;
use crate::{CodeError, GameKind, Input, Moved, Refusal};

impl Board {
    fn free_tile(&self, piece: usize) -> Result<Tile, Refusal> {
        let tile = self.tile(piece).ok_or(Refusal::NoSuchPiece(piece))?;
        match self.obstacle(tile) {
            None => Ok(tile),
            Some((blocker, is_covered)) => {
                Err(Refusal::NotFree { piece, face: tile.face, blocker, is_covered })
            }
        }
    }
}

impl Game for Board {
    type Move = [usize; 2];

    fn kind(&self) -> GameKind {
        GameKind::Mahjong
    }

    fn apply(&self, [first, second]: [usize; 2]) -> Result<(Self, Moved), Refusal> {
        let (a, b) = (self.free_tile(first)?.face, self.free_tile(second)?.face);
        if first == second {
            return Err(Refusal::SameTile);
        }
        if a.group() != b.group() {
            return Err(Refusal::NoMatch(a, b));
        }
        let mut next = self.clone();
        next.gone.add(first);
        next.gone.add(second);
        Ok((next, Moved { piece: first, partner: Some(second) }))
    }

    fn is_won(&self) -> bool {
        self.tiles().next().is_none()
    }

    fn moves_left(&self) -> Option<usize> {
        Some(self.tiles().count() / 2)
    }

    fn pairs_on_offer(&self) -> Option<Vec<[usize; 2]>> {
        let free: Vec<_> = self.tiles().filter(|&(index, _)| self.is_free(index)).collect();
        let pairs = free.iter().enumerate().flat_map(|(at, (second, tile))| {
            let matching = free[..at].iter().filter(|(_, it)| it.face.group() == tile.face.group());
            matching.map(|(first, _)| [*first, *second])
        });
        Some(pairs.collect())
    }

    fn faces(&self) -> Vec<Face> {
        self.tiles().map(|(_, tile)| tile.face).collect()
    }

    fn with_faces(&self, faces: &[Face]) -> Option<Self> {
        let mut faces = faces.iter();
        let tiles = self.slots().map(|tile| Some(Tile { at: tile?.at, face: *faces.next()? }));
        Some(Self { tiles: tiles.collect(), gone: BitSet::default() })
    }

    fn intent(
        &self,
        selection: Option<usize>,
        input: Input,
    ) -> Result<Intent<[usize; 2]>, Refusal> {
        let Input::Piece(index) = input else { return Err(Refusal::OtherGame) };
        let group = self.free_tile(index)?.face.group();
        let matches = |other| self.tile(other).is_some_and(|tile| tile.face.group() == group);
        Ok(Intent::pairing(selection, index, |first| matches(first).then_some([first, index])))
    }

    fn describe(&self, pair: [usize; 2]) -> String {
        let [Some(a), Some(b)] = pair.map(|index| self.tile(index)) else { return String::new() };
        let other = if a.face == b.face { String::new() } else { b.face.words() + " at " };
        format!("{} at {} and {other}{}", a.face.words(), a.at.name(), b.at.name())
    }

    fn write(&self, bits: &mut BitWriter) {
        bits.put(self.tiles.len(), TILE_COUNT_BITS);
        self.slots().for_each(|tile| Face::write(tile.map(|tile| tile.face), bits));
        write_places(&self.tiles().map(|(_, tile)| tile.at).collect::<Vec<_>>(), bits);
    }

    fn read(_: GameKind, bits: &mut BitReader) -> Result<Self, CodeError> {
        let faces = bits.take_list(TILE_COUNT_BITS, Face::read)?;
        let mut places = read_places(bits)?.into_iter();
        let tiles = faces.into_iter().map(|face| Some(Tile { face: face?, at: places.next()? }));
        Self::new(tiles.collect()).map_err(CodeError::board)
    }

    fn write_move(&self, pair: [usize; 2], bits: &mut BitWriter) {
        pair.iter().for_each(|&index| bits.put_below(index, self.tiles.len()));
    }

    fn read_move(&self, bits: &mut BitReader) -> Result<[usize; 2], CodeError> {
        Ok([bits.take_below(self.tiles.len())?, bits.take_below(self.tiles.len())?])
    }
}
